//! Registers: for a warp, rows of 32 lanes; for host code, one value each.

use super::simd::vectorised;
use bytemuck::{Pod, Zeroable};
use std::ops::{BitAnd, BitOr, Not};

pub const LANES: usize = 32;

/// A set of lanes. Bit 0 is lane 0.
pub type Mask = u32;

#[inline]
pub fn lanes_of(mut mask: Mask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| first_lane(mask));
        mask &= mask.wrapping_sub(1);
        lane
    })
}

#[inline]
pub fn first_lane(mask: Mask) -> usize {
    mask.trailing_zeros() as usize % LANES
}

/// The lanes of `among` that pass a test.
#[inline]
pub fn lanes_where(among: Mask, mut test: impl FnMut(usize) -> bool) -> Mask {
    lanes_of(among).fold(0, |mask, lane| mask | Mask::from(test(lane)) << lane)
}

/// Values of up to 32 bits, predicates among them, are narrow. A predicate is all ones or zero.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Width {
    Narrow,
    Wide,
}

impl Width {
    pub fn of_bits(bits: u32) -> Width {
        if bits > 32 { Width::Wide } else { Width::Narrow }
    }

    pub fn rows(self) -> u32 {
        self as u32 + 1
    }

    pub fn as_signed(self, bits: u64) -> i64 {
        if self == Width::Wide { bits as i64 } else { (bits as i32).into() }
    }

    pub fn truncate(self, value: u64) -> u64 {
        if self == Width::Wide { value } else { value & u64::from(u32::MAX) }
    }
}

/// A register's row and width. The default one is never written, and stands for an absent operand.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Slot(u32);

impl Slot {
    pub fn new(row: u32, width: Width) -> Slot {
        Slot(row << 1 | width as u32)
    }

    #[inline]
    pub fn row(self) -> usize {
        self.0 as usize >> 1
    }

    #[inline]
    pub fn width(self) -> Width {
        if self.0 & 1 == 1 { Width::Wide } else { Width::Narrow }
    }
}

/// Access to one lane at a time, for what host code and kernels do alike.
pub trait Registers {
    fn get(&self, slot: Slot, lane: usize) -> u64;
    fn set(&mut self, slot: Slot, lane: usize, value: u64);
}

/// Host code's registers, indexed by row.
impl Registers for Vec<u64> {
    #[inline]
    fn get(&self, slot: Slot, _lane: usize) -> u64 {
        self[slot.row()]
    }

    #[inline]
    fn set(&mut self, slot: Slot, _lane: usize, value: u64) {
        self[slot.row()] = slot.width().truncate(value);
    }
}

/// One 32-bit register of a warp. A 64-bit register takes two rows.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Row([u32; LANES]);

// SAFETY: a row is 128 bytes of integers, a multiple of its alignment, so it has no padding.
unsafe impl Zeroable for Row {}
// SAFETY: as above.
unsafe impl Pod for Row {}

/// What a lane of a row holds.
pub trait Word: Pod + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self> + Into<u64> {
    const WIDTH: Width;
    fn truncate(value: u64) -> Self;
}

impl Word for u32 {
    const WIDTH: Width = Width::Narrow;

    #[inline(always)]
    fn truncate(value: u64) -> u32 {
        value as u32
    }
}

impl Word for u64 {
    const WIDTH: Width = Width::Wide;

    #[inline(always)]
    fn truncate(value: u64) -> u64 {
        value
    }
}

/// A warp's registers.
pub struct Rows {
    rows: Vec<Row>,
    /// All ones in the lanes that `write` may change; only up to date if `is_partial`.
    writable: [i32; LANES],
    is_partial: bool,
}

impl Rows {
    pub fn new(count: u32) -> Rows {
        Rows { rows: vec![Row::zeroed(); count as usize], writable: [0; LANES], is_partial: false }
    }

    /// Makes `write` change only `lanes`. Lanes that are not `live` have ended, so their registers may be overwritten.
    #[inline]
    pub fn activate(&mut self, lanes: Mask, live: Mask) {
        self.is_partial = lanes != live;
        if self.is_partial {
            spread(lanes, &mut self.writable);
        }
    }

    #[inline(always)]
    pub fn read<W: Word>(&self, slot: Slot) -> &[W; LANES] {
        let rows = &self.rows[slot.row()..slot.row() + W::WIDTH.rows() as usize];
        // SAFETY: those rows are plain integers, as large as the array and aligned at least as strictly. A checked cast
        // would test the alignment at each access.
        unsafe { &*rows.as_ptr().cast() }
    }

    #[inline(always)]
    fn every_lane<W: Word>(rows: &mut [Row], slot: Slot) -> &mut [W; LANES] {
        let rows = &mut rows[slot.row()..slot.row() + W::WIDTH.rows() as usize];
        // SAFETY: as in `read`.
        unsafe { &mut *rows.as_mut_ptr().cast() }
    }

    #[inline(always)]
    pub fn write<W: Word>(&mut self, slot: Slot, values: &[W; LANES]) {
        let row = Self::every_lane::<W>(&mut self.rows, slot);
        if !self.is_partial {
            *row = *values;
            return;
        }
        for lane in 0..LANES {
            let writable = W::truncate(i64::from(self.writable[lane]) as u64);
            row[lane] = values[lane] & writable | row[lane] & !writable;
        }
    }

    pub fn fill(&mut self, slot: Slot, value: u64) {
        fill(self, slot, value);
    }

    /// Copies a register to another of the same width.
    pub fn copy(&mut self, to: Slot, from: Slot) {
        copy(self, to, from);
    }
}

impl Registers for Rows {
    #[inline]
    fn get(&self, slot: Slot, lane: usize) -> u64 {
        match slot.width() {
            Width::Narrow => self.read::<u32>(slot)[lane].into(),
            Width::Wide => self.read::<u64>(slot)[lane],
        }
    }

    #[inline]
    fn set(&mut self, slot: Slot, lane: usize, value: u64) {
        match slot.width() {
            Width::Narrow => Self::every_lane(&mut self.rows, slot)[lane] = value as u32,
            Width::Wide => Self::every_lane(&mut self.rows, slot)[lane] = value,
        }
    }
}

vectorised! {
    fn fill(rows: &mut Rows, slot: Slot, value: u64) {
        match slot.width() {
            Width::Narrow => rows.write(slot, &[value as u32; LANES]),
            Width::Wide => rows.write(slot, &[value; LANES]),
        }
    }
}

vectorised! {
    fn copy(rows: &mut Rows, to: Slot, from: Slot) {
        match from.width() {
            Width::Narrow => rows.write(to, &{ *rows.read::<u32>(from) }),
            Width::Wide => rows.write(to, &{ *rows.read::<u64>(from) }),
        }
    }
}

vectorised! {
    fn spread(mask: Mask, lanes: &mut [i32; LANES]) {
        for (lane, flag) in lanes.iter_mut().enumerate() {
            *flag = -i32::from(mask & 1 << lane != 0);
        }
    }
}

vectorised! {
    /// The lanes in which a predicate holds.
    pub fn true_lanes(predicate: &[u32; LANES]) -> Mask {
        FEATURES.mask(predicate)
    }
}

/// Reads up to eight bytes as a little-endian number.
#[inline]
pub fn read_number(bytes: &[u8]) -> u64 {
    bytes.iter().rfold(0, |number, &byte| number << 8 | u64::from(byte))
}
