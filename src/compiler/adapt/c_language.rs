//! Rewrites what is valid in a `.c` file and not in C++: some keywords, and conversions from `void *`.

use super::Sites;
use super::edit::Editor;
use crate::compiler::cpp::Macros;
use crate::compiler::cpp::outline::{self, text_before};

/// C++'s keywords that C programs use as names.
const ONLY_IN_CPP: &[&str] = &[
    "new",
    "delete",
    "class",
    "this",
    "template",
    "private",
    "public",
    "protected",
    "operator",
    "friend",
    "namespace",
    "try",
    "catch",
    "throw",
    "virtual",
    "using",
    "export",
    "explicit",
    "mutable",
];

pub fn rename_keywords(editor: &mut Editor) {
    // Such a header has parts in C++.
    let serves_both = editor.tokens.iter().any(|token| token.text == "__cplusplus");
    for index in 0..editor.tokens.len() {
        let is_file_name = ["<", "/"].contains(&text_before(&editor.tokens, index)) && editor.text(index + 1) == ".";
        match editor.text(index) {
            "restrict" => editor.replace(index, "__restrict__"),
            "_Bool" => editor.replace(index, "bool"),
            "_Static_assert" => editor.replace(index, "static_assert"),
            "register" | "_Noreturn" => editor.replace(index, ""),
            word if ONLY_IN_CPP.contains(&word) && !serves_both && !is_file_name => {
                editor.replace(index, format!("__cl_{word}"));
            }
            _ => {}
        }
    }
}

/// Lets the values at `sites` convert as C would convert them. Returns the sites that are macros.
pub fn convert<'a>(editor: &mut Editor<'a>, sites: Sites, macros: &Macros<'a>) -> Sites {
    let is_statement_macro =
        |&site: &usize| macros.leads_to(editor.text(site), "=") || macros.leads_to(editor.text(site), ";");
    let (left, values): (Sites, Sites) = sites.into_iter().partition(is_statement_macro);
    for site in values {
        let start = site + usize::from(editor.text(site) == "=");
        let end = outline::expression_end(&editor.tokens, start, &[",", ";"]);
        if start < end {
            editor.insert_before(start, "__cl_converted(");
            editor.insert_after(end - 1, ")");
        }
    }
    left
}
