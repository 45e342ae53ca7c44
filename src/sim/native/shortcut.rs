//! The library functions that machine code calls directly, with no stop of the interpreter.

use crate::device::memory::Memory;
use std::any::Any;

/// What the library lends to its shortcuts.
pub struct LibraryState<'a>(pub &'a mut dyn Any);

/// Takes and returns the bits of numbers. It must not fail, or take steps of its own.
pub type Pure = extern "C" fn(&mut LibraryState, u64, u64) -> u64;

/// Writes bytes that have values at the address that is its first argument, which is also the call's result. It returns
/// the steps that it took. If anything is unusual, it changes nothing and returns `None`, and the library is called.
pub type Write = fn(&mut Memory, [u64; 3]) -> Option<u64>;

pub const MAX_WRITE_STEPS: u64 = 1024;

#[derive(Clone, Copy)]
pub enum Shortcut {
    Pure(Pure),
    Write(Write),
}
