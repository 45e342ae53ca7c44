//! Changes to a file's text that keep its lines, and the way back from the changed text to the learner's.

use crate::compiler::cpp::{self, Token};
use std::ops::Range;

#[derive(Clone)]
pub struct Edit {
    /// The bytes that are replaced.
    range: Range<usize>,
    text: String,
}

/// A file's text after some rounds of edits.
#[derive(Clone)]
pub struct Edited {
    pub text: String,
    /// Each round's edits, in order. Their ranges are in the text before that round.
    rounds: Vec<Vec<Edit>>,
}

impl Edited {
    pub fn new(text: &str) -> Self {
        Edited { text: text.into(), rounds: Vec::new() }
    }

    pub fn is_changed(&self) -> bool {
        !self.rounds.is_empty()
    }

    /// Makes the edits. Those at one position keep their order, and one that overlaps an earlier one is dropped.
    pub fn apply(&mut self, mut edits: Vec<Edit>) {
        edits.sort_by_key(|edit| (edit.range.start, edit.range.end));
        let (mut text, mut copied, mut made) = (String::new(), 0, Vec::new());
        for mut edit in edits {
            if edit.range.start >= copied {
                edit.text += &"\n".repeat(self.text[edit.range.clone()].matches('\n').count());
                text.extend([&self.text[copied..edit.range.start], &edit.text]);
                copied = edit.range.end;
                made.push(edit);
            }
        }
        if !made.is_empty() {
            self.text = text + &self.text[copied..];
            self.rounds.push(made);
        }
    }

    /// Returns the offset of a byte of a line.
    pub fn offset(&self, line: u32, byte: usize) -> usize {
        let earlier = self.text.split_inclusive('\n').take((line as usize).saturating_sub(1));
        earlier.map(str::len).sum::<usize>() + byte
    }

    /// Returns the offset in the learner's text that an offset comes from, and whether the learner wrote what is there.
    pub fn origin(&self, offset: usize) -> (usize, bool) {
        self.rounds.iter().rev().fold((offset, true), |(offset, is_learners), edits| {
            let (mut old_end, mut new_end) = (0, 0);
            for edit in edits {
                let new_start = new_end + edit.range.start - old_end;
                if offset < new_start {
                    break;
                }
                (old_end, new_end) = (edit.range.end, new_start + edit.text.len());
                if offset < new_end {
                    return (edit.range.start, false);
                }
            }
            (old_end + offset - new_end, is_learners)
        })
    }
}

/// The tokens of one file, and the edits to them so far. Positions are indices into `tokens`.
pub struct Editor<'a> {
    pub tokens: Vec<Token<'a>>,
    pub edits: Vec<Edit>,
}

impl<'a> Editor<'a> {
    pub fn with_directives(text: &'a str) -> Self {
        Editor { tokens: cpp::tokens(text), edits: Vec::new() }
    }

    pub fn without_directives(text: &'a str) -> Self {
        let tokens = cpp::tokens(text).into_iter().filter(|token| !token.is_in_directive).collect();
        Editor { tokens, edits: Vec::new() }
    }

    pub fn text(&self, index: usize) -> &'a str {
        cpp::outline::text_at(&self.tokens, index)
    }

    /// Returns some tokens as one line.
    pub fn spelt(&self, range: Range<usize>) -> String {
        self.tokens[range].iter().map(Token::spelling).collect::<Vec<_>>().join(" ")
    }

    pub fn replace(&mut self, index: usize, text: impl Into<String>) {
        self.replace_all(index..index + 1, text);
    }

    /// An empty range inserts before the token at its start.
    pub fn replace_all(&mut self, range: Range<usize>, text: impl Into<String>) {
        let start = self.tokens[range.start].start;
        let end = if range.is_empty() { start } else { self.tokens[range.end - 1].end() };
        self.edits.push(Edit { range: start..end, text: format!(" {} ", text.into()) });
    }

    pub fn insert_before(&mut self, index: usize, text: impl Into<String>) {
        self.replace_all(index..index, text);
    }

    pub fn insert_after(&mut self, index: usize, text: impl Into<String>) {
        let end = self.tokens[index].end();
        self.edits.push(Edit { range: end..end, text: format!(" {} ", text.into()) });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edits_keep_the_lines_and_lead_back_to_the_first_text() {
        let first = "int a[n\n] = x; y";
        let mut edited = Edited::new(first);
        for (range, text) in [(2..5, "LONGER THAN BEFORE"), (0..1, "")] {
            let mut editor = Editor::with_directives(&edited.text);
            editor.replace_all(range, text);
            edited.apply(editor.edits);
        }
        assert_eq!(edited.text.lines().count(), 2);
        let origin = |word: &str| edited.origin(edited.text.find(word).unwrap());
        assert_eq!(origin("a"), (first.find('a').unwrap(), true));
        assert_eq!(origin("BEFORE"), (first.find('[').unwrap(), false));
        assert_eq!(origin("y"), (first.find('y').unwrap(), true));
    }
}
