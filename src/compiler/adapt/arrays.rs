//! Rewrites a variable-length array as a reference to an array of unknown length, which the C library allocates.
//!
//! Such a reference is indexed and decays as the array would. If the length of a row varies too, the reference is
//! hidden, and the name goes to an object that indexes it.

use super::array_sizes::Rows;
use super::edit::Editor;
use super::{Sites, expand_macro};
use crate::compiler::cpp::declaration::{self, Declaration, Scope};
use crate::compiler::cpp::outline::{self, text_before};
use crate::compiler::cpp::{Class, Macros};
use crate::ptx::HIDDEN_ARRAY_PREFIX;
use std::collections::BTreeMap;
use std::ops::Range;

/// How many tokens before its `(` a `reinterpret_cast` is looked for.
const LONGEST_CAST: usize = 16;

struct Array<'a> {
    name: &'a str,
    position: usize,
    /// The `[` and `]` of each length.
    brackets: Vec<(usize, usize)>,
    /// How many of those lengths are left to the run: all up to the last that is not a constant.
    rank: usize,
}

/// Returns the sites that are not in a length.
pub fn rewrite<'a>(editor: &mut Editor<'a>, sites: Sites, macros: &Macros<'a>) -> Sites {
    let (mut arrays, mut left) = (BTreeMap::new(), Sites::new());
    for site in sites {
        // The sites are in order, so the highest rank is kept.
        match Array::with_length_at(editor, site) {
            Some(array) => _ = arrays.insert(array.position, array),
            None => _ = left.insert(site),
        }
    }
    arrays.values().for_each(|array| _ = array.rewrite(editor, macros));
    left
}

impl<'a> Array<'a> {
    fn with_length_at(editor: &Editor<'a>, site: usize) -> Option<Self> {
        let tokens = &editor.tokens;
        let around = std::iter::successors(outline::enclosing(tokens, site), |&it| outline::enclosing(tokens, it));
        let mut opening =
            around.take_while(|&it| tokens[it].text != "{").filter(|&it| tokens[it].text == "[").last()?;
        let mut rank = 1;
        while text_before(tokens, opening) == "]" {
            (opening, rank) = (outline::enclosing(tokens, opening - 1)?, rank + 1);
        }
        let position = opening.checked_sub(1).filter(|&name| tokens[name].is_word())?;
        let mut brackets = Vec::new();
        while editor.text(opening) == "[" {
            brackets.push((opening, outline::closing(tokens, opening)?));
            opening = brackets.last()?.1 + 1;
        }
        Some(Array { name: tokens[position].text, position, brackets, rank })
    }

    fn rewrite(&self, editor: &mut Editor<'a>, macros: &Macros<'a>) -> Option<()> {
        let tokens = &editor.tokens;
        let block = outline::enclosing(tokens, self.position)?;
        let is_in_function = Scope::of(tokens, self.position) == Scope::Function;
        if tokens[block].text == "(" {
            // C allows a variable length in a parameter, where the first one means nothing.
            let (opening, closing) = self.brackets[0];
            return (self.rank == 1 && !is_in_function).then(|| editor.replace_all(opening + 1..closing, ""));
        }
        let declaration = Declaration::of(tokens, self.position)?;
        let declarator = declaration.declarators.iter().find(|it| it.contains(&self.position))?.clone();
        if !is_in_function
            || declaration.has_specifier(tokens, &["static", "extern", "typedef", "using", "new", "=", "__shared__"])
            || tokens[declarator.start..self.position].iter().any(|token| token.is_one_of(&["=", "new"]))
        {
            return None;
        }
        let scope = declarator.end..outline::closing(tokens, block)?;
        if !self.expand_macros_with_sizeof(editor, scope.clone(), macros) {
            self.rewrite_declarator(editor, declarator.end, declaration.end());
            Rows { name: self.name, axis: 0, rank: self.rank }.rewrite_uses(editor, scope.clone());
            scope.filter(|_| self.rank > 1).for_each(|index| _ = self.rewrite_name(editor, index, declaration.end()));
        }
        Some(())
    }

