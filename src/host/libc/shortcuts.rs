//! Lets host code that runs as machine code call the cheapest functions directly, with no stop of the interpreter.

use crate::device::memory::{AllocationId, Memory};
use crate::host::access::{BYTES_PER_STEP, LONG_HOST_WORK_STEPS};
use crate::sim::native::{MAX_WRITE_STEPS, Shortcut};
use std::ops::Range;

/// Each is for the function of the same name in a `Table`, and must give the same results.
pub type Shortcuts = &'static [(&'static str, Shortcut)];

/// Makes a pure `Shortcut` from a closure's syntax. `generators => function` is for a function of the generators alone.
macro_rules! shortcut {
    ($($generators:ident,)? |$($argument:ident: $type:ty),* $(,)?| $value:expr) => {{
        extern "C" fn shortcut(_state: &mut $crate::sim::native::LibraryState, first: u64, second: u64) -> u64 {
            let mut _arguments = $crate::host::abi::Arguments::new(&[first, second]);
            $(let $argument: $type = _arguments.take();)*
            $(let $generators = $crate::host::libc::Libc::generators_in(_state);)?
            $crate::host::abi::Return::encode($value).unwrap_or(0)
        }
        $crate::sim::native::Shortcut::Pure(shortcut)
    }};
    ($generators:ident => $function:ident) => { shortcut!($generators, | | $function($generators)) };
}

pub(super) use shortcut;

pub const BLOCKS: Shortcuts = &[
    ("__cl_memcpy", Shortcut::Write(copy)),
    ("memmove", Shortcut::Write(copy)),
    ("__cl_memset", Shortcut::Write(zero)),
];

const _: () = assert!(MAX_WRITE_STEPS < LONG_HOST_WORK_STEPS, "the device must hear of a long call");

fn copy(memory: &mut Memory, [to, from, len]: [u64; 3]) -> Option<u64> {
    let ((source, read), (target, written)) = (short_range(memory, from, len)?, target_range(memory, to, len)?);
    if memory[source].unset.first_marked(read.clone()).is_some() {
        return None;
    }
    memory.copy(target, written.start, source, read);
    Some(2 * (written.len() / BYTES_PER_STEP) as u64)
}

/// Any other value may deserve a warning.
fn zero(memory: &mut Memory, [to, value, len]: [u64; 3]) -> Option<u64> {
    let (target, written) = target_range(memory, to, len).filter(|_| value == 0)?;
    memory[target].bytes[written.clone()].fill(0);
    memory[target].unset.fill(written.clone(), false);
    Some((written.len() / BYTES_PER_STEP) as u64)
}

fn short_range(memory: &Memory, address: u64, len: u64) -> Option<(AllocationId, Range<usize>)> {
    let is_short = (1..=MAX_WRITE_STEPS / 2 * BYTES_PER_STEP as u64).contains(&len);
    let found = memory.resolve(address, len as usize).ok();
    found.filter(|(id, _)| is_short && memory[*id].storage.host_can_reach() && !memory[*id].watched)
}

/// A write that leaves some bytes unset goes into the allocation's history, which needs its line.
fn target_range(memory: &Memory, address: u64, len: u64) -> Option<(AllocationId, Range<usize>)> {
    short_range(memory, address, len)
        .filter(|(id, range)| memory[*id].unset.is_clear() || range.len() == memory[*id].len)
}
