//! Lets host code that runs as machine code call the cheapest functions directly, with no stop of the interpreter.

use crate::sim::native::Shortcut;

/// Each is for the function of the same name in a `Table`, and must call the same Rust function.
pub type Shortcuts = &'static [(&'static str, Shortcut)];

/// Makes a `Shortcut` from a closure's syntax. `generators => function` is for a function of the generators alone.
macro_rules! shortcut {
    ($($generators:ident,)? |$($argument:ident: $type:ty),* $(,)?| $value:expr) => {{
        extern "C" fn shortcut(_state: &mut $crate::sim::native::LibraryState, first: u64, second: u64) -> u64 {
            let mut _arguments = $crate::host::abi::Arguments::new(&[first, second]);
            $(let $argument: $type = _arguments.take();)*
            $(let $generators = $crate::host::libc::Libc::generators_in(_state);)?
            $crate::host::abi::Return::encode($value).unwrap_or(0)
        }
        shortcut
    }};
    ($generators:ident => $function:ident) => { shortcut!($generators, | | $function($generators)) };
}

pub(super) use shortcut;
