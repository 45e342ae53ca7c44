//! Parses the declarations of variables and parameters, with their initial values.

use super::tokens::{Cursor, Token};
use super::{Linkage, Operand, ParseError, Relocation, Space, Variable};

pub fn space(directive: &str) -> Option<Space> {
    Some(match directive {
        ".global" => Space::Global,
        ".const" => Space::Const,
        ".shared" => Space::Shared,
        ".local" => Space::Local,
        ".param" => Space::Param,
        _ => return None,
    })
}

/// Returns the width in bits of a type such as `f32` or `f16x2`.
pub fn type_bits(name: &str) -> Option<u32> {
    match name {
        "pred" => Some(1),
        "bf16" => Some(16),
        "f16x2" | "bf16x2" => Some(32),
        _ => name.strip_prefix(['b', 'u', 's', 'f'])?.parse().ok().filter(|bits| [8, 16, 32, 64, 128].contains(bits)),
    }
}

/// Reads from the state space to the end of the initialiser.
pub fn declaration(cursor: &mut Cursor, linkage: Linkage) -> Result<Variable, ParseError> {
    let space = space(cursor.peek()).ok_or_else(|| cursor.expected("state-space"))?;
    cursor.take();
    let (mut unit, mut lanes, mut align, mut is_managed, mut is_pointer) = (8, 1, None, false, false);
    while cursor.peek().starts_with('.') {
        match cursor.take() {
            // After `.ptr`, the alignment is that of what it points to.
            ".align" => align = Some(cursor.integer::<u16>()?.max(1).into()).filter(|_| !is_pointer).or(align),
            ".ptr" => is_pointer = true,
            ".v2" => lanes = 2,
            ".v4" => lanes = 4,
            ".attribute" => {
                cursor.expect("(")?;
                is_managed = cursor.peek() == ".managed";
                cursor.skip_past(")")?;
            }
            other => unit = type_bits(&other[1..]).map_or(unit, |bits| bits.div_ceil(8) as usize),
        }
    }
    let mut variable = Variable {
        name: cursor.word()?.to_owned(),
        space,
        size: unit * lanes,
        align: align.unwrap_or(unit * lanes),
        is_array: cursor.peek() == "[",
        linkage,
        is_extern: linkage == Linkage::Undefined,
        is_managed,
        is_constructed: false,
        initial: Vec::new(),
        relocations: Vec::new(),
        source: None,
        ty: None,
    };
    while cursor.accept("[") {
        let length = if cursor.peek() == "]" { 0 } else { cursor.integer()? };
        variable.size = variable.size.saturating_mul(length);
        cursor.expect("]")?;
    }
    if cursor.accept("=") {
        initialiser(cursor, &mut variable, unit)?;
        variable.size = variable.size.max(variable.initial.len());
    }
    Ok(variable)
}

fn initialiser(cursor: &mut Cursor, variable: &mut Variable, unit: usize) -> Result<(), ParseError> {
    while cursor.peek() != ";" {
        if cursor.accept("{") || cursor.accept("}") || cursor.accept(",") {
            continue;
        }
        let offset = variable.initial.len();
        let bits = if cursor.is_at(Token::Word) {
            variable.relocations.push(relocation(cursor, offset, 0..unit.min(8))?);
            0
        } else {
            match cursor.number()? {
                // `0xFF00(symbol)` picks one byte of an address.
                Operand::Integer(mask) if cursor.accept("(") => {
                    let byte = (mask.trailing_zeros() as usize / 8).min(7);
                    variable.relocations.push(relocation(cursor, offset, byte..byte + 1)?);
                    cursor.expect(")")?;
                    0
                }
                Operand::Integer(value) => value as u64,
                Operand::Float32(bits) => bits.into(),
                Operand::Float64(bits) => bits,
                _ => return Err(cursor.expected("number")),
            }
        };
        variable.initial.extend_from_slice(&u128::from(bits).to_le_bytes()[..unit]);
    }
    Ok(())
}

fn relocation(cursor: &mut Cursor, offset: usize, bytes: std::ops::Range<usize>) -> Result<Relocation, ParseError> {
    let mut symbol = cursor.word()?;
    if symbol == "generic" && cursor.accept("(") {
        symbol = cursor.word()?;
        cursor.expect(")")?;
    }
    Ok(Relocation { offset, symbol: symbol.to_owned(), addend: cursor.displacement()?, bytes })
}
