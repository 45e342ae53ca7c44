//! Reads from a compiled module what the rewriting of its globals has left there, or needs to know.

use crate::compiler::files::Files;
use crate::finding::Place;
use crate::ptx::{self, Linkage, Module, Space, Variable};

/// A record's name is this, then its variable's linkage, then the position of its name among the tokens, and that name.
pub const RECORD_PREFIX: &str = "__cl_start_";

/// Replaces a module's records with its list of initialisers. The variables that they name count as defined.
pub fn take_initialisers(module: &mut Module, files: &Files) {
    let mut records: Vec<_> = module.variables.extract_if(.., |it| it.name.contains(RECORD_PREFIX)).collect();
    let parts = |mangled: &str| {
        let name = ptx::own_name(mangled)?;
        let mut parts = name.strip_prefix(RECORD_PREFIX)?.split('_').map(str::to_owned);
        parts.next().zip(parts.next()?.parse::<usize>().ok())
    };
    records.sort_by_cached_key(|record| {
        let line = module.function(&record.relocations.first()?.symbol)?.line?;
        Some((files.reading_order(&module.place(line)), parts(&record.name)?.1))
    });
    for record in records {
        let ([function, named], Some((linkage, _))) = (&record.relocations[..], parts(&record.name)) else { continue };
        module.initialisers.push(function.symbol.clone());
        for variable in module.variables.iter_mut().filter(|it| it.name == named.symbol) {
            (variable.is_extern, variable.is_constructed) = (false, true);
            variable.linkage = match linkage.as_str() {
                _ if variable.linkage != Linkage::Undefined => variable.linkage,
                "visible" => Linkage::Visible,
                "weak" => Linkage::Weak,
                _ => Linkage::Private,
            };
        }
    }
}

/// Returns the place and name of each host global that holds a function's address, or has virtual functions.
pub fn function_tables(module: &Module) -> Vec<(Place, &str)> {
    let leads_to_code = |symbol: &str| symbol.starts_with("_ZTV") || module.function(symbol).is_some();
    let is_table = |variable: &&Variable| {
        let is_on_host =
            variable.space == Space::Global && !variable.is_managed && !ptx::has_device_tag(&variable.name);
        is_on_host && variable.relocations.iter().any(|relocation| leads_to_code(&relocation.symbol))
    };
    let sources = module.variables.iter().filter(is_table).filter_map(|variable| variable.source.as_ref());
    sources.filter_map(|source| Some((module.place(source.line?), source.name.as_str()))).collect()
}
