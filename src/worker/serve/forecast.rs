//! Telling early that the simulator will take long over a launch.

use crate::worker::watchdog::LONG_RUN;
use std::time::{Duration, Instant};

/// A launch's pace is known after this long.
const SAMPLE: Duration = Duration::from_secs(1);

#[derive(Clone, Default)]
pub struct Forecast {
    launch_began: Option<Instant>,
}

impl Forecast {
    /// Takes a launch's progress, from 0 to all its blocks. If the launch is a long one, returns how long.
    pub fn note(&mut self, now: Instant, blocks_done: u64, blocks: u64) -> Option<Duration> {
        let taken = now - *self.launch_began.get_or_insert(now);
        if blocks_done == blocks {
            self.launch_began = None;
        }
        let is_sampled = taken >= SAMPLE && (1..blocks).contains(&blocks_done);
        let expected = Duration::try_from_secs_f64(taken.as_secs_f64() * blocks as f64 / blocks_done as f64).ok();
        expected.filter(|&expected| is_sampled && expected > LONG_RUN)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each step is a time in seconds, and the blocks that are done of 100.
    fn forecasts(steps: &[(u64, u64)]) -> Vec<u64> {
        let (start, mut forecast) = (Instant::now(), Forecast::default());
        let times =
            steps.iter().filter_map(|&(time, done)| forecast.note(start + Duration::from_secs(time), done, 100));
        times.map(|time| time.as_secs()).collect()
    }

    #[test]
    fn a_long_launch_is_known_after_a_second() {
        assert_eq!(forecasts(&[(0, 0), (0, 1), (1, 2)]), [50]);
    }

    #[test]
    fn time_between_launches_does_not_count() {
        assert!(forecasts(&[(0, 0), (1, 50), (2, 100), (60, 0), (61, 50), (62, 100)]).is_empty());
    }
}
