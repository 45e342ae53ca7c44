//! Rewrites what a host compiler accepts and NVRTC refuses, since NVRTC takes everything for device code.
//!
//! Keywords such as `throw` are rewritten at once. The rest is rewritten where the compiler reports it, so a program
//! that needs nothing pays nothing. The new code calls the headers in `headers/adapted`.
//!
//! Every line stays where it was, and a log's columns are led back to the learner's text. So nothing else needs to know
//! that the text has changed. This never needs to know how NVRTC is called.

mod array_sizes;
mod arrays;
mod c_language;
mod edit;
mod exceptions;
mod globals;
mod launches;
mod statics;

pub use globals::take_initialisers;

use super::cpp::{Macros, Token, outline};
use super::diagnostics::log::{self, Level, LogEntry};
use super::diagnostics::{self, HostFeature};
use super::files::Files;
use crate::finding::Place;
use crate::ptx::{Function, HIDDEN_ARRAY_PREFIX, Module, Symbols, Type};
use edit::{Edited, Editor};
use std::collections::BTreeSet;

/// Each macro around a declaration takes a round, and a macro may name itself.
const MAX_ROUNDS: usize = 12;
/// Starts each name that the new code declares.
const OWN_PREFIX: &str = "__cl_";
const HEADER_PREFIX: &str = "__adapted_";

/// The learner's files as NVRTC is given them.
#[derive(Clone)]
pub struct Adapted {
    /// In the order of `Files::iter`.
    texts: Vec<Edited>,
    /// The last part of the name of each header that the new code needs.
    headers: BTreeSet<&'static str>,
    /// The log that led to each round.
    logs: Vec<String>,
}

/// The tokens that the compiler has reported for one feature in one file.
type Sites = BTreeSet<usize>;

impl Adapted {
    pub fn first(files: &Files) -> Self {
        let texts = files.iter().map(|file| Edited::new(&file.text)).collect();
        let mut adapted = Adapted { texts, headers: BTreeSet::new(), logs: Vec::new() };
        let has_keywords = exceptions::KEYWORDS.iter().chain(statics::KEYWORDS).any(|word| files.has_word(word));
        if !has_keywords && !files.is_c() {
            return adapted;
        }
        let code = files.expanded();
        for ((file, expanded), text) in code.iter().zip(&mut adapted.texts) {
            let mut editor = Editor::with_directives(&file.text);
            let is_for_device = |offset: usize| is_for_device(expanded, offset, files);
            if files.is_c() {
                c_language::rename_keywords(&mut editor);
            } else {
                if exceptions::rewrite(&mut editor, &is_for_device) {
                    adapted.headers.insert("exceptions");
                }
                statics::rewrite_thread_local(&mut editor, &is_for_device);
            }
            text.apply(editor.edits);
        }
        adapted
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.texts.iter().map(|edited| edited.text.as_str())
    }

    pub fn headers(&self) -> impl Iterator<Item = String> {
        self.headers.iter().map(|name| format!("{HEADER_PREFIX}{name}.h"))
    }

