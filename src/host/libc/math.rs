//! The mathematical functions whose results differ between a GPU and a CPU. The exact ones run as compiled.

use super::shortcuts::{Shortcuts, shortcut};
use super::state::Table;
use crate::host::abi::Return;
use crate::host::table::functions;

/// Lists each function for doubles, and with an `f` after its name for floats.
macro_rules! both_precisions {
    ($($name:literal ($($argument:ident),+): $double:expr, $single:expr;)+) => {
        pub const SHORTCUTS: Shortcuts = &[$(
            ($name, shortcut!(|$($argument: f64),+| $double($($argument),+))),
            (concat!($name, "f"), shortcut!(|$($argument: f32),+| $single($($argument),+))),
        )+];

        pub const FUNCTIONS: Table = &[$(
            ($name, |_, arguments| {
                $(let $argument: f64 = arguments.take();)+
                $double($($argument),+).encode()
            }),
            (concat!($name, "f"), |_, arguments| {
                $(let $argument: f32 = arguments.take();)+
                $single($($argument),+).encode()
            }),
        )+];
    };
}

// Rust's own methods call the system's C library; the `libm` crate has those that Rust lacks or approximates.
both_precisions! {
    "sqrt"(x): f64::sqrt, f32::sqrt;
    "cbrt"(x): f64::cbrt, f32::cbrt;
    "hypot"(x, y): f64::hypot, f32::hypot;
    "pow"(x, y): f64::powf, f32::powf;
    "exp"(x): f64::exp, f32::exp;
    "exp2"(x): f64::exp2, f32::exp2;
    "exp10"(x): libm::exp10, libm::exp10f;
    "expm1"(x): f64::exp_m1, f32::exp_m1;
    "log"(x): f64::ln, f32::ln;
    "log2"(x): f64::log2, f32::log2;
    "log10"(x): f64::log10, f32::log10;
    "log1p"(x): f64::ln_1p, f32::ln_1p;
    "sin"(x): f64::sin, f32::sin;
    "cos"(x): f64::cos, f32::cos;
    "tan"(x): f64::tan, f32::tan;
    "asin"(x): f64::asin, f32::asin;
    "acos"(x): f64::acos, f32::acos;
    "atan"(x): f64::atan, f32::atan;
    "atan2"(y, x): f64::atan2, f32::atan2;
    "sinh"(x): f64::sinh, f32::sinh;
    "cosh"(x): f64::cosh, f32::cosh;
    "tanh"(x): f64::tanh, f32::tanh;
    "asinh"(x): libm::asinh, libm::asinhf;
    "acosh"(x): libm::acosh, libm::acoshf;
    "atanh"(x): libm::atanh, libm::atanhf;
    "erf"(x): libm::erf, libm::erff;
    "erfc"(x): libm::erfc, libm::erfcf;
    "lgamma"(x): libm::lgamma, libm::lgammaf;
    "tgamma"(x): libm::tgamma, libm::tgammaf;
}

/// These replace the compiler's own `pow(x, int)`, which rounds at each multiplication. A CPU's library rounds once.
pub const INTEGER_POWERS: Table = functions! {
    "powi" => powi(_, _),
    "powif" => powif(_, _),
};

pub const POWER_SHORTCUTS: Shortcuts = &[
    ("powi", shortcut!(|base: f64, exponent: i32| powi(base, exponent))),
    ("powif", shortcut!(|base: f32, exponent: i32| powif(base, exponent))),
];

fn powi(base: f64, exponent: i32) -> f64 {
    base.powf(exponent.into())
}

fn powif(base: f32, exponent: i32) -> f32 {
    powi(base.into(), exponent) as f32
}
