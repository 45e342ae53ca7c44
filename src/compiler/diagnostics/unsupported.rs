//! Recognises valid CUDA that cannot be compiled here, and reports it as our limit and not the learner's mistake.

use super::advice::{Advice, help};
use super::error_kind::ErrorKind::*;
use super::host_features::HostFeature;
use super::site::Problem;
use crate::text::{Message, message};

use crate::compiler::cpp::outline;
use crate::compiler::files::Files;

use crate::compiler::libraries::{self, Library};
use crate::finding::Place;

const SAMPLES_PREFIX: &str = "helper_";
const SAMPLES_HEADER: &str = "helper_cuda.h";

pub fn diagnose(problem: &Problem) -> Option<Advice> {
    // These three get here only in a form that could not be rewritten.
    let advice = match (HostFeature::of(problem), problem.kind) {
        (Some(HostFeature::VariableLength), _) => variable_length_type(problem)?,
        (Some(HostFeature::Initialiser), _) => {
            let name = problem.text(0);
            help!(unsupported_run_time_initializer_help)
                .unsupported(message!(unsupported_run_time_initializer { name }))
        }
        (Some(HostFeature::ClassArgument), _) => {
            help!(unsupported_argument_class_help).unsupported(message!(unsupported_argument_class))
        }
        (_, TypeInformation) => feature(message!(unsupported_type_information)),
        (_, WideNumber) => feature(message!(unsupported_128_bit_numbers)),
        _ => return None,
    };
    // In device code, nvcc refuses these too.
    (!problem.is_in_device_code()).then_some(advice)
}

/// Reports an unsupported feature for which we know no workaround.
pub fn feature(message: Message) -> Advice {
    help!(compile_unsupported_help).unsupported(message)
}

/// Recognises a caret in a length where a host compiler allows a variable: in a function, or in C's parameters.
fn variable_length_type(problem: &Problem) -> Option<Advice> {
    let tokens = &problem.tokens;
    let mut brackets =
        std::iter::successors(outline::enclosing(tokens, problem.at), |&it| outline::enclosing(tokens, it));
    let opening = brackets.find(|&bracket| tokens[bracket].text != "(").filter(|&it| tokens[it].text == "[")?;
    let is_parameter = outline::enclosing(tokens, opening).is_some_and(|bracket| tokens[bracket].text == "(");
    let is_refused = outline::specifiers(tokens, opening).iter().any(|it| ["new", "static", "__shared__"].contains(it));
    let advice = help!(unsupported_variable_length_type_help).unsupported(message!(unsupported_variable_length_type));
    (!is_refused && (is_parameter || problem.is_in_function())).then_some(advice)
}

/// Returns where the learner includes one of a library's headers.
pub fn include_of<'a>(library: &Library, files: &'a Files) -> Option<&'a Place> {
    let belongs_to_library =
        |header: &str| libraries::with_header(header).is_some_and(|found| found.name() == library.name());
    files.omitted_headers.iter().find(|(header, _)| belongs_to_library(header)).map(|(_, place)| place)
}

pub fn library(library: &Library, name: &str, files: &Files) -> Advice {
    let included = include_of(library, files).cloned();
    if libraries::with_header(SAMPLES_HEADER).is_some_and(|samples| samples.name() == library.name()) {
        return from_samples(name, files).included_at(included);
    }
    feature(message!(unsupported_library { library: library.name(), name })).included_at(included)
}

/// Explains a name from the helpers of NVIDIA's samples. They are not part of CUDA, so nvcc does not have them either.
fn from_samples(name: &str, files: &Files) -> Advice {
    let mut omitted = files.omitted_headers.iter().map(|(header, _)| header.as_str());
    let header = omitted.find(|header| header.starts_with(SAMPLES_PREFIX)).unwrap_or(SAMPLES_HEADER);
    help!(unsupported_sample_helper_help { header }).unsupported(message!(unsupported_sample_helper { name, header }))
}

/// Recognises an unknown name that is used like a function, type or constant, in a file with a header that we omitted.
pub fn from_omitted_header(problem: &Problem, name: &str, is_type: bool) -> Option<Advice> {
    let omitted_headers = &problem.files.omitted_headers;
    let is_constant = name.len() > 2 && name == name.to_uppercase();
    let may_be_from_library = is_constant || is_type || ["(", "<", "::"].contains(&problem.text(1));
    let named_after = omitted_headers.iter().find(|(header, _)| header == name);
    let (header, included) = named_after.or(omitted_headers.first()).filter(|_| may_be_from_library)?.clone();
    if header.starts_with(SAMPLES_PREFIX) {
        return Some(from_samples(name, problem.files).included_at(Some(included)));
    }
    Some(feature(message!(unsupported_header { header, name })).included_at(Some(included)))
}
