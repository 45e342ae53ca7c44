//! The device, pinned and managed memory that the program holds, and finding what it never freed.

use crate::device::explain::Array;
use crate::device::memory::{AllocationId, Label, Memory, Storage};
use crate::device::status::{Error, Status};
use crate::device::texture::ArrayShape;
use crate::finding::{Finding, Kind, Place, Severity};
use crate::host::caller::Caller;
use crate::host::cuda::reply::{Reply, refuse};
use crate::host::cuda::work::{Stream, Work};
use crate::text::{Grouped, bytes, message};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Allocations {
    /// What the program has allocated through the runtime, and must free.
    pub owned: BTreeSet<AllocationId>,
    /// Those of `owned` that are a `cudaArray`.
    pub arrays: BTreeSet<AllocationId>,
    /// Host memory that `cudaHostRegister` has pinned, with the storage that it had before.
    pub registered: BTreeMap<AllocationId, Storage>,
    /// Pinned buffers that an exercise's function has been given as arguments.
    pub lent: Vec<AllocationId>,
}

/// Allocates memory that the device can reach. The program need not free it, unless it is then added to `owned`.
pub fn allocate(
    caller: &mut Caller,
    work: &mut Work,
    storage: Storage,
    len: usize,
    label: Label,
) -> Reply<AllocationId> {
    let allocated = work.device.allocate(&mut caller.memory, storage, len, label);
    track(caller, work, allocated, len)
}

/// Like `allocate`, for a `cudaArray`.
pub fn allocate_array(caller: &mut Caller, work: &mut Work, shape: ArrayShape, label: Label) -> Reply<AllocationId> {
    let allocated = work.device.allocate_array(&mut caller.memory, shape, label);
    track(caller, work, allocated, shape.row_bytes() * shape.rows())
}

/// Like `allocate`, for device memory that exists only once `stream` reaches this point.
pub fn allocate_in_stream(
    caller: &mut Caller,
    work: &mut Work,
    len: usize,
    label: Label,
    stream: &Stream,
) -> Reply<AllocationId> {
    let allocated = work.device.allocate_in_stream(&mut caller.memory, len, label, stream.id);
    let id = track(caller, work, allocated, len)?;
    let queued = work.queue_call(caller, stream);
    work.tracking.lifetimes.begin(id, queued.operation);
    Ok(id)
}

/// Starts to track what the device has allocated, or explains why it could not allocate.
fn track(
    caller: &mut Caller,
    work: &mut Work,
    allocated: Status<Option<AllocationId>>,
    len: usize,
) -> Reply<AllocationId> {
    match allocated {
        Ok(Some(id)) => {
            work.tracking.add(&mut caller.memory, id);
            Ok(id)
        }
        Ok(None) => Err(caller.fail_on_memory_limit(len).into()),
        Err(Error::OUT_OF_MEMORY) => {
            let finding = Finding::error(Kind::Limit, message!(cuda_out_of_memory { wanted: bytes(len) }));
            Err(refuse(caller, Error::OUT_OF_MEMORY, finding.help(message!(cuda_out_of_memory_help))))
        }
        Err(error) => Err(error.into()),
    }
}

impl Allocations {
    /// Frees an allocation, or unpins it if it was registered.
    pub fn release(&mut self, caller: &mut Caller, work: &mut Work, id: AllocationId) {
        work.device.release(id);
        self.forget(caller, work, id);
    }

    /// Does the host's part of `release`, for an allocation that the device has been told to free.
    pub fn forget(&mut self, caller: &mut Caller, work: &mut Work, id: AllocationId) {
        self.owned.remove(&id);
        self.arrays.remove(&id);
        work.tracking.remove(&mut caller.memory, id);
        match self.registered.remove(&id) {
            Some(storage) => caller.memory[id].storage = storage,
            None => caller.memory.free(id, caller.thread.place()),
        }
    }

    pub fn release_all(&mut self, caller: &mut Caller, work: &mut Work) {
        let held: Vec<_> = self.owned.iter().chain(self.registered.keys()).copied().collect();
        held.into_iter().for_each(|id| self.release(caller, work, id));
    }

    /// Returns how much pinned memory the program has allocated and not freed.
    pub fn pinned_bytes(&self, memory: &Memory) -> u64 {
        let pinned =
            self.owned.iter().map(|&id| &memory[id]).filter(|allocation| allocation.storage == Storage::Pinned);
        pinned.map(|allocation| allocation.len as u64).sum()
    }

    /// Reports each line that allocated device memory which was never freed.
    pub fn report_leaks(&self, caller: &mut Caller, severity: Severity) {
        let mut lines: BTreeMap<Option<Place>, (Array, u64, u64)> = BTreeMap::new();
        let unfreed = self.owned.iter().filter(|&&id| !caller.was_wrongly_freed(id)).map(|&id| &caller.memory[id]);
        for allocation in unfreed.filter(|allocation| allocation.storage != Storage::Pinned) {
            let (_, count, len) = lines.entry(allocation.label.origin.clone()).or_insert((Array::of(allocation), 0, 0));
            *count += 1;
            *len += allocation.len as u64;
        }
        for (place, (first, count, len)) in lines {
            let (array, size) = (first.name(), bytes(len));
            let message = match count {
                1 => message!(cuda_leak { array, size }),
                _ => message!(cuda_leaks { count: Grouped::from(count), array, size }),
            };
            let is_array = self.arrays.iter().any(|&id| caller.memory[id].label.origin == place);
            let help = if is_array { message!(texture_array_leak_help) } else { message!(cuda_leak_help) };
            let finding = Finding::error(Kind::Leak, message).help(help);
            caller.report(finding.with_severity(severity).at(place));
        }
    }
}
