//! Lists CUDA's error codes. The driver and the runtime use the same numbers.

use super::launch::Fault;
use crate::finding::{Finding, Kind};
use crate::text::{Message, message};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Error(pub u32);

pub type Status<T = ()> = Result<T, Error>;

impl Error {
    pub const INVALID_VALUE: Error = Error(1);
    pub const OUT_OF_MEMORY: Error = Error(2);
    pub const INVALID_PITCH: Error = Error(12);
    pub const INVALID_SYMBOL: Error = Error(13);
    pub const INVALID_CHANNELS: Error = Error(20);
    pub const INVALID_DIRECTION: Error = Error(21);
    pub const INVALID_FILTER: Error = Error(26);
    pub const INVALID_READ_MODE: Error = Error(27);
    pub const INVALID_DEVICE: Error = Error(101);
    pub const UNSUPPORTED_LIMIT: Error = Error(215);
    pub const INVALID_HANDLE: Error = Error(400);
    pub const ILLEGAL_STATE: Error = Error(401);
    pub const NOT_READY: Error = Error(600);
    pub const ILLEGAL_ADDRESS: Error = Error(700);
    pub const OUT_OF_RESOURCES: Error = Error(701);
    pub const TIMEOUT: Error = Error(702);
    pub const ASSERT: Error = Error(710);
    pub const ALREADY_REGISTERED: Error = Error(712);
    pub const NOT_REGISTERED: Error = Error(713);
    pub const MISALIGNED_ADDRESS: Error = Error(716);
    pub const LAUNCH_FAILURE: Error = Error(719);
    pub const COOPERATIVE_LAUNCH_TOO_LARGE: Error = Error(720);
    pub const NOT_SUPPORTED: Error = Error(801);
    pub const CAPTURE_UNSUPPORTED: Error = Error(900);
    pub const CAPTURE_INVALIDATED: Error = Error(901);
    pub const CAPTURE_MERGE: Error = Error(902);
    pub const CAPTURE_UNMATCHED: Error = Error(903);
    pub const CAPTURE_UNJOINED: Error = Error(904);
    pub const CAPTURE_ISOLATION: Error = Error(905);
    pub const CAPTURE_IMPLICIT: Error = Error(906);
    pub const CAPTURED_EVENT: Error = Error(907);
    pub const GRAPH_UPDATE_FAILURE: Error = Error(910);
    pub const UNKNOWN: Error = Error(999);

    /// Returns whether this is a kernel's fault, after which all work fails with the same error.
    pub fn is_sticky(self) -> bool {
        matches!(self.0, 700 | 702 | 710 | 714..=719)
    }

    /// Returns the same text as `cudaGetErrorName`.
    pub fn name(self) -> &'static str {
        self.entry().map_or(UNRECOGNIZED, |entry| entry.1)
    }

    /// Returns the same text as `cudaGetErrorString`.
    pub fn description(self) -> &'static str {
        self.entry().map_or(UNRECOGNIZED, |entry| entry.2)
    }

    /// Returns the finding for a GPU that could not load the kernels. The program is not at fault.
    pub fn as_load_failure(self) -> Finding {
        gpu_failure(message!(device_load_failed { description: self.description(), name: self.name() }))
    }

    /// Returns the finding for a GPU that failed during a run, when the program is not at fault.
    pub fn as_run_failure(self) -> Finding {
        gpu_failure(message!(device_run_failed { description: self.description(), name: self.name() }))
    }

    fn entry(self) -> Option<&'static (u32, &'static str, &'static str)> {
        CODES.iter().find(|entry| entry.0 == self.0)
    }
}

fn gpu_failure(message: Message) -> Finding {
    Finding::error(Kind::Unsupported, message).help(message!(device_failed_help))
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::IllegalAddress => Error::ILLEGAL_ADDRESS,
            Fault::MisalignedAddress => Error::MISALIGNED_ADDRESS,
            Fault::Assert => Error::ASSERT,
            Fault::Trap | Fault::Abandoned => Error::LAUNCH_FAILURE,
        }
    }
}

// Not wording: programs get this text from CUDA.
const UNRECOGNIZED: &str = "unrecognized error code";

