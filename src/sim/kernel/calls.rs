//! A warp's calls and returns. Each lane has a stack of its own.

use super::execute::{Next, Turn};
use super::run::Halt;
use super::warp::Group;
use crate::device::launch::Fault;
use crate::sim::code::{Callee, Op};
use crate::sim::registers::{Registers, Slot, first_lane, lanes_of};
use crate::sim::stack::{self, RegisterValue, Thread};
use smallvec::SmallVec;

/// The debug build has larger frames than a GPU runs, and has calls where the optimiser makes a loop. So it is limited
/// only by this depth, or by how many of the smallest frames fit in the stack if that is more.
const MAX_CALL_DEPTH: u64 = 4096;
const MIN_FRAME_BYTES: u64 = 8;

impl Turn<'_, '_> {
    pub fn call(&mut self, op: &Op, callee: &Callee) -> Result<Next, Halt> {
        let (program, Group { position, depth, lanes }) = (self.setup.program, self.group);
        if u64::from(depth) >= MAX_CALL_DEPTH.max(self.setup.launch.limits.stack_bytes / MIN_FRAME_BYTES) {
            return Err(self.fail(stack::overflow(&self.who(first_lane(lanes))), Fault::Abandoned));
        }
        // Recursion can go on for ever without a loop.
        self.charge_steps()?;
        self.add_steps(lanes.count_ones().into());
        if let Callee::Function(function) = *callee
            && self
                .can_pass_by_rows(&op.inputs, &program.ops[program.functions[function as usize].entry as usize].outputs)
            && lanes_of(lanes).all(|lane| !self.warp.stacks[lane].is_in(function))
        {
            let entry = program.functions[function as usize].entry;
            lanes_of(lanes).for_each(|lane| self.warp.stacks[lane].push(program, Some(position), function, Vec::new));
            self.pass_by_rows(&op.inputs, &program.ops[entry as usize].outputs);
            self.warp.schedule(Group { position: entry + 1, depth: depth + 1, lanes });
            return Ok(Next::AnotherGroup);
        }
        for lane in lanes_of(lanes) {
            let function = match *callee {
                Callee::Function(function) => function,
                _ => {
                    let address = self.warp.rows.get(op.inputs.last().copied().unwrap_or_default(), lane);
                    let function = program.function_at.get(&address).copied();
                    function
                        .ok_or_else(|| self.fail(stack::bad_function_pointer(&self.who(lane)), Fault::IllegalAddress))?
                }
            };
            if self.tracks_signals {
                let linked = &program.functions[function as usize];
                if self.warp.stacks[lane].is_in(function) {
                    self.acquire_dependences(&linked.slots, lane);
                }
                self.pass_dependences(&op.inputs, &program.ops[linked.entry as usize].outputs, lane);
            }
            let thread = Thread { registers: &mut self.warp.rows, taints: &mut self.warp.taints, lane };
            let arguments: SmallVec<[RegisterValue; 4]> = thread.read_slots(&op.inputs);
            let position = self.warp.stacks[lane].enter(program, thread, Some(position), function, &arguments);
            if self.setup.is_optimised && self.overflows_stack(lane) {
                let finding = self.warp.stacks[lane].too_deep(&self.who(lane), self.setup.launch.limits.stack_bytes);
                return Err(self.fail(finding, Fault::IllegalAddress));
            }
            self.warp.schedule(Group { position, depth: depth + 1, lanes: 1 << lane });
        }
        Ok(Next::AnotherGroup)
    }

    /// Whether a lane's calls overflow a GPU's stack. The driver makes room for calls whose depth it can know, so only
    /// recursion can.
    fn overflows_stack(&self, lane: usize) -> bool {
        let kernel = self.setup.program.functions.iter().find(|function| function.entry == self.setup.entry);
        let (stack, kernel_bytes) = (&self.warp.stacks[lane], kernel.map_or(0, |kernel| kernel.frame_bytes));
        stack.recursion() > 0 && kernel_bytes + stack.bytes() > self.setup.launch.limits.stack_bytes
    }

    /// Whether arguments or results are only values, so that all lanes' can be copied at once.
    fn can_pass_by_rows(&self, from: &[Slot], to: &[Slot]) -> bool {
        !self.tracks_signals
            && from.iter().map(|slot| slot.width()).eq(to.iter().map(|slot| slot.width()))
            && from.iter().all(|&slot| self.warp.taints.lanes(slot) & self.group.lanes == 0)
    }

    fn pass_by_rows(&mut self, from: &[Slot], to: &[Slot]) {
        for (&from, &to) in from.iter().zip(to) {
            self.warp.rows.copy(to, from);
            self.warp.taints.clear(to, self.group.lanes);
        }
    }

    pub fn leave(&mut self, op: &Op) -> Next {
        let (program, Group { depth, lanes, .. }) = (self.setup.program, self.group);
        if let common @ Some((call, function)) = self.warp.stacks[first_lane(lanes)].plain_call()
            && self.can_pass_by_rows(&op.inputs, &program.ops[call as usize].outputs)
            && lanes_of(lanes).all(|lane| self.warp.stacks[lane].plain_call() == common)
        {
            lanes_of(lanes).for_each(|lane| self.warp.stacks[lane].pop());
            if self.warp.taints.any() {
                program.functions[function as usize].slots.iter().for_each(|&slot| self.warp.taints.clear(slot, lanes));
            }
            self.pass_by_rows(&op.inputs, &program.ops[call as usize].outputs);
            self.warp.schedule(Group { position: call + 1, depth: depth - 1, lanes });
            return Next::AnotherGroup;
        }
        for lane in lanes_of(self.group.lanes) {
            let thread = Thread { registers: &mut self.warp.rows, taints: &mut self.warp.taints, lane };
            if let Some(position) = self.warp.stacks[lane].leave(self.setup.program, thread, &op.inputs) {
                if self.tracks_signals {
                    self.pass_dependences(&op.inputs, &self.setup.program.ops[position as usize - 1].outputs, lane);
                }
                self.warp.schedule(Group { position, depth: self.group.depth - 1, lanes: 1 << lane });
            }
        }
        Next::AnotherGroup
    }

    pub fn exit(&mut self) -> Next {
        if self.group.depth > 0 {
            lanes_of(self.group.lanes).for_each(|lane| self.warp.stacks[lane].clear());
        }
        self.warp.live &= !self.group.lanes;
        self.scheduler.changes += 1;
        if let Some(meter) = self.recorders.meter.as_mut().filter(|_| self.warp.live == 0) {
            self.warp.counts.steps += self.steps;
            meter.retire(&mut self.warp.counts);
        }
        Next::AnotherGroup
    }
}
