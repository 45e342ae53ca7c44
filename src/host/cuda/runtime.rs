//! Owns the runtime's state, in parts that a call can ask for one by one.

use super::state::allocations::Allocations;
use super::state::blas_handles::BlasHandles;
use super::state::events::Events;
use super::state::instances::Graphs;
use super::state::kernels::Kernels;
use super::state::settings::Settings;
use super::state::streams::Streams;
use super::state::textures::Textures;
use super::work::Work;
use crate::compiler::Unit;
use crate::device::memory::Memory;
use crate::device::{Device, Scope};
use crate::finding::Severity;
use crate::host::abi::{Address, Arguments};
use crate::host::caller::Caller;
use crate::host::console::Terminal;
use crate::host::outcome::Outcome;
use std::sync::Arc;

pub struct Runtime<'a> {
    pub(in crate::host) work: Work<'a>,
    allocations: Allocations,
    streams: Streams,
    events: Events,
    kernels: Kernels,
    settings: Settings,
    graphs: Graphs,
    textures: Textures,
    blas_handles: BlasHandles,
}

/// Everything that a row of a table can pass to its function.
pub struct Parts<'p, 'a> {
    pub caller: &'p mut Caller,
    pub terminal: &'p mut Terminal<'a>,
    pub work: &'p mut Work<'a>,
    pub allocations: &'p mut Allocations,
    pub streams: &'p mut Streams,
    pub events: &'p mut Events,
    pub kernels: &'p mut Kernels,
    pub settings: &'p mut Settings,
    pub graphs: &'p mut Graphs,
    pub textures: &'p mut Textures,
    pub blas_handles: &'p mut BlasHandles,
}

/// The running program, as the runtime sees it.
pub trait Program<'a> {
    fn parts(&mut self) -> Parts<'_, 'a>;
    /// Runs one of the program's own functions, and returns the bits of its result.
    fn call(&mut self, function: Address, arguments: &[u64]) -> Outcome<u64>;
}

/// Answers one call, and returns the bits of its result.
pub type Handler = fn(&mut dyn Program, &mut Arguments) -> Outcome<u64>;

/// Functions by their names in PTX. `host::table` says how to write one.
pub type Table = &'static [(&'static str, Handler)];

impl<'a> Runtime<'a> {
    /// The program's variables are in `memory` already.
    pub fn new(device: Box<dyn Device + 'a>, unit: Arc<Unit>, memory: &mut Memory) -> Self {
        Runtime {
            work: Work::new(device, unit.debug().ok().map(|build| &*build.module), memory),
            allocations: Allocations::default(),
            streams: Streams::default(),
            events: Events::default(),
            kernels: Kernels::new(unit),
            settings: Settings::default(),
            graphs: Graphs::default(),
            textures: Textures::default(),
            blas_handles: BlasHandles::default(),
        }
    }

    pub(in crate::host) fn parts<'p>(
        &'p mut self,
        caller: &'p mut Caller,
        terminal: &'p mut Terminal<'a>,
    ) -> Parts<'p, 'a> {
        let Runtime { work, allocations, streams, events, kernels, settings, graphs, textures, blas_handles } = self;
        Parts {
            caller,
            terminal,
            work,
            allocations,
            streams,
            events,
            kernels,
            settings,
            graphs,
            textures,
            blas_handles,
        }
    }

    /// Continues with another program, whose variables are in `memory` already. Returns the device.
    pub(in crate::host) fn switch_program(&mut self, unit: Arc<Unit>, memory: &mut Memory) -> &mut (dyn Device + 'a) {
        self.work.tracking.managed.add_variables(memory);
        // A later program may free in a stream what this one uses.
        self.work.tracking.lifetimes.are_possible = true;
        self.kernels.switch_program(unit);
        &mut *self.work.device
    }

    /// Reports what the program left undone, and frees all that it holds. `exit_code` is None if it did not finish.
    pub(in crate::host) fn finish(&mut self, caller: &mut Caller, terminal: &mut Terminal, exit_code: Option<i32>) {
        self.work.collect_fault(caller);
        let severity = match exit_code {
            _ if !caller.options.checks || self.work.errors.sticky.is_some() => None,
            None => None,
            Some(0) => Some(Severity::Error),
            // A program that gives up early is not expected to clean up.
            Some(_) => Some(Severity::Warning),
        };
        self.work.finish(caller, terminal, severity, self.allocations.pinned_bytes(&caller.memory));
        if let Some(severity) = severity {
            self.allocations.report_leaks(caller, severity);
        }
        // A debugger can still show what the program has left.
        if caller.thread.is_observed() {
            return;
        }
        // The GPU must stop using pinned memory before that is dropped.
        self.work.device.wait(Scope::Everything).ok();
        self.allocations.release_all(caller, &mut self.work);
        self.allocations.lent.iter().for_each(|&id| self.work.device.release(id));
    }
}
