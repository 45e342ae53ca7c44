//! Rewrites the code that needs the size of a variable-length array: `sizeof`, and a `for` over its elements.

use super::edit::Editor;
use crate::compiler::cpp::outline::{self, text_before};
use std::ops::Range;

/// A name for a variable-length array, or for a part of one that still has a variable length.
pub struct Rows<'a> {
    pub name: &'a str,
    /// How many subscripts lead from the whole array to this part.
    pub axis: usize,
    /// How many subscripts lead from the whole array to something whose size is a constant.
    pub rank: usize,
}

impl Rows<'_> {
    pub fn rewrite_uses(&self, editor: &mut Editor, scope: Range<usize>) {
        for index in scope.clone() {
            match editor.text(index) {
                "sizeof" => _ = self.rewrite_sizeof(editor, index),
                ":" => _ = self.rewrite_loop(editor, index, scope.end),
                _ => {}
            }
        }
    }

    fn rewrite_sizeof(&self, editor: &mut Editor, index: usize) -> Option<()> {
        let (axis, end) = self.part_at(editor, index + 1)?;
        editor.replace(index, format!("__cl_size_of<{axis}>("));
        editor.insert_after(end - 1, ")");
        Some(())
    }

    fn rewrite_loop(&self, editor: &mut Editor, colon: usize, scope_end: usize) -> Option<()> {
        let (axis, end) = self.part_at(editor, colon + 1).filter(|&(_, end)| editor.text(end) == ")")?;
        let opening =
            outline::enclosing(&editor.tokens, colon).filter(|&it| text_before(&editor.tokens, it) == "for")?;
        if (opening..colon).any(|index| editor.text(index) == ";") {
            return None;
        }
        editor.insert_after(colon, format!("__cl_range<{axis}>("));
        editor.insert_before(end, ")");
        // A reference to a row has a variable length too.
        if axis + 1 < self.rank && editor.text(colon - 2).starts_with('&') {
            let body_end = match editor.text(end + 1) {
                "{" => outline::closing(&editor.tokens, end + 1)?,
                _ => outline::expression_end(&editor.tokens, end + 1, &[";"]),
            };
            let row = Rows { name: editor.text(colon - 1), axis: axis + 1, rank: self.rank };
            row.rewrite_uses(editor, end..body_end.min(scope_end));
        }
        Some(())
    }

    /// Reads `a`, `(*a)` or `a[i]` at `start`. If its length is variable, returns its axis and the position after it.
    fn part_at(&self, editor: &Editor, start: usize) -> Option<(usize, usize)> {
        let name = (start..editor.tokens.len()).find(|&index| !["(", "*"].contains(&editor.text(index)))?;
        let count = |wanted: &str| (start..name).filter(|&index| editor.text(index) == wanted).count();
        let (mut axis, mut open_brackets, mut end) = (self.axis + count("*"), count("("), name + 1);
        while open_brackets > 0 || (editor.text(end) == "[" && editor.text(start) != "(") {
            match editor.text(end) {
                "[" => (axis, end) = (axis + 1, outline::closing(&editor.tokens, end)? + 1),
                ")" => (open_brackets, end) = (open_brackets - 1, end + 1),
                _ => return None,
            }
        }
        (editor.text(name) == self.name && axis < self.rank).then_some((axis, end))
    }
}
