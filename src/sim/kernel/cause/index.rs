//! Choosing the cause of an overrun. A cause is named only where the evidence points to it.

use super::super::record::pointers;
use super::address::loaded_element;
use super::evidence::Evidence;
use super::replay::Test;
use super::terms::{Form, Id, Term};
use crate::device::explain::{Cause, Culprit, Diagnosis, Guard, Number, Part, culprit};
use crate::sim::observe::MemorySpace;

impl Evidence<'_, '_, '_> {
    /// Finds the cause of an access of `len` bytes at byte `offset` of the array. `pointer` points to element `start`,
    /// and `index` counts from there.
    pub fn diagnose(&self, pointer: Id, start: i64, index: Id, offset: i64, len: usize) -> Diagnosis {
        let count = self.count();
        let cause = if self.is_dynamic() && self.array.len == 0 {
            Cause::NoDynamicSize
        } else if let Some(origin) = self.term(index).negative_since.filter(|_| !self.is_counted(index)) {
            self.below_zero(index, origin, offset > 0)
        } else if let Some(origin) = self.term(index).overflow.filter(|_| self.term(index).value > i32::MAX.into()) {
            // It went negative, and then became a huge `size_t`.
            self.below_zero(index, origin, true)
        } else if start != 0 {
            Cause::PointerMoved(Number { value: start, ..self.number(pointer) })
        } else if let Some(pitch) = self.pitch_as_elements(index) {
            Cause::PitchAsElements(pitch)
        } else if self.is_dynamic() && self.is_sized_in_elements(index) {
            Cause::DynamicSizeInElements
        } else if len > self.size && self.array.len.is_multiple_of(self.size) {
            Cause::WideAccess(len / self.size)
        } else {
            return match self.past_the_end(index, Part::Index, count) {
                Diagnosis { cause: Cause::Unknown, part: Part::Index, .. } => self.array.diagnose_alone(offset, len),
                diagnosis => diagnosis,
            };
        };
        Diagnosis { part: Part::Index, count: count as u64, cause }
    }

    /// Finds the cause for an index, a row or a column that is `count` or more.
    pub(super) fn past_the_end(&self, index: Id, part: Part, count: i64) -> Diagnosis {
        let found = |cause| Diagnosis { part, count: count as u64, cause };
        let cause = self.own_test(index, part, count).or_else(|| self.data(index));
        if let Some(cause) = cause.or_else(|| self.grid_index_in_shared(index)) {
            return found(cause);
        }
        let scaled = self.scaled(index);
        if part == Part::Index && !matches!(scaled, Some(Cause::Scaled { values, .. }) if values == count as u64) {
            if let Some(cause) = self.uses_as_many_as_bytes(index) {
                return found(cause);
            }
            if let Some(diagnosis) =
                self.rows(index).filter(|_| scaled.is_none()).and_then(|rows| self.in_rows(rows, count))
            {
                return diagnosis;
            }
        }
        if let Some(cause) = scaled {
            return found(cause);
        }
        if let Some((own, distance)) = self.shift(index) {
            if self.term(own).value >= count {
                return self.past_the_end(own, part, count);
            }
            let guard = self.guard(own);
            // With a second part of dynamic shared memory, or room for a halo, the size is at fault and not the index.
            let is_part = self.is_dynamic() && guard.is_none() && self.term(distance).value > 1;
            if !is_part && (guard.is_some() || self.values(own).is_some_and(|values| values <= count)) {
                let is_at_bound = |guard: &Guard| guard.is_inclusive && guard.bound.value == self.term(own).value;
                let would_fit = guard.as_ref().is_some_and(is_at_bound) && self.term(index).value == count;
                return found(Cause::Shifted { guard, distance: self.number(distance), would_fit });
            }
        }
        let cause = self.length_itself(index, count).or_else(|| self.test_of_another(index, count));
        found(cause.or_else(|| self.launch_too_large(index, part, count)).unwrap_or(Cause::Unknown))
    }

    /// Finds a cause in a test of the index itself: it is too loose, it comes too late, or the access is outside it.
    fn own_test(&self, index: Id, part: Part, count: i64) -> Option<Cause> {
        if self.term(index).is_uniform() {
            return None;
        }
        let is_failed = |test: &&Test| test.high == index && self.term(test.low).value == count;
        if let Some(guard) = self.guard(index).filter(|guard| guard.limit() <= self.reach_for_a_guard(index)) {
            let is_far_off = guard.limit() > 2 * count && guard.limit() != self.array.len as i64;
            let per_block = self.one_per_block(index, part, true).filter(|_| is_far_off);
            per_block.or_else(|| Some(self.blame_guard(guard, part, count)))
        } else if let Some(test) = self.replay.tests.iter().chain(&self.replay.skipped_tests).find(is_failed) {
            Some(Cause::OutsideGuard(self.as_guard(test, test.low)))
        } else {
            self.replay.later_tests.iter().find(is_failed).map(|test| Cause::BeforeGuard(self.as_guard(test, test.low)))
        }
    }

    /// Returns the largest limit at which a guard can be to blame. For a shared array, a guard is irrelevant if the
    /// block is too small to reach it.
    fn reach_for_a_guard(&self, index: Id) -> i64 {
        match self.term(index) {
            _ if !self.is_shared() => i64::MAX,
            term if term.varies.block => 0,
            Term { form: Form::ThreadIndex(axis), .. } => i64::from(self.turn.setup.launch.block.0[*axis]) - 1,
            _ => i64::MAX,
        }
    }

    fn one_per_block(&self, index: Id, part: Part, is_guarded: bool) -> Option<Cause> {
        let blocks = self.turn.setup.launch.grid.0[self.launch_axis(index)?];
        (part == Part::Index && blocks > 1 && i64::from(blocks) == self.count())
            .then_some(Cause::OnePerBlock { is_guarded })
    }

    /// Says what is wrong with a guard that the bad index passed.
    fn blame_guard(&self, guard: Guard, part: Part, count: i64) -> Cause {
        let cause = match part {
            Part::Index => Cause::of_guard(guard, self.array, self.size),
            _ if guard.is_inclusive && guard.bound.value == count => Cause::InclusiveBound(guard),
            _ => Cause::BoundTooLarge { guard, fitting: None },
        };
        match cause {
            Cause::BoundTooLarge { guard, .. } => {
                Cause::BoundTooLarge { guard, fitting: self.argument_equal_to(count) }
            }
            Cause::BytesForElements { elements, guard, culprit: Culprit::Either } => {
                Cause::BytesForElements { elements, guard, culprit: self.culprit() }
            }
            cause => cause,
        }
    }

    /// Decides whether the allocation or the count is wrong, from the other buffers and the launch's size.
    fn culprit(&self) -> Culprit {
        let (turn, bytes) = (self.turn, self.array.len);
        let buffers = pointers(turn.setup.debug, &turn.global.memory, turn.setup.launch);
        let (threads, block) =
            (turn.setup.launch.grid.count() * turn.setup.launch.block.count(), turn.setup.launch.block.count());
        let fits_launch = threads < bytes as u64 && threads == (self.count() as u64).next_multiple_of(block);
        if buffers.iter().any(|&(parameter, id, _)| turn.global.memory[id].len == bytes * parameter.element_size) {
            Culprit::Allocation
        } else if fits_launch && !self.replay.is_repeated {
            Culprit::Count
        } else {
            culprit(self.array, self.size)
        }
    }

    /// Detects an array whose size in bytes is the number of elements that the kernel uses: a missing `sizeof`.
    fn uses_as_many_as_bytes(&self, index: Id) -> Option<Cause> {
        let (bytes, values) = (self.array.len as i64, self.values(index)?);
        let elements = self.argument_equal_to(bytes).filter(|_| values >= bytes);
        let elements = elements.or((values == bytes).then(|| bytes.into()))?;
        let is_matrix =
            self.rows(index).is_some_and(|rows| self.guard(rows.row).and(self.guard(rows.column)).is_some());
        let culprit =
            if is_matrix || self.culprit() == Culprit::Allocation { Culprit::Allocation } else { Culprit::Either };
        (self.size > 1 && !self.array.is_declared).then_some(Cause::BytesForElements { elements, guard: None, culprit })
    }

    /// Finds the cause for an index that comes from memory or from an atomic.
    pub(super) fn data(&self, index: Id) -> Option<Cause> {
        let source = self.term(index).varies.data?;
        let Form::Loaded { len, .. } = self.term(source).form else {
            return self.is_counted(index).then_some(Cause::AtomicCounter);
        };
        let (element, value) = (loaded_element(self.turn, &self.replay.terms, source)?, self.term(index).value);
        // A short integer is widened after its load.
        let is_itself = index == source || len < 4 && (value ^ self.term(source).value) % (1 << (8 * len)) == 0;
        Some(Cause::Data { element, value: is_itself.then_some(value), is_byte: len == 1 })
    }

    fn grid_index_in_shared(&self, index: Id) -> Option<Cause> {
        let varies = self.term(index).varies;
        // In the first block `blockIdx` is zero, so it cannot be the cause.
        (self.is_shared() && varies.block && self.turn.block.index > 0).then_some(Cause::GridIndexInShared)
    }

    fn is_sized_in_elements(&self, index: Id) -> bool {
        let (bytes, threads) = (self.array.len as i64, self.turn.setup.launch.block.count() as i64);
        self.size > 1
            && self.grid_index_in_shared(index).is_none()
            && (self.values(index) == Some(bytes) || threads == bytes)
    }

    fn length_itself(&self, index: Id, count: i64) -> Option<Cause> {
        let is_length = |id: Id| self.term(id).is_uniform() && self.term(id).value == count;
        match self.term(index).form {
            _ if is_length(index) && count > 0 => Some(Cause::Length(self.number(index))),
            Form::Difference(length, from_end) if is_length(length) && self.term(from_end).value == 0 => {
                Some(Cause::Mirrored(self.number(length)))
            }
            _ => None,
        }
    }

    fn test_of_another(&self, index: Id, count: i64) -> Option<Cause> {
        let is_near_miss = |test: &&Test| {
            let (tested, bound) = (self.term(test.low), self.term(test.high));
            test.low != index && tested.varies_by_thread() && bound.is_uniform() && bound.value == count
        };
        let test = self.replay.tests.iter().find(is_near_miss).filter(|_| !self.is_shared())?;
        // In two dimensions, a test of one axis was not meant to guard the other.
        let is_other_side = self.launch_axis(index).zip(self.launch_axis(test.low)).is_some_and(|(a, b)| a != b);
        (!is_other_side)
            .then(|| Cause::GuardOnAnother { guard: self.as_guard(test, test.high), tested: self.term(test.low).value })
    }

    fn launch_too_large(&self, index: Id, part: Part, count: i64) -> Option<Cause> {
        let (launch, term) = (self.turn.setup.launch, self.term(index));
        let values = self.values(index).filter(|&values| values > count && term.varies_by_thread())? as u64;
        let sides = |axis: usize| (u64::from(launch.grid.0[axis]), u64::from(launch.block.0[axis]));
        if self.is_dynamic() {
            return Some(Cause::DynamicTooSmall { needed: values });
        } else if self.is_shared() {
            let swap_fits = part == Part::Index && launch.grid.count() == count as u64;
            return Some(Cause::SharedTooSmall { needed: values, block: launch.block.count(), swap_fits });
        } else if let Some(cause) = self.one_per_block(index, part, false) {
            return Some(cause);
        }
        Some(match (term.form, self.launch_axis(index)) {
            _ if !matches!(self.region.space, MemorySpace::Global(_)) => Cause::Reaches(values),
            (Form::ThreadIndex(axis), _) if sides(axis).0 == count as u64 && count > 1 => {
                Cause::ThreadsForBlocks { blocks: sides(axis).0, threads: sides(axis).1, is_by_thread: true }
            }
            (Form::BlockIndex(axis), _) if sides(axis).1 == count as u64 && count > 1 => {
                Cause::ThreadsForBlocks { blocks: sides(axis).0, threads: sides(axis).1, is_by_thread: false }
            }
            _ if !self.array.len.is_multiple_of(self.size) => Cause::PartOfAnElement,
            _ if self.is_tested_against(index, count) => Cause::GuardTooWeak,
            (Form::BlockIndex(_), _) => Cause::TooManyBlocks(values),
            (_, Some(axis)) => Cause::Unguarded {
                threads: values,
                block: sides(axis).1,
                axis: (part != Part::Index).then_some(axis),
                on_both_sides: false,
            },
            (Form::ThreadIndex(0), _) => Cause::BlockTooLarge(values),
            _ => Cause::Reaches(values),
        })
    }
}
