//! The captures in progress, in which the work that is given to some streams becomes the nodes of a graph.
//!
//! A call that is not allowed during a capture fails, and spoils it: ending the capture then fails too.

use super::graphs::{Action, Graph};
use crate::device::StreamId;
use crate::device::status::Error;
use crate::finding::{Finding, Kind, Place, Severity};
use crate::host::caller::Caller;
use crate::host::cuda::reply::{Failure, Reply, refuse};
use crate::host::cuda::work::StandIn;
use crate::text::{Message, message};
use std::collections::{BTreeMap, BTreeSet};

pub type CaptureId = u64;

#[derive(Default)]
pub struct Captures {
    live: BTreeMap<CaptureId, Capture>,
    members: BTreeMap<StreamId, Member>,
    latest: CaptureId,
}

struct Capture {
    origin: StreamId,
    place: Option<Place>,
    /// Whether it forbids the calls that might wait, which all but `cudaStreamCaptureModeRelaxed` do.
    is_strict: bool,
    is_spoiled: bool,
    graph: Graph,
    /// The first line that used the default stream during the capture.
    default_stream_use: Option<Place>,
}

/// A stream that is being captured.
struct Member {
    point: Point,
    is_blocking: bool,
}

/// A point in a capture: where a stream is, or where an event was recorded.
#[derive(Clone)]
pub struct Point {
    capture: CaptureId,
    /// The nodes that the next work depends on.
    after: BTreeSet<usize>,
}

impl Captures {
    pub fn is_empty(&self) -> bool {
        self.live.is_empty()
    }

    pub fn has(&self, stream: StreamId) -> bool {
        self.members.contains_key(&stream)
    }

    pub fn has_blocking_stream(&self) -> bool {
        self.members.values().any(|member| member.is_blocking)
    }

    pub fn is_live(&self, point: &Point) -> bool {
        self.live.contains_key(&point.capture)
    }

    /// Returns the stream's `cudaStreamCaptureStatus`.
    pub fn status(&self, stream: StreamId) -> u32 {
        self.members.get(&stream).map_or(0, |member| 1 + u32::from(self.live[&member.point.capture].is_spoiled))
    }

    pub fn begin(&mut self, caller: &Caller, origin: StreamId, is_blocking: bool, is_strict: bool) {
        self.latest += 1;
        let (place, graph) = (caller.place(), Graph::default());
        let capture = Capture { origin, place, is_strict, is_spoiled: false, graph, default_stream_use: None };
        self.live.insert(self.latest, capture);
        self.members
            .insert(origin, Member { point: Point { capture: self.latest, after: BTreeSet::new() }, is_blocking });
    }

    /// Returns where a stream of a capture is. A spoiled capture fails the call; its cause has been reported.
    pub fn point(&self, stream: StreamId) -> Reply<Point> {
        let point = self.members.get(&stream).map(|member| &member.point);
        Ok(point.filter(|point| !self.live[&point.capture].is_spoiled).ok_or(Error::CAPTURE_INVALIDATED)?.clone())
    }

    /// Adds the running call to a stream of a capture.
    pub fn add(&mut self, caller: &mut Caller, stream: StreamId, action: Action) -> Reply {
        let Point { capture, after } = self.point(stream)?;
        let node = self.live.get_mut(&capture).ok_or(Error::CAPTURE_INVALIDATED)?.graph.add(caller, action, after)?;
        self.members.entry(stream).and_modify(|member| member.point.after = [node].into());
        Ok(())
    }

    pub fn add_stand_in(&mut self, stand_in: &StandIn) {
        self.live.values_mut().for_each(|capture| _ = capture.graph.stand_ins.insert(stand_in.clone()));
    }

    /// Makes `stream` wait for a point of a live capture. A stream that was in no capture joins that one.
    pub fn wait(&mut self, caller: &mut Caller, stream: StreamId, is_blocking: bool, point: &Point) -> Reply {
        let fresh = Member { point: point.clone(), is_blocking };
        let own = &mut self.members.entry(stream).or_insert(fresh).point;
        if own.capture != point.capture {
            let both = [own.capture, point.capture];
            let problem = (message!(capture_merge), message!(capture_merge_help));
            return Err(self.spoil(caller, &both, Error::CAPTURE_MERGE, problem));
        }
        own.after.extend(&point.after);
        self.point(stream).map(drop)
    }

