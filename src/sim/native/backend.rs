//! Cranelift: turning a function of its instructions into machine code, and keeping that until the run ends.

use cranelift_codegen::ir::{AbiParam, InstBuilder, MemFlagsData, Signature, Type, Value, types::I64};
use cranelift_codegen::isa::CallConv;
use cranelift_codegen::settings::{self, Configurable};
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};
use cranelift_jit::{JITBuilder, JITModule};
use cranelift_module::{Module, default_libcall_names};
use std::mem::ManuallyDrop;

/// For our own data, which is always there and aligned.
pub const OURS: MemFlagsData = MemFlagsData::trusted();

pub struct Backend {
    module: ManuallyDrop<JITModule>,
    context: cranelift_codegen::Context,
    builder: FunctionBuilderContext,
}

impl Backend {
    /// Returns `None` on a processor that we make no code for.
    pub fn new() -> Option<Backend> {
        if !cfg!(all(any(target_arch = "x86_64", target_arch = "aarch64"), target_endian = "little")) {
            return None;
        }
        let mut flags = settings::builder();
        let choices = [
            ("opt_level", "speed"),
            ("enable_verifier", if cfg!(test) { "true" } else { "false" }),
            ("unwind_info", "false"),
            // Windows needs each page of a large frame to be touched in turn.
            ("enable_probestack", "true"),
            ("probestack_strategy", "inline"),
        ];
        choices.into_iter().try_for_each(|(name, value)| flags.set(name, value)).ok()?;
        let isa = cranelift_native::builder().ok()?.finish(settings::Flags::new(flags)).ok()?;
        let module = JITModule::new(JITBuilder::with_isa(isa, default_libcall_names()));
        let (context, builder) = (module.make_context(), FunctionBuilderContext::new());
        Some(Backend { module: ManuallyDrop::new(module), context, builder })
    }

    /// The calling convention of `extern "C"`.
    pub fn convention(&self) -> CallConv {
        self.module.isa().default_call_conv()
    }

    /// Compiles a function, and returns its address. `build` starts in its first block, and is given its parameters.
    /// Returns `None` if the system does not let us run new code.
    pub fn define(
        &mut self,
        signature: Signature,
        build: impl FnOnce(&mut FunctionBuilder, &[Value]),
    ) -> Option<usize> {
        let id = self.module.declare_anonymous_function(&signature).ok()?;
        self.module.clear_context(&mut self.context);
        self.context.func.signature = signature;
        let mut builder = FunctionBuilder::new(&mut self.context.func, &mut self.builder);
        let first = builder.create_block();
        builder.append_block_params_for_function_params(first);
        builder.switch_to_block(first);
        let parameters = builder.block_params(first).to_vec();
        build(&mut builder, &parameters);
        builder.seal_all_blocks();
        builder.finalize(self.module.target_config());
        let defined = self.module.define_function(id, &mut self.context);
        debug_assert!(defined.is_ok(), "{defined:?}\n{}", self.context.func);
        defined.ok()?;
        self.module.finalize_definitions().ok()?;
        Some(self.module.get_finalized_function(id) as usize)
    }
}

impl Drop for Backend {
    fn drop(&mut self) {
        // SAFETY: the module is not used again. Its code runs only inside `Native::run`, which borrows its owner.
        unsafe { ManuallyDrop::take(&mut self.module).free_memory() }
    }
}

pub fn signature(convention: CallConv, parameters: &[Type], result: Option<Type>) -> Signature {
    let mut signature = Signature::new(convention);
    signature.params.extend(parameters.iter().copied().map(AbiParam::new));
    signature.returns.extend(result.map(AbiParam::new));
    signature
}

/// Calls the function at a fixed address.
pub fn call(
    builder: &mut FunctionBuilder,
    convention: CallConv,
    function: usize,
    arguments: &[Value],
    result: Option<Type>,
) -> Option<Value> {
    let function = builder.ins().iconst(I64, function as i64);
    call_at(builder, convention, function, arguments, result)
}

pub fn call_at(
    builder: &mut FunctionBuilder,
    convention: CallConv,
    function: Value,
    arguments: &[Value],
    result: Option<Type>,
) -> Option<Value> {
    let types: Vec<Type> = arguments.iter().map(|&argument| builder.func.dfg.value_type(argument)).collect();
    let signature = builder.import_signature(signature(convention, &types, result));
    let call = builder.ins().call_indirect(signature, function, arguments);
    builder.inst_results(call).first().copied()
}
