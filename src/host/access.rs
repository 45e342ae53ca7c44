//! Reads and writes the program's memory for library calls, with the same checks that host code's own accesses get.

use super::abi::Address;
use super::caller::Caller;
use super::outcome::Outcome;
use crate::device::Rows;
use crate::device::explain::{self, Array, Attempt};
use crate::device::marks::Marks;
use crate::device::memory::{AllocationId, BadAddress, Transfer};
use crate::finding::{Finding, Kind};
use crate::text::{Message, bytes, message};
use bytemuck::{AnyBitPattern, NoUninit};
use std::ops::Range;
use std::time::Duration;

/// How many bytes a library call may touch for the price of one step.
pub const BYTES_PER_STEP: usize = 16;

/// Compiled code would take a microsecond or two over this many steps. Setting up a launch takes far fewer.
pub const LONG_HOST_WORK_STEPS: u64 = 10_000;

/// An allocation, and a range of offsets in it.
type Location = (AllocationId, Range<usize>);

/// The work that has been queued on the device, as far as the host's other activities concern it.
///
/// This is all that the C library knows of the CUDA runtime.
pub trait DeviceWork {
    /// The host is about to access an allocation that the runtime watches.
    fn before_access(&mut self, caller: &mut Caller, id: AllocationId, range: Range<usize>, is_write: bool) -> Outcome;
    /// The host is about to do at least `LONG_HOST_WORK_STEPS` steps of work in one library call.
    fn before_long_call(&mut self);
    /// The host is about to sleep or wait for input, which takes as long here as in a compiled program.
    fn before_blocking(&mut self, caller: &mut Caller);
    /// Returns what `clock` says, less the time that was spent interpreting the calls that queue work.
    fn read_clock(&mut self, caller: &mut Caller, clock: &dyn Fn() -> Duration) -> Duration;
    fn is_simulated(&self) -> bool;
}

/// The program's memory, as a library call may use it. A bad address ends the run with a finding.
pub struct HostMemory<'m> {
    pub caller: &'m mut Caller,
    pub work: &'m mut dyn DeviceWork,
}

impl<'m> HostMemory<'m> {
    pub fn new(caller: &'m mut Caller, work: &'m mut dyn DeviceWork) -> Self {
        HostMemory { caller, work }
    }

    /// Checks that the host may access `len` bytes at `address`, charges for the access, and returns where they are.
    pub fn locate(&mut self, address: Address, len: usize, is_write: bool) -> Outcome<Location> {
        let memory = &self.caller.memory;
        let found = memory.resolve(address.0, len).ok().filter(|(id, _)| memory[*id].storage.host_can_reach());
        let (id, range) = match found {
            Some(found) => found,
            None => {
                explain_access(self.caller, address, len, is_write).map_err(|finding| self.caller.fail(*finding))?
            }
        };
        if self.caller.memory[id].watched {
            self.work.before_access(self.caller, id, range.clone(), is_write)?;
        }
        let steps = (len / BYTES_PER_STEP) as u64;
        self.caller.thread.spend(steps);
        if steps >= LONG_HOST_WORK_STEPS {
            self.work.before_long_call();
        }
        Ok((id, range))
    }

    /// Reads bytes whose values are about to be used. A byte with no value is a finding.
    pub fn read(&mut self, address: Address, len: usize) -> Outcome<&[u8]> {
        if len == 0 {
            return Ok(&[]);
        }
        let (id, range) = self.locate(address, len, false)?;
        check_set(self.caller, id, range.clone());
        Ok(&self.caller.memory[id].bytes[range])
    }

    /// Reads bytes that need not have values. The marks say which of them have none.
    pub fn read_with_marks(&mut self, address: Address, len: usize) -> Outcome<(Vec<u8>, Marks)> {
        if len == 0 {
            return Ok(Default::default());
        }
        let (id, range) = self.locate(address, len, false)?;
        let allocation = &self.caller.memory[id];
        Ok((allocation.bytes[range.clone()].to_vec(), allocation.unset.slice(range)))
    }

    /// Reads a number, or an array of numbers.
    pub fn read_value<T: AnyBitPattern>(&mut self, address: Address) -> Outcome<T> {
        self.read(address, size_of::<T>()).map(bytemuck::pod_read_unaligned)
    }

    pub fn read_pointer(&mut self, address: Address) -> Outcome<Address> {
        self.read_value(address).map(Address)
    }

    /// Reads a C string, and returns it without its terminator.
    pub fn read_string(&mut self, address: Address) -> Outcome<Vec<u8>> {
        self.read_while(address, usize::MAX, |byte| byte != 0)
    }

