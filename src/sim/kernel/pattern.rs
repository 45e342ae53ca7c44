//! What a load did last time. The distances between its lanes' addresses rarely change from one warp or iteration to
//! the next, so what follows from them is worked out once, and only the first lane's address needs a check of bounds.

use super::locate::Span;
use super::transfer::Element;
use crate::device::memory::AllocationId;
use crate::sim::observe::meter::{LoadKind, SECTOR_BYTES};
use crate::sim::observe::{GROUP, MemorySpace, Request, Shape};
use crate::sim::registers::{LANES, Mask, Rows, Slot, Word, first_lane};
use crate::sim::simd::Features;

/// Where a load's lanes lie in one array.
#[repr(C, align(64))]
pub struct Pattern {
    /// How far each lane's address is above the lowest. Lanes that are not active have the first active one's.
    distances: [u64; LANES],
    /// All ones for a lane that is active.
    active: [u64; LANES],
    pub lanes: Mask,
    lowest_lane: usize,
    /// The bytes from the lowest address to the end of the highest lane's access.
    extent: usize,
    /// The value of the address register that stands for the array's start, and that start's offset in its memory.
    origin: u64,
    start: usize,
    /// The highest offset in the array at which the lowest address can be, and the bits that an aligned one lacks.
    last: u64,
    misalignment: u64,
    shape: Shape,
    /// None for shared memory.
    pub allocation: Option<AllocationId>,
    pub kind: LoadKind,
    /// The load's cost for each offset in a sector that the lowest address may have, once the meter has given it.
    costs: [Option<u8>; SECTOR_BYTES],
}

/// The pattern of one load in the code.
#[derive(Default)]
pub struct KnownPattern {
    pub pattern: Option<Box<Pattern>>,
    /// How often in a row the load has not fitted it.
    pub misses: u32,
}

impl KnownPattern {
    /// Learns from a load that did not fit. One that never repeats its pattern soon stops trying.
    pub fn learn(&mut self, span: &Span, request: &Request, cost: Option<u64>) {
        self.misses = self.misses.wrapping_add(1);
        if self.misses > SECTOR_BYTES as u32 && !self.misses.is_power_of_two() {
            return;
        }
        let mut new = Pattern::of(span, request);
        if let Some(known) = self.pattern.as_deref().filter(|known| known.costs_the_same_as(&new)) {
            new.costs = known.costs;
        }
        new.costs[request.offsets[new.lowest_lane] % SECTOR_BYTES] = cost.map(|cost| cost as u8);
        match &mut self.pattern {
            Some(known) => **known = new,
            None => self.pattern = Some(Box::new(new)),
        }
    }
}

impl Pattern {
    fn of(span: &Span, request: &Request) -> Pattern {
        let Request { lanes, offsets, len, shape, space, .. } = *request;
        let (lowest, highest) = offsets.iter().fold((usize::MAX, 0), |(low, high), &it| (low.min(it), high.max(it)));
        let is_lowest = |lane: &usize| lanes >> lane & 1 == 1 && offsets[*lane] == lowest;
        Pattern {
            distances: offsets.map(|offset| (offset - lowest) as u64),
            active: std::array::from_fn(|lane| u64::from(lanes >> lane & 1).wrapping_neg()),
            lanes,
            lowest_lane: (0..LANES).find(is_lowest).unwrap_or(first_lane(lanes)),
            extent: highest - lowest + len,
            origin: span.origin,
            start: span.region.start,
            last: span.last - (highest - lowest) as u64,
            misalignment: len as u64 - 1,
            shape,
            allocation: if let MemorySpace::Global(id) = space { Some(id) } else { None },
            kind: span.kind,
            costs: [None; SECTOR_BYTES],
        }
    }

    fn costs_the_same_as(&self, other: &Pattern) -> bool {
        (self.lanes, self.kind) == (other.lanes, other.kind) && self.distances == other.distances
    }

    /// If `addresses` fit the pattern and are all valid, returns the offset of the lowest in the array's memory.
    #[inline(always)]
    pub fn fit(&self, addresses: &[u64; LANES]) -> Option<usize> {
        let lowest = addresses[self.lowest_lane % LANES];
        let offset = lowest.wrapping_sub(self.origin);
        let mut differs = false;
        for ((address, distance), active) in addresses.iter().zip(&self.distances).zip(&self.active) {
            differs |= (address.wrapping_sub(lowest) ^ distance) & active != 0;
        }
        (offset <= self.last && offset & self.misalignment == 0 && !differs).then(|| offset as usize + self.start)
    }

    #[inline(always)]
    pub fn cost(&self, lowest: usize) -> Option<u8> {
        self.costs[lowest % SECTOR_BYTES]
    }

    /// Does what `load` does, for the commonest kind of element.
    #[inline(always)]
    pub fn load_words(&self, features: Features, bytes: &[u8], lowest: usize, rows: &mut Rows, output: Slot) {
        if self.shape != Shape::Consecutive {
            return self.load::<u32, u32>(bytes, lowest, rows, &[output]);
        }
        let group = |index: usize| {
            let start = lowest + self.distances[index * GROUP] as usize;
            bytes[start..start + 4 * GROUP].try_into().expect("it has that length")
        };
        rows.write(output, &features.join([group(0), group(1), group(2), group(3)]));
    }

    /// Loads each lane's elements, given the offset in `bytes` that `fit` returned.
    #[inline(always)]
    pub fn load<T: Element, W: Word>(&self, bytes: &[u8], lowest: usize, rows: &mut Rows, outputs: &[Slot]) {
        let bytes = &bytes[lowest..][..self.extent];
        assert!(size_of::<T>() * outputs.len() == self.misalignment as usize + 1);
        for (index, &output) in outputs.iter().enumerate() {
            let lane = |lane: usize| bytes.as_ptr().wrapping_add(self.distances[lane] as usize).cast::<T>();
            let widen = |element: T| W::truncate(element.into());
            // SAFETY: `extent` covers every lane's access, which is as long as the elements of all outputs. In a
            // consecutive group of single elements, the eight after the first lane's address are those of its lanes.
            unsafe {
                match self.shape {
                    Shape::Consecutive if outputs.len() == 1 => {
                        rows.write(
                            output,
                            &by_group(|first| lane(first).cast::<[T; GROUP]>().read_unaligned().map(widen)),
                        );
                    }
                    Shape::Same => {
                        rows.write(output, &by_group(|first| [widen(lane(first).add(index).read_unaligned()); GROUP]))
                    }
                    _ => {
                        let mut values = [W::zeroed(); LANES];
                        for (own, value) in values.iter_mut().enumerate() {
                            *value = widen(lane(own).add(index).read_unaligned());
                        }
                        rows.write(output, &values);
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn by_group<W: Word>(group: impl Fn(usize) -> [W; GROUP]) -> [W; LANES] {
    bytemuck::cast([group(0), group(GROUP), group(2 * GROUP), group(3 * GROUP)])
}
