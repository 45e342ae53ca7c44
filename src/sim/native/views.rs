//! Filling and forgetting the views through which machine code reaches the program's memory.

use super::shared::{ACCESS_SIZES, Shared, VIEWS, View};
use crate::device::memory::{AllocationId, Memory};

/// Lists of indices in `Shared::views`.
#[derive(Default)]
pub struct Views {
    filled: Vec<usize>,
    /// Those that have been given `room`.
    growing: Vec<usize>,
}

/// The stubs find this same index from an address in the allocation's window.
fn index_of(id: AllocationId) -> usize {
    id.0 as usize % VIEWS
}

impl Views {
    /// Points `site` at a new view of an allocation, if host code may use that freely. `start` is its address.
    pub fn show<'s>(
        &mut self,
        shared: &'s mut Shared,
        memory: &mut Memory,
        (id, start): (AllocationId, u64),
        site: u32,
    ) -> Option<&'s mut View> {
        let index = index_of(id);
        let view = &mut shared.views[index];
        settle(view, memory);
        let allocation = &mut memory[id];
        if !allocation.storage.host_can_reach() || allocation.watched {
            return None;
        }
        shared.sites[site as usize] = (index * size_of::<View>()) as u32;
        if !view.is_listed {
            self.filled.push(index);
        }
        // A freed allocation has no bytes.
        let (len, displacement) = (allocation.bytes.len(), (allocation.bytes.as_mut_ptr() as u64).wrapping_sub(start));
        *view = View { start, open_start: start, len: len as u64, displacement, is_listed: true, ..View::default() };
        if allocation.unset.is_clear() {
            view.open_places = ACCESS_SIZES.map(|size| (len + 1).saturating_sub(size) as u64);
        } else {
            let (words, inversion, marked) = allocation.unset.raw_parts();
            (view.words, view.inversion, view.marked) = (words as usize, inversion, marked as usize);
        }
        Some(view)
    }

    pub fn let_grow(&mut self, shared: &mut Shared, site: u32) {
        let index = shared.sites[site as usize] as usize / size_of::<View>();
        let view = &mut shared.views[index];
        view.room = view.start + view.len - view.open_start;
        view.settled = view.open_places[0];
        self.growing.push(index);
    }

    /// Marks as set all that has been written to growing open parts. Call this before anything else uses marks.
    #[inline]
    pub fn settle(&mut self, shared: &mut Shared, memory: &mut Memory) {
        while let Some(index) = self.growing.pop() {
            settle(&mut shared.views[index], memory);
        }
    }

    #[inline]
    pub fn forget_all(&mut self, shared: &mut Shared) {
        while let Some(index) = self.filled.pop() {
            shared.views[index] = View::default();
        }
    }
}

/// Forgets the allocation's view if that has pointers to its marks, which a change to them may move. It must be settled.
pub fn forget_marks(shared: &mut Shared, id: AllocationId) {
    let view = &mut shared.views[index_of(id)];
    if view.words != 0 {
        clear(view);
    }
}

fn clear(view: &mut View) {
    *view = View { is_listed: view.is_listed, ..View::default() };
}

#[inline]
fn settle(view: &mut View, memory: &mut Memory) {
    if std::mem::take(&mut view.room) != 0
        && let Some((id, offset)) = memory.find(view.open_start)
    {
        let (marks, offset) = (&mut memory[id].unset, offset as usize);
        marks.fill(offset + view.settled as usize..offset + view.open_places[0] as usize, false);
        if marks.is_clear() {
            clear(view);
        }
    }
}
