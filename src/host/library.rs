//! Lists the functions that host code can call without defining them. The interpreter knows each by a number.

use super::{cuda, libc};
use crate::sim::native::Shortcut;
use std::sync::LazyLock;

/// Our headers put this prefix on the names that NVRTC keeps for itself.
const RENAMED: &str = "__cl_";

#[derive(Clone, Copy)]
pub enum Handler {
    Libc(libc::Handler),
    Cuda(cuda::Handler),
}

#[derive(Clone, Copy)]
pub struct Function {
    /// Its name in the library's table.
    symbol: &'static str,
    /// Its name as the learner wrote it.
    pub name: &'static str,
    pub handler: Handler,
}

static FUNCTIONS: LazyLock<Vec<Function>> = LazyLock::new(|| {
    let libc = libc::TABLES.iter().copied().flatten().map(|&(symbol, handler)| (symbol, Handler::Libc(handler)));
    let cuda = cuda::tables().flatten().map(|&(symbol, handler)| (symbol, Handler::Cuda(handler)));
    let function = |(symbol, handler): (&'static str, Handler)| {
        let name = if symbol == "vprintf" { "printf" } else { symbol.strip_prefix(RENAMED).unwrap_or(symbol) };
        Function { symbol, name, handler }
    };
    libc.chain(cuda).map(function).collect()
});

/// Returns the number of the library function that has this name in PTX, if there is one.
pub fn number_of(symbol: &str) -> Option<u32> {
    let is_named = |known: &Function| known.symbol == symbol || Some(known.symbol) == symbol.strip_prefix(RENAMED);
    FUNCTIONS.iter().position(is_named).map(|index| index as u32)
}

pub fn function(number: u32) -> Function {
    FUNCTIONS[number as usize]
}

/// Returns the way in which machine code calls the function directly, if there is one.
pub fn shortcut(number: u32) -> Option<Shortcut> {
    let mut shortcuts = libc::SHORTCUTS.iter().copied().flatten();
    shortcuts.find(|(symbol, _)| *symbol == function(number).symbol).map(|&(_, shortcut)| shortcut)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_function_is_listed_twice() {
        for (number, function) in FUNCTIONS.iter().enumerate() {
            assert_eq!(number_of(function.symbol), Some(number as u32), "{}", function.symbol);
        }
    }
}
