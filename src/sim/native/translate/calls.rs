//! Calls and returns. A call between two pieces of machine code is the processor's own, and the interpreter hears of it
//! only if the code leaves before it has returned.

use super::Translator;
use super::job::Job;
use super::values::{State, offset_of, type_of};
use crate::sim::address;
use crate::sim::code::{Callee, Op};
use crate::sim::native::backend::{self, OURS};
use crate::sim::native::shared::{MAX_FUNCTIONS, MAX_PASSED, RESUMED, Status, call_entry, field};
use crate::sim::native::{MAX_WRITE_STEPS, Shortcut, helpers};
use crate::sim::registers::Slot;
use crate::sim::stack::CALL_STEPS;
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{Block, InstBuilder, StackSlot, StackSlotData, StackSlotKind, Value};
use cranelift_frontend::FunctionBuilder;

/// What the code knows about the call that it is running.
pub struct Frame {
    call: Value,
    calls_left: Value,
    /// See `Job::saved_by_recursion`.
    saves: Option<u64>,
    saved: StackSlot,
    /// Returns `Status::Declined`.
    pub decline: Block,
    /// Returns `Status::Left`. The position and the budget have been stored.
    pub hand_over: Block,
}

impl Frame {
    pub fn new(builder: &mut FunctionBuilder, job: &Job, call: Value, calls_left: Value) -> Frame {
        let saves = job.shape().and_then(|_| job.saved_by_recursion());
        let bytes = 8 * saves.unwrap_or(0).count_ones().max(1);
        let saved = builder.create_sized_stack_slot(StackSlotData::new(StackSlotKind::ExplicitSlot, bytes, 3));
        let [decline, hand_over] = [(); 2].map(|()| builder.create_block());
        [decline, hand_over].into_iter().for_each(|block| builder.set_cold_block(block));
        Frame { call, calls_left, saves, saved, decline, hand_over }
    }
}

/// The offset in `Shared` of the count of the function's calls in progress.
pub fn active_field(job: &Job) -> i32 {
    field!(Shared.active) + 4 * job.function as i32
}

impl Translator<'_, '_> {
    /// The registers that a recursive call saves, each with its offset in `Frame::saved`.
    fn saved_slots(&self) -> Vec<(Slot, i32)> {
        let slots = self.job.slots().iter().enumerate();
        let saved = slots.filter(|(index, _)| self.frame.saves.is_some_and(|saves| saves >> index & 1 == 1));
        saved.map(|(_, &slot)| slot).zip((0..).step_by(8)).collect()
    }

    /// Starts a new call if `entry` asks for one. The current block is then the one for any other entry.
    pub(super) fn start_call(&mut self, entry: Value) {
        let Some((arguments, results)) = self.job.shape() else { return };
        let (start, other, budget) = (self.builder.create_block(), self.cold_block(), self.state.budget);
        let is_call = self.builder.ins().icmp_imm_u(IntCC::Equal, entry, i64::from(call_entry(arguments, results)));
        self.builder.ins().brif(is_call, start, &[], other, &[]);
        self.builder.switch_to_block(start);

        let active = self.builder.ins().load(I32, OURS, self.shared, active_field(self.job));
        // An earlier call's registers can be saved here only if they hold no unset bits.
        let obstacle = if self.frame.saves.is_some() { self.any_taint() } else { active };
        let (accept, decline) = (self.builder.create_block(), self.frame.decline);
        self.builder.ins().brif(obstacle, decline, &[], accept, &[]);
        self.builder.switch_to_block(accept);
        let active = self.builder.ins().iadd_imm_u(active, 1);
        self.builder.ins().store(OURS, active, self.shared, active_field(self.job));
        for (slot, offset) in self.saved_slots() {
            let value = self.builder.ins().load(type_of(slot.width(), false), OURS, self.registers, offset_of(slot));
            let value = self.cast(value, I64);
            self.builder.ins().stack_store(I64, value, self.frame.saved, offset);
        }
        self.know_all_are_set();
        self.receive(&self.job.op(self.position).outputs);
        self.go_to(self.position + 1);

        self.builder.switch_to_block(other);
        self.state = State::new(budget);
    }

