//! The warning for a run that takes long, with the quicker ways that suit it.

use super::job::{Backend, Job};
use super::protocol::Reply;
use super::watchdog::LONG_RUN;
use crate::text::{Grouped, Message, message};

pub fn warning(reply: &Reply, job: &Job) -> Message {
    let outlook = match reply {
        Reply::LongLaunch { kernel, seconds } => {
            message!(slow_launch { kernel, seconds: Grouped::from(seconds.next_multiple_of(5)) })
        }
        _ => message!(slow_so_far { seconds: Grouped::from(LONG_RUN.as_secs()) }),
    };
    let ways = match job.backend {
        Backend::Gpu => "gpu",
        Backend::Sim if job.tasks.iter().any(|task| task.checks) => "checked-simulator",
        Backend::Sim => "simulator",
    };
    message!(slow_run { outlook, ways })
}
