//! Decides which side a function or variable belongs to: the host or the device. CUDA calls this its execution space.
//!
//! The compiler tells us most of it: `__device__` shows in mangled names, and `const` in the debug information. The
//! rest, `constexpr` and the qualifiers of an `extern "C"` name, is read from the tokens of that one declaration.

use crate::compiler::cpp::outline::{self, text_at, text_before};
use crate::compiler::cpp::{self, Token};
use crate::compiler::files::Expanded;
use crate::ptx::{self, Function, Module, Space, Variable};
use rustc_hash::FxHashMap;
use std::cell::RefCell;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Side {
    Kernel,
    /// Marked `__device__`, and perhaps `__host__` too.
    Device,
    Host,
    /// The learner's function, which runs on its caller's side or whose qualifiers are not visible: a lambda, a
    /// `constexpr` function, or a member that the compiler generated.
    Either,
    /// From a header of ours or NVIDIA's.
    Library,
}

pub struct Sides<'a> {
    module: &'a Module,
    code: &'a Expanded<'a>,
    /// The answers so far, by mangled name.
    known: RefCell<FxHashMap<String, Side>>,
}

impl<'a> Sides<'a> {
    pub fn new(module: &'a Module, code: &'a Expanded<'a>) -> Self {
        Sides { module, code, known: RefCell::default() }
    }

    pub fn of(&self, function: &Function) -> Side {
        *self.known.borrow_mut().entry(function.name.clone()).or_insert_with(|| self.classify(function))
    }

    fn classify(&self, function: &Function) -> Side {
        let name = function.name.as_str();
        let is_local_or_thunk = name.starts_with("_ZZ") || name.starts_with("_ZT");
        match function.line.filter(|_| function.body.is_some()) {
            None => Side::Library,
            _ if function.is_kernel => Side::Kernel,
            _ if name == "main" => Side::Host,
            _ if is_local_or_thunk => Side::Either,
            _ if has_own_tag(name) => Side::Device,
            _ if ptx::has_device_tag(name) => Side::Either,
            _ if !ptx::is_mangled(name) && self.is_marked_anywhere(name) => Side::Either,
            Some(line) => {
                let (tokens, on_line) = self.code.at(&self.module.place(line));
                let names = definitions(function, tokens, on_line);
                let is_plain = |&name: &usize| !has_specifier(tokens, name, &["__device__", "constexpr", "consteval"]);
                if !names.is_empty() && names.iter().all(is_plain) { Side::Host } else { Side::Either }
            }
        }
    }

    /// Whether any declaration of `name` has `__device__`. An `extern "C"` name has no tag that would show it.
    fn is_marked_anywhere(&self, name: &str) -> bool {
        self.code.iter().any(|(_, tokens)| {
            (0..tokens.len()).any(|index| tokens[index].text == name && has_specifier(tokens, index, &["__device__"]))
        })
    }

    /// Whether kernels cannot use a variable. They may use a host constant, except an array without `constexpr`.
    pub fn is_host_only(&self, variable: &Variable) -> bool {
        let Some(source) = &variable.source else { return false };
        let Some(line) = source.line else { return false };
        let is_marked = ptx::has_device_tag(&variable.name) || variable.is_managed;
        let is_local = variable.name.starts_with("_ZZ");
        let is_constant = source.is_const && source.dimensions.is_empty() && !variable.is_constructed;
        if variable.space != Space::Global || is_marked || is_local || is_constant {
            return false;
        }
        let (tokens, on_line) = self.code.at(&self.module.place(line));
        let declared = on_line.filter(|&index| tokens[index].text == source.name).min_by_key(|&it| tokens[it].depth);
        declared.is_some_and(|name| !has_specifier(tokens, name, &["__device__", "constexpr"]))
    }
}

fn has_specifier(tokens: &[Token], name: usize, wanted: &[&str]) -> bool {
    outline::specifiers(tokens, name).iter().any(|specifier| wanted.contains(specifier))
}

/// Returns the tokens on a function's first line that may be the name in its definition. A generated one has none.
fn definitions(function: &Function, tokens: &[Token], on_line: std::ops::Range<usize>) -> Vec<usize> {
    let readable = ptx::readable_name(&function.name);
    let spelt = cpp::tokens(&readable);
    let outer = outline::without_template_arguments(&spelt);
    let operator = outer.iter().position(|&word| word == "operator").and_then(|at| outer.get(at + 1));
    let name = if operator.is_some() { "operator" } else { outer.last().copied().unwrap_or_default() };
    let is_destructor = operator.is_none() && outer.contains(&"~");
    let is_constructor = matches!(outer[..], [.., class, "::", last] if class == last);
    let fits = |index: usize| match operator {
        Some(sign) => text_at(tokens, index + 1) == *sign,
        // A class's own constructors and the compiler's can share a line. `this` is a parameter too.
        None if is_constructor => outline::arguments(tokens, index + 1).len() + 1 == function.parameters.len(),
        None => true,
    };
    let is_definition = |&index: &usize| {
        tokens[index].text == name
            && (text_before(tokens, index) == "~") == is_destructor
            && outline::has_body(tokens, index)
            && fits(index)
    };
    on_line.filter(is_definition).collect()
}

/// Whether the function itself has the `__device__` tag, and not only one of its template arguments.
fn has_own_tag(mangled: &str) -> bool {
    let name = ptx::tagged_name(mangled);
    outline::without_template_arguments(&cpp::tokens(&name)).contains(&ptx::DEVICE_TAG)
}
