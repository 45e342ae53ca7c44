//! Submits work to the driver: at once, or held back and then all together.
//!
//! Host code is interpreted, so it queues work more slowly than compiled code does. The card would stand idle between
//! short kernels, and events would time the interpreter. Work that is held back reaches the driver at a compiled program's pace.
//! If the card was idle all the while, that time is left out of the program's events and clocks.
//! Nothing on the card ever waits for the host, so holding cannot cause a hang there.

use super::cublas::CublasCall;
use super::module::KernelCall;
use super::transfer::{Fill, Transfer};
use crate::device::status::{Error, Status};
use cudarc::driver::result;
use cudarc::driver::sys::{self, CUevent, CUevent_wait_flags, CUgraphExec, CUstream};
use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// Limits the held commands to some tens of megabytes.
const MAX_HELD_COMMANDS: usize = 1 << 17;

/// Work for a stream that the host does not wait for.
pub enum Command {
    Launch(KernelCall),
    Copy(Transfer),
    Fill(Fill),
    /// On submission, the cell is set to `Feed::left_out`: the time that is left out before this event.
    Record(CUevent, Rc<Cell<Duration>>),
    WaitFor(CUevent),
    Free(u64),
    Cublas(CublasCall),
    Graph(Rc<Executable>),
}

/// A graph of the driver's, ready to launch.
pub struct Executable {
    pub handle: CUgraphExec,
    /// What it was made from. A call of cuBLAS keeps that library's workspace alive.
    pub _commands: Vec<(Command, CUstream)>,
}

impl Drop for Executable {
    fn drop(&mut self) {
        // SAFETY: it is destroyed once, and the driver finishes its launches first.
        unsafe { sys::cuGraphExecDestroy(self.handle) };
    }
}

impl Command {
    pub fn submit(&mut self, stream: CUstream, left_out: Duration) -> Status {
        // SAFETY: whoever destroys a stream, an event or a buffer first has all commands handed over.
        Ok(unsafe {
            match self {
                Command::Launch(call) => call.submit(stream),
                Command::Copy(transfer) => transfer.submit(stream),
                Command::Fill(fill) => fill.submit(stream),
                Command::Record(event, left_out_before) => {
                    left_out_before.set(left_out);
                    result::event::record(*event, stream)
                }
                Command::WaitFor(event) => {
                    result::stream::wait_event(stream, *event, CUevent_wait_flags::CU_EVENT_WAIT_DEFAULT)
                }
                Command::Free(address) => result::free_async(*address, stream),
                Command::Cublas(call) => return call.submit(stream).map(drop),
                Command::Graph(graph) => sys::cuGraphLaunch(graph.handle, stream).result(),
            }
        }?)
    }
}

/// What the GPU is doing while commands are held back.
#[derive(Clone, Copy)]
pub enum Hold {
    /// The card has had nothing to do since then.
    IdleSince(Instant),
    /// The card may still be busy with earlier work.
    Busy,
}

#[derive(Default)]
pub struct Feed {
    hold: Option<Hold>,
    held: Vec<(Command, CUstream)>,
    /// While a graph is launched, its commands so far. `hand_over` gives up collecting them.
    pub graph: Option<Vec<(Command, CUstream)>>,
    /// How long an idle card has waited for work that was held, in all.
    pub left_out: Duration,
    /// The first error from work that was held, until the host waits.
    failure: Option<Error>,
}

impl Feed {
    pub fn is_holding(&self) -> bool {
        self.hold.is_some()
    }

    /// Holds back all commands until `hand_over`.
    pub fn hold(&mut self, hold: Hold) {
        self.hold = Some(hold);
    }

    /// Submits a command now, or keeps it for `hand_over` if commands are being held back.
    pub fn enqueue(&mut self, mut command: Command, stream: CUstream) -> Status {
        if let Some(graph) = &mut self.graph {
            graph.push((command, stream));
            return Ok(());
        }
        if !self.is_holding() {
            return command.submit(stream, self.left_out);
        }
        self.held.push((command, stream));
        if self.held.len() == MAX_HELD_COMMANDS {
            self.hand_over();
        }
        Ok(())
    }

    /// Submits all held commands, and stops holding.
    pub fn hand_over(&mut self) {
        self.held.extend(self.graph.take().into_iter().flatten());
        // With nothing held, the time was spent in the program's own host code.
        if let Some(Hold::IdleSince(since)) = self.hold.take().filter(|_| !self.held.is_empty()) {
            self.left_out += since.elapsed();
        }
        for (command, stream) in &mut self.held {
            self.failure = self.failure.or(command.submit(*stream, self.left_out).err());
        }
        self.held.clear();
    }

    pub fn take_failure(&mut self) -> Status {
        self.failure.take().map_or(Ok(()), Err)
    }
}
