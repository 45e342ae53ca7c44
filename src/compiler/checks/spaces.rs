//! Finds host code that uses what exists only on the device, and device code that uses what exists only on the host.

use super::{CheckInput, library_kernels};
use crate::compiler::call_graph::CallGraph;
use crate::compiler::files::Expanded;
use crate::compiler::sides::{Side, Sides};
use crate::finding::{Finding, Kind, Place};
use crate::ptx::{self, Function, Instruction, Line, Operand, Space};
use crate::text::{Message, message};
use std::cell::LazyCell;
use std::collections::HashSet;

const LAUNCH_FUNCTION: &str = "__cudaCDP2LaunchDeviceV2";

/// Our headers call a function with this in its name only after a test that the caller is host code.
const ON_HOST_ONLY: &str = "__on_host_only";

pub fn find_crossings(input: &CheckInput, expanded: &Expanded) -> Vec<Finding> {
    let checker = Checker { calls: CallGraph::new(input.module), sides: Sides::new(input.module, expanded) };
    let has_host_marks = input.files.has_word("__host__");
    let unmarked = LazyCell::new(|| without_host_mark(input));
    let is_device_only = |function: &Function| !has_host_marks || unmarked.contains(&ptx::identity(&function.name));
    let check =
        |functions: &[&Function]| checker.each_instruction(functions, |instruction| checker.on_device(instruction));
    let mut on_device = checker.device_functions(|_| true);
    // Telling `__host__ __device__` from `__device__` costs a compile, so do it only if there may be an error.
    if !check(&on_device).is_empty() {
        on_device = checker.device_functions(is_device_only);
    }
    let mut findings = check(&on_device);
    if let Some(launch) = findings.iter().find(|finding| finding.kind == Kind::Unsupported) {
        return vec![launch.clone()];
    }
    // A helper that only lacks its `__device__` was reported at the call, so it is not also checked as host code.
    let meant_for_device = checker.calls.reached(on_device, |_| true);
    let meant_for_device: HashSet<_> = meant_for_device.iter().map(|function| &function.name).collect();
    let roots = checker.with_side(Side::Host).filter(|function| !meant_for_device.contains(&function.name));
    let on_host = checker.calls.reached(roots, |function| checker.side(function) == Side::Either);
    findings.extend(checker.each_instruction(&on_host, |instruction| checker.on_host(instruction, &is_device_only)));
    findings.sort_by_key(|finding| finding.line);
    findings
}

/// Returns the identities of the functions that certainly have no `__host__`.
fn without_host_mark(input: &CheckInput) -> HashSet<(String, Option<usize>)> {
    let functions = (input.host_tagged)().into_iter().flat_map(|module| module.functions);
    functions.filter(|function| !ptx::has_device_tag(&function.name)).map(|it| ptx::identity(&it.name)).collect()
}

struct Checker<'a> {
    calls: CallGraph<'a>,
    sides: Sides<'a>,
}

impl<'a> Checker<'a> {
    fn side(&self, function: &Function) -> Side {
        self.sides.of(function)
    }

