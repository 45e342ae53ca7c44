//! The driver's own graphs, so that launching one costs what it does in a compiled program.

use super::feed::{Command, Executable};
use crate::device::status::Status;
use cudarc::driver::result::stream::{self, StreamKind};
use cudarc::driver::sys::{self, CUstream, CUstreamCaptureMode};
use std::ptr::null_mut;
use std::time::Duration;

/// Makes a graph of commands that start and end in the stream `origin`. If that works, it takes the commands.
pub fn instantiate(commands: &mut Vec<(Command, CUstream)>, origin: CUstream) -> Status<Executable> {
    // The default stream cannot be captured, so a new one takes the origin's place.
    let own = stream::create(StreamKind::NonBlocking)?;
    let (mut graph, mut executable) = (null_mut(), null_mut());
    // SAFETY: the streams are alive, and the graph and the new stream are each destroyed once.
    unsafe {
        let begun = sys::cuStreamBeginCapture_v2(own, CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_RELAXED).result();
        let captured = begun.map_err(Into::into).and_then(|()| {
            let in_capture = |stream: CUstream| if stream == origin { own } else { stream };
            commands.iter_mut().try_for_each(|(command, stream)| command.submit(in_capture(*stream), Duration::ZERO))
        });
        let ended = sys::cuStreamEndCapture(own, &mut graph).result();
        let made = captured.and_then(|()| {
            Ok(ended.and_then(|()| sys::cuGraphInstantiateWithFlags(&mut executable, graph, 0).result())?)
        });
        if !graph.is_null() {
            sys::cuGraphDestroy(graph);
        }
        stream::destroy(own).ok();
        made.map(|()| Executable { handle: executable, _commands: std::mem::take(commands) })
    }
}
