//! Carrying the values of atomic and volatile reads through a warp's operations, for the race check.

use super::execute::Turn;
use super::warp::Group;
use crate::sim::code::{Action, Callee, Op};
use crate::sim::observe::races::{Dependence, ObservedAccess, Readers};
use crate::sim::observe::{Direction, MemorySpace, Request};
use crate::sim::registers::{Mask, Slot, lanes_of};

impl Turn<'_, '_> {
    /// Updates the dependences for an operation that is about to run. Accesses, calls, barriers and exchanges update
    /// their own.
    pub fn track_dependences(&mut self, op: &Op) {
        let (registers, lanes) = (&mut self.warp.watch.registers, self.group.lanes);
        match op.action {
            Action::Compute(_) => registers.propagate(op.operands[0], &op.inputs, lanes),
            Action::Branch { .. } => self.act_on(op.operands[1], lanes),
            Action::Enter
            | Action::Unset
            | Action::Declare { .. }
            | Action::Read(_)
            | Action::Call(Callee::Library { .. }) => {
                let readers = registers.readers(&op.inputs, lanes);
                op.outputs.iter().for_each(|&output| registers.clear(output, lanes));
                self.use_as_data(readers);
            }
            _ => {}
        }
    }

    /// Records that `lanes` branch on a register, and so acquire whatever its value carries.
    fn act_on(&mut self, slot: Slot, lanes: Mask) {
        let (watch, mut readers) = (&mut self.warp.watch, 0);
        let Some(races) = self.checks.races.as_mut().filter(|_| watch.registers.lanes(slot) & lanes != 0) else {
            return;
        };
        for (lane, dependence) in watch.registers.each(slot, lanes) {
            self.block.watch.views.acquire(self.warp.index, lane, &dependence.offered);
            readers |= dependence.readers;
        }
        races.uses.branched_on |= readers;
        races.uses.validated |= watch.recent.test(readers);
        if readers & races.uses.volatile_loads & !races.uses.waited_on != 0
            && self.setup.program.decides_loop(self.group.position)
        {
            races.uses.waited_on |= readers;
        }
    }

    fn use_as_data(&mut self, readers: Readers) {
        if let Some(races) = &mut self.checks.races {
            races.uses.as_data |= readers;
        }
    }

    /// Updates the dependences after an access has been checked. `reader` is the bit of its site, if it read a signal.
    pub fn track_access(&mut self, op: &Op, observed: &ObservedAccess, reader: Readers) {
        let ObservedAccess { request, access, address, values, .. } = *observed;
        let is_private = matches!(request.space, MemorySpace::Local { .. });
        let registers = &self.warp.watch.registers;
        let escaping = registers.readers(if is_private { &[] } else { values }, request.lanes);
        self.use_as_data(escaping | registers.readers(&[address], request.lanes));
        let is_involved = op.inputs.iter().any(|&input| self.warp.watch.registers.lanes(input) & request.lanes != 0);
        if reader == 0 && !is_involved && !self.block.watch.stored.has_any_in(request.base) {
            return op.outputs.iter().for_each(|&output| self.warp.watch.registers.clear(output, request.lanes));
        }
        for lane in lanes_of(request.lanes) {
            let place = self.stored_place(request, lane);
            let (registers, stored) = (&mut self.warp.watch.registers, &mut self.block.watch.stored);
            if request.direction == Direction::Store {
                for (offset, &value) in (0..).step_by(access.element).zip(values) {
                    stored.store(request.base, place + offset, access.element, registers.get(value, lane));
                }
                continue;
            }
            // A value that is loaded through a pointer carries the same ordering as the pointer.
            let mut common = Dependence::default();
            registers.get(address, lane).iter().for_each(|pointer| common.offered.join(&pointer.offered));
            if let Some(races) = self.checks.races.as_mut().filter(|_| reader != 0 && access.is_result_used) {
                common.join(&races.offer(observed, &mut self.block.watch, lane, reader));
            }
            for (offset, &output) in (0..).step_by(access.element).zip(&op.outputs) {
                let mut dependence = self.block.watch.stored.load(request.base, place + offset, access.element);
                dependence.join(&common);
                registers.set(output, lane, dependence);
            }
        }
    }

    /// Records that an argument of `printf`, which is read from memory, is used as data.
    pub fn track_printed(&mut self, request: &Request, lane: usize) {
        let printed = self.block.watch.stored.load(request.base, self.stored_place(request, lane), request.len);
        self.use_as_data(printed.readers);
    }

    /// Returns the key of a lane's access within its array. It includes the warp for a local, since each warp has its
    /// own.
    fn stored_place(&self, request: &Request, lane: usize) -> u64 {
        let warp = if matches!(request.space, MemorySpace::Local { .. }) { self.warp.index } else { 0 };
        (warp as u64) << 40 | request.original_offsets()[lane] as u64
    }

    /// Gives the results of a shuffle or a vote the dependences of all lanes that take part, since they may come from
    /// any.
    pub fn share_dependences(&mut self, groups: &[Group]) {
        let (ops, registers) = (&self.setup.program.ops, &mut self.warp.watch.registers);
        let mut shared = Dependence::default();
        groups.iter().for_each(|it| shared.join(&registers.joined(&ops[it.position as usize].inputs, it.lanes)));
        for group in groups {
            for &output in &ops[group.position as usize].outputs {
                lanes_of(group.lanes).for_each(|lane| registers.set(output, lane, shared.clone()));
            }
        }
    }

    /// Copies the dependences of one lane's arguments or results.
    pub fn pass_dependences(&mut self, from: &[Slot], to: &[Slot], lane: usize) {
        let registers = &mut self.warp.watch.registers;
        let passed: Vec<Option<Dependence>> = from.iter().map(|&slot| registers.get(slot, lane).cloned()).collect();
        to.iter().zip(passed).for_each(|(&slot, passed)| registers.set(slot, lane, passed.unwrap_or_default()));
    }

    /// Treats the values in `slots` as branched on, before a recursive call overwrites them. That may hide a race, but
    /// raises no false alarm.
    pub fn acquire_dependences(&mut self, slots: &[Slot], lane: usize) {
        slots.iter().for_each(|&slot| self.act_on(slot, 1 << lane));
    }
}
