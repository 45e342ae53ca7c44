//! The calls that create streams, wait for them, and run callbacks in them.

use super::answer::{calls, store_result, variable_at};
use crate::device::status::Error;
use crate::device::{Scope, StreamId};
use crate::host::abi::Address;
use crate::host::caller::Caller;
use crate::host::console::Terminal;
use crate::host::cuda::reply::Reply;
use crate::host::cuda::runtime::{Parts, Program, Table};
use crate::host::cuda::state::graphs::Action;
use crate::host::cuda::state::streams::{Destination, StreamHandle, Streams};
use crate::host::cuda::work::{Clock, Work};
use crate::host::report::Activity;

pub const CALLS: Table = calls! {
    "cudaDeviceSynchronize" => synchronize_device(caller, work, terminal, streams),
    "cudaStreamCreate" => create(caller, work, streams, _, { 0 }, { 0 }),
    "cudaStreamCreateWithFlags" => create(caller, work, streams, _, _, { 0 }),
    "cudaStreamCreateWithPriority" => create(caller, work, streams, _, _, _),
    "cudaDeviceGetStreamPriorityRange" => priority_range(caller, work, _, _),
    "cudaStreamDestroy" => destroy(caller, work, streams, _),
    "cudaStreamSynchronize" => synchronize(caller, work, terminal, streams, _),
    "cudaStreamQuery" => query(caller, work, terminal, streams, _),
    "cudaStreamAddCallback" => add_callback(program, _, _, _),
    "cudaLaunchHostFunc" => launch_host_function(program, _, _, _),
};

fn synchronize_device(caller: &mut Caller, work: &mut Work, terminal: &mut Terminal, streams: &mut Streams) -> Reply {
    streams.captures.check_waiting_call(caller, true)?;
    work.synchronize(caller, terminal)
}

fn create(
    caller: &mut Caller,
    work: &mut Work,
    streams: &mut Streams,
    result: Address,
    flags: u32,
    priority: i32,
) -> Reply {
    const NON_BLOCKING: u32 = 1;
    if flags > NON_BLOCKING {
        return Err(Error::INVALID_VALUE.into());
    }
    let variable = variable_at(caller, result).map(Into::into);
    let stream = streams.create(caller, work, flags != NON_BLOCKING, priority, variable)?;
    store_result(caller, work, result, streams.handle(stream).0)
}

fn priority_range(caller: &mut Caller, work: &mut Work, least_result: Address, greatest_result: Address) -> Reply {
    let (least, greatest) = work.device.priority_range()?;
    let results = [(least_result, least), (greatest_result, greatest)];
    let mut wanted = results.into_iter().filter(|(result, _)| !result.is_null());
    wanted.try_for_each(|(result, priority)| store_result(caller, work, result, priority))
}

fn destroy(caller: &mut Caller, work: &mut Work, streams: &mut Streams, stream: StreamHandle) -> Reply {
    streams.destroy(caller, work, stream)
}

fn synchronize(
    caller: &mut Caller,
    work: &mut Work,
    terminal: &mut Terminal,
    streams: &mut Streams,
    stream: StreamHandle,
) -> Reply {
    let stream = streams.find_to_wait(caller, work, stream)?.id;
    work.add_to_timeline(caller, Some(stream), Activity::Wait, true);
    work.wait_for_stream(caller, terminal, stream)
}

fn query(
    caller: &mut Caller,
    work: &mut Work,
    terminal: &mut Terminal,
    streams: &mut Streams,
    stream: StreamHandle,
) -> Reply {
    let stream = streams.find_to_wait(caller, work, stream)?.id;
    work.poll(caller, terminal, Scope::Stream(stream), &work.queue.order.before_next(stream))
}

fn add_callback(program: &mut dyn Program, stream: StreamHandle, function: Address, data: Address) -> Reply {
    const SUCCESS: u64 = 0;
    let Parts { caller, work, streams, .. } = program.parts();
    let id = streams.find(caller, work, stream)?.id;
    call_back(program, id, function, &[stream.0, SUCCESS, data.0])
}

fn launch_host_function(program: &mut dyn Program, stream: StreamHandle, function: Address, data: Address) -> Reply {
    let Parts { caller, work, streams, .. } = program.parts();
    match streams.find_for_work(caller, work, stream)? {
        Destination::Stream(stream) => call_back(program, stream.id, function, &[data.0]),
        Destination::Capture(stream) => streams.captures.add(caller, stream, Action::HostFunction { function, data }),
    }
}

/// Runs a callback now, which is as early as it could run. It may use the stream's results, though the host may not.
pub fn call_back(program: &mut dyn Program, stream: StreamId, function: Address, arguments: &[u64]) -> Reply {
    let Parts { caller, work, terminal, .. } = program.parts();
    let (_, done) = work.queue.order.issue(stream, &Clock::default());
    work.let_finish(caller, terminal, Scope::Stream(stream), &done)?;
    let outer = std::mem::replace(&mut work.queue.done_before_callback, done);
    let returned = program.call(function, arguments);
    program.parts().work.queue.done_before_callback = outer;
    Ok(returned.map(drop)?)
}
