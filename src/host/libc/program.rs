//! Starting and ending the program, and its environment variables.

use super::state::{Environment, FAILURE, Program, Table};
use crate::device::memory::Storage;
use crate::finding::{Finding, Kind, Severity};
use crate::host::abi::{Address, POINTER_BYTES};
use crate::host::access::HostMemory;
use crate::host::caller::Caller;
use crate::host::outcome::{Halt, Outcome};
use crate::host::table::functions;
use crate::text::message;
use std::ffi::OsString;

pub const FUNCTIONS: Table = functions! {
    "exit" => exit(program, _),
    "_Exit" | "_exit" => exit_at_once(_),
    "atexit" => atexit(exit_handlers, _),
    "abort" => abort(caller),
    "__assertfail" => assertion_failed(memory, _),
    "__cl_exception" => throw(memory, _),
    "getenv" => getenv(memory, environment, _),
    "setenv" => setenv(memory, environment, _, _, _),
    "unsetenv" => unsetenv(memory, environment, _),
    "system" => system(memory, _),
};

/// Runs the constructors of the program's global variables. Each runs once, however often this is called.
pub fn construct_globals(program: &mut dyn Program) -> Outcome {
    let image = program.parts().caller.image.clone();
    let mut initialisers = image.debug().initialisers.iter().filter_map(|name| image.address_of_function(name));
    initialisers.try_for_each(|function| program.call(Address(function), &[]).map(drop))
}

/// Calls `main` with `name` and `arguments` as its `argv`, and then exits with its result.
pub fn run_main(program: &mut dyn Program, name: &str, arguments: &[OsString]) -> Outcome {
    let caller = program.parts().caller;
    let Some(main) = caller.image.address_of_function("main") else {
        return Err(caller.fail(Finding::error(Kind::CompileError, message!(libc_no_main))));
    };
    let mut pointers = Vec::new();
    for word in [name.as_bytes()].into_iter().chain(arguments.iter().map(|argument| argument.as_encoded_bytes())) {
        pointers.extend(caller.store(Storage::HostGlobal, &[word, &[0]].concat())?.0.to_le_bytes());
    }
    pointers.extend([0; POINTER_BYTES]);
    let argv = caller.store(Storage::HostGlobal, &pointers)?;
    if let Some(id) = caller.allocation_at(argv) {
        caller.memory[id].label.name = Some("argv".into());
    }
    // The null pointer that ends `argv` is also an empty environment.
    let (argc, environment) = (arguments.len() as u64 + 1, argv + (pointers.len() - POINTER_BYTES));
    let wanted = caller.image.function_at(main).map_or(0, |function| function.parameters.len());
    let status = program.call(Address(main), &[argc, argv.0, environment.0][..wanted.min(3)])?;
    exit(program, status as i32)
}

fn exit(program: &mut dyn Program, status: i32) -> Outcome {
    while let Some(handler) = program.parts().exit_handlers.pop() {
        program.call(handler, &[])?;
    }
    exit_at_once(status)
}

/// A shell sees only the low byte of the status, so `return -1` is 255.
fn exit_at_once(status: i32) -> Outcome {
    Err(Halt::Exit((status as u8).into()))
}

fn atexit(exit_handlers: &mut Vec<Address>, handler: Address) -> i32 {
    exit_handlers.push(handler);
    0
}

fn abort(caller: &mut Caller) -> Outcome {
    Err(caller.fail(Finding::error(Kind::Crash, message!(libc_abort))))
}

fn assertion_failed(memory: &mut HostMemory, condition: Address) -> Outcome {
    let condition = String::from_utf8_lossy(&memory.read_string(condition)?).into_owned();
    let finding = Finding::error(Kind::Assert, message!(libc_assertion { condition }));
    Err(memory.caller.fail(finding.help(message!(libc_assertion_help))))
}

fn throw(memory: &mut HostMemory, what: Address) -> Outcome {
    let text = String::from_utf8_lossy(&memory.read_string(what)?).trim().to_owned();
    let message = message!(libc_exception { has_text: !text.is_empty(), text });
    Err(memory.caller.fail(Finding::error(Kind::Unsupported, message).help(message!(libc_exception_help))))
}

fn getenv(memory: &mut HostMemory, environment: &Environment, name: Address) -> Outcome<Address> {
    let name = memory.read_string(name)?;
    environment.get(&name).map_or(Ok(Address::NULL), |value| memory.caller.static_string(value))
}

fn setenv(
    memory: &mut HostMemory,
    environment: &mut Environment,
    name: Address,
    value: Address,
    overwrites: bool,
) -> Outcome<i32> {
    let (name, value) = (memory.read_string(name)?, memory.read_string(value)?);
    if overwrites || !environment.contains_key(&name) {
        environment.insert(name, value);
    }
    Ok(0)
}

fn unsetenv(memory: &mut HostMemory, environment: &mut Environment, name: Address) -> Outcome<i32> {
    environment.remove(&memory.read_string(name)?);
    Ok(0)
}

/// Fails with only a warning, since the command is nearly always `pause`, at the end of the program.
fn system(memory: &mut HostMemory, command: Address) -> Outcome<i32> {
    if command.is_null() {
        return Ok(0);
    }
    let line = String::from_utf8_lossy(&memory.read_string(command)?).to_lowercase();
    let command = line.split(|it: char| !it.is_alphanumeric() && !"._-/".contains(it)).find(|word| !word.is_empty());
    let (message, help) = match command.unwrap_or_default() {
        command @ "pause" => (message!(libc_system_windows { command }), message!(libc_system_pause_help)),
        command @ ("cls" | "color" | "title" | "chcp") => {
            (message!(libc_system_windows { command }), message!(libc_system_console_help))
        }
        _ => (message!(libc_system), message!(libc_system_help)),
    };
    memory.caller.report_here(Finding::error(Kind::Unsupported, message).help(help).with_severity(Severity::Warning));
    Ok(FAILURE)
}
