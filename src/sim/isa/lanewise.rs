//! Compiling a function of one lane's values twice: for host code, and as a vector loop over a warp.
//!
//! It knows nothing of any particular instruction.

use crate::sim::registers::{LANES, Rows, Slot, Width, Word};
use crate::sim::simd::{VECTORS, Vectors};
use bytemuck::Zeroable;

/// The widths of an operation's inputs and of its result.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Signature {
    widths: [Width; 3],
    arity: usize,
    pub output: Width,
}

impl Signature {
    pub fn new(inputs: &[Width], output: Width) -> Signature {
        let widths = std::array::from_fn(|index| inputs.get(index).copied().unwrap_or(Width::Narrow));
        Signature { widths, arity: inputs.len(), output }
    }

    /// For inputs and a result that all have one width.
    pub fn uniform(arity: usize, width: Width) -> Signature {
        Signature::new(&[width; 3][..arity], width)
    }

    pub fn inputs(&self) -> &[Width] {
        &self.widths[..self.arity]
    }
}

/// The machine code of one operation.
pub struct Routines {
    pub signature: Signature,
    pub one_lane: fn(u64, u64, u64) -> u64,
    portable: fn(&mut Rows, &[Slot; 4]),
    avx2: unsafe fn(&mut Rows, &[Slot; 4]),
    avx512: unsafe fn(&mut Rows, &[Slot; 4]),
}

impl Routines {
    pub const fn of<L: Lanewise>(arity: usize) -> Routines {
        let widths = [<L::A as Lane>::Word::WIDTH, <L::B as Lane>::Word::WIDTH, <L::C as Lane>::Word::WIDTH];
        let signature = Signature { widths, arity, output: <L::Output as Lane>::Word::WIDTH };
        let (portable, avx2, avx512) = (all_lanes::<L>, all_lanes_avx2::<L>, all_lanes_avx512::<L>);
        Routines { signature, one_lane: one_lane::<L>, portable, avx2, avx512 }
    }

    pub fn whole_warp(&self) -> WarpRoutine {
        WarpRoutine(match *VECTORS {
            Vectors::Portable => self.portable,
            Vectors::Avx2 => self.avx2,
            Vectors::Avx512 => self.avx512,
        })
    }
}

/// An operation's machine code for a whole warp, always in a version that this processor can run.
#[derive(Clone, Copy)]
pub struct WarpRoutine(unsafe fn(&mut Rows, &[Slot; 4]));

impl WarpRoutine {
    /// The operands are the result and then the inputs. Only the lanes that `rows` has active change.
    #[inline(always)]
    pub fn run(self, rows: &mut Rows, operands: &[Slot; 4]) {
        // SAFETY: `whole_warp` chose it by this processor's features, which is all that it needs.
        unsafe { self.0(rows, operands) }
    }
}

/// A type that a register's lane can be read as.
pub trait Lane: Copy {
    type Word: Word;
    fn from_word(word: Self::Word) -> Self;
    fn to_word(self) -> Self::Word;
}

macro_rules! lane {
    ($($type:ty: $word:ty, $from:expr, $to:expr;)*) => {$(
        impl Lane for $type {
            type Word = $word;

            #[inline(always)]
            fn from_word(word: $word) -> Self {
                $from(word)
            }

            #[inline(always)]
            fn to_word(self) -> $word {
                $to(self)
            }
        }
    )*};
}

/// The one NaN that a GPU's single-precision arithmetic gives.
const CANONICAL_NAN: u32 = 0x7fff_ffff;

lane! {
    u32: u32, u32::from, u32::from;
    u64: u64, u64::from, u64::from;
    i32: u32, u32::cast_signed, i32::cast_unsigned;
    i64: u64, u64::cast_signed, i64::cast_unsigned;
    f32: u32, f32::from_bits, |value: f32| if value.is_nan() { CANONICAL_NAN } else { value.to_bits() };
    f64: u64, f64::from_bits, f64::to_bits;
    bool: u32, |word: u32| word != 0, |flag: bool| u32::from(flag).wrapping_neg();
    (): u32, |_| (), |()| 0;
}

