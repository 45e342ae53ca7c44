//! Reading and writing the interpreter's registers, with their values held in the processor's own for as long as that
//! is simple.

use super::Translator;
use crate::sim::isa::Operation;
use crate::sim::native::backend::OURS;
use crate::sim::native::helpers::{self, pair};
use crate::sim::native::shared::field;
use crate::sim::registers::{Slot, Width};
use cranelift_codegen::ir::condcodes::FloatCC;
use cranelift_codegen::ir::immediates::{Ieee32, Ieee64};
use cranelift_codegen::ir::types::{F32, F64, I8, I32, I64};
use cranelift_codegen::ir::{InstBuilder, MemFlagsData, Type, Value};
use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

/// A way out that would store more values than this has them stored before it, so that code does not grow as a square.
const MAX_UNSTORED: usize = 8;

/// The value of a register. One of type `I8` is a predicate, as 0 or 1.
#[derive(Clone, Copy)]
pub struct Held {
    slot: Slot,
    value: Value,
    is_stored: bool,
    /// Set for a `float` that arithmetic has made. If it is a NaN, it has yet to become the table's one NaN.
    may_be_other_nan: bool,
}

/// What is known at one place in the code.
#[derive(Clone)]
pub struct State {
    pub budget: Value,
    pub has_noted_progress: bool,
    held: BTreeMap<usize, Held>,
    /// The guarded rows that are sure to hold no unset bits.
    checked: BTreeSet<usize>,
}

impl State {
    pub fn new(budget: Value) -> State {
        State { budget, has_noted_progress: false, held: BTreeMap::new(), checked: BTreeSet::new() }
    }

    /// Notes a value that the register has already.
    pub fn know(&mut self, slot: Slot, value: Value) {
        self.held.insert(slot.row(), Held { slot, value, is_stored: true, may_be_other_nan: false });
    }
}

pub fn type_of(width: Width, is_float: bool) -> Type {
    match (width, is_float) {
        (Width::Narrow, false) => I32,
        (Width::Wide, false) => I64,
        (Width::Narrow, true) => F32,
        (Width::Wide, true) => F64,
    }
}

pub fn offset_of(slot: Slot) -> i32 {
    (slot.row() * size_of::<u64>()) as i32
}

impl Translator<'_, '_> {
    pub(super) fn type_of(&self, value: Value) -> Type {
        self.builder.func.dfg.value_type(value)
    }

    pub(super) fn constant(&mut self, ty: Type, bits: u64) -> Value {
        match ty {
            F32 => self.builder.ins().f32const(Ieee32::with_bits(bits as u32)),
            F64 => self.builder.ins().f64const(Ieee64::with_bits(bits)),
            I32 => self.builder.ins().iconst(I32, i64::from(bits as u32)),
            _ => self.builder.ins().iconst(ty, bits as i64),
        }
    }

    /// Returns the register as it is held. If it must be loaded, then that is done in the way that suits `wanted`.
    fn held(&mut self, slot: Slot, wanted: Type) -> Held {
        if let Some(&held) = self.state.held.get(&slot.row()) {
            return held;
        }
        let ty = type_of(slot.width(), wanted.is_float());
        let value = match self.job.constant(slot) {
            Some(bits) => self.constant(ty, bits),
            None => {
                let value = self.builder.ins().load(ty, OURS, self.registers, offset_of(slot));
                self.state.know(slot, value);
                value
            }
        };
        Held { slot, value, is_stored: true, may_be_other_nan: false }
    }

    /// Returns the register's exact bits as a value of type `ty`.
    pub(super) fn read(&mut self, slot: Slot, ty: Type) -> Value {
        let mut held = self.held(slot, ty);
        if held.may_be_other_nan {
            held = self.with_exact_nan(held);
            self.state.held.insert(slot.row(), held);
        }
        self.cast(held.value, ty)
    }

    /// For an operation to which all NaNs are alike.
    pub(super) fn read_float(&mut self, slot: Slot, ty: Type) -> Value {
        let held = self.held(slot, ty);
        if self.type_of(held.value) == ty { held.value } else { self.read(slot, ty) }
    }

    /// Returns the register in whichever type it is held, except as a predicate.
    pub(super) fn read_any(&mut self, slot: Slot) -> Value {
        let held = self.held(slot, I64);
        self.read(slot, type_of(slot.width(), self.type_of(held.value).is_float()))
    }

    /// Returns an integer that is zero if the register is.
    pub(super) fn read_condition(&mut self, slot: Slot) -> Value {
        self.predicate(slot).unwrap_or_else(|| self.read(slot, type_of(slot.width(), false)))
    }

    fn predicate(&self, slot: Slot) -> Option<Value> {
        self.state.held.get(&slot.row()).map(|held| held.value).filter(|&value| self.type_of(value) == I8)
    }

