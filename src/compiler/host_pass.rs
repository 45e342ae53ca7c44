//! Merges the host pass into the device pass. Code that tests `__CUDA_ARCH__` is compiled twice, as nvcc compiles it.
//!
//! A virtual call, or one through a pointer in a global's initialiser, still reaches the device pass's function.

use super::call_graph::CallGraph;
use super::files::Files;
use super::relocation;
use super::sides::{Side, Sides};
use crate::ptx::Module;
use std::collections::HashSet;

/// Added to the name of the host's copy, when both passes have a function or variable.
const SUFFIX: &str = ".host";

pub fn join(mut device: Module, host: Module, files: &Files) -> Module {
    let (replacing, copied) = classify(&host, files);
    device.functions.retain(|function| !replacing.contains(&function.name));
    device.initialisers.clear();
    relocation::merge(&mut device, host, &|name| name.extend(copied.contains(name).then_some(SUFFIX)));
    device
}

/// Returns the names in the host pass that replace those of the device pass, and the names that are kept in both.
fn classify(host: &Module, files: &Files) -> (HashSet<String>, HashSet<String>) {
    let (calls, code) = (CallGraph::new(host), files.expanded());
    let sides = Sides::new(host, &code);
    let (mut replacing, mut copied) = (HashSet::new(), HashSet::new());
    for function in &host.functions {
        let leads_to_learner = || calls.reached([function], |_| true).iter().any(|callee| callee.line.is_some());
        match sides.of(function) {
            Side::Host => replacing.insert(function.name.clone()),
            _ if function.is_kernel => continue,
            _ if function.body.is_none() || !leads_to_learner() => continue,
            _ => copied.insert(function.name.clone()),
        };
    }
    // The compiler numbers its own variables, such as `$str$1`, anew in each pass.
    copied.extend(host.variables.iter().map(|variable| variable.name.clone()).filter(|name| name.contains('$')));
    (replacing, copied)
}
