//! `run` and `doctor`, and the worker behind them.

#[path = "../common/mod.rs"]
mod common;
mod cores;
mod interface;
mod limits;
mod native;
#[cfg(target_os = "linux")]
mod processes;
mod sandbox;
mod several_files;
