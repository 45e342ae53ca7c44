//! The bytes that a launch's chunks have used so far, which say whether the next chunk is independent of them.

use super::changes::{AllocationChanges, Changes, UnsetStores};
use super::{LINE, Touched, Usage};
use crate::device::launch::Footprint;
use crate::device::marks::ranges_of;
use crate::device::memory::{AllocationId, Memory};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// What must hold for a chunk's run to count.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Independence {
    /// It computed what it would have computed after the earlier chunks.
    SameResults,
    /// It also cannot race with them.
    NoRaces,
}

impl Independence {
    fn holds(self, earlier: Touched, own: Touched) -> bool {
        let accumulated = earlier.by(Usage::Accumulate) | own.by(Usage::Accumulate);
        let mut conflicts = own.read() & earlier.written()
            | (own.read() | own.written()) & accumulated
            | own.by(Usage::Accumulate) & earlier.written();
        if self == Independence::NoRaces {
            conflicts |= own.written() & earlier.written() | (own.written() | accumulated) & earlier.read();
        }
        conflicts == 0
    }
}

#[derive(Default)]
pub struct Claims {
    allocations: BTreeMap<AllocationId, Lines>,
    read_in_place: BTreeSet<AllocationId>,
    unset_stores: Vec<UnsetStores>,
}

/// The uses of each line of one allocation.
struct Lines {
    /// Most lines are used whole, and the code of such a line has a bit for each `Usage`. Any other code is
    /// `WHOLE_CODES` more than an index in `partial`.
    codes: Vec<u32>,
    partial: Vec<Touched>,
    free: Vec<u32>,
    /// No line outside these was used.
    used: Range<usize>,
    is_changed: bool,
    left_unset: Vec<(usize, u64)>,
}

const WHOLE_CODES: u32 = 16;

impl Lines {
    fn new(allocation_len: usize) -> Lines {
        let (count, (partial, free, left_unset)) = (allocation_len.div_ceil(LINE), Default::default());
        Lines { codes: vec![0; count], partial, free, used: count..0, is_changed: false, left_unset }
    }

    #[inline]
    fn get(&self, number: usize) -> Touched {
        match self.codes[number] {
            code @ ..WHOLE_CODES => Touched(std::array::from_fn(|usage| u64::from(code >> usage & 1).wrapping_neg())),
            code => self.partial[(code - WHOLE_CODES) as usize],
        }
    }

    #[inline]
    fn set(&mut self, number: usize, touched: Touched) {
        let code = &mut self.codes[number];
        if *code >= WHOLE_CODES {
            self.free.push(*code);
        }
        if touched.0.iter().all(|&bytes| bytes == 0 || bytes == u64::MAX) {
            *code = (0..).zip(touched.0).map(|(usage, bytes): (u32, u64)| (bytes as u32 & 1) << usage).sum();
        } else if let Some(free) = self.free.pop() {
            (*code, self.partial[(free - WHOLE_CODES) as usize]) = (free, touched);
        } else {
            *code = WHOLE_CODES + self.partial.len() as u32;
            self.partial.push(touched);
        }
    }

    fn claim(&mut self, changes: &mut AllocationChanges, independence: Independence) -> bool {
        for (number, own) in std::mem::take(&mut changes.touched) {
            let earlier = self.get(number);
            if !independence.holds(earlier, own) {
                return false;
            }
            self.set(number, Touched(std::array::from_fn(|usage| earlier.0[usage] | own.0[usage])));
            self.used = self.used.start.min(number)..self.used.end.max(number + 1);
            self.is_changed |= own.written() | own.by(Usage::Accumulate) != 0;
        }
        self.left_unset.append(&mut changes.left_unset);
        true
    }

    /// Returns the bytes that `choose` picks from each line, as sorted ranges.
    fn ranges(&self, choose: impl Fn(Touched) -> u64) -> Vec<Range<usize>> {
        ranges_of(self.used.clone().map(|number| (number, choose(self.get(number)))))
    }
}

impl Claims {
    /// Adds the next chunk's bytes. If that chunk is not independent it returns false, and the claims are of no more
    /// use.
    pub fn claim(&mut self, memory: &Memory, changes: &mut Changes, independence: Independence) -> bool {
        self.read_in_place.extend(&changes.read_in_place);
        self.unset_stores.append(&mut changes.unset_stores);
        changes.allocations.iter_mut().all(|changes| {
            let lines = self.allocations.entry(changes.id).or_insert_with(|| Lines::new(memory[changes.id].len));
            lines.claim(changes, independence)
        })
    }

    /// Whether a chunk read the allocation with no record of which bytes.
    pub fn was_read_in_place(&self, id: AllocationId) -> bool {
        self.read_in_place.contains(&id)
    }

    pub fn changed(&self) -> impl Iterator<Item = AllocationId> {
        self.allocations.iter().filter(|(_, lines)| lines.is_changed).map(|(&id, _)| id)
    }

    /// Records in `memory` which bytes now have a value, and which were given an unset one.
    pub fn commit_marks(&mut self, memory: &mut Memory) {
        for (&id, lines) in self.allocations.iter().filter(|(_, lines)| lines.is_changed) {
            let (len, marks) = (memory[id].len, &mut memory[id].unset);
            if !marks.is_clear() {
                let changed = lines.ranges(|touched| touched.written() | touched.by(Usage::Accumulate));
                changed.into_iter().for_each(|range| marks.fill(range, false));
            }
            for &(number, unset) in &lines.left_unset {
                let (start, count) = (number * LINE, LINE.min(len - number * LINE));
                marks.set(start, count, marks.get(start, count) | unset);
            }
        }
        for UnsetStores { allocation, stores, place } in self.unset_stores.drain(..) {
            memory.note_unset_stores(allocation, stores, true, || place);
        }
    }

    pub fn footprints(&self) -> Vec<Footprint> {
        let footprint = |(&allocation, lines): (&AllocationId, &Lines)| Footprint {
            allocation,
            read: lines.ranges(|touched| touched.by(Usage::Read)),
            written: lines.ranges(|touched| touched.by(Usage::Write)),
            updated_atomically: lines.ranges(|touched| touched.by(Usage::Accumulate) | touched.by(Usage::Update)),
        };
        self.allocations.iter().map(footprint).collect()
    }
}