    fn with_side(&self, side: Side) -> impl Iterator<Item = &'a Function> {
        self.calls.module.functions.iter().filter(move |function| self.side(function) == side)
    }

    /// Returns the kernels, the `__device__` functions that `is_root` accepts, and what those call.
    fn device_functions(&self, is_root: impl Fn(&Function) -> bool) -> Vec<&'a Function> {
        let roots = self.with_side(Side::Kernel).chain(self.with_side(Side::Device).filter(|it| is_root(it)));
        let may_be_on_device = |function: &Function| matches!(self.side(function), Side::Device | Side::Either);
        let callbacks = library_kernels::callbacks(&self.calls).into_iter().map(|(_, callback)| callback);
        self.calls.reached(roots.chain(callbacks.filter(|it| may_be_on_device(it))), may_be_on_device)
    }

    fn each_instruction(
        &self,
        functions: &[&Function],
        check: impl Fn(&Instruction) -> Option<Finding>,
    ) -> Vec<Finding> {
        let instructions = functions.iter().flat_map(|function| function.instructions());
        instructions
            .filter_map(|instruction| Some(check(instruction)?.at(self.place(Some(instruction.line?)))))
            .collect()
    }

    fn place(&self, line: Option<Line>) -> Option<Place> {
        line.map(|line| self.calls.module.place(line))
    }

    fn on_device(&self, instruction: &Instruction) -> Option<Finding> {
        let Some(callee) = self.calls.callee(instruction) else {
            let variable = self.calls.variable(instruction)?;
            let source = variable.source.as_ref()?;
            return self.sides.is_host_only(variable).then(|| {
                error(message!(space_host_variable { name: source.name }))
                    .help(message!(space_host_variable_help))
                    .related(self.place(source.line), message!(space_declared_on_host))
            });
        };

        match self.side(callee) {
            Side::Host => Some(
                error(message!(space_host_function { name: shown_name(callee) }))
                    .help(message!(space_host_function_help))
                    .related(self.place(callee.line), message!(space_defined_without_device)),
            ),
            Side::Library => self.library_call_on_device(callee),
            _ => None,
        }
    }

    fn library_call_on_device(&self, callee: &'a Function) -> Option<Finding> {
        if ["_ZN6thrust13device_vector", "_ZNK6thrust13device_vector"].iter().any(|it| callee.name.starts_with(it)) {
            return Some(error(message!(library_vector_on_device)).help(message!(library_raw_pointer_help)));
        }
        let is_entered = |it: &Function| self.side(it) == Side::Library && !it.name.contains(ON_HOST_ONLY);
        let reached = self.calls.reached([callee], is_entered);
        if reached.iter().any(|function| function.name == LAUNCH_FUNCTION) {
            let message = message!(unsupported_launch_in_kernel);
            return Some(Finding::error(Kind::Unsupported, message).help(message!(unsupported_launch_in_kernel_help)));
        }
        reached.iter().find(|function| function.body.is_none() && !exists_on_device(&function.name))?;
        let name = shown_name(callee);
        let help = match name.as_str() {
            "rand" | "random" => {
                message!(space_host_random_help)
            }
            "exit" | "abort" => message!(space_host_exit_help),
            _ if name.starts_with("cuda") => message!(space_host_runtime_help),
            _ if name.contains("stream") || name.contains("put") || name == "fprintf" => {
                message!(space_host_printing_help)
            }
            _ => message!(space_host_library_help),
        };
        let name = if name.starts_with("std::") && name.contains("ostream") { "std::cout".into() } else { name };
        Some(error(message!(space_host_library { name })).help(help))
    }

    fn on_host(&self, instruction: &Instruction, is_device_only: &dyn Fn(&Function) -> bool) -> Option<Finding> {
        let device_only = |message: Message| error(message).help(message!(space_device_only_help));
        let Some(callee) = self.calls.callee(instruction) else {
            let is_shared = self.calls.variable(instruction).is_some_and(|variable| variable.space == Space::Shared);
            let used_built_in = || built_in(instruction).map(|name| message!(space_device_built_in { name }));
            return is_shared.then(|| message!(space_shared_on_host)).or_else(used_built_in).map(device_only);
        };
        let name = ptx::readable_name(&callee.name);
        match self.side(callee) {
            Side::Device if is_device_only(callee) => Some(
                error(message!(space_device_function { name }))
                    .help(message!(space_device_function_help))
                    .related(self.place(callee.line), message!(space_defined_for_device)),
            ),
            Side::Library
                if ["atomic", "__shfl", "__syncwarp", "__ballot"].iter().any(|start| name.starts_with(start)) =>
            {
                Some(device_only(message!(space_device_built_in { name })))
            }
            _ => None,
        }
    }
}

fn error(message: Message) -> Finding {
    Finding::error(Kind::ExecutionSpace, message)
}

fn shown_name(function: &Function) -> String {
    let name = ptx::readable_name(&function.name).replace("__cl_", "");
    if name.starts_with("cuda") || name.starts_with("throw<") {
        name.split('<').next().unwrap_or_default().trim_end_matches("_v2").into()
    } else {
        name
    }
}

/// Whether a GPU supplies this function, which has no body. `_Zn` and `_Zd` are `new` and `delete`.
fn exists_on_device(name: &str) -> bool {
    let is_internal = name.starts_with("__") && !name.starts_with("__cl_") && name != "__errno_location";
    is_internal
        || matches!(name, "vprintf" | "malloc" | "free")
        || ["_Zn", "_Zd", "cudaCG"].iter().any(|start| name.starts_with(start))
}

/// Returns the name of the built-in variable or barrier that `instruction` uses.
fn built_in(instruction: &Instruction) -> Option<&'static str> {
    let variable = |operand: &Operand| match operand {
        Operand::Special(register) => match register.trim_start_matches('%').split('.').next()? {
            "tid" => Some("threadIdx"),
            "ctaid" => Some("blockIdx"),
            "ntid" => Some("blockDim"),
            "nctaid" => Some("gridDim"),
            _ => None,
        },
        _ => None,
    };
    instruction
        .opcode
        .starts_with("bar")
        .then_some("__syncthreads")
        .or_else(|| instruction.operands.iter().find_map(variable))
}
