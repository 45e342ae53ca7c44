//! What the C library remembers between calls, in parts that a function can ask for one by one.
//!
//! It never needs to know the functions that use it.

pub mod copies;
pub mod errno;
pub mod files;
pub mod generators;
pub mod stream;

use crate::host::abi::{Address, Arguments};
use crate::host::access::{DeviceWork, HostMemory};
use crate::host::caller::Caller;
use crate::host::console::Terminal;
use crate::host::outcome::Outcome;
use crate::host::task::Entry;
use crate::sim::native::LibraryState;
use errno::Errno;
use files::Files;
use generators::Generators;
use rustc_hash::FxHashMap;
use std::time::Instant;

/// What most functions return when they fail. It is also `EOF`.
pub const FAILURE: i32 = -1;

/// The environment variables that the program itself has set. It never sees the user's.
pub type Environment = FxHashMap<Vec<u8>, Vec<u8>>;

pub struct Clock {
    pub started: Instant,
    /// How often the program has called `time`.
    pub calls_of_time: u64,
}

pub struct Libc {
    files: Files,
    errno: Errno,
    generators: Generators,
    clock: Clock,
    environment: Environment,
    exit_handlers: Vec<Address>,
    next_token: Address,
}

/// Everything that a row of a table can pass to its function.
pub struct Parts<'p, 'a> {
    pub caller: &'p mut Caller,
    pub terminal: &'p mut Terminal<'a>,
    pub work: &'p mut dyn DeviceWork,
    pub files: &'p mut Files,
    pub errno: &'p mut Errno,
    pub generators: &'p mut Generators,
    pub clock: &'p mut Clock,
    pub environment: &'p mut Environment,
    /// The functions given to `atexit`, in order.
    pub exit_handlers: &'p mut Vec<Address>,
    /// Where `strtok` continues.
    pub next_token: &'p mut Address,
}

/// The running program, as the C library sees it.
pub trait Program<'a> {
    fn parts(&mut self) -> Parts<'_, 'a>;
    /// Runs one of the program's own functions, and returns the bits of its result.
    fn call(&mut self, function: Address, arguments: &[u64]) -> Outcome<u64>;
}

/// Answers one call, and returns the bits of its result.
pub type Handler = fn(&mut dyn Program, &mut Arguments) -> Outcome<u64>;

/// Functions by their names in PTX. `host::table` says how to write one.
pub type Table = &'static [(&'static str, Handler)];

impl Libc {
    pub fn new(entry: &Entry) -> Self {
        Libc {
            files: Files::new(entry),
            errno: Errno::Value(0),
            generators: Generators::default(),
            clock: Clock { started: Instant::now(), calls_of_time: 0 },
            environment: Environment::default(),
            exit_handlers: Vec::new(),
            next_token: Address::NULL,
        }
    }

    #[inline]
    pub fn generators_in<'s>(state: &'s mut LibraryState) -> &'s mut Generators {
        &mut state.0.downcast_mut::<Libc>().expect("the process lends the C library to its shortcuts").generators
    }

    pub fn parts<'p, 'a>(
        &'p mut self,
        caller: &'p mut Caller,
        terminal: &'p mut Terminal<'a>,
        work: &'p mut dyn DeviceWork,
    ) -> Parts<'p, 'a> {
        let Libc { files, errno, generators, clock, environment, exit_handlers, next_token } = self;
        Parts { caller, terminal, work, files, errno, generators, clock, environment, exit_handlers, next_token }
    }
}

impl<'p> Parts<'p, '_> {
    pub fn memory(self) -> HostMemory<'p> {
        HostMemory::new(self.caller, self.work)
    }
}
