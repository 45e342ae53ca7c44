//! Machine code for a whole warp, for the general operations that `expf`, `floorf`, `half` and the like are made of.
//!
//! Most are the general code with its type and mode made constant, so that the compiler can turn it into a vector loop.

use super::convert::convert;
use super::float::FloatFunction::{self, *};
use super::formats::{Mode, Round};
use super::lanewise::{Routines, lanewise};
use super::{Class, Operation, Type};

const HALF: Type = Type::new(Class::Float, 16);
const HALVES: Type = Type { is_pair: true, ..HALF };
const BRAIN: Type = Type::new(Class::BrainFloat, 16);
const SINGLE: Type = Type::new(Class::Float, 32);
const DOUBLE: Type = Type::new(Class::Float, 64);
const INT: Type = Type::new(Class::Signed, 32);
const UNSIGNED: Type = Type::new(Class::Unsigned, 32);

const NEAREST: Mode = Mode::NEAREST;
const FLUSHING: Mode = Mode { flushes: true, ..NEAREST };
const SATURATING: Mode = Mode { saturates: true, ..NEAREST };
const DOWN: Mode = Mode { round: Round::TowardNegative, ..NEAREST };
const UP: Mode = Mode { round: Round::TowardPositive, ..NEAREST };
const TO_ZERO: Mode = Mode { round: Round::TowardZero, ..NEAREST };

const fn function(function: FloatFunction, ty: Type, mode: Mode) -> Operation {
    Operation::FloatInMode { function, ty, mode, keeps_nan: false }
}

const fn conversion(to: Type, from: Type, mode: Mode, is_whole: bool) -> Operation {
    Operation::Convert { to, from, mode, is_whole }
}

/// A row for a function whose inputs and result are all of the register type `$Word`.
macro_rules! function {
    ($function:ident, $ty:ident, $mode:ident, $Word:ty) => {
        (
            function($function, $ty, $mode),
            lanewise!(|a: $Word, b: $Word, c: $Word| -> $Word {
                $function.apply($ty, $mode, false, [a.into(), b.into(), c.into()]) as $Word
            }),
        )
    };
}

macro_rules! conversion {
    ($to:ident as $To:ty, $from:ident as $From:ty, $mode:ident, $is_whole:literal) => {
        (
            conversion($to, $from, $mode, $is_whole),
            lanewise!(|a: $From| -> $To { convert($to, $from, $mode, $is_whole, [a.into(), 0]) as $To }),
        )
    };
}

#[allow(clippy::useless_conversion, reason = "the macros serve both widths")]
const SPECIALISED: &[(Operation, &Routines)] = &[
    (function(PowerOfTwo, SINGLE, NEAREST), lanewise!(|a: u32| -> u32 { power_of_two(NEAREST, a) })),
    (function(PowerOfTwo, SINGLE, FLUSHING), lanewise!(|a: u32| -> u32 { power_of_two(FLUSHING, a) })),
    function!(MultiplyAdd, SINGLE, DOWN, u32),
    function!(Add, SINGLE, TO_ZERO, u32),
    function!(Reciprocal, SINGLE, FLUSHING, u32),
    function!(Reciprocal, DOUBLE, FLUSHING, u64),
    function!(ReciprocalSquareRoot, SINGLE, NEAREST, u32),
    function!(ReciprocalSquareRoot, SINGLE, FLUSHING, u32),
    function!(Add, HALF, NEAREST, u32),
    function!(Multiply, HALF, NEAREST, u32),
    function!(MultiplyAdd, HALF, NEAREST, u32),
    function!(MultiplyAdd, HALVES, NEAREST, u32),
    conversion!(SINGLE as u32, SINGLE as u32, SATURATING, false),
    conversion!(SINGLE as u32, SINGLE as u32, NEAREST, true),
    conversion!(SINGLE as u32, SINGLE as u32, DOWN, true),
    conversion!(SINGLE as u32, SINGLE as u32, UP, true),
    conversion!(SINGLE as u32, SINGLE as u32, TO_ZERO, true),
    conversion!(DOUBLE as u64, DOUBLE as u64, NEAREST, true),
    conversion!(DOUBLE as u64, DOUBLE as u64, DOWN, true),
    conversion!(DOUBLE as u64, DOUBLE as u64, TO_ZERO, true),
    conversion!(SINGLE as u32, HALF as u32, NEAREST, false),
    conversion!(HALF as u32, SINGLE as u32, NEAREST, false),
    conversion!(SINGLE as u32, BRAIN as u32, NEAREST, false),
    conversion!(BRAIN as u32, SINGLE as u32, NEAREST, false),
    (conversion(INT, SINGLE, NEAREST, true), lanewise!(|a: f32| -> i32 { a.round_ties_even() as i32 })),
    (conversion(UNSIGNED, SINGLE, TO_ZERO, true), lanewise!(|a: f32| -> u32 { a as u32 })),
    (conversion(INT, DOUBLE, NEAREST, true), lanewise!(|a: f64| -> i32 { double_to_int(a.round_ties_even()) })),
    (conversion(INT, DOUBLE, TO_ZERO, true), lanewise!(|a: f64| -> i32 { double_to_int(a) })),
];

