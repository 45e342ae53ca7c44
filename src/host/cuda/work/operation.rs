//! One piece of queued work, and the stream that it is in, as findings name them.

use super::clock::{Clock, Stamp};
use super::order::DEFAULT_STREAM;
use crate::device::StreamId;
use crate::finding::Place;
use crate::text::{Message, message};
use std::rc::Rc;

/// A stream that exists. The default value is the default stream.
#[derive(Debug, Clone, Default)]
pub struct Stream {
    pub id: StreamId,
    /// The variable that its handle was first stored in, if that is known.
    pub variable: Option<Rc<str>>,
    /// Which branch of a graph it runs, if the runtime created it for that.
    pub branch: Option<usize>,
}

impl Stream {
    pub fn name(&self) -> Message {
        if let Some(number) = self.branch {
            return message!(graph_branch { number });
        }
        match (self.id, self.variable.as_deref()) {
            (DEFAULT_STREAM, _) => message!(stream_name_default),
            (number, None) => message!(stream_name_number { number }),
            (_, Some(variable)) => message!(stream_name_variable { variable }),
        }
    }
}

/// A launch, copy, fill, allocation or free that has been queued in a stream.
#[derive(Debug)]
pub struct Operation {
    pub stamp: Stamp,
    pub stream: Stream,
    /// The name of the kernel, or of the runtime function.
    pub name: String,
    pub is_kernel: bool,
    pub place: Option<Place>,
}

/// An operation that has just been queued.
pub struct Queued {
    pub operation: Rc<Operation>,
    /// The work that is certain to be done when this operation is.
    pub clock: Clock,
}