    /// Returns a value that is nonzero if any of the function's registers holds unset bits.
    fn any_taint(&mut self) -> Value {
        let rows = self.job.outline.rows.clone();
        let mut any = self.constant(I64, 0);
        for row in rows.clone().step_by(2).filter(|_| self.job.checks) {
            let taints = self.load_taints(row, if row + 1 < rows.end { I64 } else { I32 });
            let taints = self.cast(taints, I64);
            any = self.builder.ins().bor(any, taints);
        }
        any
    }

    /// Translates a `Return`.
    pub(super) fn end_call(&mut self, op: &Op) -> Option<()> {
        self.job.shape()?;
        let is_ours = self.builder.ins().icmp_imm_u(IntCC::NotEqual, self.frame.call, i64::from(RESUMED));
        self.leave_unless(is_ours);
        self.pass(&op.inputs);
        self.job.slots().iter().for_each(|&slot| self.mark_as_set(slot));
        for (slot, offset) in self.saved_slots() {
            let value = self.builder.ins().stack_load(I64, I64, self.frame.saved, offset);
            self.builder.ins().store(OURS, value, self.registers, offset_of(slot));
        }
        let active = self.builder.ins().load(I32, OURS, self.shared, active_field(self.job));
        let active = self.builder.ins().iadd_imm_s(active, -1);
        self.builder.ins().store(OURS, active, self.shared, active_field(self.job));
        self.builder.ins().store(OURS, self.state.budget, self.shared, field!(Shared.budget));
        self.give(Status::Returned);
        Some(())
    }

    fn give(&mut self, status: Status) {
        let status = self.constant(I32, status as u64);
        self.builder.ins().return_(&[status]);
    }

    pub(super) fn finish_frame(&mut self) {
        self.builder.switch_to_block(self.frame.decline);
        self.give(Status::Declined);
        self.builder.switch_to_block(self.frame.hand_over);
        if self.job.shape().is_some() {
            let [tell, done] = [(); 2].map(|()| self.cold_block());
            let is_ours = self.builder.ins().icmp_imm_u(IntCC::NotEqual, self.frame.call, i64::from(RESUMED));
            self.builder.ins().brif(is_ours, tell, &[], done, &[]);
            self.builder.switch_to_block(tell);
            let function = self.constant(I32, self.job.function.into());
            let saved = self.builder.ins().stack_addr(I64, self.frame.saved, 0);
            let which = self.constant(I64, self.frame.saves.unwrap_or(0));
            let arguments = [self.shared, function, self.frame.call, saved, which];
            backend::call(self.builder, self.convention, helpers::hand_over as *const () as usize, &arguments, None);
            self.builder.ins().jump(done, &[]);
            self.builder.switch_to_block(done);
        }
        self.give(Status::Left);
    }

    fn pass(&mut self, slots: &[Slot]) {
        for (&slot, offset) in slots.iter().zip((field!(Shared.passed)..).step_by(8)) {
            let value = self.read(slot, I64);
            self.builder.ins().store(OURS, value, self.shared, offset);
        }
    }

    fn receive(&mut self, slots: &[Slot]) {
        for (&slot, offset) in slots.iter().zip((field!(Shared.passed)..).step_by(8)) {
            let value = self.builder.ins().load(type_of(slot.width(), false), OURS, self.shared, offset);
            self.write(slot, value);
        }
    }