    /// Returns up to `limit` bytes, stopping at the first that is not `wanted`. That byte is checked but not returned.
    pub fn read_while(&mut self, address: Address, limit: usize, wanted: impl Fn(u8) -> bool) -> Outcome<Vec<u8>> {
        if limit == 0 {
            return Ok(Vec::new());
        }
        let (id, first) = self.locate(address, 1, false)?;
        let rest = &self.caller.memory[id].bytes[first.start..];
        let len = rest.iter().take(limit).take_while(|&&byte| wanted(byte)).count();
        Ok(self.read(address, limit.min(len + 1))?[..len].to_vec())
    }

    pub fn write(&mut self, address: Address, contents: &[u8]) -> Outcome {
        if !contents.is_empty() {
            let (id, range) = self.locate(address, contents.len(), true)?;
            let Caller { memory, function, .. } = self.caller;
            memory[id].write(range.start, contents);
            memory.note_transfer(Transfer { call: function, to: Rows::single(id, range), from: None });
        }
        Ok(())
    }

    /// Writes a number, or an array of numbers.
    pub fn write_value(&mut self, address: Address, value: impl NoUninit) -> Outcome {
        self.write(address, bytemuck::bytes_of(&value))
    }

    pub fn write_pointer(&mut self, address: Address, pointer: Address) -> Outcome {
        self.write_value(address, pointer.0)
    }

    /// Writes `text` and a terminator.
    pub fn write_string(&mut self, address: Address, text: &[u8]) -> Outcome {
        self.write(address, &[text, &[0]].concat())
    }

    /// Copies bytes, whether they have values or not. Those with none still have none in the copy.
    pub fn copy(&mut self, to: Address, from: Address, len: usize) -> Outcome {
        if len > 0 {
            let (source, range) = self.locate(from, len, false)?;
            let (target, Range { start, .. }) = self.locate(to, len, true)?;
            let Caller { memory, thread, function, .. } = self.caller;
            memory.copy(target, start, source, range.clone());
            let (to, from) = (Rows::single(target, start..start + len), Rows::single(source, range));
            memory.note_copy(function, to, from, || thread.place());
        }
        Ok(())
    }

    /// Sets `len` bytes to the same value.
    pub fn fill(&mut self, to: Address, byte: u8, len: usize) -> Outcome {
        if len > 0 {
            let (id, range) = self.locate(to, len, true)?;
            let Caller { memory, thread, function, .. } = self.caller;
            memory[id].bytes[range.clone()].fill(byte);
            memory[id].unset.fill(range.clone(), false);
            memory.note_fill(function, Rows::single(id, range), || thread.place());
        }
        Ok(())
    }
}

/// Explains why an access is not allowed. A library call knows no element type, so an overrun may be put in bytes.
#[cold]
fn explain_access(caller: &Caller, address: Address, len: usize, is_write: bool) -> Result<Location, Box<Finding>> {
    let (memory, function) = (&caller.memory, caller.function);
    let attempt = Attempt { who: &message!(call_name { function }), is_write, len, in_kernel: false };
    explain::host_access(memory, address.0, attempt).map_err(|mut finding| {
        match memory.resolve(address.0, len) {
            Err(BadAddress::Null) => finding.help = Some(message!(call_null_pointer_help)),
            Err(BadAddress::OutOfBounds { allocation, offset }) if finding.kind == Kind::OutOfBounds => {
                let array = Array::of(&memory[allocation]);
                finding.help = Some(help_for_overrun(&array, offset, len));
                if array.label.element_size.is_none() {
                    let (count, size) = (bytes(len), bytes(array.len));
                    finding.message =
                        message!(call_overrun { function, is_write, count, offset, array: array.name(), size });
                }
            }
            _ => {}
        }
        finding
    })
}

fn help_for_overrun(array: &Array, offset: i64, len: usize) -> Message {
    if array.is_pointer_variable() && offset == 0 {
        message!(call_overrun_pointer_help { pointer: array.name() })
    } else if offset < 0 || offset as usize > array.len {
        message!(call_overrun_outside_help)
    } else {
        message!(call_overrun_size_help { needed: bytes((offset as u64).saturating_add(len as u64)) })
    }
}

/// Reports the first byte in `range` that has no value.
fn check_set(caller: &mut Caller, id: AllocationId, range: Range<usize>) {
    let allocation = &caller.memory[id];
    let Some(offset) = allocation.unset.first_marked(range.clone()).filter(|_| caller.options.checks) else { return };
    let usage = explain::Usage::ReadBy(caller.function);
    let finding = explain::unset_value(&caller.memory, id, offset, 1, Array::of(allocation), usage);
    // A byte with no value reads as zero, so a string with no terminator stops at the first such byte.
    let lacks_terminator = offset > range.start && offset + 1 == range.end;
    caller.report_here(if lacks_terminator { finding.help(message!(call_unterminated_string_help)) } else { finding });
}
