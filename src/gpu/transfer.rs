//! Copies and fills of GPU memory, in the form that the driver takes.

use super::textures::Textures;
use crate::device::Rows;
use crate::device::memory::{Allocation, Memory, Storage};
use crate::device::status::Status;
use cudarc::driver::sys::{self, CUDA_MEMCPY2D, CUarray, CUmemorytype, CUresult, CUstream};
use cudarc::driver::{DriverError, result};
use std::ffi::c_void;
use std::ptr::null_mut;

/// One end of a copy, as the driver wants it: the kind says which of the addresses counts.
struct End {
    kind: CUmemorytype,
    host: *mut c_void,
    card: u64,
    pitch: usize,
    is_pageable: bool,
    array: CUarray,
    /// Where the copy starts in the array: the byte of the row, and the row.
    corner: [usize; 2],
}

impl End {
    fn on_card(card: u64, pitch: usize) -> Self {
        let kind = CUmemorytype::CU_MEMORYTYPE_DEVICE;
        End { kind, host: null_mut(), card, pitch, is_pageable: false, array: null_mut(), corner: [0; 2] }
    }

    fn of(memory: &mut Memory, textures: &Textures, rows: Rows) -> Self {
        let (allocation, nowhere) = (&mut memory[rows.allocation], End::on_card(0, rows.pitch));
        if let Some(array) = textures.arrays.get(&rows.allocation) {
            let corner = [rows.start % array.row_bytes, rows.start / array.row_bytes];
            End { kind: CUmemorytype::CU_MEMORYTYPE_ARRAY, array: array.handle, corner, ..nowhere }
        } else if allocation.storage.host_can_reach() && allocation.storage != Storage::Managed {
            let host = allocation.bytes[rows.start..].as_mut_ptr().cast();
            let is_pageable = allocation.storage != Storage::Pinned;
            End { kind: CUmemorytype::CU_MEMORYTYPE_HOST, host, is_pageable, ..nowhere }
        } else {
            End::on_card(allocation.address + rows.start as u64, rows.pitch)
        }
    }
}

pub struct Transfer {
    target: End,
    source: End,
    width: usize,
    height: usize,
}

impl Transfer {
    /// Copies the marks of unset bytes now. The bytes themselves are copied by `submit`.
    pub fn prepare(memory: &mut Memory, textures: &Textures, to: Rows, from: Rows) -> Self {
        for (target, source) in to.ranges().zip(from.ranges()) {
            let marks = memory[from.allocation].unset.slice(source);
            memory[to.allocation].unset.paste(target.start, &marks);
        }
        Transfer {
            target: End::of(memory, textures, to),
            source: End::of(memory, textures, from),
            width: to.width,
            height: to.height,
        }
    }

    /// Whether the copy may be delayed. The program may change or free pageable memory as soon as its call returns.
    pub fn can_be_held(&self) -> bool {
        !self.target.is_pageable && !self.source.is_pageable
    }

    /// # Safety
    /// The stream and both allocations are alive.
    pub unsafe fn submit(&self, stream: CUstream) -> Result<(), DriverError> {
        let Transfer { target, source, width, height } = self;
        // SAFETY: both ends lie within their allocations. The driver is done with pageable memory when it returns,
        // and pinned memory is released only after a wait.
        unsafe {
            match (height, target.host.is_null(), source.host.is_null()) {
                _ if !(target.array.is_null() && source.array.is_null()) => {
                    sys::cuMemcpy2DAsync_v2(&self.in_two_dimensions(), stream)
                }
                (1, true, true) => sys::cuMemcpyDtoDAsync_v2(target.card, source.card, *width, stream),
                (1, true, false) => sys::cuMemcpyHtoDAsync_v2(target.card, source.host, *width, stream),
                (1, false, _) => sys::cuMemcpyDtoHAsync_v2(target.host, source.card, *width, stream),
                (_, true, true) => match sys::cuMemcpy2DAsync_v2(&self.in_two_dimensions(), stream) {
                    // Within a card, the driver may refuse a pitch that it did not choose. `cudaMemcpy2D` takes any.
                    CUresult::CUDA_ERROR_INVALID_VALUE => return self.submit_each_row(stream),
                    status => status,
                },
                _ => sys::cuMemcpy2DAsync_v2(&self.in_two_dimensions(), stream),
            }
        }
        .result()
    }

