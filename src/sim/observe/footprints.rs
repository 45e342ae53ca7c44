//! Which bytes of each allocation a launch touches.

use super::Request;
use crate::device::launch::Footprint;
use crate::device::marks::Marks;
use crate::device::memory::AllocationId;
use std::collections::BTreeMap;

pub enum Footprints {
    /// For each allocation, a set of bytes for each `Direction`.
    Growing(BTreeMap<AllocationId, [Marks; 3]>),
    /// A pass that ran in chunks knows its bytes already.
    Finished(Vec<Footprint>),
}

impl Default for Footprints {
    fn default() -> Self {
        Footprints::Growing(BTreeMap::new())
    }
}

impl Footprints {
    pub fn add(&mut self, id: AllocationId, allocation_len: usize, request: &Request) {
        let Footprints::Growing(allocations) = self else { return };
        let sets = allocations.entry(id).or_insert_with(|| std::array::from_fn(|_| Marks::new(allocation_len, false)));
        for (offset, len) in request.spans() {
            sets[request.direction as usize].set(offset, len, u64::MAX);
        }
    }

    pub fn finish(self) -> Vec<Footprint> {
        let footprint = |(allocation, sets): (AllocationId, [Marks; 3])| {
            let [read, written, updated_atomically] = sets.map(|set| set.ranges());
            Footprint { allocation, read, written, updated_atomically }
        };
        match self {
            Footprints::Growing(allocations) => allocations.into_iter().map(footprint).collect(),
            Footprints::Finished(footprints) => footprints,
        }
    }
}
