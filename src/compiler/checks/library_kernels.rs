//! Finds the learner's functions that a library call runs on the GPU, and reports those that exist only on the host.

use super::CheckInput;
use crate::compiler::call_graph::CallGraph;
use crate::compiler::files::Expanded;
use crate::compiler::sides::{Side, Sides};
use crate::finding::{Finding, Kind};
use crate::ptx::{self, Function};
use crate::text::message;

fn is_ours(function: &Function) -> bool {
    function.line.is_none()
}

/// Returns each kernel of our headers, with each function of the learner's that its own code calls.
pub fn callbacks<'a>(calls: &CallGraph<'a>) -> Vec<(&'a Function, &'a Function)> {
    let of_kernel = |kernel: &'a Function| {
        let instructions = calls.reached([kernel], is_ours).into_iter().flat_map(Function::instructions);
        let callees = instructions.filter_map(|instruction| calls.callee(instruction));
        callees.filter(|callee| !is_ours(callee)).map(move |callee| (kernel, callee))
    };
    calls.module.kernels().filter(|kernel| is_ours(kernel)).flat_map(of_kernel).collect()
}

pub fn host_callbacks(input: &CheckInput, code: &Expanded) -> Vec<Finding> {
    let (module, calls, sides) = (input.module, CallGraph::new(input.module), Sides::new(input.module, code));
    let finding = |(kernel, callback): (&Function, &Function)| {
        let launches = |start| {
            let mut addressed = calls.reached([start], is_ours).into_iter().flat_map(|it| calls.addressed_by(it));
            addressed.any(|function| function.name == kernel.name)
        };
        let mut own = module.functions.iter().filter(|function| !is_ours(function)).flat_map(Function::instructions);
        let site = own.find(|instruction| calls.callee(instruction).filter(|it| is_ours(it)).is_some_and(launches))?;
        let (call, name) = (ptx::library_call(&kernel.name)?, ptx::readable_name(&callback.name));
        let finding = Finding::error(Kind::ExecutionSpace, message!(library_host_functor { call, name }))
            .help(message!(library_host_functor_help))
            .related(callback.line.map(|line| module.place(line)), message!(space_defined_without_device));
        Some(finding.at(Some(module.place(site.line?))))
    };
    callbacks(&calls).into_iter().filter(|(_, callback)| sides.of(callback) == Side::Host).filter_map(finding).collect()
}
