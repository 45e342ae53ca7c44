//! Classifying how a request accesses memory, and numbering the sites of a launch.

use super::dependence::Readers;
use super::order::{BlockOrder, Distance};
use super::rules::{AccessKind, Basis, Effect, Site};
use super::shadow::{Shadow, Stamp};
use super::signals::Signals;
use super::views::BlockViews;
use super::{Detail, ObservedAccess, WarpWatch};
use crate::sim::code::Strength;
use crate::sim::isa::Update;
use crate::sim::observe::Direction;
use crate::sim::registers::{first_lane, lanes_of};
use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct Sites {
    all: Vec<Site>,
    /// Each site's index in `all`, and its bit if it reads signals.
    numbers: FxHashMap<Site, (usize, Readers)>,
    readers: u32,
    /// The site that each operation had last time, with its number.
    by_position: Vec<Option<(Site, usize)>>,
}

impl Sites {
    pub fn all(&self) -> &[Site] {
        &self.all
    }

    /// Does what `number` does, more quickly, for the operation at `position`.
    #[inline]
    pub fn number_at(&mut self, position: u32, site: Site) -> usize {
        let position = position as usize;
        if let Some(&Some((known, number))) = self.by_position.get(position)
            && known == site
        {
            return number;
        }
        let number = self.number(site);
        self.by_position.resize(self.by_position.len().max(position + 1), None);
        self.by_position[position] = Some((site, number));
        number
    }

    pub fn number(&mut self, site: Site) -> usize {
        let entry = self.numbers.entry(site).or_insert_with(|| {
            let reads_signals = site.position.is_some() && site.direction != Direction::Store;
            let reader = Readers::from(reads_signals) << self.readers.min(Readers::BITS - 1);
            self.readers += u32::from(reads_signals);
            self.all.push(site);
            ((self.all.len() - 1).min(Stamp::LAST_SITE), reader)
        });
        entry.0
    }

    /// The sites that read signals, each with its bit.
    pub fn readers(&self) -> Vec<(Site, Readers)> {
        self.all.iter().map(|&site| (site, self.reader(site))).filter(|&(_, reader)| reader != 0).collect()
    }

    pub fn reader(&self, site: Site) -> Readers {
        self.numbers.get(&site).map_or(0, |&(_, reader)| reader)
    }
}

/// What has happened before a request, as far as it decides the request's `AccessKind`.
pub struct SiteContext<'a> {
    pub shadow: &'a Shadow,
    pub signals: &'a Signals,
    pub order: &'a BlockOrder,
    pub views: &'a BlockViews,
    pub warp: &'a WarpWatch,
    pub detail: Detail,
}

impl SiteContext<'_> {
    #[inline]
    pub fn site(&self, observed: &ObservedAccess) -> Site {
        let (direction, lanes) = (observed.request.direction, observed.request.lanes);
        let kind = match (observed.access.strength, direction) {
            (Strength::Atomic(scope), Direction::Load) => AccessKind::Atomic { scope, effect: Effect::Reads },
            (Strength::Atomic(scope), _) => {
                let effect =
                    observed.update.map_or(Effect::Replaces, |update| effect(update, observed.unchanged == lanes));
                AccessKind::Atomic { scope, effect }
            }
            (Strength::Volatile, Direction::Load) => AccessKind::VolatileLoad,
            (Strength::Volatile, _) => self.volatile_store(observed),
            (Strength::Plain, Direction::Load) => observed.access.peek.map_or(AccessKind::Plain, AccessKind::Peek),
            (Strength::Plain, _) if self.detail == Detail::Signals && self.unlocks(observed) => {
                AccessKind::VolatileStore { is_fenced: true, basis: Basis::Blind }
            }
            (Strength::Plain, _) => AccessKind::Plain,
        };
        let is_signal = observed.access.strength != Strength::Plain || matches!(kind, AccessKind::VolatileStore { .. });
        Site { line: observed.line, direction, kind, position: is_signal.then_some(observed.position) }
    }

    fn volatile_store(&self, observed: &ObservedAccess) -> AccessKind {
        let lanes = observed.request.lanes;
        if self.initialises(observed) {
            return AccessKind::Plain;
        }
        let sources = |lane: usize| self.warp.registers.readers(observed.values, 1 << lane);
        let basis = lanes_of(lanes).map(|lane| self.warp.recent.basis(lane, observed.place(lane), sources(lane))).max();
        let is_fenced = self.views.has_fenced(observed.warp, first_lane(lanes));
        AccessKind::VolatileStore { is_fenced, basis: basis.unwrap_or(Basis::Blind) }
    }

    /// Whether this is the first store to a shared address. That cannot be a flag: shared memory starts as garbage,
    /// which an early thread would read.
    fn initialises(&self, observed: &ObservedAccess) -> bool {
        let lane = first_lane(observed.request.lanes);
        let store = Stamp(self.shadow.stores[observed.request.offsets[lane] >> self.shadow.shift]);
        let has_store = store.0 != 0 && self.order.distance(store.thread(), observed.warp) != Distance::OtherBlock;
        observed.is_shared() && !has_store && !self.signals.is_written(observed.place(lane))
    }

    /// Whether a plain store releases a lock. Textbooks do that with a fence and a plain store.
    fn unlocks(&self, observed: &ObservedAccess) -> bool {
        let lane = first_lane(observed.request.lanes);
        self.views.has_fenced(observed.warp, lane) && self.signals.is_lock(observed.place(lane))
    }
}

pub fn effect(update: &Update, is_unchanged: bool) -> Effect {
    match (is_unchanged, update.replaces()) {
        (true, _) => Effect::Reads,
        (false, true) => Effect::Replaces,
        (false, false) => Effect::Accumulates,
    }
}
