//! The simulator as a `Device`. It does all work at once, in the order that the host gives it.

use super::{Image, Settings, Simulator};
use crate::device::arch::{Architecture, BlockNeeds};
use crate::device::launch::{DeviceLimits, Launch, LaunchOutcome};
use crate::device::memory::{AllocationId, Label, Memory, Storage};
use crate::device::pages::expect_writes;
use crate::device::status::{Error, Status};
use crate::device::{Device, EventId, Rows, StreamId, attribute};
use rustc_hash::FxHashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

pub struct SimDevice {
    simulator: Simulator,
    architecture: Architecture,
    started: Instant,
    recorded: FxHashMap<EventId, Duration>,
    /// The size of each allocation in device memory. `used_bytes` is their sum.
    sizes: FxHashMap<AllocationId, u64>,
    used_bytes: u64,
}

impl SimDevice {
    pub fn new(simulator: Simulator, architecture: Architecture) -> Self {
        SimDevice {
            simulator,
            architecture,
            started: Instant::now(),
            recorded: FxHashMap::default(),
            sizes: FxHashMap::default(),
            used_bytes: 0,
        }
    }

    /// Makes later launches run the kernels of another program.
    pub fn switch_program(&mut self, image: Arc<Image>, settings: Settings) {
        self.simulator.switch_program(image, settings);
    }
}

impl Device for SimDevice {
    fn is_simulated(&self) -> bool {
        true
    }

    fn name(&self) -> String {
        format!("Simulated {} GPU", self.architecture.name)
    }

    fn as_any(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }

    fn attribute(&self, code: u32) -> u32 {
        attribute::modelled(&self.architecture, code)
    }

    fn set_limit(&mut self, code: u32, _value: u64) -> Status {
        if code == DeviceLimits::HEAP && self.simulator.has_used_heap { Err(Error::INVALID_VALUE) } else { Ok(()) }
    }

    fn release_heap(&mut self) {
        self.simulator.has_used_heap = false;
    }

    fn total_bytes(&self) -> u64 {
        self.architecture.card.memory_bytes
    }

    fn free_bytes(&self) -> Status<u64> {
        Ok(self.total_bytes().saturating_sub(self.used_bytes))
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
        let Ok(id) = memory.allocate(storage, len, label) else { return Ok(None) };
        if storage != Storage::Pinned {
            self.sizes.insert(id, len as u64);
            self.used_bytes += len as u64;
        }
        Ok(Some(id))
    }

    fn release(&mut self, id: AllocationId) {
        self.used_bytes -= self.sizes.remove(&id).unwrap_or(0);
    }

    fn copy(&mut self, memory: &mut Memory, to: Rows, from: Rows, _stream: StreamId) -> Status {
        to.copy_from(from, memory);
        Ok(())
    }

    fn fill(&mut self, memory: &mut Memory, rows: Rows, value: u8, _stream: StreamId) -> Status {
        let allocation = &mut memory[rows.allocation];
        for range in rows.ranges() {
            expect_writes(&mut allocation.bytes[range.clone()]);
            allocation.bytes[range.clone()].fill(value);
            allocation.unset.fill(range, false);
        }
        Ok(())
    }

    fn write(&mut self, memory: &mut Memory, id: AllocationId, bytes: &[u8]) -> Status {
        memory[id].bytes[..bytes.len()].copy_from_slice(bytes);
        Ok(())
    }

    fn read(&mut self, memory: &Memory, id: AllocationId) -> Status<Vec<u8>> {
        Ok(memory[id].bytes.clone())
    }

    fn static_shared_bytes(&mut self, kernel: &str) -> Status<u32> {
        Ok(self.simulator.static_shared_bytes(kernel) as u32)
    }

    fn resident_blocks(&mut self, _kernel: &str, needs: BlockNeeds) -> Status<u64> {
        Ok(self.architecture.occupancy(needs).blocks)
    }

    fn launch(
        &mut self,
        memory: &mut Memory,
        launch: &Launch,
        _stream: StreamId,
        progress: &mut dyn FnMut(u64),
    ) -> Status<LaunchOutcome> {
        Ok(self.simulator.launch(memory, launch, progress))
    }

    fn destroy_event(&mut self, event: EventId) {
        self.recorded.remove(&event);
    }

    fn record_event(&mut self, event: EventId, _stream: StreamId) -> Status {
        self.recorded.insert(event, self.simulator.repeatable_time().unwrap_or_else(|| self.started.elapsed()));
        Ok(())
    }

    /// How long the simulation really took, which says nothing about a GPU.
    fn elapsed_milliseconds(&mut self, start: EventId, stop: EventId) -> Status<f32> {
        let (start, stop) = (self.recorded[&start], self.recorded[&stop]);
        Ok(1000.0 * (stop.saturating_sub(start).as_secs_f32() - start.saturating_sub(stop).as_secs_f32()))
    }
}
