//! A bitmap with one bit for each byte of an allocation. A byte is "marked" while it has no value.

use super::history::Gap;
use std::ops::Range;

const WORD: usize = u64::BITS as usize;
/// An allocation up to this size keeps its bitmap after a fill, because stack variables are marked very often.
const SMALL_ALLOCATION_BYTES: usize = 4096;

#[derive(Debug, Clone, Default)]
pub struct Marks {
    /// The bitmap. It may be empty while all bytes or no bytes are marked, so that those common states cost nothing.
    words: Vec<u64>,
    /// All ones if `words` holds the opposite of each mark. The bitmap then starts as zeros whichever state the bytes
    /// start in, so its pages cost nothing until they are touched.
    inversion: u64,
    len: usize,
    /// The number of marked bytes.
    marked: usize,
}

impl Marks {
    pub fn new(len: usize, marked: bool) -> Self {
        let mut marks = Marks { len, ..Marks::default() };
        marks.fill(0..len, marked);
        marks
    }

    #[inline]
    pub fn is_clear(&self) -> bool {
        self.marked == 0
    }

    pub fn clear(&mut self) {
        (self.words, self.marked) = (Vec::new(), 0);
    }

    /// Returns the marks of up to 64 bytes. Bit 0 is for the byte at `offset`.
    #[inline]
    pub fn get(&self, offset: usize, len: usize) -> u64 {
        if self.is_clear() {
            return 0;
        }
        let (index, shift) = (offset / WORD, offset % WORD);
        let Some(mut bits) = self.words.get(index).map(|word| word >> shift) else { return low_bits(len) };
        if shift + len > WORD {
            bits |= self.words[index + 1] << (WORD - shift);
        }
        (bits ^ self.inversion) & low_bits(len)
    }

    /// Replaces the marks of up to 64 bytes with `bits`.
    #[inline]
    pub fn set(&mut self, offset: usize, len: usize, bits: u64) {
        if bits == 0 && self.is_clear() {
            return;
        }
        if self.words.is_empty() {
            self.allocate_words();
        }
        let (index, shift) = (offset / WORD, offset % WORD);
        self.replace(index, low_bits(len) << shift, bits << shift);
        if shift + len > WORD {
            self.replace(index + 1, low_bits(len) >> (WORD - shift), bits >> (WORD - shift));
        }
    }

    /// Allocates the bitmap, when all bytes or no bytes are marked.
    #[cold]
    fn allocate_words(&mut self) {
        self.inversion = if self.is_clear() { 0 } else { u64::MAX };
        self.words = vec![0; self.len.div_ceil(WORD)];
        if let Some(last) = self.words.get_mut(self.len / WORD) {
            *last = self.inversion & !low_bits(self.len % WORD);
        }
    }

    /// For host code that runs as machine code, which reads and clears marks itself: returns the bitmap's words, what to
    /// `xor` a word with to get its marks, and the count of marked bytes. `get` and `set` leave them valid.
    pub fn raw_parts(&mut self) -> (*mut u64, u64, *mut usize) {
        if self.words.is_empty() {
            self.allocate_words();
        }
        (self.words.as_mut_ptr(), self.inversion, &raw mut self.marked)
    }

    fn is_full(&self) -> bool {
        self.marked == self.len && self.len > 0
    }

    #[inline]
    fn replace(&mut self, index: usize, field: u64, bits: u64) {
        let word = &mut self.words[index];
        let (old, new) = ((*word ^ self.inversion) & field, bits & field);
        if old != new {
            self.marked = self.marked + new.count_ones() as usize - old.count_ones() as usize;
            *word ^= old ^ new;
        }
    }

    pub fn fill(&mut self, range: Range<usize>, marked: bool) {
        if !marked && self.is_clear() {
            return;
        }
        if range.len() == self.len && (self.len > SMALL_ALLOCATION_BYTES || self.words.is_empty()) {
            (self.words, self.marked) = (Vec::new(), if marked { self.len } else { 0 });
            return;
        }
        for (offset, len) in pieces(range) {
            self.set(offset, len, if marked { u64::MAX } else { 0 });
        }
    }

    pub fn first_marked(&self, range: Range<usize>) -> Option<usize> {
        if self.is_clear() {
            return None;
        }
        pieces(range).find_map(|(offset, len)| match self.get(offset, len) {
            0 => None,
            bits => Some(offset + bits.trailing_zeros() as usize),
        })
    }

