//! Converts between the interpreter's registers and the Rust types that library functions take and return.

use super::outcome::Outcome;
use smallvec::SmallVec;
use std::ffi::c_long;
use std::ops::Add;

pub const POINTER_BYTES: usize = 8;
/// NVRTC gives `long` the size that the system's own compiler does: 4 bytes on Windows, and 8 elsewhere.
pub const LONG_BYTES: usize = size_of::<c_long>();

/// A pointer of the program's. Nothing has checked that it is valid.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Address(pub u64);

impl Address {
    pub const NULL: Address = Address(0);

    pub fn is_null(self) -> bool {
        self == Address::NULL
    }
}

/// Adds bytes. It wraps around, because the program may pass any value.
impl Add<usize> for Address {
    type Output = Address;

    fn add(self, bytes: usize) -> Address {
        Address(self.0.wrapping_add(bytes as u64))
    }
}

/// A `long` of the program's, widened to 64 bits.
#[derive(Clone, Copy)]
pub struct Long(pub i64);

impl Long {
    /// Keeps only the low bits of `word` that a `long` has.
    pub fn from_word(word: u64) -> Long {
        let unused = u64::BITS - c_long::BITS;
        Long((word << unused) as i64 >> unused)
    }
}

/// The arguments of one call that have not been decoded yet. Those that the program did not pass read as zero.
pub struct Arguments {
    words: SmallVec<[u64; 10]>,
    position: usize,
}

impl Arguments {
    /// `passed` comes from `HostThread::arguments`.
    pub fn new(passed: &[u64]) -> Self {
        Arguments { words: SmallVec::from_slice(passed), position: 0 }
    }

    /// Returns all that was passed, decoded or not.
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    /// Decodes the next argument.
    pub fn take<T: Parameter>(&mut self) -> T {
        T::decode(self)
    }

    fn take_word(&mut self) -> u64 {
        self.position += 1;
        self.words.get(self.position - 1).copied().unwrap_or(0)
    }
}

/// A type that a library function can take. A struct may take several of the C function's arguments.
pub trait Parameter {
    fn decode(arguments: &mut Arguments) -> Self;
}

/// A type that a library function can return.
pub trait Return {
    /// Returns the bits for the result's register.
    fn encode(self) -> Outcome<u64>;
}

macro_rules! scalars {
    ($($type:ty: |$word:ident| $decoded:expr, |$value:ident| $encoded:expr;)*) => {$(
        impl Parameter for $type {
            fn decode(arguments: &mut Arguments) -> Self {
                let $word = arguments.take_word();
                $decoded
            }
        }

        impl Return for $type {
            fn encode(self) -> Outcome<u64> {
                let $value = self;
                Ok($encoded)
            }
        }
    )*};
}

scalars! {
    Address: |word| Address(word), |address| address.0;
    bool: |word| word != 0, |flag| flag.into();
    u8: |word| word as u8, |byte| byte.into();
    i32: |word| word as i32, |number| number as u64;
    u32: |word| word as u32, |number| number.into();
    i64: |word| word as i64, |number| number as u64;
    Long: |word| Long::from_word(word), |long| long.0 as u64;
    u64: |word| word, |number| number;
    usize: |word| word as usize, |number| number as u64;
    f32: |word| f32::from_bits(word as u32), |number| number.to_bits().into();
    f64: |word| f64::from_bits(word), |number| number.to_bits();
}

impl<T: Parameter, const N: usize> Parameter for [T; N] {
    fn decode(arguments: &mut Arguments) -> Self {
        std::array::from_fn(|_| arguments.take())
    }
}

impl Return for () {
    fn encode(self) -> Outcome<u64> {
        Ok(0)
    }
}

impl<T: Return> Return for Outcome<T> {
    fn encode(self) -> Outcome<u64> {
        self?.encode()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_are_decoded_in_order_and_missing_ones_are_zero() {
        let mut arguments = Arguments::new(&[0xffff_fffe, 1.5_f64.to_bits(), 3, 4]);
        assert_eq!(arguments.take::<i32>(), -2);
        assert_eq!(arguments.take::<f64>(), 1.5);
        assert_eq!(arguments.take::<[u32; 3]>(), [3, 4, 0]);
        assert_eq!(arguments.take::<Address>(), Address::NULL);
    }
}
