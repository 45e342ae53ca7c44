//! The Rust functions that machine code calls. None of them makes a finding: they refuse, and the interpreter does.

use super::Write;
use super::shared::{Shared, declaration};
use super::views::{self, Views};
use crate::device::memory::{AllocationId, Memory};
use crate::sim::code::Program;
use crate::sim::isa::Operation;
use crate::sim::locals::renew_local;
use crate::sim::registers::{Slot, Width};
use crate::sim::stack::{CALL_STEPS, RegisterValue};
use crate::sim::taint::{Origin, Taint, Taints};

/// The parts of the host thread that machine code works on.
pub struct Thread<'a> {
    pub program: &'a Program,
    pub memory: &'a mut Memory,
    pub taints: &'a mut Taints,
    /// For each stack variable, its memory at each depth of recursion.
    pub locals: &'a [Vec<AllocationId>],
}

pub struct World<'a> {
    pub thread: Thread<'a>,
    pub views: &'a mut Views,
    pub unfinished: &'a mut Vec<UnfinishedCall>,
}

/// A call that machine code has started, and that the interpreter must go on with.
pub struct UnfinishedCall {
    pub function: u32,
    pub call: u32,
    /// What the function's registers held before the call.
    pub saved: Vec<RegisterValue>,
}

/// A helper that takes two words, and gives any result in `Shared::answer`.
pub type Helper = extern "C" fn(&mut Shared, u64, u64);

/// Packs two numbers into one argument.
pub fn pair(high: u32, low: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

fn unpair(pair: u64) -> (u32, u32) {
    ((pair >> 32) as u32, pair as u32)
}

fn world<'a>(shared: &Shared) -> &'a mut World<'a> {
    // SAFETY: only machine code calls a helper, one at a time, and `Native::run` lends it a `World` until it returns.
    unsafe { &mut *shared.world.cast() }
}

/// Points `site` at a view of the allocation at `address`, if host code may use that freely.
pub extern "C" fn look_up(shared: &mut Shared, address: u64, site: u64) {
    let world = world(shared);
    if let Some((id, offset)) = world.thread.memory.find(address) {
        world.views.show(shared, world.thread.memory, (id, address.wrapping_sub(offset as u64)), site as u32);
    }
}

pub extern "C" fn let_open_part_grow(shared: &mut Shared, _address: u64, site: u64) {
    world(shared).views.let_grow(shared, site as u32);
}

/// Calls a `Shortcut::Write` with `Shared::passed`. The answer is the steps of the whole call.
pub extern "C" fn write_for_library(shared: &mut Shared, shortcut: u64, _: u64) {
    // SAFETY: the code was given this address for that type of function.
    let shortcut = unsafe { std::mem::transmute::<usize, Write>(shortcut as usize) };
    let (World { thread, views, .. }, [to, second, third, ..]) = (world(shared), &shared.passed);
    let arguments = [*to, *second, *third];
    views.settle(shared, thread.memory);
    shared.answer = shortcut(thread.memory, arguments).map_or(0, |steps| (CALL_STEPS + steps) as usize);
    if let Some((id, _)) = thread.memory.find(arguments[0]).filter(|_| shared.answer != 0) {
        views::forget_marks(shared, id);
    }
}

/// Starts the lifetime of a stack variable that has its memory already, and points a site at it.
pub extern "C" fn declare(shared: &mut Shared, function_and_local: u64, is_unset_and_site: u64) {
    let (world, (function, local), (is_unset, site)) =
        (world(shared), unpair(function_and_local), unpair(is_unset_and_site));
    let active = shared.active[function as usize];
    shared.answer = 0;
    let Some(&id) = world.thread.locals[local as usize].get(active as usize - 1) else { return };
    world.views.settle(shared, world.thread.memory);
    let start = renew_local(world.thread.memory, id, is_unset != 0);
    if let Some(view) = world.views.show(shared, world.thread.memory, (id, start), site) {
        view.declaration = if is_unset != 0 { 0 } else { declaration(local, active) };
        shared.answer = 1;
    }
}

/// Makes a register count as a variable that was never set, or as set.
pub extern "C" fn mark_register(shared: &mut Shared, is_wide_and_row: u64, is_unset: u64) {
    let (is_wide, row) = unpair(is_wide_and_row);
    let slot = Slot::new(row, if is_wide != 0 { Width::Wide } else { Width::Narrow });
    world(shared).thread.taints.set(slot, 0, (is_unset != 0).then(|| Taint::new(Origin::Variable, None)));
}

/// Hands a call in progress over to the interpreter. `saved` has a value for each of the function's slots that has its
/// bit in `which`, in order. No code reads the others again.
pub unsafe extern "C" fn hand_over(shared: &mut Shared, function: u32, call: u32, saved: *const u64, which: u64) {
    let world = world(shared);
    // SAFETY: the caller has stored that many values there.
    let mut values = unsafe { std::slice::from_raw_parts(saved, which.count_ones() as usize) }.iter();
    let mut value = |index: u32| if which >> index & 1 == 1 { values.next().copied().unwrap_or(0) } else { 0 };
    let saved = (0..u64::BITS - which.leading_zeros()).map(|index| (value(index), None)).collect();
    world.unfinished.push(UnfinishedCall { function, call, saved });
}

/// Runs an operation that has no machine code of its own here.
pub extern "C" fn compute(operation: &Operation, a: u64, b: u64, c: u64) -> u64 {
    operation.apply([a, b, c])
}
