//! The settings and headers with which clangd reads a learner's file as our compiler does, with no CUDA toolkit.
//!
//! The C and C++ libraries and the runtime's functions are the headers that we compile with. `headers/` adds what NVRTC
//! declares by itself, and stands in for NVIDIA's headers. Those are declarations only, and are never compiled.

use super::headers::{self, HEADERS};
use include_dir::{Dir, include_dir};
use std::collections::BTreeMap;

/// The contents of `.clangd`.
pub const CLANGD_SETTINGS: &str = include_str!("clangd.yaml");

static DECLARATIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/compiler/editor/headers");

/// Returns each header's text, by the name that includes it.
pub fn headers() -> BTreeMap<String, String> {
    let covered = headers::public_names().filter(|name| headers::is_covered_by_prelude(name));
    let mut all: BTreeMap<String, String> = covered.map(|name| (name.into(), String::new())).collect();
    let is_for_nvrtc = |name: &str| is_internal(name) && !name.starts_with("__cuda_");
    all.extend(
        HEADERS.iter().filter(|(name, _)| !is_for_nvrtc(name)).map(|(name, text)| (name.clone(), adapted(name, text))),
    );
    for file in DECLARATIONS.files().chain(DECLARATIONS.dirs().flat_map(Dir::files)) {
        all.insert(file.path().to_string_lossy().replace('\\', "/"), String::from_utf8_lossy(file.contents()).into());
    }
    all
}

/// Whether a header is neither public nor part of a library.
fn is_internal(name: &str) -> bool {
    name.starts_with("__") && !headers::is_library_header(name) && !headers::is_cublas_layer(name)
}

/// Removes the lines of one of our headers that would mislead clangd.
fn adapted(name: &str, text: &str) -> String {
    let misleads = |line: &str| match line.split(' ').collect::<Vec<_>>()[..] {
        // A function that is renamed for NVRTC's sake would be completed as a macro, with no parameters.
        ["#define", function, renamed] => renamed.strip_prefix("__cl_") == Some(function),
        // On completing a name, clangd adds an `#include` of its header if that has a guard.
        ["#pragma", "once"] => is_internal(name),
        _ => false,
    };
    let text: String = text.lines().filter(|line| !misleads(line)).flat_map(|line| [line, "\n"]).collect();
    if !headers::is_library_header(name) {
        return text;
    }
    // In NVIDIA's Thrust, the vectors bring most algorithms with them. clang wants a lambda's attribute elsewhere.
    // Not wording: code.
    let rest = if name == "thrust/device_vector.h" { "#include <thrust/__all.h>\n" } else { "" };
    let text = text.replace(" __attribute__((always_inline))", "") + rest;

    // Our functions have no execution-space marks, and a library's are used on both sides.
    // Not wording: preprocessor directives.
    format!("#pragma clang force_cuda_host_device begin\n{text}#pragma clang force_cuda_host_device end\n")
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_editor_finds_every_header_that_a_program_may_include() {
        let headers = super::headers();
        let missing: Vec<_> = super::headers::public_names().filter(|name| !headers.contains_key(*name)).collect();
        assert!(missing.is_empty(), "{missing:?}");
    }
}
