//! Records the latest changes to an allocation that still has unset bytes, so that an unset value can be traced back.

use super::Rows;
use super::launch::{Dim3, Launch};
use super::memory::{AllocationId, Memory, Transfer};
use crate::finding::Place;
use std::ops::Range;

const MAX_EVENTS: usize = 8;

#[derive(Debug, Clone, Default)]
pub struct History {
    /// The time at which the variable or buffer was created. A stack variable's allocation is reused by each call.
    pub created_at: u64,
    pub events: Vec<Event>,
    /// Whether older events have been dropped.
    pub is_truncated: bool,
}

#[derive(Debug, Clone)]
pub struct Event {
    pub time: u64,
    pub place: Option<Place>,
    pub change: Change,
}

#[derive(Debug, Clone)]
pub enum Change {
    /// A library call wrote `rows`. `source` is present if the call copied any unset bytes.
    Filled { call: &'static str, rows: Rows, source: Option<Source> },
    /// The program's own code stored unset values within `range`. `source` is where the first one was loaded from.
    /// `keeps_order` says that the others came from the bytes that follow it, in the same order.
    Stored { range: Range<usize>, source: Option<(AllocationId, usize)>, keeps_order: bool },
    /// A library call computed some of the values.
    Computed,
    /// A kernel wrote to the allocation, or received it as an argument and did not write to it.
    Launched { kernel: String, grid: Dim3, block: Dim3, wrote: bool },
}

impl Change {
    /// Adds `later` to these stores and returns true, if the two can count as one event.
    pub fn join_stores(&mut self, later: &Change, in_kernel: bool) -> bool {
        let Change::Stored { range, source: first, keeps_order } = self else { return false };
        let Change::Stored { range: stored, source, keeps_order: later_keeps_order } = later else { return false };
        let shift = |source: Option<(AllocationId, usize)>, at: usize| source.map(|it| (it.0, it.1.wrapping_sub(at)));
        let has_same_shift = shift(*first, range.start) == shift(*source, stored.start);
        if !(in_kernel || has_same_shift && stored.start == range.end) {
            return false;
        }
        *keeps_order &= has_same_shift && *later_keeps_order;
        if stored.start < range.start {
            (range.start, *first) = (stored.start, *source);
        }
        range.end = range.end.max(stored.end);
        true
    }
}

/// The source of a copy, with its unset bytes at the time of the copy.
#[derive(Debug, Clone)]
pub struct Source {
    pub rows: Rows,
    pub gap: Option<Gap>,
}

/// The first contiguous range of unset bytes in an allocation.
#[derive(Debug, Clone)]
pub struct Gap {
    pub range: Range<usize>,
    /// The number of unset bytes in the whole allocation.
    pub total: usize,
}

impl Memory {
    /// Records that the library function `call` wrote `rows`.
    pub fn note_fill(&mut self, call: &'static str, rows: Rows, place: impl FnOnce() -> Option<Place>) {
        self.note_transfer(Transfer { call, to: rows, from: None });
        self.note(rows.allocation, || (place(), Change::Filled { call, rows, source: None }));
    }

    /// Records that the library function `call` has computed these bytes, and marks them as having values.
    pub fn note_results(
        &mut self,
        call: &'static str,
        id: AllocationId,
        ranges: &[Range<usize>],
        place: Option<Place>,
    ) {
        for range in ranges {
            self[id].unset.fill(range.clone(), false);
            self.note_transfer(Transfer { call, to: Rows::single(id, range.clone()), from: None });
        }
        self.note(id, || (place, Change::Computed));
    }

    /// Records that the library function `call` copied `from` to `to`.
    pub fn note_copy(&mut self, call: &'static str, to: Rows, from: Rows, place: impl FnOnce() -> Option<Place>) {
        self.note_transfer(Transfer { call, to, from: Some(from) });
        if self[to.allocation].unset.is_clear() {
            return;
        }
        let marks = &self[from.allocation].unset;
        let brings_unset = from.ranges().any(|range| marks.first_marked(range).is_some());
        let source = brings_unset.then(|| Source { rows: from, gap: marks.gap() });
        self.note(to.allocation, || (place(), Change::Filled { call, rows: to, source }));
    }

    /// Records a store of an unset value that was loaded from the address `source`.
    /// A kernel's stores have no fixed order, so they are merged into one event.
    pub fn note_unset_store(
        &mut self,
        id: AllocationId,
        stored: Range<usize>,
        source: Option<u64>,
        in_kernel: bool,
        place: impl FnOnce() -> Option<Place>,
    ) {
        self.note_unset_stores(id, self.unset_store(stored, source), in_kernel, place);
    }

    /// Describes a store of an unset value that was loaded from the address `source`.
    pub fn unset_store(&self, stored: Range<usize>, source: Option<u64>) -> Change {
        let source = source.and_then(|address| self.find(address)).map(|(id, offset)| (id, offset as usize));
        Change::Stored { range: stored, source, keeps_order: true }
    }

    pub fn note_unset_stores(
        &mut self,
        id: AllocationId,
        stores: Change,
        in_kernel: bool,
        place: impl FnOnce() -> Option<Place>,
    ) {
        if !self[id].history.events.last_mut().is_some_and(|last| last.change.join_stores(&stores, in_kernel)) {
            self.record(id, place(), stores);
        }
    }

    /// Records that a launch could reach the allocation `id`, and whether the launch wrote to it.
    pub fn note_launch(&mut self, id: AllocationId, kernel: &str, launch: &Launch, wrote: bool) {
        let Launch { grid, block, place, .. } = launch;
        self.note(id, || {
            (place.clone(), Change::Launched { kernel: kernel.to_owned(), grid: *grid, block: *block, wrote })
        });
    }

    /// Clears the history of a stack variable whose allocation is being reused.
    #[inline]
    pub fn forget_history(&mut self, id: AllocationId) {
        let created_at = self.time;
        let history = &mut self[id].history;
        (history.created_at, history.is_truncated) = (created_at, false);
        history.events.clear();
    }

    fn note(&mut self, id: AllocationId, event: impl FnOnce() -> (Option<Place>, Change)) {
        if !self[id].unset.is_clear() {
            let (place, change) = event();
            self.record(id, place, change);
        }
    }

    fn record(&mut self, id: AllocationId, place: Option<Place>, change: Change) {
        self.time += 1;
        let (time, history) = (self.time, &mut self[id].history);
        if history.events.len() == MAX_EVENTS {
            history.events.remove(0);
            history.is_truncated = true;
        }
        history.events.push(Event { time, place, change });
    }
}
