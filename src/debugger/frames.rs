//! Takes a snapshot of a thread's calls, with where each variable in scope is.

use super::thread::{Choice, Level};
use crate::finding::Place;
use crate::ptx::{self, Home, Line, LocalVariable, Symbols, Type};
use crate::sim::debug::{Call, Machine};

/// Deeper recursion is left out.
const MAX_FRAMES: usize = 1000;

#[derive(Clone)]
pub struct Frame {
    pub function: String,
    pub line: Option<Line>,
    pub level: Level,
    /// A variable comes before any that it hides.
    pub variables: Vec<Variable>,
    /// In a kernel: `threadIdx`, `blockIdx`, `blockDim` and `gridDim`.
    pub built_ins: Option<[[u32; 3]; 4]>,
}

#[derive(Debug, Clone)]
pub struct Variable {
    pub name: String,
    pub ty: Type,
    pub location: Location,
    pub line: Option<Line>,
    pub is_parameter: bool,
}

#[derive(Debug, Clone, Copy)]
pub enum Location {
    Memory(u64),
    /// The bits are `None` while it is unset.
    Register {
        bits: Option<u64>,
        id: VariableId,
    },
    Constant(u64),
    /// It never gets a value.
    Nowhere,
}

/// One variable of one of a thread's calls.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct VariableId {
    pub function: u32,
    pub depth: usize,
    pub index: usize,
}

impl VariableId {
    pub fn belongs_to(&self, call: &Call) -> bool {
        (call.number, call.depth) == (self.function, self.depth)
    }
}

impl Variable {
    pub fn new(name: &str, ty: Type, location: Location) -> Variable {
        Variable { name: name.to_owned(), ty, location, line: None, is_parameter: false }
    }
}

impl Frame {
    pub fn place(&self, machine: &Machine) -> Option<Place> {
        self.line.map(|line| machine.module().place(line))
    }
}

/// Returns a lane's frames, innermost first. An inlined call has a frame of its own.
pub fn frames(machine: &Machine, lane: usize) -> impl Iterator<Item = Frame> {
    machine.calls(lane).flat_map(move |call| frames_of_call(machine, lane, &call)).take(MAX_FRAMES)
}

fn frames_of_call(machine: &Machine, lane: usize, call: &Call) -> Vec<Frame> {
    let Some(symbols) = call.function.symbols() else { return Vec::new() };
    let built_ins = machine
        .launch()
        .zip(Choice::of(machine, lane))
        .and_then(|((launch, _), own)| Some([own.thread?, own.block?, launch.block.0, launch.grid.0]));
    let level = Level { is_in_kernel: built_ins.is_some(), calls: call.depth + 1, inlined: call.mark.inlined };
    let mut open = Frame {
        function: ptx::readable_name(&call.function.name),
        line: call.line,
        level,
        variables: Vec::new(),
        built_ins,
    };
    let mut closed = Vec::new();
    for scope in symbols.enclosing(call.mark.scope as usize) {
        open.variables.extend(variables(machine, lane, call, symbols, scope));
        if let Some(inlined) = &symbols.scopes[scope].call {
            closed.push(Frame {
                function: inlined.function.clone(),
                variables: std::mem::take(&mut open.variables),
                ..open.clone()
            });
            (open.line, open.level.inlined) = (inlined.line, open.level.inlined.saturating_sub(1));
        }
    }
    closed.push(open);
    for Frame { variables, line, .. } in &mut closed {
        // A variable hides nothing until its declaration is reached.
        variables.sort_by_key(|variable| variable.line > *line && !variable.is_parameter);
    }
    closed
}

fn variables(machine: &Machine, lane: usize, call: &Call, symbols: &Symbols, scope: usize) -> Vec<Variable> {
    let describe = |(index, variable): (usize, &LocalVariable)| {
        let bits = machine.variable(lane, call, index);
        let location = match &variable.home {
            Home::Frame(_) | Home::Parameter(_) => bits.map_or(Location::Nowhere, Location::Memory),
            Home::Static(symbol) => machine.address_of(symbol).map_or(Location::Nowhere, Location::Memory),
            Home::Constant(_) if variable.line > call.line => Location::Nowhere,
            &Home::Constant(bits) => Location::Constant(bits),
            Home::Assigned(_) => {
                Location::Register { bits, id: VariableId { function: call.number, depth: call.depth, index } }
            }
            Home::Unknown => Location::Nowhere,
        };
        let LocalVariable { name, ty, line, is_parameter, .. } = variable;
        Variable { name: name.clone(), ty: ty.clone(), location, line: *line, is_parameter: *is_parameter }
    };
    symbols
        .variables
        .iter()
        .enumerate()
        .filter(|(_, it)| it.scope == scope && !it.name.is_empty())
        .map(describe)
        .collect()
}

/// Returns the variables outside any function. Those of the file of `near` come first, as each file may have its own.
pub fn globals(machine: &Machine, near: Option<Line>) -> impl Iterator<Item = Variable> {
    let module = machine.module();
    let mut variables: Vec<_> = module.variables.iter().collect();
    variables
        .sort_by_key(|it| it.source.as_ref().and_then(|it| it.line).zip(near).is_none_or(|(a, b)| a.file != b.file));
    let in_memory = variables.into_iter().filter_map(|variable| {
        let (name, address) = (&variable.source.as_ref()?.name, machine.address_of(&variable.name)?);
        Some(Variable::new(name, variable.ty.clone()?, Location::Memory(address)))
    });
    in_memory
        .chain(module.constants.iter().map(|it| Variable::new(&it.name, it.ty.clone(), Location::Constant(it.bits))))
}
