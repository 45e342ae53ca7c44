//! cuBLAS: what host code's `cublas…` calls do, on either device.
//!
//! It never needs to know how anything is computed. Imports point down this list:
//!
//! - `handles`, `transfers`, `vectors` and `matrices` have the tables of functions, and their handlers.
//! - `answer` runs a handler, and makes the tables.
//! - `submit` checks the memory that a call uses, and has it done. `operands` explains what is wrong with that.
//! - `reader` decodes a call's arguments, and refuses those that cuBLAS refuses.
//! - `layers` serves our headers for cuBLASLt and cuBLASXt.
//! - `status` is how a call fails.

mod answer;
mod handles;
mod layers;
mod matrices;
mod operands;
mod reader;
mod status;
mod submit;
mod transfers;
mod vectors;

use super::runtime::Table;

pub(super) use submit::replay;

pub const TABLES: &[Table] =
    &[handles::CALLS, handles::FUNCTIONS, layers::FUNCTIONS, matrices::CALLS, transfers::CALLS, vectors::CALLS];
