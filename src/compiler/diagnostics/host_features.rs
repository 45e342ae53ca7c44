//! Recognises the errors that only say that a feature is for host code, in code that is indeed for the host.

use super::ErrorKind;
use super::calls;
use super::error_kind::ErrorKind::*;
use super::log::LogEntry;
use super::site::Problem;
use crate::compiler::cpp::declaration::Scope;
use crate::compiler::cpp::outline;
use crate::compiler::files::Files;

const DEVICE_MEMORY: [&str; 4] = ["__device__", "__constant__", "__managed__", "__shared__"];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum HostFeature {
    /// Any value that is not a constant where NVRTC needs one. Only an array's length may vary.
    VariableLength,
    /// A global or `static` that needs code to initialise or destroy it.
    Initialiser,
    /// A kernel's argument with a copy constructor or a destructor.
    ClassArgument,
    /// A conversion that needs no cast in a C file.
    CConversion,
}

pub fn host_feature(entry: &LogEntry, files: &Files) -> Option<HostFeature> {
    // Reading the code around an error takes far longer than reading the error.
    HostFeature::suggested_by(ErrorKind::of(entry), files)?;
    HostFeature::of(&Problem::new(entry, files)?)
}

impl HostFeature {
    pub(super) fn of(problem: &Problem) -> Option<HostFeature> {
        let feature = HostFeature::suggested_by(problem.kind, problem.files)?;
        let is_refused_by_nvcc = match feature {
            HostFeature::Initialiser => is_in_device_memory(problem),
            HostFeature::ClassArgument => calls::launches_with_container(problem),
            HostFeature::VariableLength => {
                !problem.files.is_c() && Scope::of(&problem.tokens, problem.at) != Scope::Function
            }
            HostFeature::CConversion => false,
        };
        (!is_refused_by_nvcc && !problem.is_in_device_code()).then_some(feature)
    }

    fn suggested_by(kind: ErrorKind, files: &Files) -> Option<HostFeature> {
        match kind {
            NotConstant => Some(HostFeature::VariableLength),
            ParameterInLength if files.is_c() => Some(HostFeature::VariableLength),
            RunTimeInitialiser => Some(HostFeature::Initialiser),
            ArgumentWithDestructor => Some(HostFeature::ClassArgument),
            WrongArgument { given, wanted } | WrongValue { given, wanted } => {
                let is_to_enumeration = given == "int" && !wanted.contains('*');
                (files.is_c() && (given.ends_with("void *") || is_to_enumeration)).then_some(HostFeature::CConversion)
            }
            _ => None,
        }
    }
}

fn is_in_device_memory(problem: &Problem) -> bool {
    let code = problem.files.expanded();
    let (tokens, _) = code.at(&problem.site.place());
    let name = tokens.partition_point(|token| token.start < problem.site.offset);
    let given_by_macro = tokens[name..].iter().take_while(|token| token.start == problem.site.offset);
    let specifiers = if name < tokens.len() { outline::specifiers(tokens, name) } else { Vec::new() };
    specifiers.into_iter().chain(given_by_macro.map(|token| token.text)).any(|word| DEVICE_MEMORY.contains(&word))
}
