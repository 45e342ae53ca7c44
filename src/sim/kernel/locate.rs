//! Resolving the addresses in a warp's register to offsets in one array.

use super::execute::Turn;
use super::global_memory::GlobalMemory;
use super::run::Halt;
use super::state::Checks;
use super::warp::OnChipMemory;
use crate::device::marks::Marks;
use crate::device::memory::Storage;
use crate::sim::address::{self, Area, Owner, SHARED_BASE};
use crate::sim::observe::meter::LoadKind;
use crate::sim::observe::overlay::{NotCopied, Usage};
use crate::sim::observe::{Direction, GROUP, MemorySpace, Request, Shape};
use crate::sim::registers::{LANES, Mask, Slot, first_lane, lanes_where};
use crate::sim::simd::vectorised;

/// The array whose window an address is in.
#[derive(Debug, Clone, Copy)]
pub struct Region {
    pub space: MemorySpace,
    pub base: u64,
    pub len: usize,
    /// Its offset in the memory that holds it.
    pub start: usize,
    /// For a local, the distance between the lanes' copies. Otherwise zero.
    pub stride: usize,
}

/// Rounds a length up to 16 bytes, since an optimised build may widen a load that far.
pub fn stride(len: usize) -> usize {
    len.next_multiple_of(16)
}

impl Turn<'_, '_> {
    /// Returns the array whose window `address` is in. The kernel may not be allowed to use it: it may be freed, or
    /// host memory.
    #[inline]
    pub fn region(&self, address: u64) -> Option<Region> {
        let program = self.setup.program;
        Some(match address::area(address) {
            Area::Global => {
                let (id, offset) = self.global.memory.find(address)?;
                let base = address.wrapping_sub(offset as u64);
                Region { space: MemorySpace::Global(id), base, len: self.global.memory[id].len, start: 0, stride: 0 }
            }
            Area::Shared { array } => {
                let bytes = program.shared.get(array)?.bytes(program, self.setup.launch.dynamic_shared_bytes);
                let (start, len) = (bytes.start, bytes.len());
                Region {
                    space: MemorySpace::Shared { array },
                    base: SHARED_BASE + address::of_shared(array),
                    len,
                    start,
                    stride: 0,
                }
            }
            Area::Local { window } => {
                self.warp.locals.get(window).filter(|copies| !copies.bytes.is_empty())?;
                let len = program.locals[window % program.locals.len()].len;
                Region {
                    space: MemorySpace::Local { window },
                    base: self.local_base(address, window, len)?,
                    len,
                    start: 0,
                    stride: stride(len),
                }
            }
        })
    }

    /// Returns how many bytes of `region` a kernel may access in this direction.
    #[inline]
    pub fn reach(&self, region: &Region, direction: Direction) -> usize {
        match region.space {
            MemorySpace::Global(id) => {
                let allocation = &self.global.memory[id];
                let is_allowed = allocation.storage != Storage::Constant || direction == Direction::Load;
                if allocation.storage.device_can_reach() && allocation.freed.is_none() && is_allowed {
                    region.len
                } else {
                    0
                }
            }
            MemorySpace::Local { .. } if direction == Direction::Atomic => 0,
            _ if self.setup.is_optimised && direction == Direction::Load => stride(region.len),
            _ => region.len,
        }
    }

    /// Whether no check needs to see further plain loads from `space`. If a later store changes that, the pass starts
    /// again.
    fn is_unwatched(&self, space: MemorySpace) -> bool {
        let Checks { tracks_unset, races, aliases, footprints, .. } = &*self.checks;
        let MemorySpace::Global(id) = space else { return self.setup.is_optimised };
        let memory = &self.global.memory;
        let may_be_unset = *tracks_unset && !(memory[id].unset.is_clear() && races.is_some());
        let may_race = self.tracks_signals || races.as_ref().is_some_and(|races| races.tracks_loads_from(id));
        !(may_be_unset || may_race || memory.is_copied(id) || aliases.is_some() || footprints.is_some())
    }

