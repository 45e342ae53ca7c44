//! Finds the bytes of a call's vectors and matrices, and explains what is wrong with them.

use super::status::row_major_help;
use crate::device::blas::{Element, Matrix, Use};
use crate::device::explain::{self, Array, Attempt, Usage};
use crate::device::memory::{AllocationId, BadAddress, Memory};
use crate::finding::{Finding, Kind};
use crate::host::abi::Address;
use crate::host::caller::Caller;
use crate::host::cuda::calls::device_variable_named_here;
use crate::text::{Grouped, Message, message};
use std::collections::BTreeSet;
use std::ops::Range;

/// An operand that lies wholly in memory which the device can reach.
#[derive(Clone, Copy)]
pub struct Found {
    pub usage: Use,
    pub id: AllocationId,
    start: usize,
}

impl Found {
    pub fn ranges(self) -> impl Iterator<Item = Range<usize>> {
        self.usage.matrix.ranges(self.start)
    }
}

/// Returns the finding for the first that is bad, if there is one.
pub fn find_all(caller: &Caller, uses: impl Iterator<Item = Use>) -> Result<Vec<Found>, Box<Finding>> {
    uses.map(|usage| find(caller, usage)).collect()
}

fn find(caller: &Caller, usage: Use) -> Result<Found, Box<Finding>> {
    let (Use { matrix, is_written, .. }, memory, function) = (usage, &caller.memory, caller.function);
    let operand = || describe(usage);
    let (id, range) = match (memory.resolve(matrix.address, matrix.span_bytes()), memory.find(matrix.address)) {
        (_, Some((id, _))) if !memory[id].storage.device_can_reach() => {
            return Err(in_host_memory(function, usage, &Array::of(&memory[id])).into());
        }
        (Ok(found), _) => found,
        (Err(BadAddress::OutOfBounds { allocation, offset }), _) => {
            return Err(overrun(function, usage, &Array::of(&memory[allocation]), offset).into());
        }
        (Err(bad), _) => {
            let who = &message!(call_name { function });
            let attempt = Attempt { who, is_write: is_written, len: matrix.element.size(), in_kernel: true };
            let finding = explain::bad_address(memory, bad, attempt, |id| Array::of(&memory[id]));
            return Err(match bad {
                BadAddress::Freed(_) => finding,
                _ => {
                    let message =
                        message!(blas_no_memory { function, operand: operand(), is_null: bad == BadAddress::Null });
                    Finding { message, ..finding }.help(message!(blas_no_memory_help))
                }
            }
            .into());
        }
    };
    if let Some(array) = device_variable_named_here(caller, Address(matrix.address)) {
        let message = message!(blas_device_variable { function, operand: operand(), array: array.name() });
        let finding = Finding::error(Kind::HostPointerOnDevice, message).help(message!(blas_device_variable_help));
        return Err(array.with_origin(finding).into());
    }
    if !matrix.address.is_multiple_of(matrix.element.size() as u64) {
        let message = message!(blas_misaligned { function, operand: operand(), size: matrix.element.size() });
        return Err(Finding::error(Kind::Misaligned, message).help(message!(blas_misaligned_help)).into());
    }
    Ok(Found { usage, id, start: range.start })
}

/// Returns words such as "matrix 3 of A".
fn describe(Use { matrix: Matrix { name, element, .. }, index, .. }: Use) -> Message {
    match index {
        _ if element == Element::Pointer => message!(blas_operand_list { name }),
        Some(index) => message!(blas_operand_in_batch { name, index }),
        None => message!(blas_operand { name }),
    }
}

fn in_host_memory(function: &str, usage: Use, array: &Array) -> Finding {
    let help = match usage.matrix {
        Matrix { element: Element::Pointer, .. } => message!(blas_list_on_host_help),
        _ if array.is_pointer_variable() => message!(copy_pass_pointer_help),
        Matrix { name: "alpha" | "beta" | "c" | "s" | "result", .. } => message!(blas_number_on_host_help),
        _ => message!(blas_on_host_help),
    };
    let message = message!(blas_on_host { function, operand: describe(usage), array: array.name() });
    array.with_origin(Finding::error(Kind::HostPointerOnDevice, message).help(help))
}

