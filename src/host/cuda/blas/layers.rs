//! What our headers for cuBLASLt and cuBLASXt need: their findings, and which call of cuBLAS does their products.

use crate::finding::{Finding, Kind};
use crate::host::abi::Address;
use crate::host::access::HostMemory;
use crate::host::caller::Caller;
use crate::host::cuda::runtime::Table;
use crate::host::outcome::Outcome;
use crate::host::table::functions;
use crate::text::message;

pub const FUNCTIONS: Table = functions! {
    "blas_mistake" => report_mistake(memory, _, _, _, _, _),
    "blas_unsupported" => refuse_value(memory, _, _, _),
    "blas_is_host_only" => is_host_only(caller, _),
};

pub const LT_PRODUCT: &str = "cublasLtMatmul";

/// Returns the call of cuBLAS that does the work of `function`, if that is a layer's.
pub fn call_below(function: &str) -> Option<&'static str> {
    match function {
        LT_PRODUCT => Some("cublasGemmEx"),
        "cublasXtSgemm" => Some("cublasSgemm"),
        "cublasXtDgemm" => Some("cublasDgemm"),
        _ => None,
    }
}

fn text_at(memory: &mut HostMemory, text: Address) -> Outcome<String> {
    Ok(String::from_utf8_lossy(&memory.read_string(text)?).into())
}

fn report_mistake(
    memory: &mut HostMemory,
    call: Address,
    mistake: Address,
    name: Address,
    given: i64,
    needed: i64,
) -> Outcome {
    let (function, mistake, name) = (text_at(memory, call)?, text_at(memory, mistake)?, text_at(memory, name)?);
    let help = message!(blas_layer_mistake_help { mistake: mistake.clone() });
    let message = message!(blas_layer_mistake { mistake, function, name, given, needed });
    memory.caller.report_here(Finding::error(Kind::BadCall, message).help(help));
    Ok(())
}

fn refuse_value(memory: &mut HostMemory, call: Address, name: Address, value: i64) -> Outcome {
    let (function, name) = (text_at(memory, call)?, text_at(memory, name)?);
    let finding = Finding::error(Kind::Unsupported, message!(blas_layer_unsupported { function, name, value }));
    Err(memory.caller.fail(finding.help(message!(libc_unsupported_help))))
}

fn is_host_only(caller: &mut Caller, pointer: Address) -> i32 {
    caller.allocation_at(pointer).is_some_and(|id| !caller.memory[id].storage.device_can_reach()).into()
}
