//! Multiplies matrices quickly, one tile of the result at a time.
//!
//! The tiles are the same for any number of cores, and one core computes each, so the results are the same too.

use super::matrix::{Element, Located, Matrix};
use crate::device::memory::Memory;
use crate::device::threads;
use bytemuck::Pod;
use rayon::prelude::*;
use std::ops::Range;

const TILE: usize = 512;
/// How much of a row of A is used at once. Tiles of this depth stay in the processor's cache.
const DEPTH: usize = 256;
/// Tiles are stored once this many elements have been computed, which bounds the memory that they take.
const ELEMENTS_IN_WAVE: usize = 1 << 23;
/// Less work than this is done sooner than other threads could be woken.
const MULTIPLY_ADDS_FOR_THREADS: usize = 1 << 22;

/// A type in which sums are computed.
trait Real: Pod + Default + Into<f64> + Send {
    const ELEMENT: Element;
    const ONE: Self;
    const GEMM: Gemm<Self>;
    fn from_f64(value: f64) -> Self;
}

type Gemm<T> =
    unsafe fn(usize, usize, usize, T, *const T, isize, isize, *const T, isize, isize, T, *mut T, isize, isize);

impl Real for f32 {
    const ELEMENT: Element = Element::Float;
    const ONE: f32 = 1.0;
    const GEMM: Gemm<f32> = matrixmultiply::sgemm;
    fn from_f64(value: f64) -> f32 {
        value as f32
    }
}

impl Real for f64 {
    const ELEMENT: Element = Element::Double;
    const ONE: f64 = 1.0;
    const GEMM: Gemm<f64> = matrixmultiply::dgemm;
    fn from_f64(value: f64) -> f64 {
        value
    }
}

struct Tile {
    /// A and B, unless they are not read.
    inputs: Option<(Located, Located)>,
    output: Located,
    rows: Range<usize>,
    columns: Range<usize>,
}

/// All the products have the same shapes and types.
pub fn run(products: &[[Matrix; 3]], alpha: f64, beta: f64, memory: &mut Memory, cores: usize) {
    match products.first().map(|[.., c]| c.element) {
        // Sums of 8-bit products are exact in `double`.
        Some(Element::Double | Element::Int32) => run_in::<f64>(products, alpha, beta, memory, cores),
        Some(_) => run_in::<f32>(products, alpha, beta, memory, cores),
        None => {}
    }
}

fn run_in<T: Real>(products: &[[Matrix; 3]], alpha: f64, beta: f64, memory: &mut Memory, cores: usize) {
    let ([rows, columns], depth) = (products[0][2].shape, products[0][0].shape[1]);
    let mut tiles = Vec::new();
    for [a, b, c] in products {
        let Some(output) = c.locate(memory) else { continue };
        let inputs = a.locate(memory).zip(b.locate(memory)).filter(|_| alpha != 0.0);
        for columns in pieces(columns, TILE) {
            tiles.extend(pieces(rows, TILE).map(|rows| Tile { inputs, output, rows, columns: columns.clone() }));
        }
    }
    let tile_elements = (rows.min(TILE) * columns.min(TILE)).max(1);
    for wave in tiles.chunks(ELEMENTS_IN_WAVE / tile_elements) {
        let compute = |tile: &Tile| tile.sums::<T>(depth, memory);
        let is_shared = wave.len() * tile_elements * depth >= MULTIPLY_ADDS_FOR_THREADS;
        let sums: Vec<_> = match is_shared.then(|| threads::pool(cores)).flatten() {
            Some(threads) => threads.install(|| wave.par_iter().map(compute).collect()),
            None => wave.iter().map(compute).collect(),
        };
        wave.iter().zip(sums).for_each(|(tile, sums)| tile.store(&sums, alpha, beta, memory));
    }
}

fn pieces(len: usize, size: usize) -> impl Iterator<Item = Range<usize>> {
    (0..len).step_by(size).map(move |start| start..len.min(start + size))
}

impl Tile {
    /// Returns this tile of A B, column by column.
    fn sums<T: Real>(&self, depth: usize, memory: &Memory) -> Vec<T> {
        let (rows, columns) = (self.rows.len(), self.columns.len());
        let (mut sums, mut left, mut right) = (vec![T::default(); rows * columns], Vec::new(), Vec::new());
        let Some((a, b)) = self.inputs else { return sums };
        for inner in pieces(depth, DEPTH) {
            let (a, [a_down, a_across]) = part_of(a, [self.rows.clone(), inner.clone()], memory, &mut left);
            let (b, [b_down, b_across]) = part_of(b, [inner.clone(), self.columns.clone()], memory, &mut right);
            let (a, b, c, k, lead) = (a.as_ptr(), b.as_ptr(), sums.as_mut_ptr(), inner.len(), rows as isize);
            // SAFETY: each of the three slices holds a whole matrix of the shape and steps that are given.
            unsafe { T::GEMM(rows, k, columns, T::ONE, a, a_down, a_across, b, b_down, b_across, T::ONE, c, 1, lead) };
        }
        sums
    }