impl Operation {
    /// Returns the machine code that a warp runs for this operation, if it has any.
    pub fn warp_routines(self) -> Option<&'static Routines> {
        self.routines().or_else(|| SPECIALISED.iter().find(|row| row.0 == self).map(|row| row.1))
    }
}

#[inline(always)]
fn double_to_int(value: f64) -> i32 {
    if value.is_nan() { i32::MIN } else { value as i32 }
}

/// A power series in double precision, which unlike a library's function has no table and no branch.
#[inline(always)]
fn power_of_two(mode: Mode, bits: u32) -> u32 {
    const TERMS: usize = 14;
    /// Adding this leaves a whole number in the low bits.
    const ROUNDER: f64 = (3u64 << 51) as f64;
    const COEFFICIENTS: [f64; TERMS] = {
        let (mut coefficients, mut power) = ([1.0; TERMS], 1);
        while power < TERMS {
            coefficients[power] = coefficients[power - 1] * std::f64::consts::LN_2 / power as f64;
            power += 1;
        }
        coefficients
    };
    let exponent = mode.decode(SINGLE, bits.into()).clamp(-200.0, 200.0);
    let shifted = exponent + ROUNDER;
    let fraction = exponent - (shifted - ROUNDER);
    let series = COEFFICIENTS.iter().rfold(0.0, |sum: f64, &coefficient| sum.mul_add(fraction, coefficient));
    mode.encode(SINGLE, series * f64::from_bits(shifted.to_bits().wrapping_add(1023) << 52)) as u32
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    /// Random bits, and numbers of everyday size in either width.
    fn input() -> impl Strategy<Value = u64> {
        let edges = [0.0, -0.0, 0.5, -0.5, 1.5, -126.0, -149.5, 128.0, 3e9, -3e9, 1e-40, f64::INFINITY, f64::NAN];
        let number = prop_oneof![-160.0..160.0f64, prop::sample::select(edges.to_vec())];
        prop_oneof![
            any::<u64>(),
            number.clone().prop_map(f64::to_bits),
            number.prop_map(|it| (it as f32).to_bits().into())
        ]
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(3000))]

        #[test]
        fn each_agrees_with_the_general_code(inputs in [input(), input(), input()]) {
            for (operation, routines) in SPECIALISED {
                let signature = operation.signature();
                prop_assert!(routines.signature.inputs().starts_with(signature.inputs()));
                prop_assert_eq!(routines.signature.output, signature.output);
                let [a, b, c] = inputs.map(|input| signature.inputs()[0].truncate(input));
                prop_assert_eq!((routines.one_lane)(a, b, c), operation.apply([a, b, c]), "{:?}", operation);
            }
        }
    }
}
