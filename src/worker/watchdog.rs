//! Enforces the limits that need a second process, on time and on the worker's own memory, and explains a failure.

use super::child::{Child, Exit};
use super::monitor::Monitor;
use super::protocol::Phase;
use crate::finding::{Finding, Kind};
use crate::host::task::Limits;
use crate::text::{Grouped, message};
use std::io;
use std::time::{Duration, Instant};

/// What a worker may use beyond its run's allowance: NVRTC, the cached builds and our own tables.
pub const OWN_MEMORY_BYTES: u64 = 384 << 20;
const GPU_DRIVER_BYTES: u64 = 512 << 20;
/// Windows charges a process for what a GPU's driver only reserves, and for the card's memory.
const GPU_RESERVED_BYTES: u64 = 4 << 30;
/// The checker keeps records beside each byte that a program allocates.
const BYTES_PER_PROGRAM_BYTE: u64 = 6;
/// A limit on processor time does not depend on how busy the machine is. Elapsed time is limited to this multiple.
const CLOCK_FACTOR: u32 = 20;
/// The user is told of a run that takes longer than this.
pub const LONG_RUN: Duration = Duration::from_secs(10);
const STARTING_TIME: Duration = Duration::from_secs(120);

/// Why a worker did not finish.
pub enum Failure {
    /// `was_starved` if the worker had the processor for under half of the time allowed.
    Time {
        was_starved: bool,
    },
    Memory,
    Died(Exit),
}

impl Failure {
    pub fn machine_may_be_busy(&self) -> bool {
        match self {
            Failure::Time { was_starved } => *was_starved,
            Failure::Memory => false,
            Failure::Died(exit) => exit.was_killed(),
        }
    }
}

pub struct Watchdog {
    pub phase: Phase,
    pub limits: Limits,
    /// Whether the user is still to be told if the run takes long.
    pub warns_if_long: bool,
    has_gpu: bool,
    began: Instant,
    processor_time_before: Duration,
}

impl Watchdog {
    pub fn new(limits: Limits, has_gpu: bool) -> Self {
        let (began, processor_time_before) = (Instant::now(), Duration::ZERO);
        Watchdog { phase: Phase::Starting, limits, warns_if_long: false, has_gpu, began, processor_time_before }
    }

    pub fn begin(&mut self, phase: Phase, child: &Child) {
        self.phase = phase;
        self.began = Instant::now();
        self.processor_time_before = child.monitor.usage().unwrap_or_default().processor_time;
    }

    /// Does something, such as waiting for the user, without counting it as part of the run's time.
    pub fn untimed<T>(&mut self, action: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = action();
        self.began += start.elapsed();
        result
    }

    pub fn check(&self, child: &Child) -> Option<Failure> {
        let usage = child.monitor.usage().unwrap_or_default();
        let seconds = |seconds: u32| Duration::from_secs(seconds.into());
        let (allowed, is_processor_time) = match self.phase {
            Phase::Starting => (STARTING_TIME, false),
            Phase::Compiling => (seconds(self.limits.compile_seconds), true),
            Phase::Running => (seconds(self.limits.seconds), self.limits.is_repeatable && !self.has_gpu),
        };
        let used = usage.processor_time.saturating_sub(self.processor_time_before);
        let is_late = match is_processor_time && Monitor::is_available() {
            true => used > allowed || self.began.elapsed() > allowed * CLOCK_FACTOR,
            false => self.began.elapsed() > allowed,
        };
        let was_starved = used < allowed / 2;
        is_late
            .then_some(Failure::Time { was_starved })
            .or((usage.memory_bytes > self.memory_cap()).then_some(Failure::Memory))
    }

    /// Whether the run has lasted long, and has not just been sleeping.
    pub fn is_long_run(&self, child: &Child) -> bool {
        let used =
            || child.monitor.usage().unwrap_or_default().processor_time.saturating_sub(self.processor_time_before);
        self.phase == Phase::Running && self.began.elapsed() > LONG_RUN && used() > LONG_RUN / 2
    }

