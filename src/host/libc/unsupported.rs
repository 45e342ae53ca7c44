//! Functions that we cannot run. Our headers declare them, so that a program which never calls them still works.

use super::state::Table;
use crate::finding::{Finding, Kind, Severity};
use crate::host::caller::Caller;
use crate::host::outcome::Outcome;
use crate::host::table::functions;
use crate::text::{Message, message};

pub const FUNCTIONS: Table = functions! {
    "pthread_create" | "pthread_join" | "pthread_detach" | "pthread_cancel" | "pthread_exit" | "pthread_self"
    | "pthread_mutex_init" | "pthread_mutex_lock" | "pthread_mutex_unlock" | "pthread_mutex_destroy"
    | "pthread_cond_init" | "pthread_cond_wait" | "pthread_cond_signal" | "pthread_cond_broadcast"
    | "pthread_cond_destroy" | "pthread_barrier_init" | "pthread_barrier_wait" | "pthread_barrier_destroy"
        => refuse_threads(caller),
    "omp_set_num_threads" => keep_one_thread(caller, _),
    "fork" | "popen" | "pclose" | "tmpfile" | "getpid" | "sysconf" | "gethostname" | "getcwd" => refuse_system(caller),
};

fn refuse_threads(caller: &mut Caller) -> Outcome {
    refuse(caller, message!(libc_no_threads { function: caller.function }))
}

/// OpenMP may always give fewer threads than are asked for, but a program that counts on them does less than it should.
fn keep_one_thread(caller: &mut Caller, wanted: i32) {
    if wanted > 1 {
        let finding = Finding::error(Kind::Unsupported, message!(libc_one_openmp_thread { wanted }));
        caller.report_here(finding.help(message!(libc_one_openmp_thread_help)).with_severity(Severity::Warning));
    }
}

fn refuse_system(caller: &mut Caller) -> Outcome {
    refuse(caller, message!(libc_no_system_calls { function: caller.function }))
}

fn refuse(caller: &mut Caller, message: Message) -> Outcome {
    Err(caller.fail(Finding::error(Kind::Unsupported, message).help(message!(libc_unsupported_help))))
}
