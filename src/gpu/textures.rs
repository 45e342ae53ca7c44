//! The driver's arrays and texture objects for one run.

use crate::device::memory::AllocationId;
use crate::device::status::Status;
use crate::device::texture::{ArrayShape, ChannelKind, Format, Resource, Texture};
use cudarc::driver::sys::{self, CUaddress_mode, CUarray, CUarray_format, CUfilter_mode, CUresourcetype};
use rustc_hash::{FxHashMap, FxHashSet};
use std::ptr::{null, null_mut};

pub struct Array {
    pub handle: CUarray,
    pub row_bytes: usize,
}

impl Drop for Array {
    fn drop(&mut self) {
        // SAFETY: it is destroyed once, after the work that used it is done.
        unsafe { sys::cuArrayDestroy(self.handle) };
    }
}

#[derive(Default)]
pub struct Textures {
    /// By the allocation that stands for each. That has the marks of unset bytes, and its contents are never used.
    pub arrays: FxHashMap<AllocationId, Array>,
    objects: FxHashSet<u64>,
}

impl Drop for Textures {
    fn drop(&mut self) {
        self.objects.clone().into_iter().for_each(|object| self.destroy(object));
    }
}

fn driver_format(format: Format) -> CUarray_format {
    use CUarray_format::*;
    match (format.kind, format.channel_bytes) {
        (ChannelKind::Signed, 1) => CU_AD_FORMAT_SIGNED_INT8,
        (ChannelKind::Signed, 2) => CU_AD_FORMAT_SIGNED_INT16,
        (ChannelKind::Signed, _) => CU_AD_FORMAT_SIGNED_INT32,
        (ChannelKind::Unsigned, 1) => CU_AD_FORMAT_UNSIGNED_INT8,
        (ChannelKind::Unsigned, 2) => CU_AD_FORMAT_UNSIGNED_INT16,
        (ChannelKind::Unsigned, _) => CU_AD_FORMAT_UNSIGNED_INT32,
        (ChannelKind::Float, 2) => CU_AD_FORMAT_HALF,
        (ChannelKind::Float, _) => CU_AD_FORMAT_FLOAT,
    }
}

impl Textures {
    pub fn create_array(&mut self, id: AllocationId, shape: ArrayShape) -> Status {
        let (Format { channels, .. }, mut handle) = (shape.format, null_mut());
        let description = sys::CUDA_ARRAY_DESCRIPTOR {
            Width: shape.width,
            Height: shape.height,
            Format: driver_format(shape.format),
            NumChannels: channels as u32,
        };
        // SAFETY: both pointers are to locals.
        unsafe { sys::cuArrayCreate_v2(&mut handle, &description) }.result()?;
        self.arrays.insert(id, Array { handle, row_bytes: shape.row_bytes() });
        Ok(())
    }

    pub fn create(&mut self, texture: &Texture) -> Status<u64> {
        use CUaddress_mode::*;
        let modes =
            [CU_TR_ADDRESS_MODE_WRAP, CU_TR_ADDRESS_MODE_CLAMP, CU_TR_ADDRESS_MODE_MIRROR, CU_TR_ADDRESS_MODE_BORDER];
        let [x, y] = texture.address_modes.map(|mode| modes[mode as usize]);
        let flag = |is_set: bool, flag: u32| if is_set { flag } else { 0 };
        // SAFETY: zero is a valid value of each field.
        let mut sampling: sys::CUDA_TEXTURE_DESC = unsafe { std::mem::zeroed() };
        (sampling.addressMode, sampling.borderColor) = ([x, y, y], texture.border);
        sampling.flags = flag(
            !texture.reads_fractions && texture.texels.format.kind != ChannelKind::Float,
            sys::CU_TRSF_READ_AS_INTEGER,
        ) | flag(texture.has_normalised_coordinates, sys::CU_TRSF_NORMALIZED_COORDINATES);
        if texture.interpolates {
            sampling.filterMode = CUfilter_mode::CU_TR_FILTER_MODE_LINEAR;
        }
        let mut object = 0;
        // SAFETY: the pointers are to locals, and the runtime has checked the memory.
        unsafe { sys::cuTexObjectCreate(&mut object, &self.resource(texture), &sampling, null()) }.result()?;
        self.objects.insert(object);
        Ok(object)
    }

    fn resource(&self, Texture { texels, .. }: &Texture) -> sys::CUDA_RESOURCE_DESC {
        // SAFETY: zero is a valid value of each field. It describes an array.
        let mut resource: sys::CUDA_RESOURCE_DESC = unsafe { std::mem::zeroed() };
        let (format, channels) = (driver_format(texels.format), texels.format.channels as u32);
        match texels.resource {
            Resource::Array => {
                resource.res.array.hArray =
                    self.arrays.get(&texels.allocation).map_or(null_mut(), |array| array.handle);
            }
            Resource::Linear => {
                resource.resType = CUresourcetype::CU_RESOURCE_TYPE_LINEAR;
                (resource.res.linear.devPtr, resource.res.linear.format) = (texels.address, format);
                resource.res.linear.numChannels = channels;
                resource.res.linear.sizeInBytes = texels.width * texels.format.bytes();
            }
            Resource::Pitched => {
                resource.resType = CUresourcetype::CU_RESOURCE_TYPE_PITCH2D;
                (resource.res.pitch2D.devPtr, resource.res.pitch2D.format) = (texels.address, format);
                (resource.res.pitch2D.numChannels, resource.res.pitch2D.pitchInBytes) = (channels, texels.pitch);
                (resource.res.pitch2D.width, resource.res.pitch2D.height) = (texels.width, texels.height);
            }
        }
        resource
    }

    pub fn destroy(&mut self, object: u64) {
        if self.objects.remove(&object) {
            // SAFETY: it is destroyed once, after the work that used it is done.
            unsafe { sys::cuTexObjectDestroy(object) };
        }
    }
}
