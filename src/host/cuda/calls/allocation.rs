//! The calls that allocate, free and pin memory, or ask about it.

use super::answer::{calls, store_result, variable_at};
use crate::device::explain::Array;
use crate::device::memory::{AllocationId, Label, Storage};
use crate::device::status::Error;
use crate::finding::{Finding, Kind};
use crate::host::abi::{Address, POINTER_BYTES};
use crate::host::access::HostMemory;
use crate::host::caller::Caller;
use crate::host::console::Terminal;
use crate::host::cuda::reply::{Reply, refuse};
use crate::host::cuda::runtime::Table;
use crate::host::cuda::state::allocations::{self, Allocations};
use crate::host::cuda::state::streams::{StreamHandle, Streams};
use crate::host::cuda::work::Work;
use crate::text::{Message, bytes, message};

pub const CALLS: Table = calls! {
    "cudaMalloc" => allocate(caller, work, allocations, { Storage::Device }, _, _),
    "cudaMallocManaged" => allocate(caller, work, allocations, { Storage::Managed }, _, _),
    "cudaMallocHost" | "cudaHostAlloc" => allocate(caller, work, allocations, { Storage::Pinned }, _, _),
    "cudaMallocAsync" => allocate_in_stream(caller, work, allocations, streams, _, _, _),
    "cudaMallocPitch" => allocate_pitched(caller, work, allocations, _, _, _, _),
    "cudaFree" => free(caller, work, terminal, allocations, _, { &[Storage::Device, Storage::Managed] }),
    "cudaFreeHost" => free(caller, work, terminal, allocations, _, { &[Storage::Pinned] }),
    "cudaFreeAsync" => free_in_stream(caller, work, allocations, streams, _, _),
    "cudaHostRegister" => register(caller, work, allocations, _, _),
    "cudaHostUnregister" => unregister(caller, work, terminal, allocations, _),
    "cudaHostGetDevicePointer" => device_pointer(caller, work, _, _),
    "cudaPointerGetAttributes" => pointer_attributes(caller, work, _, _),
    "cudaMemGetInfo" => memory_info(caller, work, _, _),
};

fn allocate(
    caller: &mut Caller,
    work: &mut Work,
    allocations: &mut Allocations,
    storage: Storage,
    result: Address,
    len: usize,
) -> Reply {
    let Some(label) = prepare(caller, work, result, len)? else { return Ok(()) };
    let id = allocations::allocate(caller, work, storage, len, label)?;
    allocations.owned.insert(id);
    store_result(caller, work, result, caller.memory[id].address)
}

fn allocate_in_stream(
    caller: &mut Caller,
    work: &mut Work,
    allocations: &mut Allocations,
    streams: &mut Streams,
    result: Address,
    len: usize,
    stream: StreamHandle,
) -> Reply {
    let stream = streams.find_uncaptured(caller, work, stream)?;
    let Some(label) = prepare(caller, work, result, len)? else { return Ok(()) };
    let id = allocations::allocate_in_stream(caller, work, len, label, &stream)?;
    allocations.owned.insert(id);
    store_result(caller, work, result, caller.memory[id].address)
}

/// Sets the pointer at `result` to null, and returns the label for the allocation that it is about to point to.
/// Returns None if `len` is 0, since then nothing is allocated.
fn prepare(caller: &mut Caller, work: &mut Work, result: Address, len: usize) -> Reply<Option<Label>> {
    store_result(caller, work, result, Address::NULL.0)?;
    if len == 0 {
        return Ok(None);
    }
    let pointer = caller.allocation_at(result).map(|id| &caller.memory[id].label);
    let (pointee_size, scalar) = pointer.map_or((None, None), |pointer| (pointer.pointee_size, pointer.scalar));
    let (name, origin) = (variable_at(caller, result), caller.place());
    Ok(Some(Label { name, origin, pointee_size, scalar, ..Label::default() }))
}

