//! Tracking unset values between a warp's registers, where they have taints, and memory, where they have marks.

use super::execute::Turn;
use crate::sim::code::{Access, Op};
use crate::sim::isa::Update;
use crate::sim::observe::{MemorySpace, Request};
use crate::sim::registers::{LANES, Registers, Slot, lanes_of};
use crate::sim::taint::Taint;

impl Turn<'_, '_> {
    /// Reports the running lanes in which a register has no value.
    #[inline]
    pub fn require_values(&mut self, slot: Slot) {
        if self.warp.taints.any() && self.warp.taints.lanes(slot) & self.group.lanes != 0 {
            lanes_of(self.group.lanes).for_each(|lane| self.require_value(slot, lane));
        }
    }

    pub fn require_value(&mut self, slot: Slot, lane: usize) {
        if let Some(taint) = self.warp.taints.get(slot, lane) {
            self.report_taint(taint, lane);
            self.warp.taints.clear(slot, 1 << lane);
        }
    }

    /// Taints the results of a load from the marks in memory. Call it before the load, which may overwrite the address.
    #[inline]
    pub fn load_marks(&mut self, op: &Op, access: &Access, request: &Request) {
        let (_, unset) = self.bytes_and_marks(request.space);
        let is_all_set = unset.is_clear() || request.spans().all(|(offset, len)| unset.get(offset, len) == 0);
        if is_all_set {
            op.outputs.iter().for_each(|&output| self.warp.taints.clear(output, request.lanes));
            return;
        }
        for lane in lanes_of(request.lanes) {
            for (index, &output) in op.outputs.iter().enumerate() {
                let (skipped, offset) = (index * access.element, request.offsets[lane]);
                let address = self.address_in(op, access, lane) + skipped as u64;
                let taint = self.taint_at(request.space, offset + skipped, address, access.element, lane);
                self.warp.taints.set(output, lane, taint);
            }
        }
    }

    pub fn taint_at(&self, space: MemorySpace, offset: usize, address: u64, len: usize, lane: usize) -> Option<Taint> {
        let marks = self.bytes_and_marks(space).1.get(offset, len);
        let loaded = Taint::loaded(marks, address, len, self.line())?;
        let stored = self.block.stored_taints.get(&self.taint_key(space, address, lane));
        Some(stored.map_or(loaded, |&stored| Taint { bits: loaded.bits, ..stored }))
    }

    /// Marks the memory that tainted values are stored to. Shared and local memory keep the whole taint, since the
    /// debug build keeps its variables there.
    pub fn store_taints(&mut self, op: &Op, access: &Access, request: &Request) {
        for (index, &source) in op.inputs[1..].iter().enumerate() {
            for lane in lanes_of(request.lanes & self.warp.taints.lanes(source)) {
                let Some(taint) = self.warp.taints.get(source, lane) else { continue };
                let skipped = index * access.element;
                match request.space {
                    MemorySpace::Global(_) if taint.is_more_than_a_copy(self.line(), self.setup.module) => {
                        self.report_taint(taint, lane);
                        continue;
                    }
                    MemorySpace::Global(id) => {
                        let (line, module) = (self.line(), self.setup.module);
                        let start = request.original_offsets()[lane] + skipped;
                        let store = self.global.memory.unset_store(start..start + access.element, taint.address());
                        self.global.memory.note_unset_store(id, store, || line.map(|line| module.place(line)));
                    }
                    space => {
                        let key = self.taint_key(space, self.address_in(op, access, lane) + skipped as u64, lane);
                        self.block.stored_taints.insert(key, taint);
                    }
                }
                self.marks_mut(request.space).set(request.offsets[lane] + skipped, access.element, taint.marks());
            }
        }
    }

    /// Reports an atomic on an unset value, unless it is an exchange, which does not compute with the old value.
    pub fn update_marks(&mut self, op: &Op, update: &Update, request: &Request) {
        let result = op.operands[0];
        if self.bytes_and_marks(request.space).1.is_clear() {
            return self.warp.taints.clear(result, request.lanes);
        }
        let start = self.region(request.base).map_or(0, |region| region.start);
        for lane in lanes_of(request.lanes) {
            let offset = request.offsets[lane];
            let address = request.base + (request.original_offsets()[lane] - start) as u64;
            let taint = self.taint_at(request.space, offset, address, request.len, lane);
            self.warp.taints.set(result, lane, taint);
            if !update.is_exchange() {
                self.require_value(result, lane);
            }
            self.marks_mut(request.space).set(offset, request.len, 0);
        }
    }

    fn address_in(&self, op: &Op, access: &Access, lane: usize) -> u64 {
        self.warp.rows.get(op.operands[1], lane).wrapping_add_signed(access.offset)
    }

    fn taint_key(&self, space: MemorySpace, address: u64, lane: usize) -> (u64, usize) {
        (address, if matches!(space, MemorySpace::Local { .. }) { self.warp.index * LANES + lane } else { 0 })
    }
}
