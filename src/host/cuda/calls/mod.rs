//! The runtime's functions. Each file has a table of calls on one topic, and their handlers.
//!
//! To add a call, write a function that takes its arguments and the parts of the runtime that it needs, and give it
//! a row in the table of the same file. It never needs to know how arguments are passed, or how errors are remembered.

mod allocation;
mod answer;
mod arrays;
mod configuration;
mod copy;
mod errors;
mod events;
mod graphs;
mod kernels;
pub mod launch;
mod launch_arguments;
mod library_calls;
mod library_findings;
mod managed;
mod operands;
mod overrun;
mod properties;
mod streams;
mod textures;

use super::runtime::Table;

pub(super) use answer::count_call;
pub(super) use copy::copy;
pub(super) use operands::device_variable_named_here;

pub const TABLES: &[Table] = &[
    allocation::CALLS,
    arrays::CALLS,
    copy::CALLS,
    copy::FLOAT_FILLS,
    errors::FUNCTIONS,
    events::CALLS,
    events::FUNCTIONS,
    graphs::capture::CALLS,
    graphs::instances::CALLS,
    graphs::nodes::CALLS,
    kernels::CALLS,
    launch::CALLS,
    launch::FUNCTIONS,
    library_calls::FUNCTIONS,
    managed::CALLS,
    properties::CALLS,
    properties::FUNCTIONS,
    streams::CALLS,
    textures::CALLS,
];
