//! NVIDIA's own cuBLAS, where it is installed: a run's handles, and its calls as work for a stream.

mod library;
mod locate;

use crate::device::blas::{Argument, LibraryCall, Modes};
use crate::device::status::{Error, Status};
use cudarc::driver::sys::CUstream;
use library::{Cublas, Entry};
use rustc_hash::FxHashMap;
use std::cell::Cell;
use std::rc::Rc;

/// One of the library's handles, with the settings that it was last given.
struct Handle {
    library: &'static Cublas,
    raw: u64,
    stream: Cell<CUstream>,
    modes: Cell<Modes>,
}

impl Handle {
    fn create() -> Option<Handle> {
        let (library, mut raw) = (Cublas::get()?, 0_u64);
        // SAFETY: it stores one pointer.
        unsafe { library.entry("cublasCreate").ok()?.call(&[&raw mut raw as u64]) }.ok()?;
        Some(Handle { library, raw, stream: Cell::default(), modes: Cell::default() })
    }

    /// # Safety
    /// `function` takes the handle and `argument`, which is valid for it.
    unsafe fn call(&self, function: &str, argument: u64) -> Status {
        // SAFETY: as the caller promises.
        unsafe { self.library.entry(function)?.call(&[self.raw, argument]) }
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        // SAFETY: it is destroyed once.
        unsafe { self.call("cublasDestroy", 0) }.ok();
    }
}

#[derive(Default)]
pub struct Handles {
    live: FxHashMap<u32, Rc<Handle>>,
    /// For a graph that outlives the handle with which a call was captured.
    spare: Option<Rc<Handle>>,
    entries: FxHashMap<&'static str, Entry>,
}

impl Handles {
    /// Returns the library's version, or None if there is no library that works.
    pub fn create(&mut self, number: u32) -> Option<u32> {
        let (handle, mut version) = (Handle::create()?, 0_u32);
        // SAFETY: it stores one `int`.
        unsafe { handle.call("cublasGetVersion", &raw mut version as u64) }.ok()?;
        self.live.insert(number, Rc::new(handle));
        Some(version)
    }

    pub fn destroy(&mut self, number: u32) {
        self.spare = self.spare.take().or(self.live.remove(&number));
    }

    /// `real_address` translates a word that may be a pointer.
    pub fn prepare(&mut self, call: &LibraryCall, real_address: impl Fn(u64) -> u64) -> Status<CublasCall> {
        let handle = self.live.get(&call.handle).or(self.spare.as_ref()).ok_or(Error::INVALID_HANDLE)?.clone();
        let entry = self.entries.get(call.function).copied().map_or_else(|| handle.library.entry(call.function), Ok)?;
        self.entries.insert(call.function, entry);
        let translate =
            |&argument| if let Argument::Word(word) = argument { Argument::Word(real_address(word)) } else { argument };
        Ok(CublasCall { handle, entry, modes: call.modes, arguments: call.arguments.iter().map(translate).collect() })
    }
}

/// A call that is ready for the library.
pub struct CublasCall {
    handle: Rc<Handle>,
    entry: Entry,
    modes: Modes,
    arguments: Vec<Argument>,
}

impl CublasCall {
    /// Returns the bytes of the result, if the call has one on the host.
    ///
    /// # Safety
    /// The stream and the operands are alive.
    pub unsafe fn submit(&self, stream: CUstream) -> Status<[u8; 8]> {
        let (CublasCall { handle, entry, modes, arguments }, mut result) = (self, 0_u64);
        // Each value on the host gets an aligned place, which lasts until the call has read it.
        let value = |argument: &Argument| {
            if let Argument::HostValue(bytes) = *argument { u64::from_le_bytes(bytes) } else { 0 }
        };
        let values: Vec<u64> = arguments.iter().map(value).collect();
        let words = arguments.iter().zip(&values).map(|(argument, value)| match *argument {
            Argument::Word(word) => word,
            Argument::HostValue(_) => std::ptr::from_ref(value) as u64,
            Argument::HostResult => &raw mut result as u64,
        });
        let words: Vec<u64> = std::iter::once(handle.raw).chain(words).collect();
        // SAFETY: the runtime has checked the modes and the arguments.
        unsafe {
            if handle.stream.replace(stream) != stream {
                handle.call("cublasSetStream", stream as u64)?;
            }
            if handle.modes.replace(*modes) != *modes {
                handle.call("cublasSetPointerMode", modes.pointer.into())?;
                handle.call("cublasSetMathMode", modes.math.into())?;
                handle.call("cublasSetAtomicsMode", modes.atomics.into())?;
            }
            entry.call(&words)?;
        }
        Ok(result.to_le_bytes())
    }
}
