//! Adding what each chunk did to the whole pass, in the order of the blocks.

use super::chunk::{Allowance, Chunk, Costs};
use super::in_order::Flow;
use crate::device::memory::{AllocationId, Memory};
use crate::finding::Kind;
use crate::sim::kernel::run::{Halt, Run};
use crate::sim::kernel::state::{Recorders, Results, Scheduler, Setup};
use crate::sim::observe::footprints::Footprints;
use crate::sim::observe::overlay::{Changes, Claims, Independence};
use crate::sim::observe::races::{Plan, Races};

/// Once the chunks' values take this much memory, they are committed before more chunks start.
const MAX_UNCOMMITTED_BYTES: usize = 32 << 20;

/// Why no later chunk can be merged.
pub enum Obstacle {
    /// The pass has ended, with a finding.
    Stopped,
    /// The chunk must run again, with this plan for its race check.
    RacePlanGrew(Plan),
    /// The chunk must run again, with a copy of this allocation.
    NotCopied(AllocationId),
    /// The chunk has been merged, and later ones need not follow unset values.
    ManyUnsetUses,
    /// The chunk cannot run apart from the others.
    Dependent,
}

/// The parts of a pass that its chunks add to.
pub struct Pass<'a> {
    pub scheduler: &'a mut Scheduler,
    pub results: &'a mut Results,
    pub races: Option<&'a mut Races>,
    pub recorders: &'a mut Recorders,
}

impl Pass<'_> {
    pub fn allowance(&self) -> Allowance {
        let (printed_before, fault) = (self.results.printed.len(), self.results.fault);
        Allowance { steps: self.scheduler.steps_left, printed_before, fault }
    }

    /// Whether a chunk could have ended in another way, had it known what the chunks before it have left.
    pub fn changes_end_of(&self, chunk: &Chunk, setup: &Setup) -> bool {
        chunk.steps >= self.scheduler.steps_left
            || self.results.printed.len() + chunk.results.printed.len() >= setup.settings.output_bytes
            || chunk.halt == Some(Halt::Stop) && self.results.fault.is_some()
    }

    fn add_costs(&mut self, Costs { tally, executed, costliest }: Costs) {
        self.recorders.meter.iter_mut().for_each(|meter| meter.add_tally(&tally));
        self.recorders.executed.iter_mut().zip(executed).for_each(|(total, times)| *total += times);
        self.recorders.costliest.add(costliest);
    }
}

/// Following unset values is slow, so that ends once a launch has spent long on them and has reported one.
fn has_few_unset_uses(results: &Results) -> bool {
    const MAX_UNSET_STEPS: u64 = 1_000_000;
    results.unset_steps < MAX_UNSET_STEPS || results.reports.count_of(Kind::UninitializedRead) == 0
}

pub struct Merger {
    pub next_block: u64,
    pub claims: Claims,
    independence: Independence,
    uncommitted: Vec<Changes>,
    uncommitted_bytes: usize,
}

impl Merger {
    pub fn new(first_block: u64, is_checked: bool) -> Merger {
        Merger {
            next_block: first_block,
            claims: Claims::default(),
            independence: if is_checked { Independence::NoRaces } else { Independence::SameResults },
            uncommitted: Vec::new(),
            uncommitted_bytes: 0,
        }
    }

    pub fn merge(&mut self, chunk: Chunk, pass: &mut Pass, memory: &Memory) -> Result<(), Obstacle> {
        let Chunk { blocks, halt, steps, mut results, mut changes, races, costs } = chunk;
        // Tracing an unset value through the kernel's own copies needs the history of the real memory.
        let needs_history = changes.has_unset_stores() && results.reports.count_of(Kind::UninitializedRead) > 0;
        match (halt, &races) {
            (Some(Halt::StartAgain), Some(races)) => return Err(Obstacle::RacePlanGrew(races.plan.clone())),
            (Some(Halt::NotCopied(id)), _) => return Err(Obstacle::NotCopied(id)),
            _ if needs_history => return Err(Obstacle::Dependent),
            (None | Some(Halt::Stop), _) if self.claims.claim(memory, &mut changes, self.independence) => {}
            _ => return Err(Obstacle::Dependent),
        }
        self.next_block = blocks.end;
        let had_few_unset_uses = has_few_unset_uses(pass.results);
        if changes.size() > 0 {
            self.uncommitted_bytes += changes.size();
            self.uncommitted.push(changes);
        }
        pass.scheduler.steps_left -= steps;
        if let Some((races, summary)) = pass.races.as_mut().zip(races) {
            let renumber = races.add_summary(&summary);
            pass.results.add_pending_races(std::mem::take(&mut results.pending_races), renumber);
        }
        pass.results.reports.append(results.reports);
        pass.results.unset_steps += results.unset_steps;
        pass.results.printed.extend(results.printed);
        pass.results.fault = if halt.is_some() { results.fault } else { pass.results.fault.or(results.fault) };
        costs.into_iter().for_each(|costs| pass.add_costs(costs));
        match halt {
            Some(_) => Err(Obstacle::Stopped),
            None if had_few_unset_uses && !has_few_unset_uses(pass.results) => Err(Obstacle::ManyUnsetUses),
            None => Ok(()),
        }
    }

    pub fn flow(&self) -> Flow {
        if self.uncommitted_bytes > MAX_UNCOMMITTED_BYTES { Flow::Drain } else { Flow::Continue }
    }

    pub fn take_changes(&mut self) -> Vec<Changes> {
        self.uncommitted_bytes = 0;
        std::mem::take(&mut self.uncommitted)
    }

    /// Gives the pass what can only be known from all the chunks together.
    pub fn finish(mut self, run: &mut Run) {
        let memory = run.global.memory.exclusive();
        if run.checks.tracks_unset {
            self.claims.commit_marks(memory);
        } else if !run.setup.settings.checks {
            self.claims.changed().for_each(|id| memory[id].unset.clear());
        }
        if let Some(journal) = &mut run.checks.journal {
            self.claims.changed().for_each(|id| journal.note_written(id));
        }
        if let Some(footprints) = &mut run.checks.footprints {
            *footprints = Footprints::Finished(self.claims.footprints());
        }
    }
}
