//! Moves one module's contents into another: gives its symbols new names, and its lines the other's file numbers.

use crate::ptx::{Function, Home, Line, Module, Operand, Variable};
use rustc_hash::FxHashSet;

/// Adds to `target` what `module` has under names that are new to it, after `rename` has been given each name.
pub fn merge(target: &mut Module, mut module: Module, rename: &dyn Fn(&mut String)) {
    let mut index_of = |file: &String| {
        let known = target.files.iter().position(|known| known == file);
        known.unwrap_or_else(|| {
            target.files.push(file.clone());
            target.files.len() - 1
        }) as u16
    };
    let relocator = Relocator { rename, file_indices: module.files.iter().map(&mut index_of).collect() };
    module.functions.iter_mut().for_each(|function| relocator.function(function));
    module.variables.iter_mut().for_each(|variable| relocator.variable(variable));
    module.initialisers.iter_mut().for_each(rename);

    let functions = target.functions.iter().map(|function| function.name.clone());
    let present: FxHashSet<_> = functions.chain(target.variables.iter().map(|it| it.name.clone())).collect();
    target.functions.extend(module.functions.into_iter().filter(|function| !present.contains(&function.name)));
    target.variables.extend(module.variables.into_iter().filter(|variable| !present.contains(&variable.name)));
    target.initialisers.extend(module.initialisers);
    target.unset_uses.extend(module.unset_uses);
    target.constants.extend(module.constants);
}

struct Relocator<'a> {
    rename: &'a dyn Fn(&mut String),
    file_indices: Vec<u16>,
}

impl Relocator<'_> {
    fn line(&self, line: &mut Option<Line>) {
        line.iter_mut().for_each(|line| line.file = self.file_indices[usize::from(line.file)]);
    }

    fn variable(&self, variable: &mut Variable) {
        (self.rename)(&mut variable.name);
        variable.relocations.iter_mut().for_each(|relocation| (self.rename)(&mut relocation.symbol));
        variable.source.iter_mut().for_each(|source| self.line(&mut source.line));
    }

    fn function(&self, function: &mut Function) {
        (self.rename)(&mut function.name);
        self.line(&mut function.line);
        let Some(body) = &mut function.body else { return };
        let own = function.parameters.iter_mut().chain(&mut body.variables);
        own.filter_map(|variable| variable.source.as_mut()).for_each(|source| self.line(&mut source.line));
        for variable in &mut body.stack {
            self.line(&mut variable.source.line);
            variable.overruns.iter_mut().for_each(|(line, _)| line.file = self.file_indices[usize::from(line.file)]);
        }
        for instruction in &mut body.instructions {
            self.line(&mut instruction.line);
            instruction.operands.iter_mut().for_each(|operand| self.operand(operand));
        }
        let Some(symbols) = &mut body.symbols else { return };
        symbols.lines_mut().for_each(|line| self.line(line));
        for variable in &mut symbols.variables {
            if let Home::Static(name) = &mut variable.home {
                (self.rename)(name);
            }
        }
    }

    fn operand(&self, operand: &mut Operand) {
        match operand {
            Operand::Symbol(name) => (self.rename)(name),
            Operand::Address(base, _) => self.operand(base),
            _ => {}
        }
    }
}
