//! Moving values between a warp's registers and memory, once every offset is known to be good.

use crate::sim::observe::{GROUP, Request, Shape};
use crate::sim::registers::{LANES, Mask, Rows, Slot, Word, lanes_where};
use crate::sim::simd::vectorised;
use bytemuck::Pod;

/// Loads one element for each lane. For a later element of a vector, the caller skips that many bytes of `bytes`.
#[inline]
pub fn load(bytes: &[u8], request: &Request, element: usize, rows: &mut Rows, output: Slot) {
    match element {
        4 if request.shape == Shape::Consecutive && request.len == 4 => load_words(bytes, request, rows, output),
        4 => gather::<u32, u32>(bytes, request, rows, output),
        8 => gather::<u64, u64>(bytes, request, rows, output),
        1 => gather::<u8, u32>(bytes, request, rows, output),
        _ => gather::<u16, u32>(bytes, request, rows, output),
    }
}

/// Stores one element for each lane, and returns the lanes that stored what was there already.
#[inline]
pub fn store(bytes: &mut [u8], request: &Request, element: usize, rows: &Rows, source: Slot) -> Mask {
    match element {
        4 if request.shape == Shape::Consecutive && request.len == 4 => store_words(bytes, request, rows.read(source)),
        4 => scatter::<u32, 4>(bytes, request, rows.read(source)),
        8 => scatter::<u64, 8>(bytes, request, rows.read(source)),
        1 => scatter::<u32, 1>(bytes, request, rows.read(source)),
        _ => scatter::<u32, 2>(bytes, request, rows.read(source)),
    }
}

pub trait Element: Pod + Into<u64> {}
impl<T: Pod + Into<u64>> Element for T {}

#[inline(always)]
fn element_at<T: Element, W: Word>(bytes: &[u8], offset: usize) -> W {
    W::truncate(bytemuck::pod_read_unaligned::<T>(&bytes[offset..][..size_of::<T>()]).into())
}

vectorised! {
    fn gather<T: Element, W: Word>(bytes: &[u8], request: &Request, rows: &mut Rows, output: Slot) {
        let mut values = [W::zeroed(); LANES];
        match request.shape {
            Shape::Consecutive if request.len == size_of::<T>() => {
                for first in (0..LANES).step_by(GROUP) {
                    let bytes = &bytes[request.offsets[first]..][..GROUP * size_of::<T>()];
                    for lane in 0..GROUP {
                        values[first + lane] = element_at::<T, W>(bytes, lane * size_of::<T>());
                    }
                }
            }
            Shape::Same => {
                for first in (0..LANES).step_by(GROUP) {
                    values[first..][..GROUP].fill(element_at::<T, W>(bytes, request.offsets[first]));
                }
            }
            _ => {
                for (value, &offset) in values.iter_mut().zip(&request.offsets) {
                    *value = element_at::<T, W>(bytes, offset);
                }
            }
        }
        rows.write(output, &values);
    }
}

vectorised! {
    fn load_words(bytes: &[u8], request: &Request, rows: &mut Rows, output: Slot) {
        let group = |index: usize| bytes[request.offsets[index * GROUP]..].first_chunk().expect("the request is in bounds");
        rows.write(output, &FEATURES.join([group(0), group(1), group(2), group(3)]));
    }
}

vectorised! {
    fn store_words(bytes: &mut [u8], request: &Request, values: &[u32; LANES]) -> Mask {
        // One group at a time, since a later group may overwrite an earlier one.
        let mut old = [[0; 4 * GROUP]; LANES / GROUP];
        for (index, new) in bytemuck::bytes_of(values).as_chunks().0.iter().enumerate() {
            let group = bytes[request.offsets[index * GROUP]..].first_chunk_mut().expect("the request is in bounds");
            old[index] = std::mem::replace(group, *new);
        }
        let mut flags = FEATURES.join(old.each_ref());
        for (flag, &new) in flags.iter_mut().zip(values) {
            *flag = u32::from(*flag == new).wrapping_neg();
        }
        FEATURES.mask(&flags)
    }
}

fn scatter<W: Word, const LEN: usize>(bytes: &mut [u8], request: &Request, values: &[W; LANES]) -> Mask {
    lanes_where(request.lanes, |lane| {
        let (cell, value) = (&mut bytes[request.offsets[lane]..][..LEN], &values[lane].into().to_le_bytes()[..LEN]);
        let is_unchanged = cell == value;
        cell.copy_from_slice(value);
        is_unchanged
    })
}
