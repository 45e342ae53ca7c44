//! Rewrites the global and `static` variables that need code to initialise or destroy them, and `thread_local`.
//!
//! A global is left with only a declaration, which the loader gives zeroed memory, and a function that constructs it.
//! A record in the module lists that function. A function's `static` is constructed in place, behind a flag.

use super::Sites;
use super::edit::Editor;
use super::globals::RECORD_PREFIX;
use crate::compiler::cpp::declaration::{self, Declaration, Scope};
use crate::compiler::cpp::outline::{self, text_before};
use crate::compiler::cpp::{Macros, Token};
use crate::ptx::HIDDEN_STORAGE_PREFIX;
use std::ops::Range;

pub const KEYWORDS: &[&str] = &["thread_local", "__thread"];

/// The two errors for a variable that is private to its file, and is declared but not defined.
pub const ALLOW_UNDEFINED_VARIABLES: &str = "--diag-suppress=114,1772";

const STORAGE_CLASSES: &[&str] = &["static", "inline", "extern", "constexpr"];

/// Host code has one thread, so a `thread_local` variable is a global or a `static`.
pub fn rewrite_thread_local(editor: &mut Editor, is_for_device: &dyn Fn(usize) -> bool) {
    for index in 0..editor.tokens.len() {
        let (tokens, token) = (&editor.tokens, editor.tokens[index]);
        if !token.is_one_of(KEYWORDS) {
            continue;
        }
        let around = || outline::specifiers(tokens, index).into_iter().chain([editor.text(index + 1)]);
        if !is_for_device(token.start) && !around().any(|word| word == "__device__") {
            let has_class = around().chain([text_before(tokens, index)]).any(|it| ["static", "extern"].contains(&it));
            let needs_static = !has_class && (token.is_in_directive || Scope::of(tokens, index) == Scope::Function);
            editor.replace(index, if needs_static { "static" } else { "" });
        }
    }
}

/// Rewrites the declarations of the names at `sites`. Returns the sites that are macros.
pub fn rewrite<'a>(editors: &mut [Editor<'a>], file: usize, sites: Sites, macros: &Macros<'a>) -> Sites {
    let is_macro = |&site: &usize| macros.replace_first(&editors[file].tokens[site..]).is_some();
    let (left, mut names): (Sites, Sites) = sites.into_iter().partition(is_macro);
    while let Some(&first) = names.first() {
        let declaration =
            Declaration::of(&editors[file].tokens, first).map(|it| after_macros(it, &editors[file], macros));
        let later = names.split_off(&(declaration.as_ref().map_or(first, Declaration::end) + 1));
        if let Some(declaration) = declaration.filter(|it| is_supported(&editors[file], it, &names)) {
            Statement { scope: Scope::of(&editors[file].tokens, first), declaration, file }.rewrite(editors, &names);
        }
        names = later;
    }
    left
}

/// Leaves out the macros before a declaration that are whole definitions, and so need no `;` after them.
fn after_macros<'a>(mut declaration: Declaration, editor: &Editor<'a>, macros: &Macros<'a>) -> Declaration {
    let specifiers = &mut declaration.specifiers;
    while [";", "}"].iter().any(|end| macros.leads_to(editor.text(specifiers.start), end))
        && let Some((_, length)) = macros.replace_first(&editor.tokens[specifiers.clone()])
    {
        specifiers.start += length;
    }
    declaration
}

/// A reference has no storage to construct it in. Nothing would instantiate the function for a template's variable.
fn is_supported(editor: &Editor, declaration: &Declaration, names: &Sites) -> bool {
    let (tokens, end) = (&editor.tokens, declaration.end());
    let is_template = declaration.has_specifier(tokens, &["template"])
        || (Scope::of(tokens, end) == Scope::Class
            && outline::enclosing_heads(tokens, end).any(|head| head.contains(&"template")));
    let is_reference = |&name: &usize| text_before(tokens, declaration::qualified_start(tokens, name)).starts_with('&');
    let lacks_length = |&name: &usize| text_before(tokens, name) == "::" && editor.text(name + 2) == "]";
    !is_template && !names.iter().any(|name| is_reference(name) || lacks_length(name))
}

