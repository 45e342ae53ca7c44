//! Holds every allocation of a run, on the host and on the device, in one address space.
//!
//! Each allocation is in the middle of its own window, which is a very large range of addresses. So an overrun cannot
//! reach another allocation, and a bit shift finds the allocation of any address. A real GPU's addresses are below all
//! the windows, and are looked up in a map that `Memory::relocate` fills.

use super::Rows;
use super::history::History;
use super::marks::Marks;
use super::pages::expect_writes;
use super::scalar::Scalar;
use crate::finding::Place;
use std::collections::{BTreeMap, VecDeque};
use std::ops::{Index, IndexMut, Range};

pub const WINDOW_BITS: u32 = 38;
/// Windows below this one belong to real GPUs, functions, and the simulator's on-chip memory.
pub const FIRST_WINDOW: u64 = 1 << 16;
/// The offset in its window at which an allocation starts.
pub const WINDOW_MIDDLE: u64 = 1 << (WINDOW_BITS - 1);
/// This many freed allocations are remembered, so that a use after free can be explained.
const QUARANTINE: usize = 1 << 16;
/// Each allocation is charged this much extra, so that many tiny allocations also reach the memory limit.
const BOOKKEEPING_BYTES: u64 = 256;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct AllocationId(pub u32);

/// The kind of memory that an allocation is in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Storage {
    /// Memory from `malloc` or `new` in host code.
    HostHeap,
    HostStack,
    HostGlobal,
    /// Memory from `cudaMalloc`.
    Device,
    /// Memory from `malloc` or `new` in a kernel.
    DeviceHeap,
    /// A `__device__` variable.
    DeviceGlobal,
    /// A `__constant__` variable.
    Constant,
    Pinned,
    Managed,
    /// Data that the compiler gives to both sides, such as string literals and virtual tables.
    Literal,
}

impl Storage {
    pub fn host_can_reach(self) -> bool {
        !matches!(self, Storage::Device | Storage::DeviceHeap | Storage::DeviceGlobal | Storage::Constant)
    }

    pub fn device_can_reach(self) -> bool {
        !matches!(self, Storage::HostHeap | Storage::HostStack | Storage::HostGlobal)
    }
}

/// What the source code says about an allocation. Findings use this to name the allocation and its elements.
#[derive(Debug, Clone, Default)]
pub struct Label {
    pub name: Option<String>,
    pub element_size: Option<usize>,
    /// A declared array's lengths, outermost first.
    pub dimensions: Vec<usize>,
    /// The line that declares or allocates it.
    pub origin: Option<Place>,
    /// The size of the type pointed to. A pointer variable has this, and so does the buffer that was assigned to it.
    pub pointee_size: Option<usize>,
    /// The type of the elements, or the type pointed to, if that type is a number.
    pub scalar: Option<Scalar>,
    /// The bytes from one row to the next, as `cudaMallocPitch` returned them.
    pub pitch: Option<usize>,
    /// Whether this is the compiler's table of a class's virtual functions.
    pub is_virtual_table: bool,
}

#[derive(Debug, Clone)]
pub struct Allocation {
    pub storage: Storage,
    pub label: Label,
    pub address: u64,
    pub len: usize,
    /// The contents. This is empty after a free, and for memory that is on a real GPU.
    pub bytes: Vec<u8>,
    /// The bytes that have no value yet.
    pub unset: Marks,
    pub history: History,
    pub freed: Option<Freed>,
    /// If this is set, host code stops with `Stop::Touch` before each access, so that the runtime can check the access.
    pub watched: bool,
}

#[derive(Debug, Clone)]
pub struct Freed {
    pub place: Option<Place>,
}

/// An allocation would exceed the run's memory limit.
#[derive(Debug, Clone, Copy)]
pub struct OutOfMemory;

/// Why a range of addresses cannot be used.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum BadAddress {
    Null,
    /// The address is not near any allocation.
    Wild,
    Freed(AllocationId),
    /// `offset` is in bytes from the allocation's start.
    OutOfBounds {
        allocation: AllocationId,
        offset: i64,
    },
}

/// A library call's write to memory, or its copy.
#[derive(Debug, Clone, Copy)]
pub struct Transfer {
    pub call: &'static str,
    pub to: Rows,
    pub from: Option<Rows>,
}

