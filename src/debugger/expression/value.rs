//! A typed value that may still be in memory, and how to get at its parts.

use super::arithmetic::Number;
use crate::debugger::Result;
use crate::debugger::frames::{Location, Variable, VariableId};
use crate::ptx::{Member, Struct, Type};
use crate::sim::debug::{Contents, Machine};
use crate::sim::read_number;
use crate::text::{Message, message};

#[derive(Debug, Clone)]
pub struct Value {
    pub ty: Type,
    pub held: Held,
}

#[derive(Debug, Clone)]
pub enum Held {
    /// At this address. It is read only when it is needed.
    InMemory(u64),
    /// With the variable that it is, if it is one.
    Directly(Contents, Option<VariableId>),
}

impl Value {
    /// `None` is a value that is unset.
    pub fn of_bits(bits: Option<u64>, ty: Type) -> Value {
        let mut bytes = bits.unwrap_or(0).to_le_bytes().to_vec();
        bytes.resize(ty.size().min(1 << 16), 0);
        let unset = vec![bits.is_none(); bytes.len()];
        Value { ty, held: Held::Directly(Contents { bytes, unset }, None) }
    }

    pub fn of_bytes(bytes: Vec<u8>, ty: Type) -> Value {
        Value { ty, held: Held::Directly(Contents { unset: vec![false; bytes.len()], bytes }, None) }
    }

    pub fn of_number(number: Option<Number>, ty: Type) -> Value {
        Value::of_bits(number.map(|number| number.bits(&ty)), ty)
    }

    pub fn at(address: u64, ty: Type) -> Value {
        Value { ty, held: Held::InMemory(address) }
    }

    pub fn of_variable(variable: &Variable, machine: &Machine) -> Result<Value> {
        let ty = variable.ty.clone();
        let mut value = match variable.location {
            Location::Memory(address) => Value::at(address, ty),
            Location::Register { bits, .. } => Value::of_bits(bits, ty),
            Location::Constant(bits) => Value::of_bits(Some(bits), ty),
            Location::Nowhere => Value::of_bits(None, ty),
        };
        if let (Held::Directly(_, owner), Location::Register { id, .. }) = (&mut value.held, variable.location) {
            *owner = Some(id);
        }
        value.referent(machine)
    }

    /// Returns what a reference refers to, and any other value as it is.
    pub fn referent(self, machine: &Machine) -> Result<Value> {
        let Type::Reference(ty) = &self.ty else { return Ok(self) };
        match self.bits(machine)? {
            Some(address) => Value::at(address, with_lengths(ty, address, machine)).referent(machine),
            None => Value::of_bits(None, Type::clone(ty)).referent(machine),
        }
    }

    /// Reads a scalar. Returns `None` if it is unset.
    pub fn bits(&self, machine: &Machine) -> Result<Option<u64>> {
        let Contents { bytes, unset } = match &self.held {
            &Held::InMemory(address) => {
                machine.read(address, self.ty.size().min(8)).ok_or_else(|| unreadable(address, machine))?
            }
            Held::Directly(contents, _) => contents.clone(),
        };
        Ok((!unset.contains(&true)).then(|| read_number(&bytes)))
    }

    pub fn number(&self, machine: &Machine) -> Result<Option<Number>> {
        match self.ty {
            Type::Struct(_) | Type::Array(..) | Type::Void => Err(message!(debug_not_a_number)),
            _ => Ok(self.bits(machine)?.map(|bits| Number::of_bits(bits, &self.ty))),
        }
    }

    pub fn is_nan(&self, machine: &Machine) -> bool {
        self.ty.is_floating() && matches!(self.number(machine), Ok(Some(number)) if number.real().is_nan())
    }

    pub fn is_container(&self) -> bool {
        matches!(&self.ty, Type::Struct(layout) if container_elements(layout).is_some())
    }

    /// Returns the part at an offset in bytes.
    pub fn part(&self, offset: i64, ty: Type) -> Result<Value> {
        match &self.held {
            Held::InMemory(address) => Ok(Value::at(address.wrapping_add_signed(offset), ty)),
            Held::Directly(Contents { bytes, unset }, _) => {
                let range = offset as usize..(offset as usize).saturating_add(ty.size());
                let bytes = bytes.get(range.clone()).ok_or_else(|| message!(debug_outside_value))?.to_vec();
                Ok(Value { ty, held: Held::Directly(Contents { bytes, unset: unset[range].to_vec() }, None) })
            }
        }
    }

    pub fn member(&self, member: &Member, machine: &Machine) -> Result<Value> {
        let whole = self.part(member.offset as i64, member.ty.clone())?;
        let Some((lowest, count @ 1..=64)) = member.bits.filter(|&(lowest, count)| lowest + count <= 64) else {
            return Ok(whole);
        };
        let field = |bits: u64| match (bits << (64 - lowest - count), &member.ty) {
            (top, Type::Integer { is_signed: true, .. }) => (top as i64 >> (64 - count)) as u64,
            (top, _) => top >> (64 - count),
        };
        Ok(Value::of_bits(whole.bits(machine)?.map(field), member.ty.clone()))
    }

    /// Turns an array into a pointer to its first element, as C does.
    pub fn decayed(self) -> Value {
        match (&self.ty, &self.held) {
            (Type::Array(element, _), &Held::InMemory(address)) => {
                Value::of_bits(Some(address), Type::Pointer(element.clone()))
            }
            _ => self,
        }
    }
}

/// Returns the member that has the elements of a standard container, which is indexed like an array.
pub fn container_elements(layout: &Struct) -> Option<&Member> {
    let name = layout.name.trim_start_matches("std::").split('<').next().unwrap_or_default();
    let has_elements = |member: &&Member| matches!(member.ty, Type::Pointer(_) | Type::Array(..));
    layout
        .members()
        .iter()
        .find(has_elements)
        .filter(|_| ["vector", "array", "unique_ptr", "basic_string"].contains(&name))
}

fn unreadable(address: u64, machine: &Machine) -> Message {
    let freed = machine.memory.find(address).and_then(|(id, _)| machine.memory[id].freed.as_ref());
    match (freed, machine.label_at(address)) {
        (Some(freed), _) => message!(debug_memory_freed { line: freed.place.as_ref().map_or(0, |place| place.line) }),
        (None, Some(label)) => {
            message!(debug_memory_outside {
                has_name: label.name.is_some(),
                name: label.name.as_deref().unwrap_or_default()
            })
        }
        (None, None) => message!(debug_memory_nowhere { address: format!("{address:#x}") }),
    }
}

/// Gives a variable-length array its lengths, which only its allocation knows. Any other type is returned as it is.
fn with_lengths(ty: &Type, address: u64, machine: &Machine) -> Type {
    let (Type::Array(element, 0), Some(label)) = (ty, machine.label_at(address)) else { return ty.clone() };
    let mut element = &**element;
    while let Type::Array(inner, _) = element {
        element = inner;
    }
    if label.dimensions.is_empty() { ty.clone() } else { element.clone().in_array(&label.dimensions) }
}
