//! Queues a call in a stream: checks the memory that it uses, and has NVIDIA's library or our own code do the work.

use super::layers;
use super::operands::{self, Found};
use crate::device::blas::{self, Argument, Batch, Routine};
use crate::device::memory::{AllocationId, Storage};
use crate::device::status::Error;
use crate::device::{Scope, StreamId};
use crate::finding::{Finding, Kind};
use crate::host::abi::Address;
use crate::host::access::HostMemory;
use crate::host::caller::Caller;
use crate::host::cuda::reply::{Reply, treat_as_set};
use crate::host::cuda::runtime::Parts;
use crate::host::cuda::state::blas_handles::BlasRequest;
use crate::host::cuda::state::graphs::Action;
use crate::host::cuda::state::streams::{Destination, StreamHandle};
use crate::host::cuda::work::{Mode, Queued, StandIn, Stream, Work};
use crate::host::report::Activity;
use crate::text::message;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// About what checking one product costs us, in instructions.
const PRODUCT_STEPS: u64 = 200;

pub fn submit(parts: &mut Parts, request: BlasRequest, stream: StreamHandle) -> Reply {
    let Parts { caller, work, streams, .. } = parts;
    work.errors.sticky.map_or(Ok(()), Err)?;
    if has_host_result(&request) {
        let stream = streams.find_to_wait(caller, work, stream)?;
        return replay(parts, &request, &stream);
    }
    match streams.find_for_work(caller, work, stream)? {
        Destination::Stream(stream) => replay(parts, &request, &stream),
        Destination::Capture(stream) => streams.captures.add(caller, stream, Action::Blas(request.into())),
    }
}

fn has_host_result(request: &BlasRequest) -> bool {
    matches!(request.call.arguments.last(), Some(Argument::HostResult))
}

/// Does a call in `stream`, which is not being captured. A graph does this at each launch.
pub fn replay(parts: &mut Parts, request: &BlasRequest, stream: &Stream) -> Reply {
    let Parts { caller, work, terminal, .. } = parts;
    let (output, waits) = (request.routine.output(), has_host_result(request));
    if output.count() == 0 || request.routine.products() == 0 {
        return Ok(());
    }
    charge(caller, request)?;
    // The headers of cuBLASLt and cuBLASXt give the note in their own names.
    if !request.is_for_library && layers::call_below(caller.function).is_none() {
        work.stand_ins.add_use(caller, StandIn::Library("cuBLAS".into()));
    }
    let queued = match request.is_for_library {
        true => work.queue_kernel(caller, stream, caller.function.into()),
        false => work.queue_call(caller, stream),
    };
    work.add_to_timeline(caller, Some(stream.id), Activity::Launch { kernel: caller.function.into() }, waits);
    if waits {
        HostMemory::new(caller, *work).locate(Address(output.address), output.element.size(), true)?;
    }
    let mut job = Job { caller, work, request, queued, borrowed: BTreeMap::new(), result: [0; 8] };
    let done = if job.work.errors.pending_fault.is_none() { job.run(stream.id) } else { Ok(()) };
    let result = job.finish();
    done?;
    if waits {
        work.wait_for_stream(caller, terminal, stream.id)?;
        HostMemory::new(caller, *work).write(Address(output.address), &result[..output.element.size()])?;
    } else if work.errors.pending_fault.is_some() {
        treat_as_set(caller, Address(output.address));
    }
    Ok(())
}

/// Charges for the work before it starts, since nothing interrupts it.
fn charge(caller: &mut Caller, request: &BlasRequest) -> Reply {
    let computing = if request.is_for_library { 0 } else { request.routine.steps() };
    let steps = computing.saturating_add(request.routine.products() as u64 * PRODUCT_STEPS);
    if steps > caller.thread.steps_left() {
        let finding = Finding::error(Kind::Limit, message!(blas_out_of_steps { function: caller.function }));
        return Err(caller.fail(finding.help(message!(launch_out_of_steps_help))).into());
    }
    caller.thread.spend(steps);
    Ok(())
}

struct Job<'j, 'a> {
    caller: &'j mut Caller,
    work: &'j mut Work<'a>,
    request: &'j BlasRequest,
    queued: Queued,
    /// The allocations whose contents have been fetched from a real GPU for our own code, with what they held before.
    borrowed: BTreeMap<AllocationId, Vec<u8>>,
    /// The bytes of the result, if the call has one on the host.
    result: [u8; 8],
}

