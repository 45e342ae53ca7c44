//! A program's machine code on the card, and its kernels.

use crate::device::arch::BlockNeeds;
use crate::device::launch::{Dim3, Launch};
use crate::device::status::{Error, Status};
use crate::ptx;
use cudarc::driver::sys::{CUfunction, CUfunction_attribute, CUmodule, CUstream};
use cudarc::driver::{DriverError, result};
use rustc_hash::FxHashMap;
use std::ffi::{CString, c_void};
use std::sync::Arc;

pub struct Module {
    /// One for each of the program's files.
    handles: Vec<CUmodule>,
    source: Arc<ptx::Module>,
    kernels: FxHashMap<String, Kernel>,
}

/// A kernel in a `Module`. It is valid while that module is loaded.
pub struct Kernel {
    handle: CUfunction,
    argument_offsets: Vec<usize>,
    pub static_shared_bytes: u32,
    /// The driver's answers, by threads and dynamic shared bytes. They are cached because every launch needs one.
    resident_blocks: FxHashMap<(u64, u64), u64>,
}

impl Module {
    /// `code` is each file's machine code, or PTX for the driver to compile. `source` is any build of the program.
    pub fn load(code: &[&[u8]], source: Arc<ptx::Module>) -> Status<Self> {
        let mut module = Module { handles: Vec::new(), source, kernels: FxHashMap::default() };
        for image in code {
            let terminated = [image, &[0][..]].concat();
            // SAFETY: the bytes are a whole image from NVRTC, with the zero that must end PTX.
            module.handles.push(unsafe { result::module::load_data(terminated.as_ptr().cast()) }?);
        }
        Ok(module)
    }

    /// Returns the handle of the file that defines a symbol, and its name there.
    fn find(&self, name: &str) -> Option<(CUmodule, CString)> {
        let (symbol, file) = ptx::split_file_number(name);
        Some((*self.handles.get(file.unwrap_or(0))?, CString::new(symbol).ok()?))
    }

    pub fn address_of(&self, variable: &str) -> Option<u64> {
        let (handle, symbol) = self.find(variable)?;
        // SAFETY: the module is loaded.
        let found = unsafe { result::module::get_global(handle, symbol) };
        found.ok().map(|(address, _)| address)
    }

    pub fn kernel(&mut self, name: &str) -> Status<&mut Kernel> {
        if !self.kernels.contains_key(name) {
            let (module, symbol) = self.find(name).ok_or(Error::INVALID_VALUE)?;
            let (argument_offsets, _) = self.source.function(name).ok_or(Error::INVALID_VALUE)?.parameter_offsets();
            let shared = CUfunction_attribute::CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES;
            // SAFETY: the module is loaded.
            let kernel = unsafe {
                let handle = result::module::get_function(module, symbol)?;
                let static_shared_bytes = result::function::get_function_attribute(handle, shared)? as u32;
                Kernel { handle, argument_offsets, static_shared_bytes, resident_blocks: FxHashMap::default() }
            };
            self.kernels.insert(name.to_owned(), kernel);
        }
        self.kernels.get_mut(name).ok_or(Error::INVALID_VALUE)
    }
}

impl Drop for Module {
    fn drop(&mut self) {
        for &handle in &self.handles {
            // SAFETY: its kernels go with it.
            unsafe { result::module::unload(handle) }.ok();
        }
    }
}

impl Kernel {
    pub fn allow_dynamic_shared_bytes(&mut self, bytes: u32) -> Status {
        self.resident_blocks.clear();
        let attribute = CUfunction_attribute::CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
        // SAFETY: the handle is valid.
        Ok(unsafe { result::function::set_function_attribute(self.handle, attribute, bytes as i32) }?)
    }

    pub fn resident_blocks(&mut self, needs: BlockNeeds) -> Status<u64> {
        let block = (needs.threads, needs.shared_bytes - u64::from(self.static_shared_bytes));
        if let Some(&blocks) = self.resident_blocks.get(&block) {
            return Ok(blocks);
        }
        let (threads, dynamic) = (block.0 as i32, block.1 as usize);
        // SAFETY: the handle is valid.
        let blocks = unsafe { result::occupancy::max_active_block_per_multiprocessor(self.handle, threads, dynamic) }?;
        self.resident_blocks.insert(block, blocks as u64);
        Ok(blocks as u64)
    }

    pub fn call(&self, launch: &Launch, mut arguments: Vec<u8>) -> KernelCall {
        let first = arguments.as_mut_ptr();
        KernelCall {
            kernel: self.handle,
            grid: launch.grid,
            block: launch.block,
            dynamic_shared_bytes: launch.dynamic_shared_bytes,
            is_cooperative: launch.is_cooperative,
            argument_pointers: self.argument_offsets.iter().map(|&offset| first.wrapping_add(offset).cast()).collect(),
            _arguments: arguments,
        }
    }
}

/// A launch as the driver wants it.
pub struct KernelCall {
    kernel: CUfunction,
    grid: Dim3,
    block: Dim3,
    dynamic_shared_bytes: u32,
    is_cooperative: bool,
    argument_pointers: Vec<*mut c_void>,
    /// The bytes that `argument_pointers` point into.
    _arguments: Vec<u8>,
}

impl KernelCall {
    /// # Safety
    /// The stream is alive, and the kernel's module is loaded.
    pub unsafe fn submit(&mut self, stream: CUstream) -> Result<(), DriverError> {
        let (grid, block) = (self.grid.0.into(), self.block.0.into());
        let start = if self.is_cooperative { result::launch_cooperative_kernel } else { result::launch_kernel };
        // SAFETY: the arguments are laid out for this kernel, and the driver copies them before it returns.
        unsafe { start(self.kernel, grid, block, self.dynamic_shared_bytes, stream, &mut self.argument_pointers) }
    }
}
