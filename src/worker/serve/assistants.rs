//! Further processes that compile for a worker, so that a program's builds are made side by side.
//!
//! They only save time. One that is slow, uses much memory or dies is ended, and the worker then makes that build
//! itself, under its own limits. Each ends as soon as the worker does, because its standard input is then closed.

use crate::compiler::nvrtc::{Installation, Output};
use crate::compiler::{self, Order};
use crate::worker::child::{Child, Company};
use crate::worker::job::BackendChoice;
use crate::worker::machine;
use crate::worker::protocol::{Reply, Request};
use crate::worker::watchdog::OWN_MEMORY_BYTES;
use std::sync::mpsc::RecvTimeoutError;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// How long the worker waits for a build, and how long a build may go on when nothing waits for it.
const PATIENCE: Duration = Duration::from_secs(3);
/// How often an assistant's time and memory are looked at.
const TICK: Duration = Duration::from_millis(20);
/// Outputs that nobody takes are dropped, oldest first, once there are this many.
const MAX_ENTRIES: usize = 64;

#[derive(Default)]
pub struct Assistants {
    board: Mutex<Board>,
    changed: Condvar,
}

#[derive(Default)]
struct Board {
    /// In the order in which they were queued.
    entries: Vec<Entry>,
    assistants: usize,
    /// When the worker last finished compiling, unless it is compiling now.
    idle_since: Option<Instant>,
}

struct Entry {
    purpose: String,
    order: Arc<Order>,
    progress: Progress,
}

enum Progress {
    Queued,
    Begun,
    Done(Output),
}

impl Assistants {
    /// Starts assistants until there are `wanted`, or one for each core that the worker leaves free.
    pub fn hire(self: &Arc<Self>, wanted: usize, nvrtc: &Installation) {
        let mut board = self.board();
        while board.assistants < wanted.min(free_cores()) {
            let (shared, nvrtc) = (self.clone(), nvrtc.clone());
            thread::spawn(move || shared.work(&nvrtc));
            board.assistants += 1;
        }
    }

    pub fn are_hired(&self) -> bool {
        self.board().assistants > 0
    }

    /// Says that the worker waits for no build, until it next queues one.
    pub fn relax(&self) {
        self.board().idle_since = Some(Instant::now());
    }

    fn board(&self) -> MutexGuard<'_, Board> {
        self.board.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Keeps one process busy. If none can be started, its orders stay queued, and the worker takes them back.
    fn work(&self, nvrtc: &Installation) {
        while let Ok(mut child) = Child::spawn(nvrtc, BackendChoice::Sim, Company::Alone) {
            while self.compile_next(&mut child) {}
        }
    }

    /// Waits for an order and compiles it. Returns whether the process can be used again.
    fn compile_next(&self, child: &mut Child) -> bool {
        let is_queued = |entry: &Entry| matches!(entry.progress, Progress::Queued);
        let waited = self.changed.wait_while(self.board(), |board| !board.entries.iter().any(is_queued));
        let mut board = waited.unwrap_or_else(PoisonError::into_inner);
        let Some(entry) = board.entries.iter_mut().find(|entry| is_queued(entry)) else { return true };
        entry.progress = Progress::Begun;
        let order = entry.order.clone();
        drop(board);

        child.send(&Request::Compile(Order::clone(&order)));
        let output = self.wait_for_output(child, &order);
        let (mut board, is_usable) = (self.board(), output.is_some());
        match (board.position(&order), output) {
            (Some(position), Some(output)) => board.entries[position].progress = Progress::Done(output),
            (Some(position), None) => _ = board.entries.remove(position),
            (None, _) => {}
        }
        self.changed.notify_all();
        is_usable
    }

    fn wait_for_output(&self, child: &Child, order: &Order) -> Option<Output> {
        let began = Instant::now();
        loop {
            match child.replies.recv_timeout(TICK) {
                Ok(Reply::Built(output)) => return output,
                Err(RecvTimeoutError::Disconnected) => return None,
                Ok(_) => continue,
                Err(RecvTimeoutError::Timeout) => {}
            }
            let is_too_large = child.monitor.usage().is_some_and(|usage| usage.memory_bytes > OWN_MEMORY_BYTES);
            let board = self.board();
            let unwanted_since = if board.position(order).is_some() { board.idle_since } else { Some(began) };
            if is_too_large || unwanted_since.is_some_and(|since| since.elapsed() > PATIENCE) {
                return None;
            }
        }
    }
}

impl Board {
    fn position(&self, order: &Order) -> Option<usize> {
        self.entries.iter().position(|entry| *entry.order == *order)
    }
}

impl compiler::Assistants for Assistants {
    fn begin(&self, purpose: String, order: Order) {
        let mut board = self.board();
        board.idle_since = None;
        if board.position(&order).is_none() {
            board.entries.retain(|entry| entry.purpose != purpose);
            if board.entries.len() == MAX_ENTRIES {
                board.entries.remove(0);
            }
            board.entries.push(Entry { purpose, order: Arc::new(order), progress: Progress::Queued });
            self.changed.notify_all();
        }
    }

    fn take(&self, order: &Order) -> Option<Output> {
        let is_begun = |board: &mut Board| {
            board.position(order).is_some_and(|position| matches!(board.entries[position].progress, Progress::Begun))
        };
        let (mut board, _) = self.changed.wait_timeout_while(self.board(), PATIENCE, is_begun).ok()?;
        let position = board.position(order)?;
        match board.entries.remove(position).progress {
            Progress::Done(output) => Some(output),
            Progress::Queued | Progress::Begun => None,
        }
    }
}

pub fn free_cores() -> usize {
    machine::cores() - 1
}
