//! Translating a region of a function into Cranelift's instructions.
//!
//! The interpreter's registers stay the home of every value. A new value is stored there, if it can still be read, at
//! a call, on each way out, and where ways meet outside an innermost loop. So the code can start at many places, and leave at any.

mod calls;
mod floats;
mod flow;
mod integers;
mod job;
mod locals;
mod memory;
mod taints;
mod values;

pub use job::Job;

use super::backend::{self, Backend, OURS};
use super::helpers::{self, Helper};
use super::outline::falls_through;
use super::shared::{SITES, field};
use super::stubs::{self, Stub};
use crate::sim::code::{Action, Op};
use crate::sim::isa::Operation;
use cranelift_codegen::ir::types::{I8, I32, I64};
use cranelift_codegen::ir::{Block, InstBuilder, Value};
use cranelift_codegen::isa::CallConv;
use cranelift_frontend::FunctionBuilder;
use flow::{Exit, Label};
use rustc_hash::FxHashMap;
use values::State;

/// What the machine code of a run refers to.
#[derive(Default)]
pub struct Resources {
    sites: usize,
    #[expect(clippy::vec_box, reason = "machine code has their addresses")]
    operations: Vec<Box<Operation>>,
}

struct Translator<'a, 'b> {
    builder: &'a mut FunctionBuilder<'b>,
    job: &'a Job<'a>,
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
pub fn translate(job: &Job, backend: &mut Backend, resources: &mut Resources) -> Option<usize> {
    let convention = backend.convention();
    backend.define(backend::signature(convention, &[I64, I32, I32, I32], Some(I32)), |builder, parameters| {
        let &[shared, entry, call, calls_left] = parameters else { unreachable!("`Code` takes four arguments") };
        let registers = builder.ins().load(I64, OURS, shared, field!(Shared.registers));
        let state = State::new(builder.ins().load(I64, OURS, shared, field!(Shared.budget)));
        let frame = calls::Frame::new(builder, job, call, calls_left);
        let mut translator = Translator {
            builder,
            job,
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

    fn cold_block(&mut self) -> Block {
        let block = self.builder.create_block();
        self.builder.set_cold_block(block);
        block
    }

    fn new_site(&mut self) -> u32 {
        self.resources.sites = (self.resources.sites + 1) % SITES;
        self.resources.sites as u32
    }

    fn help(&mut self, helper: Helper, arguments: [u64; 2]) {
        let [a, b] = arguments.map(|argument| self.constant(I64, argument));
        backend::call(self.builder, self.convention, helper as usize, &[self.shared, a, b], None);
    }

    /// Slower than `help`, but costs nothing while it is not called.
    fn help_rarely(&mut self, stub: Stub, arguments: [u64; 2]) {
        let arguments = arguments.map(|argument| self.constant(I64, argument));
        stubs::call(self.builder, self.shared, stub, arguments);
    }

    fn note_progress(&mut self) {
        if !std::mem::replace(&mut self.state.has_noted_progress, true) {
            let yes = self.builder.ins().iconst(I8, 1);
            self.builder.ins().store(OURS, yes, self.shared, field!(Shared.has_made_progress));
        }
    }
}