    /// Like `locate`, but first tries the array that the running operation used last time. Returns whether the address
    /// is valid.
    #[inline(always)]
    pub fn locate_register(&mut self, address: Slot, offset: i64, remaining: Mask, request: &mut Request) -> bool {
        let (addresses, position) = (self.warp.rows.read(address), self.group.position as usize);
        if self.global.last_spans[position].as_ref().is_some_and(|span| span.fill(addresses, remaining, request)) {
            return true;
        }
        let span = self.locate(addresses, offset, remaining, request);
        let span = span.map(|span| Span { is_unwatched: self.is_unwatched(span.region.space), ..span });
        // Do not cache a local: each warp has its own.
        self.global.last_spans[position] = span.filter(|span| !matches!(span.region.space, MemorySpace::Local { .. }));
        span.is_some()
    }

    /// Fills in `request` for the first lane of `remaining` and all others that access the same array. If that lane's
    /// address is bad, it returns `None`, and the request holds that lane alone.
    #[inline(never)]
    pub fn locate(
        &self,
        addresses: &[u64; LANES],
        offset: i64,
        remaining: Mask,
        request: &mut Request,
    ) -> Option<Span> {
        let first = first_lane(remaining);
        request.lanes = 1 << first;
        let mut region = self.region(addresses[first].wrapping_add_signed(offset))?;
        let (mut spacing, mut remaining) = (0, remaining);
        if let MemorySpace::Local { window } = region.space {
            region.base = address::of_local(window, self.owner(0))?;
            spacing = if self.setup.is_optimised { 0 } else { Owner::SPACING };
            remaining &= !self.warp.locals[window].dead;
        }
        let last = self.reach(&region, request.direction).checked_sub(request.len)? as u64;
        let len = request.len as u64;
        let kind = match region.space {
            MemorySpace::Global(id) if self.global.memory[id].storage == Storage::Constant => LoadKind::Constant,
            MemorySpace::Global(_) => LoadKind::Global,
            MemorySpace::Shared { .. } => LoadKind::Shared,
            MemorySpace::Local { .. } => LoadKind::Local,
        };
        let origin = region.base.wrapping_sub(offset as u64);
        let span = Span { region, origin, last, len, kind, spacing, is_unwatched: false };
        let good_lanes = || lanes_where(remaining, |lane| span.error_bits(span.as_lane_0(addresses, lane)) == 0);
        let is_good = remaining >> first & 1 == 1
            && span.error_bits(span.as_lane_0(addresses, first)) == 0
            && (span.fill(addresses, remaining, request) || span.fill(addresses, good_lanes(), request));
        is_good.then_some(span)
    }

    /// In a chunk, points a request at the chunk's own copy of its allocation, if there should be one.
    #[inline]
    pub fn redirect(&mut self, usage: Usage, request: &mut Request) -> Result<(), Halt> {
        match (request.space, &mut self.global.memory) {
            (MemorySpace::Global(id), GlobalMemory::Overlaid(memory, overlay)) => {
                overlay.redirect(memory, id, usage, request).map_err(|NotCopied(id)| Halt::NotCopied(id))
            }
            _ => Ok(()),
        }
    }

    #[inline]
    pub fn bytes_and_marks(&self, space: MemorySpace) -> (&[u8], &Marks) {
        bytes_and_marks(&self.global.memory, &self.block.shared, &self.warp.locals, space)
    }

    #[inline]
    pub fn marks_mut(&mut self, space: MemorySpace) -> &mut Marks {
        bytes_and_marks_mut(&mut self.global.memory, &mut self.block.shared, &mut self.warp.locals, space).1
    }
}

/// Returns the bytes of a memory space, and the marks that say which of them are unset.
#[inline]
pub fn bytes_and_marks<'a>(
    memory: &'a GlobalMemory,
    shared: &'a OnChipMemory,
    locals: &'a [OnChipMemory],
    space: MemorySpace,
) -> (&'a [u8], &'a Marks) {
    let OnChipMemory { bytes, unset, .. } = match space {
        MemorySpace::Global(id) => return memory.contents(id),
        MemorySpace::Shared { .. } => shared,
        MemorySpace::Local { window } => &locals[window],
    };
    (bytes, unset)
}

