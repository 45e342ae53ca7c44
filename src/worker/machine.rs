//! How much of this machine a program may use when the user sets no limit.

use std::num::NonZero;
use std::sync::LazyLock;
use std::thread;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

/// The limit on a system that does not say how much memory it has.
const UNKNOWN_MEMORY_BYTES: u64 = 4 << 30;

pub fn cores() -> usize {
    static CORES: LazyLock<usize> = LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));
    *CORES
}

/// Returns the most that a worker may hold. The rest is left for other programs, and for what a worker can touch
/// between two measurements, so that it is stopped before the system runs out.
pub fn memory_for_worker() -> u64 {
    static BYTES: LazyLock<u64> =
        LazyLock::new(|| available_memory().map_or(UNKNOWN_MEMORY_BYTES, |bytes| bytes / 4 * 3));
    *BYTES
}

/// The memory that is free now, within the limit of this process's container or control group.
fn available_memory() -> Option<u64> {
    let (mut system, own) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
    system.refresh_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[own]), false, ProcessRefreshKind::nothing());
    let groups = [system.cgroup_limits(), system.process(own).and_then(|process| process.cgroup_limits())];
    let in_groups = groups.into_iter().flatten().map(|group| group.total_memory.saturating_sub(group.rss));
    in_groups.chain([system.available_memory()]).filter(|&bytes| bytes > 0).min()
}
