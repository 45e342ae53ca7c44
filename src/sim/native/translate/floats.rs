//! The processor's own instructions for the common operations on `float` and `double`.

use super::Translator;
use super::values::type_of;
use crate::sim::isa::Operation::{self, *};
use crate::sim::isa::{Relation, Type};
use crate::sim::registers::Slot;
use crate::sim::simd::{VECTORS, Vectors};
use cranelift_codegen::ir::condcodes::FloatCC;
use cranelift_codegen::ir::types::{F32, F64, I32, I64};
use cranelift_codegen::ir::{InstBuilder, Value};
use rustc_apfloat::Round;

/// Whether the operation's inputs are best read as floats.
pub fn takes_floats(operation: Operation) -> bool {
    match operation {
        FloatAdd { .. } | FloatSubtract { .. } | FloatMultiply { .. } | FloatDivide { .. } => true,
        FloatNegate { .. } | FloatAbsolute { .. } | FloatMinimum { .. } | FloatMaximum { .. } => true,
        FloatCompare { .. } | Reciprocal { .. } | SquareRoot { .. } => true,
        TruncateFloatToInt | FloatToDouble | DoubleToFloat => true,
        FusedMultiplyAdd { .. } => can_fuse_and_round(),
        Convert { from, mode, .. } => {
            let only_rounds = !mode.flushes && !mode.saturates && !mode.rectifies;
            from.is_float() && from.bits >= 32 && only_rounds && can_fuse_and_round()
        }
        _ => false,
    }
}

/// Without these instructions, Cranelift would look for functions of the C library.
fn can_fuse_and_round() -> bool {
    cfg!(target_arch = "aarch64") || *VECTORS != Vectors::Portable
}

impl Translator<'_, '_> {
    pub(super) fn compute_on_floats(&mut self, operation: Operation, inputs: [Slot; 3]) -> Option<Value> {
        if !takes_floats(operation) {
            return None;
        }
        let mut values = [None; 3];
        for (index, &width) in operation.signature().inputs().iter().enumerate() {
            values[index] = Some(self.read_float(inputs[index], type_of(width, true)));
        }
        let (a, [_, b, c]) = (values[0]?, values);
        Some(match operation {
            FloatAdd { .. } => self.builder.ins().fadd(a, b?),
            FloatSubtract { .. } => self.builder.ins().fsub(a, b?),
            FloatMultiply { is_negated: false, .. } => self.builder.ins().fmul(a, b?),
            FusedMultiplyAdd { negates_product: false, negates_addend: false, .. } => self.builder.ins().fma(a, b?, c?),
            FloatDivide { .. } => self.builder.ins().fdiv(a, b?),
            Reciprocal { .. } => {
                let ty = self.type_of(a);
                let one = self.constant(ty, if ty == F32 { 1f32.to_bits().into() } else { 1f64.to_bits() });
                self.builder.ins().fdiv(one, a)
            }
            SquareRoot { .. } => self.builder.ins().sqrt(a),
            FloatNegate { .. } => self.builder.ins().fneg(a),
            FloatAbsolute { .. } => self.builder.ins().fabs(a),
            FloatMinimum { .. } | FloatMaximum { .. } => {
                let (b, is_minimum) = (b?, matches!(operation, FloatMinimum { .. }));
                let extreme = if is_minimum { self.builder.ins().fmin(a, b) } else { self.builder.ins().fmax(a, b) };
                let extreme = self.if_nan(a, b, extreme);
                self.if_nan(b, a, extreme)
            }
            FloatCompare { comparison, .. } => {
                let holds = self.compare(comparison.relation, a, b?);
                if comparison.is_negated { self.builder.ins().bxor_imm_u(holds, 1) } else { holds }
            }
            TruncateFloatToInt => self.builder.ins().fcvt_to_sint_sat(I32, a),
            FloatToDouble => {
                // A double keeps the bits of a NaN.
                let exact = self.read(inputs[0], F32);
                self.builder.ins().fpromote(F64, exact)
            }
            DoubleToFloat => self.builder.ins().fdemote(F32, a),
            Convert { to, from, mode, is_whole: true } if to == from => self.round(a, mode.round),
            Convert { to, mode, .. } if !to.is_float() && !to.is_pair => {
                let whole = if mode.round == Round::TowardZero { a } else { self.round(a, mode.round) };
                let integer = self.saturate(whole, to);
                let nan = if self.type_of(a) == F32 { f32::NAN.to_bits().into() } else { f64::NAN.to_bits() };
                let for_nan = self.constant(self.type_of(integer), operation.apply([nan, 0, 0]));
                self.if_nan(a, for_nan, integer)
            }
            _ => return None,
        })
    }

    fn compare(&mut self, relation: Relation, a: Value, b: Value) -> Value {
        let test = match relation {
            Relation::Equal => FloatCC::Equal,
            Relation::Less => FloatCC::LessThan,
            Relation::LessOrEqual => FloatCC::LessThanOrEqual,
            Relation::Greater => FloatCC::GreaterThan,
            Relation::GreaterOrEqual => FloatCC::GreaterThanOrEqual,
            Relation::Ordered => FloatCC::Ordered,
            // Not every processor has one test for this.
            Relation::NotEqual => {
                let [less, greater] = [Relation::Less, Relation::Greater].map(|it| self.compare(it, a, b));
                return self.builder.ins().bor(less, greater);
            }
        };
        self.builder.ins().fcmp(test, a, b)
    }

    fn if_nan(&mut self, tested: Value, then: Value, otherwise: Value) -> Value {
        let is_nan = self.builder.ins().fcmp(FloatCC::Unordered, tested, tested);
        self.builder.ins().select(is_nan, then, otherwise)
    }

    fn round(&mut self, value: Value, round: Round) -> Value {
        match round {
            Round::TowardZero => self.builder.ins().trunc(value),
            Round::TowardNegative => self.builder.ins().floor(value),
            Round::TowardPositive => self.builder.ins().ceil(value),
            _ => self.builder.ins().nearest(value),
        }
    }

    /// Converts to the nearest integer of that type, dropping any fraction.
    fn saturate(&mut self, value: Value, to: Type) -> Value {
        match (to.bits, to.is_signed()) {
            (64, true) => self.builder.ins().fcvt_to_sint_sat(I64, value),
            (64, false) => self.builder.ins().fcvt_to_uint_sat(I64, value),
            (32, true) => self.builder.ins().fcvt_to_sint_sat(I32, value),
            _ => {
                let [lowest, highest] = [i128::MIN, i128::MAX].map(|limit| self.constant(I64, to.clamp(limit)));
                let integer = self.builder.ins().fcvt_to_sint_sat(I64, value);
                let integer = self.builder.ins().smax(integer, lowest);
                let integer = self.builder.ins().smin(integer, highest);
                self.cast(integer, I32)
            }
        }
    }
}
