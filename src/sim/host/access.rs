//! Host code's loads and stores, with every check.

use super::{HostThread, Stop, who};
use crate::device::explain::{self, Array, Attempt};
use crate::device::memory::{AllocationId, BadAddress, Memory};
use crate::finding::Kind;
use crate::sim::code::Access;
use crate::sim::isa::Update;
use crate::sim::registers::{Registers, read_number};
use crate::sim::reports::FindingKey;
use crate::sim::taint::Taint;

impl HostThread {
    pub(super) fn load(&mut self, memory: &mut Memory, access: Access) -> Result<(), Stop> {
        let target = self.locate(memory, access, false)?;
        for index in 0..access.count {
            let loaded = target.map_or((0, None), |(id, start)| {
                let (allocation, offset) = (&memory[id], start + index * access.element);
                let marks = allocation.unset.get(offset, access.element);
                let line = if marks == 0 { None } else { self.line() };
                let taint = Taint::loaded(marks, allocation.address + offset as u64, access.element, line);
                (read_number(&allocation.bytes[offset..][..access.element]), taint)
            });
            self.set_register(self.op().outputs[index], loaded);
        }
        Ok(())
    }

    pub(super) fn store(&mut self, memory: &mut Memory, access: Access) -> Result<(), Stop> {
        let Some((id, start)) = self.locate(memory, access, true)? else { return Ok(()) };
        self.has_made_progress = true;
        for index in 0..access.count {
            let (source, offset) = (self.op().inputs[index + 1], start + index * access.element);
            if self
                .taints
                .get(source, 0)
                .is_some_and(|taint| taint.is_more_than_a_copy(self.line(), &self.linker.build.module))
            {
                self.use_value(source, memory);
            }
            memory[id].write(offset, &self.registers.get(source, 0).to_le_bytes()[..access.element]);
            if let Some(taint) = self.taints.get(source, 0) {
                self.forget_views();
                memory[id].unset.set(offset, access.element, taint.marks());
                memory.note_unset_store(id, offset..offset + access.element, taint.address(), false, || self.place());
            }
        }
        Ok(())
    }

    pub(super) fn update(&mut self, memory: &mut Memory, access: Access, update: &Update) -> Result<(), Stop> {
        let Some((id, offset)) = self.locate(memory, access, true)? else { return Ok(()) };
        let [result, _, second, third] = self.op().operands;
        let old = read_number(&memory[id].bytes[offset..][..access.element]);
        let new = update.in_shared.apply([old, self.use_value(second, memory), self.use_value(third, memory)]);
        memory[id].write(offset, &new.to_le_bytes()[..access.element]);
        self.set_register(result, (old, None));
        Ok(())
    }

    /// Returns the allocation and offset that the running operation accesses. Returns `None` after reporting a mistake
    /// that a real program would survive.
    fn locate(
        &mut self,
        memory: &Memory,
        access: Access,
        is_write: bool,
    ) -> Result<Option<(AllocationId, usize)>, Stop> {
        let address = self.use_value(self.op().operands[1], memory).wrapping_add_signed(access.offset);
        let survives = memory.find(address).is_some_and(|(id, _)| memory[id].storage.host_can_reach());
        let is_overrun = || survives && memory.resolve(address, access.len()).is_err();
        if is_overrun() && self.reports.repeats(FindingKey::error(Kind::OutOfBounds, self.line())) {
            self.spend(MISTAKE_STEPS);
            return Ok(None);
        }
        let attempt = Attempt { who: &who(), is_write, len: access.len(), in_kernel: false };
        match explain::host_access(memory, address, attempt) {
            Ok((allocation, range)) if memory[allocation].watched && !self.may_touch => {
                self.may_touch = true;
                Err(Stop::Touch { allocation, range, is_write })
            }
            Ok((allocation, range)) => {
                self.may_touch = false;
                if let Some(native) = self.native.as_mut().filter(|_| is_write) {
                    native.forget_marks(allocation);
                }
                Ok(Some((allocation, range.start)))
            }
            Err(mut finding) if survives => {
                if let Err(BadAddress::OutOfBounds { allocation, offset }) = memory.resolve(address, attempt.len) {
                    let array = Array::of(&memory[allocation]);
                    *finding =
                        array.overrun(offset, attempt, &self.diagnose_overrun(memory, &array, offset, attempt.len));
                }
                self.reports.add_at(*finding, self.line(), &self.linker.build.module);
                self.spend(MISTAKE_STEPS);
                Ok(None)
            }
            Err(finding) => Err(self.fail(*finding)),
        }
    }
}

/// The steps charged for a bad access, so that a runaway loop of them ends as soon as any other loop.
const MISTAKE_STEPS: u64 = 64;
