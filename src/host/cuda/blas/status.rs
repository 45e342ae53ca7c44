//! cuBLAS's statuses, and how one of its calls fails.

use crate::finding::{Finding, Kind};
use crate::host::caller::Caller;
use crate::host::cuda::reply::Failure;
use crate::host::outcome::Halt;
use crate::text::{Message, message};

/// A `cublasStatus_t`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Status(pub u32);

impl Status {
    pub const SUCCESS: Status = Status(0);
    pub const NOT_INITIALIZED: Status = Status(1);
    pub const ALLOC_FAILED: Status = Status(3);
    pub const INVALID_VALUE: Status = Status(7);
    pub const MAPPING_ERROR: Status = Status(11);
    pub const EXECUTION_FAILED: Status = Status(13);
    pub const INTERNAL_ERROR: Status = Status(14);
    pub const NOT_SUPPORTED: Status = Status(15);

    /// Returns the texts of `cublasGetStatusName` and `cublasGetStatusString`.
    pub fn texts(self) -> [&'static str; 2] {
        // Not wording: programs print these texts, so they are exactly what cuBLAS 13 returns.
        match self.0 {
            0 => ["CUBLAS_STATUS_SUCCESS", "success"],
            1 => ["CUBLAS_STATUS_NOT_INITIALIZED", "the library was not initialized"],
            3 => ["CUBLAS_STATUS_ALLOC_FAILED", "the resource allocation failed"],
            7 => ["CUBLAS_STATUS_INVALID_VALUE", "an unsupported value or parameter was passed to the function"],
            8 => {
                ["CUBLAS_STATUS_ARCH_MISMATCH", "the function requires an architectural feature absent from the device"]
            }
            11 => ["CUBLAS_STATUS_MAPPING_ERROR", "an access to GPU memory space failed"],
            13 => ["CUBLAS_STATUS_EXECUTION_FAILED", "the function failed to launch on the GPU"],
            14 => ["CUBLAS_STATUS_INTERNAL_ERROR", "an internal operation failed"],
            15 => ["CUBLAS_STATUS_NOT_SUPPORTED", "the requested functionality is not supported"],
            16 => ["CUBLAS_STATUS_LICENSE_ERROR", "the license check failed"],
            _ => ["unrecognized status"; 2],
        }
    }
}

/// Why a call does no work.
#[derive(Debug, Clone, Copy)]
pub enum Refusal {
    /// The call returns this status.
    Returns(Status),
    /// The runtime below cuBLAS has failed, or the run ends.
    Runtime(Failure),
}

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Self {
        Refusal::Runtime(failure)
    }
}

impl From<Halt> for Refusal {
    fn from(halt: Halt) -> Self {
        Refusal::Runtime(halt.into())
    }
}

pub type Answer<T = ()> = Result<T, Refusal>;

/// Fails the call with `status`, and records a finding on its line.
pub fn refuse(caller: &mut Caller, status: Status, message: Message, help: Message) -> Refusal {
    caller.report_here(Finding::error(Kind::BadCall, message).help(help));
    Refusal::Returns(status)
}

/// Returns the help for a leading dimension that would be right for a row-major matrix.
pub fn row_major_help(function: &str) -> Message {
    message!(blas_row_major_help { is_product: function.contains("emm") })
}
