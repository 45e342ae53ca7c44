//! The calls that copy and fill memory, and which of them the host waits for.

use super::answer::{answer, calls, store_result};
use super::operands::{self, CopyKind};
use crate::device::counters::Counter;
use crate::device::memory::Storage;
use crate::device::{Rows, Scope};
use crate::host::abi::Address;
use crate::host::caller::Caller;
use crate::host::console::Terminal;
use crate::host::cuda::reply::{Reply, treat_as_set};
use crate::host::cuda::runtime::{Parts, Program, Table};
use crate::host::cuda::state::allocations::Allocations;
use crate::host::cuda::state::graphs::Action;
use crate::host::cuda::state::streams::{Destination, StreamHandle, Streams};
use crate::host::cuda::state::transfers::{Memcpy, Memset};
use crate::host::cuda::work::{Mode, Queued, Stream, Work};
use crate::host::fill_value::{FillValue, check_fill_value};
use crate::host::outcome::Outcome;
use crate::host::report::{Activity, Direction};
use crate::host::table::functions;

/// The last thing that a copy or a fill is passed is its stream, which only the asynchronous calls have.
pub const CALLS: Table = calls! {
    "cudaMemcpy" => copy(caller, work, terminal, streams, { Memcpy::row(_, _, _) }, { None }),
    "cudaMemcpyAsync" => copy(caller, work, terminal, streams, { Memcpy::row(_, _, _) }, { Some(_) }),
    "cudaMemcpy2D" => copy(caller, work, terminal, streams, { Memcpy::rows(_, _, _) }, { None }),
    "cudaMemcpy2DAsync" => copy(caller, work, terminal, streams, { Memcpy::rows(_, _, _) }, { Some(_) }),
    "cudaMemcpyToSymbol" =>
        copy_symbol(caller, work, terminal, streams, allocations, { SymbolCopy::new({ TO }, _, _, _, _) }, { None }),
    "cudaMemcpyToSymbolAsync" =>
        copy_symbol(caller, work, terminal, streams, allocations, { SymbolCopy::new({ TO }, _, _, _, _) }, { Some(_) }),
    "cudaMemcpyFromSymbol" =>
        copy_symbol(caller, work, terminal, streams, allocations, { SymbolCopy::new({ FROM }, _, _, _, _) }, { None }),
    "cudaMemcpyFromSymbolAsync" =>
        copy_symbol(caller, work, terminal, streams, allocations, { SymbolCopy::new({ FROM }, _, _, _, _) }, { Some(_) }),
    "cudaMemset" => fill(caller, work, terminal, streams, { Memset::row(_, _, _) }, { None }),
    "cudaMemsetAsync" => fill(caller, work, terminal, streams, { Memset::row(_, _, _) }, { Some(_) }),
    "cudaMemset2D" => fill(caller, work, terminal, streams, { Memset::rows(_, _, _) }, { None }),
    "cudaMemset2DAsync" => fill(caller, work, terminal, streams, { Memset::rows(_, _, _) }, { Some(_) }),
    "cudaGetSymbolAddress" => symbol_address(caller, work, allocations, _, _),
    "cudaGetSymbolSize" => symbol_size(caller, work, allocations, _, _),
};

/// Our header's overloads of `cudaMemset` pass a floating-point value on unconverted, so that we can warn of it.
pub const FLOAT_FILLS: Table = functions! {
    "memset_with_float" => fill_with_float(program, _, _, _, _, _),
};

/// How many bytes a copy may move for the price of one step.
const BYTES_PER_STEP: usize = 256;

/// The positions of the destination and the source among a copy's ends.
const TO: usize = 0;
const FROM: usize = 1;

/// A copy that has a device variable at one end.
struct SymbolCopy {
    request: Memcpy,
    /// `TO` or `FROM`.
    symbol_end: usize,
    /// Where the copy starts in the variable.
    offset: usize,
}

impl SymbolCopy {
    fn new(symbol_end: usize, addresses: [Address; 2], len: usize, offset: usize, kind: u32) -> Self {
        SymbolCopy { request: Memcpy::row(addresses, len, kind), symbol_end, offset }
    }
}

