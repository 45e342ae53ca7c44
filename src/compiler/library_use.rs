//! Finds the libraries whose code a learner's kernel runs, where that code is ours and not NVIDIA's.

use super::call_graph::CallGraph;
use crate::ptx::{Function, Module};

/// Each library, with a part of the mangled names of its functions.
const IN_KERNELS: [(&str, &str); 2] = [("CUB", "_ZN3cub"), ("cuRAND", "curand")];

pub fn libraries_in(module: &Module, kernel: &Function) -> Vec<&'static str> {
    let belongs = |function: &Function, part: &str| function.line.is_none() && function.name.contains(part);
    let is_used = |part: &str| {
        let reached = || CallGraph::new(module).reached([kernel], |_| true);
        module.functions.iter().any(|it| belongs(it, part)) && reached().iter().any(|it| belongs(it, part))
    };
    IN_KERNELS.into_iter().filter(|(_, part)| is_used(part)).map(|(library, _)| library).collect()
}
