//! The CUDA runtime: what host code's `cuda…` calls do, on either device.
//!
//! It never needs to know about the C library, or how a kernel is executed. Imports point down this list:
//!
//! - `entry` runs an exercise's kernel or function.
//! - `calls` has the tables of functions, and their handlers. `blas` has cuBLAS's.
//! - `runtime` owns the parts below, and lends them to a call.
//! - `state` has the streams, events, allocations, kernels and settings.
//! - `work` has the device, and the work that is queued on it.
//! - `reply` is how a call fails.

mod blas;
mod calls;
mod entry;
mod reply;
mod runtime;
mod state;
mod work;

pub(super) use entry::run_entry;
pub use runtime::Runtime;
pub(super) use runtime::{Handler, Parts, Program};

pub(super) fn tables() -> impl Iterator<Item = runtime::Table> {
    calls::TABLES.iter().chain(blas::TABLES).copied()
}
