//! Finds what nvcc's assembler would refuse. The simulator's builds do not go through it.

use super::CheckInput;
use crate::compiler::call_graph::CallGraph;
use crate::finding::{Finding, Kind};
use crate::ptx::{self, Function, Space};
use crate::text::{Grouped, message};
use std::collections::BTreeMap;

/// On every architecture, more than this must be dynamic.
const MAX_STATIC_SHARED_BYTES: usize = 48 * 1024;

pub fn oversized_shared_memory(input: &CheckInput) -> Vec<Finding> {
    let calls = CallGraph::new(input.module);
    let finding = |kernel: &Function| {
        let functions = calls.reached([input.module.function(&kernel.name)?], |_| true);
        let used =
            functions.iter().flat_map(|function| function.instructions()).filter_map(|used| calls.variable(used));
        let shared = used.filter(|variable| variable.space == Space::Shared && !variable.is_extern);
        let shared: BTreeMap<_, _> = shared.map(|variable| (&variable.name, variable)).collect();
        let largest = shared.values().max_by_key(|variable| variable.size)?;
        let bytes = shared.values().map(|variable| variable.size).sum::<usize>();
        // The optimiser drops arrays that are never really used, so the assembler decides.
        (bytes > MAX_STATIC_SHARED_BYTES && !(input.assembles)()).then(|| {
            let (name, limit) = (ptx::readable_name(&kernel.name), Grouped::from(MAX_STATIC_SHARED_BYTES));
            let message = message!(link_too_much_shared { name, bytes: Grouped::from(bytes), limit });
            let line = largest.source.as_ref().and_then(|source| source.line).or(kernel.line);
            let help = message!(link_too_much_shared_help);
            Finding::error(Kind::CompileError, message).help(help).at(line.map(|line| input.module.place(line)))
        })
    };
    input.module.kernels().filter_map(finding).collect()
}
