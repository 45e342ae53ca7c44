//! Running a long launch on all cores.
//!
//! The grid is cut into chunks of blocks. Each runs on an overlay of the memory, as if it were alone, with a race check
//! of its own. The chunks are then merged in order. One that shares a byte with an earlier one, other than by reading
//! it or by atomics whose results are unused, does not count: the blocks then run one after another instead.
//!
//! A long launch is cut in the same way on one core. So nothing that a learner sees depends on the number of cores.

mod chunk;
mod division;
mod in_order;
mod merge;

pub use division::{Division, LONG_BLOCK_STEPS};

use super::run::{Halt, Run};
use super::state::Setup;
use crate::device::memory::AllocationId;
use crate::device::threads;
use crate::sim::observe::overlay::{Changes, OverlayPlan};
use chunk::{ChunkPlan, ChunkRunner};
use in_order::run_in_order;
use merge::{Merger, Obstacle};
use std::sync::atomic::AtomicBool;

impl Run<'_> {
    /// Runs the blocks from `first` on, in chunks of `size`. Returns the first block that is left to run on the real
    /// memory. A checked pass leaves none: it starts again instead, since its race check must see the earlier blocks.
    pub(super) fn chunks(
        &mut self,
        first: u64,
        size: u64,
        written: Vec<AllocationId>,
        progress: &mut dyn FnMut(u64),
    ) -> Result<u64, Halt> {
        let (total, is_checked) = (self.setup.launch.grid.count(), self.checks.races.is_some());
        let copies_all = self.checks.footprints.is_some();
        let mut plan = ChunkPlan {
            schedule: self.scheduler.schedule,
            tracks_unset: self.checks.tracks_unset,
            is_metered: self.recorders.meter.is_some(),
            races: self.checks.races.as_ref().map(|races| races.plan.clone()),
            overlay: OverlayPlan { copied: written, copies_all, keeps_values: !is_checked },
        };
        let mut merger = Merger::new(first, is_checked);
        let end = loop {
            let obstacle = self.wave(&mut merger, &plan, size, progress);
            let (changes, threads) = (merger.take_changes(), threads::pool(self.setup.settings.cores));
            Changes::commit(&changes, self.global.memory.exclusive(), self.setup.program, threads);
            match obstacle {
                None if merger.next_block == total => break Ok(total),
                None => {}
                Some(Obstacle::Stopped) => break Err(Halt::Stop),
                Some(Obstacle::ManyUnsetUses) => plan.tracks_unset = false,
                Some(Obstacle::RacePlanGrew(grown)) => plan.races = Some(grown),
                Some(Obstacle::NotCopied(id)) => {
                    plan.overlay.copied.push(id);
                    self.scheduler.division = Division::Chunks { blocks: size, written: plan.overlay.copied.clone() };
                    if is_checked && merger.claims.was_read_in_place(id) {
                        return Err(Halt::StartAgain);
                    }
                }
                Some(Obstacle::Dependent) if is_checked => {
                    self.scheduler.division = Division::Whole;
                    return Err(Halt::StartAgain);
                }
                Some(Obstacle::Dependent) => break Ok(merger.next_block),
            }
        };
        merger.finish(self);
        end
    }

    /// Runs and merges chunks on the memory as it is now, until they end, meet an obstacle or have much to commit.
    fn wave(
        &mut self,
        merger: &mut Merger,
        plan: &ChunkPlan,
        size: u64,
        progress: &mut dyn FnMut(u64),
    ) -> Option<Obstacle> {
        let Run { setup, global, scheduler, results, checks, recorders, .. } = self;
        let (memory, first, total) = (&*global.memory, merger.next_block, setup.launch.grid.count());
        let (is_stopped, setup) = (&AtomicBool::new(false), &*setup);
        let mut pass = merge::Pass { scheduler, results, races: checks.races.as_mut(), recorders };
        let allowance = pass.allowance();
        let start = || {
            let mut runner = ChunkRunner::new(Setup { cancel: Some(is_stopped), ..setup.clone() }, memory, plan);
            move |chunk: u64| runner.run(first + chunk * size..total.min(first + (chunk + 1) * size), allowance)
        };
        let mut obstacle = None;
        let threads = threads::pool(setup.settings.cores);
        run_in_order(threads, 0..(total - first).div_ceil(size), is_stopped, start, |mut chunk| {
            // A limit must be reached at the same step, however many chunks had been merged when this one started.
            if pass.changes_end_of(&chunk, setup) {
                chunk = ChunkRunner::new(setup.clone(), memory, plan).run(chunk.blocks, pass.allowance());
            }
            obstacle = merger.merge(chunk, &mut pass, memory).err();
            progress(merger.next_block);
            if obstacle.is_some() { in_order::Flow::Stop } else { merger.flow() }
        });
        obstacle
    }
}
