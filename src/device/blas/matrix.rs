//! Where a matrix or a vector lies in memory, and reading and writing its elements.

use crate::device::memory::{AllocationId, Memory};
use half::{bf16, f16};
use std::ops::Range;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Element {
    Int8,
    Int32,
    Half,
    BFloat16,
    Float,
    Double,
    /// An entry in a batch's list of matrices. It is not a number.
    Pointer,
}

impl Element {
    pub fn size(self) -> usize {
        match self {
            Element::Int8 => 1,
            Element::Half | Element::BFloat16 => 2,
            Element::Int32 | Element::Float => 4,
            Element::Double | Element::Pointer => 8,
        }
    }

    /// Returns the number at the start of `bytes`. A `f64` holds each type exactly.
    #[inline(always)]
    pub fn read(self, bytes: &[u8]) -> f64 {
        fn first<const N: usize>(bytes: &[u8]) -> [u8; N] {
            bytes.first_chunk().copied().unwrap_or([0; N])
        }
        match self {
            Element::Int8 => i8::from_le_bytes(first(bytes)).into(),
            Element::Int32 => i32::from_le_bytes(first(bytes)).into(),
            Element::Half => f16::from_le_bytes(first(bytes)).to_f32_const().into(),
            Element::BFloat16 => bf16::from_le_bytes(first(bytes)).to_f32().into(),
            Element::Float => f32::from_le_bytes(first(bytes)).into(),
            Element::Double | Element::Pointer => f64::from_le_bytes(first(bytes)),
        }
    }

    /// Stores `value` at the start of `bytes`. Integers wrap around, as they do on a GPU.
    #[inline(always)]
    fn write(self, bytes: &mut [u8], value: f64) {
        match self {
            Element::Int8 => bytes[0] = value as i64 as u8,
            Element::Int32 => bytes[..4].copy_from_slice(&(value as i64 as i32).to_le_bytes()),
            Element::Half => bytes[..2].copy_from_slice(&f16::from_f32(value as f32).to_le_bytes()),
            Element::BFloat16 => bytes[..2].copy_from_slice(&bf16::from_f32(value as f32).to_le_bytes()),
            Element::Float => bytes[..4].copy_from_slice(&(value as f32).to_le_bytes()),
            Element::Double | Element::Pointer => bytes[..8].copy_from_slice(&value.to_le_bytes()),
        }
    }
}

/// A matrix as a call uses it, after any transposition. A vector is one column, and a number is one element.
#[derive(Debug, Clone, Copy)]
pub struct Matrix {
    /// The parameter's name in NVIDIA's manual, such as "A".
    pub name: &'static str,
    /// The pointer that the program gave. With a negative step, this is the last element.
    pub address: u64,
    pub element: Element,
    /// The numbers of rows and of columns.
    pub shape: [usize; 2],
    /// The elements from one row to the next, and from one column to the next.
    pub steps: [i64; 2],
    pub is_transposed: bool,
}

impl Matrix {
    pub fn vector(name: &'static str, address: u64, element: Element, len: usize, step: i64) -> Self {
        Matrix { name, address, element, shape: [len, 1], steps: [step, 0], is_transposed: false }
    }

    pub fn transposed(mut self) -> Self {
        self.shape.reverse();
        self.steps.reverse();
        self.is_transposed ^= true;
        self
    }

    /// Undoes any transposition.
    pub fn as_stored(self) -> Self {
        if self.is_transposed { self.transposed() } else { self }
    }

    pub fn count(self) -> u64 {
        self.shape[0] as u64 * self.shape[1] as u64
    }

    /// Returns how many elements there are from the first in memory to the last.
    pub fn span(self) -> u64 {
        let reach = |axis: usize| self.shape[axis].saturating_sub(1) as u64 * self.steps[axis].unsigned_abs();
        if self.count() == 0 { 0 } else { reach(0) + reach(1) + 1 }
    }

    pub fn span_bytes(self) -> usize {
        (self.span() as usize).saturating_mul(self.element.size())
    }

    /// Returns the bytes of its elements, in order, if its address has the offset `start`.
    pub fn ranges(self, start: usize) -> impl Iterator<Item = Range<usize>> {
        let (stored, size) = (self.as_stored(), self.element.size());
        let ([rows, columns], [down, across]) = (stored.shape, stored.steps.map(|step| step.unsigned_abs() as usize));
        let (len, count, step) = match down {
            1 if across == rows => (rows * columns, 1, 0),
            1 => (rows, columns, across),
            0 => (1, 1, 0),
            _ => (1, rows, down),
        };
        (0..count).map(move |index| start + index * step * size).map(move |first| first..first + len * size)
    }

    /// Finds the matrix in `memory`. Returns None if it is not there, which is allowed for one that is not used.
    pub(super) fn locate(self, memory: &Memory) -> Option<Located> {
        let (id, range) = memory.resolve(self.address, self.span_bytes()).ok()?;
        let steps = self.steps.map(|step| step as isize * self.element.size() as isize);
        let back = |axis: usize| self.shape[axis].saturating_sub(1) as isize * steps[axis].min(0);
        Some(Located { id, element: self.element, first: range.start as isize - back(0) - back(1), steps })
    }
}

/// A matrix by its offsets in an allocation.
#[derive(Clone, Copy)]
pub(super) struct Located {
    pub id: AllocationId,
    pub element: Element,
    first: isize,
    /// In bytes.
    pub steps: [isize; 2],
}

impl Located {
    #[inline(always)]
    pub fn offset(self, row: usize, column: usize) -> usize {
        (self.first + row as isize * self.steps[0] + column as isize * self.steps[1]) as usize
    }

    #[inline(always)]
    pub fn get(self, memory: &Memory, row: usize, column: usize) -> f64 {
        self.element.read(&memory[self.id].bytes[self.offset(row, column)..])
    }

    #[inline(always)]
    pub fn set(self, memory: &mut Memory, row: usize, column: usize, value: f64) {
        self.element.write(&mut memory[self.id].bytes[self.offset(row, column)..], value);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn the_ranges_are_exactly_the_elements() {
        let matrix =
            |shape, steps| Matrix { name: "", address: 0, element: Element::Half, shape, steps, is_transposed: false };
        let padded =
            (1..4).flat_map(|rows| (1..4).flat_map(move |columns| (0..3).map(move |gap| (rows, columns, gap))));
        let matrices = padded.map(|(rows, columns, gap)| matrix([rows, columns], [1, rows as i64 + gap]));
        let vectors = (1..4).flat_map(|len| (-2..3).map(move |step| matrix([len, 1], [step, 0])));
        for matrix in matrices.chain(vectors).flat_map(|matrix| [matrix, matrix.transposed()]) {
            let ([rows, columns], [down, across]) =
                (matrix.shape, matrix.steps.map(|step| step.unsigned_abs() as usize));
            let elements = (0..rows).flat_map(|row| (0..columns).map(move |column| row * down + column * across));
            let bytes: BTreeSet<_> = elements.flat_map(|index| [10 + 2 * index, 11 + 2 * index]).collect();
            assert_eq!(Vec::from_iter(matrix.ranges(10).flatten()), Vec::from_iter(bytes), "{matrix:?}");
        }
    }
}
