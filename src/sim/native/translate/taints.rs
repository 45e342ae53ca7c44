//! Registers that may hold unset bits. Reading one that does is left to the interpreter, and writing one clears them.

use super::Translator;
use super::values::type_of;
use crate::sim::native::backend::OURS;
use crate::sim::native::helpers::{self, pair};
use crate::sim::native::shared::field;
use crate::sim::native::stubs::Stub;
use crate::sim::registers::{Slot, Width};
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{InstBuilder, MemFlagsData, Type, Value};

impl Translator<'_, '_> {
    /// Loads the taints of as many rows from `row` on as fit in `ty`.
    pub(super) fn load_taints(&mut self, row: usize, ty: Type) -> Value {
        let taints = self.builder.ins().load(I64, OURS, self.shared, field!(Shared.taints));
        self.builder.ins().load(ty, MemFlagsData::new().with_notrap(), taints, (row * size_of::<u32>()) as i32)
    }

    fn needs_check(&mut self, slot: Slot) -> bool {
        self.job.guarded.contains(&slot.row()) && self.state.checked.insert(slot.row())
    }

    /// Leaves if one of the registers holds unset bits.
    pub(super) fn require_set(&mut self, slots: &[Slot]) {
        for &slot in slots {
            if self.needs_check(slot) {
                let taint = self.load_taints(slot.row(), I32);
                self.leave_if(taint);
            }
        }
    }

    /// Notes that none of the function's registers holds unset bits, as at its start.
    pub(super) fn know_all_are_set(&mut self) {
        self.state.checked.clone_from(&self.job.guarded);
    }

    pub(super) fn mark_as_set(&mut self, slot: Slot) {
        if self.needs_check(slot) {
            let (taint, clear, next) =
                (self.load_taints(slot.row(), I32), self.cold_block(), self.builder.create_block());
            self.builder.ins().brif(taint, clear, &[], next, &[]);
            self.builder.switch_to_block(clear);
            self.help_rarely(Stub::MarkRegister, [pair(0, slot.row() as u32), 0]);
            self.builder.ins().jump(next, &[]);
            self.builder.switch_to_block(next);
        }
    }

    pub(super) fn unset(&mut self, slot: Slot) {
        let zero = self.constant(type_of(slot.width(), false), 0);
        self.write(slot, zero);
        if self.job.checks {
            let is_wide = slot.width() == Width::Wide;
            self.help(helpers::mark_register, [pair(is_wide.into(), slot.row() as u32), 1]);
            self.state.checked.remove(&slot.row());
        }
    }
}
