//! Shadow memory: the earlier accesses to each few bytes of memory, which later ones are checked against.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// One access: its thread, its time in that thread's block, and its site. Zero is no access.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stamp(pub u64);

impl Stamp {
    const SITE_BITS: u32 = 12;
    const TIME_BITS: u32 = 20;
    pub const LAST_SITE: usize = (1 << Self::SITE_BITS) - 1;
    pub const LAST_TIME: u32 = (1 << Self::TIME_BITS) - 1;

    /// Times start at 1, so that no real stamp is zero.
    #[inline]
    pub fn new(thread: u32, time: u32, site: usize) -> Stamp {
        Stamp(u64::from(thread) << 32 | u64::from(time) << Self::SITE_BITS | site as u64)
    }

    #[inline]
    pub fn thread(self) -> u32 {
        (self.0 >> 32) as u32
    }

    #[inline]
    pub fn time(self) -> u32 {
        self.0 as u32 >> Self::SITE_BITS
    }

    #[inline]
    pub fn site(self) -> usize {
        self.0 as usize & Self::LAST_SITE
    }
}

/// The shadow of one allocation, or of a block's shared memory. Each list is empty until it is needed, and its pages
/// cost nothing until they are touched.
#[derive(Default)]
pub struct Shadow {
    /// A cell stands for `1 << shift` bytes.
    pub shift: u32,
    pub cells: usize,
    /// The last plain store. All earlier accesses were checked against it, so it stands for them.
    pub stores: Vec<u64>,
    /// Indexed by `Class`.
    pub histories: [History; 3],
}

/// Accesses of one class conflict with the same others, so one of them can often stand for another.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Class {
    Loads,
    Peeks,
    /// Atomic and volatile accesses.
    Signals,
}

/// The accesses of one class since the last plain store.
#[derive(Default)]
pub struct History {
    /// Two for each cell, which is nearly always enough.
    pub pairs: Vec<[u64; 2]>,
    /// The rest, for the cells that have more.
    pub overflow: FxHashMap<usize, SmallVec<[AccessList; 1]>>,
}

/// Accesses to one cell from one site.
pub struct AccessList {
    pub site: usize,
    pub stamps: Vec<Stamp>,
    /// How many leading stamps cannot race and need not be compared again, and the block and site for which that holds.
    pub harmless: (usize, (u32, usize)),
}

impl Shadow {
    /// Makes it cover at least `len` bytes. A chunk's copy of an allocation grows as the chunk runs.
    #[inline]
    pub fn cover(&mut self, len: usize, granule: usize) {
        /// Growing by this many cells at once is far quicker than a few at a time.
        const GROWTH: usize = 512;
        if self.cells * granule < len {
            (self.shift, self.cells) = (granule.ilog2(), len.div_ceil(granule).next_multiple_of(GROWTH));
            extend_with_zeros(&mut self.stores, self.cells);
            for history in self.histories.iter_mut().filter(|history| !history.pairs.is_empty()) {
                extend_with_zeros(&mut history.pairs, self.cells);
            }
        }
    }

    /// Forgets every access, and keeps the memory.
    pub fn clear(&mut self) {
        self.cells = 0;
        self.stores.clear();
        self.histories.iter_mut().for_each(|history| history.pairs.clear());
        self.clear_overflow();
    }

    pub fn clear_overflow(&mut self) {
        self.histories.iter_mut().for_each(|history| history.overflow.clear());
    }
}

/// A new list comes zeroed from the system, so that its untouched pages cost nothing.
pub fn extend_with_zeros<T: Copy + Default>(list: &mut Vec<T>, len: usize) {
    match list.capacity() {
        0 => *list = vec![T::default(); len],
        _ => list.resize(len, T::default()),
    }
}

impl History {
    pub fn list(&mut self, cell: usize, site: usize) -> &mut AccessList {
        let lists = self.overflow.entry(cell).or_default();
        let index = lists.iter().position(|list| list.site == site).unwrap_or_else(|| {
            lists.push(AccessList { site, stamps: Vec::new(), harmless: Default::default() });
            lists.len() - 1
        });
        &mut lists[index]
    }
}

impl AccessList {
    /// Adds an access. `comes_before` says whether an earlier one is ordered before it, and so may be dropped.
    pub fn add(&mut self, stamp: Stamp, comes_before: impl Fn(Stamp) -> bool) {
        const SMALL: usize = 64;
        while self.stamps.pop_if(|last| comes_before(*last)).is_some() {}
        if self.stamps.len() >= SMALL && self.stamps.len() == self.stamps.capacity() {
            // Threads that poll access the cell again and again, and only the last access of each matters.
            self.stamps.retain(|&earlier| !comes_before(earlier));
            self.stamps.sort_unstable_by_key(|stamp| (stamp.thread(), std::cmp::Reverse(stamp.time())));
            self.stamps.dedup_by_key(|stamp| stamp.thread());
            self.stamps.reserve(self.stamps.len());
            self.harmless.0 = 0;
        }
        self.harmless.0 = self.harmless.0.min(self.stamps.len());
        self.stamps.push(stamp);
    }
}
