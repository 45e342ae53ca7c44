//! Finds what a name means in one frame.

use super::Value;
use super::parse::vector;
use crate::debugger::frames::{self, Frame, Variable};
use crate::debugger::{Program, Result};
use crate::ptx::{Function, Type};
use crate::sim::debug::Machine;
use crate::text::{Message, message};

const BUILT_INS: [&str; 4] = ["threadIdx", "blockIdx", "blockDim", "gridDim"];
/// How far one constant may be defined in terms of others.
const MAX_CONSTANT_DEPTH: u8 = 8;

#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub program: &'a Program,
    pub machine: &'a Machine<'a>,
    /// The frame whose variables are seen, and then its callers.
    pub frames: &'a [Frame],
    /// Whether an exercise's arrays have their rows, as in `c[1][3]`, and hide any variable of the same name.
    pub prefers_shapes: bool,
    pub(super) constant_depth: u8,
}

impl<'a> Scope<'a> {
    pub fn new(program: &'a Program, machine: &'a Machine<'a>, frames: &'a [Frame]) -> Scope<'a> {
        Scope { program, machine, frames, prefers_shapes: false, constant_depth: 0 }
    }

    pub fn variables(&self) -> &'a [Variable] {
        self.frames.first().map_or(&[], |frame| &frame.variables)
    }

    /// Returns every name that has a meaning here.
    pub fn names(&self) -> Vec<String> {
        let built_ins = BUILT_INS.iter().filter(|_| self.frames.first().is_some_and(|frame| frame.built_ins.is_some()));
        let buffers = self.program.buffers().iter().map(|buffer| &buffer.flat);
        let mut names: Vec<String> = self.variables().iter().chain(buffers).map(|it| it.name.clone()).collect();
        names.extend(frames::globals(self.machine, None).map(|it| it.name).filter(|name| self.is_in_source(name)));
        names.extend(built_ins.map(|&name| name.to_owned()));
        names.sort();
        names.dedup();
        names
    }

    fn is_in_source(&self, name: &str) -> bool {
        self.program.words.contains(name)
    }

    pub fn look_up(&self, name: &str) -> Result<Value> {
        self.look_up_quietly(name).unwrap_or_else(|| Err(self.unknown(name)))
    }

    /// Returns `None` if the name has no meaning here. Finding out why would be slow.
    pub fn look_up_quietly(&self, name: &str) -> Option<Result<Value>> {
        let buffer = self.program.buffers().iter().find(|buffer| buffer.flat.name == name);
        let shaped = buffer.filter(|_| self.prefers_shapes).map(|buffer| &buffer.shaped);
        if let Some(variable) = shaped.or_else(|| self.variables().iter().find(|it| it.name == name)) {
            return Some(Value::of_variable(variable, self.machine));
        }
        if let Some((index, values)) =
            BUILT_INS.iter().position(|&it| it == name).zip(self.frames.first().and_then(|it| it.built_ins))
        {
            return Some(Ok(Value::of_bytes(
                bytemuck::bytes_of(&values[index]).to_vec(),
                vector("dim3", Type::UNSIGNED, 3),
            )));
        }
        if let Some(member) = self.member_of_this(name) {
            return Some(Ok(member));
        }
        let mut globals = frames::globals(self.machine, self.frames.first().and_then(|frame| frame.line));
        match globals.find(|it| it.name == name).or_else(|| buffer.map(|it| it.flat.clone())) {
            Some(variable) => Some(Value::of_variable(&variable, self.machine)),
            None => self.constant(name).or_else(|| self.unused_shared(name)).map(Ok),
        }
    }

    /// Finds a member of the object whose method this is, or a variable that a lambda has captured.
    fn member_of_this(&self, name: &str) -> Option<Value> {
        let this = self.variables().iter().find(|variable| variable.name == "this")?;
        self.member(Value::of_variable(this, self.machine).ok()?, name).ok()
    }

    /// Works out a constant outside any function from its text. The compiler leaves no trace of most of them.
    fn constant(&self, name: &str) -> Option<Value> {
        let definition = self.program.constants.get(name).filter(|_| self.constant_depth < MAX_CONSTANT_DEPTH)?;
        Scope { frames: &[], constant_depth: self.constant_depth + 1, ..*self }.evaluate(definition).ok()
    }

    fn unused_shared(&self, name: &str) -> Option<Value> {
        let is_in_kernel = self.frames.first().is_some_and(|frame| frame.built_ins.is_some());
        (is_in_kernel && self.program.shared_names.contains(name) && self.owner_of(name).is_none())
            .then(|| Value::of_bits(None, Type::INT))
    }

    /// Whether a name has a meaning here, or in any function.
    pub fn may_have(&self, name: &str) -> bool {
        BUILT_INS.contains(&name)
            || self.is_in_source(name)
            || self.owner_of(name).is_some()
            || self.look_up(name).is_ok()
    }

    fn owner_of(&self, name: &str) -> Option<&'a Function> {
        let has_it =
            |function: &&Function| function.symbols().is_some_and(|it| it.variables.iter().any(|it| it.name == name));
        self.program.module.functions.iter().find(has_it)
    }

    /// Says why a name has no meaning here.
    pub fn unknown(&self, name: &str) -> Message {
        let caller = self.frames.iter().find(|frame| frame.variables.iter().any(|variable| variable.name == name));
        let distance = |known: &String| strsim::damerau_levenshtein(&known.to_lowercase(), &name.to_lowercase());
        let similar = self.names().into_iter().min_by_key(distance).filter(|known| 3 * distance(known) <= name.len());
        match (caller, self.owner_of(name), similar) {
            _ if BUILT_INS.contains(&name) => message!(debug_name_only_in_kernel { name }),
            (Some(caller), ..) => message!(debug_name_in_caller { name, function: caller.function }),
            (_, Some(owner), _) => {
                message!(debug_name_out_of_scope { name, function: crate::ptx::readable_name(&owner.name) })
            }
            (_, _, Some(similar)) => message!(debug_name_misspelled { name, similar }),
            _ => message!(debug_name_unknown { name }),
        }
    }
}
