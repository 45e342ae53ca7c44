//! Translating a region of a function into Cranelift's instructions.
//!
//! The interpreter's registers stay the home of every value. A new value is stored there where ways meet, at a call, and
//! on each way out, and only if it can still be read. So the code can start at many places, and leave at any.

mod calls;
mod floats;
mod integers;
mod job;
mod locals;
mod memory;
mod values;

pub use job::Job;

use super::backend::{self, Backend, OURS};
use super::helpers::{self, Helper};
use super::outline::falls_through;
use super::shared::{SITES, field};
use super::stubs::Stubs;
use crate::sim::code::{Action, Op};
use crate::sim::isa::Operation;
use crate::sim::registers::Slot;
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I8, I32, I64};
use cranelift_codegen::ir::{Block, BlockArg, InstBuilder, JumpTableData, Value};
use cranelift_codegen::isa::CallConv;
use cranelift_frontend::FunctionBuilder;
use rustc_hash::FxHashMap;
use values::{Held, State, type_of};

/// What the machine code of a run refers to.
#[derive(Default)]
pub struct Resources {
    sites: usize,
    #[expect(clippy::vec_box, reason = "machine code has their addresses")]
    operations: Vec<Box<Operation>>,
}

/// A position that a branch or an entry leads to.
enum Label {
    /// Only one branch leads here, so all that was known there still is.
    Single(Block, State),
    /// Its parameters are the budget and these registers.
    Meeting(Block, Vec<(Slot, bool)>),
}

/// A way out to the interpreter, whose instructions are made last.
struct Exit {
    block: Block,
    position: u32,
    budget: Value,
    unstored: Vec<Held>,
}

struct Translator<'a, 'b> {
    builder: &'a mut FunctionBuilder<'b>,
    job: &'a Job<'a>,
    stubs: &'a Stubs,
    resources: &'a mut Resources,
    convention: CallConv,
    shared: Value,
    registers: Value,
    frame: calls::Frame,
    position: u32,
    state: State,
    labels: FxHashMap<u32, Label>,
    exits: Vec<Exit>,
    /// The way out before the operation that is being translated, once it has one.
    current_exit: Option<Block>,
}

/// Returns the address of the job's `Code`.
pub fn translate(job: &Job, backend: &mut Backend, stubs: &Stubs, resources: &mut Resources) -> Option<usize> {
    let convention = backend.convention();
    backend.define(backend::signature(convention, &[I64, I32, I32, I32], Some(I32)), |builder, parameters| {
        let &[shared, entry, call, calls_left] = parameters else { unreachable!("`Code` takes four arguments") };
        let registers = builder.ins().load(I64, OURS, shared, field!(Shared.registers));
        let state = State::new(builder.ins().load(I64, OURS, shared, field!(Shared.budget)));
        let frame = calls::Frame::new(builder, job, call, calls_left);
        let mut translator = Translator {
            builder,
            job,
            stubs,
            resources,
            convention,
            shared,
            registers,
            frame,
            position: job.region.start,
            state,
            labels: FxHashMap::default(),
            exits: Vec::new(),
            current_exit: None,
        };
        translator.start_call(entry);
        translator.resume(entry);
        translator.body();
        translator.finish_exits();
    })
}