#[derive(Debug, Clone)]
pub struct Memory {
    allocations: Vec<Allocation>,
    /// The allocations that have a real GPU's address, by that address.
    relocated: BTreeMap<u64, AllocationId>,
    /// The freed allocations whose ids have not been reused yet, oldest first.
    quarantine: VecDeque<AllocationId>,
    /// A logical clock, which advances for each event in any allocation's history.
    pub(super) time: u64,
    used: u64,
    limit: u64,
    is_untouched_free: bool,
    /// The transfers that a debugger has not taken yet. Without a debugger, none are kept.
    transfers: Option<Vec<Transfer>>,
}

impl Memory {
    pub fn new(limit: u64) -> Self {
        let limit = limit.min(WINDOW_MIDDLE);
        Memory {
            allocations: Vec::new(),
            relocated: BTreeMap::new(),
            quarantine: VecDeque::new(),
            time: 0,
            used: 0,
            limit,
            is_untouched_free: false,
            transfers: None,
        }
    }

    /// Makes large allocations count for little, since something else then limits the pages that are really touched.
    pub fn with_untouched_memory_free(self, is_untouched_free: bool) -> Self {
        Memory { is_untouched_free, ..self }
    }

    /// What an allocation of `len` bytes counts for. Even an untouched one counts a little, so that a loop of them ends.
    fn charge(&self, len: usize) -> u64 {
        const COUNTED_IN_FULL: u64 = 1 << 16;
        const UNTOUCHED_DIVISOR: u64 = 64;
        let len = len as u64;
        let counted = if self.is_untouched_free { len.min(COUNTED_IN_FULL.max(len / UNTOUCHED_DIVISOR)) } else { len };
        counted.saturating_add(BOOKKEEPING_BYTES)
    }

    /// Returns the transfers since the last call, and keeps the next ones.
    pub fn take_transfers(&mut self) -> Vec<Transfer> {
        self.transfers.replace(Vec::new()).unwrap_or_default()
    }

    pub fn note_transfer(&mut self, transfer: Transfer) {
        self.transfers.iter_mut().for_each(|transfers| transfers.push(transfer));
    }

    /// Allocates `len` bytes. They hold zeros, but are marked as unset.
    pub fn allocate(&mut self, storage: Storage, len: usize, label: Label) -> Result<AllocationId, OutOfMemory> {
        let needed = self.used.saturating_add(self.charge(len));
        if needed > self.limit || len as u64 > WINDOW_MIDDLE {
            return Err(OutOfMemory);
        }
        let bytes = bytemuck::allocation::try_zeroed_vec(len).map_err(|()| OutOfMemory)?;
        self.used = needed;
        Ok(self.insert(storage, len, bytes, label))
    }

    /// Records memory that a real GPU holds at `address`. Its unset bytes are tracked here, but its contents are not.
    pub fn register(&mut self, storage: Storage, address: u64, len: usize, label: Label) -> AllocationId {
        self.used += BOOKKEEPING_BYTES;
        let id = self.insert(storage, len, Vec::new(), label);
        self.relocate(id, address);
        id
    }

    /// Sets an allocation's address to the one that a real GPU uses. Addresses in its window still work too.
    pub fn relocate(&mut self, id: AllocationId, address: u64) {
        let end = address + self[id].len.max(1) as u64;
        let reused: Vec<u64> = self.relocated.range(address..end).map(|(&start, _)| start).collect();
        for start in reused {
            self.relocated.remove(&start);
        }
        self.relocated.insert(address, id);
        self[id].address = address;
    }

    fn insert(&mut self, storage: Storage, len: usize, bytes: Vec<u8>, label: Label) -> AllocationId {
        let recycled = (self.quarantine.len() > QUARANTINE).then(|| self.quarantine.pop_front()).flatten();
        let id = recycled.unwrap_or(AllocationId(self.allocations.len() as u32));
        let (unset, history) = (Marks::new(len, true), History { created_at: self.time, ..History::default() });
        let allocation = Allocation {
            storage,
            label,
            address: window_address(id),
            len,
            bytes,
            unset,
            history,
            freed: None,
            watched: false,
        };
        if recycled.is_some() {
            let old = std::mem::replace(&mut self[id], allocation);
            if self.relocated.get(&old.address) == Some(&id) {
                self.relocated.remove(&old.address);
            }
        } else {
            self.allocations.push(allocation);
        }
        id
    }

