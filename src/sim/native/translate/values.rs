//! Reading and writing the interpreter's registers, with their values held in the processor's own for as long as that
//! is simple.

use super::Translator;
use super::memory::Reached;
use crate::sim::isa::Operation;
use crate::sim::native::backend::OURS;
use crate::sim::registers::{Slot, Width};
use cranelift_codegen::ir::condcodes::{FloatCC, IntCC};
use cranelift_codegen::ir::immediates::{Ieee32, Ieee64};
use cranelift_codegen::ir::types::{F32, F64, I8, I32, I64};
use cranelift_codegen::ir::{InstBuilder, MemFlagsData, Type, Value};
use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

/// A way out that would store more values than this has them stored before it, so that code does not grow as a square.
const MAX_UNSTORED: usize = 10;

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
    pub checked: BTreeSet<usize>,
    /// The accesses that have passed their checks since the last declaration.
    pub reached: Vec<Reached>,
}

impl State {
    pub fn new(budget: Value) -> State {
        State {
            budget,
            has_noted_progress: false,
            held: BTreeMap::new(),
            checked: BTreeSet::new(),
            reached: Vec::new(),
        }
    }

    /// Notes a value that has come from `Translator::carry`.
    pub fn receive_carried(&mut self, slot: Slot, value: Value, ty: Type) {
        self.held.insert(slot.row(), Held { slot, value, is_stored: false, may_be_other_nan: ty == F32 });
    }

    /// Notes a value that the register has already.
    fn know(&mut self, slot: Slot, value: Value) {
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

fn exact_nan() -> u64 {
    Operation::FloatNegate { width: Width::Narrow }.apply([f32::NAN.to_bits().into(), 0, 0])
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
        let (nan, is_nan) =
            (self.constant(F32, exact_nan()), self.builder.ins().fcmp(FloatCC::Unordered, held.value, held.value));
        Held { value: self.builder.ins().select(is_nan, nan, held.value), may_be_other_nan: false, ..held }
    }

    /// Returns the register's value to pass to where ways meet, at `target`. There any `float` counts as made by
    /// arithmetic, so a sum needs no test for NaN in each iteration. The rare NaN that must keep other bits leaves.
    pub(super) fn carry(&mut self, slot: Slot, ty: Type, target: u32) -> Value {
        let held = self.held(slot, ty);
        if ty == F32 && held.may_be_other_nan {
            return held.value;
        }
        let value = self.read(slot, ty);
        if ty == F32 {
            let (exit, look, fine) = (self.exit_at(target), self.cold_block(), self.builder.create_block());
            let is_nan = self.builder.ins().fcmp(FloatCC::Unordered, value, value);
            self.builder.ins().brif(is_nan, look, &[], fine, &[]);
            self.builder.switch_to_block(look);
            let bits = self.cast(value, I32);
            let is_exact = self.builder.ins().icmp_imm_u(IntCC::Equal, bits, exact_nan() as i64);
            self.builder.ins().brif(is_exact, fine, &[], exit, &[]);
            self.builder.switch_to_block(fine);
        }
        value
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

    /// Stores each value that may be read from `position` on, other than those that are `carried` there.
    pub(super) fn store_kept(&mut self, position: u32, carried: &[(Slot, bool)]) {
        for held in
            self.unstored_and_kept(position).into_iter().filter(|held| carried.iter().all(|it| it.0 != held.slot))
        {
            let stored = self.store_register(held);
            self.state.held.insert(held.slot.row(), stored);
        }
    }

    /// Returns the values that a way out to `position` must store.
    pub(super) fn unstored(&mut self, position: u32) -> Vec<Held> {
        if self.unstored_and_kept(position).len() > MAX_UNSTORED {
            self.store_kept(position, &[]);
        }
        self.unstored_and_kept(position)
    }
}
