//! What all cuBLAS calls share: being counted, finding their handle, and returning a status.

use super::layers;
use super::reader::Reader;
use super::status::{Answer, Refusal, Status};
use super::submit;
use crate::device::blas::{LibraryCall, Modes, Routine};
use crate::device::status::Error;
use crate::host::abi::{Address, Arguments};
use crate::host::caller::Caller;
use crate::host::cuda::calls::count_call;
use crate::host::cuda::reply::{Failure, treat_as_set};
use crate::host::cuda::runtime::{Parts, Program};
use crate::host::cuda::state::blas_handles::{BlasHandle, BlasHandles, BlasRequest};
use crate::host::outcome::Outcome;

/// Makes a table of functions that return `cublasStatus_t`, from handlers that return an `Answer`.
/// The rows are written as `host::table` describes.
macro_rules! calls {
    ($($($name:literal)|+ => $function:ident $passed:tt,)*) => {
        &[$($(($name, |program, _arguments| {
            super::answer::answer(program, &mut |_program| {
                $crate::host::table::invoke!(_program, _arguments, $function $passed)
            })
        }),)+)*]
    };
}

/// Makes a table of functions that compute. A row's function is given a `Reader` and then the row's own arguments,
/// and returns the `Routine`.
macro_rules! routines {
    ($($name:literal => $function:ident ($($passed:expr),*),)*) => {
        &[$(($name, |program, arguments| {
            super::answer::answer(program, &mut |program| {
                super::answer::compute(program.parts(), arguments, |reader| $function(reader, $($passed),*))
            })
        }),)*]
    };
}
pub(super) use {calls, routines};

/// Runs a call's handler, and returns the `cublasStatus_t` for its answer.
pub fn answer<'a>(
    program: &mut dyn Program<'a>,
    handler: &mut dyn FnMut(&mut dyn Program<'a>) -> Answer,
) -> Outcome<u64> {
    let Parts { caller, work, .. } = program.parts();
    count_call(caller, work);
    work.hold_if_idle(caller);
    let answer = handler(program);
    let Parts { caller, work, .. } = program.parts();
    work.restart_host_alarm(caller);
    let status = match answer {
        Ok(()) => Status::SUCCESS,
        Err(Refusal::Returns(status)) => status,
        Err(Refusal::Runtime(Failure::Halts(halt))) => return Err(halt),
        Err(Refusal::Runtime(Failure::Returns(error))) => {
            // cuBLAS has a runtime of its own, so `cudaGetLastError` learns only of a kernel's fault.
            if error.is_sticky() {
                work.record_error(caller, Err(error.into()))?;
            }
            match error {
                _ if caller.function.contains("etVector") || caller.function.contains("etMatrix") => {
                    Status::MAPPING_ERROR
                }
                Error::OUT_OF_MEMORY => Status::ALLOC_FAILED,
                Error::NOT_SUPPORTED => Status::NOT_SUPPORTED,
                Error::CAPTURE_UNSUPPORTED => Status::INTERNAL_ERROR,
                _ => Status::EXECUTION_FAILED,
            }
        }
    };
    Ok(status.0.into())
}

/// Returns the handle's number and state. A bad handle fails the call.
pub fn find<'h>(caller: &mut Caller, handles: &'h mut BlasHandles, handle: u64) -> Answer<(u32, &'h mut BlasHandle)> {
    handles.0.find_mut(caller, handle).map_err(|_| Refusal::Returns(Status::NOT_INITIALIZED))
}

/// Decodes a call that computes, and submits it to its handle's stream.
pub fn compute(mut parts: Parts, arguments: &mut Arguments, describe: fn(&mut Reader) -> Answer<Routine>) -> Answer {
    let mut attempt = || {
        let Parts { caller, work, terminal, blas_handles, .. } = &mut parts;
        let (handle, &mut BlasHandle { mut stream, mut modes, library_version }) =
            find(caller, blas_handles, arguments.take())?;
        // cuBLASLt takes the stream with each call, and has none of the handle's modes.
        if caller.function == layers::LT_PRODUCT {
            (stream, modes) = (arguments.take(), Modes::default());
        }
        let has_host_pointers = modes.has_host_pointers();
        let mut reader =
            Reader { caller, work, terminal, arguments, has_host_pointers, taken: Vec::new(), uncounted: 0 };
        let routine = describe(&mut reader)?;
        let function = layers::call_below(reader.caller.function).unwrap_or(reader.caller.function);
        let call = LibraryCall { function, handle, modes, arguments: reader.taken };
        Ok(submit::submit(
            &mut parts,
            BlasRequest { routine, call, is_for_library: library_version.is_some() },
            stream,
        )?)
    };
    let answer = attempt();
    // A result that stays unset after a failure is no second mistake.
    if answer.is_err() {
        arguments.words().iter().for_each(|&word| treat_as_set(parts.caller, Address(word)));
    }
    answer
}
