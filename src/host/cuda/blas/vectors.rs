//! Level 1: the calls on vectors.

use super::answer::routines;
use super::reader::Reader;
use super::status::Answer;
use crate::device::blas::Element::{self, Double, Float, Int32};
use crate::device::blas::{Factor, Matrix, Reduction, Routine};
use crate::host::cuda::runtime::Table;

pub const CALLS: Table = routines! {
    "cublasSaxpy" => add_multiple(Float),
    "cublasDaxpy" => add_multiple(Double),
    "cublasSscal" => scale(Float),
    "cublasDscal" => scale(Double),
    "cublasScopy" => copy(Float),
    "cublasDcopy" => copy(Double),
    "cublasSswap" => swap(Float),
    "cublasDswap" => swap(Double),
    "cublasSrot" => rotate(Float),
    "cublasDrot" => rotate(Double),
    "cublasSdot" => dot(Float),
    "cublasDdot" => dot(Double),
    "cublasSnrm2" => reduce(Reduction::Norm, Float, Float),
    "cublasDnrm2" => reduce(Reduction::Norm, Double, Double),
    "cublasSasum" => reduce(Reduction::SumOfMagnitudes, Float, Float),
    "cublasDasum" => reduce(Reduction::SumOfMagnitudes, Double, Double),
    "cublasIsamax" => reduce(Reduction::Largest, Float, Int32),
    "cublasIdamax" => reduce(Reduction::Largest, Double, Int32),
    "cublasIsamin" => reduce(Reduction::Smallest, Float, Int32),
    "cublasIdamin" => reduce(Reduction::Smallest, Double, Int32),
};

const ONE: Factor = Factor::Given(1.0);

fn pair(reader: &mut Reader, element: Element, len: usize) -> [Matrix; 2] {
    ["x", "y"].map(|name| reader.vector(name, element, len))
}

/// A call with one vector treats it as empty unless its step is positive.
fn single(reader: &mut Reader, element: Element, len: usize) -> Matrix {
    let x = reader.vector("x", element, len);
    if x.steps[0] > 0 { x } else { Matrix { shape: [0, 1], ..x } }
}

fn add_multiple(reader: &mut Reader, element: Element) -> Answer<Routine> {
    let (len, alpha) = (reader.length(), reader.factor("alpha", element)?);
    let [x, y] = pair(reader, element, len);
    Ok(Routine::Add { alpha, a: x, beta: ONE, b: y, sum: y })
}

fn scale(reader: &mut Reader, element: Element) -> Answer<Routine> {
    let (len, alpha) = (reader.length(), reader.factor("alpha", element)?);
    let x = single(reader, element, len);
    Ok(Routine::Scale { alpha, x, to: x })
}

fn copy(reader: &mut Reader, element: Element) -> Answer<Routine> {
    let len = reader.length();
    let [x, to] = pair(reader, element, len);
    Ok(Routine::Scale { alpha: ONE, x, to })
}

fn swap(reader: &mut Reader, element: Element) -> Answer<Routine> {
    let len = reader.length();
    let [x, y] = pair(reader, element, len);
    Ok(Routine::Swap { x, y })
}

fn rotate(reader: &mut Reader, element: Element) -> Answer<Routine> {
    let len = reader.length();
    let [x, y] = pair(reader, element, len);
    Ok(Routine::Rotate { x, y, cosine: reader.factor("c", element)?, sine: reader.factor("s", element)? })
}

fn dot(reader: &mut Reader, element: Element) -> Answer<Routine> {
    let len = reader.length();
    let [x, y] = pair(reader, element, len);
    Ok(Routine::Reduce { reduction: Reduction::Dot(y), x, result: reader.result(element)? })
}

fn reduce(reader: &mut Reader, reduction: Reduction, element: Element, result: Element) -> Answer<Routine> {
    let len = reader.length();
    Ok(Routine::Reduce { reduction, x: single(reader, element, len), result: reader.result(result)? })
}
