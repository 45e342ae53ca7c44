//! The processor's own instructions for the common operations on integers. Any other runs the table's routine, and a
//! test holds these to that routine too.

use super::Translator;
use super::values::type_of;
use crate::sim::isa::Operation::{self, *};
use crate::sim::isa::Relation;
use crate::sim::registers::Slot;
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{InstBuilder, Value};

impl Translator<'_, '_> {
    pub(super) fn compute_on_integers(&mut self, operation: Operation, inputs: [Slot; 3]) -> Option<Value> {
        let signature = operation.signature();
        let mut values = [None; 3];
        for (index, &width) in signature.inputs().iter().enumerate() {
            values[index] = Some(match operation {
                Select { .. } if index == 2 && inputs[2].width() == width => self.read_condition(inputs[2]),
                _ => self.read(inputs[index], type_of(width, false)),
            });
        }
        let (a, [_, b, c], output) = (values[0]?, values, type_of(signature.output, false));
        Some(match operation {
            Select { .. } => self.builder.ins().select(c?, a, b?),
            Add { .. } => self.builder.ins().iadd(a, b?),
            Subtract { .. } => self.builder.ins().isub(a, b?),
            Negate { .. } => self.builder.ins().ineg(a),
            Absolute { .. } => self.builder.ins().iabs(a),
            Minimum { ty } if ty.is_signed() => self.builder.ins().smin(a, b?),
            Minimum { .. } => self.builder.ins().umin(a, b?),
            Maximum { ty } if ty.is_signed() => self.builder.ins().smax(a, b?),
            Maximum { .. } => self.builder.ins().umax(a, b?),
            Divide { ty } => self.divide([a, b?], inputs[1], ty.is_signed(), false),
            Remainder { ty } => self.divide([a, b?], inputs[1], ty.is_signed(), true),
            Multiply { .. } | MultiplyAdd { .. } => self.multiply_add(a, b?, c),
            MultiplyWide { signed } | MultiplyWideAdd { signed } => {
                let [a, b] = [a, b?].map(|word| self.widen(word, signed));
                self.multiply_add(a, b, c)
            }
            MultiplyHighWord { signed } => self.high_product(a, b?, signed),
            ShiftedProduct { ty, shift: 64, adds: false } => self.high_product(a, b?, ty.is_signed()),
            Compare { relation, ty } => {
                let test = signed_test(relation)?;
                self.builder.ins().icmp(if ty.is_signed() { test } else { test.unsigned() }, a, b?)
            }
            Not { .. } => self.builder.ins().bnot(a),
            And { .. } => self.builder.ins().band(a, b?),
            Or { .. } => self.builder.ins().bor(a, b?),
            Xor { .. } => self.builder.ins().bxor(a, b?),
            ShiftRight { signed: true, .. } => {
                let most = self.constant(I32, u64::from(output.bits()) - 1);
                let by = self.builder.ins().umin(b?, most);
                self.builder.ins().sshr(a, by)
            }
            ShiftLeft { .. } | ShiftRight { .. } => {
                let is_left = matches!(operation, ShiftLeft { .. });
                let shifted = if is_left { self.builder.ins().ishl(a, b?) } else { self.builder.ins().ushr(a, b?) };
                if self.job.constant(inputs[1]).is_some_and(|by| by < output.bits().into()) {
                    return Some(shifted);
                }
                let keeps_bits = self.builder.ins().icmp_imm_u(IntCC::UnsignedLessThan, b?, i64::from(output.bits()));
                let zero = self.constant(output, 0);
                self.builder.ins().select(keeps_bits, shifted, zero)
            }
            CountOnes { .. } => {
                let count = self.builder.ins().popcnt(a);
                self.cast(count, I32)
            }
            CountLeadingZeros { .. } => {
                let count = self.builder.ins().clz(a);
                self.cast(count, I32)
            }
            Widen { signed } => self.widen(a, signed),
            LowWord => self.cast(a, I32),
            HighWord => {
                let high = self.builder.ins().ushr_imm_u(a, 32);
                self.cast(high, I32)
            }
            JoinWords => {
                let [low, high] = [a, b?].map(|word| self.widen(word, false));
                let high = self.builder.ins().ishl_imm_u(high, 32);
                self.builder.ins().bor(high, low)
            }
            TrimBits { signed } => {
                let top = self.builder.ins().ishl(a, b?);
                if signed { self.builder.ins().sshr(top, c?) } else { self.builder.ins().ushr(top, c?) }
            }
            InsertField { .. } => {
                let field = self.job.constant(inputs[2])?;
                let mask = self.constant(output, operation.apply([u64::MAX, 0, field]));
                let bits = self.builder.ins().ishl_imm_u(a, field as i64 & 0xff);
                let (bits, rest) = (self.builder.ins().band(bits, mask), self.builder.ins().band_not(b?, mask));
                self.builder.ins().bor(bits, rest)
            }
            CopySign { .. } => {
                let sign_bit = self.constant(output, 1 << (output.bits() - 1));
                let (sign, rest) = (self.builder.ins().band(a, sign_bit), self.builder.ins().band_not(b?, sign_bit));
                self.builder.ins().bor(sign, rest)
            }
            IntegerToFloat { to, from } if from.is_signed() => self.builder.ins().fcvt_from_sint(type_of(to, true), a),
            IntegerToFloat { to, .. } => self.builder.ins().fcvt_from_uint(type_of(to, true), a),
            _ => return None,
        })
    }

