//! Builds the finding for two accesses to the same bytes that nothing orders.

use super::hazards::Conflict;
use super::operation::Operation;
use crate::device::explain::Array;
use crate::device::memory::{Allocation, Storage};
use crate::finding::{Finding, Kind, Severity};
use crate::text::{Message, message};

impl Conflict {
    /// Describes a conflict in which the later access is by host code, and is `len` bytes long.
    pub fn with_host(&self, allocation: &Allocation, len: usize) -> Finding {
        // Only a `__managed__` variable or an exercise's argument knows its element size.
        let array = Array { is_declared: allocation.label.element_size.is_some(), ..Array::of(allocation) };
        let (earlier, element) = (&self.earlier.operation, array.element(self.offset as i64, len));
        let help = match (earlier.is_kernel, allocation.storage) {
            (true, Storage::Managed) => message!(sync_host_and_managed_help),
            (true, _) => message!(sync_host_and_kernel_help),
            (false, _) => message!(sync_host_and_call_help),
        };
        let (mode, earlier_mode) = (self.mode.key(), self.earlier.mode.key());
        unordered(message!(sync_host_access { mode, element, earlier: earlier.name, earlier_mode }), help, earlier)
    }

    /// Describes a conflict in which an exercise's `function` has returned, so its caller is about to use the buffer.
    pub fn with_return(&self, function: &str, allocation: &Allocation) -> Finding {
        let (earlier, earlier_mode) = (&self.earlier.operation, self.earlier.mode.key());
        let array = Array::of(allocation).name();
        let message = message!(sync_early_return { function, array, earlier: earlier.name, earlier_mode });
        Finding::error(Kind::MissingSync, message).help(message!(sync_early_return_help)).at(earlier.place.clone())
    }

    /// Describes a conflict in which the later access is by work in another stream.
    pub fn with_operation(&self, later: &Operation, allocation: &Allocation) -> Finding {
        let earlier = &self.earlier.operation;
        let message = message!(sync_two_streams {
            later: later.name,
            stream: later.stream.name(),
            mode: self.mode.key(),
            array: Array::of(allocation).name(),
            earlier: earlier.name,
            earlier_stream: earlier.stream.name(),
            earlier_mode: self.earlier.mode.key(),
        });
        // Two launches of one kernel that only overwrite each other most likely store the same values.
        let is_rerun = later.is_kernel && later.name == earlier.name && self.mode == self.earlier.mode;
        let severity = if is_rerun { Severity::Warning } else { Severity::Error };
        let is_in_graph = later.stream.branch.or(earlier.stream.branch).is_some();
        let help = if is_in_graph { message!(graph_unordered_help) } else { message!(sync_two_streams_help) };
        unordered(message, help, earlier).with_severity(severity)
    }
}

/// Returns a finding of a missing wait, which also points to the line that queued the `earlier` operation.
pub fn unordered(message: Message, help: Message, earlier: &Operation) -> Finding {
    let queued_here = message!(sync_queued_here { operation: earlier.name });
    Finding::error(Kind::MissingSync, message).help(help).related(earlier.place.clone(), queued_here)
}