    /// Whether an idle worker has kept so much memory that the next run would not get its whole allowance.
    pub fn is_bloated(&self, child: &Child) -> bool {
        child.monitor.usage().is_some_and(|usage| usage.memory_bytes > OWN_MEMORY_BYTES / 2 + self.driver_bytes())
    }

    /// Has the system itself refuse what no run that may allocate `program_bytes` can need, where the system can.
    ///
    /// This is set once for a whole request, because a worker does not wait for its parent between phases.
    pub fn cap_memory(&self, child: &Child, program_bytes: u64) -> io::Result<()> {
        let reserved = if self.has_gpu { GPU_RESERVED_BYTES } else { 0 };
        child.monitor.cap_memory(self.allowance(Phase::Running, program_bytes).saturating_add(reserved))
    }

    fn memory_cap(&self) -> u64 {
        self.allowance(self.phase, self.limits.memory_bytes)
    }

    fn allowance(&self, phase: Phase, program_bytes: u64) -> u64 {
        if self.limits.is_memory_resident {
            return program_bytes;
        }
        let factor = if phase == Phase::Running { BYTES_PER_PROGRAM_BYTE } else { 1 };
        program_bytes.saturating_mul(factor).saturating_add(OWN_MEMORY_BYTES + self.driver_bytes())
    }

    fn driver_bytes(&self) -> u64 {
        if self.has_gpu { GPU_DRIVER_BYTES } else { 0 }
    }

    pub fn explain(&self, failure: &Failure) -> Finding {
        let is_running = self.phase == Phase::Running;
        let (message, help) = match failure {
            Failure::Time { .. } if is_running => (
                message!(limit_run_time { seconds: Grouped::from(self.limits.seconds) }),
                message!(limit_run_time_help),
            ),
            Failure::Time { .. } => {
                let seconds = Grouped::from(self.limits.compile_seconds);
                (message!(limit_compile_time { seconds }), message!(limit_compile_time_help))
            }
            Failure::Memory if self.limits.is_memory_resident && is_running => {
                let megabytes = Grouped::from(self.memory_cap() >> 20);
                (message!(limit_worker_memory { is_running, megabytes }), message!(limit_machine_memory_help))
            }
            Failure::Memory => {
                let megabytes = Grouped::from(self.memory_cap() >> 20);
                (
                    message!(limit_worker_memory { is_running, megabytes }),
                    message!(limit_worker_memory_help { is_running }),
                )
            }
            Failure::Died(exit) if exit.was_out_of_memory() => {
                (message!(limit_system_memory { is_running }), message!(limit_system_memory_help { is_running }))
            }
            Failure::Died(exit) if !is_running && !exit.was_a_panic() => {
                (message!(limit_compiler_crashed), message!(limit_compiler_crashed_help))
            }
            Failure::Died(exit) => {
                let message = message!(worker_crashed { detail: exit.describe() });
                return Finding::error(Kind::Unsupported, message).help(message!(worker_crashed_help));
            }
        };
        Finding::error(Kind::Limit, message).help(help)
    }
}

impl Exit {
    fn was_a_panic(&self) -> bool {
        // Not wording: Rust's own text.
        self.stderr.contains("panicked at")
    }

    fn was_killed(&self) -> bool {
        #[cfg(unix)]
        if self.status.and_then(|status| std::os::unix::process::ExitStatusExt::signal(&status)) == Some(libc::SIGKILL)
        {
            return true;
        }
        false
    }

    fn was_out_of_memory(&self) -> bool {
        // Not wording: what Rust, C++ and NVRTC print.
        self.was_killed()
            || ["memory allocation of", "bad_alloc", "out of memory"].iter().any(|sign| self.stderr.contains(sign))
    }

    pub fn describe(&self) -> String {
        let stderr = self.stderr.lines().take(2).map(str::to_owned);
        self.status.map(|status| status.to_string()).into_iter().chain(stderr).collect::<Vec<_>>().join("; ")
    }
}