    fn widen(&mut self, word: Value, signed: bool) -> Value {
        if signed { self.builder.ins().sextend(I64, word) } else { self.builder.ins().uextend(I64, word) }
    }

    fn multiply_add(&mut self, a: Value, b: Value, addend: Option<Value>) -> Value {
        let product = self.builder.ins().imul(a, b);
        addend.map_or(product, |addend| self.builder.ins().iadd(product, addend))
    }

    fn high_product(&mut self, a: Value, b: Value, signed: bool) -> Value {
        if signed { self.builder.ins().smulhi(a, b) } else { self.builder.ins().umulhi(a, b) }
    }

    /// The processor faults on a divisor of zero, and on the lowest number divided by -1. So it is given neither.
    fn divide(&mut self, [a, b]: [Value; 2], divisor: Slot, signed: bool, gives_remainder: bool) -> Value {
        let ty = self.type_of(a);
        let divide = |this: &mut Self, b: Value| match (signed, gives_remainder) {
            (true, false) => this.builder.ins().sdiv(a, b),
            (true, true) => this.builder.ins().srem(a, b),
            (false, false) => this.builder.ins().udiv(a, b),
            (false, true) => this.builder.ins().urem(a, b),
        };
        if self.job.constant(divisor).is_some_and(|it| it != 0 && divisor.width().as_signed(it) != -1) {
            return divide(self, b);
        }
        let [special, usual, done] = [self.cold_block(), self.builder.create_block(), self.builder.create_block()];
        let result = self.builder.append_block_param(done, ty);
        let shifted = self.builder.ins().iadd_imm_u(b, i64::from(signed));
        let is_usual = self.builder.ins().icmp_imm_u(IntCC::UnsignedGreaterThan, shifted, i64::from(signed));
        self.builder.ins().brif(is_usual, usual, &[], special, &[]);
        self.builder.switch_to_block(usual);
        let value = divide(self, b);
        self.builder.ins().jump(done, &[value.into()]);
        self.builder.switch_to_block(special);
        let by_minus_one = if gives_remainder { self.constant(ty, 0) } else { self.builder.ins().ineg(a) };
        let by_zero = self.constant(ty, u64::MAX);
        let value = self.builder.ins().select(b, by_minus_one, by_zero);
        self.builder.ins().jump(done, &[value.into()]);
        self.builder.switch_to_block(done);
        result
    }
}

fn signed_test(relation: Relation) -> Option<IntCC> {
    Some(match relation {
        Relation::Equal => IntCC::Equal,
        Relation::NotEqual => IntCC::NotEqual,
        Relation::Less => IntCC::SignedLessThan,
        Relation::LessOrEqual => IntCC::SignedLessThanOrEqual,
        Relation::Greater => IntCC::SignedGreaterThan,
        Relation::GreaterOrEqual => IntCC::SignedGreaterThanOrEqual,
        Relation::Ordered => return None,
    })
}
