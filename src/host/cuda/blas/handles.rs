//! The calls that create a handle, and read or change its settings.

use super::answer::{calls, find};
use super::status::{Answer, Status, refuse};
use crate::device::blas::Modes;
use crate::host::abi::Address;
use crate::host::access::HostMemory;
use crate::host::caller::Caller;
use crate::host::console::Terminal;
use crate::host::cuda::runtime::Table;
use crate::host::cuda::state::blas_handles::{BlasHandle, BlasHandles};
use crate::host::cuda::state::streams::StreamHandle;
use crate::host::cuda::work::Work;
use crate::host::outcome::Outcome;
use crate::host::table::functions;
use crate::text::message;

pub const CALLS: Table = calls! {
    "cublasCreate" | "cublasLtCreate" => create(caller, work, blas_handles, _),
    "cublasDestroy" | "cublasLtDestroy" => destroy(caller, work, terminal, blas_handles, _),
    "cublasGetVersion" => version(caller, work, blas_handles, _, _),
    "cublasSetStream" => set_stream(caller, blas_handles, _, _),
    "cublasGetStream" => get_stream(caller, work, blas_handles, _, _),
    "cublasSetPointerMode" => set_mode(caller, blas_handles, { POINTER }, _, _),
    "cublasGetPointerMode" => get_mode(caller, work, blas_handles, { POINTER }, _, _),
    "cublasSetMathMode" => set_mode(caller, blas_handles, { MATH }, _, _),
    "cublasGetMathMode" => get_mode(caller, work, blas_handles, { MATH }, _, _),
    "cublasSetAtomicsMode" => set_mode(caller, blas_handles, { ATOMICS }, _, _),
    "cublasGetAtomicsMode" => get_mode(caller, work, blas_handles, { ATOMICS }, _, _),
    // NVIDIA's library keeps its own workspace, and ours needs none.
    "cublasSetWorkspace" => check_handle(caller, blas_handles, _),
    // cublasLt.h does the rest of this call.
    "cublasLtMatmulAlgoGetHeuristic" => check_handle(caller, blas_handles, _),
};

pub const FUNCTIONS: Table = functions! {
    "cublasGetStatusName" => status_text(caller, { 0 }, _),
    "cublasGetStatusString" => status_text(caller, { 1 }, _),
};

/// The release of cuBLAS whose statuses we return.
const VERSION: u32 = 130_100;

/// One of a handle's modes, and the largest value that cuBLAS accepts for it.
type Mode = (fn(&mut Modes) -> &mut u32, u32);

const POINTER: Mode = (|modes| &mut modes.pointer, 1);
const MATH: Mode = (|modes| &mut modes.math, u32::MAX);
const ATOMICS: Mode = (|modes| &mut modes.atomics, 1);

fn create(caller: &mut Caller, work: &mut Work, handles: &mut BlasHandles, result: Address) -> Answer {
    let number = handles.0.take_number(caller)?;
    let library_version = work.device.create_cublas(number);
    handles.0.live.insert(number, BlasHandle { library_version, ..BlasHandle::default() });
    Ok(HostMemory::new(caller, work).write_value(result, handles.0.handle(number))?)
}

/// As NVIDIA's manual says, this waits for the whole device.
fn destroy(
    caller: &mut Caller,
    work: &mut Work,
    terminal: &mut Terminal,
    handles: &mut BlasHandles,
    handle: u64,
) -> Answer {
    let (number, _) = find(caller, handles, handle)?;
    handles.0.live.remove(&number);
    let waited = work.synchronize_if_busy(caller, terminal);
    work.device.destroy_cublas(number);
    Ok(work.record_error(caller, waited).map(drop)?)
}

fn check_handle(caller: &mut Caller, handles: &mut BlasHandles, handle: u64) -> Answer {
    find(caller, handles, handle).map(drop)
}

/// The handle may be null.
fn version(caller: &mut Caller, work: &mut Work, handles: &mut BlasHandles, handle: u64, result: Address) -> Answer {
    let version = if handle == 0 { None } else { find(caller, handles, handle)?.1.library_version };
    Ok(HostMemory::new(caller, work).write_value(result, version.unwrap_or(VERSION))?)
}

fn set_stream(caller: &mut Caller, handles: &mut BlasHandles, handle: u64, stream: StreamHandle) -> Answer {
    find(caller, handles, handle)?.1.stream = stream;
    Ok(())
}

fn get_stream(caller: &mut Caller, work: &mut Work, handles: &mut BlasHandles, handle: u64, result: Address) -> Answer {
    let stream = find(caller, handles, handle)?.1.stream;
    Ok(HostMemory::new(caller, work).write_value(result, stream.0)?)
}

fn set_mode(caller: &mut Caller, handles: &mut BlasHandles, (field, largest): Mode, handle: u64, value: u32) -> Answer {
    let (_, handle) = find(caller, handles, handle)?;
    if value > largest {
        let message = message!(blas_bad_mode { function: caller.function, value });
        return Err(refuse(caller, Status::INVALID_VALUE, message, message!(blas_bad_mode_help)));
    }
    *field(&mut handle.modes) = value;
    Ok(())
}

fn get_mode(
    caller: &mut Caller,
    work: &mut Work,
    handles: &mut BlasHandles,
    (field, _): Mode,
    handle: u64,
    result: Address,
) -> Answer {
    let value = *field(&mut find(caller, handles, handle)?.1.modes);
    Ok(HostMemory::new(caller, work).write_value(result, value)?)
}

fn status_text(caller: &mut Caller, which: usize, status: u32) -> Outcome<Address> {
    caller.static_string(Status(status).texts()[which].as_bytes())
}
