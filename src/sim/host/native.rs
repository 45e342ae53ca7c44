//! Passing control to machine code where there is some, and telling it what is hot.

use super::{HostThread, MAX_CALL_DEPTH, Stop};
use crate::device::memory::Memory;
use crate::sim::native::{Native, Settings, Thread};
use std::any::Any;

impl HostThread {
    /// Lets hot code run as machine code, with the same results. Call this before the first `call`.
    pub fn allow_native_code(&mut self, settings: Settings) {
        self.native = Some(Box::new(Native::new(settings, self.checks)));
    }

    #[cfg(test)]
    pub fn compiled_regions(&self) -> usize {
        self.native.as_ref().map_or(0, |native| native.compiled_regions())
    }

    pub(super) fn run_with_native_code(&mut self, memory: &mut Memory, library: &mut dyn Any) -> Stop {
        // The library may have done anything to memory.
        self.forget_views();
        while !self.has_failed {
            let pause = if self.needs_step() { i64::MIN } else { self.run_native_code(memory, library) };
            let before = self.steps_left;
            let outcome = self.interpret(memory, pause);
            if let Some(native) = &mut self.native {
                native.steps_to_sample -= before - self.steps_left;
            }
            if let Err(stop) = outcome {
                return stop;
            }
        }
        Stop::Failed
    }

    /// Runs machine code if it can start here. Returns when the fast path must next pause, so that this is called again.
    #[inline]
    fn run_native_code(&mut self, memory: &mut Memory, library: &mut dyn Any) -> i64 {
        let Some(native) = &mut self.native else { return i64::MIN };
        native.sample(&self.linker, &self.stack, self.position);
        // Within this budget, `step` has nothing to check before an operation. So it makes no difference who runs one.
        let budget = self.steps_left.saturating_sub(self.checkpoint.max(self.alarm));
        if budget >= 0 && native.can_start_at(self.position) {
            let thread =
                Thread { program: &self.linker.program, memory, taints: &mut self.taints, locals: &self.locals };
            let limits = (budget, (MAX_CALL_DEPTH + 1).saturating_sub(self.stack.depth()));
            if let Some(left) =
                native.run(thread, (&mut self.registers, &mut self.stack), library, self.position, limits)
            {
                self.position = left.position;
                self.steps_left -= left.steps;
                self.has_made_progress |= left.has_made_progress;
            }
        }
        match self.stack.function().is_some_and(|function| native.has_code(function)) {
            true => i64::MAX,
            false => self.steps_left.saturating_sub(native.steps_to_sample),
        }
    }

    /// Call this after changing memory in any other way than by storing a value that is set.
    #[inline]
    pub(super) fn forget_views(&mut self) {
        if let Some(native) = &mut self.native {
            native.forget_views();
        }
    }

    #[inline]
    pub(super) fn count_call(&mut self, change: i32) {
        if let (Some(native), Some(function)) = (&mut self.native, self.stack.function()) {
            native.count_call(function, change);
        }
    }
}
