//! Levels 2 and 3: the calls on matrices.

use super::answer::routines;
use super::reader::Reader;
use super::status::{Answer, Refusal, Status, refuse};
use crate::device::blas::Element::{self, BFloat16, Double, Float, Half, Int8, Int32};
use crate::device::blas::{Batch, Factor, Matrix, Routine};
use crate::finding::{Finding, Kind};
use crate::host::cuda::runtime::Table;
use crate::text::message;

pub const CALLS: Table = routines! {
    "cublasSgemv" => multiply_vector(Float),
    "cublasDgemv" => multiply_vector(Double),
    "cublasSger" => add_outer_product(Float),
    "cublasDger" => add_outer_product(Double),
    "cublasSgeam" => add(Float),
    "cublasDgeam" => add(Double),
    "cublasSgemm" => multiply(Types::All(Float), Products::One),
    "cublasDgemm" => multiply(Types::All(Double), Products::One),
    "cublasHgemm" => multiply(Types::All(Half), Products::One),
    "cublasSgemmEx" => multiply(Types::OfMatrices, Products::One),
    "cublasGemmEx" => multiply(Types::OfMatricesAndSums, Products::One),
    "cublasSgemmStridedBatched" => multiply(Types::All(Float), Products::Strided),
    "cublasDgemmStridedBatched" => multiply(Types::All(Double), Products::Strided),
    "cublasHgemmStridedBatched" => multiply(Types::All(Half), Products::Strided),
    "cublasGemmStridedBatchedEx" => multiply(Types::OfMatricesAndSums, Products::Strided),
    "cublasSgemmBatched" => multiply(Types::All(Float), Products::Listed),
    "cublasDgemmBatched" => multiply(Types::All(Double), Products::Listed),
    "cublasHgemmBatched" => multiply(Types::All(Half), Products::Listed),
    "cublasGemmBatchedEx" => multiply(Types::OfMatricesAndSums, Products::Listed),
    // cublasLt.h and cublasXt.h make these calls, with the arguments of the call that `layers::call_below` gives.
    "cublasLtMatmul" => multiply_layouts(Types::OfMatricesAndSums),
    "cublasXtSgemm" => multiply(Types::All(Float), Products::One),
    "cublasXtDgemm" => multiply(Types::All(Double), Products::One),
};

/// Which types a `gemm` has by its name, and which it takes as arguments.
#[derive(Clone, Copy)]
enum Types {
    All(Element),
    OfMatrices,
    OfMatricesAndSums,
}

#[derive(Clone, Copy, PartialEq)]
enum Products {
    One,
    Strided,
    Listed,
}

fn multiply_vector(reader: &mut Reader, element: Element) -> Answer<Routine> {
    // cuBLAS 13 returns success, and does nothing, for any bad number here but the leading dimension.
    let quietly = |refusal| if let Refusal::Returns(_) = refusal { Refusal::Returns(Status::SUCCESS) } else { refusal };
    let transposes = reader.operation("trans").map_err(quietly)?;
    let (m, n) = (reader.size("m").map_err(quietly)?, reader.size("n").map_err(quietly)?);
    let [rows, columns] = if transposes { [n, m] } else { [m, n] };
    let (alpha, a) = (reader.factor("alpha", element)?, reader.matrix("A", element, [rows, columns], transposes)?);
    let (x, beta) = (reader.moving_vector("x", element, columns).map_err(quietly)?, reader.factor("beta", element)?);
    // With an empty matrix, not even beta is applied.
    let y = reader.moving_vector("y", element, if columns == 0 { 0 } else { rows }).map_err(quietly)?;
    Ok(Routine::Multiply { alpha, beta, matrices: [a, x, y], batch: Batch::SINGLE })
}

fn add_outer_product(reader: &mut Reader, element: Element) -> Answer<Routine> {
    let (m, n, alpha) = (reader.size("m")?, reader.size("n")?, reader.factor("alpha", element)?);
    let (x, y) = (reader.moving_vector("x", element, m)?, reader.moving_vector("y", element, n)?);
    let matrices = [x, y.transposed(), reader.matrix("A", element, [m, n], false)?];
    Ok(Routine::Multiply { alpha, beta: Factor::Given(1.0), matrices, batch: Batch::SINGLE })
}

fn add(reader: &mut Reader, element: Element) -> Answer<Routine> {
    let transposes = [reader.operation("transa")?, reader.operation("transb")?];
    let shape = [reader.size("m")?, reader.size("n")?];
    let (alpha, a) = (reader.factor("alpha", element)?, reader.matrix("A", element, shape, transposes[0])?);
    let (beta, b) = (reader.factor("beta", element)?, reader.matrix("B", element, shape, transposes[1])?);
    let sum = reader.matrix("C", element, shape, false)?;
    let moves = |term: &Matrix| term.address == sum.address && (term.is_transposed || term.steps != sum.steps);
    if let Some(term) = [a, b].into_iter().find(moves).filter(|_| sum.count() > 0) {
        let message = message!(blas_in_place { function: reader.caller.function, name: term.name });
        return Err(refuse(reader.caller, Status::INVALID_VALUE, message, message!(blas_in_place_help)));
    }
    Ok(Routine::Add { alpha, a, beta, b, sum })
}

