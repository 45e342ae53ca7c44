//! Host code, interpreted as one thread. It stops whenever it needs the library or the runtime.
//!
//! It never needs to know what a library call does, or which device runs the kernels.

mod access;
mod cause;
mod execute;
mod fast_path;
mod native;
mod observed;

use super::code::{Action, Callee, Linker, Side};
use super::debug::SharedObserver;
use super::image::Image;
use super::native::Native;
use super::registers::Registers;
use super::reports::Reports;
use super::stack::{self, RegisterValue, Stack, Thread};
use super::taint::Taints;
use crate::device::memory::{AllocationId, Memory};
use crate::finding::{Finding, Place};
use crate::ptx::Line;
use crate::text::{Message, message};
use std::any::Any;
use std::ops::Range;
use std::sync::Arc;

/// A loop that stores and calls nothing may take only this fraction of a large step limit, so that an endless one ends
/// soon.
const IDLE_LIMIT_DIVISOR: i64 = 32;
const MIN_IDLE_STEPS: i64 = 1_000_000_000;
const MAX_CALL_DEPTH: usize = 200_000;

/// The name for host code in findings.
fn who() -> Message {
    message!(host_code)
}

/// Why host code stopped.
#[derive(Debug)]
pub enum Stop {
    /// It called the library function with this number. Read `arguments`, call `answer`, and `run` again.
    Call(u32),
    /// It is about to access a watched allocation. The next `run` lets that one access through.
    Touch { allocation: AllocationId, range: Range<usize>, is_write: bool },
    /// It has taken the steps given to the latest `set_alarm`. Call `run` again to continue.
    Alarm,
    /// The function of the latest `call` returned this.
    Returned(u64),
    /// It cannot go on; the reason is among its findings.
    Failed,
}

pub struct HostThread {
    linker: Linker,
    /// Each of the program's operations, in the form that the fast path runs.
    fast_steps: Vec<fast_path::Step>,
    registers: Vec<u64>,
    taints: Taints,
    stack: Stack,
    /// The operation that is running, or that runs next.
    position: u32,
    /// For each `call` in progress, the position that it interrupted.
    suspended: Vec<u32>,
    /// For each stack variable, its memory at each depth of recursion.
    locals: Vec<Vec<AllocationId>>,
    arguments: Vec<u64>,
    /// Whether the next access may use a watched allocation, because it has stopped with `Stop::Touch` already.
    may_touch: bool,
    has_failed: bool,
    checks: bool,
    steps_left: i64,
    /// When `steps_left` falls below this, it is time to check whether the thread is stuck.
    checkpoint: i64,
    /// When `steps_left` falls below this, the thread stops with `Stop::Alarm`.
    alarm: i64,
    /// When `steps_left` falls below this, the thread must have made progress since the previous deadline.
    deadline: i64,
    /// The loop iteration that is being watched, to see whether the loop can end.
    loop_watch: Option<crate::sim::endless::LoopWatch>,
    /// The steps from one deadline to the next.
    max_idle_steps: i64,
    /// Whether the thread has stored something or called the library since the previous deadline.
    has_made_progress: bool,
    reports: Reports,
    observer: Option<SharedObserver>,
    /// For a debugger, the outermost of the learner's functions that ran last. Its variables outlast the program.
    outermost: Option<u32>,
    native: Option<Box<Native>>,
}

impl HostThread {
    /// `library` is asked about every function that is called, by mangled name, even one with a body (such as `sinf`).
    /// Calling one with neither a number nor a body is a finding.
    pub fn new(image: Arc<Image>, library: fn(&str) -> Option<u32>, checks: bool, steps: u64) -> Self {
        let steps_left = steps.try_into().unwrap_or(i64::MAX);
        HostThread {
            linker: Linker::new(image.debug.clone(), Side::Host, library),
            fast_steps: Vec::new(),
            registers: vec![0; fast_path::ROWS],
            taints: Taints::default(),
            stack: Stack::default(),
            position: 0,
            suspended: Vec::new(),
            locals: Vec::new(),
            arguments: Vec::new(),
            may_touch: false,
            has_failed: false,
            checks,
            steps_left,
            checkpoint: steps_left,
            alarm: i64::MIN,
            deadline: steps_left,
            loop_watch: None,
            max_idle_steps: (steps_left / IDLE_LIMIT_DIVISOR).max(MIN_IDLE_STEPS),
            has_made_progress: true,
            reports: Reports::default(),
            observer: None,
            outermost: None,
            native: None,
        }
    }

