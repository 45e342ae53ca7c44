//! Copies and fills as the program asks for them, before any check. A graph keeps them in this form.

use crate::host::abi::{Address, Arguments, Parameter};
use crate::host::fill_value::FillValue;

/// One end of a copy, as the program gives it.
#[derive(Debug, Clone, Copy)]
pub struct Operand {
    pub address: Address,
    /// The bytes from the start of one row to the start of the next.
    pub pitch: usize,
}

/// The size of a copy or a fill. The width is in bytes, and the height in rows.
#[derive(Debug, Clone, Copy)]
pub struct Extent {
    pub width: usize,
    pub height: usize,
}

impl Parameter for Operand {
    fn decode(arguments: &mut Arguments) -> Self {
        Operand { address: arguments.take(), pitch: arguments.take() }
    }
}

impl Parameter for Extent {
    fn decode(arguments: &mut Arguments) -> Self {
        Extent { width: arguments.take(), height: arguments.take() }
    }
}

impl Extent {
    pub fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }
}

/// The arguments of any of the `cudaMemcpy` calls.
#[derive(Debug, Clone, Copy)]
pub struct Memcpy {
    /// The destination and the source.
    pub ends: [Operand; 2],
    pub extent: Extent,
    /// A `cudaMemcpyKind`, which may not be valid.
    pub kind: u32,
}

impl Memcpy {
    pub fn row(addresses: [Address; 2], len: usize, kind: u32) -> Self {
        Memcpy::rows(addresses.map(|address| Operand { address, pitch: len }), Extent { width: len, height: 1 }, kind)
    }

    pub fn rows(ends: [Operand; 2], extent: Extent, kind: u32) -> Self {
        Memcpy { ends, extent, kind }
    }
}

/// The arguments of any of the `cudaMemset` calls.
#[derive(Debug, Clone, Copy)]
pub struct Memset {
    pub target: Operand,
    pub value: FillValue,
    pub extent: Extent,
}

impl Memset {
    pub fn row(address: Address, value: i32, len: usize) -> Self {
        Memset::rows(Operand { address, pitch: len }, value, Extent { width: len, height: 1 })
    }

    pub fn rows(target: Operand, value: i32, extent: Extent) -> Self {
        Memset { target, value: FillValue::Integer(value), extent }
    }
}
