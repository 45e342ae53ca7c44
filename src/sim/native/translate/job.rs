//! What is to be translated, and the decisions about it that come before any instruction is made.

use super::floats::takes_floats;
use crate::sim::code::{Action, Callee, Op, Program};
use crate::sim::native::Shortcut;
use crate::sim::native::outline::{Outline, Region, falls_through, may_recurse, target_of};
use crate::sim::native::shared::MAX_PASSED;
use crate::sim::registers::Slot;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;

/// The most registers that a loop keeps in the processor's own from one iteration to the next.
const MAX_CARRIED: usize = 6;
/// Starting and leaving machine code takes as long as interpreting about this many operations.
const OPERATIONS_WORTH_STARTING: usize = 16;

pub struct Job<'a> {
    pub program: &'a Program,
    pub function: u32,
    pub outline: &'a Outline,
    pub region: Region,
    pub checks: bool,
    /// The positions at which the interpreter can start the code, in order.
    pub entries: Vec<u32>,
    /// The rows that may hold unset bits. All others are sure not to.
    pub guarded: BTreeSet<usize>,
    /// How many ways lead to each position that an entry or a branch leads to. An entry counts twice.
    pub ways: FxHashMap<u32, u32>,
    constants: FxHashMap<usize, u64>,
    shortcut: fn(u32) -> Option<Shortcut>,
}