struct Statement {
    declaration: Declaration,
    scope: Scope,
    file: usize,
}

impl Statement {
    /// Splits the statement into one for each declarator, and rewrites those of `names`.
    fn rewrite(&self, editors: &mut [Editor], names: &Sites) {
        let (editor, specifiers) = (&mut editors[self.file], self.declaration.specifiers.clone());
        let depth = editor.tokens[self.declaration.end()].depth;
        if editor.tokens[specifiers.clone()].iter().any(|token| token.text == "{") {
            // The class that they define stays, and gets a name in case it has none.
            let others = specifiers.clone().filter(|&index| editor.tokens[index].depth == depth);
            let others: Vec<_> = others.filter(|&index| editor.tokens[index].is_one_of(STORAGE_CLASSES)).collect();
            others.into_iter().for_each(|index| editor.replace(index, ""));
            editor.insert_after(specifiers.end - 1, format!("typedef {};", self.specifiers(editor, false)));
        } else {
            editor.replace_all(specifiers, "");
        }
        for declarator in &self.declaration.declarators {
            match names.range(declarator.clone()).next() {
                Some(&name) => self.rewrite_variable(editors, declarator.clone(), name),
                None => {
                    let editor = &mut editors[self.file];
                    editor.insert_before(declarator.start, self.specifiers(editor, true));
                    editor.replace(declarator.end, ";");
                }
            }
        }
    }

    /// Returns the specifiers. If they define a class, a name stands for it.
    fn specifiers(&self, editor: &Editor, keeps_storage_class: bool) -> String {
        let tokens = &editor.tokens[self.declaration.specifiers.clone()];
        let depth = editor.tokens[self.declaration.end()].depth;
        let is_storage_class = |token: &&Token| token.depth == depth && token.is_one_of(STORAGE_CLASSES);
        let kept = tokens.iter().filter(is_storage_class).filter(|_| keeps_storage_class).map(|token| token.text);
        let class = format!("__cl_class_{}", editor.text(self.declaration.specifiers.end).replace(['*', '('], ""));
        let ty = match tokens.iter().any(|token| token.text == "{") {
            true => vec![class.as_str()],
            false => tokens.iter().filter(|token| !is_storage_class(token)).map(|token| token.text).collect(),
        };
        kept.chain(ty).collect::<Vec<_>>().join(" ")
    }

    fn rewrite_variable(&self, editors: &mut [Editor], declarator: Range<usize>, position: usize) {
        let editor = &editors[self.file];
        let start = declaration::qualified_start(&editor.tokens, position);
        let (name, whole_name) = (editor.text(position), editor.spelt(start..position + 1));
        let class = (start < position).then(|| editor.text(position - 2));
        let linkage = self.linkage(editors, name, class.is_some());
        let is_member = class.is_some_and(|class| declare_function_in_class(editors, class, name).is_some());

        let editor = &mut editors[self.file];
        let initialiser = declaration::initialiser_start(&editor.tokens, position);
        let type_name = format!("__cl_type_{name}");
        // A qualified name has been declared already.
        let mut head = match class {
            Some(_) => String::new(),
            None => self.type_definition(editor, declarator.clone(), start..position + 1, initialiser),
        };
        let mut function = format!("__cl_initialise_{name}");
        // Not wording: C++.
        head += &match (self.scope, class) {
            (Scope::Function, _) => {
                format!("__CL_STATIC({type_name}, {HIDDEN_STORAGE_PREFIX}{name}, {name});")
            }
            (_, Some(_)) if is_member => {
                function = editor.spelt(start..position) + &function;
                format!("void {function}()")
            }
            (_, Some(_)) => format!("static void {function}()"),
            (Scope::Class, None) => format!("static {type_name} {name}; static void {function}()"),
            (_, None) if linkage == "weak" => format!("extern {type_name} {name}; inline void {function}()"),
            (_, None) => format!("extern {type_name} {name}; static void {function}()"),
        };
        let value = initialiser + usize::from(editor.text(initialiser) == "=");
        let needs_brackets = value > initialiser && editor.text(value) != "{";
        let (opening, closing) = if needs_brackets { ("(", ")") } else { ("", "") };
        // Not wording: C++.
        editor.replace_all(declarator.start..value, format!("{head} {{ __CL_CONSTRUCT({whole_name}) {opening}"));
        let record = format!("{RECORD_PREFIX}{linkage}_{position}_{name}");
        let mut tail = format!("{closing}; __CL_CONSTRUCTED({whole_name})");
        tail += &match self.scope {
            Scope::Function => "}".into(),
            _ if is_member => format!(
                "}} __CL_START({record}, {function}, {});",
                editor.spelt(start..position) + "__cl_address_" + name
            ),
            _ => format!("}} __CL_START({record}, {function}, &{whole_name});"),
        };
        editor.replace(declarator.end, tail);
    }

