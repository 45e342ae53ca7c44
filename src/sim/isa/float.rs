//! Floating-point functions in any format and rounding mode, worked out in double precision or in software.
//!
//! The `approx` instructions give a correctly rounded result, so their last bits can differ from a GPU's.

use super::Type;
use super::formats::{Mode, Round};
use rustc_apfloat::{Float, ieee::Double};
use std::num::FpCategory;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum FloatFunction {
    Add,
    Subtract,
    Multiply,
    MultiplyAdd,
    Divide,
    Reciprocal,
    SquareRoot,
    ReciprocalSquareRoot,
    Negate,
    Absolute,
    Minimum,
    Maximum,
    Sine,
    Cosine,
    HyperbolicTangent,
    PowerOfTwo,
    BinaryLogarithm,
}

impl FloatFunction {
    pub fn named(name: &str) -> Option<FloatFunction> {
        Some(match name {
            "add" => Self::Add,
            "sub" => Self::Subtract,
            "mul" => Self::Multiply,
            "fma" | "mad" => Self::MultiplyAdd,
            "div" => Self::Divide,
            "rcp" => Self::Reciprocal,
            "sqrt" => Self::SquareRoot,
            "rsqrt" => Self::ReciprocalSquareRoot,
            "neg" => Self::Negate,
            "abs" => Self::Absolute,
            "min" => Self::Minimum,
            "max" => Self::Maximum,
            "sin" => Self::Sine,
            "cos" => Self::Cosine,
            "tanh" => Self::HyperbolicTangent,
            "ex2" => Self::PowerOfTwo,
            "lg2" => Self::BinaryLogarithm,
            _ => return None,
        })
    }

    pub fn arity(self) -> usize {
        match self {
            Self::MultiplyAdd => 3,
            Self::Add | Self::Subtract | Self::Multiply | Self::Divide | Self::Minimum | Self::Maximum => 2,
            _ => 1,
        }
    }

    /// `keeps_nan` makes a minimum or maximum give NaN if either input is one.
    #[inline(always)]
    pub fn apply(self, ty: Type, mode: Mode, keeps_nan: bool, inputs: [u64; 3]) -> u64 {
        let is_directed_double = ty.bits == 64 && mode.round != Round::NearestTiesToEven;
        if is_directed_double && let Some(result) = self.in_software(mode.round, inputs) {
            return result;
        }
        let [a, b, c] = inputs;
        let low = self.apply_to_one(ty, mode, keeps_nan, inputs);
        if ty.is_pair {
            low & 0xffff | self.apply_to_one(ty, mode, keeps_nan, [a >> 16, b >> 16, c >> 16]) << 16
        } else {
            low
        }
    }

    // No closure is used here or above: `specialised` needs all of it inlined.
    #[inline(always)]
    fn apply_to_one(self, ty: Type, mode: Mode, keeps_nan: bool, [a, b, c]: [u64; 3]) -> u64 {
        let (a, b, c) = (mode.decode(ty, a), mode.decode(ty, b), mode.decode(ty, c));
        let is_nan = keeps_nan && (a.is_nan() || b.is_nan());
        mode.encode(ty, if is_nan { f64::NAN } else { self.in_double(mode, a, b, c) })
    }

    /// Computes in `f64`. This serves narrow formats, whose products are exact there, and functions with no rounding
    /// mode.
    #[inline(always)]
    fn in_double(self, mode: Mode, a: f64, b: f64, c: f64) -> f64 {
        match self {
            Self::Add => mode.sum_to_odd(a, b),
            Self::Subtract => mode.sum_to_odd(a, -b),
            Self::Multiply => a * b,
            Self::MultiplyAdd => mode.sum_to_odd(a * b, c),
            Self::Divide => a / b,
            Self::Reciprocal => 1.0 / a,
            Self::SquareRoot => a.sqrt(),
            Self::ReciprocalSquareRoot => 1.0 / a.sqrt(),
            Self::Negate => -a,
            Self::Absolute => a.abs(),
            Self::Minimum => libm::fminimum_num(a, b),
            Self::Maximum => libm::fmaximum_num(a, b),
            Self::Sine => libm::sin(a),
            Self::Cosine => libm::cos(a),
            Self::HyperbolicTangent => libm::tanh(a),
            Self::PowerOfTwo => libm::exp2(a),
            Self::BinaryLogarithm => libm::log2(a),
        }
    }

    /// Computes a double with a directed rounding mode. Returns `None` for a function that has no rounding mode.
    fn in_software(self, round: Round, inputs: [u64; 3]) -> Option<u64> {
        let [a, b, c] = inputs.map(|bits| Double::from_bits(bits.into()));
        let result = match self {
            Self::Add => a.add_r(b, round),
            Self::Subtract => a.sub_r(b, round),
            Self::Multiply => a.mul_r(b, round),
            Self::Divide => a.div_r(b, round),
            Self::MultiplyAdd => a.mul_add_r(b, c, round),
            Self::Reciprocal => Double::from_u128(1).value.div_r(a, round),
            Self::SquareRoot => return Some(directed_root(f64::from_bits(inputs[0]), round).to_bits()),
            _ => return None,
        };
        Some(result.value.to_bits() as u64)
    }
}

fn directed_root(value: f64, round: Round) -> f64 {
    // Scaled so that the remainder cannot underflow.
    let scale = if value < 1e-200 { 2f64.powi(200) } else { 1.0 };
    let root = value.sqrt();
    let excess = (root * scale).mul_add(root * scale, -value * scale * scale);
    match round {
        Round::TowardPositive if excess < 0.0 => root.next_up(),
        Round::TowardZero | Round::TowardNegative if excess > 0.0 => root.next_down(),
        _ => root,
    }
}

/// The kinds of value that the test with this name in `testp` accepts.
pub fn categories(test: &str) -> Option<&'static [FpCategory]> {
    use FpCategory::{Infinite, Nan, Normal, Subnormal, Zero};
    Some(match test {
        "finite" => &[Zero, Subnormal, Normal],
        "infinite" => &[Infinite],
        "number" => &[Zero, Subnormal, Normal, Infinite],
        "notanumber" => &[Nan],
        "normal" => &[Zero, Normal],
        "subnormal" => &[Subnormal],
        _ => return None,
    })
}

pub fn category(ty: Type, bits: u64) -> FpCategory {
    if ty.bits == 64 { f64::from_bits(bits).classify() } else { f32::from_bits(bits as u32).classify() }
}
