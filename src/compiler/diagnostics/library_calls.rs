//! Advice for a use of Thrust or CUB that does not compile.

use super::advice::{Advice, help};
use super::error_kind::{self, ErrorKind::*};
use super::site::Problem;
use super::unsupported;
use crate::compiler::headers;
use crate::text::message;

pub fn diagnose(problem: &Problem) -> Option<Advice> {
    let entry = problem.entry;
    let is_in_library = entry.position.as_ref().is_some_and(|position| headers::is_library_header(&position.file));
    match problem.kind {
        _ if is_in_library => failed_assertion(&entry.text).or_else(|| Some(inside_call(problem))),
        WrongArgument { given, wanted } | WrongValue { given, wanted } if wanted.ends_with('*') => {
            let is_ours = ["thrust::device_ptr", "thrust::device_vector"].iter().any(|name| given.starts_with(name));
            is_ours.then(|| help!(library_raw_pointer_help))
        }
        NoMember { scope, .. } if scope.starts_with("thrust::device_reference") => Some(help!(library_member_help)),
        _ => None,
    }
}

/// For the warning about an argument of `printf`.
pub fn diagnose_printed(problem: &Problem) -> Option<Advice> {
    problem.entry.text.contains("thrust::device_reference").then(|| help!(library_printed_help))
}

/// Recognises the markers in our headers' `static_assert`s.
fn failed_assertion(text: &str) -> Option<Advice> {
    let lacks = |feature| Some(unsupported::feature(message!(cannot_run { feature })));
    match text.split_once("\"__cl_library_")?.1.split('"').next()? {
        "mixed_sides" => Some(help!(library_mixed_sides_help).with_message(message!(library_mixed_sides))),
        "allocator" => lacks(message!(library_allocator)),
        "wide_modulus" => lacks(message!(library_wide_modulus)),
        _ => None,
    }
}

/// Gives the compiler's words about a line of our headers, with the names that the learner knows.
fn inside_call(problem: &Problem) -> Advice {
    let text = error_kind::without_internals(problem.entry).replace("library::operators::", "thrust::");
    help!(library_does_not_fit_help).with_message(message!(library_does_not_fit { text })).last_error()
}
