//! Notices when a program times work that our own code does in place of NVIDIA's, and says so once.
//!
//! Work counts as timed if it is between two events whose distance the program asks for, or between two readings of a
//! host clock.

use crate::finding::{Finding, Kind, Place, Severity};
use crate::host::caller::Caller;
use crate::text::message;
use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

/// How many uses of each stand-in are kept. Programs ask for a time long before they have recorded this many events.
const REMEMBERED_USES: usize = 10_000;

/// What our own code stands in for.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum StandIn {
    Library(String),
    /// A GPU is given the work of a graph piece by piece.
    Graph,
}

/// The uses of one stand-in.
#[derive(Default)]
struct Uses {
    is_noted: bool,
    /// The line of the first use since a host clock was read.
    since_clock: Option<Option<Place>>,
    /// The first use after each event, with the count of events at that time.
    after_events: VecDeque<(u64, Option<Place>)>,
}

#[derive(Default)]
pub struct StandIns {
    uses: BTreeMap<StandIn, Uses>,
    has_read_clock: bool,
    events: u64,
}

impl StandIns {
    pub fn add_use(&mut self, caller: &Caller, stand_in: StandIn) {
        let uses = self.uses.entry(stand_in).or_default();
        if uses.is_noted {
            return;
        }
        if self.has_read_clock && uses.since_clock.is_none() {
            uses.since_clock = Some(caller.place());
        }
        if self.events > uses.after_events.back().map_or(0, |&(events, _)| events) {
            if uses.after_events.len() == REMEMBERED_USES {
                uses.after_events.pop_front();
            }
            uses.after_events.push_back((self.events, caller.place()));
        }
    }

    /// Counts the recording of an event, and returns its number for `time_between_events`.
    pub fn add_event(&mut self) -> u64 {
        self.events += 1;
        self.events
    }

    pub fn time_between_events(&mut self, caller: &mut Caller, events: Range<u64>) {
        self.note(caller, |uses| {
            let first = uses.after_events.partition_point(|&(event, _)| event < events.start);
            uses.after_events.get(first).filter(|(event, _)| events.contains(event)).map(|(_, place)| place.clone())
        });
    }

    pub fn read_clock(&mut self, caller: &mut Caller) {
        self.has_read_clock = true;
        self.note(caller, |uses| uses.since_clock.clone());
    }

    /// `timed` returns the line of a use that has been timed, if there is one.
    fn note(&mut self, caller: &mut Caller, timed: impl Fn(&Uses) -> Option<Option<Place>>) {
        for (stand_in, uses) in &mut self.uses {
            let Some(place) = timed(uses) else { continue };
            *uses = Uses { is_noted: true, ..Uses::default() };
            let (message, help) = match stand_in {
                StandIn::Graph => (message!(graph_timed), message!(graph_timed_help)),
                StandIn::Library(library) => {
                    (message!(stand_in_timed { library }), message!(stand_in_timed_help { library }))
                }
            };
            caller.report(Finding::error(Kind::HostTiming, message).help(help).with_severity(Severity::Note).at(place));
        }
    }
}