pub trait Lanewise {
    type A: Lane;
    type B: Lane;
    type C: Lane;
    type Output: Lane;
    fn apply(a: Self::A, b: Self::B, c: Self::C) -> Self::Output;
}

fn one_lane<L: Lanewise>(a: u64, b: u64, c: u64) -> u64 {
    fn read<T: Lane>(value: u64) -> T {
        T::from_word(Word::truncate(value))
    }
    L::apply(read(a), read(b), read(c)).to_word().into()
}

#[inline(always)]
fn all_lanes<L: Lanewise>(rows: &mut Rows, &[result, a, b, c]: &[Slot; 4]) {
    let (a, b, c) = (rows.read(a), rows.read(b), rows.read(c));
    let mut values = [<L::Output as Lane>::Word::zeroed(); LANES];
    for lane in 0..LANES {
        values[lane] = L::apply(Lane::from_word(a[lane]), Lane::from_word(b[lane]), Lane::from_word(c[lane])).to_word();
    }
    rows.write(result, &values);
}

#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2,fma"))]
unsafe fn all_lanes_avx2<L: Lanewise>(rows: &mut Rows, operands: &[Slot; 4]) {
    all_lanes::<L>(rows, operands);
}

#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl"))]
unsafe fn all_lanes_avx512<L: Lanewise>(rows: &mut Rows, operands: &[Slot; 4]) {
    all_lanes::<L>(rows, operands);
}

/// Builds `Routines` from closure syntax. The body runs on inactive lanes too, so it must never panic.
macro_rules! lanewise {
    (|$a:ident: $A:ty| -> $Output:ty $body:block) => { lanewise!(1, $a: $A, _b: (), _c: (), $Output, $body) };
    (|$a:ident: $A:ty, $b:ident: $B:ty| -> $Output:ty $body:block) => {
        lanewise!(2, $a: $A, $b: $B, _c: (), $Output, $body)
    };
    (|$a:ident: $A:ty, $b:ident: $B:ty, $c:ident: $C:ty| -> $Output:ty $body:block) => {
        lanewise!(3, $a: $A, $b: $B, $c: $C, $Output, $body)
    };
    ($arity:literal, $a:ident: $A:ty, $b:ident: $B:ty, $c:ident: $C:ty, $Output:ty, $body:block) => {{
        struct Definition;
        impl $crate::sim::isa::lanewise::Lanewise for Definition {
            type A = $A;
            type B = $B;
            type C = $C;
            type Output = $Output;

            #[inline(always)]
            fn apply($a: $A, $b: $B, $c: $C) -> $Output $body
        }
        &const { $crate::sim::isa::lanewise::Routines::of::<Definition>($arity) }
    }};
}

/// Expands an expression once for each case, with `$T` naming that case's Rust type.
macro_rules! for_types {
    ($T:ident in $key:expr, {$($case:pat => $type:ty),*}, $body:expr) => {
        match $key {
            $($case => {
                type $T = $type;
                $body
            })*
        }
    };
}

macro_rules! by_width {
    ($T:ident in $width:expr, $body:expr) => {
        $crate::sim::isa::lanewise::for_types!($T in $width, {Width::Narrow => u32, Width::Wide => u64}, $body)
    };
}

macro_rules! by_integer {
    ($T:ident in $type:expr, $body:expr) => {
        $crate::sim::isa::lanewise::for_types!($T in ($type.width(), $type.is_signed()), {
            (Width::Narrow, false) => u32, (Width::Narrow, true) => i32,
            (Width::Wide, false) => u64, (Width::Wide, true) => i64
        }, $body)
    };
}

macro_rules! by_float {
    ($T:ident in $width:expr, $body:expr) => {
        $crate::sim::isa::lanewise::for_types!($T in $width, {Width::Narrow => f32, Width::Wide => f64}, $body)
    };
}

pub(super) use {by_float, by_integer, by_width, for_types, lanewise};
