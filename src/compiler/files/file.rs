//! One of the learner's files, and conversions between its offsets, lines and columns.

use crate::compiler::cpp::{self, Token};
use crate::compiler::headers::HEADERS;
use crate::finding::Place;
use std::ops::Range;

#[derive(Clone)]
pub struct File {
    /// Its name in findings.
    pub shown_name: String,
    /// Its name in NVRTC's log and in `__FILE__`.
    pub compiled_name: String,
    /// The text that NVRTC is given. It has the same lines as the file on disk.
    pub text: String,
    line_starts: Vec<usize>,
}

impl File {
    pub(super) fn new(shown_name: &str, text: String) -> Self {
        let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        File { shown_name: shown_name.into(), compiled_name: compiled_name(shown_name), text, line_starts }
    }

    /// Returns the offset of a byte of a line, kept within the line and moved back to the start of its character.
    pub fn offset(&self, line: u32, byte: usize) -> usize {
        let start = self.line_starts.get((line as usize).wrapping_sub(1)).copied().unwrap_or(self.text.len());
        let end = self.text[start..].find('\n').map_or(self.text.len(), |length| start + length);
        (start..=end.min(start.saturating_add(byte)))
            .rfind(|&offset| self.text.is_char_boundary(offset))
            .unwrap_or(start)
    }

    pub fn place(&self, offset: usize) -> Place {
        Place { file: self.shown_name.clone(), line: self.line_starts.partition_point(|&start| start <= offset) as u32 }
    }

    /// Returns the column of an offset, counted in characters from 1.
    pub fn column(&self, offset: usize) -> u32 {
        self.text[self.offset(self.place(offset).line, 0)..offset].chars().count() as u32 + 1
    }

    /// Returns the tokens as they are written, with directives and with macros not expanded.
    pub fn tokens(&self) -> Vec<Token<'_>> {
        cpp::tokens(&self.text)
    }

    /// Returns which of this file's `tokens` start on a line.
    pub fn on_line(&self, tokens: &[Token], line: u32) -> Range<usize> {
        let before = |offset: usize| tokens.partition_point(|token| token.start < offset);
        before(self.offset(line, 0))..before(self.offset(line, usize::MAX))
    }
}

/// Returns a name that is valid in an `#include`, and that none of our headers has.
pub(super) fn compiled_name(shown_name: &str) -> String {
    let name = shown_name.replace('\\', "/").replace(|c: char| c.is_control() || "\"<>*".contains(c), "_");
    // NVRTC for Windows refuses any other character in a file's name.
    let name = if cfg!(windows) { as_ascii(&name) } else { name };
    if name.is_empty() || HEADERS.contains_key(name.trim_start_matches("./")) { format!("local/{name}") } else { name }
}

/// Writes each character that is not ASCII as its code, such as `U+00E9`.
fn as_ascii(name: &str) -> String {
    name.chars().map(|it| if it.is_ascii() { it.into() } else { format!("U+{:04X}", it as u32) }).collect()
}

/// Removes what editors add and NVRTC does not accept, such as a byte-order mark and carriage returns.
pub(super) fn cleaned(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n").replace('\0', " ");
    let is_legacy = text.contains(char::REPLACEMENT_CHARACTER);
    text.split('\n').map(|line| cleaned_line(line, is_legacy)).collect::<Vec<_>>().join("\n")
}

fn cleaned_line(line: &str, is_legacy: bool) -> &str {
    let trimmed = line.trim_end_matches([' ', '\t']);
    match trimmed.strip_suffix('\\') {
        // In GBK and Shift JIS a character can end in a backslash's byte, which would join the next line to a comment.
        Some(before) if is_legacy && before.ends_with(|last: char| !last.is_ascii()) => before,
        // GCC joins lines in spite of spaces after the backslash.
        Some(_) => trimmed,
        None => line,
    }
}
