//! The calls about the device itself: choosing it, its properties and settings, and resetting it. There is always one.

use super::answer::{calls, store_result};
use crate::device::attribute;
use crate::device::launch::DeviceLimits;
use crate::device::status::Error;
use crate::host::abi::Address;
use crate::host::access::HostMemory;
use crate::host::caller::Caller;
use crate::host::cuda::reply::Reply;
use crate::host::cuda::runtime::{Parts, Program, Table};
use crate::host::cuda::state::settings::Settings;
use crate::host::cuda::work::Work;
use crate::host::outcome::Outcome;
use crate::host::table::functions;

pub const CALLS: Table = calls! {
    "cudaGetDeviceCount" => store_result(caller, work, _, { 1_i32 }),
    "cudaGetDevice" | "cudaChooseDevice" => store_result(caller, work, _, { 0_i32 }),
    "cudaSetDevice" => check_ordinal(_),
    "cudaGetDeviceProperties" => name_and_memory(caller, work, _, _, _),
    "cudaDeviceGetAttribute" => get_attribute(caller, work, _, _, _),
    "cudaDeviceReset" => reset(program),
    "cudaDeviceGetLimit" => get_limit(caller, work, settings, _, _),
    "cudaDeviceSetLimit" => set_limit(work, settings, _, _),
    "cudaDeviceGetCacheConfig" => get_cache_preference(caller, work, settings, _),
    "cudaDeviceSetCacheConfig" => set_cache_preference(settings, _),
    "cudaDeviceGetSharedMemConfig" => store_result(caller, work, _, { FOUR_BYTE_BANKS }),
    "cudaDriverGetVersion" => driver_version(caller, work, _),
    "cudaRuntimeGetVersion" => store_result(caller, work, _, { RUNTIME_VERSION }),
    // Bank size is fixed since Maxwell, memory can always be mapped, and no profiler is attached.
    "cudaDeviceSetSharedMemConfig" | "cudaSetDeviceFlags" | "cudaProfilerStart" | "cudaProfilerStop" => do_nothing(),
};

/// Our header's `cudaGetDeviceProperties` calls this for each numeric field.
pub const FUNCTIONS: Table = functions! {
    "device_attributes" => fill_field(caller, work, _, _, _, _),
};

/// The CUDA release whose error codes we return.
const RUNTIME_VERSION: u32 = 13_000;
const FOUR_BYTE_BANKS: u32 = 1;

fn do_nothing() -> Reply {
    Ok(())
}

fn check_ordinal(device: i32) -> Reply {
    if device == 0 { Ok(()) } else { Err(Error::INVALID_DEVICE.into()) }
}

/// Stores two fields of `cudaDeviceProp`. The header fills the others through `fill_field`.
fn name_and_memory(
    caller: &mut Caller,
    work: &mut Work,
    name_result: Address,
    memory_result: Address,
    device: i32,
) -> Reply {
    const NAME_BYTES: usize = 256;
    check_ordinal(device)?;
    let mut name = work.device.name().into_bytes();
    name.resize(NAME_BYTES - 1, 0);
    HostMemory::new(caller, work).write_string(name_result, &name)?;
    store_result(caller, work, memory_result, work.device.total_bytes())
}

/// Fills a field of `len` bytes with consecutive device attributes, each `size` bytes long.
fn fill_field(
    caller: &mut Caller,
    work: &mut Work,
    field: Address,
    len: usize,
    size: usize,
    first_code: u32,
) -> Outcome {
    let size = size.clamp(4, 8);
    for index in 0..len / size {
        let value = u64::from(work.device.attribute(first_code.wrapping_add(index as u32)));
        HostMemory::new(caller, work).write(field + index * size, &value.to_le_bytes()[..size])?;
    }
    Ok(())
}

fn get_attribute(caller: &mut Caller, work: &mut Work, result: Address, code: u32, device: i32) -> Reply {
    check_ordinal(device)?;
    if !(1..=attribute::LAST).contains(&code) {
        return Err(Error::INVALID_VALUE.into());
    }
    store_result(caller, work, result, work.device.attribute(code))
}

fn get_limit(caller: &mut Caller, work: &mut Work, settings: &mut Settings, result: Address, code: u32) -> Reply {
    store_result(caller, work, result, *settings.limit(code)?)
}

fn set_limit(work: &mut Work, settings: &mut Settings, code: u32, wanted: u64) -> Reply {
    let value = granted_limit(code, wanted).ok_or(Error::INVALID_VALUE)?;
    work.device.set_limit(code, value)?;
    *settings.limit(code)? = value;
    Ok(())
}

/// Returns the limit that an H100's driver sets when it is asked for `wanted`, or None if it refuses.
fn granted_limit(code: u32, wanted: u64) -> Option<u64> {
    match code {
        DeviceLimits::STACK => wanted.checked_next_multiple_of(16).filter(|&bytes| bytes <= 512 << 10),
        DeviceLimits::HEAP => wanted.max(4 << 20).checked_next_multiple_of(64 << 10),
        _ => Some(wanted),
    }
}

fn get_cache_preference(caller: &mut Caller, work: &mut Work, settings: &Settings, result: Address) -> Reply {
    store_result(caller, work, result, settings.cache_preference)
}

fn set_cache_preference(settings: &mut Settings, preference: u32) -> Reply {
    settings.cache_preference = preference;
    Ok(())
}

fn driver_version(caller: &mut Caller, work: &mut Work, result: Address) -> Reply {
    store_result(caller, work, result, work.device.driver_version().unwrap_or(RUNTIME_VERSION))
}

fn reset(program: &mut dyn Program) -> Reply {
    let Parts { caller, work, terminal, allocations, streams, events, settings, graphs, textures, .. } =
        program.parts();
    let waited = work.synchronize_if_busy(caller, terminal);
    work.record_error(caller, waited)?;
    allocations.release_all(caller, work);
    std::mem::take(&mut graphs.instances.live).into_keys().for_each(|instance| work.device.forget_graph(instance));
    textures.arrays.live.clear();
    streams.destroy_all(work);
    events.destroy_all(&mut *work.device);
    *settings = Settings::default();
    work.device.release_heap();
    Ok(())
}
