//! One thread's call stack, for kernels and host code alike, and the findings for calls that fail.

use super::code::Program;
use super::registers::{Registers, Slot};
use super::taint::{Taint, Taints};
use crate::finding::{Finding, Kind};
use crate::ptx::Line;
use crate::text::{Grouped, Message, bytes, message};
use smallvec::SmallVec;

/// The steps charged for a call in host code. Otherwise only loops are charged, so recursion would be free.
pub const CALL_STEPS: u64 = 16;

/// A register's value with its taint, as it is passed, returned or saved.
pub type RegisterValue = (u64, Option<Taint>);

struct Frame {
    /// The position of the `Call`. None if a library call or the start of the program led here.
    call: Option<u32>,
    function: u32,
    /// How many earlier calls of this function are in progress.
    recursion: usize,
    /// The bytes of a GPU's stack that this call and its callers take.
    bytes: u64,
    /// For a recursive call, the registers of the earlier call, to restore on return.
    saved: Vec<RegisterValue>,
}

#[derive(Default)]
pub struct Stack {
    frames: Vec<Frame>,
}

/// One thread's view of a set of registers.
pub struct Thread<'a, R> {
    pub registers: &'a mut R,
    pub taints: &'a mut Taints,
    pub lane: usize,
}

impl<R: Registers> Thread<'_, R> {
    pub fn read_slots<C: FromIterator<RegisterValue>>(&self, slots: &[Slot]) -> C {
        slots.iter().map(|&slot| (self.registers.get(slot, self.lane), self.taints.get(slot, self.lane))).collect()
    }

    fn write_slots(&mut self, slots: &[Slot], values: &[RegisterValue]) {
        for (&slot, &(value, taint)) in slots.iter().zip(values) {
            self.registers.set(slot, self.lane, value);
            self.taints.set(slot, self.lane, taint);
        }
    }
}

impl Stack {
    pub fn depth(&self) -> usize {
        self.frames.len()
    }

    pub fn recursion(&self) -> usize {
        self.frames.last().map_or(0, |frame| frame.recursion)
    }

    /// The bytes of a GPU's stack that the calls in progress take.
    pub fn bytes(&self) -> u64 {
        self.frames.last().map_or(0, |frame| frame.bytes)
    }

    pub fn too_deep(&self, who: &Message, limit: u64) -> Finding {
        Finding::error(Kind::Limit, message!(recursion_too_deep { who, depth: Grouped::from(self.depth()) }))
            .help(message!(recursion_too_deep_help { limit: bytes(limit) }))
    }

    /// The position of the innermost call.
    pub fn call(&self) -> Option<u32> {
        self.frames.last()?.call
    }

    /// The function that is running.
    #[inline]
    pub fn function(&self) -> Option<u32> {
        Some(self.frames.last()?.function)
    }

    /// The function of each call in progress, outermost first.
    pub fn function_at(&self, depth: usize) -> Option<u32> {
        Some(self.frames.get(depth)?.function)
    }

    /// Returns the value that the first call of `function` from `depth` on has saved for `slot`, if there is such a call.
    pub fn saved(&self, program: &Program, depth: usize, function: u32, slot: Slot) -> Option<RegisterValue> {
        let frame = self.frames.get(depth..)?.iter().find(|frame| frame.function == function)?;
        let index = program.functions[function as usize].slots.iter().position(|&own| own == slot)?;
        frame.saved.get(index).copied()
    }

    pub fn is_in(&self, function: u32) -> bool {
        self.frames.iter().any(|frame| frame.function == function)
    }

    pub fn clear(&mut self) {
        self.frames.clear();
    }

    /// The innermost line of the learner's code, when the operation at `position` is running.
    pub fn line(&self, program: &Program, position: u32) -> Option<Line> {
        let callers = self.frames.iter().rev().filter_map(|frame| frame.call);
        std::iter::once(position).chain(callers).find_map(|position| program.ops[position as usize].line)
    }

    /// Pushes a frame, passes the arguments, and returns the position to continue from.
    pub fn enter<R: Registers>(
        &mut self,
        program: &Program,
        mut thread: Thread<R>,
        call: Option<u32>,
        function: u32,
        arguments: &[RegisterValue],
    ) -> u32 {
        let linked = &program.functions[function as usize];
        self.push(program, call, function, || thread.read_slots(&linked.slots));
        thread.write_slots(&program.ops[linked.entry as usize].outputs, arguments);
        linked.entry + 1
    }

    /// Pushes a frame. For a recursive call, `saved` gives what the function's registers held before it.
    pub fn push(
        &mut self,
        program: &Program,
        call: Option<u32>,
        function: u32,
        saved: impl FnOnce() -> Vec<RegisterValue>,
    ) {
        let earlier = self.frames.iter().rfind(|frame| frame.function == function);
        let recursion = earlier.map_or(0, |frame| frame.recursion + 1);
        let saved = if earlier.is_some() { saved() } else { Vec::new() };
        let bytes = self.bytes() + program.functions[function as usize].frame_bytes;
        self.frames.push(Frame { call, function, recursion, bytes, saved });
    }

    /// The position of the innermost call and its function, unless that call is recursive.
    pub fn plain_call(&self) -> Option<(u32, u32)> {
        self.frames.last().filter(|frame| frame.recursion == 0).and_then(|frame| Some((frame.call?, frame.function)))
    }

    /// Pops the frame of a `plain_call`, whose results the caller passes.
    pub fn pop(&mut self) {
        self.frames.pop();
    }

    /// Pops a frame, passes the results, and returns the position to continue from, if there is a `Call` to return to.
    pub fn leave<R: Registers>(&mut self, program: &Program, mut thread: Thread<R>, results: &[Slot]) -> Option<u32> {
        let frame = self.frames.pop()?;
        let results: SmallVec<[RegisterValue; 2]> = thread.read_slots(results);
        let slots = &program.functions[frame.function as usize].slots;
        if thread.taints.any() {
            slots.iter().for_each(|&slot| thread.taints.clear(slot, 1 << thread.lane));
        }
        thread.write_slots(slots, &frame.saved);
        thread.write_slots(&program.ops[frame.call? as usize].outputs, &results);
        frame.call.map(|call| call + 1)
    }
}

pub fn overflow(who: &Message) -> Finding {
    Finding::error(Kind::Limit, message!(out_of_stack { who })).help(message!(out_of_stack_help))
}

pub fn bad_function_pointer(who: &Message) -> Finding {
    Finding::error(Kind::Crash, message!(bad_function_pointer { who })).help(message!(bad_function_pointer_help))
}