    /// Opens up the macros that may ask for this array's size, for the next round. Returns whether there are any.
    fn expand_macros_with_sizeof(&self, editor: &mut Editor<'a>, scope: Range<usize>, macros: &Macros<'a>) -> bool {
        let may_measure = |&index: &usize| {
            let is_given = || {
                editor.text(index + 1) == "("
                    && outline::arguments(&editor.tokens, index + 1).concat().iter().any(|it| it.text == self.name)
            };
            macros.leads_to(editor.text(index), "sizeof")
                && (macros.leads_to(editor.text(index), self.name) || is_given())
        };
        let uses: Vec<usize> = scope.filter(may_measure).collect();
        uses.into_iter().filter(|&index| expand_macro(editor, index, macros)).count() > 0
    }

    fn reference(&self) -> String {
        if self.rank == 1 { self.name.into() } else { format!("{HIDDEN_ARRAY_PREFIX}{}", self.name) }
    }

    /// `float a[m][n][3] = {}` becomes `float (&a)[][3] = allocate(…, {m, n}, values)`, with a guard that frees it.
    // Not wording: C++.
    fn rewrite_declarator(&self, editor: &mut Editor, end: usize, semicolon: usize) {
        let (name, reference, rank) = (self.name, self.reference(), self.rank);
        let last_variable = self.brackets[rank - 1].1;
        let start = declaration::initialiser_start(&editor.tokens, self.position);
        let constant = editor.spelt(last_variable + 1..self.brackets[self.brackets.len() - 1].1 + 1);
        editor.insert_before(self.position, "(&");
        if rank > 1 {
            editor.replace(self.position, &reference);
        }
        for (axis, &(opening, closing)) in self.brackets[..rank].iter().enumerate() {
            let call = format!(")[] {constant} = (__cl_new_array<decltype({reference})>({name:?}, {{");
            editor.replace(opening, format!("{} (long long)(", if axis == 0 { &call } else { "," }));
            editor.replace(closing, if axis + 1 == rank { ")}" } else { ")" });
        }
        let values = start + usize::from(editor.text(start) == "=");
        let tail = if values < end {
            let lengths = value_counts(editor, values, rank).iter().map(|it| format!(", {it}")).collect::<String>();
            editor.replace_all(last_variable + 1..values, format!(", __cl_values<decltype({reference}){lengths}>{{"));
            "}))"
        } else {
            editor.replace_all(last_variable + 1..end, "");
            "))"
        };
        editor.insert_before(end, tail);
        editor.insert_after(semicolon, format!("__cl_array_guard __cl_guard_{name}({reference});"));
        if rank > 1 {
            editor.insert_after(semicolon, format!("const auto {name} = {};", self.rows()));
        }
    }

    fn rows(&self) -> String {
        format!("__cl_rows_of<{}>({})", self.rank, self.reference())
    }

    /// Rewrites the name where the object that stands for the rows would not do, or is not declared yet.
    fn rewrite_name(&self, editor: &mut Editor, index: usize, semicolon: usize) -> Option<()> {
        let before = text_before(&editor.tokens, index);
        if editor.text(index) != self.name || [".", "->", "::"].contains(&before) {
            return None;
        }
        let opening = outline::enclosing(&editor.tokens, index)?;
        let is_cast = (before, editor.text(index + 1)) == ("(", ")")
            && (opening.saturating_sub(LONGEST_CAST)..opening)
                .any(|it| editor.text(it) == "reinterpret_cast" && outline::after_name(&editor.tokens, it) == opening);
        if is_cast {
            editor.insert_before(index, "(void *)");
        }
        (index < semicolon).then(|| editor.replace(index, self.rows()))
    }
}

/// Returns the lengths of the smallest array that holds the initialiser at `start`, as C++ constants.
fn value_counts(editor: &Editor, start: usize, rank: usize) -> Vec<String> {
    if editor.tokens[start].class == Class::Quoted {
        return vec![format!("sizeof({})", editor.text(start))];
    }
    let mut lists = vec![start];
    let most_in_level = |_| {
        let items = lists.iter().map(|&opening| declaration::split_at_commas(&editor.tokens, opening + 1));
        let items: Vec<Vec<_>> = items.map(|list| list.into_iter().filter(|it| !it.is_empty()).collect()).collect();
        lists = items.iter().flatten().map(|item| item.start).filter(|&first| editor.text(first) == "{").collect();
        items.iter().map(Vec::len).max().unwrap_or(0).max(1).to_string()
    };
    (0..rank).map(most_in_level).collect()
}
