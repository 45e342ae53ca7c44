//! Rewrites a launch whose arguments have copy constructors or destructors, as a call of `cudaLaunchKernel`.
//!
//! As under nvcc, host code copies each argument, gives the kernel the copy's bytes, and destroys the copy at once.

use super::Sites;
use super::edit::Editor;
use crate::compiler::cpp::declaration;
use crate::compiler::cpp::outline::{self, text_before};
use std::collections::BTreeSet;
use std::ops::Range;

/// A function of this name is declared beside each overload of a kernel. It takes the same arguments and returns the
/// overload's type, so the compiler itself tells which one a launch means.
const CHOOSER_PREFIX: &str = "__cl_kernel_";

struct Launch {
    start: usize,
    name: usize,
    /// The `<<<` and the `>>>`, which Visual Studio's editor splits in two.
    opening: Range<usize>,
    closing: Range<usize>,
}

/// Rewrites the launches that start at `sites`, and returns the other sites.
pub fn rewrite(editors: &mut [Editor], file: usize, sites: Sites) -> Sites {
    let (mut left, mut declared) = (Sites::new(), BTreeSet::new());
    for site in sites {
        let Some(Launch { start, name, opening, closing }) = Launch::at(&editors[file], site) else {
            left.insert(site);
            continue;
        };
        let kernel = editors[file].text(name);
        let chooser = format!("{CHOOSER_PREFIX}{kernel}");
        let is_declared = editors.iter().any(|editor| editor.tokens.iter().any(|token| token.text == chooser));
        let overloads: Vec<_> = editors.iter().map(|editor| declarations(editor, kernel)).collect();
        let is_template = |(editor, names): (&Editor, &Vec<usize>)| {
            names.iter().any(|&name| outline::specifiers(&editor.tokens, name).contains(&"template"))
        };
        let needs_choice = overloads.concat().len() > 1 || editors.iter().zip(&overloads).any(is_template);
        let given = outline::arguments(&editors[file].tokens, closing.end).len();
        let mut declared_names =
            overloads.iter().zip(&*editors).flat_map(|(names, editor)| names.iter().map(move |name| (name, editor)));
        let defaults =
            declared_names.find_map(|(&name, editor)| default_arguments(editor, name, given)).unwrap_or_default();
        if needs_choice && !is_declared && declared.insert(kernel) {
            for (editor, names) in editors.iter_mut().zip(overloads) {
                names.into_iter().for_each(|name| declare_chooser(editor, name, &chooser));
            }
        }
        let editor = &mut editors[file];
        let mut call = "__cl_launcher(".to_owned();
        let Some(end) = outline::closing(&editor.tokens, closing.end) else { continue };
        if needs_choice {
            let (scope, template_arguments) = (editor.spelt(start..name), editor.spelt(name + 1..opening.start));
            let arguments = editor.spelt(closing.end + 1..end);
            call += &format!("(decltype({scope}{chooser}{template_arguments}({arguments}{defaults})))");
        }
        editor.insert_before(end, defaults);
        editor.insert_before(start, call);
        editor.replace_all(opening, ",");
        editor.replace_all(closing, ")");
    }
    left
}

impl Launch {
    fn at(editor: &Editor, start: usize) -> Option<Launch> {
        let triple = |index: usize, triple: &str| match editor.text(index) {
            text if text == triple => Some(index..index + 1),
            text if text == &triple[..2] && editor.text(index + 1) == &triple[2..] => Some(index..index + 2),
            _ => None,
        };
        let depth = editor.tokens[start].depth;
        let statement = (start..editor.tokens.len()).take_while(|&index| editor.text(index) != ";");
        let mut outer = statement.filter(|&index| editor.tokens[index].depth == depth);
        let opening = outer.find_map(|index| triple(index, "<<<"))?;
        let closing = outer.find_map(|index| triple(index, ">>>").filter(|it| editor.text(it.end) == "("))?;
        let name = (start..opening.start).find(|&it| editor.tokens[it].is_word() && editor.text(it + 1) != "::")?;
        (editor.text(name + 1) != "(").then_some(Launch { start, name, opening, closing })
    }
}

/// Returns where a kernel is declared, leaving out a template's specialisations and instantiations.
fn declarations(editor: &Editor, kernel: &str) -> Vec<usize> {
    let declares = |&index: &usize| {
        let head = outline::specifiers(&editor.tokens, index);
        let is_instance = matches!(head[..], ["template", "<", ">", ..] | ["template", "__global__" | "void", ..]);
        head.contains(&"__global__") && !is_instance && text_before(&editor.tokens, index) != "::"
    };
    (0..editor.tokens.len())
        .filter(|&it| editor.text(it) == kernel && editor.text(it + 1) == "(")
        .filter(declares)
        .collect()
}

/// Returns the values of a kernel's parameters after the first `given`, each after a comma, if they all have one.
fn default_arguments(editor: &Editor, name: usize, given: usize) -> Option<String> {
    let default = |parameter: &Range<usize>| {
        let sign = outline::expression_end(&editor.tokens, parameter.start, &["=", ","]);
        (sign < parameter.end).then(|| format!(", {}", editor.spelt(sign + 1..parameter.end)))
    };
    declaration::split_at_commas(&editor.tokens, name + 2).get(given..)?.iter().map(default).collect()
}

fn declare_chooser(editor: &mut Editor, name: usize, chooser: &str) {
    let start = outline::statement_start(&editor.tokens, name);
    let is_template = editor.text(start) == "template";
    let template = editor.spelt(start..if is_template { outline::after_name(&editor.tokens, start) } else { start });
    let parameters = declaration::split_at_commas(&editor.tokens, name + 2).into_iter().map(|parameter| {
        let default = outline::expression_end(&editor.tokens, parameter.start, &["=", ","]);
        editor.spelt(parameter.start..default).replace("__grid_constant__", "")
    });
    let parameters = parameters.collect::<Vec<_>>().join(", ");
    editor.insert_before(start, format!("{template} auto {chooser}({parameters}) -> void (*)({parameters});"));
}
