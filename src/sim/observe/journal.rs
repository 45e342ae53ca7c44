//! An undo log of what the debug build changed in global memory, so that the optimised build can start from the same
//! state.

use super::Request;
use crate::device::marks::Marks;
use crate::device::memory::{AllocationId, Memory};
use std::collections::BTreeMap;

const PAGE: usize = 1 << 14;

#[derive(Clone)]
struct Page {
    bytes: Vec<u8>,
    unset: Marks,
}

#[derive(Default)]
pub struct Journal {
    pages: BTreeMap<AllocationId, Vec<Option<Box<Page>>>>,
    pub allocated: Vec<AllocationId>,
    /// Allocations that are marked as freed, but keep their bytes until `keep`.
    pub freed: Vec<AllocationId>,
}

impl Journal {
    pub fn before_write(&mut self, memory: &Memory, id: AllocationId, request: &Request) {
        let allocation = &memory[id];
        let pages = self.pages.entry(id).or_insert_with(|| vec![None; allocation.len.div_ceil(PAGE)]);
        for index in request.spans().flat_map(|(offset, len)| [offset / PAGE, (offset + len - 1) / PAGE]) {
            pages[index].get_or_insert_with(|| {
                let range = index * PAGE..allocation.len.min((index + 1) * PAGE);
                Box::new(Page { bytes: allocation.bytes[range.clone()].to_vec(), unset: allocation.unset.slice(range) })
            });
        }
    }

    /// Records that chunks wrote to an allocation. Their values stayed in overlays, so there is nothing to undo.
    pub fn note_written(&mut self, id: AllocationId) {
        self.pages.entry(id).or_default();
    }

    pub fn written(&self) -> impl Iterator<Item = AllocationId> {
        self.pages.keys().copied()
    }

    /// Restores memory. Without `marks_too`, the debug build's marks of unset bytes stay, since the optimised build
    /// does not track them.
    pub fn undo(self, memory: &mut Memory, marks_too: bool) {
        for (id, pages) in self.pages {
            let allocation = &mut memory[id];
            for (start, page) in (0..).step_by(PAGE).zip(pages).filter_map(|(start, page)| Some((start, page?))) {
                allocation.bytes[start..][..page.bytes.len()].copy_from_slice(&page.bytes);
                if marks_too {
                    allocation.unset.paste(start, &page.unset);
                }
            }
        }
        self.freed.into_iter().for_each(|id| memory[id].freed = None);
        self.allocated.into_iter().for_each(|id| memory.free(id, None));
    }

    /// Keeps the changes, and completes the frees.
    pub fn keep(self, memory: &mut Memory) {
        for id in self.freed {
            let place = memory[id].freed.take().and_then(|freed| freed.place);
            memory.free(id, place);
        }
    }
}
