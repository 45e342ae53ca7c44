//! Finds a function or variable that is used and never defined, which nvcc's linker would refuse.

use super::CheckInput;
use crate::compiler::Source;
use crate::compiler::cpp::{self, outline};
use crate::compiler::headers::HEADERS;
use crate::finding::{Finding, Kind};
use crate::ptx::{self, Function, Instruction, Linkage, Operand, Space};
use crate::text::{Message, message};
use rustc_hash::FxHashMap;
use std::fs;
use std::path::PathBuf;

/// How much is read of the files beside a program, to find one with a missing definition.
const MAX_NEIGHBOURS: usize = 200;
const MAX_NEIGHBOUR_BYTES: u64 = 1 << 20;

pub fn missing(input: &CheckInput) -> Option<Finding> {
    let module = input.module;
    let functions = module.functions.iter().filter(|it| it.body.is_none() && is_learners(&it.name, input));
    let variables = module.variables.iter().filter(|variable| {
        let is_declared_by_learner = variable.source.as_ref().is_some_and(|source| source.line.is_some());
        variable.linkage == Linkage::Undefined && variable.space != Space::Shared && is_declared_by_learner
    });
    let names = functions.map(|function| (function.name.as_str(), true));
    let is_function: FxHashMap<_, _> = names.chain(variables.map(|it| (it.name.as_str(), false))).collect();
    let finding = |instruction: &Instruction| {
        let mut symbols = instruction.operands.iter().filter_map(Operand::symbol);
        let (symbol, &is_function) = symbols.find_map(|symbol| is_function.get_key_value(symbol))?;
        let (message, place) = (message!(link_undefined { name: ptx::readable_name(symbol) }), instruction.line?);
        let help = help(symbol, is_function, input);
        Some(Finding::error(Kind::CompileError, message).help(help).at(Some(module.place(place))))
    };
    module.functions.iter().flat_map(Function::instructions).find_map(finding)
}

/// The functions that we supply have C names, apart from `new` and `delete`, and our headers declare them.
fn is_learners(name: &str, input: &CheckInput) -> bool {
    if name.starts_with("_Z") {
        return !name.starts_with("_Zn") && !name.starts_with("_Zd");
    }
    let is_ours = || HEADERS.values().any(|header| header.contains(name) && cpp::words(header).any(|it| it == name));
    input.files.has_word(name)
        && !name.starts_with("__")
        && !["malloc", "free", "vprintf"].contains(&name)
        && !is_ours()
}

fn help(symbol: &str, is_function: bool, input: &CheckInput) -> Message {
    let name = ptx::bare_name(symbol);
    let is_namesake =
        |other: &&Function| other.body.is_some() && other.line.is_some() && ptx::bare_name(&other.name) == name;
    let namesake = input.module.functions.iter().find(is_namesake).filter(|_| is_function);
    let is_in_c = |function: &Function| {
        let file = function.line.map(|line| input.module.place(line).file);
        !ptx::is_mangled(&function.name) || file.is_some_and(|file| file.ends_with(".c"))
    };
    match namesake {
        Some(other) if is_in_c(other) == ptx::is_mangled(symbol) => message!(link_undefined_c_name_help { name }),
        Some(other) if other.linkage == Linkage::Private && ptx::signature(&other.name) == ptx::signature(symbol) => {
            message!(link_undefined_private_help { name })
        }
        _ if input.source.include_folders.is_empty() => message!(link_undefined_alone_help { is_function }),
        _ => match file_that_defines(&name, input.source).filter(|_| is_function) {
            Some(file) => {
                let given = input.source.all().map(|source| source.name.as_str()).collect::<Vec<_>>().join(" ");
                message!(link_undefined_add_file_help { name, file, given })
            }
            None => message!(link_undefined_help { is_function }),
        },
    }
}

/// Returns the only file in the program's folders, other than a program of its own, that defines a function.
fn file_that_defines(name: &str, source: &Source) -> Option<PathBuf> {
    let entries = source.include_folders.iter().filter_map(|folder| fs::read_dir(folder).ok()).flatten().flatten();
    let paths = entries.map(|entry| entry.path()).filter(|path| Source::is_code(path) && path.is_file());
    let defines = |path: &PathBuf| {
        let text = Source::read(path, MAX_NEIGHBOUR_BYTES).map(|other| other.text).unwrap_or_default();
        let tokens = cpp::tokens(&text);
        let has = |name: &str| {
            (0..tokens.len())
                .any(|it| tokens[it].text == name && tokens[it].depth <= 1 && outline::has_body(&tokens, it))
        };
        has(name) && !has("main") && source.all().all(|given| given.text != text)
    };
    let [path] = &paths.take(MAX_NEIGHBOURS).filter(defines).collect::<Vec<_>>()[..] else { return None };
    Some(path.strip_prefix(".").unwrap_or(path).to_owned())
}
