//! The calls that create and destroy texture objects. The offsets are those of CUDA's own structs.

use super::answer::{calls, store_result, variable_at};
use super::arrays::{read_format, unsupported};
use crate::device::explain::{self, Array, Attempt};
use crate::device::memory::{AllocationId, Label, Storage};
use crate::device::status::Error;
use crate::device::texture::{BORDER, ChannelKind, Resource, Texels, Texture};
use crate::finding::{Finding, Kind, Severity};
use crate::host::abi::Address;
use crate::host::access::HostMemory;
use crate::host::caller::Caller;
use crate::host::cuda::reply::{Failure, Reply, refuse};
use crate::host::cuda::runtime::Table;
use crate::host::cuda::state::allocations::{self, Allocations};
use crate::host::cuda::state::textures::{TextureArray, TextureObject, Textures};
use crate::host::cuda::work::Work;
use crate::text::{Grouped, Message, bytes, message};

pub const CALLS: Table = calls! {
    "cudaCreateTextureObject" => create(caller, work, textures, _, _),
    "cudaDestroyTextureObject" => destroy(caller, work, allocations, textures, _),
};

// These are codes of `cudaDeviceAttr`.
const ALIGNMENT: u32 = 14;
const PITCH_ALIGNMENT: u32 = 51;

fn create(
    caller: &mut Caller,
    work: &mut Work,
    textures: &mut Textures,
    result: Address,
    [resource, sampling, view]: [Address; 3],
) -> Reply {
    store_result(caller, work, result, 0_u64)?;
    if !view.is_null() {
        return Err(caller.fail(unsupported(message!(texture_resource_view))).into());
    }
    let texels = read_resource(caller, work, textures, resource)?;
    let texture = read_sampling(caller, work, texels, sampling)?;
    let (handle, description) = match work.device.create_texture(&texture)? {
        Some(handle) => (handle, None),
        None => {
            let label = Label { name: variable_at(caller, result), origin: caller.place(), ..Label::default() };
            let description = texture.description();
            let id = allocations::allocate(caller, work, Storage::Device, description.len(), label)?;
            caller.memory[id].write(0, &description);
            (caller.memory[id].address, Some(id))
        }
    };
    let object = TextureObject { texels: texels.allocation, description, is_destroyed: false, place: caller.place() };
    textures.objects.insert(handle, object);
    store_result(caller, work, result, handle)
}

fn invalid(caller: &mut Caller, error: Error, message: Message, help: Message) -> Failure {
    refuse(caller, error, Finding::error(Kind::BadCall, message).help(help))
}

/// Reads a `cudaResourceDesc`.
fn read_resource(caller: &mut Caller, work: &mut Work, textures: &mut Textures, description: Address) -> Reply<Texels> {
    let mut memory = HostMemory::new(caller, work);
    let (code, address): (u32, u64) = (memory.read_value(description)?, memory.read_value(description + 8)?);
    let resource = match code {
        0 => {
            let TextureArray { allocation, shape, .. } = *textures.arrays.find_mut(caller, address)?.1;
            let (address, format, pitch) = (caller.memory[allocation].address, shape.format, shape.row_bytes());
            let (width, height) = (shape.width, shape.rows());
            return Ok(Texels { resource: Resource::Array, allocation, address, format, width, height, pitch });
        }
        1 => return Err(caller.fail(unsupported(message!(texture_mipmaps))).into()),
        2 => Resource::Linear,
        3 => Resource::Pitched,
        _ => {
            let message = message!(texture_bad_field { field: "resType", value: code });
            return Err(invalid(caller, Error::INVALID_VALUE, message, message!(texture_bad_field_help)));
        }
    };
    let format = read_format(caller, work, description + 16)?;
    let mut memory = HostMemory::new(caller, work);
    let [width, height, pitch] = match resource {
        Resource::Linear => [memory.read_value::<u64>(description + 40)? / format.bytes() as u64, 1, 0],
        _ => memory.read_value(description + 40)?,
    }
    .map(|number| number.min(i32::MAX as u64) as usize);
    let (allocation, start) = find_memory(caller, work, address)?;
    let alignment = work.device.attribute(PITCH_ALIGNMENT) as usize;
    if !pitch.is_multiple_of(alignment) {
        let message = message!(texture_pitch_alignment { pitch: Grouped::from(pitch), alignment });
        return Err(invalid(caller, Error::INVALID_VALUE, message, message!(texture_pitch_help)));
    }
    let texels = Texels {
        resource,
        allocation,
        address: caller.memory[allocation].address + start as u64,
        format,
        width,
        height,
        pitch,
    };
    warn_of_sizes(caller, texels, start);
    Ok(texels)
}

