//! Machine code for the hot parts of host code, made with Cranelift.
//!
//! It does only what needs no finding. Before any other operation it leaves, with the registers, the memory and the
//! step count just as the interpreter would have them there, and the interpreter runs that operation. So it never
//! needs to know what a finding says, or what a library call does.

mod backend;
mod heat;
mod helpers;
mod outline;
mod shared;
mod shortcut;
mod stubs;
#[cfg(test)]
mod tests;
mod translate;
mod units;
mod views;

pub use helpers::Thread;
pub use shortcut::{LibraryState, MAX_WRITE_STEPS, Shortcut, Write};

use super::stack::Stack;
use crate::device::memory::AllocationId;
use backend::Backend;
use heat::Heat;
use helpers::{UnfinishedCall, World};
use shared::{RESUMED, Shared};
use std::any::Any;
use translate::Resources;
use units::{Coverage, Function, Unit};
use views::Views;

/// Calls in machine code nest on our own stack, so deeper ones start again from the interpreter.
const MAX_NESTED_CALLS: usize = 1024;

#[derive(Clone, Copy)]
pub struct Settings {
    /// Whether to compile every function at once, and not only what is hot.
    pub is_eager: bool,
    /// Returns the shortcut for the library function with this number, if it has one.
    pub shortcut: fn(u32) -> Option<Shortcut>,
}

/// Where machine code has left off.
pub struct Left {
    pub position: u32,
    pub steps: i64,
    pub has_made_progress: bool,
}

pub struct Native {
    settings: Settings,
    checks: bool,
    shared: Box<Shared>,
    /// Made when it is first needed. `None` inside if this system cannot run new code.
    compiler: Option<Option<Backend>>,
    resources: Resources,
    heat: Heat,
    /// Only interpreted steps count.
    pub steps_to_sample: i64,
    units: Vec<Unit>,
    coverage: Vec<Coverage>,
    functions: Vec<Option<Function>>,
    views: Views,
    unfinished: Vec<UnfinishedCall>,
}

impl Native {
    pub fn new(settings: Settings, checks: bool) -> Native {
        Native {
            settings,
            checks,
            shared: Shared::new(),
            compiler: None,
            resources: Resources::default(),
            heat: Heat::default(),
            steps_to_sample: Heat::default().interval(),
            units: Vec::new(),
            coverage: Vec::new(),
            functions: Vec::new(),
            views: Views::default(),
            unfinished: Vec::new(),
        }
    }

    /// The interpreter must report each call that it starts (1) or ends (-1).
    #[inline]
    pub fn count_call(&mut self, function: u32, change: i32) {
        if let Some(active) = self.shared.active.get_mut(function as usize) {
            *active = active.wrapping_add_signed(change);
        }
    }

    /// Call this after any change to memory, other than storing a value that is set. Views hold raw pointers.
    #[inline]
    pub fn forget_views(&mut self) {
        self.views.forget_all(&mut self.shared);
    }

    /// Call this before `Allocation::write`.
    pub fn forget_marks(&mut self, id: AllocationId) {
        views::forget_marks(&mut self.shared, id);
    }

    #[cfg(test)]
    pub fn compiled_regions(&self) -> usize {
        self.units.len()
    }

    /// Runs machine code from `position` for at most `budget` steps, and adds the calls that it leaves unfinished to
    /// `stack`. It starts at most `calls_left` calls inside one another.
    pub fn run(
        &mut self,
        thread: Thread,
        (registers, stack): (&mut [u64], &mut Stack),
        library: &mut dyn Any,
        position: u32,
        (budget, calls_left): (i64, usize),
    ) -> Option<Left> {
        let (program, Coverage { unit, entry }) = (thread.program, self.coverage_of(position));
        let (code, entry) = (self.units[unit? as usize].code, entry?);
        if thread.taints.any() && !self.accepts_taints(program, thread.taints, stack.function()?, position) {
            return None;
        }
        assert!(registers.len().min(thread.taints.rows().len()) >= program.rows as usize);
        let (shared, mut library) = (&mut *self.shared, LibraryState(library));
        (shared.registers, shared.taints) = (registers.as_mut_ptr(), thread.taints.rows().as_ptr());
        let mut world = World { thread, views: &mut self.views, unfinished: &mut self.unfinished };
        (shared.world, shared.library) = ((&raw mut world).cast(), (&raw mut library).cast());
        (shared.budget, shared.has_made_progress) = (budget, 0);
        // SAFETY: the code uses only rows of this program, the pointers just lent to it, and the bytes inside views.
        // Those are forgotten whenever memory changes in another way.
        unsafe { code(shared, entry, RESUMED, calls_left.min(MAX_NESTED_CALLS) as u32) };
        world.views.settle(shared, world.thread.memory);
        while let Some(UnfinishedCall { function, call, saved }) = self.unfinished.pop() {
            stack.push(program, Some(call), function, || saved);
        }
        let Shared { position, budget: left, has_made_progress, .. } = *self.shared;
        Some(Left { position, steps: budget - left, has_made_progress: has_made_progress != 0 })
    }
}