// Not wording: programs print these texts, so they are exactly what CUDA 13.0 returns.
const CODES: &[(u32, &str, &str)] = &[
    (0, "cudaSuccess", "no error"),
    (1, "cudaErrorInvalidValue", "invalid argument"),
    (2, "cudaErrorMemoryAllocation", "out of memory"),
    (3, "cudaErrorInitializationError", "initialization error"),
    (4, "cudaErrorCudartUnloading", "driver shutting down"),
    (9, "cudaErrorInvalidConfiguration", "invalid configuration argument"),
    (12, "cudaErrorInvalidPitchValue", "invalid pitch argument"),
    (13, "cudaErrorInvalidSymbol", "invalid device symbol"),
    (16, "cudaErrorInvalidHostPointer", "invalid host pointer"),
    (17, "cudaErrorInvalidDevicePointer", "invalid device pointer"),
    (18, "cudaErrorInvalidTexture", "invalid texture reference"),
    (20, "cudaErrorInvalidChannelDescriptor", "invalid channel descriptor"),
    (21, "cudaErrorInvalidMemcpyDirection", "invalid copy direction for memcpy"),
    (26, "cudaErrorInvalidFilterSetting", "linear filtering not supported for non-float type"),
    (27, "cudaErrorInvalidNormSetting", "read as normalized float not supported for data type"),
    (35, "cudaErrorInsufficientDriver", "CUDA driver version is insufficient for CUDA runtime version"),
    (46, "cudaErrorDevicesUnavailable", "CUDA-capable device(s) is/are busy or unavailable"),
    (52, "cudaErrorMissingConfiguration", "__global__ function call is not configured"),
    (98, "cudaErrorInvalidDeviceFunction", "invalid device function"),
    (100, "cudaErrorNoDevice", "no CUDA-capable device is detected"),
    (101, "cudaErrorInvalidDevice", "invalid device ordinal"),
    (200, "cudaErrorInvalidKernelImage", "device kernel image is invalid"),
    (201, "cudaErrorDeviceUninitialized", "invalid device context"),
    (209, "cudaErrorNoKernelImageForDevice", "no kernel image is available for execution on the device"),
    (214, "cudaErrorECCUncorrectable", "uncorrectable ECC error encountered"),
    (215, "cudaErrorUnsupportedLimit", "limit is not supported on this architecture"),
    (217, "cudaErrorPeerAccessUnsupported", "peer access is not supported between these two devices"),
    (218, "cudaErrorInvalidPtx", "a PTX JIT compilation failed"),
    (222, "cudaErrorUnsupportedPtxVersion", "the provided PTX was compiled with an unsupported toolchain."),
    (304, "cudaErrorOperatingSystem", "OS call failed or operation not supported on this OS"),
    (400, "cudaErrorInvalidResourceHandle", "invalid resource handle"),
    (401, "cudaErrorIllegalState", "the operation cannot be performed in the present state"),
    (500, "cudaErrorSymbolNotFound", "named symbol not found"),
    (600, "cudaErrorNotReady", "device not ready"),
    (700, "cudaErrorIllegalAddress", "an illegal memory access was encountered"),
    (701, "cudaErrorLaunchOutOfResources", "too many resources requested for launch"),
    (702, "cudaErrorLaunchTimeout", "the launch timed out and was terminated"),
    (704, "cudaErrorPeerAccessAlreadyEnabled", "peer access is already enabled"),
    (705, "cudaErrorPeerAccessNotEnabled", "peer access has not been enabled"),
    (708, "cudaErrorSetOnActiveProcess", "cannot set while device is active in this process"),
    (709, "cudaErrorContextIsDestroyed", "context is destroyed"),
    (710, "cudaErrorAssert", "device-side assert triggered"),
    (712, "cudaErrorHostMemoryAlreadyRegistered", "part or all of the requested memory range is already mapped"),
    (713, "cudaErrorHostMemoryNotRegistered", "pointer does not correspond to a registered memory region"),
    (714, "cudaErrorHardwareStackError", "hardware stack error"),
    (715, "cudaErrorIllegalInstruction", "an illegal instruction was encountered"),
    (716, "cudaErrorMisalignedAddress", "misaligned address"),
    (717, "cudaErrorInvalidAddressSpace", "operation not supported on global/shared address space"),
    (718, "cudaErrorInvalidPc", "invalid program counter"),
    (719, "cudaErrorLaunchFailure", "unspecified launch failure"),
    (720, "cudaErrorCooperativeLaunchTooLarge", "too many blocks in cooperative launch"),
    (800, "cudaErrorNotPermitted", "operation not permitted"),
    (801, "cudaErrorNotSupported", "operation not supported"),
    (803, "cudaErrorSystemDriverMismatch", "system has unsupported display driver / cuda driver combination"),
    (900, "cudaErrorStreamCaptureUnsupported", "operation not permitted when stream is capturing"),
    (901, "cudaErrorStreamCaptureInvalidated", "operation failed due to a previous error during capture"),
    (902, "cudaErrorStreamCaptureMerge", "operation would result in a merge of separate capture sequences"),
    (903, "cudaErrorStreamCaptureUnmatched", "capture was not ended in the same stream as it began"),
    (904, "cudaErrorStreamCaptureUnjoined", "capturing stream has unjoined work"),
    (905, "cudaErrorStreamCaptureIsolation", "dependency created on uncaptured work in another stream"),
    (
        906,
        "cudaErrorStreamCaptureImplicit",
        "operation would make the legacy stream depend on a capturing blocking stream",
    ),
    (907, "cudaErrorCapturedEvent", "operation not permitted on an event last recorded in a capturing stream"),
    (
        908,
        "cudaErrorStreamCaptureWrongThread",
        "attempt to terminate a thread-local capture sequence from another thread",
    ),
    (909, "cudaErrorTimeout", "wait operation timed out"),
    (
        910,
        "cudaErrorGraphExecUpdateFailure",
        "the graph update was not performed because it included changes which violated constraints specific to instantiated graph update",
    ),
    (999, "cudaErrorUnknown", "unknown error"),
];
