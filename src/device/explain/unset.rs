//! Traces a value that was never set back to the memory that it came from, and finds why that memory has none.

use super::Array;
use super::unset_help::UnsetOrigin;
use crate::device::Rows;
use crate::device::history::{Change, Event, Gap};
use crate::device::launch::Dim3;
use crate::device::memory::{Allocation, AllocationId, Memory, Storage};
use crate::finding::{Finding, Kind, Place};
use crate::text::{Argument, Message, ToArgument, message};

/// A value is traced back through at most this many copies.
const MAX_COPIES: usize = 6;

/// Who used an unset value, and how.
#[derive(Clone, Copy)]
pub enum Usage<'a> {
    /// This thread, or host code, computed with the value.
    Computed(&'a Message),
    /// The library function with this name read the value.
    ReadBy(&'a str),
    /// The library function with this name printed the value.
    PrintedBy(&'a str),
}

impl Usage<'_> {
    /// Returns the key by which the catalogue chooses a sentence, and that sentence's subject.
    fn key_and_subject(self) -> (&'static str, Argument) {
        match self {
            Usage::Computed(who) => ("use", who.to_argument()),
            Usage::ReadBy(function) => ("read", function.to_argument()),
            Usage::PrintedBy(function) => ("print", function.to_argument()),
        }
    }
}

/// A byte that had no value just before `time`.
#[derive(Clone)]
pub(super) struct UnsetByte {
    pub id: AllocationId,
    pub offset: usize,
    time: u64,
    /// The allocation's unset bytes at that time.
    pub gap: Option<Gap>,
    /// This is false if a kernel reordered the elements. The offset is then only an example.
    is_exact: bool,
}

/// Why an allocation has bytes with no value.
pub(super) enum Reason<'a> {
    Unknown,
    /// Nothing wrote to the allocation. `ignored_by` names a kernel that received it as an argument.
    Untouched {
        ignored_by: Option<&'a str>,
    },
    /// The program's own code stored something there that had no value.
    StoredUnset,
    /// A library call wrote only `rows`.
    PartlyFilled {
        call: &'static str,
        rows: Rows,
    },
    /// A kernel wrote some of the allocation, but not this byte.
    LeftByKernel {
        kernel: &'a str,
        grid: Dim3,
        block: Dim3,
        is_only_writer: bool,
    },
}

/// Returns the finding for a use of `len` unset bytes at `offset` in the allocation `id`, which `array` describes.
/// The caller adds the source line.
pub fn unset_value(
    memory: &Memory,
    id: AllocationId,
    offset: usize,
    len: usize,
    array: Array,
    usage: Usage,
) -> Finding {
    let (usage, who) = usage.key_and_subject();
    let offset = memory[id].unset.first_marked(offset..(offset + len).min(memory[id].len)).unwrap_or(offset);
    // Each byte of the chain was copied from the next one.
    let mut chain = vec![UnsetByte { id, offset, time: u64::MAX, gap: memory[id].unset.gap(), is_exact: true }];
    let mut copies = Vec::new();
    while let Some((source, event)) =
        chain.last().and_then(|byte| source_of(memory, byte)).filter(|_| copies.len() < MAX_COPIES)
    {
        chain.push(source);
        copies.push(event);
    }
    // The compiler's temporaries, such as the arguments of `printf`, mean nothing to the learner.
    let is_temporary =
        |byte: &&UnsetByte| memory[byte.id].storage == Storage::HostStack && memory[byte.id].label.name.is_none();
    let skipped = chain.iter().take_while(is_temporary).count();
    let (Some(used), Some(origin)) = (chain.get(skipped), chain.last()) else {
        return Finding::error(Kind::UninitializedRead, message!(unset_memory_temporary { usage, who }))
            .help(message!(unset_memory_variable_help));
    };
    let array_of = |byte: &UnsetByte| if byte.id == id { array.clone() } else { Array::of(&memory[byte.id]) };
    let element = |byte: &UnsetByte| match byte.is_exact {
        true if array_of(byte).is_member_access(len) => {
            message!(unset_memory_part_of_element { element: array_of(byte).element(byte.offset as i64, len) })
        }
        true => array_of(byte).element(byte.offset as i64, len),
        false => array_of(byte).name(),
    };
    let message = match &copies[skipped..] {
        [] => message!(unset_memory_element { usage, who, element: element(used) }),
        _ => message!(unset_memory_copy { usage, who, element: element(used), source: element(origin) }),
    };
    let mut finding = Finding::error(Kind::UninitializedRead, message);
    for event in &copies[skipped..] {
        let note = match event.change {
            Change::Filled { call, .. } => message!(unset_memory_copied_by_call_here { call }),
            _ => message!(unset_memory_copied_here),
        };
        finding = finding.related(event.place.clone(), note);
    }
    let array = array_of(origin);
    let is_copied_out = copies.last().is_some_and(|event| matches!(event.change, Change::Filled { .. }));
    let (reason, place) = reason(&memory[origin.id], origin);
    let note = match reason {
        Reason::PartlyFilled { .. } => message!(unset_memory_partly_filled_here { array: array.definite_name() }),
        Reason::StoredUnset => message!(unset_memory_stored_here),
        _ => message!(unset_memory_launched_here),
    };
    let element_size = array.element_size(len);
    let help = UnsetOrigin { memory, array: &array, element_size, byte: origin, is_copied_out }.help(&reason);
    array.with_origin(finding.help(help).related(place, note))
}

