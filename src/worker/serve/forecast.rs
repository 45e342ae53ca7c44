//! Telling early that the simulator will take long over a run.

use crate::text::{Grouped, Message, message};
use std::time::{Duration, Instant};

/// A run whose launches take longer than this gets a warning.
const LONG: Duration = Duration::from_secs(10);
/// A launch's pace is known after this long.
const SAMPLE: Duration = Duration::from_secs(1);

#[derive(Clone, Default)]
pub struct Forecast {
    launch_began: Option<Instant>,
    /// The time that the finished launches took.
    finished: Duration,
    has_warned: bool,
}

/// Why the run is long.
#[derive(Debug, PartialEq)]
pub enum Outlook {
    /// The running launch will take about this long.
    LongLaunch(Duration),
    /// Its launches have taken this long so far.
    ManyLaunches(Duration),
}

impl Outlook {
    pub fn warning(&self, kernel: &str, has_checks: bool) -> Message {
        let outlook = match self {
            Outlook::LongLaunch(time) => {
                message!(slow_launch { kernel, seconds: Grouped::from(time.as_secs().next_multiple_of(5)) })
            }
            Outlook::ManyLaunches(time) => message!(slow_launches { seconds: Grouped::from(time.as_secs()) }),
        };
        message!(slow_run { outlook, has_checks })
    }
}

impl Forecast {
    /// Takes a launch's progress, from 0 to all its blocks. Returns an outlook at most once.
    pub fn note(&mut self, now: Instant, blocks_done: u64, blocks: u64) -> Option<Outlook> {
        let taken = now - *self.launch_began.get_or_insert(now);
        let expected = taken.mul_f64(blocks as f64 / blocks_done.max(1) as f64);
        let outlook = match self.finished + taken {
            _ if taken >= SAMPLE && (1..blocks).contains(&blocks_done) && expected > LONG => {
                Some(Outlook::LongLaunch(expected))
            }
            so_far => (so_far > LONG).then_some(Outlook::ManyLaunches(so_far)),
        };
        if blocks_done == blocks {
            (self.launch_began, self.finished) = (None, self.finished + taken);
        }
        outlook.filter(|_| !std::mem::replace(&mut self.has_warned, true))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each step is a time in seconds, and the blocks that are done of 100.
    fn outlooks(steps: impl IntoIterator<Item = (u64, u64)>) -> Vec<Outlook> {
        let (start, mut forecast) = (Instant::now(), Forecast::default());
        steps
            .into_iter()
            .filter_map(|(time, done)| forecast.note(start + Duration::from_secs(time), done, 100))
            .collect()
    }

    #[test]
    fn a_long_launch_is_announced_once_and_early() {
        assert_eq!(outlooks([(0, 0), (1, 2), (2, 4), (50, 100)]), [Outlook::LongLaunch(Duration::from_secs(50))]);
    }

    #[test]
    fn short_launches_add_up() {
        let launches = (0..20).flat_map(|second| [(second, 0), (second + 1, 100)]);
        assert_eq!(outlooks(launches), [Outlook::ManyLaunches(Duration::from_secs(11))]);
    }

    #[test]
    fn time_between_launches_does_not_count() {
        assert_eq!(outlooks([(0, 0), (1, 50), (2, 100), (60, 0), (61, 50), (62, 100)]), []);
    }
}
