//! `malloc` and `free` in a kernel, which take from a heap of a fixed size.

use super::execute::Turn;
use super::run::Halt;
use crate::device::launch::Fault;
use crate::device::memory::{Allocation, BadAddress, Freed, Label, Memory, Storage};
use crate::finding::{Finding, Kind, Place};
use crate::sim::observe::Direction;
use crate::text::{bytes, message};

const ALIGNMENT: u64 = 16;

/// What one pass over a launch knows of the heap.
#[derive(Default)]
pub struct Heap {
    /// The bytes in use, counted at the first call of `malloc` or `free`.
    used: Option<u64>,
    /// The last request that did not fit, and where it was made.
    refused: Option<(u64, Option<Place>)>,
}

impl Heap {
    pub fn was_used(&self) -> bool {
        self.used.is_some()
    }

    fn used(&mut self, memory: &Memory) -> &mut u64 {
        let on_heap = memory.live().map(|(_, allocation)| allocation).filter(|it| it.storage == Storage::DeviceHeap);
        self.used.get_or_insert_with(|| on_heap.map(size_on_heap).sum())
    }
}

fn size_on_heap(allocation: &Allocation) -> u64 {
    (allocation.len as u64).max(1).next_multiple_of(ALIGNMENT)
}

impl Turn<'_, '_> {
    /// Returns null if there is no room, as a GPU does.
    pub fn allocate(&mut self, len: u64) -> u64 {
        let origin = self.line().map(|line| self.setup.module.place(line));
        let fits = self.global.heap.used(&self.global.memory).saturating_add(len) < self.setup.launch.limits.heap_bytes;
        if !fits {
            self.global.heap.refused = Some((len, origin));
            return 0;
        }
        let Ok(id) = self.global.memory.exclusive().allocate(
            Storage::DeviceHeap,
            len as usize,
            Label { origin, ..Label::default() },
        ) else {
            return 0;
        };
        *self.global.heap.used(&self.global.memory) += size_on_heap(&self.global.memory[id]);
        if !self.checks.tracks_unset {
            self.global.memory.exclusive()[id].unset.clear();
        }
        self.checks.races.iter_mut().for_each(|races| races.plan.track_fully(id));
        self.checks.journal.iter_mut().for_each(|journal| journal.allocated.push(id));
        self.global.memory[id].address
    }

    pub fn free(&mut self, lane: usize, address: u64) -> Result<u64, Halt> {
        let (place, memory) = (self.line().map(|line| self.setup.module.place(line)), self.global.memory.exclusive());
        self.global.last_spans.fill(None);
        self.global.patterns.fill_with(Default::default);
        match memory.resolve(address, 0) {
            Ok((id, range)) if range.start == 0 && memory[id].storage == Storage::DeviceHeap => {
                *self.global.heap.used(memory) -= size_on_heap(&memory[id]);
                match &mut self.checks.journal {
                    Some(journal) => {
                        memory[id].freed = Some(Freed { place });
                        journal.freed.push(id);
                    }
                    None => memory.free(id, place),
                }
            }
            _ if address == 0 => {}
            _ => {
                let finding = Finding::error(Kind::InvalidFree, message!(device_heap_bad_free { who: self.who(lane) }));
                self.report(finding.help(message!(device_heap_bad_free_help)));
            }
        }
        Ok(0)
    }

    /// If a bad address is the null pointer from a failed `malloc`, reports that and returns true.
    pub fn report_full_heap(&mut self, address: u64, lane: usize, direction: Direction, len: usize) -> bool {
        let is_null = self.global.memory.resolve(address, len).err() == Some(BadAddress::Null);
        let Some((wanted, place)) = self.global.heap.refused.clone().filter(|&(wanted, _)| is_null && address < wanted)
        else {
            return false;
        };
        let message = message!(device_heap_null { who: self.who(lane), is_write: direction != Direction::Load });
        let finding = Finding::error(Kind::OutOfBounds, message)
            .help(message!(device_heap_null_help { size: bytes(self.setup.launch.limits.heap_bytes) }))
            .related(place, message!(device_heap_no_room { size: bytes(wanted) }));
        self.report(finding);
        self.results.fault = self.results.fault.or(Some(Fault::IllegalAddress));
        true
    }
}