/// `offset` is in bytes from the array's start.
fn overrun(function: &str, usage: Use, array: &Array, offset: i64) -> Finding {
    let matrix = usage.matrix.as_stored();
    let ([rows, columns], [step, leading], size) = (matrix.shape, matrix.steps, matrix.element.size());
    let is_inside = (0..array.len as i64).contains(&offset);
    let room = if is_inside { (array.len - offset as usize) / size } else { 0 } as u64;
    let own_size = array.element_size(size);
    let help = match usage.index {
        Some(1..) => message!(blas_overrun_batch_help),
        _ if !is_inside => message!(copy_overrun_outside_help),
        _ if own_size < size && own_size > 1 => message!(blas_overrun_type_help { size, own_size }),
        _ if matrix.span() == array.len as u64 && size > 1 => {
            message!(blas_overrun_sizeof_help { sizeof: array.sizeof() })
        }
        _ if matrix.count() > room => message!(blas_overrun_sizes_help),
        _ if leading == columns as i64 => row_major_help(function),
        _ if leading > 0 => message!(blas_overrun_leading_help),
        _ => message!(blas_overrun_step_help),
    };
    let [rows, columns] = [rows, columns].map(Grouped::from);
    let shape = match leading {
        0 => message!(blas_vector_shape { len: rows, step }),
        _ => message!(blas_matrix_shape { rows, columns, leading: Grouped::from(leading) }),
    };
    let (operand, needed, room) = (describe(usage), Grouped::from(matrix.span()), Grouped::from(room));
    let message = message!(blas_overrun {
        function,
        operand,
        shape,
        needed,
        array: array.name(),
        room,
        is_from_start: offset == 0
    });
    array.with_origin(Finding::error(Kind::OutOfBounds, message).help(help))
}

/// Returns a finding if the call reads an element that has no value.
pub fn check_set(memory: &Memory, function: &str, found: Found) -> Option<Finding> {
    let (allocation, Use { matrix, is_read, is_written, .. }) = (&memory[found.id], found.usage);
    if !is_read || allocation.unset.is_clear() {
        return None;
    }
    let offset = found.ranges().find_map(|range| allocation.unset.first_marked(range))?;
    let (size, array) = (matrix.element.size(), Array::of(allocation));
    let finding = explain::unset_value(memory, found.id, offset, size, array, Usage::ReadBy(function));
    let has_beta = function.to_lowercase().contains("gem");
    Some(if is_written && has_beta {
        finding.help(message!(blas_unset_output_help { name: matrix.name }))
    } else {
        finding
    })
}

/// Returns a finding if a product's result shares bytes with its inputs, or with another result of the batch.
pub fn check_apart(memory: &Memory, function: &str, operands: &[Found]) -> Option<Finding> {
    let outputs: BTreeSet<_> = operands.iter().filter(|found| found.usage.is_written).map(|found| found.id).collect();
    let near_outputs = operands.iter().filter(|found| outputs.contains(&found.id));
    let mut pieces: Vec<_> = near_outputs.flat_map(|found| found.ranges().map(move |range| (found, range))).collect();
    pieces.sort_by_key(|(found, range)| (found.id, range.start));
    // Of the inputs so far and of the outputs so far, the piece that reaches furthest.
    let mut furthest: [Option<(&Found, usize)>; 2] = [None; 2];
    for (found, range) in pieces {
        let reaches = |end: usize| move |&(other, other_end): &(&Found, usize)| other.id == found.id && other_end > end;
        let (is_written, [input, output]) =
            (found.usage.is_written, furthest.map(|it| it.filter(reaches(range.start))));
        if let Some((other, _)) = output.or(input.filter(|_| is_written)) {
            let (output, other) = if is_written { (found, other) } else { (other, found) };
            let help =
                if other.usage.is_written { message!(blas_overlap_batch_help) } else { message!(blas_overlap_help) };
            let ([output, other], array) = ([output.usage, other.usage].map(describe), Array::of(&memory[found.id]));
            let message = message!(blas_overlap { function, output, other, array: array.name() });
            return Some(Finding::error(Kind::Race, message).help(help));
        }
        let own = &mut furthest[usize::from(is_written)];
        *own = own.filter(reaches(range.end)).or(Some((found, range.end)));
    }
    None
}