#[inline]
pub fn bytes_and_marks_mut<'a>(
    memory: &'a mut GlobalMemory,
    shared: &'a mut OnChipMemory,
    locals: &'a mut [OnChipMemory],
    space: MemorySpace,
) -> (&'a mut [u8], &'a mut Marks) {
    let OnChipMemory { bytes, unset, .. } = match space {
        MemorySpace::Global(id) => return memory.contents_mut(id),
        MemorySpace::Shared { .. } => shared,
        MemorySpace::Local { window } => &mut locals[window],
    };
    (bytes, unset)
}

/// The range of addresses that are valid for one operation in one array.
#[derive(Clone, Copy)]
pub struct Span {
    pub region: Region,
    /// The value of the address register that stands for the array's start.
    pub origin: u64,
    /// The highest valid offset, and the bytes that each lane accesses.
    pub last: u64,
    len: u64,
    pub kind: LoadKind,
    /// How far apart the addresses of the lanes' copies of a local are.
    spacing: u64,
    /// Whether plain loads from the array can skip the checks.
    pub is_unwatched: bool,
}

impl Span {
    #[inline(always)]
    fn as_lane_0(&self, addresses: &[u64; LANES], lane: usize) -> u64 {
        addresses[lane].wrapping_sub(lane as u64 * self.spacing)
    }

    /// Returns zero if an address is in bounds and aligned. It uses no comparison, so that it vectorises.
    #[inline(always)]
    fn error_bits(&self, address: u64) -> u64 {
        let offset = address.wrapping_sub(self.origin);
        (offset | self.last.wrapping_sub(offset)) & 1 << 63 | offset & (self.len - 1)
    }

    /// Fills in `request` and returns true if the addresses of all `lanes` are valid.
    #[inline(always)]
    pub fn fill(&self, addresses: &[u64; LANES], lanes: Mask, request: &mut Request) -> bool {
        let is_good = match lanes == Mask::MAX && self.region.stride == 0 {
            true => whole_warp_offsets(addresses, self, request),
            false => offsets(addresses, self, lanes, request),
        };
        if is_good {
            (request.space, request.base, request.lanes) = (self.region.space, self.region.base, lanes);
            request.is_redirected = false;
        }
        is_good
    }
}

vectorised! {
    fn whole_warp_offsets(addresses: &[u64; LANES], span: &Span, request: &mut Request) -> bool {
        let shift = span.origin.wrapping_sub(span.region.start as u64);
        // Written as flat loops over whole rows, which is what the compiler vectorises.
        const PLACE_IN_GROUP: [u64; LANES] =
            [0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7];
        let mut firsts = [0; LANES];
        for first in [0, GROUP, 2 * GROUP, 3 * GROUP] {
            firsts[first..][..GROUP].copy_from_slice(&[addresses[first]; GROUP]);
        }
        let (mut error_bits, mut not_same, mut not_consecutive) = (0, 0, 0);
        for lane in 0..LANES {
            let distance = addresses[lane].wrapping_sub(firsts[lane]);
            error_bits |= span.error_bits(addresses[lane]);
            not_same |= distance;
            not_consecutive |= distance ^ PLACE_IN_GROUP[lane] << span.len.trailing_zeros();
            request.offsets[lane] = addresses[lane].wrapping_sub(shift) as usize;
        }
        request.shape = match (not_consecutive, not_same) {
            (0, _) => Shape::Consecutive,
            (_, 0) => Shape::Same,
            _ => Shape::Scattered,
        };
        error_bits == 0
    }
}

vectorised! {
    fn offsets(addresses: &[u64; LANES], span: &Span, lanes: Mask, request: &mut Request) -> bool {
        let (first, shift) = (span.as_lane_0(addresses, first_lane(lanes)), span.origin.wrapping_sub(span.region.start as u64));
        let (mut error_bits, stride, spacing) =
            (0, u64::from(span.region.stride as u32), u64::from(span.spacing as u32));
        for (lane, (offset, &own)) in (0..).zip(request.offsets.iter_mut().zip(addresses)) {
            let is_active = (u64::from(lanes) >> lane & 1).wrapping_neg();
            let address = own.wrapping_sub(lane * spacing) & is_active | first & !is_active;
            error_bits |= span.error_bits(address);
            *offset = address.wrapping_sub(shift).wrapping_add(lane * stride) as usize;
        }
        request.shape = Shape::Scattered;
        error_bits == 0
    }
}