    pub fn free(&mut self, id: AllocationId, place: Option<Place>) {
        let allocation = &mut self[id];
        let released = std::mem::take(&mut allocation.bytes).len();
        allocation.unset = Marks::default();
        allocation.freed = Some(Freed { place });
        self.used -= self.charge(released);
        self.quarantine.push_back(id);
    }

    /// Returns the allocation that `address` is in or near, even if it is freed, and the offset from its start.
    #[inline]
    pub fn find(&self, address: u64) -> Option<(AllocationId, i64)> {
        match (address >> WINDOW_BITS).checked_sub(FIRST_WINDOW) {
            Some(index) if index < self.allocations.len() as u64 => {
                let id = AllocationId(index as u32);
                Some((id, address.wrapping_sub(window_address(id)) as i64))
            }
            Some(_) => None,
            None => self.find_relocated(address),
        }
    }

    #[inline(never)]
    fn find_relocated(&self, address: u64) -> Option<(AllocationId, i64)> {
        const NEAR: u64 = 1 << 20;
        let (&start, &id) = self.relocated.range(..=address).next_back()?;
        (address - start < self[id].len as u64 + NEAR).then_some((id, (address - start) as i64))
    }

    /// Returns the live allocation that holds all `len` bytes at `address`, and their offsets in it.
    #[inline]
    pub fn resolve(&self, address: u64, len: usize) -> Result<(AllocationId, Range<usize>), BadAddress> {
        const NULL_PAGE: u64 = 1 << 32;
        let Some((id, offset)) = self.find(address) else {
            return Err(if address < NULL_PAGE { BadAddress::Null } else { BadAddress::Wild });
        };
        let allocation = &self[id];
        if allocation.freed.is_some() {
            return Err(BadAddress::Freed(id));
        }
        match usize::try_from(offset) {
            Ok(start) if start.saturating_add(len) <= allocation.len => Ok((id, start..start + len)),
            _ => Err(BadAddress::OutOfBounds { allocation: id, offset }),
        }
    }

    /// Copies bytes, and whether each one is unset. Neither allocation may be on a real GPU.
    pub fn copy(&mut self, to: AllocationId, start: usize, from: AllocationId, range: Range<usize>) {
        let marks = self[from].unset.slice(range.clone());
        self[to].unset.paste(start, &marks);
        expect_writes(&mut self[to].bytes[start..start + range.len()]);
        match self.allocations.get_disjoint_mut([to.0 as usize, from.0 as usize]) {
            Ok([to, from]) => to.bytes[start..start + range.len()].copy_from_slice(&from.bytes[range]),
            Err(_) => self[to].bytes.copy_within(range, start),
        }
    }

    /// Returns all allocations, including the freed ones.
    pub fn all(&self) -> impl Iterator<Item = &Allocation> {
        self.allocations.iter()
    }

    pub fn live(&self) -> impl Iterator<Item = (AllocationId, &Allocation)> {
        (0..).map(AllocationId).zip(&self.allocations).filter(|(_, allocation)| allocation.freed.is_none())
    }

    /// Works like `find`, for the host interpreter's inner loop. A negative offset wraps around to a huge one.
    #[inline(always)]
    pub fn find_mut(&mut self, address: u64) -> Option<(&mut Allocation, usize)> {
        let (id, offset) = self.find(address)?;
        Some((&mut self[id], offset as usize))
    }
}

impl Allocation {
    /// Stores `bytes` at the offset `start`, and marks them as having a value.
    pub fn write(&mut self, start: usize, bytes: &[u8]) {
        let range = start..start + bytes.len();
        self.bytes[range.clone()].copy_from_slice(bytes);
        self.unset.fill(range, false);
    }
}

pub fn window_address(id: AllocationId) -> u64 {
    (FIRST_WINDOW + u64::from(id.0)) << WINDOW_BITS | WINDOW_MIDDLE
}

impl Index<AllocationId> for Memory {
    type Output = Allocation;

    #[inline]
    fn index(&self, id: AllocationId) -> &Allocation {
        &self.allocations[id.0 as usize]
    }
}

impl IndexMut<AllocationId> for Memory {
    #[inline]
    fn index_mut(&mut self, id: AllocationId) -> &mut Allocation {
        &mut self.allocations[id.0 as usize]
    }
}
