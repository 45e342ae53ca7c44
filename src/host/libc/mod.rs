//! The C library, behaving as glibc does. `compiler/headers/c` declares its functions.
//!
//! Each file has a table of functions and their handlers, and `state` has what they remember between calls.
//! It never needs to know about CUDA, beyond telling `DeviceWork` when the host reads a clock or is about to block.

mod arrays;
mod calendar;
mod ctype;
mod errors;
mod files;
mod heap;
mod math;
mod numbers;
mod print;
mod program;
mod random;
mod scan;
mod shortcuts;
mod sort;
mod state;
mod stdio;
mod string;
mod time;
mod unsupported;

pub use program::{construct_globals, run_main};
pub use state::{Handler, Libc, Parts, Program};

pub const SHORTCUTS: &[shortcuts::Shortcuts] =
    &[math::SHORTCUTS, math::POWER_SHORTCUTS, random::SHORTCUTS, shortcuts::BLOCKS];

pub const TABLES: &[state::Table] = &[
    arrays::FUNCTIONS,
    calendar::FUNCTIONS,
    ctype::FUNCTIONS,
    errors::FUNCTIONS,
    files::FUNCTIONS,
    heap::FUNCTIONS,
    math::FUNCTIONS,
    math::INTEGER_POWERS,
    numbers::FUNCTIONS,
    print::FUNCTIONS,
    program::FUNCTIONS,
    random::FUNCTIONS,
    scan::FUNCTIONS,
    sort::FUNCTIONS,
    stdio::FUNCTIONS,
    string::FUNCTIONS,
    time::FUNCTIONS,
    unsupported::FUNCTIONS,
];