    /// Starts a function. During a `Stop::Call` it nests, for callbacks: run until `Returned`, then `answer`.
    pub fn call(&mut self, function_address: u64, arguments: &[u64]) {
        let Some(function) = self.function_at(function_address) else {
            self.fail(stack::bad_function_pointer(&who()));
            return;
        };
        if self.stack.depth() == 0 && self.linker.program.functions[function as usize].last_mark.is_some() {
            self.outermost = Some(function);
        }
        self.suspended.push(self.position);
        self.enter(None, function, &arguments.iter().map(|&value| (value, None)).collect::<Vec<RegisterValue>>());
    }

    /// `library` is the state that the shortcuts of machine code work on.
    pub fn run(&mut self, memory: &mut Memory, library: &mut dyn Any) -> Stop {
        if self.is_observed() {
            return self.run_observed(memory);
        }
        if self.native.is_some() {
            return self.run_with_native_code(memory, library);
        }
        while !self.has_failed {
            if let Err(stop) = self.interpret(memory, i64::MIN) {
                return stop;
            }
        }
        Stop::Failed
    }

    /// Whether the next operation needs `step`. Nothing else resets `may_touch`, or shows operations to the loop watch.
    fn needs_step(&self) -> bool {
        self.may_touch || self.loop_watch.is_some()
    }

    /// Runs the fast path, and then the operation at which that stops.
    #[inline]
    fn interpret(&mut self, memory: &mut Memory, pause: i64) -> Result<(), Stop> {
        match self.taints.any() {
            _ if self.needs_step() => {}
            true => self.run_fast_path::<true>(memory, pause),
            false => self.run_fast_path::<false>(memory, pause),
        }
        self.step(memory)
    }

    /// Returns the arguments of the library call: each scalar's bits, zero-extended, and one entry for each 4 bytes of
    /// a struct. For a variadic function, the last entry is the address of the rest. An unset argument has been
    /// reported already.
    pub fn arguments(&self) -> &[u64] {
        &self.arguments
    }

    /// During a variadic call, the byte range of each variadic argument. Empty if that is not known.
    pub fn variadic_arguments(&self) -> &[Range<usize>] {
        match &self.linker.program.ops[self.position as usize].action {
            Action::Call(Callee::Library { variadic, .. }) => variadic,
            _ => &[],
        }
    }

    /// Ends a `Stop::Call`, with `value` as the call's result.
    pub fn answer(&mut self, mut value: u64) {
        for &output in &self.linker.program.ops[self.position as usize].outputs {
            self.registers.set(output, 0, value);
            self.taints.clear(output, 1);
            value >>= 32;
        }
        self.position += 1;
    }

    /// The innermost line of the learner's code that is running.
    pub fn place(&self) -> Option<Place> {
        self.line().map(|line| self.linker.build.module.place(line))
    }

    /// Charges work done by the library against the step limit.
    pub fn spend(&mut self, steps: u64) {
        self.steps_left = self.steps_left.saturating_sub_unsigned(steps);
    }

    /// Makes the thread stop once, soon after it has taken this many more steps.
    pub fn set_alarm(&mut self, steps: u64) {
        self.alarm = self.steps_left.saturating_sub_unsigned(steps);
    }

    pub fn steps_left(&self) -> u64 {
        self.steps_left.try_into().unwrap_or(0)
    }

    pub fn take_findings(&mut self) -> Vec<Finding> {
        self.reports.take()
    }

    fn line(&self) -> Option<Line> {
        (self.stack.depth() > 0).then(|| self.stack.line(&self.linker.program, self.position))?
    }

    fn fail(&mut self, finding: Finding) -> Stop {
        self.reports.add_at(finding, self.line(), &self.linker.build.module);
        self.has_failed = true;
        Stop::Failed
    }

    fn enter(&mut self, call: Option<u32>, function: u32, arguments: &[RegisterValue]) {
        let thread = Thread { registers: &mut self.registers, taints: &mut self.taints, lane: 0 };
        self.position = self.stack.enter(&self.linker.program, thread, call, function, arguments);
        self.count_call(1);
    }

    /// Returns the number of the function at `address`, and links it if this is its first call.
    fn function_at(&mut self, address: u64) -> Option<u32> {
        if let Some(&function) = self.linker.program.function_at.get(&address) {
            return Some(function);
        }
        let name = self.linker.build.function_at(address)?.name.clone();
        let function = self.linker.link(&name);
        let program = &self.linker.program;
        self.fast_steps.extend(program.ops[self.fast_steps.len()..].iter().map(fast_path::Step::of));
        self.registers.resize(fast_path::ROWS.max(program.rows as usize), 0);
        self.taints.grow(program.rows);
        self.locals.resize(program.locals.len(), Vec::new());
        program.constants.iter().for_each(|&(slot, value)| self.registers.set(slot, 0, value));
        Some(function)
    }
}