/// Returns the allocation's events from before `byte.time`, newest first.
fn events_before<'a>(allocation: &'a Allocation, byte: &UnsetByte) -> impl Iterator<Item = &'a Event> + Clone {
    let time = byte.time;
    allocation.history.events.iter().rev().filter(move |event| event.time < time)
}

/// Returns the latest event that wrote an unset value over `byte`.
fn last_unset_write<'a>(allocation: &'a Allocation, byte: &UnsetByte) -> Option<&'a Event> {
    events_before(allocation, byte).find(|event| match &event.change {
        Change::Filled { rows, source, .. } => source.is_some() && row_and_column(*rows, byte.offset).is_some(),
        Change::Stored { range, .. } => range.contains(&byte.offset),
        Change::Computed | Change::Launched { .. } => false,
    })
}

/// Returns the byte that `byte` was copied from, and the event that copied it.
fn source_of<'a>(memory: &'a Memory, byte: &UnsetByte) -> Option<(UnsetByte, &'a Event)> {
    let event = last_unset_write(&memory[byte.id], byte)?;
    let (id, offset, gap, is_exact) = match &event.change {
        Change::Filled { rows, source: Some(source), .. } => {
            let (row, column) = row_and_column(*rows, byte.offset)?;
            (source.rows.allocation, source.rows.start + row * source.rows.pitch + column, source.gap.clone(), true)
        }
        &Change::Stored { ref range, source: Some((id, start)), keeps_order } => {
            (id, start + if keeps_order { byte.offset - range.start } else { 0 }, memory[id].unset.gap(), keeps_order)
        }
        _ => return None,
    };
    let source = UnsetByte { id, offset, time: event.time, gap, is_exact: is_exact && byte.is_exact };
    (memory[id].history.created_at < event.time).then_some((source, event))
}

fn row_and_column(rows: Rows, offset: usize) -> Option<(usize, usize)> {
    let within = offset.checked_sub(rows.start).filter(|_| rows.pitch > 0)?;
    Some((within / rows.pitch, within % rows.pitch)).filter(|&(row, column)| row < rows.height && column < rows.width)
}

/// Returns why `byte` has no value, and the line of the event that explains it.
fn reason<'a>(allocation: &'a Allocation, byte: &UnsetByte) -> (Reason<'a>, Option<Place>) {
    if let Some(event) = last_unset_write(allocation, byte) {
        return match event.change {
            Change::Stored { .. } => (Reason::StoredUnset, event.place.clone()),
            _ => (Reason::Unknown, None),
        };
    }
    let mut events = events_before(allocation, byte);
    let mut writes = events.clone().filter(|event| !matches!(event.change, Change::Launched { wrote: false, .. }));
    let last = writes.next();
    let is_repeat = |event: &Event| {
        matches!(event.change, Change::Launched { .. }) && last.is_some_and(|last| last.place == event.place)
    };
    let is_only_writer = writes.all(is_repeat) && (!allocation.history.is_truncated || last.is_some_and(is_repeat));
    let is_all_unset = byte.gap.as_ref().is_some_and(|gap| gap.total == allocation.len);
    let event = last.or_else(|| events.next());
    let reason = match event.map(|event| &event.change) {
        Some(&Change::Launched { ref kernel, grid, block, wrote: true }) => {
            Reason::LeftByKernel { kernel, grid, block, is_only_writer }
        }
        Some(&Change::Filled { call, rows, .. }) if is_only_writer => Reason::PartlyFilled { call, rows },
        Some(Change::Launched { kernel, .. }) if is_all_unset => Reason::Untouched { ignored_by: Some(kernel) },
        // Only the host's own stores leave no event, and they cannot reach the device.
        None if is_all_unset || !allocation.storage.host_can_reach() && !allocation.history.is_truncated => {
            Reason::Untouched { ignored_by: None }
        }
        _ => return (Reason::Unknown, None),
    };
    (reason, event.and_then(|event| event.place.clone()))
}
