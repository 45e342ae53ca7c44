//! The shape of a linked function: its loops, and which of its registers matter where.

use crate::sim::code::{Action, Callee, Op, Program};
use crate::sim::registers::Slot;
use fixedbitset::FixedBitSet;
use rustc_hash::FxHashSet;
use std::cell::OnceCell;
use std::ops::Range;

/// A range of positions.
pub type Region = Range<u32>;

pub struct Outline {
    pub whole: Region,
    /// Shortest first.
    pub loops: Vec<Region>,
    /// The function's own rows. Constants are not among them.
    pub rows: Range<usize>,
    /// For each position, the rows that the interpreter may read if it goes on from there.
    kept: OnceCell<Vec<FixedBitSet>>,
}

pub fn target_of(op: &Op) -> Option<u32> {
    match op.action {
        Action::Branch { target, .. } | Action::Jump { target } => Some(target),
        _ => None,
    }
}

pub fn falls_through(op: &Op) -> bool {
    !matches!(op.action, Action::Jump { .. } | Action::Return | Action::Exit | Action::Fail(_))
}

fn positions_of(program: &Program, function: u32) -> Region {
    let entry = program.functions[function as usize].entry;
    let body = program.ops[entry as usize + 1..].iter().take_while(|op| !matches!(op.action, Action::Enter));
    entry..entry + 1 + body.count() as u32
}

/// Whether a call of the function can lead to another, other than through the library.
pub fn may_recurse(program: &Program, function: u32) -> bool {
    let (mut seen, mut pending) = (FxHashSet::default(), vec![function]);
    while let Some(caller) = pending.pop() {
        for position in positions_of(program, caller) {
            match program.ops[position as usize].action {
                Action::Call(Callee::Function(callee)) if callee == function => return true,
                Action::Call(Callee::Function(callee)) if seen.insert(callee) => pending.push(callee),
                Action::Call(Callee::Pointer) => return true,
                _ => {}
            }
        }
    }
    false
}

impl Outline {
    pub fn of(program: &Program, function: u32) -> Outline {
        let whole = positions_of(program, function);
        let as_loop = |end: u32| target_of(&program.ops[end as usize]).filter(|&it| it <= end).map(|it| it..end + 1);
        let mut loops: Vec<Region> = whole.clone().filter_map(as_loop).collect();
        loops.sort_by_key(Region::len);
        let slots = &program.functions[function as usize].slots;
        let rows = slots.first().zip(slots.last()).map_or(0..0, |(first, last)| first.row()..last.row() + 1);
        Outline { whole, loops, rows, kept: OnceCell::new() }
    }

    /// The loops around a position, innermost first.
    pub fn loops_around(&self, position: u32) -> impl Iterator<Item = &Region> {
        self.loops.iter().filter(move |it| it.contains(&position))
    }

    /// Whether the interpreter may read the row, if it goes on from `position`.
    pub fn is_kept(&self, program: &Program, position: u32, row: usize) -> bool {
        let kept = self.kept.get_or_init(|| self.find_kept(program));
        let here = kept.get((position - self.whole.start) as usize);
        self.rows.contains(&row) && here.is_some_and(|kept| kept[row - self.rows.start])
    }

    fn find_kept(&self, program: &Program) -> Vec<FixedBitSet> {
        let ops = &program.ops[self.whole.start as usize..self.whole.end as usize];
        let index_of = |position: u32| (position - self.whole.start) as usize;
        let bit = |slot: &Slot| self.rows.contains(&slot.row()).then(|| slot.row() - self.rows.start);
        let mut live = FixedBitSet::with_capacity(self.rows.len());
        let (mut kept, mut changed) = (vec![live.clone(); ops.len() + 1], true);
        while std::mem::take(&mut changed) {
            for (index, op) in ops.iter().enumerate().rev() {
                live.clear();
                let successors = falls_through(op).then_some(index + 1).into_iter().chain(target_of(op).map(index_of));
                successors.for_each(|successor| live.union_with(&kept[successor]));
                op.outputs.iter().filter_map(bit).for_each(|bit| live.remove(bit));
                live.extend(op.inputs.iter().filter_map(bit));
                if live != kept[index] {
                    kept[index].clone_from(&live);
                    changed = true;
                }
            }
        }
        // To find the cause of an overrun, the interpreter replays each loop around it from the loop's start. It does
        // not replay a declaration, but reads the address that this left.
        let at_starts: Vec<FixedBitSet> = self.loops.iter().map(|it| kept[index_of(it.start)].clone()).collect();
        for (region, mut replayed) in self.loops.iter().zip(at_starts) {
            let range = index_of(region.start)..index_of(region.end);
            for (op, kept) in ops[range.clone()].iter().zip(&mut kept[range]) {
                kept.union_with(&replayed);
                replayed.extend(bit(&op.operands[0]).filter(|_| matches!(op.action, Action::Declare { .. })));
            }
        }
        kept
    }
}
