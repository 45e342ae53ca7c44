//! Whether a launch is run in chunks, and in chunks of what size. That depends only on the steps that its first blocks
//! take, and never on the machine.

use crate::device::memory::AllocationId;
use crate::sim::code::{Action, Callee, Op, Program, Special};
use crate::sim::kernel::library;

/// The blocks that have run must have taken this many steps before the others are judged by them.
const SAMPLE_STEPS: u64 = 4_000;
/// A launch of fewer steps takes about a millisecond, which is not worth dividing.
const MIN_LAUNCH_STEPS: u64 = 300_000;
/// A chunk of this many steps takes far longer to run than to merge, and its memory still fits in a core's cache.
const CHUNK_STEPS: u64 = 80_000;
/// Merging a chunk's counters takes about as long as this many steps, for each operation of the kernel.
const CHUNK_STEPS_PER_OPERATION: u64 = 32;
/// A block of this many steps is worth a chunk of its own in any launch.
pub const LONG_BLOCK_STEPS: u64 = 100_000;
/// The first blocks may be far quicker than the rest, so there are this many chunks, unless that makes them tiny.
const MIN_CHUNKS: u64 = 64;
const MIN_CHUNK_STEPS: u64 = 16_000;
/// An access that goes through the checks takes about as long as this many steps of arithmetic.
const CHECKED_ACCESS_STEPS: u64 = 30;

#[derive(Debug, Clone, Default, PartialEq)]
pub enum Division {
    /// All blocks run on the real memory, one after another.
    #[default]
    Whole,
    /// As `Whole`, until the launch proves to be long.
    Undecided,
    Chunks {
        blocks: u64,
        /// The allocations that the kernel is known to write.
        written: Vec<AllocationId>,
    },
}

impl Division {
    /// Returns how a launch of `program` starts. The heap and the clock belong to the whole launch, so a kernel that
    /// uses one is never divided.
    pub fn for_program(program: &Program) -> Division {
        let needs_whole_launch = |op: &Op| match op.action {
            Action::Call(Callee::Library { number, .. }) => library::uses_heap(number),
            Action::Read(special) => matches!(special, Special::Clock | Special::GridWorkspace { .. }),
            _ => false,
        };
        if program.ops.iter().any(needs_whole_launch) { Division::Whole } else { Division::Undecided }
    }

    /// Returns how many steps of arithmetic would take as long as some work did.
    pub fn effort(steps: u64, checked_accesses: u64) -> u64 {
        steps + CHECKED_ACCESS_STEPS * checked_accesses
    }

    /// Returns the blocks in a chunk, if the launch should be divided after `done` of its `total` blocks took `steps`.
    pub fn chunk_size(program: &Program, steps: u64, done: u64, total: u64) -> Option<u64> {
        let (block_steps, left) = ((steps / done.max(1)).max(1), total - done);
        let chunk_steps = CHUNK_STEPS.max(CHUNK_STEPS_PER_OPERATION * program.ops.len() as u64);
        let is_long = steps >= SAMPLE_STEPS && left >= done && block_steps.saturating_mul(left) >= MIN_LAUNCH_STEPS;
        is_long.then(|| (chunk_steps / block_steps).min((total / MIN_CHUNKS).max(MIN_CHUNK_STEPS / block_steps)).max(1))
    }
}
