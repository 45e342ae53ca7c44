//! The calls for a `cudaArray`: memory that only textures and these copies can reach.

use super::answer::{calls, store_result, variable_at};
use super::copy::copy;
use super::overrun::bad_copy;
use crate::device::memory::Label;
use crate::device::status::Error;
use crate::device::texture::{ArrayShape, ChannelKind, Format};
use crate::finding::{Finding, Kind};
use crate::host::abi::{Address, Arguments, Parameter};
use crate::host::access::HostMemory;
use crate::host::caller::Caller;
use crate::host::cuda::reply::{Reply, refuse, treat_as_set};
use crate::host::cuda::runtime::{Parts, Program, Table};
use crate::host::cuda::state::allocations;
use crate::host::cuda::state::streams::StreamHandle;
use crate::host::cuda::state::textures::{TextureArray, Textures};
use crate::host::cuda::state::transfers::{Extent, Memcpy, Operand};
use crate::host::cuda::work::Work;
use crate::text::{Grouped, Message, bytes, message};

pub const CALLS: Table = calls! {
    "cudaMallocArray" => allocate(program, _, _, _, _),
    "cudaFreeArray" => free(program, _),
    "cudaArrayGetInfo" => describe(caller, work, textures, _, _),
    "cudaGetChannelDesc" => describe(caller, work, textures, { only_format(_) }, _),
    "cudaMemcpy2DToArray" => copy_rows(program, { ArrayCopy::to(_, _) }, _, _, { None }),
    "cudaMemcpy2DToArrayAsync" => copy_rows(program, { ArrayCopy::to(_, _) }, _, _, { Some(_) }),
    "cudaMemcpy2DFromArray" => copy_rows(program, { ArrayCopy::from(_, _) }, _, _, { None }),
    "cudaMemcpy2DFromArrayAsync" => copy_rows(program, { ArrayCopy::from(_, _) }, _, _, { Some(_) }),
    "cudaMemcpyToArray" => copy_bytes(program, { ArrayCopy::to(_, { unpitched(_) }) }, _, _, { None }),
    "cudaMemcpyToArrayAsync" => copy_bytes(program, { ArrayCopy::to(_, { unpitched(_) }) }, _, _, { Some(_) }),
    "cudaMemcpyFromArray" => copy_bytes(program, { ArrayCopy::from({ unpitched(_) }, _) }, _, _, { None }),
    "cudaMemcpyFromArrayAsync" => copy_bytes(program, { ArrayCopy::from({ unpitched(_) }, _) }, _, _, { Some(_) }),
};

/// Reads a `cudaChannelFormatDesc`. One that textures cannot have fails the call.
pub fn read_format(caller: &mut Caller, work: &mut Work, address: Address) -> Reply<Format> {
    const NO_KIND: i32 = 3;
    let [bits @ .., kind]: [i32; 5] = HostMemory::new(caller, work).read_value(address)?;
    let channels = match bits {
        [_, 0, 0, 0] => 1,
        [x, y, 0, 0] if x == y => 2,
        [x, ..] if bits == [x; 4] => 4,
        _ => 0,
    };
    let kind = match (kind, bits[0]) {
        (0, 8 | 16 | 32) => Some(ChannelKind::Signed),
        (1, 8 | 16 | 32) => Some(ChannelKind::Unsigned),
        (2, 16 | 32) => Some(ChannelKind::Float),
        (..=NO_KIND, _) => None,
        _ => return Err(caller.fail(unsupported(message!(texture_packed_format))).into()),
    };
    kind.filter(|_| channels > 0).map(|kind| Format { kind, channel_bytes: bits[0] as usize / 8, channels }).ok_or_else(
        || {
            let bits = bits.map(|bits| bits.to_string()).join(", ");
            let finding =
                Finding::error(Kind::BadCall, message!(texture_bad_format { function: caller.function, bits }));
            refuse(caller, Error::INVALID_CHANNELS, finding.help(message!(texture_bad_format_help)))
        },
    )
}

pub fn unsupported(feature: Message) -> Finding {
    Finding::error(Kind::Unsupported, message!(texture_unsupported { feature })).help(message!(libc_unsupported_help))
}

fn allocate(
    program: &mut dyn Program,
    result: Address,
    format: Address,
    [width, height]: [usize; 2],
    flags: u32,
) -> Reply {
    const WIDTH_ATTRIBUTE: u32 = 22;
    let Parts { caller, work, allocations, textures, .. } = program.parts();
    store_result(caller, work, result, Address::NULL.0)?;
    let shape = ArrayShape { format: read_format(caller, work, format)?, width, height };
    let [widest, highest] = [0, 1].map(|axis| work.device.attribute(WIDTH_ATTRIBUTE + axis) as usize);
    if width == 0 || width > widest || height > highest {
        let [width, height, widest, highest] = [width, height, widest, highest].map(Grouped::from);
        let finding = Finding::error(Kind::BadCall, message!(texture_array_size { width, height }));
        return Err(refuse(
            caller,
            Error::INVALID_VALUE,
            finding.help(message!(texture_array_size_help { widest, highest })),
        ));
    }
    let dimensions = if height == 0 { vec![width] } else { vec![height, width] };
    let (name, origin, element_size) = (variable_at(caller, result), caller.place(), Some(shape.format.bytes()));
    let label = Label { name, origin, element_size, dimensions, ..Label::default() };
    let allocation = allocations::allocate_array(caller, work, shape, label)?;
    allocations.owned.insert(allocation);
    allocations.arrays.insert(allocation);
    let handle = textures.arrays.insert(caller, TextureArray { allocation, shape, flags })?;
    store_result(caller, work, result, handle)
}

