//! The threads that a simulator shares long launches among. They start when they are first needed.

use rayon::{ThreadPool, ThreadPoolBuilder};
use std::sync::OnceLock;

/// As much as a main thread usually has.
const STACK_BYTES: usize = 8 << 20;

pub struct Threads {
    cores: usize,
    pool: OnceLock<Option<ThreadPool>>,
}

impl Threads {
    pub fn new(cores: usize) -> Threads {
        Threads { cores, pool: OnceLock::new() }
    }

    /// Returns `None` if there is one core, or if the system refuses more threads. The results are the same.
    pub fn get(&self) -> Option<&ThreadPool> {
        let start = || ThreadPoolBuilder::new().num_threads(self.cores).stack_size(STACK_BYTES).build().ok();
        self.pool.get_or_init(|| (self.cores > 1).then(start).flatten()).as_ref()
    }
}