impl<'a> Job<'a> {
    pub fn new(
        program: &'a Program,
        function: u32,
        outline: &'a Outline,
        region: Region,
        often_unset: &FxHashSet<usize>,
        checks: bool,
        shortcut: fn(u32) -> Option<Shortcut>,
    ) -> Job<'a> {
        let constants = program.constants.iter().chain(&[(Slot::default(), 0)]).map(|it| (it.0.row(), it.1)).collect();
        let (entries, ways, guarded) = (Vec::new(), FxHashMap::default(), often_unset.iter().copied().collect());
        let mut job = Job { program, function, outline, region, checks, entries, guarded, ways, constants, shortcut };
        let mut entries = BTreeSet::new();
        for position in job.region.clone() {
            let op = job.op(position);
            match op.action {
                Action::Enter | Action::Call(_) if !matches!(job.shortcut(op), Some(Shortcut::Pure(_))) => {
                    _ = entries.insert(position + 1)
                }
                Action::Unset if checks => _ = job.guarded.insert(op.operands[0].row()),
                _ => {}
            }
            if let Some(target) = target_of(op) {
                *job.ways.entry(target).or_insert(falls_through(&program.ops[target as usize - 1]).into()) += 1;
                entries.extend(Some(target).filter(|&target| target <= position));
            }
        }
        job.entries = entries.into_iter().filter(|entry| job.region.contains(entry)).collect();
        job.entries.iter().for_each(|&entry| *job.ways.entry(entry).or_default() += 2);
        job.ways.retain(|position, _| job.region.contains(position));
        job
    }

    pub fn op(&self, position: u32) -> &'a Op {
        &self.program.ops[position as usize]
    }

    fn ops(&self, region: &Region) -> &'a [Op] {
        &self.program.ops[region.start as usize..region.end as usize]
    }

    pub fn slots(&self) -> &'a [Slot] {
        &self.program.functions[self.function as usize].slots
    }

    pub fn constant(&self, slot: Slot) -> Option<u64> {
        self.constants.get(&slot.row()).copied()
    }

    pub fn is_kept(&self, position: u32, slot: Slot) -> bool {
        self.outline.is_kept(self.program, position, slot.row())
    }

    pub fn shortcut(&self, op: &Op) -> Option<Shortcut> {
        let Action::Call(Callee::Library { number, .. }) = op.action else { return None };
        (self.shortcut)(number).filter(|shortcut| match shortcut {
            Shortcut::Pure(_) => op.inputs.len() <= 2 && op.outputs.len() <= 1,
            Shortcut::Write(_) => op.inputs.len() == 3 && op.outputs.len() <= 1,
        })
    }

    pub fn unguarded(&self) -> Vec<Slot> {
        let used = self.ops(&self.region).iter().flat_map(|op| op.inputs.iter().chain(&op.outputs));
        let used: FxHashSet<usize> = used.map(|slot| slot.row()).filter(|row| !self.guarded.contains(row)).collect();
        self.slots().iter().copied().filter(|slot| used.contains(&slot.row())).collect()
    }

    /// Whether the code from `position` comes to a library call within so few operations that the interpreter is
    /// quicker, unless its loop ends first.
    pub fn leaves_soon(&self, mut position: u32) -> bool {
        let end = self.outline.loops_around(position).next().map_or(u32::MAX, |innermost| innermost.end);
        for _ in 0..OPERATIONS_WORTH_STARTING {
            let op = self.op(position);
            position = match op.action {
                Action::Call(Callee::Library { .. }) if self.shortcut(op).is_none() => return true,
                Action::Jump { target } => target,
                Action::Branch { target, .. } if target >= end => position + 1,
                Action::Compute(_) | Action::Load(_) | Action::Store(_) | Action::CheckDivisor => position + 1,
                _ => return false,
            };
        }
        false
    }

    /// The registers whose values are passed along the ways to `position`, each with whether it holds a float. That
    /// pays only in an innermost loop, for those that it changes.
    pub fn carried_to(&self, position: u32) -> Vec<(Slot, bool)> {
        let has_no_loop = |outer: &&Region| {
            !self.outline.loops.iter().any(|inner| inner.len() < outer.len() && outer.contains(&inner.start))
        };
        let Some(region) = self.outline.loops_around(position).next().filter(has_no_loop) else { return Vec::new() };
        let mut carried: Vec<(Slot, bool)> = Vec::new();
        for op in self.ops(region).iter().filter(|op| !matches!(op.action, Action::Declare { .. })) {
            for &output in op.outputs.iter().filter(|&&output| self.is_kept(position, output)) {
                if carried.len() < MAX_CARRIED && carried.iter().all(|it| it.0 != output) {
                    let onward = self.ops(&(position..region.end)).iter().chain(self.ops(&(region.start..position)));
                    carried.push((output, reads_float(onward, output)));
                }
            }
        }
        carried
    }

    /// Whether the value that the operation at `position` gives to `slot` seems to be a float.
    pub fn is_used_as_float(&self, position: u32, slot: Slot) -> bool {
        reads_float(self.ops(&(position + 1..self.region.end)).iter().take(32), slot)
    }

    /// The numbers of the function's arguments and results, if machine code can call this code.
    pub fn shape(&self) -> Option<(usize, usize)> {
        let ops = self.ops(&self.region);
        let results = ops.iter().find(|op| matches!(op.action, Action::Return))?.inputs.len();
        let arguments = ops[0].outputs.len();
        (self.region == self.outline.whole && arguments.max(results) <= MAX_PASSED).then_some((arguments, results))
    }

    /// If the function can call itself, the registers that an earlier call of it may still need: a bit for each of its
    /// slots. `None` leaves any recursion to the interpreter.
    pub fn saved_by_recursion(&self) -> Option<u64> {
        if self.slots().len() > u64::BITS as usize || !may_recurse(self.program, self.function) {
            return None;
        }
        let calls = || self.region.clone().filter(|&position| matches!(self.op(position).action, Action::Call(_)));
        let is_needed = |slot: Slot| calls().any(|call| self.is_kept(call + 1, slot));
        Some(self.slots().iter().enumerate().map(|(index, &slot)| u64::from(is_needed(slot)) << index).sum())
    }
}

/// Whether the first of the operations to use the register reads it as a float. A wrong guess only costs time.
fn reads_float<'a>(mut ops: impl Iterator<Item = &'a Op>, slot: Slot) -> bool {
    let user = ops.find(|op| op.inputs.contains(&slot) || op.outputs.contains(&slot));
    user.is_some_and(|op| op.inputs.contains(&slot) && matches!(op.action, Action::Compute(it) if takes_floats(it)))
}
