//! Learning after which barriers a kernel only reads shared memory. Nothing can race there, so those loads need no
//! record. If such a stretch writes after all, the launch starts again and records every load.

use rustc_hash::FxHashMap;

/// A barrier is trusted after this many stretches in a row with no write.
const STRETCHES_TO_TRUST: u32 = 2;

/// For each barrier, by position: how many stretches after it only read. `None` once one has written.
#[derive(Default)]
pub struct ReadOnlyStretches(FxHashMap<u32, Option<u32>>);

impl ReadOnlyStretches {
    /// Records how the stretch after `barrier` ended.
    pub fn note(&mut self, barrier: u32, was_written: bool) {
        let count = self.0.entry(barrier).or_insert(Some(0));
        *count = count.filter(|_| !was_written).map(|count| count.saturating_add(1));
    }

    pub fn is_trusted(&self, barrier: u32) -> bool {
        self.0.get(&barrier).is_some_and(|count| *count >= Some(STRETCHES_TO_TRUST))
    }
}