impl Translator<'_, '_> {
    fn resume(&mut self, entry: Value) {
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

    fn body(&mut self) {
        let mut is_reached = false;
        while self.position < self.job.region.end {
            if self.job.ways.contains_key(&self.position) {
                if is_reached {
                    self.go_to(self.position);
                }
                is_reached = self.arrive();
            }
            if is_reached {
                self.current_exit = None;
                is_reached = self.operation(self.job.op(self.position));
            }
            self.position += 1;
        }
        if is_reached {
            self.go_to(self.position);
        }
    }

    /// Starts the block at this position. Returns false if no way has led to it.
    fn arrive(&mut self) -> bool {
        match self.labels.get(&self.position) {
            Some(Label::Single(block, state)) => {
                self.builder.switch_to_block(*block);
                self.state = state.clone();
            }
            Some(Label::Meeting(block, carried)) => {
                self.builder.switch_to_block(*block);
                let parameters = self.builder.block_params(*block);
                self.state = State::new(parameters[0]);
                carried.iter().zip(&parameters[1..]).for_each(|(it, &value)| self.state.know(it.0, value));
            }
            None => return false,
        }
        true
    }

    /// Translates an operation, and returns whether the next one can follow it.
    fn operation(&mut self, op: &Op) -> bool {
        self.require_set(&op.inputs);
        if self.try_operation(op).is_none() {
            let exit = self.exit();
            self.builder.ins().jump(exit, &[]);
            return false;
        }
        falls_through(op)
    }

    /// Returns `None` for an operation that is always left to the interpreter.
    fn try_operation(&mut self, op: &Op) -> Option<()> {
        match op.action {
            Action::Compute(operation) => self.compute(op, operation),
            Action::Load(access) => self.load(op, access)?,
            Action::Store(access) => self.store(op, access)?,
            Action::Declare { .. } => self.declare(),
            Action::Branch { when, target } => self.branch(op.operands[1], when, target),
            Action::Jump { target } => self.jump(target),
            Action::Call(ref callee) => self.call(op, callee)?,
            Action::Return => self.end_call(op)?,
            Action::Unset => self.unset(op.operands[0]),
            Action::CheckDivisor => {
                let divisor = self.read_condition(op.operands[1]);
                self.leave_unless(divisor);
            }
            Action::Enter | Action::Fence(_) | Action::Retire | Action::Sleep => {}
            _ => return None,
        }
        Some(())
    }

    fn compute(&mut self, op: &Op, operation: Operation) {
        let [result, inputs @ ..] = op.operands;
        if self.compute_in_place(operation, result, inputs) {
            return;
        }
        let value = self.compute_on_floats(operation, inputs).or_else(|| self.compute_on_integers(operation, inputs));
        if let Some(value) = value {
            return self.write_computed(result, value);
        }
        let operation = Box::new(operation);
        let table_row = self.builder.ins().iconst(I64, &raw const *operation as i64);
        self.resources.operations.push(operation);
        let [a, b, c] = inputs.map(|input| self.read(input, I64));
        let helper = helpers::compute as *const () as usize;
        let value = backend::call(self.builder, self.convention, helper, &[table_row, a, b, c], Some(I64));
        value.into_iter().for_each(|value| self.write(result, value));
    }

    fn branch(&mut self, condition: Slot, when: bool, target: u32) {
        let condition = self.read_condition(condition);
        let [taken, next] = [(); 2].map(|()| self.builder.create_block());
        let (if_true, if_false) = if when { (taken, next) } else { (next, taken) };
        self.builder.ins().brif(condition, if_true, &[], if_false, &[]);
        let state = self.state.clone();
        self.builder.switch_to_block(taken);
        self.jump(target);
        self.builder.switch_to_block(next);
        self.state = state;
    }

    fn jump(&mut self, target: u32) {
        // Each iteration of a loop is charged the loop's length.
        self.spend((self.position + 1).saturating_sub(target).into());
        self.go_to(target);
    }

    /// Leaves if the steps would bring the interpreter to something that it must check, and else takes them.
    fn spend(&mut self, steps: u64) {
        if steps > 0 {
            let left = self.builder.ins().iadd_imm_s(self.state.budget, -(steps as i64));
            let is_enough = self.builder.ins().icmp_imm_s(IntCC::SignedGreaterThanOrEqual, left, 0);
            self.leave_unless(is_enough);
            self.state.budget = left;
        }
    }

    /// Ends the current block with a jump to `target`.
    fn go_to(&mut self, target: u32) {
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
                self.store_kept(target);
                let mut arguments = vec![BlockArg::from(self.state.budget)];
                for (slot, is_float) in carried {
                    arguments.push(self.read(slot, type_of(slot.width(), is_float)).into());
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
    fn exit(&mut self) -> Block {
        let exit = self.current_exit.unwrap_or_else(|| self.exit_at(self.position));
        *self.current_exit.insert(exit)
    }

    fn exit_at(&mut self, position: u32) -> Block {
        let (block, unstored) = (self.cold_block(), self.unstored(position));
        self.exits.push(Exit { block, position, budget: self.state.budget, unstored });
        block
    }

    fn leave_unless(&mut self, condition: Value) {
        let (exit, next) = (self.exit(), self.builder.create_block());
        self.builder.ins().brif(condition, next, &[], exit, &[]);
        self.builder.switch_to_block(next);
    }

    fn leave_if(&mut self, condition: Value) {
        let is_fine = self.builder.ins().icmp_imm_u(IntCC::Equal, condition, 0);
        self.leave_unless(is_fine);
    }

    fn finish_exits(&mut self) {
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

    fn cold_block(&mut self) -> Block {
        let block = self.builder.create_block();
        self.builder.set_cold_block(block);
        block
    }

    fn new_site(&mut self) -> u32 {
        self.resources.sites = (self.resources.sites + 1) % SITES;
        self.resources.sites as u32
    }

    /// Calls a helper. `is_rare` makes the call slower, and the code around it faster.
    fn help(&mut self, helper: Helper, arguments: [u64; 2], is_rare: bool) {
        let [a, b] = arguments.map(|argument| self.builder.ins().iconst(I64, argument as i64));
        if is_rare {
            let helper = self.builder.ins().iconst(I64, helper as usize as i64);
            let arguments = [self.shared, a, b, helper];
            backend::call(self.builder, CallConv::PreserveAll, self.stubs.preserving, &arguments, None);
        } else {
            backend::call(self.builder, self.convention, helper as usize, &[self.shared, a, b], None);
        }
    }

    fn note_progress(&mut self) {
        if !std::mem::replace(&mut self.state.has_noted_progress, true) {
            let yes = self.builder.ins().iconst(I8, 1);
            self.builder.ins().store(OURS, yes, self.shared, field!(Shared.has_made_progress));
        }
    }
}
