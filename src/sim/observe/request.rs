//! A warp's access to memory, as observers see it.

use crate::device::memory::AllocationId;
use crate::sim::registers::{LANES, Mask, lanes_of};

/// The number of lanes that a `Shape` describes. Real accesses are regular within this many, even in narrow blocks.
pub const GROUP: usize = 8;

/// The memory space of an access, and which array in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum MemorySpace {
    Global(AllocationId),
    Shared { array: usize },
    Local { window: usize },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    Load,
    Store,
    Atomic,
}

/// The pattern of addresses within each `GROUP` of lanes. A partial warp is always `Scattered`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Shape {
    Consecutive,
    Same,
    Scattered,
}

/// The part of one warp instruction that falls in one array.
#[derive(Clone)]
#[repr(align(32))]
pub struct Request {
    pub space: MemorySpace,
    pub direction: Direction,
    /// The address that `offsets` count from, before the `start` of a shared array or a thread's local one is added.
    pub base: u64,
    pub lanes: Mask,
    /// How many bytes each lane accesses.
    pub len: usize,
    /// Each lane's offset in the allocation, the block's shared memory or the warp's local memory. Inactive lanes
    /// repeat the first active one's.
    pub offsets: [usize; LANES],
    pub shape: Shape,
    /// Whether `offsets` are in a chunk's copy of the allocation. If so, `original` has those in the allocation.
    pub is_redirected: bool,
    original: [usize; LANES],
}

impl Request {
    /// Returns an empty request, for `locate` to fill in.
    pub fn new(direction: Direction, len: usize) -> Request {
        Request {
            space: MemorySpace::Local { window: 0 },
            direction,
            base: 0,
            lanes: 0,
            len,
            offsets: [0; LANES],
            shape: Shape::Scattered,
            is_redirected: false,
            original: [0; LANES],
        }
    }

    /// Call this before `offsets` are changed to those in a copy.
    #[inline]
    pub fn keep_original_offsets(&mut self) {
        (self.is_redirected, self.original) = (true, self.offsets);
    }

    /// The offsets that the kernel's addresses stand for, wherever the bytes are kept.
    #[inline]
    pub fn original_offsets(&self) -> &[usize; LANES] {
        if self.is_redirected { &self.original } else { &self.offsets }
    }

    /// The offsets and lengths, of at most 64 bytes, that cover the request.
    #[inline]
    pub fn spans(&self) -> impl Iterator<Item = (usize, usize)> {
        const GROUP_STARTS: Mask = 0x0101_0101;
        let (lanes, len) = match self.shape {
            Shape::Consecutive if self.len * GROUP <= 64 => (GROUP_STARTS, self.len * GROUP),
            Shape::Same => (GROUP_STARTS, self.len),
            _ => (self.lanes, self.len),
        };
        lanes_of(lanes).map(move |lane| (self.offsets[lane], len))
    }
}
