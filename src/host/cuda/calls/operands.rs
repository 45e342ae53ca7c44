//! Checks the direction and the addresses that a copy or a fill is given.

use super::overrun::{Span, bad_copy, explain_bad_address};
use crate::device::Rows;
use crate::device::explain::{self, Array};
use crate::device::memory::{AllocationId, Storage};
use crate::device::status::Error;
use crate::host::abi::Address;
use crate::host::caller::Caller;
use crate::host::cuda::reply::{Reply, refuse};
use crate::host::cuda::state::allocations::Allocations;
use crate::host::cuda::state::transfers::{Extent, Operand};
use crate::text::{Grouped, Message, bytes, message};

#[derive(Debug, Clone, Copy, PartialEq)]
enum Side {
    Host,
    Device,
}

impl Side {
    fn reaches(self, storage: Storage) -> bool {
        if self == Side::Host { storage.host_can_reach() } else { storage.device_can_reach() }
    }
}

/// A valid `cudaMemcpyKind`.
#[derive(Debug, Clone, Copy)]
pub struct CopyKind {
    name: &'static str,
    /// The sides of the destination and the source. None if the pointers decide.
    sides: Option<[Side; 2]>,
}

impl CopyKind {
    /// Returns the kind that has this number. Any other number fails the call.
    pub fn from_number(caller: &mut Caller, number: u32) -> Reply<Self> {
        use Side::*;
        let (name, sides) = match number {
            0 => ("cudaMemcpyHostToHost", Some([Host, Host])),
            1 => ("cudaMemcpyHostToDevice", Some([Device, Host])),
            2 => ("cudaMemcpyDeviceToHost", Some([Host, Device])),
            3 => ("cudaMemcpyDeviceToDevice", Some([Device, Device])),
            4 => ("cudaMemcpyDefault", None),
            _ => {
                let message = message!(copy_unknown_direction { function: caller.function, number });
                let finding = bad_copy(message, message!(copy_unknown_direction_help));
                return Err(refuse(caller, Error::INVALID_DIRECTION, finding));
            }
        };
        Ok(CopyKind { name, sides })
    }

    /// Checks that the destination and the source are on the sides that this kind says.
    ///
    /// As on a real GPU, a device pointer that is said to be the host's is still copied, and the reverse is not.
    pub fn check(self, caller: &mut Caller, addresses: [Address; 2]) -> Reply {
        let Some(sides) = self.sides else { return Ok(()) };
        let found = addresses.map(|address| caller.allocation_at(address));
        let is_wrong = |end: usize| found[end].is_some_and(|id| !sides[end].reaches(caller.memory[id].storage));
        let wrong: Vec<usize> = (0..2).filter(|&end| is_wrong(end)).collect();
        let Some((end, id)) = wrong.first().and_then(|&end| Some((end, found[end]?))) else { return Ok(()) };
        let (array, is_on_host) = (Array::of(&caller.memory[id]), sides[end] == Side::Device);
        let help = if array.is_pointer_variable() {
            message!(copy_pass_pointer_help)
        } else if wrong.len() == 2 && sides[0] != sides[1] {
            message!(copy_swapped_help)
        } else if sides[0] != sides[1] && found.iter().all(Option::is_some) {
            if is_on_host { message!(copy_both_on_host_help) } else { message!(copy_both_on_device_help) }
        } else {
            message!(copy_wrong_direction_help)
        };
        let (function, end) = (caller.function, describe_end(end == 0, &array));
        let message = message!(copy_wrong_direction { function, direction: self.name, end, is_on_host });
        caller.report_here(array.with_origin(bad_copy(message, help)));
        if wrong.iter().any(|&end| sides[end] == Side::Device) { Err(Error::INVALID_VALUE.into()) } else { Ok(()) }
    }
}