pub fn copy(
    caller: &mut Caller,
    work: &mut Work,
    terminal: &mut Terminal,
    streams: &mut Streams,
    request: Memcpy,
    handle: Option<StreamHandle>,
) -> Reply {
    let destination = streams.find_for_work(caller, work, handle.unwrap_or_default());
    match destination.inspect_err(|_| treat_as_set(caller, request.ends[TO].address))? {
        Destination::Stream(stream) => copy_now(caller, work, terminal, request, &stream, handle.is_some()),
        Destination::Capture(stream) => streams.captures.add(caller, stream, Action::Copy(request)),
    }
}

/// Checks and does a copy in a stream that is not being captured.
pub fn copy_now(
    caller: &mut Caller,
    work: &mut Work,
    terminal: &mut Terminal,
    Memcpy { ends, extent, kind }: Memcpy,
    stream: &Stream,
    is_asynchronous: bool,
) -> Reply {
    let mut attempt = || {
        let kind = CopyKind::from_number(caller, kind)?;
        if extent.is_empty() {
            return Ok(());
        }
        kind.check(caller, ends.map(|end| end.address))?;
        let to = ends[TO].resolve(caller, extent, true, Some(ends[FROM]))?;
        let from = ends[FROM].resolve(caller, extent, false, Some(ends[TO]))?;
        transfer(caller, work, terminal, to, from, stream, is_asynchronous)
    };
    attempt().inspect_err(|_| ends.iter().for_each(|end| treat_as_set(caller, end.address)))
}

fn copy_symbol(
    caller: &mut Caller,
    work: &mut Work,
    terminal: &mut Terminal,
    streams: &mut Streams,
    allocations: &Allocations,
    SymbolCopy { mut request, symbol_end, offset }: SymbolCopy,
    handle: Option<StreamHandle>,
) -> Reply {
    let symbol = request.ends[symbol_end].address;
    operands::find_symbol(caller, allocations, symbol)
        .inspect_err(|_| treat_as_set(caller, request.ends[TO].address))?;
    request.ends[symbol_end].address = symbol + offset;
    copy(caller, work, terminal, streams, request, handle)
}

/// The kinds of memory that copies treat differently.
#[derive(Clone, Copy, PartialEq)]
enum MemoryKind {
    Pageable,
    Pinned,
    Managed,
    Device,
}

impl MemoryKind {
    fn of(caller: &Caller, rows: Rows) -> Self {
        match caller.memory[rows.allocation].storage {
            Storage::Pinned => MemoryKind::Pinned,
            Storage::Managed => MemoryKind::Managed,
            storage if storage.host_can_reach() => MemoryKind::Pageable,
            _ => MemoryKind::Device,
        }
    }

    fn is_host(self) -> bool {
        matches!(self, MemoryKind::Pageable | MemoryKind::Pinned)
    }
}

/// Does a copy whose two ends have been checked.
fn transfer(
    caller: &mut Caller,
    work: &mut Work,
    terminal: &mut Terminal,
    to: Rows,
    from: Rows,
    stream: &Stream,
    is_asynchronous: bool,
) -> Reply {
    let kinds = [to, from].map(|rows| MemoryKind::of(caller, rows));
    let direction = match kinds.map(MemoryKind::is_host) {
        [false, true] => Direction::ToDevice,
        [true, false] => Direction::ToHost,
        [false, false] => Direction::OnDevice,
        [true, true] => Direction::OnHost,
    };
    let blocks_host = if is_asynchronous {
        kinds[TO] == MemoryKind::Pageable || direction == Direction::OnHost
    } else {
        kinds != [MemoryKind::Device; 2]
    };
    let queued = enqueue(caller, work, &[(to, Mode::Write), (from, Mode::Read)], stream)?;
    let (bytes, pinned) = (to.bytes() as u64, kinds.contains(&MemoryKind::Pinned));
    work.add_to_timeline(caller, Some(stream.id), Activity::Copy { direction, bytes, pinned }, blocks_host);
    if let Direction::ToDevice | Direction::ToHost = direction {
        let counter = if direction == Direction::ToDevice { Counter::BytesToDevice } else { Counter::BytesToHost };
        work.report.counters.add(counter, bytes);
        if pinned {
            work.queue.overlap.add_copy(queued.operation.stamp, &queued.clock);
        }
    }
    if work.errors.pending_fault.is_some() {
        treat_as_set(caller, caller.address_of(to.allocation));
    } else if direction == Direction::OnHost {
        work.device.wait(Scope::Stream(stream.id))?;
        to.copy_from(from, &mut caller.memory);
    } else {
        work.device.copy(&mut caller.memory, to, from, stream.id)?;
    }
    caller.memory.note_copy(caller.function, to, from, || caller.thread.place());
    if blocks_host { work.wait_for_stream(caller, terminal, stream.id) } else { Ok(()) }
}

