//! Doing numbered jobs on several threads, and taking their results in order.

use rayon::ThreadPool;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, mpsc};

/// How many jobs for each thread may be ahead of the oldest unfinished one.
const JOBS_AHEAD: usize = 8;

/// What to do after taking a result.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Flow {
    Continue,
    /// Start no more jobs, but take the results of those that have started.
    Drain,
    /// Take no more results.
    Stop,
}

/// Runs `jobs` on `threads`, or on this thread if there are none. Each thread gets a worker of its own from `start`.
/// `is_stopped` is set when results are no longer wanted, so that a long job can end early.
pub fn run_in_order<Worker: FnMut(u64) -> Done, Done: Send>(
    threads: Option<&ThreadPool>,
    mut jobs: Range<u64>,
    is_stopped: &AtomicBool,
    start: impl Fn() -> Worker + Sync,
    mut take: impl FnMut(Done) -> Flow,
) {
    let Some(threads) = threads else {
        let mut worker = start();
        jobs.all(|job| take(worker(job)) == Flow::Continue);
        return;
    };
    let count = threads.current_num_threads().min((jobs.end - jobs.start) as usize);
    let ((give, given), (finish, finished)) = (mpsc::channel(), mpsc::channel());
    let (given, start) = (&Mutex::new(given), &start);
    let next_job = move || given.lock().ok()?.recv().ok().filter(|_| !is_stopped.load(Ordering::Relaxed));
    threads.in_place_scope(move |scope| {
        let mut wanted = jobs.start;
        jobs.by_ref().take(JOBS_AHEAD * count).for_each(|job| _ = give.send(job));
        for finish in std::iter::repeat_n(finish, count) {
            scope.spawn(move |_| {
                let _alarm = PanicAlarm(finish.clone());
                let mut worker = start();
                while let Some(job) = next_job() {
                    _ = finish.send(Some((job, worker(job))));
                }
            });
        }
        let (mut early, mut is_draining) = (BTreeMap::new(), false);
        while wanted < jobs.start {
            let Some(done) = early.remove(&wanted) else {
                let Ok(Some((job, done))) = finished.recv() else { break };
                early.insert(job, done);
                continue;
            };
            wanted += 1;
            match take(done) {
                Flow::Stop => break,
                flow => is_draining |= flow == Flow::Drain,
            }
            jobs.by_ref().take(usize::from(!is_draining)).for_each(|job| _ = give.send(job));
        }
        is_stopped.store(true, Ordering::Relaxed);
    });
}

/// Tells the taker if a worker panics, since it would otherwise wait for that result for ever.
struct PanicAlarm<T>(mpsc::Sender<Option<T>>);

impl<T> Drop for PanicAlarm<T> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            _ = self.0.send(None);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn taken(threads: usize, flow_at_20: Flow) -> Vec<u64> {
        let threads = (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap());
        let mut results = Vec::new();
        run_in_order(
            threads.as_ref(),
            5..500,
            &AtomicBool::new(false),
            || |job| job,
            |job| {
                results.push(job);
                if job == 20 { flow_at_20 } else { Flow::Continue }
            },
        );
        results
    }

    #[test]
    fn results_come_in_order_with_no_gap() {
        for threads in [1, 2, 7] {
            assert_eq!(taken(threads, Flow::Continue), Vec::from_iter(5..500));
            assert_eq!(taken(threads, Flow::Stop), Vec::from_iter(5..21));
            let drained = taken(threads, Flow::Drain);
            assert!((16..100).contains(&drained.len()) && drained.iter().copied().eq((5..).take(drained.len())));
        }
    }
}
