//! The things that a program creates or sets through the runtime. Each has its own owner.
//!
//! It never needs to know which calls exist, or how their arguments are passed.

pub mod allocations;
pub mod blas_handles;
pub mod captures;
pub mod events;
pub mod graphs;
mod handles;
pub mod instances;
pub mod kernels;
pub mod settings;
pub mod streams;
pub mod textures;
pub mod transfers;
