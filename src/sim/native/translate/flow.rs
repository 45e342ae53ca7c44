//! Branches, the steps that they cost, and the ways in from the interpreter and out to it.

use super::Translator;
use super::values::{Held, State, type_of};
use crate::sim::native::backend::OURS;
use crate::sim::native::shared::field;
use crate::sim::registers::Slot;
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{Block, BlockArg, InstBuilder, JumpTableData, Value};

/// A position that a branch or an entry leads to.
pub enum Label {
    /// Only one branch leads here, so all that was known there still is.
    Single(Block, State),
    /// Its parameters are the budget and these registers.
    Meeting(Block, Vec<(Slot, bool)>),
}

/// A way out to the interpreter, whose instructions are made last.
pub struct Exit {
    block: Block,
    position: u32,
    budget: Value,
    unstored: Vec<Held>,
}

impl Translator<'_, '_> {
    pub(super) fn resume(&mut self, entry: Value) {
        let blocks: Vec<Block> = self.job.entries.iter().map(|_| self.cold_block()).collect();
        let pool = &mut self.builder.func.dfg;
        let cases: Vec<_> = blocks.iter().map(|&block| pool.block_call(block, &[])).collect();
        let table = JumpTableData::new(pool.block_call(self.frame.decline, &[]), &cases);
        let table = self.builder.create_jump_table(table);
        self.builder.ins().br_table(entry, table);
        let budget = self.state.budget;
        for (block, &position) in blocks.into_iter().zip(&self.job.entries) {
            self.builder.switch_to_block(block);
            self.state = State::new(budget);
            self.go_to(position);
        }
    }

    /// Starts the block at this position. Returns false if no way has led to it.
    pub(super) fn arrive(&mut self) -> bool {
        match self.labels.get(&self.position) {
            Some(Label::Single(block, state)) => {
                self.builder.switch_to_block(*block);
                self.state = state.clone();
            }
            Some(Label::Meeting(block, carried)) => {
                self.builder.switch_to_block(*block);
                let parameters = self.builder.block_params(*block);
                self.state = State::new(parameters[0]);
                for (&(slot, is_float), &value) in carried.iter().zip(&parameters[1..]) {
                    self.state.receive_carried(slot, value, type_of(slot.width(), is_float));
                }
            }
            None => return false,
        }
        true
    }

    pub(super) fn branch(&mut self, condition: Slot, when: bool, target: u32) {
        let condition = self.read_condition(condition);
        let [taken, next] = [(); 2].map(|()| self.builder.create_block());
        // Cranelift lays out the second block first, and that should be the loop's body.
        let is_taken = if when { condition } else { self.builder.ins().icmp_imm_u(IntCC::Equal, condition, 0) };
        self.builder.ins().brif(is_taken, taken, &[], next, &[]);
        let state = self.state.clone();
        self.builder.switch_to_block(taken);
        self.jump(target);
        self.builder.switch_to_block(next);
        self.state = state;
    }

    pub(super) fn jump(&mut self, target: u32) {
        // Each iteration of a loop is charged the loop's length.
        self.spend((self.position + 1).saturating_sub(target).into());
        self.go_to(target);
    }

    /// Leaves if the steps would bring the interpreter to something that it must check, and else takes them.
    pub(super) fn spend(&mut self, steps: u64) {
        if steps > 0 {
            let left = self.builder.ins().iadd_imm_s(self.state.budget, -(steps as i64));
            let is_enough = self.builder.ins().icmp_imm_s(IntCC::SignedGreaterThanOrEqual, left, 0);
            self.leave_unless(is_enough);
            self.state.budget = left;
        }
    }

    /// Ends the current block with a jump to `target`.
    pub(super) fn go_to(&mut self, target: u32) {
        match self.job.ways.get(&target) {
            None => {
                let exit = self.exit_at(target);
                self.builder.ins().jump(exit, &[]);
            }
            Some(1) => {
                let block = self.builder.create_block();
                self.builder.ins().jump(block, &[]);
                self.labels.insert(target, Label::Single(block, self.state.clone()));
            }
            Some(_) => {
                let (block, carried) = self.meeting(target);
                self.store_kept(target, &carried);
                let mut arguments = vec![BlockArg::from(self.state.budget)];
                for (slot, is_float) in carried {
                    arguments.push(self.carry(slot, type_of(slot.width(), is_float), target).into());
                }
                self.builder.ins().jump(block, &arguments);
            }
        }
    }

    fn meeting(&mut self, position: u32) -> (Block, Vec<(Slot, bool)>) {
        if let Some(Label::Meeting(block, carried)) = self.labels.get(&position) {
            return (*block, carried.clone());
        }
        let (block, carried) = (self.builder.create_block(), self.job.carried_to(position));
        for ty in [I64].into_iter().chain(carried.iter().map(|&(slot, is_float)| type_of(slot.width(), is_float))) {
            self.builder.append_block_param(block, ty);
        }
        self.labels.insert(position, Label::Meeting(block, carried.clone()));
        (block, carried)
    }

    /// Returns the way out on which the interpreter runs the current operation.
    pub(super) fn exit(&mut self) -> Block {
        let exit = self.current_exit.unwrap_or_else(|| self.exit_at(self.position));
        *self.current_exit.insert(exit)
    }

    pub(super) fn exit_at(&mut self, position: u32) -> Block {
        let (block, unstored) = (self.cold_block(), self.unstored(position));
        self.exits.push(Exit { block, position, budget: self.state.budget, unstored });
        block
    }

    pub(super) fn leave_unless(&mut self, condition: Value) {
        let (exit, next) = (self.exit(), self.builder.create_block());
        self.builder.ins().brif(condition, next, &[], exit, &[]);
        self.builder.switch_to_block(next);
    }

    pub(super) fn leave_if(&mut self, condition: Value) {
        let is_fine = self.builder.ins().icmp_imm_u(IntCC::Equal, condition, 0);
        self.leave_unless(is_fine);
    }

    pub(super) fn finish_exits(&mut self) {
        for Exit { block, position, budget, unstored } in std::mem::take(&mut self.exits) {
            self.builder.switch_to_block(block);
            unstored.into_iter().for_each(|held| _ = self.store_register(held));
            let position = self.builder.ins().iconst(I32, i64::from(position));
            self.builder.ins().store(OURS, position, self.shared, field!(Shared.position));
            self.builder.ins().store(OURS, budget, self.shared, field!(Shared.budget));
            self.builder.ins().jump(self.frame.hand_over, &[]);
        }
        self.finish_frame();
    }
}
