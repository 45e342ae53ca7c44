//! The calls for events, which mark a point in a stream that can be waited for and timed.

use super::answer::{calls, store_result};
use crate::device::status::Error;
use crate::device::{EventId, Scope};
use crate::finding::{Finding, Kind};
use crate::host::abi::Address;
use crate::host::access::HostMemory;
use crate::host::caller::Caller;
use crate::host::console::Terminal;
use crate::host::cuda::reply::{Reply, refuse, treat_as_set};
use crate::host::cuda::runtime::Table;
use crate::host::cuda::state::events::{Event, EventHandle, EventRecord, Events};
use crate::host::cuda::state::streams::{StreamHandle, Streams};
use crate::host::cuda::work::{Clock, StandIn, Work};
use crate::host::outcome::Outcome;
use crate::host::report::Activity;
use crate::host::table::functions;
use crate::text::message;

pub const CALLS: Table = calls! {
    "cudaEventCreate" | "cudaEventCreateWithFlags" => create(caller, work, events, _, _),
    "cudaEventDestroy" => destroy(caller, work, events, _),
    "cudaEventRecord" => record(caller, work, events, streams, _, _),
    "cudaStreamWaitEvent" => make_stream_wait(caller, work, events, streams, _, _),
    "cudaEventSynchronize" => synchronize(caller, work, terminal, events, _),
    "cudaEventQuery" => query(caller, work, terminal, events, _),
    "cudaEventElapsedTime" => elapsed_time(caller, work, events, _, _, _),
};

/// Our headers that stand in for a library call this at the start of each of its calls.
pub const FUNCTIONS: Table = functions! {
    "stand_in" => stand_in(caller, work, _),
};

fn stand_in(caller: &mut Caller, work: &mut Work, library: Address) -> Outcome {
    let library = HostMemory::new(caller, work).read_string(library)?;
    work.stand_ins.add_use(caller, StandIn::Library(String::from_utf8_lossy(&library).into()));
    Ok(())
}

fn create(caller: &mut Caller, work: &mut Work, events: &mut Events, result: Address, flags: u32) -> Reply {
    const DISABLE_TIMING: u32 = 2;
    let event = events.create(caller, &mut *work.device, flags & DISABLE_TIMING == 0)?;
    store_result(caller, work, result, events.handle(event).0)
}

fn destroy(caller: &mut Caller, work: &mut Work, events: &mut Events, event: EventHandle) -> Reply {
    let event = events.find(caller, event)?.id;
    events.destroy(&mut *work.device, event);
    Ok(())
}

fn record(
    caller: &mut Caller,
    work: &mut Work,
    events: &mut Events,
    streams: &mut Streams,
    event: EventHandle,
    stream: StreamHandle,
) -> Reply {
    let &Event { id: event, is_timed, .. } = events.find(caller, event)?;
    let stream = streams.find(caller, work, stream)?.id;
    if is_timed {
        work.start_timing(caller);
    }
    work.device.record_event(event, stream)?;
    let (stamp, done) = work.queue.order.issue(stream, &Clock::default());
    let (host_alarms, number) = (work.pacing.alarms, work.stand_ins.add_event());
    events.set_record(event, EventRecord { stamp, done, host_alarms, number, place: caller.place() });
    work.add_to_timeline(caller, Some(stream), Activity::RecordEvent { event }, false);
    if caller.options.counters {
        work.queue.usage.add_event(event, stream, &work.queue.order, &work.report.counters);
    }
    Ok(())
}

/// Waiting for an event that is not yet recorded does nothing, even if it is recorded later.
fn make_stream_wait(
    caller: &mut Caller,
    work: &mut Work,
    events: &Events,
    streams: &mut Streams,
    stream: StreamHandle,
    event: EventHandle,
) -> Reply {
    let stream = streams.find(caller, work, stream)?.id;
    let Event { id, record: Some(record), .. } = events.find(caller, event)? else { return Ok(()) };
    work.device.wait_for_event(stream, *id)?;
    work.queue.order.issue(stream, &record.done);
    work.add_to_timeline(caller, Some(stream), Activity::WaitForEvent { event: *id }, false);
    Ok(())
}

fn synchronize(
    caller: &mut Caller,
    work: &mut Work,
    terminal: &mut Terminal,
    events: &Events,
    event: EventHandle,
) -> Reply {
    let Event { id, record: Some(record), .. } = events.find(caller, event)? else { return Ok(()) };
    work.add_to_timeline(caller, Some(record.stamp.stream), Activity::Wait, true);
    work.wait(caller, terminal, Scope::Event(*id), &record.done)
}

fn query(caller: &mut Caller, work: &mut Work, terminal: &mut Terminal, events: &Events, event: EventHandle) -> Reply {
    let Event { id, record: Some(record), .. } = events.find(caller, event)? else { return Ok(()) };
    work.poll(caller, terminal, Scope::Event(*id), &record.done)
}

fn elapsed_time(
    caller: &mut Caller,
    work: &mut Work,
    events: &Events,
    result: Address,
    start: EventHandle,
    stop: EventHandle,
) -> Reply {
    let elapsed = elapsed_milliseconds(caller, work, events, start, stop);
    let milliseconds = elapsed.inspect_err(|_| treat_as_set(caller, result))?;
    store_result(caller, work, result, milliseconds)
}

fn elapsed_milliseconds(
    caller: &mut Caller,
    work: &mut Work,
    events: &Events,
    start: EventHandle,
    stop: EventHandle,
) -> Reply<f32> {
    let ((start, first), (stop, last)) = (find_timed(caller, events, start)?, find_timed(caller, events, stop)?);
    if !work.queue.order.host().covers(last.stamp) && !work.queue.done_before_callback.covers(last.stamp) {
        if caller.options.checks {
            let finding = Finding::error(Kind::MissingSync, message!(event_not_reached))
                .help(message!(event_not_reached_help))
                .related(last.place.clone(), message!(event_recorded_here));
            caller.report_here(finding);
        }
        work.device.query(Scope::Event(stop))?;
    }
    if work.device.is_simulated() {
        caller.note_timing(|| message!(event_times_simulator));
    } else if first.host_alarms != last.host_alarms {
        caller.note_timing(|| message!(event_times_host_code));
    }
    work.stand_ins.time_between_events(caller, first.number..last.number);
    let milliseconds = work.device.elapsed_milliseconds(start, stop)?;
    work.queue.usage.add_timing(start, stop);
    Ok(if caller.options.limits.is_repeatable { milliseconds.signum() } else { milliseconds })
}

/// Returns an event that keeps time and has been recorded. Any other fails the call.
fn find_timed<'e>(caller: &mut Caller, events: &'e Events, event: EventHandle) -> Reply<(EventId, &'e EventRecord)> {
    let event = events.find(caller, event)?;
    let (message, help) = match &event.record {
        Some(record) if event.is_timed => return Ok((event.id, record)),
        Some(_) => (message!(event_not_timed), message!(event_not_timed_help)),
        None => (message!(event_never_recorded), message!(event_never_recorded_help)),
    };
    Err(refuse(caller, Error::INVALID_HANDLE, Finding::error(Kind::UninitializedRead, message).help(help)))
}
