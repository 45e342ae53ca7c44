//! Variable-length arrays. Each is an allocation of its own, which findings describe as they do any local array.

use super::state::Table;
use crate::device::memory::{Label, Storage};
use crate::device::scalar::Scalar;
use crate::finding::{Finding, Kind};
use crate::host::abi::Address;
use crate::host::access::HostMemory;
use crate::host::caller::Caller;
use crate::host::outcome::Outcome;
use crate::host::table::functions;
use crate::text::{Grouped, message};

pub const FUNCTIONS: Table = functions! {
    "__cl_array_allocate" => allocate(memory, _, _, _, _, _),
    "__cl_array_bytes" => bytes(caller, _, _),
    "__cl_array_free" => free(caller, _),
};

/// An array costs one step for each this many bytes that it marks as unset.
const BYTES_PER_STEP: u64 = 64;

fn allocate(
    memory: &mut HostMemory,
    name: Address,
    lengths: Address,
    rank: usize,
    element_size: usize,
    number_kind: i32,
) -> Outcome<Address> {
    let name = String::from_utf8_lossy(&memory.read_string(name)?).into_owned();
    let mut dimensions = Vec::new();
    for axis in 0..rank {
        let length: i64 = memory.read_value(lengths + axis * size_of::<i64>())?;
        dimensions.push(usize::try_from(length).map_err(|_| {
            let message = message!(libc_negative_length { name, length: Grouped::from(length) });
            memory.caller.fail(Finding::error(Kind::Crash, message).help(message!(libc_negative_length_help)))
        })?);
    }
    let (caller, len) = (&mut *memory.caller, dimensions.iter().fold(element_size, |len, &it| len.saturating_mul(it)));
    let id = caller.allocate(Storage::HostStack, len)?;
    let (element_size, scalar) = (Some(element_size), scalar(number_kind, element_size));
    caller.memory[id].label =
        Label { name: Some(name), element_size, dimensions, scalar, origin: caller.place(), ..Label::default() };
    caller.thread.spend(len as u64 / BYTES_PER_STEP);
    Ok(caller.address_of(id))
}

fn scalar(number_kind: i32, size: usize) -> Option<Scalar> {
    let family: &[Scalar] = match number_kind as u8 {
        b'f' => &[Scalar::F32, Scalar::F64],
        b'i' => &[Scalar::I8, Scalar::I16, Scalar::I32, Scalar::I64],
        b'u' => &[Scalar::U8, Scalar::U16, Scalar::U32, Scalar::U64],
        _ => &[],
    };
    family.iter().copied().find(|scalar| scalar.size() == size)
}

/// Returns the size of the array that `address` is in, after `axis` subscripts.
fn bytes(caller: &mut Caller, address: Address, axis: usize) -> usize {
    let Some(Label { dimensions, element_size, .. }) = caller.allocation_at(address).map(|id| &caller.memory[id].label)
    else {
        return 0;
    };
    dimensions.iter().skip(axis).fold(element_size.unwrap_or(0), |len, &length| len.saturating_mul(length))
}

fn free(caller: &mut Caller, address: Address) {
    let is_live_array = |id: &_| caller.memory[*id].storage == Storage::HostStack && caller.memory[*id].freed.is_none();
    if let Some(id) = caller.allocation_at(address).filter(is_live_array) {
        let place = caller.place();
        caller.memory.free(id, place);
    }
}
