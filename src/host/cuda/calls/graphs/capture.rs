//! The calls that make a graph from the work that is given to a stream.

use crate::device::status::Error;
use crate::finding::{Finding, Kind};
use crate::host::abi::Address;
use crate::host::caller::Caller;
use crate::host::cuda::calls::answer::{calls, store_result};
use crate::host::cuda::reply::{Reply, refuse};
use crate::host::cuda::runtime::Table;
use crate::host::cuda::state::instances::Graphs;
use crate::host::cuda::state::streams::{StreamHandle, Streams};
use crate::host::cuda::work::{DEFAULT_STREAM, Work};
use crate::text::message;

pub const CALLS: Table = calls! {
    "cudaStreamBeginCapture" => begin(caller, work, streams, _, _),
    "cudaStreamEndCapture" => end(caller, work, streams, graphs, _, _),
    "cudaStreamIsCapturing" => status(caller, work, streams, _, _),
};

fn begin(caller: &mut Caller, work: &mut Work, streams: &mut Streams, stream: StreamHandle, mode: u32) -> Reply {
    const RELAXED: u32 = 2;
    let stream = streams.look_up(caller, work, stream)?.id;
    let (error, message, help) = if mode > RELAXED {
        (Error::INVALID_VALUE, message!(capture_bad_mode { mode }), message!(capture_bad_mode_help))
    } else if stream == DEFAULT_STREAM {
        (Error::CAPTURE_UNSUPPORTED, message!(capture_of_default), message!(capture_of_default_help))
    } else if streams.captures.has(stream) {
        (Error::ILLEGAL_STATE, message!(capture_twice), message!(capture_twice_help))
    } else {
        streams.captures.begin(caller, stream, work.queue.order.is_blocking(stream), mode != RELAXED);
        return Ok(());
    };
    Err(refuse(caller, error, Finding::error(Kind::BadCall, message).help(help)))
}

fn end(
    caller: &mut Caller,
    work: &mut Work,
    streams: &mut Streams,
    graphs: &mut Graphs,
    stream: StreamHandle,
    result: Address,
) -> Reply {
    store_result(caller, work, result, Address::NULL.0)?;
    let stream = streams.look_up(caller, work, stream)?.id;
    let graph = streams.captures.end(caller, stream)?;
    let handle = graphs.graphs.insert(caller, graph)?;
    store_result(caller, work, result, handle)
}

fn status(caller: &mut Caller, work: &mut Work, streams: &mut Streams, stream: StreamHandle, result: Address) -> Reply {
    let stream = streams.look_up(caller, work, stream)?.id;
    if stream == DEFAULT_STREAM && streams.captures.has_blocking_stream() {
        return Err(Error::CAPTURE_IMPLICIT.into());
    }
    store_result(caller, work, result, streams.captures.status(stream))
}
