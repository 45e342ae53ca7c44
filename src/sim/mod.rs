//! The PTX simulator: kernels a warp at a time, and host code as one thread.
//!
//! It never needs to know about lessons or the terminal, or what a library call of host code does: the caller answers
//! those.

mod address;
mod code;
pub mod debug;
mod device;
mod endless;
mod host;
mod image;
mod isa;
mod kernel;
mod locals;
#[cfg(all(windows, target_env = "gnu"))]
mod mingw;
pub mod native;
mod observe;
mod registers;
mod reports;
mod simd;
mod stack;
mod taint;

pub use device::SimDevice;
pub use host::{HostThread, Stop};
pub use image::{Image, Inheritance};
pub use kernel::{Settings, Simulator};
pub use registers::read_number;
