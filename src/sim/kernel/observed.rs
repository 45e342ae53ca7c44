//! Running a launch for a debugger: a survey with every check, and then a pass that reports each operation.

use super::execute::{Next, Turn};
use super::run::{Halt, Run};
use super::state::Setup;
use super::warp::Group;
use super::{Settings, Simulator};
use crate::device::launch::{Fault, Launch, LaunchOutcome};
use crate::device::memory::Memory;
use crate::sim::code::{Action, Op};
use crate::sim::debug::{Before, Machine, SharedObserver, Survey, Threads, WarpView};
use crate::sim::image::{Build, Image};
use crate::sim::observe::Request;
use crate::sim::registers::{Registers, first_lane, lanes_of};
use crate::sim::taint::{Origin, Taint};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// A simulator's link to a debugger.
pub struct Debugging {
    observer: SharedObserver,
    /// Runs the same program as an ordinary run does, with no marks.
    surveyor: Box<Simulator>,
}

/// What a pass needs to report its operations.
pub struct Observation {
    observer: SharedObserver,
    build: Arc<Build>,
    kernel: u32,
}

impl Simulator {
    /// Reports every operation of later launches to `observer`. `cancel` ends a survey early.
    pub fn observe(&mut self, observer: SharedObserver, cancel: &'static AtomicBool) {
        let settings = Settings { cancel: Some(cancel), ..self.settings };
        let plain = Image { debug: self.image.debug.without_marks(), optimised: None };
        self.debugging = Some(Debugging { observer, surveyor: Box::new(Simulator::new(plain.into(), settings)) });
    }

    /// Under a debugger, returns a time that is the same in each replay. It follows the steps taken so far.
    pub fn repeatable_time(&self) -> Option<Duration> {
        self.debugging.as_ref().map(|_| Duration::from_nanos(self.settings.steps - self.steps_left))
    }

    pub(super) fn launch_observed(&mut self, memory: &mut Memory, launch: &Launch) -> Option<LaunchOutcome> {
        let Debugging { observer, surveyor } = self.debugging.as_mut()?;
        let (observer, number) = (observer.clone(), self.launches);
        if observer.borrow().wants_survey(number) {
            let survey = surveyor.survey(&mut memory.clone(), launch, number);
            observer.borrow_mut().take_survey(number, survey);
        }
        let kernel = self.kernel(self.image.debug.clone(), &launch.kernel);
        let setup = Setup::new(&kernel, &self.image.debug.module, launch, &self.settings);
        let functions = &setup.program.functions;
        let own = functions.iter().position(|function| function.entry == kernel.entry).unwrap_or(0) as u32;
        let mut run = Run::new(Setup { launch_number: number, ..setup }, memory, self.steps_left);
        run.checks.tracks_unset = true;
        run.checks.footprints = launch.wants_footprints.then(Default::default);
        run.recorders.observation = Some(Observation { observer, build: self.image.debug.clone(), kernel: own });
        _ = run.grid(&mut |_| {});
        self.has_used_heap |= run.global.heap.was_used();
        let footprints = run.checks.footprints.take().unwrap_or_default().finish();
        let mut outcome = LaunchOutcome { footprints, ..LaunchOutcome::default() };
        self.steps_left = run.finish(&mut outcome);
        // The survey's findings stand for these.
        outcome.findings.clear();
        self.launches += 1;
        Some(outcome)
    }

    /// Returns what the checks find in a launch.
    fn survey(&mut self, memory: &mut Memory, launch: &Launch, number: u64) -> Survey {
        (self.launches, self.steps_left) = (number, self.settings.steps);
        let mut outcome = LaunchOutcome::default();
        let pass = self.run_debug(memory, launch, &mut |_| {}, &mut outcome);
        let mut survey = Survey { findings: outcome.findings, sites: pass.sites };
        if let Some(plan) = pass.signal_plan.filter(|_| outcome.fault.is_none()) {
            pass.journal.undo(memory, true);
            let steps = self.settings.steps - self.steps_left;
            let (races, sites) = self.run_interleaved(memory, launch, plan, pass.interleaved_division, steps);
            survey.findings.extend(races);
            survey.sites.extend(sites);
        }
        survey
    }
}

impl Turn<'_, '_> {
    /// Does what `run_group` does, and reports each operation.
    #[inline(never)]
    pub(super) fn run_group_observed(
        &mut self,
        group: Group,
        reconvergence_point: u32,
        request: &mut Request,
    ) -> Result<(), Halt> {
        let (ops, Group { mut position, lanes, .. }) = (self.setup.program.ops.as_slice(), group);
        let mut before = Before::new();
        self.group = group;
        self.warp.rows.activate(lanes, self.warp.live);
        while position < reconvergence_point {
            let (op, known, warp) = (&ops[position as usize], self.results.reports.len(), &*self.warp);
            self.group.position = position;
            self.steps += u64::from(!matches!(op.action, Action::Mark(_) | Action::Assign { .. }));
            let register = |slot, lane| (warp.rows.get(slot, lane), warp.taints.get(slot, lane).is_some());
            before.read(op, lanes, &warp.stacks[first_lane(lanes)], register);
            let next = self.watch_loop().and_then(|()| self.run_one(op, request));
            self.report_operation(op, Group { position, ..group }, &before, known)?;
            match next? {
                Next::Following => position += 1,
                Next::Goto(target) => position = target,
                Next::AnotherGroup => return Ok(()),
            }
        }
        self.warp.schedule(Group { position, ..group });
        Ok(())
    }

    fn run_one(&mut self, op: &Op, request: &mut Request) -> Result<Next, Halt> {
        let [result, source, ..] = op.operands;
        match &op.action {
            Action::Compute(operation) => self.compute(op, operation, self.group.lanes),
            Action::Mark(_) => self.fill(result, self.group.position.into()),
            Action::Assign { .. } => {
                for lane in lanes_of(self.group.lanes) {
                    let unset = op.inputs.is_empty().then(|| Taint::new(Origin::Variable, None));
                    self.warp.rows.set(result, lane, self.warp.rows.get(source, lane));
                    self.warp.taints.set(result, lane, unset.or(self.warp.taints.get(source, lane)));
                }
            }
            _ => return self.step(op, request),
        }
        Ok(Next::Following)
    }

    /// `known` is how many findings there were before the operation.
    fn report_operation(&mut self, op: &Op, group: Group, before: &Before, known: usize) -> Result<(), Halt> {
        let Some(Observation { observer, build, kernel }) = &self.recorders.observation else { return Ok(()) };
        let (Setup { program, launch, launch_number, .. }, findings) = (self.setup, self.results.reports.since(known));
        let (block, warp, others) = (&*self.block, &*self.warp, self.others);
        let view = WarpView { launch, launch_number: *launch_number, kernel: *kernel, block, warp, others };
        let machine = Machine {
            memory: &self.global.memory,
            program,
            build,
            position: group.position,
            threads: Threads::Warp(view),
        };
        let event = before.event(program, op, group.lanes, &warp.stacks[first_lane(group.lanes)], &findings);
        if observer.borrow_mut().observe(&event, &machine).is_break() {
            self.results.fault = Some(Fault::Abandoned);
            return Err(Halt::Stop);
        }
        Ok(())
    }
}