    pub(super) fn call(&mut self, op: &Op, callee: &Callee) -> Option<()> {
        let (arguments, code) = match *callee {
            Callee::Library { .. } => return self.job.shortcut(op).map(|shortcut| self.take_shortcut(op, shortcut)),
            _ if op.inputs.len().max(op.outputs.len()) > MAX_PASSED => return None,
            Callee::Function(function) if (function as usize) < MAX_FUNCTIONS => {
                let offset = field!(Shared.code) + 8 * function as i32;
                (&op.inputs[..], self.builder.ins().load(I64, OURS, self.shared, offset))
            }
            Callee::Pointer => {
                op.inputs.split_last().map(|(&pointer, arguments)| (arguments, self.code_at(pointer)))?
            }
            _ => return None,
        };
        self.store_kept(self.position + 1, &[]);
        self.leave_unless(code);
        self.leave_unless(self.frame.calls_left);
        self.spend(CALL_STEPS);
        self.pass(arguments);
        self.builder.ins().store(OURS, self.state.budget, self.shared, field!(Shared.budget));
        let entry = self.constant(I32, call_entry(arguments.len(), op.outputs.len()).into());
        let position = self.constant(I32, self.position.into());
        let calls_left = self.builder.ins().iadd_imm_s(self.frame.calls_left, -1);
        let status = backend::call_at(
            self.builder,
            self.convention,
            code,
            &[self.shared, entry, position, calls_left],
            Some(I32),
        )?;
        let (returned, has_not) = (self.builder.create_block(), self.cold_block());
        self.builder.ins().brif(status, has_not, &[], returned, &[]);

        self.builder.switch_to_block(has_not);
        let (is_declined, exit) =
            (self.builder.ins().icmp_imm_u(IntCC::Equal, status, Status::Declined as i64), self.exit());
        self.builder.ins().brif(is_declined, exit, &[], self.frame.hand_over, &[]);

        self.builder.switch_to_block(returned);
        self.state = State::new(self.builder.ins().load(I64, OURS, self.shared, field!(Shared.budget)));
        self.receive(&op.outputs);
        Some(())
    }

    /// Returns the `Code` of the function that a register points to, or zero.
    fn code_at(&mut self, pointer: Slot) -> Value {
        let (first, spacing) = (address::of_function(0), address::of_function(1) - address::of_function(0));
        let pointer = self.read(pointer, I64);
        let offset = self.builder.ins().iadd_imm_s(pointer, -(first as i64));
        // An address between two functions keeps some of its low bits, at the top.
        let index = self.builder.ins().rotr_imm_u(offset, i64::from(spacing.ilog2()));
        let is_known = self.builder.ins().icmp_imm_u(IntCC::UnsignedLessThan, index, MAX_FUNCTIONS as i64);
        self.leave_unless(is_known);
        let scaled = self.builder.ins().ishl_imm_u(index, 3);
        let place = self.builder.ins().iadd(self.shared, scaled);
        self.builder.ins().load(I64, OURS, place, field!(Shared.code_by_address))
    }

    fn take_shortcut(&mut self, op: &Op, shortcut: Shortcut) {
        let result = match shortcut {
            Shortcut::Pure(function) => self.call_pure(op, function as usize),
            Shortcut::Write(function) => Some(self.call_write(op, function as usize)),
        };
        self.note_progress();
        op.outputs.iter().zip(result).for_each(|(&output, result)| self.write(output, result));
    }

    fn call_write(&mut self, op: &Op, function: usize) -> Value {
        let most_steps = (CALL_STEPS + MAX_WRITE_STEPS) as i64;
        let is_enough = self.builder.ins().icmp_imm_s(IntCC::SignedGreaterThanOrEqual, self.state.budget, most_steps);
        self.leave_unless(is_enough);
        self.pass(&op.inputs);
        self.help(helpers::write_for_library, [function as u64, 0]);
        let steps = self.builder.ins().load(I64, OURS, self.shared, field!(Shared.answer));
        self.leave_unless(steps);
        self.state.budget = self.builder.ins().isub(self.state.budget, steps);
        self.read(op.inputs[0], I64)
    }

    fn call_pure(&mut self, op: &Op, function: usize) -> Option<Value> {
        self.spend(CALL_STEPS);
        let library = self.builder.ins().load(I64, OURS, self.shared, field!(Shared.library));
        let [a, b] = [1, 2].map(|index| self.read(op.operands[index], I64));
        backend::call(self.builder, self.convention, function, &[library, a, b], Some(I64))
    }
}
