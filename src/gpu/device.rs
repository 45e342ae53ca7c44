//! A real GPU as a `Device`, for one run. Its streams and events are the driver's own, so their times are real.
//!
//! A method that waits, is slow or destroys something must first submit the work that `Feed` holds back.

use super::buffers::Buffers;
use super::events::Events;
use super::feed::{Command, Executable, Feed, Hold};
use super::module::Module;
use super::streams::Streams;
use super::textures::Textures;
use super::transfer::{Fill, Transfer};
use super::{Gpu, cublas, graphs, probe, transfer};
use crate::device::arch::BlockNeeds;
use crate::device::blas::{Argument, LibraryCall};
use crate::device::counters::Counter;
use crate::device::launch::{Launch, LaunchOutcome};
use crate::device::memory::{AllocationId, Label, Memory, Storage};
use crate::device::status::{Error, Status};
use crate::device::texture::{ArrayShape, Texture};
use crate::device::{Device, EventId, Rows, Scope, StreamId};
use crate::ptx;
use crate::text::message;
use cudarc::driver::sys::{self, CUlimit};
use cudarc::driver::{DriverError, result};
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

pub struct GpuDevice<'a> {
    gpu: &'a Gpu,
    graphs: FxHashMap<u32, Rc<Executable>>,
    cublas: cublas::Handles,
    module: Module,
    textures: Textures,
    buffers: Buffers,
    streams: Streams,
    events: Events,
    feed: Feed,
    /// The earlier value of each limit that this run changed, to restore for the next run.
    changed_limits: Vec<(CUlimit, usize)>,
}

impl From<DriverError> for Error {
    fn from(error: DriverError) -> Self {
        Error(error.0 as u32)
    }
}

impl<'a> GpuDevice<'a> {
    /// Loads the kernels, and gives the device's `variables` (by mangled name) their addresses on the card.
    pub fn load<'n>(
        gpu: &'a Gpu,
        code: &[&[u8]],
        source: Arc<ptx::Module>,
        variables: impl Iterator<Item = (&'n str, AllocationId)>,
        memory: &mut Memory,
    ) -> Status<Self> {
        gpu.context.bind_to_thread()?;
        let module = Module::load(code, source)?;
        for (name, id) in variables {
            let is_on_card = matches!(memory[id].storage, Storage::DeviceGlobal | Storage::Constant | Storage::Managed);
            if let Some(address) = is_on_card.then(|| module.address_of(name)).flatten() {
                memory.relocate(id, address);
                // The mirror's initial value may hold an address, which only the card's copy has right.
                if memory[id].storage == Storage::Managed {
                    memory[id].bytes = transfer::read(&memory[id])?;
                }
            }
        }
        Ok(GpuDevice {
            gpu,
            graphs: FxHashMap::default(),
            cublas: cublas::Handles::default(),
            module,
            textures: Textures::default(),
            buffers: Buffers::default(),
            streams: Streams::default(),
            events: Events::default(),
            feed: Feed::default(),
            changed_limits: Vec::new(),
        })
    }

    fn enqueue(&mut self, command: Command, stream: StreamId) -> Status {
        self.feed.enqueue(command, self.streams.handle(stream))
    }
}

impl Drop for GpuDevice<'_> {
    /// Leaves the context as it was found. An error here means a lost context, which `Gpu::is_lost` reports.
    fn drop(&mut self) {
        self.wait(Scope::Everything).ok();
        self.take_printed();
        for &(limit, value) in self.changed_limits.iter().rev() {
            result::ctx::set_limit(limit, value).ok();
        }
    }
}

