//! The threads that long launches and large products are shared among. They start when they are first needed.

use rayon::{ThreadPool, ThreadPoolBuilder};
use std::collections::BTreeMap;
use std::sync::Mutex;

/// As much as a main thread usually has.
const STACK_BYTES: usize = 8 << 20;

/// Returns this process's pool of `cores` threads. It is `None` if that is one, or if the system refuses more threads.
/// The results are the same.
pub fn pool(cores: usize) -> Option<&'static ThreadPool> {
    static POOLS: Mutex<BTreeMap<usize, Option<&ThreadPool>>> = Mutex::new(BTreeMap::new());
    if cores <= 1 {
        return None;
    }
    let start = || {
        let pool = ThreadPoolBuilder::new().num_threads(cores).stack_size(STACK_BYTES).build().ok()?;
        Some(&*Box::leak(Box::new(pool)))
    };
    *POOLS.lock().ok()?.entry(cores).or_insert_with(start)
}
