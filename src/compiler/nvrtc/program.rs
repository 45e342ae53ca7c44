//! Makes one call of NVRTC. cudarc's safe wrapper takes no headers and drops warnings, so this uses its raw bindings.

use super::Installation;
use crate::text::message;
use anyhow::{Context, Result};
use cudarc::nvrtc::{result, sys};
use serde::{Deserialize, Serialize};
use std::ffi::{CStr, CString, c_char};
use std::ptr;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Product {
    Ptx,
    Cubin,
}

#[derive(Clone)]
pub struct Request<'a> {
    pub name: &'a str,
    pub text: &'a str,
    /// Each header's name and text.
    pub headers: Vec<(&'a str, &'a str)>,
    /// These are bytes, because the name of a folder need not be UTF-8.
    pub options: Vec<Vec<u8>>,
    pub name_expressions: Vec<String>,
    pub product: Product,
}

#[derive(Serialize, Deserialize)]
pub struct Output {
    pub log: String,
    /// None if the compile failed.
    #[serde(with = "serde_bytes")]
    pub code: Option<Vec<u8>>,
    /// The mangled name of each name expression, if the compile succeeded.
    pub lowered_names: Vec<String>,
}

/// Loads the library, and returns the compute capabilities that it compiles for.
pub fn load(installation: &Installation) -> Result<Vec<u32>> {
    // SAFETY: this runs the initialisers of NVIDIA's library. Every other call panics if it is missing.
    // It is opened by its path first, because cudarc would go on to any other NVRTC that the system has.
    let opened = unsafe { libloading::Library::new(&installation.library) };
    let _library = opened.context(message!(nvrtc_cannot_load { library: installation.library }))?;
    let mut count = 0;
    // SAFETY: the second call writes as many numbers as the first one counts.
    unsafe {
        sys::nvrtcGetNumSupportedArchs(&mut count).result()?;
        let mut capabilities = vec![0u32; usize::try_from(count)?];
        sys::nvrtcGetSupportedArchs(capabilities.as_mut_ptr().cast()).result()?;
        Ok(capabilities)
    }
}

/// Compiles once. An error means that NVRTC itself failed; a mistake in the source gives an `Output` with no code.
pub fn compile(request: &Request) -> Result<Output> {
    let program = Program::new(request)?;
    let expressions = c_strings(request.name_expressions.iter().map(String::as_str))?;
    let options = c_strings(request.options.iter().map(Vec::as_slice))?;
    // SAFETY: the program is live, and the strings outlast the calls.
    let status = unsafe {
        for expression in &expressions {
            sys::nvrtcAddNameExpression(program.0, expression.as_ptr()).result()?;
        }
        sys::nvrtcCompileProgram(program.0, i32::try_from(options.len())?, pointers(&options).as_ptr())
    };
    let log = program.read(sys::nvrtcGetProgramLogSize, sys::nvrtcGetProgramLog)?;
    let log = String::from_utf8_lossy(&log).replace('\0', "");
    if status != sys::nvrtcResult::NVRTC_SUCCESS {
        return Ok(Output { log, code: None, lowered_names: Vec::new() });
    }
    let code = match request.product {
        Product::Ptx => program.read(sys::nvrtcGetPTXSize, sys::nvrtcGetPTX)?,
        Product::Cubin => program.read(sys::nvrtcGetCUBINSize, sys::nvrtcGetCUBIN)?,
    };
    let lowered_names = expressions.iter().map(|expression| program.lowered(expression)).collect::<Result<_>>()?;
    Ok(Output { log, code: Some(code), lowered_names })
}

struct Program(sys::nvrtcProgram);

type Getter<T> = unsafe fn(sys::nvrtcProgram, *mut T) -> sys::nvrtcResult;

impl Program {
    fn new(request: &Request) -> Result<Self> {
        let (name, text) = (CString::new(request.name)?, CString::new(request.text)?);
        let names = c_strings(request.headers.iter().map(|(name, _)| *name))?;
        let texts = c_strings(request.headers.iter().map(|(_, text)| *text))?;
        let (count, names, texts) = (i32::try_from(names.len())?, pointers(&names), pointers(&texts));
        let mut handle = ptr::null_mut();
        // SAFETY: both arrays hold `count` strings, which NVRTC copies.
        unsafe {
            sys::nvrtcCreateProgram(&mut handle, text.as_ptr(), name.as_ptr(), count, texts.as_ptr(), names.as_ptr())
        }
        .result()?;
        Ok(Program(handle))
    }

    fn read(&self, get_size: Getter<usize>, get: Getter<c_char>) -> Result<Vec<u8>> {
        let mut size = 0;
        // SAFETY: the program is live, and the buffer has the size that NVRTC asks for.
        unsafe {
            get_size(self.0, &mut size).result()?;
            let mut bytes = vec![0u8; size];
            get(self.0, bytes.as_mut_ptr().cast()).result()?;
            Ok(bytes)
        }
    }

    fn lowered(&self, expression: &CStr) -> Result<String> {
        let mut name = ptr::null();
        // SAFETY: on success `name` is a string that lasts as long as the program.
        unsafe {
            sys::nvrtcGetLoweredName(self.0, expression.as_ptr(), &mut name).result()?;
            Ok(CStr::from_ptr(name).to_string_lossy().into_owned())
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // SAFETY: the handle is not used again.
        let _ = unsafe { result::destroy_program(self.0) };
    }
}

fn c_strings(texts: impl Iterator<Item = impl Into<Vec<u8>>>) -> Result<Vec<CString>> {
    Ok(texts.map(CString::new).collect::<Result<_, _>>()?)
}

fn pointers(strings: &[CString]) -> Vec<*const c_char> {
    strings.iter().map(|string| string.as_ptr()).collect()
}
