//! Deciding what is worth compiling: a loop or a function that has been interpreted for about as long as compiling it
//! would take. So compiling never makes a run much slower, however large the function.

use super::outline::{Outline, Region};
use rustc_hash::FxHashMap;

const STEPS_PER_SAMPLE: u32 = 1000;
/// Starting Cranelift costs about this many samples.
const SAMPLES_TO_START: u32 = 1500;
const SAMPLES_PER_REGION: usize = 100;
const SAMPLES_PER_OPERATION: usize = 8;
/// Compiling takes more than linear time: each operation costs double in a region of this length.
const LONG_REGION: usize = 3000;
/// A longer region is left to the loops inside it.
pub const MAX_OPERATIONS: usize = 8000;
/// A region around a hot one is likely to get hot next. It is compiled in its place, if it is at most this much longer.
const CHEAP_OPERATIONS: usize = 60;

#[derive(Default)]
pub struct Heat {
    total: u32,
    samples: FxHashMap<Region, usize>,
}

impl Heat {
    /// The steps to the next sample. They vary, so that samples do not keep landing on the same place in a loop.
    pub fn interval(&self) -> i64 {
        const GOLDEN_RATIO: u32 = 0x9e37_79b9;
        (STEPS_PER_SAMPLE / 2 + (self.total.wrapping_mul(GOLDEN_RATIO) >> 16) % STEPS_PER_SAMPLE).into()
    }

    /// Counts a sample at `position`, and returns a region to compile if one has become hot. `compiled` is the length
    /// of the region around it that has machine code already, if there is one.
    pub fn sample(&mut self, outline: &Outline, position: u32, compiled: usize) -> Option<Region> {
        self.total = self.total.wrapping_add(1);
        let is_candidate = |region: &&Region| (compiled + 1..=MAX_OPERATIONS).contains(&region.len());
        let candidates = || outline.loops_around(position).chain([&outline.whole]).filter(is_candidate);
        let mut hot = None;
        for region in candidates() {
            let samples = self.samples.entry(region.clone()).or_default();
            *samples += 1;
            let cost = SAMPLES_PER_OPERATION * region.len() * (LONG_REGION + region.len()) / LONG_REGION;
            if *samples >= SAMPLES_PER_REGION + cost {
                hot = Some(region.len());
            }
        }
        let hot = hot.filter(|_| self.total >= SAMPLES_TO_START)?;
        let chosen = candidates().filter(|region| region.len() <= hot + CHEAP_OPERATIONS).last()?;
        self.samples.remove(chosen);
        Some(chosen.clone())
    }
}
