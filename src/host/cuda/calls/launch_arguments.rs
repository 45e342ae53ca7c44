//! Collects a launch's arguments, and checks them before the kernel runs.

use super::operands::device_variable_named_here;
use crate::device::explain::{self, Array, Attempt};
use crate::device::memory::BadAddress;
use crate::finding::{Finding, Kind};
use crate::host::abi::{Address, POINTER_BYTES};
use crate::host::access::HostMemory;
use crate::host::caller::Caller;
use crate::host::cuda::state::textures::Textures;
use crate::host::outcome::Outcome;
use crate::ptx::{self, Function, Variable};
use crate::text::{Message, message};

/// An argument for a parameter that is declared as a pointer.
#[derive(Clone, Copy)]
pub struct PointerArgument {
    /// The parameter's position, from 0.
    index: usize,
    pub address: Address,
}

/// Returns the bytes of a kernel's arguments, laid out as the kernel expects. `addresses` says where each one is.
pub fn gather(memory: &mut HostMemory, kernel: &Function, addresses: Vec<Address>) -> Outcome<Vec<u8>> {
    let (offsets, len) = kernel.parameter_offsets();
    let mut bytes = vec![0; len];
    for (index, (parameter, address)) in kernel.parameters.iter().zip(addresses).enumerate() {
        let (id, range) = memory.locate(address, parameter.size, false)?;
        let allocation = &memory.caller.memory[id];
        bytes[offsets[index]..][..parameter.size].copy_from_slice(&allocation.bytes[range.clone()]);
        // A struct may have padding, or members that the kernel does not use.
        if memory.caller.options.checks && !parameter.is_array && allocation.unset.first_marked(range).is_some() {
            let message = message!(launch_unset_argument { parameter: describe(kernel, index) });
            let finding = Finding::error(Kind::UninitializedRead, message).help(message!(launch_unset_argument_help));
            memory.caller.report_here(finding);
        }
    }
    Ok(bytes)
}

/// Works like `gather`. `list` is the program's array with a pointer to each argument.
pub fn gather_listed(memory: &mut HostMemory, kernel: &Function, list: Address) -> Outcome<Vec<u8>> {
    let addresses = (0..kernel.parameters.len()).map(|index| memory.read_pointer(list + index * POINTER_BYTES));
    let addresses = addresses.collect::<Outcome<_>>()?;
    gather(memory, kernel, addresses)
}

/// Returns the pointers among the bytes from `gather`.
pub fn pointers(kernel: &Function, arguments: &[u8]) -> Vec<PointerArgument> {
    let is_pointer = |parameter: &Variable| parameter.source.as_ref().is_some_and(|source| source.is_pointer);
    let offsets = kernel.parameter_offsets().0.into_iter().enumerate();
    let offsets = offsets.filter(|&(index, _)| is_pointer(&kernel.parameters[index]));
    let read = |offset: usize| Some(Address(u64::from_le_bytes(*arguments[offset..].first_chunk()?)));
    offsets.filter_map(|(index, offset)| Some(PointerArgument { index, address: read(offset)? })).collect()
}

/// Returns a finding if a parameter is given a texture object that is destroyed, or whose memory is freed.
pub fn check_textures(caller: &Caller, textures: &Textures, kernel: &Function, arguments: &[u8]) -> Option<Finding> {
    let is_texture = |parameter: &Variable| parameter.source.as_ref().is_some_and(|source| source.is_texture);
    let mut positions = (0..kernel.parameters.len()).filter(|&index| is_texture(&kernel.parameters[index]));
    positions.find_map(|index| {
        let handle = u64::from_le_bytes(*arguments[kernel.parameter_offsets().0[index]..].first_chunk()?);
        let object = textures.objects.get(&handle)?;
        let (message, help, place, note) = if object.is_destroyed {
            let message = message!(texture_destroyed { parameter: describe(kernel, index) });
            (message, message!(handle_destroyed_help), &object.place, message!(texture_destroyed_here))
        } else {
            let allocation = &caller.memory[object.texels];
            let place = &allocation.freed.as_ref()?.place;
            let message = message!(texture_memory_freed {
                parameter: describe(kernel, index),
                array: Array::of(allocation).name()
            });
            (message, message!(texture_memory_freed_help), place, message!(array_freed_here))
        };
        Some(Finding::error(Kind::UseAfterFree, message).help(help).related(place.clone(), note))
    })
}

impl PointerArgument {
    /// Returns a finding if host code passes a `__device__` or `__constant__` variable by its name.
    pub fn check_not_device_variable(self, caller: &Caller, kernel: &Function) -> Option<Finding> {
        let array = device_variable_named_here(caller, self.address)?;
        let message = message!(launch_device_variable { parameter: describe(kernel, self.index), array: array.name() });
        let finding = Finding::error(Kind::HostPointerOnDevice, message).help(message!(launch_device_variable_help));
        Some(array.with_origin(finding))
    }

    /// Returns a finding if the pointer leads to host memory, or to memory that has been freed.
    pub fn check_device_can_use(self, caller: &Caller, kernel: &Function) -> Option<Finding> {
        let memory = &caller.memory;
        let resolved = memory.resolve(self.address.0, 0);
        match resolved {
            Ok((id, _)) if !memory[id].storage.device_can_reach() => {
                let (array, parameter) = (Array::of(&memory[id]), describe(kernel, self.index));
                let finding = array.wrong_side(0, read_by(&parameter));
                Some(Finding { message: message!(launch_host_pointer { parameter, array: array.name() }), ..finding })
            }
            Err(bad @ BadAddress::Freed(_)) => {
                let parameter = describe(kernel, self.index);
                let finding = explain::bad_address(memory, bad, read_by(&parameter), |id| Array::of(&memory[id]));
                Some(Finding { message: message!(launch_freed_pointer { parameter }), ..finding })
            }
            _ => None,
        }
    }
}

fn read_by(parameter: &Message) -> Attempt<'_> {
    Attempt { who: parameter, is_write: false, len: 0, in_kernel: true }
}

/// Returns words such as "parameter `out` of `scale`".
fn describe(kernel: &Function, index: usize) -> Message {
    let (source, kernel) = (kernel.parameters[index].source.as_ref(), ptx::readable_name(&kernel.name));
    match source {
        Some(source) => message!(launch_parameter_named { name: source.name, kernel }),
        None => message!(launch_parameter_numbered { number: index + 1, kernel }),
    }
}
