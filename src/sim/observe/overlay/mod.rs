//! What one chunk of blocks does to global memory, kept apart from the real memory so that chunks can run side by side.

mod changes;
mod claims;
mod copy;

use changes::UnsetStores;
pub use changes::{Changes, DeferredAtomic};
pub use claims::{Claims, Independence};
pub use copy::PrivateCopy;

use super::{Direction, Request};
use crate::device::history::Change;
use crate::device::memory::{AllocationId, Memory};
use crate::finding::Place;

/// Memory is copied and tracked in lines of this many bytes, so that one `u64` has a bit for each.
const LINE: usize = 64;

/// How a chunk uses a byte.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Usage {
    Read,
    Write,
    /// An atomic whose result nothing reads. Many chunks may do that to one byte, since it can be applied later.
    Accumulate,
    /// Any other atomic.
    Update,
}

/// For each `Usage`, the bytes of one line that were used in that way.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct Touched([u64; 4]);

impl Touched {
    fn by(self, usage: Usage) -> u64 {
        self.0[usage as usize]
    }

    fn read(self) -> u64 {
        self.by(Usage::Read) | self.by(Usage::Update)
    }

    fn written(self) -> u64 {
        self.by(Usage::Write) | self.by(Usage::Update)
    }
}

/// A chunk wrote to an allocation that it reads in place. It must run again, with a copy of that allocation.
pub struct NotCopied(pub AllocationId);

/// What a chunk's overlay must keep.
#[derive(Clone, Default)]
pub struct OverlayPlan {
    /// The allocations that are accessed through copies. The others can only be read.
    pub copied: Vec<AllocationId>,
    /// Whether to copy every allocation, so that all bytes that are read are known.
    pub copies_all: bool,
    /// Whether the values that are written are needed. Those of a checked pass are not.
    pub keeps_values: bool,
}

pub struct Overlay {
    pub plan: OverlayPlan,
    copies: Vec<PrivateCopy>,
    read_in_place: Vec<AllocationId>,
    pub atomics: Vec<DeferredAtomic>,
    unset_stores: Vec<UnsetStores>,
}

impl Overlay {
    pub fn new(plan: OverlayPlan) -> Overlay {
        Overlay { plan, copies: Vec::new(), read_in_place: Vec::new(), atomics: Vec::new(), unset_stores: Vec::new() }
    }

    pub fn copies(&self, id: AllocationId) -> bool {
        self.plan.copies_all || self.plan.copied.contains(&id)
    }

    #[inline]
    pub fn copy_of(&self, id: AllocationId) -> Option<&PrivateCopy> {
        self.copies.iter().find(|copy| copy.id == id)
    }

    #[inline]
    pub fn copy_of_mut(&mut self, id: AllocationId) -> Option<&mut PrivateCopy> {
        self.copies.iter_mut().find(|copy| copy.id == id)
    }

    /// Records a request, and points it at the copy of its allocation if there should be one.
    #[inline]
    pub fn redirect(
        &mut self,
        memory: &Memory,
        id: AllocationId,
        usage: Usage,
        request: &mut Request,
    ) -> Result<(), NotCopied> {
        let index = match self.copies.iter().position(|copy| copy.id == id) {
            Some(index) => index,
            None if self.copies(id) => {
                self.copies.push(PrivateCopy::new(id, memory[id].len));
                self.copies.len() - 1
            }
            None if request.direction == Direction::Load => {
                if !self.read_in_place.contains(&id) {
                    self.read_in_place.push(id);
                }
                return Ok(());
            }
            None => return Err(NotCopied(id)),
        };
        self.copies[index].redirect(&memory[id], usage, request);
        Ok(())
    }

    pub fn note_unset_store(&mut self, allocation: AllocationId, store: Change, place: impl FnOnce() -> Option<Place>) {
        match self.unset_stores.iter_mut().find(|known| known.allocation == allocation) {
            Some(known) => _ = known.stores.join_stores(&store, true),
            None => self.unset_stores.push(UnsetStores { allocation, stores: store, place: place() }),
        }
    }

    /// Takes what the chunk has done, and leaves the overlay empty for the next one.
    pub fn take_changes(&mut self) -> Changes {
        let keeps_values = self.plan.keeps_values;
        Changes {
            allocations: self.copies.iter_mut().filter_map(|copy| copy.take_changes(keeps_values)).collect(),
            read_in_place: std::mem::take(&mut self.read_in_place),
            atomics: std::mem::take(&mut self.atomics),
            unset_stores: std::mem::take(&mut self.unset_stores),
        }
    }
}