    /// Returns the first contiguous range of marked bytes.
    pub fn gap(&self) -> Option<Gap> {
        if self.is_full() {
            return Some(Gap { range: 0..self.len, total: self.len });
        }
        let start = self.first_marked(0..self.len)?;
        let first_clear = |(offset, len): (usize, usize)| {
            let run = self.get(offset, len).trailing_ones() as usize;
            (run < len).then_some(offset + run)
        };
        let end = pieces(start..self.len).find_map(first_clear).unwrap_or(self.len);
        Some(Gap { range: start..end, total: self.marked })
    }

    pub fn slice(&self, range: Range<usize>) -> Marks {
        let mut slice = Marks::new(range.len(), self.is_full());
        if !self.is_clear() && !self.is_full() {
            for (offset, len) in pieces(0..range.len()) {
                slice.set(offset, len, self.get(range.start + offset, len));
            }
        }
        slice
    }

    /// Replaces the marks from `start` onwards with those of `source`.
    pub fn paste(&mut self, start: usize, source: &Marks) {
        if source.is_clear() || source.is_full() {
            return self.fill(start..start + source.len, source.is_full());
        }
        for (offset, len) in pieces(0..source.len) {
            self.set(start + offset, len, source.get(offset, len));
        }
    }

    /// Returns the marked bytes, as sorted ranges.
    pub fn ranges(&self) -> Vec<Range<usize>> {
        if self.is_full() {
            return std::iter::once(0..self.len).collect();
        }
        ranges_of(self.words.iter().map(|word| word ^ self.inversion).enumerate())
    }

    /// Adds 64 bytes with these marks, to a bitmap that has been built in this way from nothing.
    #[inline]
    pub fn append_word(&mut self, bits: u64) {
        self.words.push(bits);
        self.len += WORD;
        self.marked += bits.count_ones() as usize;
    }

    /// Makes it cover no bytes, and keeps its memory for `append_word`.
    pub fn truncate_to_nothing(&mut self) {
        self.words.clear();
        (self.len, self.marked) = (0, 0);
    }
}

/// Returns the bits that are set in numbered words, as sorted ranges.
pub fn ranges_of(words: impl Iterator<Item = (usize, u64)>) -> Vec<Range<usize>> {
    let mut ranges: Vec<Range<usize>> = Vec::new();
    for (index, mut word) in words {
        while word != 0 {
            let first = word.trailing_zeros() as usize;
            let run = (word >> first).trailing_ones() as usize;
            word &= !(low_bits(run) << first);
            let start = index * WORD + first;
            match ranges.last_mut() {
                Some(last) if last.end == start => last.end += run,
                _ => ranges.push(start..start + run),
            }
        }
    }
    ranges
}

#[inline]
fn low_bits(count: usize) -> u64 {
    u64::MAX >> (WORD - count)
}

/// Splits `range` into pieces of up to 64 bytes, each an offset and a length.
fn pieces(range: Range<usize>) -> impl Iterator<Item = (usize, usize)> {
    let end = range.end;
    range.step_by(WORD).map(move |offset| (offset, WORD.min(end - offset)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    const LEN: usize = 300;

    fn range() -> impl Strategy<Value = Range<usize>> {
        (0..LEN, 0..=LEN).prop_map(|(one, other)| one.min(other)..one.max(other))
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn marks_behave_as_one_flag_for_each_byte(
            fills in prop::collection::vec((range(), any::<bool>()), 0..8),
            moved in range(),
            starts_marked: bool,
        ) {
            let (mut marks, mut flags) = (Marks::new(LEN, starts_marked), [starts_marked; LEN]);
            for (range, marked) in fills {
                marks.fill(range.clone(), marked);
                flags[range].fill(marked);
            }
            marks.paste(LEN - moved.len(), &marks.slice(moved.clone()));
            flags.copy_within(moved.clone(), LEN - moved.len());
            let expected: Vec<usize> = (0..LEN).filter(|&byte| flags[byte]).collect();
            prop_assert_eq!(marks.is_clear(), expected.is_empty());
            let gap = marks.gap().map(|gap| (gap.range, gap.total));
            prop_assert_eq!(gap, marks.ranges().first().map(|first| (first.clone(), expected.len())));
            prop_assert_eq!(marks.first_marked(moved.clone()), moved.into_iter().find(|&byte| flags[byte]));
            prop_assert_eq!(marks.ranges().into_iter().flatten().collect::<Vec<_>>(), expected);
        }
    }
}