impl Job<'_, '_> {
    fn run(&mut self, stream: StreamId) -> Reply {
        let BlasRequest { routine, call, is_for_library } = self.request;
        let controls = operands::find_all(self.caller, routine.controls().into_iter());
        let Some(controls) = self.prepare(controls, stream)? else { return Ok(()) };
        let uses = routine.operands(&self.caller.memory, !is_for_library);
        let on_device = uses.filter(|usage| !(usage.is_written && has_host_result(self.request)));
        let operands = operands::find_all(self.caller, on_device);
        let Some(operands) = self.prepare(operands, stream)? else { return Ok(()) };
        if self.caller.options.checks && matches!(routine, Routine::Multiply { .. }) {
            let function = layers::call_below(self.caller.function).map_or(call.function, |_| self.caller.function);
            let overlap = operands::check_apart(&self.caller.memory, function, &operands);
            overlap.into_iter().for_each(|finding| self.caller.report_here(finding));
        }
        self.record_accesses(&[controls, operands.clone()].concat());
        if *is_for_library { self.call_library(stream) } else { self.stand_in(&operands) }
    }

    /// Makes operands ready for use. Returns None after a bad one, which counts as a kernel's fault.
    fn prepare(&mut self, found: Result<Vec<Found>, Box<Finding>>, stream: StreamId) -> Reply<Option<Vec<Found>>> {
        let found = match found {
            Ok(found) => found,
            Err(finding) => {
                let is_misaligned = finding.kind == Kind::Misaligned;
                self.work.errors.pending_fault =
                    Some(if is_misaligned { Error::MISALIGNED_ADDRESS } else { Error::ILLEGAL_ADDRESS });
                self.caller.report_here(*finding);
                return Ok(None);
            }
        };
        let Caller { memory, function, options, .. } = &*self.caller;
        let unset = found.iter().filter(|_| options.checks).find_map(|&it| operands::check_set(memory, function, it));
        unset.into_iter().for_each(|finding| self.caller.report_here(finding));
        for id in found.iter().map(|found| found.id).collect::<BTreeSet<_>>() {
            self.work.move_to_device(self.caller, id, stream)?;
            if !self.request.is_for_library && !self.work.device.is_simulated() {
                self.borrow(id)?;
            }
        }
        Ok(Some(found))
    }

    fn borrow(&mut self, id: AllocationId) -> Reply {
        if self.caller.memory[id].storage == Storage::Pinned {
            self.work.device.wait(Scope::Everything)?;
        } else if !self.borrowed.contains_key(&id) {
            let contents = self.work.device.read(&self.caller.memory, id)?;
            self.borrowed.insert(id, std::mem::replace(&mut self.caller.memory[id].bytes, contents));
        }
        Ok(())
    }

    /// Gives back what was borrowed, and returns the result.
    fn finish(self) -> [u8; 8] {
        self.borrowed.into_iter().for_each(|(id, before)| self.caller.memory[id].bytes = before);
        self.result
    }

    /// Tells the check for missing waits what is touched, and marks what is written as set.
    fn record_accesses(&mut self, operands: &[Found]) {
        let mut accesses: BTreeMap<_, Vec<Range<usize>>> = BTreeMap::new();
        for found in operands {
            let mode = if found.usage.is_written { Mode::Write } else { Mode::Read };
            accesses.entry((mode, found.id)).or_default().extend(found.ranges());
        }
        for ((mode, id), mut ranges) in accesses {
            ranges.sort_by_key(|range| range.start);
            ranges.dedup_by(|next, last| {
                let touches = next.start <= last.end;
                if touches {
                    last.end = last.end.max(next.end);
                }
                touches
            });
            if mode == Mode::Write {
                let place = self.caller.place();
                self.caller.memory.note_results(self.caller.function, id, &ranges, place);
            }
            self.work.add_access(self.caller, &self.queued, id, mode, ranges);
        }
    }

    fn call_library(&mut self, stream: StreamId) -> Reply {
        let Job { caller, work, request, .. } = self;
        // The lists are on the GPU, so such a batch could use any memory, as a kernel could.
        if let Routine::Multiply { batch: Batch::Listed { .. }, .. } = request.routine {
            work.move_all_to_device(caller, stream)?;
            work.tracking.clear_unset_after_launch(&mut caller.memory);
        }
        self.result = work.device.call_cublas(&caller.memory, &request.call, stream)?;
        Ok(())
    }

    fn stand_in(&mut self, operands: &[Found]) -> Reply {
        let Job { caller, work, request, borrowed, .. } = self;
        blas::compute(&request.routine, &mut caller.memory, caller.options.limits.cores);
        let output = request.routine.output();
        if let Ok((id, range)) = caller.memory.resolve(output.address, output.element.size())
            && has_host_result(request)
        {
            self.result[..range.len()].copy_from_slice(&caller.memory[id].bytes[range]);
        }
        let written = operands.iter().filter(|found| found.usage.is_written && borrowed.contains_key(&found.id));
        for id in written.map(|found| found.id).collect::<BTreeSet<_>>() {
            let contents = std::mem::take(&mut caller.memory[id].bytes);
            work.device.write(&mut caller.memory, id, &contents)?;
        }
        Ok(())
    }
}