fn multiply(reader: &mut Reader, types: Types, products: Products) -> Answer<Routine> {
    let transposes = [reader.operation("transa")?, reader.operation("transb")?];
    let (m, n, k) = (reader.size("m")?, reader.size("n")?, reader.size("k")?);
    let operand = |reader: &mut Reader, name, shape, transposes| -> Answer<_> {
        let address = reader.word();
        let element = if let Types::All(element) = types { element } else { data_type(reader)? };
        reader.uncounted += usize::from(matches!(types, Types::OfMatrices));
        let matrix = reader.matrix_at(name, address, element, shape, transposes)?;
        reader.uncounted += usize::from(products == Products::Strided);
        Ok((matrix, if products == Products::Strided { reader.word() as i64 } else { 0 }))
    };
    // The type of alpha and beta comes last.
    let alpha = (reader.taken.len(), reader.word());
    let ((a, a_stride), (b, b_stride)) =
        (operand(reader, "A", [m, k], transposes[0])?, operand(reader, "B", [k, n], transposes[1])?);
    let beta = (reader.taken.len(), reader.word());
    let (c, c_stride) = operand(reader, "C", [m, n], false)?;
    let batch = match products {
        Products::One => Batch::SINGLE,
        Products::Strided => {
            Batch::Strided { count: reader.size("batchCount")?, strides: [a_stride, b_stride, c_stride] }
        }
        Products::Listed => Batch::Listed { count: reader.size("batchCount")? },
    };
    let sums = match types {
        Types::All(element) => element,
        Types::OfMatrices => Float,
        Types::OfMatricesAndSums => compute_type(reader)?,
    };
    check_types(reader, [a, b, c], sums)?;
    let alpha = reader.factor_at(alpha.0, "alpha", alpha.1, sums)?;
    let beta = reader.factor_at(beta.0, "beta", beta.1, sums)?;
    Ok(Routine::Multiply { alpha, beta, matrices: [a, b, c], batch })
}

/// Gives the matrices the names that they have in the learner's call of cuBLASLt.
fn multiply_layouts(reader: &mut Reader, types: Types) -> Answer<Routine> {
    let is_swapped = reader.arguments.take::<i32>() != 0;
    let mut routine = multiply(reader, types, Products::One)?;
    if let Routine::Multiply { matrices: [first, second, result], .. } = &mut routine {
        [first.name, second.name, result.name] = if is_swapped { ["B", "A", "D"] } else { ["A", "B", "D"] };
    }
    Ok(routine)
}

/// Takes a `cudaDataType`.
fn data_type(reader: &mut Reader) -> Answer<Element> {
    const COMPLEX: [i32; 3] = [4, 5, 7];
    Ok(match reader.integer() {
        0 => Float,
        1 => Double,
        2 => Half,
        3 => Int8,
        10 => Int32,
        14 => BFloat16,
        code if COMPLEX.contains(&code) => {
            let finding =
                Finding::error(Kind::Unsupported, message!(blas_complex { function: reader.caller.function }));
            return Err(reader.caller.fail(finding.help(message!(libc_unsupported_help))).into());
        }
        _ => return Err(refuse_types(reader)),
    })
}

/// Takes a `cublasComputeType_t` and the algorithm after it. Returns the type of the sums, alpha and beta.
fn compute_type(reader: &mut Reader) -> Answer<Element> {
    let (code, _algorithm) = (reader.integer(), reader.integer());
    Ok(match code {
        64 | 65 => Half,
        68 | 69 | 74 | 75 | 77 | 78 => Float,
        70 | 71 => Double,
        72 | 73 => Int32,
        _ => return Err(refuse_types(reader)),
    })
}

fn check_types(reader: &mut Reader, [a, b, c]: [Matrix; 3], sums: Element) -> Answer {
    let is_accepted = match (a.element, c.element, sums) {
        _ if a.element != b.element => false,
        (Half, Half, Half | Float) | (BFloat16, BFloat16, Float) | (Double, Double, Double) => true,
        (Int8 | Half | BFloat16 | Float, Float, Float) | (Int8, Int32, Int32) => true,
        _ => false,
    };
    if !is_accepted {
        return Err(refuse_types(reader));
    }
    let is_aligned = |input: &Matrix| input.as_stored().steps[1] % 4 == 0;
    if sums == Int32 && ![a, b].iter().all(is_aligned) {
        let message = message!(blas_int8_alignment { function: reader.caller.function });
        return Err(refuse(reader.caller, Status::NOT_SUPPORTED, message, message!(blas_int8_alignment_help)));
    }
    Ok(())
}

fn refuse_types(reader: &mut Reader) -> Refusal {
    let message = message!(blas_bad_types { function: reader.caller.function });
    refuse(reader.caller, Status::NOT_SUPPORTED, message, message!(blas_bad_types_help))
}
