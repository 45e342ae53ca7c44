//! Divides work among several workers, which run in parallel.

use super::{Backend, BackendChoice, Selection, Worker, machine};
use anyhow::Result;
use std::num::NonZero;
use std::sync::Mutex;
use std::thread;

/// Does `work` for each item on `workers` workers, or one for each core. The results are in the items' order.
pub fn share_out<Item: Sync, Done: Send>(
    items: &[Item],
    backend: Backend,
    workers: Option<NonZero<usize>>,
    work: impl Fn(&mut Worker, &Item) -> Result<Done> + Sync,
) -> Result<Vec<Done>> {
    let queue = Mutex::new(items.iter().enumerate());
    let next = || queue.lock().ok()?.next();
    let take_share = || -> Result<Vec<(usize, Done)>> {
        let choice = if backend == Backend::Gpu { BackendChoice::Gpu } else { BackendChoice::Sim };
        let mut worker = Worker::with(Selection::first_guess(choice)?, choice)?;
        // A broken set-up must not be taken for a fault of the first item.
        worker.backend()?;
        std::iter::from_fn(next).map(|(index, item)| Ok((index, work(&mut worker, item)?))).collect()
    };
    // An error or an interrupt reaches one thread only, which stops the others by emptying the queue.
    let take_share = || take_share().inspect_err(|_| while next().is_some() {});
    let workers = workers.map_or_else(machine::cores, NonZero::get);
    let shares = thread::scope(|scope| {
        let threads: Vec<_> = (0..workers.min(items.len())).map(|_| scope.spawn(take_share)).collect();
        let joined =
            threads.into_iter().map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        joined.collect::<Result<Vec<_>>>()
    })?;
    let mut results: Vec<_> = shares.into_iter().flatten().collect();
    results.sort_by_key(|(index, _)| *index);
    Ok(results.into_iter().map(|(_, result)| result).collect())
}