    fn store<T: Real>(&self, sums: &[T], alpha: f64, beta: f64, memory: &mut Memory) {
        for (column, sums) in self.columns.clone().zip(sums.chunks(self.rows.len())) {
            for (row, &sum) in self.rows.clone().zip(sums) {
                let old = if beta == 0.0 { 0.0 } else { beta * self.output.get(memory, row, column) };
                self.output.set(memory, row, column, alpha * sum.into() + old);
            }
        }
    }
}

/// Returns the given rows and columns as `T`, with their steps. They are copied to `spare` if they are not that yet.
fn part_of<'p, T: Real>(
    matrix: Located,
    part: [Range<usize>; 2],
    memory: &'p Memory,
    spare: &'p mut Vec<T>,
) -> (&'p [T], [isize; 2]) {
    if matrix.element == T::ELEMENT && matrix.steps.iter().all(|&step| step >= 0) {
        let (first, last) =
            (matrix.offset(part[0].start, part[1].start), matrix.offset(part[0].end - 1, part[1].end - 1));
        if let Ok(elements) = bytemuck::try_cast_slice(&memory[matrix.id].bytes[first..last + size_of::<T>()]) {
            return (elements, matrix.steps.map(|step| step / size_of::<T>() as isize));
        }
    }
    let steps = convert(matrix, part, memory, spare);
    (spare, steps)
}

/// Copies the given rows and columns to `dense`, in the order that they are stored. Returns the copy's steps.
fn convert<T: Real>(matrix: Located, part: [Range<usize>; 2], memory: &Memory, dense: &mut Vec<T>) -> [isize; 2] {
    let (bytes, size) = (&memory[matrix.id].bytes[..], matrix.element.size());
    let [rows, columns] = part;
    let is_by_rows = matrix.steps[1] == size as isize;
    let (lines, len) = if is_by_rows { (rows.len(), columns.len()) } else { (columns.len(), rows.len()) };
    dense.clear();
    if !is_by_rows && matrix.steps[0] != size as isize {
        for column in columns {
            dense.extend(rows.clone().map(|row| T::from_f64(matrix.get(memory, row, column))));
        }
        return [1, len as isize];
    }
    for line in 0..lines {
        let (down, across) = if is_by_rows { (line, 0) } else { (0, line) };
        let line = &bytes[matrix.offset(rows.start + down, columns.start + across)..][..len * size];
        // A loop for each common type, so that the compiler can use vector instructions.
        match matrix.element {
            Element::Half => append(dense, line, Element::Half),
            Element::BFloat16 => append(dense, line, Element::BFloat16),
            Element::Int8 => append(dense, line, Element::Int8),
            other => append(dense, line, other),
        }
    }
    if is_by_rows { [len as isize, 1] } else { [1, len as isize] }
}

#[inline(always)]
fn append<T: Real>(dense: &mut Vec<T>, line: &[u8], element: Element) {
    dense.extend(line.chunks_exact(element.size()).map(|bytes| T::from_f64(element.read(bytes))));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::device::memory::{Label, Storage};

    #[test]
    fn several_tiles_give_the_plain_sums_and_the_same_bits_on_any_number_of_cores() {
        let (rows, columns, depth) = (TILE + 3, 32, DEPTH + 5);
        let value = |index: usize| (index * 37 % 101) as f32 / 7.0;
        let multiply = |cores| {
            let mut memory = Memory::new(1 << 30);
            let [a, b, c] = [[depth, rows], [depth, columns], [rows, columns]].map(|shape| {
                let values: Vec<f32> = (0..shape[0] * shape[1]).map(value).collect();
                let id = memory.allocate(Storage::Device, 4 * values.len(), Label::default()).unwrap();
                memory[id].write(0, bytemuck::cast_slice(&values));
                Matrix {
                    shape,
                    steps: [1, shape[0] as i64],
                    ..Matrix::vector("", memory[id].address, Element::Float, 0, 0)
                }
            });
            run(&[[a.transposed(), b, c]], 2.0, 1.0, &mut memory, cores);
            let c = c.locate(&memory).unwrap();
            Vec::from_iter((0..rows * columns).map(|index| c.get(&memory, index % rows, index / rows)))
        };
        let results = multiply(1);
        assert_eq!(results, multiply(3));
        for index in (0..rows * columns).step_by(43) {
            let term = |inner| f64::from(value(index % rows * depth + inner) * value(index / rows * depth + inner));
            let expected = 2.0 * (0..depth).map(term).sum::<f64>() + f64::from(value(index));
            assert!((results[index] / expected - 1.0).abs() < 1e-5, "{index}");
        }
    }
}