impl Operand {
    /// Returns the rows that this end covers, or fails the call. `extent` is not empty. `other` is the copy's other end.
    pub fn resolve(self, caller: &mut Caller, extent: Extent, is_write: bool, other: Option<Operand>) -> Reply<Rows> {
        let (Operand { address, pitch }, Extent { width, height }, function) = (self, extent, caller.function);
        if pitch < width {
            let message = message!(copy_short_pitch { function, width: bytes(width), pitch: Grouped::from(pitch) });
            return Err(refuse(caller, Error::INVALID_PITCH, bad_copy(message, message!(copy_short_pitch_help))));
        }
        if let Some(array) = device_variable_named_here(caller, address).filter(|_| !function.contains("Symbol")) {
            let message = message!(copy_device_variable { function, array: array.name() });
            let finding = array.with_origin(bad_copy(message, message!(copy_device_variable_help)));
            return Err(refuse(caller, Error::INVALID_VALUE, finding));
        }
        let len = pitch.saturating_mul(height - 1).saturating_add(width);
        let (allocation, range) = caller.memory.resolve(address.0, len).map_err(|bad| {
            let other = other.and_then(|other| caller.allocation_at(other.address));
            let finding = explain_bad_address(caller, bad, Span { len, is_write, is_one_row: height == 1, other });
            refuse(caller, Error::INVALID_VALUE, finding)
        })?;
        if caller.memory[allocation].storage == Storage::DeviceHeap {
            let finding = bad_copy(message!(copy_device_heap { function }), explain::help_for_device_heap());
            let finding = Array::of(&caller.memory[allocation]).with_origin(finding);
            return Err(refuse(caller, Error::INVALID_VALUE, finding));
        }
        Ok(Rows { allocation, start: range.start, width, height, pitch })
    }
}

/// Returns the `__device__` or `__constant__` variable at `address`, if the running line names it.
///
/// That is a mistake: in host code, such a name stands only for a placeholder on the host.
pub fn device_variable_named_here(caller: &Caller, address: Address) -> Option<Array> {
    let is_on_device =
        |id: &AllocationId| matches!(caller.memory[*id].storage, Storage::DeviceGlobal | Storage::Constant);
    let id = caller.allocation_at(address).filter(is_on_device)?;
    let ((symbol, _), place) = caller.image.variables().find(|&(_, variable)| variable == id).zip(caller.place())?;
    let module = caller.image.debug();
    let host_code =
        module.functions.iter().filter(|function| !function.is_kernel).flat_map(|function| function.instructions());
    let mut naming =
        host_code.filter(|instruction| instruction.operands.iter().any(|operand| operand.symbol() == Some(symbol)));
    naming
        .any(|instruction| instruction.line.is_some_and(|line| module.place(line) == place))
        .then(|| Array::of(&caller.memory[id]))
}

/// Returns the `__device__`, `__constant__` or `__managed__` variable that starts at `address`, or fails the call.
pub fn find_symbol(caller: &mut Caller, allocations: &Allocations, address: Address) -> Reply<AllocationId> {
    let is_variable = |id: AllocationId| match caller.memory[id].storage {
        Storage::DeviceGlobal | Storage::Constant => true,
        storage => storage == Storage::Managed && !allocations.owned.contains(&id),
    };
    match caller.memory.find(address.0) {
        Some((id, 0)) if is_variable(id) => Ok(id),
        _ => {
            let message = message!(copy_not_a_symbol { function: caller.function });
            Err(refuse(caller, Error::INVALID_SYMBOL, bad_copy(message, message!(copy_not_a_symbol_help))))
        }
    }
}

/// Fails a `cudaMemset` of memory that the device cannot reach.
pub fn check_fillable(caller: &mut Caller, id: AllocationId) -> Reply {
    if caller.memory[id].storage.device_can_reach() {
        return Ok(());
    }
    let array = Array::of(&caller.memory[id]);
    let message = message!(copy_fill_host_memory { function: caller.function, end: describe_end(true, &array) });
    let help = if array.is_pointer_variable() {
        message!(copy_pass_pointer_help)
    } else {
        message!(copy_fill_host_memory_help)
    };
    Err(refuse(caller, Error::INVALID_VALUE, array.with_origin(bad_copy(message, help))))
}

/// Returns words such as "its destination, `out`,".
fn describe_end(is_destination: bool, array: &Array) -> Message {
    match &array.label.name {
        Some(name) => message!(copy_end_named { is_destination, name }),
        None => message!(copy_end_unnamed { is_destination }),
    }
}