    /// Returns code that defines `__cl_type_NAME`.
    fn type_definition(&self, editor: &Editor, declarator: Range<usize>, name: Range<usize>, value: usize) -> String {
        let word = editor.text(name.end - 1);
        let renamed = |new: &str, end: usize| {
            let (before, after) = (editor.spelt(declarator.start..name.start), editor.spelt(name.end..end));
            format!("{} {before} {new} {after}", self.specifiers(editor, false))
        };
        let is_auto = self.declaration.has_specifier(&editor.tokens, &["auto"]);
        if !is_auto && [editor.text(name.end), editor.text(name.end + 1)] != ["[", "]"] {
            return format!("typedef {};", renamed(&format!("__cl_type_{word}"), value));
        }
        // Only the compiler can tell the type. It does so from a copy of the declaration, which never runs.
        let (copy, probe) = (renamed("__cl_copy", declarator.end), format!("__cl_probe_{word}"));
        // Not wording: C++.
        let head = match self.scope {
            Scope::Function => format!("auto {probe} = [&]"),
            _ => format!("static auto {probe}()"),
        };
        // Not wording: C++.
        format!(
            "{head} {{ {copy}; return (decltype(__cl_copy) *)nullptr; }}; \
             typedef __cl_pointee<decltype({probe}())> __cl_type_{word};"
        )
    }

    /// Returns the word for its linkage in a record's name.
    fn linkage(&self, editors: &[Editor], name: &str, is_qualified: bool) -> &'static str {
        let has = |word: &str| self.declaration.has_specifier(&editors[self.file].tokens, &[word]);
        let is_declared_extern = |editor: &Editor| {
            let mut uses = (0..editor.tokens.len()).filter(|&index| editor.text(index) == name);
            uses.any(|index| outline::specifiers(&editor.tokens, index).contains(&"extern"))
        };
        match () {
            _ if self.scope == Scope::Class || (has("inline") && !has("static")) => "weak",
            _ if has("static") || (has("const") && !is_qualified && !editors.iter().any(is_declared_extern)) => {
                "private"
            }
            _ => "visible",
        }
    }
}

/// Declares the function that initialises a static member in its class, where it can use what is private.
fn declare_function_in_class(editors: &mut [Editor], class: &str, name: &str) -> Option<()> {
    editors.iter_mut().find_map(|editor| {
        let tokens = &editor.tokens;
        let member = (0..tokens.len()).filter(|&index| tokens[index].text == name).find(|&index| {
            Scope::of(tokens, index) == Scope::Class
                && outline::enclosing_heads(tokens, index).next().is_some_and(|head| head.contains(&class))
                && outline::specifiers(tokens, index).contains(&"static")
        })?;
        let end = outline::closing(tokens, outline::enclosing(tokens, member)?)?;
        editor.insert_before(end, format!("__CL_MEMBER({name}, __cl_initialise_{name}, __cl_address_{name});"));
        Some(())
    })
}