    fn with_exact_nan(&mut self, held: Held) -> Held {
        if !held.may_be_other_nan {
            return held;
        }
        let nan = Operation::FloatNegate { width: Width::Narrow }.apply([f32::NAN.to_bits().into(), 0, 0]);
        let (nan, is_nan) =
            (self.constant(F32, nan), self.builder.ins().fcmp(FloatCC::Unordered, held.value, held.value));
        Held { value: self.builder.ins().select(is_nan, nan, held.value), may_be_other_nan: false, ..held }
    }

    /// Keeps the bits, with zeros added above them or the highest dropped.
    pub(super) fn cast(&mut self, value: Value, to: Type) -> Value {
        let from = self.type_of(value);
        let value = match from {
            _ if from == to => return value,
            I8 => self.builder.ins().bmask(I32, value),
            F32 | F64 => self.builder.ins().bitcast(from.as_int(), MemFlagsData::new(), value),
            _ => value,
        };
        let value = match self.type_of(value).bits().cmp(&to.bits()) {
            Ordering::Less => self.builder.ins().uextend(to.as_int(), value),
            Ordering::Equal => value,
            Ordering::Greater => self.builder.ins().ireduce(to.as_int(), value),
        };
        if to.is_float() { self.builder.ins().bitcast(to, MemFlagsData::new(), value) } else { value }
    }

    pub(super) fn write(&mut self, slot: Slot, value: Value) {
        self.write_held(Held { slot, value, is_stored: false, may_be_other_nan: false });
    }

    pub(super) fn write_computed(&mut self, slot: Slot, value: Value) {
        self.write_held(Held { slot, value, is_stored: false, may_be_other_nan: self.type_of(value) == F32 });
    }

    fn write_held(&mut self, mut held: Held) {
        let (slot, ty) = (held.slot, type_of(held.slot.width(), false));
        if self.type_of(held.value).bits().max(32) != ty.bits() {
            held = self.with_exact_nan(held);
            held.value = self.cast(held.value, ty);
        }
        self.mark_as_set(slot);
        self.state.held.insert(slot.row(), held);
    }

    /// Translates a copy, or logic on predicates, with no change in how the values are held. Returns whether it did.
    pub(super) fn compute_in_place(&mut self, operation: Operation, result: Slot, [a, b, _]: [Slot; 3]) -> bool {
        let value = match (operation, self.predicate(a), self.predicate(b)) {
            _ if operation.signature().output != a.width() => return false,
            (Operation::Copy { .. }, ..) => {
                let held = self.held(a, type_of(a.width(), self.job.is_used_as_float(self.position, result)));
                self.write_held(Held { slot: result, is_stored: false, ..held });
                return true;
            }
            (Operation::Not { .. }, Some(a), _) => self.builder.ins().bxor_imm_u(a, 1),
            (Operation::And { .. }, Some(a), Some(b)) => self.builder.ins().band(a, b),
            (Operation::Or { .. }, Some(a), Some(b)) => self.builder.ins().bor(a, b),
            (Operation::Xor { .. }, Some(a), Some(b)) => self.builder.ins().bxor(a, b),
            _ => return false,
        };
        self.write(result, value);
        true
    }

    /// A narrow register's upper half is always zero, and is left so.
    pub(super) fn store_register(&mut self, held: Held) -> Held {
        let held = self.with_exact_nan(held);
        let value = if self.type_of(held.value) == I8 { self.cast(held.value, I32) } else { held.value };
        self.builder.ins().store(OURS, value, self.registers, offset_of(held.slot));
        Held { is_stored: true, ..held }
    }

    fn unstored_and_kept(&self, position: u32) -> Vec<Held> {
        self.state
            .held
            .values()
            .filter(|held| !held.is_stored && self.job.is_kept(position, held.slot))
            .copied()
            .collect()
    }

    /// Stores each value that may be read from `position` on.
    pub(super) fn store_kept(&mut self, position: u32) {
        for held in self.unstored_and_kept(position) {
            let stored = self.store_register(held);
            self.state.held.insert(held.slot.row(), stored);
        }
    }

    /// Returns the values that a way out to `position` must store.
    pub(super) fn unstored(&mut self, position: u32) -> Vec<Held> {
        if self.unstored_and_kept(position).len() > MAX_UNSTORED {
            self.store_kept(position);
        }
        self.unstored_and_kept(position)
    }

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
            self.help(helpers::mark_register, [pair(0, slot.row() as u32), 0], true);
            self.builder.ins().jump(next, &[]);
            self.builder.switch_to_block(next);
        }
    }

    pub(super) fn unset(&mut self, slot: Slot) {
        let zero = self.constant(type_of(slot.width(), false), 0);
        self.write(slot, zero);
        if self.job.checks {
            let is_wide = slot.width() == Width::Wide;
            self.help(helpers::mark_register, [pair(is_wide.into(), slot.row() as u32), 1], false);
            self.state.checked.remove(&slot.row());
        }
    }
}