impl Device for GpuDevice<'_> {
    fn is_simulated(&self) -> bool {
        false
    }

    fn name(&self) -> String {
        self.gpu.card.name.clone()
    }

    fn attribute(&self, code: u32) -> u32 {
        self.gpu.attributes.get(code as usize).copied().unwrap_or(0)
    }

    fn driver_version(&self) -> Option<u32> {
        probe::driver_version().map(|(major, minor)| 1000 * major + 10 * minor)
    }

    fn total_bytes(&self) -> u64 {
        self.gpu.card.memory_bytes
    }

    fn free_bytes(&self) -> Status<u64> {
        Ok(result::mem_get_info()?.0 as u64)
    }

    fn set_limit(&mut self, code: u32, value: u64) -> Status {
        use CUlimit::*;
        self.hand_over();
        let limits = [CU_LIMIT_STACK_SIZE, CU_LIMIT_PRINTF_FIFO_SIZE, CU_LIMIT_MALLOC_HEAP_SIZE];
        if let Some(limit) = limits.into_iter().find(|&limit| limit as u32 == code) {
            self.changed_limits.push((limit, result::ctx::get_limit(limit)?));
            result::ctx::set_limit(limit, value as usize)?;
        }
        Ok(())
    }

    fn allocate(
        &mut self,
        memory: &mut Memory,
        storage: Storage,
        len: usize,
        label: Label,
    ) -> Status<Option<AllocationId>> {
        if len as u64 > self.total_bytes() {
            return Err(Error::OUT_OF_MEMORY);
        }
        self.hand_over();
        self.buffers.allocate(memory, storage, len, label)
    }

    fn allocate_in_stream(
        &mut self,
        memory: &mut Memory,
        len: usize,
        label: Label,
        stream: StreamId,
    ) -> Status<Option<AllocationId>> {
        if len as u64 > self.total_bytes() {
            return Err(Error::OUT_OF_MEMORY);
        }
        self.hand_over();
        self.buffers.allocate_in_stream(memory, len, label, self.streams.handle(stream)).map(Some)
    }

    fn pin(&mut self, memory: &mut Memory, id: AllocationId) -> Status {
        self.hand_over();
        self.buffers.pin(memory, id)
    }

    fn release(&mut self, id: AllocationId) {
        self.hand_over();
        result::ctx::synchronize().ok();
        self.buffers.release(id);
        self.textures.arrays.remove(&id);
    }

    fn allocate_array(&mut self, memory: &mut Memory, shape: ArrayShape, label: Label) -> Status<Option<AllocationId>> {
        self.hand_over();
        let Ok(id) = memory.allocate(Storage::Device, shape.row_bytes() * shape.rows(), label) else { return Ok(None) };
        self.textures.create_array(id, shape).inspect_err(|_| memory.free(id, None))?;
        Ok(Some(id))
    }

    fn create_texture(&mut self, texture: &Texture) -> Status<Option<u64>> {
        self.hand_over();
        self.textures.create(texture).map(Some)
    }

    fn destroy_texture(&mut self, handle: u64) {
        self.hand_over();
        result::ctx::synchronize().ok();
        self.textures.destroy(handle);
    }

    fn release_in_stream(&mut self, memory: &Memory, id: AllocationId, stream: StreamId) -> Status {
        self.enqueue(Command::Free(memory[id].address), stream)?;
        self.buffers.forget(id);
        Ok(())
    }

    fn copy(&mut self, memory: &mut Memory, to: Rows, from: Rows, stream: StreamId) -> Status {
        let transfer = Transfer::prepare(memory, &self.textures, to, from);
        let can_be_held = transfer.can_be_held();
        self.enqueue(Command::Copy(transfer), stream)?;
        if !can_be_held {
            self.hand_over();
        }
        Ok(())
    }

    fn fill(&mut self, memory: &mut Memory, rows: Rows, value: u8, stream: StreamId) -> Status {
        self.enqueue(Command::Fill(Fill::prepare(memory, rows, value)), stream)
    }

    fn write(&mut self, memory: &mut Memory, id: AllocationId, bytes: &[u8]) -> Status {
        self.hand_over();
        transfer::write(&memory[id], bytes)
    }

    fn read(&mut self, memory: &Memory, id: AllocationId) -> Status<Vec<u8>> {
        self.hand_over();
        transfer::read(&memory[id])
    }

    fn static_shared_bytes(&mut self, kernel: &str) -> Status<u32> {
        Ok(self.module.kernel(kernel)?.static_shared_bytes)
    }

    fn allow_dynamic_shared_bytes(&mut self, kernel: &str, bytes: u32) -> Status {
        self.hand_over();
        self.module.kernel(kernel)?.allow_dynamic_shared_bytes(bytes)
    }

    fn resident_blocks(&mut self, kernel: &str, needs: BlockNeeds) -> Status<u64> {
        self.module.kernel(kernel)?.resident_blocks(needs)
    }

    fn launch(
        &mut self,
        memory: &mut Memory,
        launch: &Launch,
        stream: StreamId,
        _progress: &mut dyn FnMut(u64),
    ) -> Status<LaunchOutcome> {
        let kernel = self.module.kernel(&launch.kernel)?;
        let static_shared_bytes = u64::from(kernel.static_shared_bytes);
        let call = kernel.call(launch, with_real_addresses(&launch.arguments, memory));
        self.enqueue(Command::Launch(call), stream)?;
        let mut outcome = LaunchOutcome::default();
        let dynamic_shared_bytes = u64::from(launch.dynamic_shared_bytes);
        for (counter, value) in [
            (Counter::Launches, 1),
            (Counter::Threads, launch.grid.count().saturating_mul(launch.block.count())),
            (Counter::BlockThreads, launch.block.count()),
            (Counter::SharedBytes, static_shared_bytes + dynamic_shared_bytes),
            (Counter::DynamicSharedBytes, dynamic_shared_bytes),
        ] {
            outcome.counters.add(counter, value);
        }
        Ok(outcome)
    }

    fn take_printed(&mut self) -> Vec<u8> {
        self.gpu
            .printed
            .take()
            .unwrap_or_else(|error| format!("{}\n", message!(gpu_output_lost { error: error.to_string() })).into())
    }

    fn create_cublas(&mut self, handle: u32) -> Option<u32> {
        self.hand_over();
        self.cublas.create(handle)
    }

    fn destroy_cublas(&mut self, handle: u32) {
        self.cublas.destroy(handle);
    }

    fn call_cublas(&mut self, memory: &Memory, call: &LibraryCall, stream: StreamId) -> Status<[u8; 8]> {
        let prepared = self.cublas.prepare(call, |word| real_address(word, memory))?;
        if !matches!(call.arguments.last(), Some(Argument::HostResult)) {
            return self.enqueue(Command::Cublas(prepared), stream).map(|()| [0; 8]);
        }
        self.hand_over();
        // SAFETY: the stream and the operands are alive.
        unsafe { prepared.submit(self.streams.handle(stream)) }
    }

    fn begin_graph(&mut self) {
        self.feed.graph = Some(Vec::new());
    }

    fn end_graph(&mut self, instance: Option<u32>, stream: StreamId) -> Status<bool> {
        let origin = self.streams.handle(stream);
        let executable = instance.zip(self.feed.graph.as_mut()).and_then(|(instance, commands)| {
            if let Entry::Vacant(entry) = self.graphs.entry(instance) {
                entry.insert(Rc::new(graphs::instantiate(commands, origin).ok()?));
            }
            self.graphs.get(&instance).cloned()
        });
        let Some(executable) = executable else {
            self.hand_over();
            return Ok(false);
        };
        self.feed.graph = None;
        self.enqueue(Command::Graph(executable), stream).map(|()| true)
    }

    fn forget_graph(&mut self, instance: u32) {
        self.graphs.remove(&instance);
    }

    fn priority_range(&self) -> Status<(i32, i32)> {
        Ok(result::stream::get_priority_range()?)
    }

    fn create_stream(&mut self, stream: StreamId, is_blocking: bool, priority: i32) -> Status {
        self.hand_over();
        self.streams.create(stream, is_blocking, priority)
    }

    fn destroy_stream(&mut self, stream: StreamId) {
        self.hand_over();
        self.streams.destroy(stream);
    }

    fn create_event(&mut self, event: EventId, is_timed: bool) -> Status {
        self.events.create(&self.gpu.context, event, is_timed)
    }

    fn destroy_event(&mut self, event: EventId) {
        self.hand_over();
        self.events.destroy(event);
    }

    fn record_event(&mut self, event: EventId, stream: StreamId) -> Status {
        self.events.record(event, self.streams.handle(stream), &mut self.feed)
    }

    fn wait_for_event(&mut self, stream: StreamId, event: EventId) -> Status {
        self.enqueue(Command::WaitFor(self.events.last_recorded(event).cu_event()), stream)
    }

    fn elapsed_milliseconds(&mut self, start: EventId, stop: EventId) -> Status<f32> {
        self.hand_over();
        self.events.elapsed_milliseconds(start, stop)
    }

    fn hold_while_idle(&mut self) {
        self.feed.hold(Hold::IdleSince(Instant::now()));
    }

    fn is_holding(&self) -> bool {
        self.feed.is_holding()
    }

    fn time_left_out(&self) -> Duration {
        self.feed.left_out
    }

    fn hand_over(&mut self) {
        self.feed.hand_over();
    }

    fn wait(&mut self, scope: Scope) -> Status {
        self.hand_over();
        match scope {
            Scope::Everything => result::ctx::synchronize(),
            // SAFETY: it is alive.
            Scope::Stream(stream) => unsafe { result::stream::synchronize(self.streams.handle(stream)) },
            Scope::Event(event) => self.events.last_recorded(event).synchronize(),
        }?;
        self.feed.take_failure()
    }

    fn query(&mut self, scope: Scope) -> Status {
        self.hand_over();
        // SAFETY: the stream or event is alive.
        Ok(match scope {
            Scope::Everything => result::ctx::synchronize(),
            Scope::Stream(stream) => unsafe { sys::cuStreamQuery(self.streams.handle(stream)) }.result(),
            Scope::Event(event) => unsafe { result::event::query(self.events.last_recorded(event).cu_event()) },
        }?)
    }
}

/// Translates the pointers among a kernel's arguments. Host code knows `__managed__` variables and registered memory
/// by addresses that mean nothing to the GPU.
fn with_real_addresses(arguments: &[u8], memory: &Memory) -> Vec<u8> {
    let mut arguments = arguments.to_vec();
    for word in arguments.as_chunks_mut().0 {
        *word = real_address(u64::from_le_bytes(*word), memory).to_le_bytes();
    }
    arguments
}

/// Returns any word that is not a pointer as it is.
fn real_address(word: u64, memory: &Memory) -> u64 {
    memory.resolve(word, 0).map_or(word, |(id, range)| memory[id].address + range.start as u64)
}
