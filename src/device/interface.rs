//! Defines the `Device` trait, through which the CUDA runtime uses the simulator or a GPU.
//! The runtime checks every address and handle before it calls a device.

use super::arch::BlockNeeds;
use super::blas::LibraryCall;
use super::launch::{Launch, LaunchOutcome};
use super::memory::{AllocationId, Label, Memory, Storage};
use super::status::{Error, Status};
use super::texture::{ArrayShape, Texture};
use std::ops::Range;
use std::time::Duration;

/// Stream 0 is the default stream. The others are numbered in the order of their creation.
pub type StreamId = u32;
pub type EventId = u32;

/// The work that the host waits for, or queries.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Scope {
    Everything,
    Stream(StreamId),
    Event(EventId),
}

/// Evenly spaced rows of bytes in one allocation. Most copies are a single row.
#[derive(Debug, Clone, Copy)]
pub struct Rows {
    pub allocation: AllocationId,
    pub start: usize,
    pub width: usize,
    pub height: usize,
    pub pitch: usize,
}

impl Rows {
    pub fn single(allocation: AllocationId, range: Range<usize>) -> Self {
        Rows { allocation, start: range.start, width: range.len(), height: 1, pitch: range.len() }
    }

    pub fn ranges(self) -> impl Iterator<Item = Range<usize>> {
        (0..self.height).map(move |row| self.start + row * self.pitch).map(move |start| start..start + self.width)
    }

    pub fn bytes(self) -> usize {
        self.width * self.height
    }

    /// Copies `from` into these rows. Both allocations must have their contents in `memory`, and not on a real GPU.
    pub fn copy_from(self, from: Rows, memory: &mut Memory) {
        for (target, source) in self.ranges().zip(from.ranges()) {
            memory.copy(self.allocation, target.start, from.allocation, source);
        }
    }
}

/// A simulated or real GPU. The default methods suit a device that finishes all work as soon as it is submitted.
pub trait Device {
    /// Returns whether the device keeps its bytes in `Memory`, and sees each access that a kernel makes.
    fn is_simulated(&self) -> bool;
    fn name(&self) -> String;
    /// Returns the device for downcasting, if it supports switching to another program.
    fn as_any(&mut self) -> Option<&mut dyn std::any::Any> {
        None
    }
    /// Returns the value of a `cudaDeviceAttr`, or 0 for an unknown one.
    fn attribute(&self, code: u32) -> u32;
    /// Returns the driver's version, in the format of `cudaDriverGetVersion`.
    fn driver_version(&self) -> Option<u32> {
        None
    }
    fn total_bytes(&self) -> u64;
    fn free_bytes(&self) -> Status<u64>;
    /// Sets the `cudaLimit` with this code.
    fn set_limit(&mut self, _code: u32, _value: u64) -> Status {
        Ok(())
    }

    /// Releases the device heap for `cudaDeviceReset`. After that, the heap's size can be set again.
    fn release_heap(&mut self) {}

    /// Allocates `Device`, `Pinned` or `Managed` storage. Returns `None` if that would exceed the run's memory limit.
    fn allocate(
        &mut self,
        memory: &mut Memory,
        storage: Storage,
        len: usize,
        label: Label,
    ) -> Status<Option<AllocationId>>;
    /// Makes a host allocation accessible to the device.
    fn pin(&mut self, _memory: &mut Memory, _id: AllocationId) -> Status {
        Ok(())
    }
    /// Releases the device's resources that `allocate` or `pin` took.
    fn release(&mut self, _id: AllocationId) {}
    /// Allocates `Device` storage in stream order, for `cudaMallocAsync`.
    fn allocate_in_stream(
        &mut self,
        memory: &mut Memory,
        len: usize,
        label: Label,
        _stream: StreamId,
    ) -> Status<Option<AllocationId>> {
        self.allocate(memory, Storage::Device, len, label)
    }
    /// Releases an allocation in stream order, for `cudaFreeAsync`.
    fn release_in_stream(&mut self, _memory: &Memory, id: AllocationId, _stream: StreamId) -> Status {
        self.release(id);
        Ok(())
    }

    /// Allocates a `cudaArray`, which `copy` and `release` take like other device memory.
    fn allocate_array(&mut self, memory: &mut Memory, shape: ArrayShape, label: Label) -> Status<Option<AllocationId>> {
        self.allocate(memory, Storage::Device, shape.row_bytes() * shape.rows(), label)
    }
    /// Returns a texture object's handle, or None if kernels read textures from a `Texture::description`.
    fn create_texture(&mut self, _texture: &Texture) -> Status<Option<u64>> {
        Ok(None)
    }
    fn destroy_texture(&mut self, _handle: u64) {}

