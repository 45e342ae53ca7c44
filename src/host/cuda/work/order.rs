//! Tracks the order that CUDA promises between pieces of work, and what the host has waited for.

use super::clock::{Clock, Stamp};
use crate::device::StreamId;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;

pub const DEFAULT_STREAM: StreamId = 0;

/// A clock may leave out work that the host has waited for: `host` has that.
#[derive(Debug, Default)]
pub struct Order {
    /// The clock of each live stream's latest work.
    streams: FxHashMap<StreamId, Clock>,
    non_blocking: FxHashSet<StreamId>,
    /// The streams with work that the default stream's next work must wait for, destroyed ones too.
    ahead_of_default: BTreeMap<StreamId, Clock>,
    /// Each stream's latest work, until the host has waited for it.
    unfinished: BTreeMap<StreamId, Stamp>,
    host: Clock,
    issued: u64,
}

impl Order {
    pub fn make_non_blocking(&mut self, stream: StreamId) {
        self.non_blocking.insert(stream);
    }

    pub fn is_blocking(&self, stream: StreamId) -> bool {
        !self.non_blocking.contains(&stream)
    }

    pub fn forget(&mut self, stream: StreamId) {
        self.streams.remove(&stream);
        self.non_blocking.remove(&stream);
    }

    /// Returns what is done before the next work in `stream` starts.
    /// The default stream and the blocking streams wait for each other.
    pub fn before_next(&self, stream: StreamId) -> Clock {
        let (mut clock, next) = (self.streams.get(&stream).cloned().unwrap_or_default(), self.next_stamp(stream));
        if stream == DEFAULT_STREAM {
            self.ahead_of_default.values().for_each(|ahead| clock.join(ahead, next));
        } else if let Some(default) = self.streams.get(&DEFAULT_STREAM).filter(|_| !self.non_blocking.contains(&stream))
        {
            clock.join(default, next);
        }
        clock
    }

    /// Adds work to `stream` that also waits for `after`. Returns its stamp, and all that is done when it is.
    pub fn issue(&mut self, stream: StreamId, after: &Clock) -> (Stamp, Clock) {
        let (mut clock, stamp) = (self.before_next(stream), self.next_stamp(stream));
        self.issued = stamp.sequence;
        clock.join(after, stamp);
        clock.advance(stamp);
        if stream == DEFAULT_STREAM {
            self.ahead_of_default.clear();
        } else if !self.non_blocking.contains(&stream) {
            self.ahead_of_default.insert(stream, clock.clone());
        }
        self.unfinished.insert(stream, stamp);
        self.streams.insert(stream, clock.clone());
        (stamp, clock)
    }

    /// Returns how many pieces of work have been issued.
    pub fn issued(&self) -> u64 {
        self.issued
    }

    fn next_stamp(&self, stream: StreamId) -> Stamp {
        Stamp { stream, sequence: self.issued + 1 }
    }

    /// Returns, for each stream, the latest work that the host has not waited for.
    pub fn unfinished(&self) -> Vec<Stamp> {
        self.unfinished.values().copied().collect()
    }

    /// Like `unfinished`, but only for what `done` covers.
    pub fn unfinished_in(&self, done: &Clock) -> Vec<Stamp> {
        done.beyond(&self.host)
    }

    pub fn is_idle(&self) -> bool {
        self.unfinished.is_empty()
    }

    /// Records a wait. `finished` comes from `unfinished` or `unfinished_in`.
    pub fn host_waited(&mut self, finished: &[Stamp]) {
        for &stamp in finished {
            self.host.advance(stamp);
            if self.unfinished.get(&stamp.stream) == Some(&stamp) {
                self.unfinished.remove(&stamp.stream);
                self.ahead_of_default.remove(&stamp.stream);
            }
        }
    }

