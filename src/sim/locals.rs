//! Starting the lifetime of one of host code's stack variables, for the interpreter and machine code alike.

use super::code::Local;
use crate::device::memory::{AllocationId, Memory};

/// The compiler's own temporaries are not checked.
pub fn starts_unset(local: &Local, checks: bool) -> bool {
    checks && local.label.name.is_some()
}

pub fn declaration_steps(local: &Local) -> u64 {
    local.len as u64 / 64
}

/// Makes the variable's memory as new, and returns its address.
#[inline]
pub fn renew_local(memory: &mut Memory, id: AllocationId, is_unset: bool) -> u64 {
    memory.forget_history(id);
    let allocation = &mut memory[id];
    allocation.unset.fill(0..allocation.len, is_unset);
    allocation.address
}
