//! Loads NVIDIA's cuBLAS, and calls its functions by name.

use super::locate::{self, Files};
use crate::device::status::{Error, Status};
use crate::gpu::probe;
use libloading::Library;
use std::sync::OnceLock;

/// `cublasGemmStridedBatchedEx` has 23 parameters.
const MAX_ARGUMENTS: usize = 24;

/// Each parameter of the functions that we call is an integer or a pointer. On every system that CUDA runs on, those
/// take one 64-bit place each, and a function ignores the places beyond its own. So one type serves for all.
#[rustfmt::skip]
type Function = unsafe extern "C" fn(
    u64, u64, u64, u64, u64, u64, u64, u64, u64, u64, u64, u64,
    u64, u64, u64, u64, u64, u64, u64, u64, u64, u64, u64, u64,
) -> u32;

pub struct Cublas {
    library: Library,
    _cublas_lt: Library,
}

/// One of the library's functions. The library is never unloaded.
#[derive(Clone, Copy)]
pub struct Entry(Function);

impl Cublas {
    /// Returns the library, if it is installed. The first call loads it.
    pub fn get() -> Option<&'static Cublas> {
        static LOADED: OnceLock<Option<Cublas>> = OnceLock::new();
        LOADED.get_or_init(|| locate::candidates(probe::driver_version()?.0).find_map(Cublas::load)).as_ref()
    }

    fn load(files: Files) -> Option<Cublas> {
        // SAFETY: these are NVIDIA's libraries, from where the user installed them.
        let (cublas_lt, library) = unsafe { (Library::new(files.cublas_lt).ok()?, Library::new(files.cublas).ok()?) };
        Some(Cublas { library, _cublas_lt: cublas_lt })
    }

    /// Finds a function by the name that a program uses. Without `_v2`, some of the names are those of an older form.
    pub fn entry(&'static self, name: &str) -> Status<Entry> {
        // SAFETY: see `Function`.
        let find = |symbol: String| unsafe { self.library.get::<Function>(symbol.as_bytes()) }.ok();
        find(format!("{name}_v2")).or_else(|| find(name.into())).map(|found| Entry(*found)).ok_or(Error::NOT_SUPPORTED)
    }
}

impl Entry {
    /// Calls the function, and returns the nearest CUDA error for a status other than success.
    ///
    /// # Safety
    /// The arguments are valid for this function.
    pub unsafe fn call(self, arguments: &[u64]) -> Status {
        let [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x]: [u64; MAX_ARGUMENTS] =
            std::array::from_fn(|index| arguments.get(index).copied().unwrap_or(0));
        // SAFETY: as the caller promises.
        match unsafe { self.0(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x) } {
            0 => Ok(()),
            3 => Err(Error::OUT_OF_MEMORY),
            7 => Err(Error::INVALID_VALUE),
            8 | 15 => Err(Error::NOT_SUPPORTED),
            _ => Err(Error::UNKNOWN),
        }
    }
}
