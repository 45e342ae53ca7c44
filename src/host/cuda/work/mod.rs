//! The device, and the work that the host has queued on it and not yet waited for.
//!
//! Work reaches the device in the order that the host queues it, so a missing wait cannot change a result here.
//! `order` and `hazards` still find the mistake, from the ordering that CUDA promises.
//!
//! It never needs to know about handles, arguments or any particular runtime call.
//!
//! `state` declares `Work`. `migration`, `queueing`, `waiting` and `host_access` add its methods, and each of those
//! uses only the ones before it. The other files are the parts of `Work`.

mod clock;
mod conflict;
mod errors;
mod hazards;
mod host_access;
mod lifetime;
mod managed;
mod migration;
mod operation;
mod order;
mod output;
mod overlap;
mod pacing;
mod queueing;
mod stand_ins;
mod state;
mod tracking;
mod usage;
mod waiting;

pub use clock::{Clock, Stamp};
pub use hazards::Mode;
pub use operation::{Queued, Stream};
pub use order::DEFAULT_STREAM;
pub use stand_ins::StandIn;
pub use state::{MAX_LISTED, Work};