    /// Ends the capture that `stream` is in, and returns its graph.
    pub fn end(&mut self, caller: &mut Caller, stream: StreamId) -> Reply<Graph> {
        let Some(Point { capture: id, after }) = self.members.get(&stream).map(|member| member.point.clone()) else {
            let finding =
                Finding::error(Kind::BadCall, message!(capture_not_begun)).help(message!(capture_same_stream_help));
            return Err(refuse(caller, Error::ILLEGAL_STATE, finding));
        };
        if self.live[&id].origin != stream {
            let problem = (message!(capture_unmatched), message!(capture_same_stream_help));
            return Err(self.spoil(caller, &[id], Error::CAPTURE_UNMATCHED, problem));
        }
        self.members.retain(|_, member| member.point.capture != id);
        let capture = self.live.remove(&id).filter(|capture| !capture.is_spoiled).ok_or(Error::CAPTURE_INVALIDATED)?;
        let nodes = &capture.graph.nodes;
        let awaited: BTreeSet<_> = nodes.iter().flat_map(|node| &node.after).chain(&after).collect();
        if let Some(loose) = (0..nodes.len()).find(|position| !awaited.contains(position)) {
            let finding = Finding::error(Kind::MissingSync, message!(capture_unjoined))
                .help(message!(capture_unjoined_help))
                .related(nodes[loose].place.clone(), message!(capture_unjoined_here));
            return Err(refuse(caller, Error::CAPTURE_UNJOINED, finding));
        }
        if nodes.is_empty() && capture.default_stream_use.is_some() {
            let finding = Finding::error(Kind::LikelyMistake, message!(capture_empty))
                .help(message!(capture_default_stream_help))
                .related(capture.default_stream_use, message!(capture_empty_here));
            caller.report_here(finding.with_severity(Severity::Warning));
        }
        Ok(capture.graph)
    }

    /// Takes a stream that is being destroyed out of its capture. With its first stream, the capture itself goes.
    pub fn forget(&mut self, stream: StreamId) {
        let Some(Member { point: Point { capture, .. }, .. }) = self.members.remove(&stream) else { return };
        if self.live[&capture].origin == stream {
            self.live.remove(&capture);
            self.members.retain(|_, member| member.point.capture != capture);
        }
    }

    /// Checks a use of the default stream, which would wait for each blocking stream.
    pub fn check_default_stream(&mut self, caller: &mut Caller) -> Reply {
        for capture in self.live.values_mut().filter(|capture| capture.default_stream_use.is_none()) {
            capture.default_stream_use = caller.place();
        }
        let blocking = self.members.values().filter(|member| member.is_blocking);
        let captures: Vec<_> = blocking.map(|member| member.point.capture).collect();
        if captures.is_empty() { Ok(()) } else { Err(self.refuse_default_stream(caller, &captures)) }
    }

    pub fn refuse_default_stream(&mut self, caller: &mut Caller, captures: &[CaptureId]) -> Failure {
        let help = match caller.function {
            "cudaMemcpy"
            | "cudaMemset"
            | "cudaMemcpy2D"
            | "cudaMemset2D"
            | "cudaMemcpyToSymbol"
            | "cudaMemcpyFromSymbol" => message!(capture_use_async_help { function: caller.function }),
            function if function.starts_with("cublas") => message!(capture_blas_stream_help),
            _ => message!(capture_default_stream_help),
        };
        let message = message!(capture_default_stream { user: super::handles::describe_call(caller) });
        self.spoil(caller, captures, Error::CAPTURE_IMPLICIT, (message, help))
    }

    /// Checks a call that might wait for the device. With `always`, even a relaxed capture forbids it.
    pub fn check_waiting_call(&mut self, caller: &mut Caller, always: bool) -> Reply {
        let forbidding = self.live.iter().filter(|(_, capture)| always || capture.is_strict);
        let captures: Vec<_> = forbidding.map(|(&id, _)| id).collect();
        if captures.is_empty() { Ok(()) } else { Err(self.refuse_call(caller, &captures, Error::CAPTURE_UNSUPPORTED)) }
    }

    /// Fails a call that these captures do not allow.
    pub fn refuse_call(&mut self, caller: &mut Caller, captures: &[CaptureId], error: Error) -> Failure {
        let function = caller.function;
        let help = match function {
            "cudaStreamAddCallback" => message!(capture_callback_help),
            "cudaGraphLaunch" => message!(capture_graph_launch_help),
            _ if function.starts_with("cublas") => message!(capture_blas_result_help),
            _ if function.ends_with("Synchronize") || function.ends_with("Query") => message!(capture_wait_help),
            _ => message!(capture_move_call_help),
        };
        self.spoil(caller, captures, error, (message!(capture_not_allowed { function }), help))
    }

    pub fn capture_of(&self, stream: StreamId) -> Option<CaptureId> {
        self.members.get(&stream).map(|member| member.point.capture)
    }

    /// Spoils the stream's capture, for a mistake that has been reported.
    pub fn spoil_quietly(&mut self, stream: StreamId) {
        let capture = self.capture_of(stream).and_then(|id| self.live.get_mut(&id));
        capture.into_iter().for_each(|capture| capture.is_spoiled = true);
    }

    /// Spoils these captures, reports the message with its help, and returns the call's failure.
    pub fn spoil(
        &mut self,
        caller: &mut Caller,
        captures: &[CaptureId],
        error: Error,
        problem: (Message, Message),
    ) -> Failure {
        let mut finding = Finding::error(Kind::BadCall, problem.0).help(problem.1);
        for (_, capture) in self.live.iter_mut().filter(|(id, _)| captures.contains(id)) {
            capture.is_spoiled = true;
            finding = finding.related(capture.place.clone(), message!(capture_begun_here));
        }
        refuse(caller, error, finding)
    }
}

impl Point {
    pub fn capture(&self) -> CaptureId {
        self.capture
    }
}
