//! Global memory as a pass sees it: the real memory, or an overlay on it while other chunks of blocks run too.

use crate::device::history::Change;
use crate::device::marks::Marks;
use crate::device::memory::{AllocationId, Memory};
use crate::finding::Place;
use crate::sim::observe::overlay::Overlay;
use std::ops::Deref;

pub enum GlobalMemory<'a> {
    Exclusive(&'a mut Memory),
    Overlaid(&'a Memory, Box<Overlay>),
}

/// Sizes, labels and history are always the real memory's. For bytes and marks, use `contents`.
impl Deref for GlobalMemory<'_> {
    type Target = Memory;

    #[inline]
    fn deref(&self) -> &Memory {
        match self {
            GlobalMemory::Exclusive(memory) => memory,
            GlobalMemory::Overlaid(memory, _) => memory,
        }
    }
}

impl GlobalMemory<'_> {
    /// Returns the real memory, to change it. A kernel that allocates or frees is never run in chunks.
    pub fn exclusive(&mut self) -> &mut Memory {
        match self {
            GlobalMemory::Exclusive(memory) => memory,
            GlobalMemory::Overlaid(..) => unreachable!("a chunk changes only its overlay"),
        }
    }

    #[inline]
    pub fn overlay(&mut self) -> Option<&mut Overlay> {
        match self {
            GlobalMemory::Exclusive(_) => None,
            GlobalMemory::Overlaid(_, overlay) => Some(overlay),
        }
    }

    /// Whether requests for this allocation must be redirected to a copy.
    pub fn is_copied(&self, id: AllocationId) -> bool {
        matches!(self, GlobalMemory::Overlaid(_, overlay) if overlay.copies(id))
    }

    /// Returns the bytes and marks that the offsets of a request for this allocation count in.
    #[inline]
    pub fn contents(&self, id: AllocationId) -> (&[u8], &Marks) {
        if let GlobalMemory::Overlaid(_, overlay) = self
            && let Some(copy) = overlay.copy_of(id)
        {
            return (&copy.bytes, &copy.unset);
        }
        (&self[id].bytes, &self[id].unset)
    }

    #[inline]
    pub fn contents_mut(&mut self, id: AllocationId) -> (&mut [u8], &mut Marks) {
        match self {
            GlobalMemory::Exclusive(memory) => {
                let allocation = &mut memory[id];
                (&mut allocation.bytes, &mut allocation.unset)
            }
            GlobalMemory::Overlaid(_, overlay) => {
                let copy = overlay.copy_of_mut(id).expect("a write is redirected first");
                (&mut copy.bytes, &mut copy.unset)
            }
        }
    }

    pub fn note_unset_store(&mut self, id: AllocationId, store: Change, place: impl FnOnce() -> Option<Place>) {
        match self {
            GlobalMemory::Exclusive(memory) => memory.note_unset_stores(id, store, true, place),
            GlobalMemory::Overlaid(_, overlay) => overlay.note_unset_store(id, store, place),
        }
    }
}