    /// Copies to, from or within device memory. Managed memory must have been moved to the device first.
    fn copy(&mut self, memory: &mut Memory, to: Rows, from: Rows, stream: StreamId) -> Status;
    fn fill(&mut self, memory: &mut Memory, rows: Rows, value: u8, stream: StreamId) -> Status;
    /// Waits for all work, then overwrites the start of a device allocation. The unset marks do not change.
    fn write(&mut self, memory: &mut Memory, id: AllocationId, bytes: &[u8]) -> Status;
    /// Waits for all work, then returns the contents of a device allocation.
    fn read(&mut self, memory: &Memory, id: AllocationId) -> Status<Vec<u8>>;

    fn static_shared_bytes(&mut self, kernel: &str) -> Status<u32>;
    fn allow_dynamic_shared_bytes(&mut self, _kernel: &str, _bytes: u32) -> Status {
        Ok(())
    }
    /// Returns how many blocks of `kernel` one SM holds at once.
    fn resident_blocks(&mut self, kernel: &str, needs: BlockNeeds) -> Status<u64>;
    /// Launches a kernel. `progress` is called periodically with the number of finished blocks.
    fn launch(
        &mut self,
        memory: &mut Memory,
        launch: &Launch,
        stream: StreamId,
        progress: &mut dyn FnMut(u64),
    ) -> Status<LaunchOutcome>;
    /// Returns and clears any output of kernels that was not in a `LaunchOutcome`.
    fn take_printed(&mut self) -> Vec<u8> {
        Vec::new()
    }

    /// Creates a handle of NVIDIA's cuBLAS, and returns that library's version. With None, our own code stands in.
    fn create_cublas(&mut self, _handle: u32) -> Option<u32> {
        None
    }
    fn destroy_cublas(&mut self, _handle: u32) {}
    /// Queues a call of NVIDIA's cuBLAS. If it has a result on the host, this waits and returns its bytes.
    fn call_cublas(&mut self, _memory: &Memory, _call: &LibraryCall, _stream: StreamId) -> Status<[u8; 8]> {
        Err(Error::NOT_SUPPORTED)
    }

    /// Says that the work until `end_graph` is one launch of a graph.
    fn begin_graph(&mut self) {}
    /// Returns whether the work runs as one piece, as a graph's does. It starts and ends in `stream`.
    /// Launches with the same `instance` have the same work. None is for a launch in which some work was left out.
    fn end_graph(&mut self, _instance: Option<u32>, _stream: StreamId) -> Status<bool> {
        Ok(true)
    }
    /// Says that an instance has been changed or destroyed.
    fn forget_graph(&mut self, _instance: u32) {}

    /// Returns the least and the greatest priority that a stream can have.
    fn priority_range(&self) -> Status<(i32, i32)> {
        Ok((0, 0))
    }
    fn create_stream(&mut self, _stream: StreamId, _is_blocking: bool, _priority: i32) -> Status {
        Ok(())
    }
    fn destroy_stream(&mut self, _stream: StreamId) {}
    fn create_event(&mut self, _event: EventId, _is_timed: bool) -> Status {
        Ok(())
    }
    fn destroy_event(&mut self, _event: EventId) {}
    fn record_event(&mut self, event: EventId, stream: StreamId) -> Status;
    fn wait_for_event(&mut self, _stream: StreamId, _event: EventId) -> Status {
        Ok(())
    }
    fn elapsed_milliseconds(&mut self, start: EventId, stop: EventId) -> Status<f32>;
    fn wait(&mut self, _scope: Scope) -> Status {
        Ok(())
    }
    /// Allows the device to hold back the next work and submit it in one batch. The runtime calls this when no stream
    /// has work and the program is timing itself.
    fn hold_while_idle(&mut self) {}
    fn is_holding(&self) -> bool {
        false
    }
    /// Returns how long the device was idle while work was held back. A compiled program would not spend that time.
    fn time_left_out(&self) -> Duration {
        Duration::ZERO
    }
    /// Starts any work that is held back, since the host is about to spend time on something else.
    fn hand_over(&mut self) {}
    /// Returns `Error::NOT_READY` while any of the work is unfinished.
    fn query(&mut self, _scope: Scope) -> Status {
        Ok(())
    }
}
