//! The events that the program has created, and where each was last recorded.

use super::captures::Point;
use super::handles::Handles;
use crate::device::{Device, EventId};
use crate::finding::Place;
use crate::host::abi::{Arguments, Parameter};
use crate::host::caller::Caller;
use crate::host::cuda::reply::Reply;
use crate::host::cuda::work::{Clock, Stamp};

/// A `cudaEvent_t`, which may not be valid.
#[derive(Debug, Clone, Copy)]
pub struct EventHandle(pub u64);

impl Parameter for EventHandle {
    fn decode(arguments: &mut Arguments) -> Self {
        EventHandle(arguments.take())
    }
}

pub struct Events(Handles<Event>);

pub struct Event {
    pub id: EventId,
    pub is_timed: bool,
    /// None until the event is first recorded.
    pub record: Option<EventRecord>,
    /// Where and on which line it was last recorded, if that was during a capture.
    pub captured: Option<(Point, Option<Place>)>,
}

/// The latest `cudaEventRecord` of an event.
#[derive(Clone)]
pub struct EventRecord {
    pub stamp: Stamp,
    /// The work that is done when the stream reaches the event.
    pub done: Clock,
    /// `Pacing::alarms` at that time.
    pub host_alarms: u64,
    /// From `StandIns::add_event`.
    pub number: u64,
    pub place: Option<Place>,
}

impl Default for Events {
    fn default() -> Self {
        Events(Handles::new("event", 1 << 45))
    }
}

impl Events {
    pub fn handle(&self, event: EventId) -> EventHandle {
        EventHandle(self.0.handle(event))
    }

    pub fn create(&mut self, caller: &mut Caller, device: &mut dyn Device, is_timed: bool) -> Reply<EventId> {
        let id = self.0.take_number(caller)?;
        device.create_event(id, is_timed)?;
        self.0.live.insert(id, Event { id, is_timed, record: None, captured: None });
        Ok(id)
    }

    /// Returns the event that `handle` stands for. A bad handle fails the call.
    pub fn find(&self, caller: &mut Caller, handle: EventHandle) -> Reply<&Event> {
        Ok(&self.0.live[&self.0.find(caller, handle.0)?])
    }

    pub fn set_record(&mut self, event: EventId, record: EventRecord) {
        self.0.live.entry(event).and_modify(|event| (event.record, event.captured) = (Some(record), None));
    }

    pub fn set_captured(&mut self, event: EventId, point: Point, place: Option<Place>) {
        self.0.live.entry(event).and_modify(|event| (event.record, event.captured) = (None, Some((point, place))));
    }

    pub fn destroy(&mut self, device: &mut dyn Device, event: EventId) {
        self.0.live.remove(&event);
        device.destroy_event(event);
    }

    pub fn destroy_all(&mut self, device: &mut dyn Device) {
        std::mem::take(&mut self.0.live).into_keys().for_each(|event| device.destroy_event(event));
    }
}
