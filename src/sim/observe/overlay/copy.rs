//! A chunk's own copy of the lines of one allocation that it uses. They lie side by side, in the order of first use.

use super::changes::{AllocationChanges, WrittenLine};
use super::{LINE, Touched, Usage};
use crate::device::marks::Marks;
use crate::device::memory::{Allocation, AllocationId};
use crate::sim::observe::{GROUP, Request, Shape};
use crate::sim::registers::{LANES, lanes_of};

/// How many lines one table of positions covers.
const TABLE_LINES: usize = 64;

struct Line {
    /// Its number in the allocation.
    number: usize,
    touched: Touched,
    /// Whether the bytes that the chunk has not written were fetched. A line that is only written never needs them.
    is_fetched: bool,
}

pub struct PrivateCopy {
    pub id: AllocationId,
    pub bytes: Vec<u8>,
    pub unset: Marks,
    lines: Vec<Line>,
    /// Two levels that lead from a line's number to its index in `lines`. Both count from 1, and 0 means absent.
    directory: Vec<u32>,
    tables: Vec<[u32; TABLE_LINES]>,
}

impl PrivateCopy {
    pub fn new(id: AllocationId, allocation_len: usize) -> PrivateCopy {
        let directory = vec![0; allocation_len.div_ceil(LINE * TABLE_LINES)];
        PrivateCopy { id, bytes: Vec::new(), unset: Marks::default(), lines: Vec::new(), directory, tables: Vec::new() }
    }

    /// Replaces the request's offsets in `allocation` with offsets in this copy.
    pub fn redirect(&mut self, allocation: &Allocation, usage: Usage, request: &mut Request) {
        request.keep_original_offsets();
        if request.shape != Shape::Scattered && self.redirect_groups(allocation, usage, request) {
            return;
        }
        request.shape = Shape::Scattered;
        let (mut number, mut index) = (usize::MAX, 0);
        // An access is aligned to its size, so it lies in one line.
        for lane in lanes_of(request.lanes) {
            let offset = request.original_offsets()[lane];
            if offset / LINE != number {
                number = offset / LINE;
                index = self.index_of(allocation, number, usage);
            }
            self.lines[index].touched.0[usage as usize] |= bits(offset % LINE, request.len);
            request.offsets[lane] = index * LINE + offset % LINE;
        }
        lanes_of(!request.lanes).for_each(|lane| request.offsets[lane] = index * LINE);
    }

    /// Redirects a regular request a group at a time. Returns false if a group's lines are not side by side here.
    fn redirect_groups(&mut self, allocation: &Allocation, usage: Usage, request: &mut Request) -> bool {
        let len = if request.shape == Shape::Same { request.len } else { GROUP * request.len };
        for first in (0..LANES).step_by(GROUP) {
            let (start, end) = (request.offsets[first], request.offsets[first] + len);
            let first_index = self.touch(allocation, usage, start, end);
            for (index, number) in (first_index + 1..).zip(start / LINE + 1..end.div_ceil(LINE)) {
                if self.touch(allocation, usage, number * LINE, end) != index {
                    return false;
                }
            }
            let shift = (first_index * LINE).wrapping_sub(start / LINE * LINE);
            request.offsets[first..][..GROUP].iter_mut().for_each(|offset| *offset = offset.wrapping_add(shift));
        }
        true
    }

    /// Records a use of the bytes from `start` to `end` or to the end of that line, and returns the line's index.
    #[inline]
    fn touch(&mut self, allocation: &Allocation, usage: Usage, start: usize, end: usize) -> usize {
        let index = self.index_of(allocation, start / LINE, usage);
        self.lines[index].touched.0[usage as usize] |= bits(start % LINE, (end - start).min(LINE - start % LINE));
        index
    }

    #[inline(always)]
    fn index_of(&mut self, allocation: &Allocation, number: usize, usage: Usage) -> usize {
        let table = self.directory[number / TABLE_LINES] as usize;
        let index = match self.tables.get(table.wrapping_sub(1)).map_or(0, |table| table[number % TABLE_LINES]) {
            0 => self.add_line(allocation, number),
            known => known as usize - 1,
        };
        if usage != Usage::Write && !self.lines[index].is_fetched {
            self.fetch(allocation, index);
        }
        index
    }

    #[inline(never)]
    fn add_line(&mut self, allocation: &Allocation, number: usize) -> usize {
        let table = &mut self.directory[number / TABLE_LINES];
        if *table == 0 {
            self.tables.push([0; TABLE_LINES]);
            *table = self.tables.len() as u32;
        }
        self.lines.push(Line { number, touched: Touched::default(), is_fetched: false });
        self.tables[*table as usize - 1][number % TABLE_LINES] = self.lines.len() as u32;
        self.bytes.extend_from_slice(&[0; LINE]);
        self.unset.append_word(allocation.unset.get(number * LINE, LINE.min(allocation.len - number * LINE)));
        self.lines.len() - 1
    }

    #[inline(never)]
    fn fetch(&mut self, allocation: &Allocation, index: usize) {
        let line = &mut self.lines[index];
        line.is_fetched = true;
        let source = &allocation.bytes[line.number * LINE..];
        copy_bytes(&mut self.bytes[index * LINE..], source, !line.touched.written());
    }

    /// Takes what the chunk has done to the allocation, if anything, and empties the copy.
    pub fn take_changes(&mut self, keeps_values: bool) -> Option<AllocationChanges> {
        let mut changes = AllocationChanges::new(self.id);
        changes.touched = self.lines.iter().map(|line| (line.number, line.touched)).collect();
        for (index, (line, bytes)) in self.lines.iter().zip(self.bytes.as_chunks().0).enumerate() {
            self.directory[line.number / TABLE_LINES] = 0;
            let written = line.touched.written();
            if keeps_values && written != 0 {
                changes.values.push(WrittenLine { number: line.number, written, bytes: *bytes });
            }
            let unset = self.unset.get(index * LINE, LINE) & written;
            if !keeps_values && unset != 0 {
                changes.left_unset.push((line.number, unset));
            }
        }
        self.lines.clear();
        self.tables.clear();
        self.bytes.clear();
        self.unset.truncate_to_nothing();
        Some(changes).filter(|changes| !changes.touched.is_empty())
    }
}

#[inline]
fn bits(start: usize, len: usize) -> u64 {
    u64::MAX >> (LINE - len) << start
}

/// Copies those of the first `LINE` bytes that `chosen` has a bit for. An allocation's last line may be shorter.
#[inline]
pub fn copy_bytes(to: &mut [u8], from: &[u8], chosen: u64) {
    if let (u64::MAX, Some(to), Some(from)) = (chosen, to.first_chunk_mut::<LINE>(), from.first_chunk()) {
        *to = *from;
        return;
    }
    for (index, (to, from)) in to.iter_mut().zip(from).take(LINE).enumerate() {
        *to = if chosen >> index & 1 == 1 { *from } else { *to };
    }
}