fn allocate_pitched(
    caller: &mut Caller,
    work: &mut Work,
    allocations: &mut Allocations,
    result: Address,
    pitch_result: Address,
    width: usize,
    height: usize,
) -> Reply {
    const ROW_ALIGNMENT: usize = 512;
    let pitch = width.checked_next_multiple_of(ROW_ALIGNMENT).unwrap_or(usize::MAX);
    store_result(caller, work, pitch_result, pitch as u64)?;
    allocate(caller, work, allocations, Storage::Device, result, pitch.saturating_mul(height))?;
    let address = HostMemory::new(caller, work).read_pointer(result)?;
    if let Some(id) = caller.allocation_at(address) {
        caller.memory[id].label.pitch = Some(pitch);
    }
    Ok(())
}

/// `accepted` lists the kinds of memory that this call frees.
fn free(
    caller: &mut Caller,
    work: &mut Work,
    terminal: &mut Terminal,
    allocations: &mut Allocations,
    address: Address,
    accepted: &[Storage],
) -> Reply {
    let Some(id) = find_to_free(caller, allocations, address, accepted)? else { return Ok(()) };
    if work.tracking.lifetimes.is_from_stream(id) {
        work.check_free(caller, id, None);
    } else {
        work.synchronize_if_busy(caller, terminal)?;
    }
    allocations.release(caller, work, id);
    Ok(())
}

fn free_in_stream(
    caller: &mut Caller,
    work: &mut Work,
    allocations: &mut Allocations,
    streams: &mut Streams,
    address: Address,
    stream: StreamHandle,
) -> Reply {
    let stream = streams.find_uncaptured(caller, work, stream)?;
    let Some(id) = find_to_free(caller, allocations, address, &[Storage::Device])? else { return Ok(()) };
    let queued = work.queue_call(caller, &stream);
    work.check_free(caller, id, Some(&queued));
    work.device.release_in_stream(&caller.memory, id, stream.id)?;
    allocations.forget(caller, work, id);
    Ok(())
}

/// Returns the allocation to free, or None for a null pointer, which may be freed. A wrong address fails the call.
fn find_to_free(
    caller: &mut Caller,
    allocations: &Allocations,
    address: Address,
    accepted: &[Storage],
) -> Reply<Option<AllocationId>> {
    (!address.is_null()).then(|| check_freeable(caller, allocations, address, accepted)).transpose().map_err(
        |finding| {
            caller.note_wrong_free(address);
            refuse(caller, Error::INVALID_VALUE, *finding)
        },
    )
}

fn check_freeable(
    caller: &Caller,
    allocations: &Allocations,
    address: Address,
    accepted: &[Storage],
) -> Result<AllocationId, Box<Finding>> {
    let function = caller.function;
    let problem = |message: Message, help: Message| Finding::error(Kind::InvalidFree, message).help(help);
    let Some((id, offset)) = caller.memory.find(address.0) else {
        return Err(problem(message!(cuda_free_wild { function }), message!(cuda_free_wild_help)).into());
    };
    let (allocation, array) = (&caller.memory[id], Array::of(&caller.memory[id]));
    let finding = if let Some(freed) = &allocation.freed {
        problem(message!(cuda_free_twice { function, array: array.name() }), message!(call_free_once_help))
            .related(freed.place.clone(), message!(call_first_freed_here))
    } else if !accepted.contains(&allocation.storage) {
        let message = match allocation.label.name {
            Some(_) => message!(cuda_free_wrong_kind { function, array: array.name(), kind: array.noun }),
            None => message!(cuda_free_unnamed_wrong_kind { function, kind: array.name() }),
        };
        problem(message, how_to_free(allocation.storage, allocation.len))
    } else if !allocations.owned.contains(&id) {
        problem(message!(cuda_free_not_owned { function, array: array.name() }), message!(cuda_free_not_owned_help))
    } else if offset != 0 {
        let message =
            message!(cuda_free_inside { function, distance: bytes(offset.unsigned_abs()), array: array.name() });
        problem(message, message!(cuda_free_inside_help))
    } else {
        return Ok(id);
    };
    Err(array.with_origin(finding).into())
}