    /// # Safety
    /// As for `submit`, and both ends are on the card.
    unsafe fn submit_each_row(&self, stream: CUstream) -> Result<(), DriverError> {
        (0..self.height).try_for_each(|row| {
            let [to, from] = [&self.target, &self.source].map(|end| end.card + (row * end.pitch) as u64);
            // SAFETY: each row lies within its allocation.
            unsafe { sys::cuMemcpyDtoDAsync_v2(to, from, self.width, stream) }.result()
        })
    }

    fn in_two_dimensions(&self) -> CUDA_MEMCPY2D {
        let Transfer { target, source, .. } = self;
        CUDA_MEMCPY2D {
            srcXInBytes: source.corner[0],
            srcY: source.corner[1],
            srcMemoryType: source.kind,
            srcHost: source.host,
            srcDevice: source.card,
            srcArray: source.array,
            srcPitch: source.pitch,
            dstXInBytes: target.corner[0],
            dstY: target.corner[1],
            dstMemoryType: target.kind,
            dstHost: target.host,
            dstDevice: target.card,
            dstArray: target.array,
            dstPitch: target.pitch,
            WidthInBytes: self.width,
            Height: self.height,
        }
    }
}

pub struct Fill {
    address: u64,
    rows: Rows,
    value: u8,
}

impl Fill {
    /// Marks the bytes as set now. The bytes themselves are written by `submit`.
    pub fn prepare(memory: &mut Memory, rows: Rows, value: u8) -> Self {
        let allocation = &mut memory[rows.allocation];
        rows.ranges().for_each(|range| allocation.unset.fill(range, false));
        Fill { address: allocation.address + rows.start as u64, rows, value }
    }

    /// # Safety
    /// The stream and the allocation are alive.
    pub unsafe fn submit(&self, stream: CUstream) -> Result<(), DriverError> {
        let Fill { address, rows, value } = *self;
        // SAFETY: the rows lie within an allocation that the card can reach.
        unsafe {
            match rows.height {
                1 => sys::cuMemsetD8Async(address, value, rows.width, stream),
                height => sys::cuMemsetD2D8Async(address, rows.pitch, value, rows.width, height, stream),
            }
        }
        .result()
    }
}

pub fn write(allocation: &Allocation, bytes: &[u8]) -> Status {
    result::ctx::synchronize()?;
    // SAFETY: the driver checks the range on the card.
    unsafe { result::memcpy_htod_sync(allocation.address, bytes) }?;
    // A copy from pageable memory may return before its last bytes arrive.
    Ok(result::ctx::synchronize()?)
}

pub fn read(allocation: &Allocation) -> Status<Vec<u8>> {
    let mut bytes = vec![0; allocation.len];
    result::ctx::synchronize()?;
    // SAFETY: the driver checks the range on the card.
    unsafe { result::memcpy_dtoh_sync(&mut bytes, allocation.address) }?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use cudarc::driver::{CudaContext, DevicePtr};

    #[test]
    #[ignore = "needs a GPU"]
    fn a_copy_within_the_card_takes_any_pitch_whole_or_row_by_row() {
        let stream = CudaContext::new(0).unwrap().default_stream();
        let source = stream.clone_htod(&(0..40).collect::<Vec<u8>>()).unwrap();
        for submit in [Transfer::submit, Transfer::submit_each_row] {
            let target = stream.alloc_zeros::<u8>(15).unwrap();
            let end = End::on_card;
            let (to, from) = (target.device_ptr(&stream).0, source.device_ptr(&stream).0);
            let transfer = Transfer { target: end(to + 1, 5), source: end(from + 2, 13), width: 3, height: 3 };
            // SAFETY: both buffers outlive the copy, which the read below waits for.
            unsafe { submit(&transfer, stream.cu_stream()) }.unwrap();
            assert_eq!(stream.clone_dtoh(&target).unwrap(), [0, 2, 3, 4, 0, 0, 15, 16, 17, 0, 0, 28, 29, 30, 0]);
        }
    }
}
