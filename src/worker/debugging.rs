//! The parent's side of a debugging session. The worker that has one does nothing else.

use super::handle::Worker;
use super::interrupt::take_interrupt;
use super::job::{Event, Interrupted};
use super::limits::oversized;
use super::protocol::{Reply, Request};
use super::watchdog::Watchdog;
use crate::debugger::{Command, Response, Subject};
use crate::finding::Finding;
use crate::host::task::{Limits, Task};
use anyhow::Result;

/// A response, or the findings that say why the session cannot start or go on.
pub type Outcome = Result<Response, Vec<Finding>>;

pub struct Debugger {
    worker: Worker,
    watchdog: Watchdog,
}

impl Debugger {
    /// Compiles the subject, and returns the session with its first response. Nothing has run yet.
    pub fn start(mut worker: Worker, subject: Subject) -> Result<Result<(Debugger, Response), Vec<Finding>>> {
        if let Some(refusal) = oversized(&subject.source, subject.task.limits) {
            return Ok(Err(vec![refusal]));
        }
        worker.suit_compiler(Some(&subject.task))?;
        // Each replay must be the same run. A session has no time limit, since the user can pause it.
        let limits = Limits { is_repeatable: true, seconds: u32::MAX / 32, ..subject.task.limits };
        let subject = Subject { task: Task { limits, ..subject.task }, ..subject };
        // A question about the past, and the survey of a launch, each need another copy of the program's memory.
        let copies = if limits.is_memory_resident { 1 } else { 2 };
        let watched = Limits { memory_bytes: limits.memory_bytes.saturating_mul(copies), ..limits };
        let mut watchdog = worker.submit(&Request::Debug(Box::new(subject)), Some(watched))?;
        loop {
            match worker.next_reply(&mut watchdog)? {
                Ok(Reply::Responded(response)) => return Ok(Ok((Debugger { worker, watchdog }, response))),
                Ok(Reply::Compiled(errors)) => return Ok(Err(errors)),
                Ok(_) => {}
                Err(failure) => return Ok(Err(vec![watchdog.explain(&failure)])),
            }
        }
    }

    /// Carries out a command, and also returns whether Ctrl-C paused it. `read` gives the program's standard input.
    ///
    /// A worker that does not pause is given up at the third Ctrl-C, with `Interrupted`.
    pub fn ask(
        &mut self,
        command: Command,
        events: &mut dyn FnMut(Event),
        read: &mut dyn FnMut() -> Vec<u8>,
    ) -> Result<(Outcome, bool)> {
        self.worker.child.send(&Request::Command(command));
        let mut interrupts = 0;
        loop {
            let reply = match self.worker.wait(&mut self.watchdog) {
                Err(error) if error.is::<Interrupted>() && interrupts < 2 => {
                    interrupts += 1;
                    self.worker.child.send(&Request::Pause);
                    continue;
                }
                reply => reply?,
            };
            match reply {
                Ok(Reply::Responded(response)) => return Ok((Ok(response), interrupts > 0 || take_interrupt())),
                Ok(Reply::Event(event)) => events(event),
                Ok(Reply::NeedInput) => self.worker.child.send(&Request::Input(read())),
                Ok(_) => {}
                Err(failure) => return Ok((Err(vec![self.watchdog.explain(&failure)]), false)),
            }
        }
    }
}
