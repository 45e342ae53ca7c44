//! What a chunk has done to global memory, and how that is committed to the real memory.

use super::copy::copy_bytes;
use super::{LINE, Touched};
use crate::device::history::Change;
use crate::device::memory::{Allocation, AllocationId, Memory};
use crate::device::pages::expect_writes;
use crate::finding::Place;
use crate::sim::code::{Action, Program};
use crate::sim::registers::read_number;
use rayon::ThreadPool;
use rayon::prelude::*;

/// With fewer lines than this, waking other threads costs more than it saves.
const MIN_LINES_TO_SHARE: usize = 1 << 13;

#[derive(Default)]
pub struct Changes {
    pub(super) allocations: Vec<AllocationChanges>,
    pub(super) read_in_place: Vec<AllocationId>,
    pub(super) atomics: Vec<DeferredAtomic>,
    pub(super) unset_stores: Vec<UnsetStores>,
}

pub struct AllocationChanges {
    pub(super) id: AllocationId,
    /// Each line that was used, by its number.
    pub(super) touched: Vec<(usize, Touched)>,
    pub(super) values: Vec<WrittenLine>,
    /// The bytes to which an unset value was stored, by line.
    pub(super) left_unset: Vec<(usize, u64)>,
}

pub struct WrittenLine {
    pub number: usize,
    pub written: u64,
    pub bytes: [u8; LINE],
}

/// An atomic whose result nothing reads. These are applied in order, so a sum of floats rounds as on one core.
pub struct DeferredAtomic {
    pub allocation: AllocationId,
    /// The position of its operation.
    pub position: u32,
    pub offset: usize,
    pub operand: u64,
}

/// The unset values that a chunk stored in one allocation, for that allocation's history.
pub struct UnsetStores {
    pub allocation: AllocationId,
    pub stores: Change,
    pub place: Option<Place>,
}

impl AllocationChanges {
    pub fn new(id: AllocationId) -> AllocationChanges {
        AllocationChanges { id, touched: Vec::new(), values: Vec::new(), left_unset: Vec::new() }
    }
}

impl Changes {
    pub fn has_unset_stores(&self) -> bool {
        !self.unset_stores.is_empty()
    }

    /// The memory that its values take.
    pub fn size(&self) -> usize {
        let lines: usize = self.allocations.iter().map(|allocation| allocation.values.len()).sum();
        lines * size_of::<WrittenLine>() + self.atomics.len() * size_of::<DeferredAtomic>()
    }

    /// Writes the values of several chunks to `memory`. Where they overlap, the later chunk wins.
    pub fn commit(chunks: &[Changes], memory: &mut Memory, program: &Program, threads: Option<&ThreadPool>) {
        let all = || chunks.iter().flat_map(|chunk| &chunk.allocations);
        let mut ids: Vec<AllocationId> = all().map(|changes| changes.id).collect();
        ids.sort_unstable();
        ids.dedup();
        for id in ids {
            let lines: Vec<&[WrittenLine]> = all().filter(|it| it.id == id).map(|it| &it.values[..]).collect();
            write_lines(&mut memory[id], &lines, threads);
        }
        for atomic in chunks.iter().flat_map(|chunk| &chunk.atomics) {
            let Action::Atomic(access, update) = &program.ops[atomic.position as usize].action else { continue };
            let cell = &mut memory[atomic.allocation].bytes[atomic.offset..][..access.element];
            let new = update.in_global.apply([read_number(cell), atomic.operand, 0]);
            cell.iter_mut().zip(new.to_le_bytes()).for_each(|(byte, new)| *byte = new);
        }
    }
}

/// Gives each thread a part of the allocation, and has it write the lines that fall in that part.
fn write_lines(allocation: &mut Allocation, chunks: &[&[WrittenLine]], threads: Option<&ThreadPool>) {
    let write_part = |first: usize, part: &mut [u8]| {
        for line in chunks.iter().copied().flatten() {
            if let Some(bytes) = line.number.checked_sub(first).and_then(|number| part.get_mut(number * LINE..)) {
                copy_bytes(bytes, &line.bytes, line.written);
            }
        }
    };
    let count: usize = chunks.iter().map(|lines| lines.len()).sum();
    if count >= MIN_LINES_TO_SHARE {
        let numbers = chunks.iter().flat_map(|lines| [lines.first(), lines.last()]).flatten().map(|line| line.number);
        let (first, last) =
            numbers.fold((usize::MAX, 0), |(first, last), number| (first.min(number), last.max(number)));
        if last - first <= 2 * count {
            expect_writes(&mut allocation.bytes[first * LINE..last * LINE]);
        }
    }
    let Some(threads) = threads.filter(|_| count >= MIN_LINES_TO_SHARE) else {
        return write_part(0, &mut allocation.bytes);
    };
    // A chunk's first line is near enough to its others to share the work out evenly.
    let mut starts: Vec<usize> = chunks.iter().filter_map(|lines| Some(lines.first()?.number)).collect();
    starts.sort_unstable();
    let (mut parts, mut rest) = (Vec::new(), &mut allocation.bytes[..]);
    for &start in starts.iter().step_by(starts.len().div_ceil(threads.current_num_threads())).skip(1).rev() {
        let part;
        (rest, part) = rest.split_at_mut(start * LINE);
        parts.push((start, part));
    }
    parts.push((0, rest));
    threads.install(|| parts.into_par_iter().for_each(|(first, part)| write_part(first, part)));
}
