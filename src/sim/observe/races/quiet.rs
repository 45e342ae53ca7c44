//! The quick race check for the commonest request: a whole warp on cells side by side, where nothing is in doubt.

use super::order::BlockOrder;
use super::shadow::{Class, Shadow, Stamp};
use crate::sim::observe::{GROUP, Request, Shape};
use crate::sim::registers::LANES;
use crate::sim::simd::vectorised;

/// A plain load or store, where only barriers order threads.
pub struct QuietAccess<'a> {
    pub request: &'a Request,
    pub order: &'a BlockOrder,
    /// The stamp of lane 0.
    pub first: Stamp,
    pub is_shared: bool,
    pub is_store: bool,
}

impl QuietAccess<'_> {
    /// Records the access and returns true if no earlier one can race with it. If one may, it changes nothing.
    #[inline]
    pub fn record(&self, shadow: &mut Shadow) -> bool {
        let Request { shape, len, offsets, .. } = self.request;
        let starts: [usize; LANES / GROUP] = std::array::from_fn(|group| offsets[group * GROUP] >> shadow.shift);
        let is_unused = |class: Class| shadow.histories[class as usize].pairs.is_empty();
        *shape == Shape::Consecutive
            && len >> shadow.shift == 1
            && starts.is_sorted_by(|start, next| start + GROUP <= *next)
            && is_unused(Class::Peeks)
            && is_unused(Class::Signals)
            && record_if_settled(self, &starts, &mut shadow.stores, &mut shadow.histories[Class::Loads as usize].pairs)
    }

    /// What `Checker::is_settled` says, with no branch.
    #[inline(always)]
    fn is_settled(&self, earlier: Stamp, now: Stamp) -> bool {
        let is_in_block = earlier.thread().wrapping_sub(self.order.first_thread) < self.order.threads;
        let is_ordered = (earlier.time() < self.order.barrier_time) | (earlier.thread() == now.thread());
        is_in_block & is_ordered | !is_in_block & ((earlier.0 == 0) | self.is_shared)
    }

    #[inline(always)]
    fn stamp(&self, lane: usize) -> Stamp {
        Stamp(self.first.0.wrapping_add((lane as u64) << 32))
    }
}

vectorised! {
    fn record_if_settled(
        access: &QuietAccess,
        starts: &[usize; LANES / GROUP],
        stores: &mut [u64],
        loads: &mut [[u64; 2]],
    ) -> bool {
        let mut unsettled = 0;
        for (group, &start) in starts.iter().enumerate() {
            let now = |index: usize| access.stamp(group * GROUP + index);
            for (index, &earlier) in stores[start..][..GROUP].iter().enumerate() {
                unsettled |= u64::from(!access.is_settled(Stamp(earlier), now(index)));
            }
            let Some(earlier) = loads.get(start..start + GROUP) else { continue };
            for (index, &earlier) in earlier.as_flattened()[..2 * GROUP].iter().enumerate() {
                unsettled |= u64::from(!access.is_settled(Stamp(earlier), now(index / 2)));
            }
        }
        if unsettled != 0 {
            return false;
        }
        for (group, &start) in starts.iter().enumerate() {
            let now = (group * GROUP..).map(|lane| access.stamp(lane).0);
            match access.is_store {
                true => stores[start..][..GROUP].iter_mut().zip(now).for_each(|(store, now)| *store = now),
                false => loads[start..][..GROUP].iter_mut().zip(now).for_each(|(pair, now)| pair[0] = now),
            }
        }
        true
    }
}