fn free(program: &mut dyn Program, array: u64) -> Reply {
    let Parts { caller, work, terminal, allocations, textures, .. } = program.parts();
    if array != 0 {
        let (number, &mut TextureArray { allocation, .. }) = textures.arrays.find_mut(caller, array)?;
        work.synchronize_if_busy(caller, terminal)?;
        textures.arrays.live.remove(&number);
        allocations.release(caller, work, allocation);
    }
    Ok(())
}

fn only_format(format: Address) -> [Address; 3] {
    [format, Address::NULL, Address::NULL]
}

/// Stores the array's format, extent and flags, each unless its pointer is null.
fn describe(caller: &mut Caller, work: &mut Work, textures: &mut Textures, results: [Address; 3], array: u64) -> Reply {
    let TextureArray { shape: ArrayShape { format, width, height }, flags, .. } =
        *textures.arrays.find_mut(caller, array)?.1;
    let bits = |channel| if channel < format.channels { 8 * format.channel_bytes as u32 } else { 0 };
    let (format, extent) = ([bits(0), bits(1), bits(2), bits(3), format.kind as u32], [width as u64, height as u64, 0]);
    let values: [&[u8]; 3] = [bytemuck::cast_slice(&format), bytemuck::cast_slice(&extent), &flags.to_le_bytes()];
    let mut wanted = results.into_iter().zip(values).filter(|(result, _)| !result.is_null());
    Ok(wanted.try_for_each(|(result, value)| HostMemory::new(caller, work).write(result, value))?)
}

/// Where a copy starts in an array.
#[derive(Clone, Copy)]
struct Corner {
    array: u64,
    /// In bytes.
    column: usize,
    row: usize,
}

impl Parameter for Corner {
    fn decode(arguments: &mut Arguments) -> Self {
        Corner { array: arguments.take(), column: arguments.take(), row: arguments.take() }
    }
}

#[derive(Clone, Copy)]
struct ArrayCopy {
    corner: Corner,
    other: Operand,
    is_to_array: bool,
}

impl ArrayCopy {
    fn to(corner: Corner, other: Operand) -> Self {
        ArrayCopy { corner, other, is_to_array: true }
    }

    fn from(other: Operand, corner: Corner) -> Self {
        ArrayCopy { corner, other, is_to_array: false }
    }
}

fn unpitched(address: Address) -> Operand {
    Operand { address, pitch: 0 }
}

fn copy_rows(
    program: &mut dyn Program,
    request: ArrayCopy,
    extent: Extent,
    kind: u32,
    stream: Option<StreamHandle>,
) -> Reply {
    let Parts { caller, work, terminal, streams, textures, .. } = program.parts();
    let ArrayCopy { corner: Corner { array, column, row }, other, is_to_array } = request;
    let TextureArray { allocation, shape, .. } = *textures.arrays.find_mut(caller, array)?.1;
    let (function, start) = (caller.function, caller.address_of(allocation));
    let problem = if kind == 0 || kind == 1 + u32::from(is_to_array) {
        let message = message!(texture_copy_direction { function, is_to_array });
        Some((Error::INVALID_DIRECTION, bad_copy(message, message!(texture_copy_direction_help { is_to_array }))))
    } else if column.saturating_add(extent.width) > shape.row_bytes()
        || row.saturating_add(extent.height) > shape.rows()
    {
        let (right, bottom) = (column.saturating_add(extent.width), Grouped::from(row.saturating_add(extent.height)));
        let (rows, width) = (Grouped::from(shape.rows()), bytes(shape.row_bytes()));
        let message = message!(texture_copy_overrun { function, bottom, right: bytes(right), rows, width });
        Some((Error::INVALID_VALUE, bad_copy(message, message!(texture_copy_overrun_help))))
    } else {
        None
    };
    if let Some((error, finding)) = problem {
        treat_as_set(caller, if is_to_array { start } else { other.address });
        return Err(refuse(caller, error, finding));
    }
    let own = Operand { address: start + (row * shape.row_bytes() + column), pitch: shape.row_bytes() };
    let ends = if is_to_array { [own, other] } else { [other, own] };
    copy(caller, work, terminal, streams, Memcpy::rows(ends, extent, kind), stream)
}

/// The older calls copy a run of bytes, which goes on from the end of one row to the start of the next.
fn copy_bytes(
    program: &mut dyn Program,
    mut request: ArrayCopy,
    mut len: usize,
    kind: u32,
    stream: Option<StreamHandle>,
) -> Reply {
    let Parts { caller, textures, .. } = program.parts();
    let row_bytes = textures.arrays.find_mut(caller, request.corner.array)?.1.shape.row_bytes();
    while len > 0 {
        let extent = match request.corner.column {
            0 if len >= row_bytes => Extent { width: row_bytes, height: len / row_bytes },
            column => Extent { width: len.min(row_bytes.saturating_sub(column).max(1)), height: 1 },
        };
        request.other.pitch = extent.width;
        copy_rows(program, request, extent, kind, stream)?;
        len -= extent.width * extent.height;
        request.other.address = request.other.address + extent.width * extent.height;
        (request.corner.column, request.corner.row) = (0, request.corner.row + extent.height);
    }
    Ok(())
}
