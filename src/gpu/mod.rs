//! Runs kernels on a real GPU, through NVIDIA's driver.
//!
//! It never needs to know about host code, lessons or the checks: the CUDA runtime in `host` has already checked every
//! address and handle that it is given.

mod advice;
mod buffers;
mod cublas;
mod device;
mod events;
mod feed;
mod graphs;
mod module;
mod printed;
mod probe;
mod streams;
mod textures;
mod transfer;

pub use device::GpuDevice;
pub use probe::{Card, NoGpu, Probe, driver_version, probe};

use crate::device::arch::Architecture;
use crate::text::message;
use cudarc::driver::CudaContext;
use printed::Printed;
use std::sync::{Arc, LazyLock};

/// Describes this machine's GPU, if it has one. The driver is asked only once, because it is slow to start.
pub fn own_architecture() -> Result<&'static Architecture, NoGpu> {
    static CARD: LazyLock<Result<Card, NoGpu>> = LazyLock::new(|| probe().card);
    CARD.as_ref().map(|card| &*card.architecture).map_err(Clone::clone)
}

/// The driver's context for the first GPU. Creating one is slow, so all the runs of a worker share it.
pub struct Gpu {
    pub card: Card,
    context: Arc<CudaContext>,
    /// Indexed by `cudaDeviceAttr`. They are read once, because every launch is checked against several.
    attributes: Vec<u32>,
    printed: Printed,
}

impl Gpu {
    /// Takes over the process's standard output, so only a worker may call it.
    pub fn open() -> Result<Gpu, NoGpu> {
        let card = probe().card?;
        let printed = Printed::capture()
            .map_err(|error| NoGpu::Failed(message!(gpu_no_temporary_file { error: error.to_string() })))?;
        let context = CudaContext::new(0)?;
        Ok(Gpu { card, attributes: probe::attributes(context.cu_device()), context, printed })
    }

    /// Whether the context is unusable. After a kernel's fault the driver refuses every call, and only a new
    /// process can use the GPU.
    pub fn is_lost(&self) -> bool {
        self.context.synchronize().is_err()
    }
}
