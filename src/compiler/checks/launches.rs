//! Finds a kernel that is called like a function, a function that is launched, and a launch with no block size.

use super::CheckInput;
use crate::compiler::call_graph::{self, CallGraph};
use crate::compiler::cpp::Token;
use crate::compiler::cpp::outline::{self, text_at};
use crate::compiler::files::Expanded;
use crate::compiler::sides::{Side, Sides};
use crate::finding::{Finding, Kind, Severity};
use crate::ptx::{self, Function, Instruction, Operand};
use crate::text::message;
use std::collections::HashSet;

pub fn launches_of_functions(input: &CheckInput) -> Vec<Finding> {
    let (module, calls) = (input.module, CallGraph::new(input.module));
    let finding = |instructions: &[Instruction]| {
        let (call, before) = instructions.split_last()?;
        calls.callee(call).filter(|callee| call_graph::starts_launch(callee))?;
        let Operand::List(arguments) = call.operands.get(2)? else { return None };
        let launched =
            module.function(symbol_in(arguments.first()?, before)?).filter(|function| !function.is_kernel)?;
        let name = ptx::readable_name(&launched.name);
        let finding = Finding::error(Kind::ExecutionSpace, message!(space_launch_of_function { name }))
            .help(message!(space_launch_of_function_help { name }))
            .related(launched.line.map(|line| module.place(line)), message!(space_defined_without_global));
        Some(finding.at(Some(module.place(call.line?))))
    };
    let bodies = module.functions.iter().filter_map(|function| function.body.as_ref());
    bodies.flat_map(|body| (1..=body.instructions.len()).filter_map(|end| finding(&body.instructions[..end]))).collect()
}

/// Returns the symbol whose address reaches `place` through nothing but moves.
fn symbol_in<'a>(mut place: &'a Operand, before: &'a [Instruction]) -> Option<&'a str> {
    for instruction in before.iter().rev() {
        let destination = match instruction.operands.first() {
            Some(Operand::Address(base, 0)) if instruction.opcode.starts_with("st.param") => Some(&**base),
            other => other,
        };
        if destination == Some(place) {
            let is_move = instruction.opcode.starts_with("mov") || instruction.opcode.starts_with("st.param");
            place = instruction.operands.get(1).filter(|_| is_move)?;
            if place.symbol().is_some() {
                break;
            }
        }
    }
    place.symbol()
}

/// Finds kernels that are called with no `<<<>>>`.
///
/// NVRTC inlines such a call. So if the source seems to have one, a second compile confirms it.
pub fn calls_without_launch(input: &CheckInput, code: &Expanded) -> Vec<Finding> {
    let kernels: HashSet<_> = input.module.kernels().map(|kernel| ptx::identity(&kernel.name)).collect();
    let names: HashSet<_> = input.module.kernels().map(|kernel| ptx::bare_name(&kernel.name)).collect();
    let may_call = |tokens: &[Token], index: usize| names.contains(tokens[index].text) && may_be_call(tokens, index);
    let is_suspect = code.iter().any(|(_, tokens)| (0..tokens.len()).any(|index| may_call(tokens, index)));
    let Some(module) = is_suspect.then(input.plain_kernels).flatten() else { return Vec::new() };
    let (calls, sides) = (CallGraph::new(&module), Sides::new(&module, code));
    let is_kernel = |function: &Function| kernels.contains(&ptx::identity(&function.name));
    let finding = |caller: &Function, instruction: &Instruction| {
        let name = ptx::bare_name(&calls.callee(instruction).filter(|callee| is_kernel(callee))?.name);
        let place = module.place(instruction.line?);
        let (tokens, mut on_line) = code.at(&place);
        let call = on_line.find(|&index| may_call(tokens, index)).zip(input.files.shown_as(&place.file));
        let column = call.map(|(index, file)| file.column(tokens[index].start));
        let is_on_device = is_kernel(caller) || sides.of(caller) == Side::Device;
        Some(Finding { column, ..called_kernel(&name, is_on_device).at(Some(place)) })
    };
    let in_function = |caller| Function::instructions(caller).filter_map(move |call| finding(caller, call));
    module.functions.iter().flat_map(in_function).collect()
}

fn called_kernel(name: &str, is_on_device: bool) -> Finding {
    let (message, help) = match is_on_device {
        true => {
            (message!(space_kernel_called_on_device { name }), message!(space_kernel_called_on_device_help { name }))
        }
        false => (message!(space_kernel_called { name }), message!(space_kernel_called_help { name })),
    };
    Finding::error(Kind::ExecutionSpace, message).help(help)
}

/// Whether the tokens are `name(` or `(name)(`, anywhere but in a kernel's own declaration.
fn may_be_call(tokens: &[Token], name: usize) -> bool {
    let mut after = tokens[outline::after_name(tokens, name)..].iter().map(|token| token.text);
    after.find(|&text| text != ")") == Some("(") && !outline::specifiers(tokens, name).contains(&"__global__")
}

/// Finds launches such as `kernel<<<4>>>`, which NVRTC and nvcc accept as blocks of one thread.
pub fn launches_without_threads(code: &Expanded) -> Vec<Finding> {
    // Visual Studio's editor spaces the brackets out: `<< <` and `>> >`.
    let is_triple = |tokens: &[Token], index: usize, triple: &str| {
        let (first, second) = (text_at(tokens, index), text_at(tokens, index + 1));
        first == triple || (first == &triple[..2] && second == &triple[2..])
    };
    let has_one_value = |tokens: &[Token], opening: usize| {
        let mut outer = (opening..tokens.len()).filter(|&index| tokens[index].depth <= tokens[opening].depth);
        let end = outer.find(|&index| tokens[index].is_one_of(&[",", ";", "..."]) || is_triple(tokens, index, ">>>"));
        let is_last =
            |end: usize| tokens[end..].iter().find(|it| !it.text.starts_with('>')).is_some_and(|it| it.text == "(");
        end.is_some_and(|end| is_triple(tokens, end, ">>>") && is_last(end))
    };
    let mut findings = Vec::new();
    for (file, tokens) in code.iter() {
        let is_launch =
            |&index: &usize| is_triple(tokens, index, "<<<") && outline::text_before(tokens, index) != "operator";
        for opening in (0..tokens.len()).filter(is_launch).filter(|&opening| has_one_value(tokens, opening)) {
            let finding = Finding::error(Kind::LikelyMistake, message!(launch_with_one_number))
                .with_severity(Severity::Warning)
                .help(message!(launch_with_one_number_help));
            findings.push(finding.at(Some(file.place(tokens[opening].start))));
        }
    }
    findings
}