fn fill(
    caller: &mut Caller,
    work: &mut Work,
    terminal: &mut Terminal,
    streams: &mut Streams,
    request: Memset,
    handle: Option<StreamHandle>,
) -> Reply {
    match streams.find_for_work(caller, work, handle.unwrap_or_default())? {
        Destination::Stream(stream) => fill_now(caller, work, terminal, request, &stream, handle.is_some()),
        Destination::Capture(stream) => streams.captures.add(caller, stream, Action::Fill([request].into())),
    }
}

/// Checks and does a fill in a stream that is not being captured.
pub fn fill_now(
    caller: &mut Caller,
    work: &mut Work,
    terminal: &mut Terminal,
    Memset { target, value, extent }: Memset,
    stream: &Stream,
    is_asynchronous: bool,
) -> Reply {
    if extent.is_empty() {
        check_fill_value(caller, target.address, value, 0);
        return Ok(());
    }
    let rows = target
        .resolve(caller, extent, true, None)
        .and_then(|rows| operands::check_fillable(caller, rows.allocation).map(|()| rows))
        .inspect_err(|_| treat_as_set(caller, target.address))?;
    check_fill_value(caller, target.address, value, extent.width as u64);
    let blocks_host = !is_asynchronous && MemoryKind::of(caller, rows) != MemoryKind::Device;
    enqueue(caller, work, &[(rows, Mode::Write)], stream)?;
    work.add_to_timeline(caller, Some(stream.id), Activity::Fill { bytes: rows.bytes() as u64 }, blocks_host);
    if work.errors.pending_fault.is_none() {
        work.device.fill(&mut caller.memory, rows, value.integer() as u8, stream.id)?;
        caller.memory.note_fill(caller.function, rows, || caller.thread.place());
    }
    if blocks_host { work.wait_for_stream(caller, terminal, stream.id) } else { Ok(()) }
}

fn fill_with_float(
    program: &mut dyn Program,
    address: Address,
    value: f64,
    len: usize,
    stream: StreamHandle,
    is_asynchronous: bool,
) -> Outcome<u64> {
    program.parts().caller.function = if is_asynchronous { "cudaMemsetAsync" } else { "cudaMemset" };
    let request = Memset { value: FillValue::Float(value), ..Memset::row(address, 0, len) };
    answer(program, &mut |program| {
        let Parts { caller, work, terminal, streams, .. } = program.parts();
        fill(caller, work, terminal, streams, request, is_asynchronous.then_some(stream))
    })
}

/// Queues the call. CUDA is done with pageable memory by the time that a call returns, so that is not tracked.
fn enqueue(caller: &mut Caller, work: &mut Work, ends: &[(Rows, Mode)], stream: &Stream) -> Reply<Queued> {
    let queued = work.queue_call(caller, stream);
    for &(rows, mode) in ends {
        caller.thread.spend((rows.bytes() / BYTES_PER_STEP + rows.height) as u64);
        work.move_to_device(caller, rows.allocation, stream.id)?;
        if MemoryKind::of(caller, rows) != MemoryKind::Pageable {
            work.add_access(caller, &queued, rows.allocation, mode, rows.ranges().collect());
        }
    }
    Ok(queued)
}

fn symbol_address(
    caller: &mut Caller,
    work: &mut Work,
    allocations: &Allocations,
    result: Address,
    symbol: Address,
) -> Reply {
    let id = operands::find_symbol(caller, allocations, symbol)?;
    store_result(caller, work, result, caller.memory[id].address)
}

fn symbol_size(
    caller: &mut Caller,
    work: &mut Work,
    allocations: &Allocations,
    result: Address,
    symbol: Address,
) -> Reply {
    let id = operands::find_symbol(caller, allocations, symbol)?;
    store_result(caller, work, result, caller.memory[id].len as u64)
}