fn how_to_free(storage: Storage, len: usize) -> Message {
    match storage {
        Storage::HostHeap => message!(cuda_free_host_heap_help),
        Storage::Pinned => message!(cuda_free_pinned_help),
        Storage::Device | Storage::Managed => message!(cuda_free_device_help),
        Storage::DeviceHeap => message!(cuda_free_device_heap_help),
        Storage::HostStack | Storage::HostGlobal if len == POINTER_BYTES => message!(cuda_free_pointer_help),
        _ => message!(cuda_free_variable_help),
    }
}

fn register(
    caller: &mut Caller,
    work: &mut Work,
    allocations: &mut Allocations,
    address: Address,
    len: usize,
) -> Reply {
    let (id, _) = caller.memory.resolve(address.0, len).map_err(|_| Error::INVALID_VALUE)?;
    match caller.memory[id].storage {
        Storage::Pinned => Err(Error::ALREADY_REGISTERED.into()),
        storage @ (Storage::HostHeap | Storage::HostGlobal) => {
            work.device.pin(&mut caller.memory, id)?;
            allocations.registered.insert(id, storage);
            caller.memory[id].storage = Storage::Pinned;
            work.tracking.add(&mut caller.memory, id);
            Ok(())
        }
        Storage::HostStack => {
            let finding =
                Finding::error(Kind::Unsupported, message!(cuda_pin_stack)).help(message!(cuda_pin_stack_help));
            Err(caller.fail(finding).into())
        }
        _ => Err(Error::INVALID_VALUE.into()),
    }
}

fn unregister(
    caller: &mut Caller,
    work: &mut Work,
    terminal: &mut Terminal,
    allocations: &mut Allocations,
    address: Address,
) -> Reply {
    let found = caller.allocation_at(address).filter(|id| allocations.registered.contains_key(id));
    let id = found.ok_or(Error::NOT_REGISTERED)?;
    work.synchronize_if_busy(caller, terminal)?;
    allocations.release(caller, work, id);
    Ok(())
}

fn device_pointer(caller: &mut Caller, work: &mut Work, result: Address, address: Address) -> Reply {
    match caller.memory.resolve(address.0, 0) {
        Ok((id, range)) if caller.memory[id].storage == Storage::Pinned => {
            store_result(caller, work, result, (caller.address_of(id) + range.start).0)
        }
        _ => {
            let finding = Finding::error(Kind::HostPointerOnDevice, message!(cuda_map_unpinned));
            Err(refuse(caller, Error::INVALID_VALUE, finding.help(message!(cuda_map_unpinned_help))))
        }
    }
}

fn pointer_attributes(caller: &mut Caller, work: &mut Work, result: Address, Address(pointer): Address) -> Reply {
    const NO_DEVICE: i32 = -2;
    // The fields are `type` and `device`, and then `devicePointer` and `hostPointer`.
    let (numbers, pointers) = match caller.memory.resolve(pointer, 0).map(|(id, _)| caller.memory[id].storage) {
        Ok(Storage::Pinned) => ([1, 0], [pointer, pointer]),
        Ok(Storage::Managed) => ([3, 0], [pointer, pointer]),
        Ok(storage) if !storage.host_can_reach() => ([2, 0], [pointer, 0]),
        _ => ([0, NO_DEVICE], [0, pointer]),
    };
    store_result(caller, work, result, numbers)?;
    store_result(caller, work, result + size_of_val(&numbers), pointers)
}

fn memory_info(caller: &mut Caller, work: &mut Work, free_result: Address, total_result: Address) -> Reply {
    store_result(caller, work, free_result, work.device.free_bytes()?)?;
    store_result(caller, work, total_result, work.device.total_bytes())
}
