//! The cuBLAS handles that the program has created, and the work that is asked of one.

use super::handles::Handles;
use super::streams::StreamHandle;
use crate::device::blas::{LibraryCall, Modes, Routine};

pub struct BlasHandles(pub Handles<BlasHandle>);

#[derive(Clone, Copy, Default)]
pub struct BlasHandle {
    pub stream: StreamHandle,
    pub modes: Modes,
    /// The version of NVIDIA's library, if that does this handle's work.
    pub library_version: Option<u32>,
}

impl Default for BlasHandles {
    fn default() -> Self {
        BlasHandles(Handles::new("cublas", 1 << 46))
    }
}

/// A call whose numbers cuBLAS accepts. Its memory has not been checked.
#[derive(Debug, Clone)]
pub struct BlasRequest {
    pub routine: Routine,
    pub call: LibraryCall,
    /// Whether NVIDIA's library does the work, and not our own code.
    pub is_for_library: bool,
}