    /// Returns what the host has waited for. This clock belongs to no piece of work, so it must not be joined to another.
    pub fn host(&self) -> &Clock {
        &self.host
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::sample::Index;
    use std::collections::BTreeSet;

    fn issue(order: &mut Order, stream: StreamId) -> (Stamp, Clock) {
        order.issue(stream, &Clock::default())
    }

    #[test]
    fn the_default_stream_orders_blocking_streams_only() {
        let mut order = Order::default();
        order.make_non_blocking(3);
        let [first, second, apart] = [1, 2, 3].map(|stream| issue(&mut order, stream));
        assert!(!second.1.covers(first.0));
        let default = issue(&mut order, DEFAULT_STREAM);
        assert!(default.1.covers(first.0) && default.1.covers(second.0) && !default.1.covers(apart.0));
        assert!(issue(&mut order, 2).1.covers(first.0));
        assert!(!issue(&mut order, 3).1.covers(default.0));
    }

    #[test]
    fn an_event_carries_only_the_work_before_it() {
        let mut order = Order::default();
        let (early, event) = issue(&mut order, 1);
        let (late, _) = issue(&mut order, 1);
        order.issue(2, &event);
        order.host_waited(&order.unfinished_in(&order.before_next(2)));
        assert!(order.host().covers(early) && !order.host().covers(late));
    }

    #[test]
    fn a_destroyed_streams_work_is_still_waited_for() {
        let mut order = Order::default();
        let (stamp, _) = issue(&mut order, 1);
        order.forget(1);
        assert!(order.before_next(DEFAULT_STREAM).covers(stamp) && order.unfinished() == [stamp]);
    }

    const STREAMS: StreamId = 12;

    fn is_blocking(stream: StreamId) -> bool {
        stream % 4 != 3
    }

    #[derive(Debug, Clone)]
    enum Step {
        Work(StreamId),
        WorkAfter(StreamId, Index),
        WaitForStream(StreamId),
        WaitForWork(Index),
    }

    fn step() -> impl Strategy<Value = Step> {
        prop_oneof![
            4 => (0..STREAMS).prop_map(Step::Work),
            4 => (0..STREAMS, any::<Index>()).prop_map(|(stream, earlier)| Step::WorkAfter(stream, earlier)),
            1 => (0..STREAMS).prop_map(Step::WaitForStream),
            1 => any::<Index>().prop_map(Step::WaitForWork),
        ]
    }

    /// Each piece of work with its clock, and the plain set of all that is done when it is.
    type History = Vec<(Stamp, Clock, BTreeSet<Stamp>)>;

    fn all_before_next(history: &History, stream: StreamId) -> BTreeSet<Stamp> {
        let takes_turns = |other: StreamId| other.min(stream) == DEFAULT_STREAM && is_blocking(other.max(stream));
        let earlier = history.iter().filter(|(stamp, ..)| stamp.stream == stream || takes_turns(stamp.stream));
        earlier.flat_map(|(.., done)| done).copied().collect()
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn clocks_agree_with_plain_sets_of_earlier_work(steps in prop::collection::vec(step(), 0..60)) {
            let (mut order, mut waited) = (Order::default(), BTreeSet::new());
            (0..STREAMS).filter(|&stream| !is_blocking(stream)).for_each(|stream| order.make_non_blocking(stream));
            let (first, clock) = issue(&mut order, 1);
            let mut history: History = vec![(first, clock, [first].into())];
            for step in steps {
                let (after, mut done) = match &step {
                    Step::Work(_) => Default::default(),
                    Step::WaitForStream(stream) => (order.before_next(*stream), all_before_next(&history, *stream)),
                    Step::WorkAfter(_, work) | Step::WaitForWork(work) => {
                        let (_, clock, done) = work.get(&history).clone();
                        (clock, done)
                    }
                };
                if let Step::Work(stream) | Step::WorkAfter(stream, _) = step {
                    let (stamp, clock) = order.issue(stream, &after);
                    done.extend(all_before_next(&history, stream).into_iter().chain([stamp]));
                    history.push((stamp, clock, done));
                } else {
                    order.host_waited(&order.unfinished_in(&after));
                    waited.extend(done);
                }
                let (_, clock, done) = history.last().unwrap();
                for (stamp, ..) in &history {
                    prop_assert_eq!(order.host().covers(*stamp), waited.contains(stamp));
                    prop_assert!(waited.contains(stamp) || clock.covers(*stamp) == done.contains(stamp));
                }
                prop_assert_eq!(order.is_idle(), waited.len() == history.len());
            }
        }
    }
}