    pub fn options(&self) -> Option<&'static str> {
        self.headers.contains("statics").then_some(statics::ALLOW_UNDEFINED_VARIABLES)
    }

    /// Returns the texts to try next, after a compile of these has failed with `log`.
    pub fn next(&self, log: &str, files: &Files) -> Option<Self> {
        let restored = self.restore(log, files);
        let reported: Vec<_> = (log::entries(log).iter().zip(&log::entries(&restored)))
            .filter_map(|(entry, restored)| {
                Some((diagnostics::host_feature(restored, files)?, self.site(entry, files)?))
            })
            .collect();
        if reported.is_empty() || self.logs.len() == MAX_ROUNDS {
            return None;
        }
        let mut macros = Macros::default();
        self.texts().chain([files.defines.as_str()]).for_each(|text| macros.read(text));
        let mut editors: Vec<_> = self.texts().map(Editor::without_directives).collect();
        let mut next = self.clone();
        for (feature, file) in reported.iter().map(|&(feature, (file, _))| (feature, file)).collect::<BTreeSet<_>>() {
            let own = reported.iter().filter(|&&(other, (other_file, _))| (other, other_file) == (feature, file));
            let tokens = &editors[file].tokens;
            let sites = own.map(|&(_, (_, offset))| tokens.partition_point(|token| token.end() <= offset));
            let sites: Sites = sites.filter(|&site| site < tokens.len()).collect();
            let (header, left) = match feature {
                HostFeature::VariableLength => ("arrays", arrays::rewrite(&mut editors[file], sites, &macros)),
                HostFeature::Initialiser => ("statics", statics::rewrite(&mut editors, file, sites, &macros)),
                HostFeature::ClassArgument => ("launches", launches::rewrite(&mut editors, file, sites)),
                HostFeature::CConversion => ("c", c_language::convert(&mut editors[file], sites, &macros)),
            };
            next.headers.insert(header);
            // The compiler points at a macro's name for whatever is inside it. The next round will see that.
            left.into_iter().for_each(|site| _ = expand_macro(&mut editors[file], site, &macros));
        }
        next.logs.push(restored);
        next.apply(editors).then_some(next)
    }

    /// Returns the texts with no initial value for the host's globals that hold a function's address, if there are any.
    ///
    /// Machine code keeps every global. So it would keep those functions, and the assembler would miss what they call.
    pub fn without_function_tables(&self, debug: &Module, files: &Files) -> Option<Self> {
        let (macros, mut next) = (Macros::default(), self.clone());
        let mut editors: Vec<_> = self.texts().map(Editor::without_directives).collect();
        let tables = globals::function_tables(debug);
        for (index, (file, edited)) in files.iter().zip(&self.texts).enumerate() {
            let tokens = &editors[index].tokens;
            let site = |(place, name): &(Place, &str)| {
                let line = edited.offset(place.line, 0)..edited.offset(place.line + 1, 0);
                let named =
                    (0..tokens.len()).filter(|&it| tokens[it].text == *name && line.contains(&tokens[it].start));
                named.min_by_key(|&it| tokens[it].depth).filter(|_| place.file == file.shown_name)
            };
            let sites = tables.iter().filter_map(site).collect();
            statics::rewrite(&mut editors, index, sites, &macros);
        }
        next.headers.insert("statics");
        next.apply(editors).then_some(next)
    }

    /// Makes each file's edits, and returns whether there were any.
    fn apply(&mut self, editors: Vec<Editor>) -> bool {
        let has_edits = editors.iter().any(|editor| !editor.edits.is_empty());
        self.texts.iter_mut().zip(editors).for_each(|(text, editor)| text.apply(editor.edits));
        has_edits
    }

    /// Returns the file and the offset, in its present text, that an entry points at.
    fn site(&self, entry: &LogEntry, files: &Files) -> Option<(usize, usize)> {
        let position = entry.position.as_ref()?;
        let file = files.iter().position(|file| file.compiled_name == position.file)?;
        Some((file, self.texts[file].offset(position.line, entry.caret()?)))
    }

    /// Returns a log of these texts with the columns of the learner's own.
    pub fn restore(&self, log: &str, files: &Files) -> String {
        if !self.texts.iter().any(Edited::is_changed) {
            return log.into();
        }
        log::move_carets(log, |position, caret| {
            let (file, edited) = files.iter().zip(&self.texts).find(|(file, _)| file.compiled_name == position.file)?;
            let (offset, _) = edited.origin(edited.offset(position.line, caret));
            Some(offset.saturating_sub(file.offset(position.line, 0)))
        })
    }

    /// Returns the log to explain a failure with. If our own code has failed, the feature was beyond us after all.
    pub fn log_to_explain(&self, log: &str, files: &Files) -> String {
        let is_ours = |entry: &LogEntry| match self.site(entry, files) {
            Some((file, offset)) => !self.texts[file].origin(offset).1,
            None => entry.position.as_ref().is_some_and(|position| position.file.starts_with(HEADER_PREFIX)),
        };
        let first_error = log::entries(log).into_iter().find(|entry| entry.level == Level::Error);
        let Some((error, earlier)) = first_error.filter(is_ours).zip(self.logs.last()) else {
            return self.restore(log, files);
        };
        let mut lines = error.position.iter().cloned().chain(error.instantiations());
        let on_same_line = lines.find_map(|line| self.logs.iter().find_map(|log| log::errors_at(log, &line)));
        // No log led to the rewriting of a `catch`, and one that has no `try` is the learner's mistake.
        let has_handlers = self.headers.contains("exceptions");
        on_same_line.unwrap_or_else(|| if has_handlers { self.restore(log, files) } else { earlier.clone() })
    }
}

/// Whether the code at an offset is compiled for the GPU. `__CUDA_ARCH__` may hide code from it in a function for both.
fn is_for_device(expanded: &[Token], offset: usize, files: &Files) -> bool {
    let index = expanded.partition_point(|token| token.start < offset);
    let may_be_hidden = |head: &[&str]| head.contains(&"__host__") && files.has_word("__CUDA_ARCH__");
    outline::enclosing_heads(expanded, index)
        .any(|head| head.contains(&"__global__") || (head.contains(&"__device__") && !may_be_hidden(&head)))
}

/// Leaves a debugger only the learner's own variables, each under its own name.
pub fn hide_own_variables(module: &mut Module) {
    for Symbols { variables, .. } in module.functions.iter_mut().filter_map(Function::symbols_mut) {
        variables.retain(|it| !matches!(&it.ty, Type::Struct(class) if class.name.contains("__cl_rows")));
        variables.iter_mut().for_each(|it| it.name = it.name.trim_start_matches(HIDDEN_ARRAY_PREFIX).to_owned());
        variables.retain(|variable| !variable.name.starts_with(OWN_PREFIX));
    }
}

/// Replaces the use of a macro at `site` with its body, and returns whether it could.
fn expand_macro<'a>(editor: &mut Editor<'a>, site: usize, macros: &Macros<'a>) -> bool {
    let Some((body, length)) = macros.replace_first(&editor.tokens[site..]) else { return false };
    editor.replace_all(site..site + length, body);
    true
}
