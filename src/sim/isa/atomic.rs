//! What an atomic instruction stores, given the old value and its operands.

use super::{Opcode, Operation, Type};

/// The operation that computes an atomic's new value, in each memory space.
#[derive(Debug, Clone, Copy)]
pub struct Update {
    pub in_shared: Operation,
    /// Differs only for a single-precision sum, for which global memory flushes subnormals to zero.
    pub in_global: Operation,
}

impl Update {
    pub fn decode(opcode: &Opcode, ty: Type) -> Option<Update> {
        let name = opcode.which(&["add", "min", "max", "and", "or", "xor", "inc", "dec", "exch", "cas"])?;
        let in_shared = match name {
            _ if ty.is_float() && name != "add" => return None,
            "exch" => Operation::Replace { width: ty.width() },
            "cas" => Operation::CompareAndSwap { ty },
            "inc" => Operation::CountUp,
            "dec" => Operation::CountDown,
            _ => Operation::decode(&Opcode { types: [ty].into_iter().collect(), ..Opcode::new(name) })?,
        };
        Some(Update {
            in_shared,
            in_global: if ty.is_float() && ty.bits == 32 { Operation::FlushingAdd } else { in_shared },
        })
    }

    pub fn is_exchange(&self) -> bool {
        matches!(self.in_shared, Operation::Replace { .. })
    }

    pub fn is_compare_and_swap(&self) -> bool {
        matches!(self.in_shared, Operation::CompareAndSwap { .. })
    }

    /// Whether it replaces the old value, as locks do, and does not compute the new one from it.
    pub fn replaces(&self) -> bool {
        self.is_exchange() || self.is_compare_and_swap()
    }

    /// Whether it is an atomic minimum or maximum.
    pub fn is_min_or_max(&self) -> bool {
        matches!(self.in_shared, Operation::Minimum { .. } | Operation::Maximum { .. })
    }
}