/// Returns the allocation at `address` and the offset in it, if a texture may start there.
fn find_memory(caller: &mut Caller, work: &Work, address: u64) -> Reply<(AllocationId, usize)> {
    let (memory, alignment) = (&caller.memory, work.device.attribute(ALIGNMENT) as usize);
    let finding = match memory.resolve(address, 0) {
        Ok((id, _)) if !memory[id].storage.device_can_reach() => {
            let array = Array::of(&memory[id]);
            let finding =
                Finding::error(Kind::HostPointerOnDevice, message!(texture_host_memory { array: array.name() }));
            array.with_origin(finding.help(message!(texture_host_memory_help)))
        }
        Ok((id, range)) if range.start.is_multiple_of(alignment) => return Ok((id, range.start)),
        Ok((id, range)) => {
            let message = message!(texture_alignment {
                offset: bytes(range.start),
                array: Array::of(&memory[id]).name(),
                alignment
            });
            Finding::error(Kind::Misaligned, message).help(message!(texture_alignment_help))
        }
        Err(bad) => {
            let who = &message!(call_name { function: caller.function });
            explain::bad_address(memory, bad, Attempt { who, is_write: false, len: 1, in_kernel: false }, |id| {
                Array::of(&memory[id])
            })
        }
    };
    Err(refuse(caller, Error::INVALID_VALUE, finding))
}

/// CUDA accepts sizes that do not fit the memory. They do harm only when a kernel reads there.
fn warn_of_sizes(caller: &mut Caller, Texels { allocation, format, width, height, pitch, .. }: Texels, start: usize) {
    let (row_bytes, array) = (width * format.bytes(), Array::of(&caller.memory[allocation]));
    let (needed, room) = (pitch * height.saturating_sub(1) + row_bytes, array.len - start);
    let message = if height > 1 && pitch < row_bytes {
        message!(texture_short_pitch { width: bytes(row_bytes), pitch: Grouped::from(pitch) })
    } else if needed > room {
        message!(texture_too_large { needed: bytes(needed), array: array.name(), room: bytes(room) })
    } else {
        return;
    };
    if caller.options.checks {
        let finding = Finding::error(Kind::LikelyMistake, message).help(message!(texture_sizes_help));
        caller.report_here(array.with_origin(finding).with_severity(Severity::Warning));
    }
}

/// Reads a `cudaTextureDesc`.
fn read_sampling(caller: &mut Caller, work: &mut Work, texels: Texels, description: Address) -> Reply<Texture> {
    let (id, range) = HostMemory::new(caller, work).locate(description, 44, false)?;
    let allocation = &caller.memory[id];
    let words: [u32; 11] = bytemuck::pod_read_unaligned(&allocation.bytes[range.clone()]);
    // The third address mode has no effect, and the border's colour has none without its mode.
    let mut used = [0, 1, 3, 4, 5, 10].into_iter().chain((6..10).filter(|_| words[..2].contains(&BORDER)));
    if used.any(|word| allocation.unset.get(range.start + 4 * word, 4) != 0) && caller.options.checks {
        let finding = Finding::error(Kind::UninitializedRead, message!(texture_unset_description));
        caller.report_here(finding.help(message!(texture_bad_field_help)));
    }
    let [x, y, _, filter, read_mode, srgb, border @ .., normalised] = words;
    let fields = [("addressMode[0]", x, BORDER), ("addressMode[1]", y, BORDER), ("filterMode", filter, 1)];
    if let Some((field, value, _)) = fields.into_iter().find(|(_, value, largest)| value > largest) {
        let message = message!(texture_bad_field { field, value });
        return Err(invalid(caller, Error::INVALID_VALUE, message, message!(texture_bad_field_help)));
    }
    let (is_float, interpolates, reads_fractions) =
        (texels.format.kind == ChannelKind::Float, filter == 1, read_mode != 0);
    if srgb != 0 {
        return Err(caller.fail(unsupported(message!(texture_srgb))).into());
    } else if reads_fractions && (is_float || texels.format.channel_bytes > 2) {
        return Err(invalid(
            caller,
            Error::INVALID_READ_MODE,
            message!(texture_read_mode),
            message!(texture_read_mode_help),
        ));
    } else if interpolates && !is_float && !reads_fractions {
        return Err(invalid(caller, Error::INVALID_FILTER, message!(texture_filter), message!(texture_filter_help)));
    }
    let (border, has_normalised_coordinates) = (border.map(f32::from_bits), normalised != 0);
    Ok(Texture { texels, address_modes: [x, y], interpolates, has_normalised_coordinates, reads_fractions, border })
}

/// CUDA returns success for any handle.
fn destroy(
    caller: &mut Caller,
    work: &mut Work,
    allocations: &mut Allocations,
    textures: &mut Textures,
    handle: u64,
) -> Reply {
    match textures.objects.get_mut(&handle) {
        Some(object) if !object.is_destroyed => {
            (object.is_destroyed, object.place) = (true, caller.place());
            work.device.destroy_texture(handle);
            object.description.take().into_iter().for_each(|id| allocations.release(caller, work, id));
        }
        Some(object) if caller.options.checks => {
            let finding = Finding::error(Kind::InvalidFree, message!(texture_destroyed_twice))
                .help(message!(handle_destroyed_help))
                .related(object.place.clone(), message!(texture_destroyed_here));
            caller.report_here(finding);
        }
        _ => {}
    }
    Ok(())
}
