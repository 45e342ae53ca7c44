//! The calls for graphs: `capture` and `nodes` make one, and `instances` prepares it and launches it.

pub mod capture;
pub mod instances;
pub mod nodes;
mod parameters;
mod replay;
