//! Reads the structs that describe a node's work. The offsets are those of CUDA's own types.

use crate::device::launch::Dim3;
use crate::device::status::Error;
use crate::finding::{Finding, Kind};
use crate::host::abi::Address;
use crate::host::access::HostMemory;
use crate::host::cuda::calls::{configuration, launch, launch_arguments};
use crate::host::cuda::reply::{Reply, refuse};
use crate::host::cuda::runtime::Parts;
use crate::host::cuda::state::graphs::Action;
use crate::host::cuda::state::kernels::{Configuration, find_kernel};
use crate::host::cuda::state::transfers::{Extent, Memcpy, Memset, Operand};
use crate::text::message;

/// Reads a `cudaKernelNodeParams`.
pub fn kernel(Parts { caller, work, kernels, .. }: &mut Parts, description: Address) -> Reply<Action> {
    let (image, mut memory) = (caller.image.clone(), HostMemory::new(caller, *work));
    let address = memory.read_pointer(description)?;
    let kernel = find_kernel(memory.caller, &image, address)?;
    let [grid, block] = memory.read_value::<[[u32; 3]; 2]>(description + 8)?.map(Dim3);
    let dynamic_shared_bytes = memory.read_value::<u32>(description + 32)?.into();
    let list = if kernel.parameters.is_empty() { Address::NULL } else { memory.read_pointer(description + 40)? };
    let arguments = launch_arguments::gather_listed(&mut memory, kernel, list)?;
    let configuration = Configuration { kernel: address, grid, block, dynamic_shared_bytes, is_cooperative: false };
    configuration::check(caller, &mut *work.device, kernels, kernel, &configuration)?;
    Ok(launch::as_action(kernel, configuration, arguments))
}

/// Reads a `cudaMemcpy3DParms`.
pub fn copy(Parts { caller, work, .. }: &mut Parts, description: Address) -> Reply<Action> {
    let mut memory = HostMemory::new(caller, *work);
    let [source, target] = memory.read_value::<[[u64; 8]; 2]>(description)?;
    let ([width, height, depth], kind) =
        (memory.read_value::<[u64; 3]>(description + 128)?, memory.read_value(description + 152)?);
    let operand = |[array, x, y, z, pointer, pitch, ..]: [u64; 8]| {
        let address = Address(pointer.wrapping_add(x).wrapping_add(y.wrapping_mul(pitch)));
        (array == 0 && z == 0).then_some(Operand { address, pitch: if height > 1 { pitch } else { width } as usize })
    };
    let (Some(to), Some(from), 0 | 1) = (operand(target), operand(source), depth) else {
        let finding =
            Finding::error(Kind::Unsupported, message!(graph_copy_in_3d)).help(message!(libc_unsupported_help));
        return Err(caller.fail(finding).into());
    };
    Ok(Action::Copy(Memcpy::rows(
        [to, from],
        Extent { width: width as usize, height: (height * depth) as usize },
        kind,
    )))
}

/// Reads a `cudaMemsetParams`.
pub fn fill(Parts { caller, work, .. }: &mut Parts, description: Address) -> Reply<Action> {
    let mut memory = HostMemory::new(caller, *work);
    let address = memory.read_pointer(description)?;
    let [value, size] = memory.read_value::<[u32; 2]>(description + 16)?;
    let [count, height] = memory.read_value::<[u64; 2]>(description + 24)?.map(|number| number as usize);
    let (size, width) = (size as usize, count.saturating_mul(size as usize));
    let pitch = if height > 1 { memory.read_value::<u64>(description + 8)? as usize } else { width };
    if ![1, 2, 4].contains(&size) {
        let finding =
            Finding::error(Kind::BadCall, message!(graph_fill_size { size })).help(message!(graph_fill_size_help));
        return Err(refuse(caller, Error::INVALID_VALUE, finding));
    }
    let (target, extent, bytes) = (Operand { address, pitch }, Extent { width, height }, &value.to_le_bytes()[..size]);
    if extent.is_empty() || bytes.iter().all(|&byte| byte == bytes[0]) {
        let value = if size == 1 { value as i32 } else { i32::from_le_bytes([bytes[0]; 4]) };
        return Ok(Action::Fill([Memset::rows(target, value, extent)].into()));
    }
    target.resolve(caller, extent, true, None)?;
    // Each byte of the element is a column one byte wide, with a row for each element.
    let column = |row: usize, byte: usize| {
        let first = Operand { address: address + (row * pitch + byte), pitch: size };
        Memset::rows(first, bytes[byte].into(), Extent { width: 1, height: count })
    };
    Ok(Action::Fill((0..height).flat_map(|row| (0..size).map(move |byte| column(row, byte))).collect()))
}

/// Reads a `cudaHostNodeParams`.
pub fn host_function(Parts { caller, work, .. }: &mut Parts, description: Address) -> Reply<Action> {
    let [function, data] = HostMemory::new(caller, *work).read_value::<[u64; 2]>(description)?.map(Address);
    Ok(Action::HostFunction { function, data })
}
