//! Linear algebra as cuBLAS does it: its calls as data, and our own code that stands in for them.
//!
//! It never needs to know which cuBLAS function was called, or whether its arguments were checked. They have been.

mod elementwise;
mod matrix;
mod multiply;
mod routine;

pub use matrix::{Element, Matrix};
pub use routine::{Batch, Factor, Reduction, Routine, Use};

use super::memory::Memory;

/// A call as NVIDIA's own library takes it.
#[derive(Debug, Clone)]
pub struct LibraryCall {
    pub function: &'static str,
    /// The runtime's number for the handle.
    pub handle: u32,
    pub modes: Modes,
    /// The arguments that follow the handle.
    pub arguments: Vec<Argument>,
}

#[derive(Debug, Clone, Copy)]
pub enum Argument {
    /// A number, or a pointer to device memory.
    Word(u64),
    /// A pointer to these bytes, on the host.
    HostValue([u8; 8]),
    /// A pointer to a place on the host for the result. The call waits for that.
    HostResult,
}

/// A handle's settings, by cuBLAS's numbers for them.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Modes {
    pub pointer: u32,
    pub math: u32,
    pub atomics: u32,
}

impl Modes {
    /// Whether factors such as alpha, and results that are one number, are in host memory.
    pub fn has_host_pointers(self) -> bool {
        self.pointer == 0
    }
}

/// Does the work on the processor. All that it touches must have its contents in `memory`.
///
/// The result is the same for any number of `cores`.
pub fn compute(routine: &Routine, memory: &mut Memory, cores: usize) {
    match *routine {
        Routine::Multiply { alpha, beta, matrices, batch } => {
            let products: Vec<_> = batch.products(matrices, memory).collect();
            multiply::run(&products, alpha.value(memory), beta.value(memory), memory, cores);
        }
        Routine::Add { alpha, a, beta, b, sum } => {
            elementwise::add([(alpha.value(memory), a), (beta.value(memory), b)], sum, memory);
        }
        Routine::Scale { alpha, x, to } => elementwise::scale(alpha.value(memory), x, to, memory),
        Routine::Swap { x, y } => elementwise::update_pairs(x, y, memory, |x, y| (y, x)),
        Routine::Rotate { x, y, cosine, sine } => {
            let (cosine, sine) = (cosine.value(memory), sine.value(memory));
            elementwise::update_pairs(x, y, memory, |x, y| (cosine * x + sine * y, cosine * y - sine * x));
        }
        Routine::Reduce { reduction, x, result } => elementwise::reduce(reduction, x, result, memory),
    }
}
