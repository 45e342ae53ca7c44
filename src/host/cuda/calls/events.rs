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
use crate::host::cuda::state::captures::Captures;
use crate::host::cuda::state::events::{Event, EventHandle, EventRecord, Events};
use crate::host::cuda::state::streams::{Destination, StreamHandle, Streams};
use crate::host::cuda::work::{Clock, DEFAULT_STREAM, StandIn, Work};
use crate::host::outcome::Outcome;
use crate::host::report::Activity;
use crate::host::table::functions;
use crate::text::message;

pub const CALLS: Table = calls! {
    "cudaEventCreate" | "cudaEventCreateWithFlags" => create(caller, work, events, _, _),
    "cudaEventDestroy" => destroy(caller, work, events, _),
    "cudaEventRecord" => record(caller, work, events, streams, _, _),
    "cudaStreamWaitEvent" => make_stream_wait(caller, work, events, streams, _, _),
    "cudaEventSynchronize" => synchronize(caller, work, terminal, events, streams, _),
    "cudaEventQuery" => query(caller, work, terminal, events, streams, _),
    "cudaEventElapsedTime" => elapsed_time(caller, work, events, streams, _, _, _),
};

/// Our headers that stand in for a library call this at the start of each of its calls.
pub const FUNCTIONS: Table = functions! {
    "stand_in" => stand_in(caller, work, streams, _),
};

fn stand_in(caller: &mut Caller, work: &mut Work, streams: &mut Streams, library: Address) -> Outcome {
    let library = HostMemory::new(caller, work).read_string(library)?;
    let stand_in = StandIn::Library(String::from_utf8_lossy(&library).into());
    streams.captures.add_stand_in(&stand_in);
    work.stand_ins.add_use(caller, stand_in);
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
    let stream = match streams.find_for_work(caller, work, stream)? {
        Destination::Stream(stream) => stream.id,
        Destination::Capture(stream) => {
            events.set_captured(event, streams.captures.point(stream)?, caller.place());
            return Ok(());
        }
    };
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
    handle: StreamHandle,
    event: EventHandle,
) -> Reply {
    let (stream, event) = (streams.look_up(caller, work, handle)?.id, events.find(caller, event)?);
    let captures = &mut streams.captures;
    if let Some((point, _)) = event.captured.as_ref().filter(|(point, _)| captures.is_live(point)) {
        return match stream {
            DEFAULT_STREAM => Err(captures.refuse_default_stream(caller, &[point.capture()])),
            _ => captures.wait(caller, stream, work.queue.order.is_blocking(stream), point),
        };
    }
    check_not_captured(caller, captures, event)?;
    let Event { id, record: Some(record), .. } = event else { return Ok(()) };
    if let Destination::Capture(stream) = streams.find_for_work(caller, work, handle)? {
        let problem = (message!(capture_outside_event), message!(capture_outside_event_help));
        let capture = streams.captures.capture_of(stream);
        return Err(streams.captures.spoil(caller, capture.as_slice(), Error::CAPTURE_ISOLATION, problem));
    }
    work.device.wait_for_event(stream, *id)?;
    work.queue.order.issue(stream, &record.done);
    work.add_to_timeline(caller, Some(stream), Activity::WaitForEvent { event: *id }, false);
    Ok(())
}

/// Fails a call that needs the GPU to reach an event, if that was recorded in a capture and so never will be.
fn check_not_captured(caller: &mut Caller, captures: &Captures, event: &Event) -> Reply {
    let Some((point, place)) = &event.captured else { return Ok(()) };
    let finding = Finding::error(Kind::BadCall, message!(capture_event_unusable { function: caller.function }))
        .help(message!(capture_event_unusable_help))
        .related(place.clone(), message!(event_recorded_here));
    Err(refuse(caller, if captures.is_live(point) { Error::CAPTURED_EVENT } else { Error::INVALID_VALUE }, finding))
}

/// Returns an event that the host is about to wait for.
fn find_to_wait<'e>(
    caller: &mut Caller,
    events: &'e Events,
    captures: &mut Captures,
    event: EventHandle,
) -> Reply<&'e Event> {
    let event = events.find(caller, event)?;
    if let Some((point, _)) = event.captured.as_ref().filter(|(point, _)| captures.is_live(point)) {
        return Err(captures.refuse_call(caller, &[point.capture()], Error::CAPTURED_EVENT));
    }
    check_not_captured(caller, captures, event)?;
    captures.check_waiting_call(caller, false).map(|()| event)
}

fn synchronize(
    caller: &mut Caller,
    work: &mut Work,
    terminal: &mut Terminal,
    events: &Events,
    streams: &mut Streams,
    event: EventHandle,
) -> Reply {
    let event = find_to_wait(caller, events, &mut streams.captures, event)?;
    let Event { id, record: Some(record), .. } = event else { return Ok(()) };
    work.add_to_timeline(caller, Some(record.stamp.stream), Activity::Wait, true);
    work.wait(caller, terminal, Scope::Event(*id), &record.done)
}

fn query(
    caller: &mut Caller,
    work: &mut Work,
    terminal: &mut Terminal,
    events: &Events,
    streams: &mut Streams,
    event: EventHandle,
) -> Reply {
    let event = find_to_wait(caller, events, &mut streams.captures, event)?;
    let Event { id, record: Some(record), .. } = event else { return Ok(()) };
    work.poll(caller, terminal, Scope::Event(*id), &record.done)
}

fn elapsed_time(
    caller: &mut Caller,
    work: &mut Work,
    events: &Events,
    streams: &Streams,
    result: Address,
    start: EventHandle,
    stop: EventHandle,
) -> Reply {
    let usable = [start, stop].into_iter().try_for_each(|event| {
        let event = events.find(caller, event)?;
        check_not_captured(caller, &streams.captures, event)
    });
    let elapsed = usable.and_then(|()| elapsed_milliseconds(caller, work, events, start, stop));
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
