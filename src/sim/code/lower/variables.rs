//! Deciding where a function's own variables live. Parameters become registers, and the stack frame is split into its
//! variables, so that each has bounds of its own.

use super::Lowering;
use super::operands::parts;
use crate::device::memory::Label;
use crate::ptx::{Operand, Space, StackVariable, Variable};
use crate::sim::code::graph::{Register, Value};
use crate::sim::code::{Access, Action, Local, Side};
use crate::sim::image::source_label;
use crate::sim::isa::{Opcode, Operation, Type};
use crate::sim::registers::Width;
use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::Range;

/// A larger parameter gets no registers, so whatever uses it is unsupported.
const MAX_PARAMETER_BYTES: usize = 16 << 20;

#[derive(Default)]
pub struct Variables {
    /// The registers of each variable that is a parameter: a single register, or one for each four bytes.
    pieces: Vec<Vec<Register>>,
    /// The pieces that small stores are going to fill, until the first of those.
    overwritten: FxHashSet<Register>,
    /// The register with the address of each variable that is in memory, other than the frame.
    addresses: FxHashMap<u32, Register>,
    /// The index of the PTX variable that is the stack frame.
    frame: Option<u32>,
    /// The registers that hold the frame's own address.
    frame_pointers: FxHashSet<u32>,
    /// The offset and address of each part of the frame, in order.
    frame_parts: Vec<(usize, Register)>,
    /// The addresses of the learner's own variables in the frame.
    named: Vec<Register>,
    /// The byte ranges of the frame that were stored to since the last call.
    pub recent_stores: Vec<Range<usize>>,
    /// The offset of each register that points into the frame.
    pub frame_offsets: FxHashMap<u32, usize>,
    /// What was stored in each argument of the coming call, by its variable. The stores come in any order.
    pub arguments: FxHashMap<u32, Argument>,
}

#[derive(Default)]
pub struct Argument {
    /// The byte ranges that were stored to.
    pub stores: Vec<Range<usize>>,
    /// Where in the frame it points, if it does.
    pub frame_offset: Option<usize>,
}

impl Lowering<'_> {
    pub(super) fn enter(&mut self) {
        let body = self.body;
        self.variables.pieces = body.variables.iter().map(|variable| self.pieces_of(variable)).collect();
        self.emit(Action::Enter, &[], &self.variables.pieces[..self.function.parameters.len()].concat());
        self.variables.overwritten = self.overwritten_pieces();
        let takes_address = |index: u32| {
            let movers =
                body.instructions.iter().filter(|it| it.opcode.starts_with("mov") || it.opcode.starts_with("cvta"));
            movers.flat_map(|it| &it.operands).any(|operand| *operand == Operand::Own(index))
        };
        for (index, variable) in (0..).zip(&body.variables) {
            let label = Label::default();
            if variable.space == Space::Local && self.variables.frame.is_none() {
                self.variables.frame = Some(index);
                self.split_frame(variable.size);
            } else if variable.space == Space::Local {
                let address = self.declare(Local { label, len: variable.size, is_in_frame: true });
                self.variables.addresses.insert(index, address);
            } else if is_variadic_tail(variable) {
                self.variables.addresses.insert(index, self.variables.pieces[index as usize][0]);
            } else if (index as usize) < self.function.parameters.len() && takes_address(index) {
                let address = self.spill(&self.variables.pieces[index as usize].clone());
                self.variables.addresses.insert(index, address);
            }
        }
    }

    /// Finds the pieces in which host code passes a struct of `char`s or `short`s with no padding. They need not start
    /// unset, which would keep each such call from running as machine code.
    fn overwritten_pieces(&self) -> FxHashSet<Register> {
        let mut stored: FxHashMap<(u32, usize), Vec<usize>> = FxHashMap::default();
        let stores = self
            .body
            .instructions
            .iter()
            .filter(|it| self.linker.side == Side::Host && it.opcode.starts_with("st.param"));
        for store in stores {
            if let [Operand::Address(base, offset), values] = &store.operands[..]
                && let (Operand::Own(variable), Ok(start)) = (&**base, usize::try_from(*offset))
                && let Some(ty) = Opcode::new(&store.opcode).last_type().filter(|ty| ty.bytes() < 4)
            {
                for byte in start..start + ty.bytes() * parts(values).len() {
                    stored.entry((*variable, byte / 4)).or_default().push(byte % 4);
                }
            }
        }
        // A byte that is stored twice may be stored on two paths, of which only one would clear the piece.
        let is_filled = |(variable, piece): (u32, usize), bytes: &[usize]| {
            let len = self.body.variables[variable as usize].size.saturating_sub(4 * piece).min(4);
            bytes.len() == len && (0..len).all(|byte| bytes.contains(&byte))
        };
        let filled = stored.into_iter().filter(|(key, bytes)| is_filled(*key, bytes));
        filled
            .filter_map(|((variable, piece), _)| self.variables.pieces[variable as usize].get(piece).copied())
            .collect()
    }

    fn pieces_of(&mut self, variable: &Variable) -> Vec<Register> {
        match variable.space {
            Space::Param if variable.size == 8 && !variable.is_array || is_variadic_tail(variable) => {
                vec![self.graph.add_register(Width::Wide)]
            }
            Space::Param if variable.size <= MAX_PARAMETER_BYTES => {
                (0..variable.size.div_ceil(4)).map(|_| self.graph.add_register(Width::Narrow)).collect()
            }
            _ => Vec::new(),
        }
    }

    fn declare(&mut self, local: Local) -> Register {
        let address = self.graph.add_register(Width::Wide);
        self.emit(Action::Declare { local: self.linker.program.locals.len() as u32 }, &[], &[address]);
        self.linker.program.locals.push(local);
        address
    }

    /// Copies a parameter into memory, and returns its address.
    pub(super) fn spill(&mut self, pieces: &[Register]) -> Register {
        let sizes: Vec<usize> = pieces.iter().map(|&piece| 4 * self.graph.widths[piece].rows() as usize).collect();
        let address = self.declare(Local { label: Label::default(), len: sizes.iter().sum(), is_in_frame: false });
        for ((offset, &piece), size) in (0..).step_by(4).zip(pieces).zip(sizes) {
            self.emit(Action::Store(Access::scalar(offset, size)), &[address, piece].map(Value::Register), &[]);
        }
        address
    }

    /// Declares each of the learner's variables in the frame as a local, and each gap between them too. The gaps hold
    /// the compiler's temporaries.
    fn split_frame(&mut self, size: usize) {
        let mut parts: Vec<(usize, Label)> = vec![(0, Label::default())];
        for variable in &self.body.stack {
            let (start, end) = (variable.offset, variable.offset.saturating_add(variable.source.size));
            if start < end && end <= size && parts.last().is_some_and(|last| last.0 <= start) {
                parts.push((start, source_label(&self.linker.build.module, &variable.source)));
                parts.push((end, Label::default()));
            }
        }
        let ends: Vec<usize> = parts[1..].iter().map(|part| part.0).chain([size]).collect();
        for ((start, label), end) in parts.into_iter().zip(ends).filter(|((start, _), end)| start < end) {
            // Starting at an aligned offset keeps the temporaries' own alignment.
            let origin = if label.name.is_some() { start } else { start / 16 * 16 };
            let is_learners = label.origin.is_some();
            let aligned = self.declare(Local { label, len: end - origin, is_in_frame: true });
            self.variables.named.extend(Some(aligned).filter(|_| is_learners));
            let address = self.offset_from(aligned, (start - origin) as i64).register().unwrap_or(aligned);
            self.variables.frame_parts.push((start, address));
        }
    }

    /// Ends the lifetimes of a device function's variables before it returns. Host code and kernels do not need this:
    /// their variables are freed on return, or end with the kernel.
    pub(super) fn retire_variables(&mut self) {
        if self.linker.side == Side::Device && !self.function.is_kernel {
            for address in self.variables.named.clone() {
                self.emit(Action::Retire, &[Value::Register(address)], &[]);
            }
        }
    }

    fn offset_from(&mut self, base: Register, offset: i64) -> Value {
        match offset {
            0 => Value::Register(base),
            _ => self.compute(
                Operation::Add { width: Width::Wide },
                &[Value::Register(base), Value::Constant(offset as u64, Width::Wide)],
            ),
        }
    }

    pub(super) fn is_frame(&self, operand: &Operand) -> bool {
        match *operand {
            Operand::Own(index) => self.variables.frame == Some(index),
            Operand::Register(register) => self.variables.frame_pointers.contains(&register),
            _ => false,
        }
    }

    /// Whether this is a copy of the frame's address, which it then records. That works only in a debug build, where
    /// such a register is never written again.
    pub(super) fn copies_frame(&mut self, to: &Operand, from: &Operand) -> bool {
        match *to {
            Operand::Register(to) if !self.linker.build.is_optimised => {
                self.is_frame(from)
                    && self.variables.frame_pointers.len() < 2
                    && self.variables.frame_pointers.insert(to)
            }
            _ => false,
        }
    }

    /// Like `frame_part`, for a load or a store, whose constant index may lie outside its array.
    pub(super) fn accessed_frame_part(&self, base: &Operand, offset: i64) -> Option<(Register, i64)> {
        let overruns = |variable: &&StackVariable| {
            let within = offset.wrapping_sub(variable.offset as i64);
            variable.overruns.iter().any(|(line, bytes)| self.line == Some(*line) && bytes.contains(&within))
        };
        let start = self.body.stack.iter().find(overruns).map_or(offset, |variable| variable.offset as i64);
        self.frame_part(base, start).map(|(address, within)| (address, within.wrapping_add(offset.wrapping_sub(start))))
    }

    /// The address of the variable at an offset in the frame, and the offset within that variable.
    fn frame_part(&self, base: &Operand, offset: i64) -> Option<(Register, i64)> {
        let parts = Some(&self.variables.frame_parts).filter(|_| self.is_frame(base))?;
        let &(start, address) = parts.iter().rfind(|part| part.0 as i64 <= offset).or(parts.first())?;
        Some((address, offset.wrapping_sub(start as i64)))
    }

    pub(super) fn address_in_frame(&mut self, offset: usize) -> Option<Value> {
        self.frame_address(&Operand::Own(self.variables.frame?), offset as i64)
    }

    pub(super) fn frame_address(&mut self, base: &Operand, offset: i64) -> Option<Value> {
        let (address, within) = self.frame_part(base, offset)?;
        Some(self.offset_from(address, within))
    }

    pub(super) fn own_address(&self, operand: &Operand) -> Option<Value> {
        let Operand::Own(index) = operand else { return None };
        self.variables.addresses.get(index).copied().map(Value::Register)
    }

    /// The registers of a parameter.
    pub(super) fn pieces(&self, operand: &Operand) -> Option<Vec<Register>> {
        match *operand {
            Operand::Own(index) => Some(self.variables.pieces[index as usize].clone()).filter(|it| !it.is_empty()),
            _ => None,
        }
    }

    pub(super) fn results(&self) -> Vec<Value> {
        let results = &self.variables.pieces[self.function.parameters.len()..][..self.function.results.len()];
        results.iter().flatten().copied().map(Value::Register).collect()
    }

    pub(super) fn read_parameter(&mut self, pieces: &[Register], offset: usize, ty: Type) -> Option<Value> {
        let piece = |index: usize| pieces.get(index).copied().map(Value::Register);
        let word = match (self.graph.widths[pieces[0]], ty.width()) {
            (Width::Wide, Width::Wide) => return piece(offset / 8),
            (Width::Narrow, Width::Wide) => {
                return Some(self.compute(Operation::JoinWords, &[piece(offset / 4)?, piece(offset / 4 + 1)?]));
            }
            (Width::Wide, _) if offset < 4 => self.compute(Operation::LowWord, &[piece(0)?]),
            (Width::Wide, _) => self.compute(Operation::HighWord, &[piece(0)?]),
            (Width::Narrow, _) => piece(offset / 4)?,
        };
        let first_bit = offset as u32 % 4 * 8;
        (first_bit + ty.bits <= 32).then(|| if ty.bytes() < 4 { self.extract(word, first_bit, ty) } else { word })
    }

    pub(super) fn write_parameter(&mut self, pieces: &[Register], offset: usize, ty: Type, value: Value) -> Option<()> {
        let piece = *pieces.get(offset / 4)?;
        match (self.graph.widths[piece], ty.bytes()) {
            (Width::Wide, 8) | (Width::Narrow, 4) => self.copy(piece, value),
            (Width::Wide, _) => return None,
            (Width::Narrow, 8) => {
                let words = [Operation::LowWord, Operation::HighWord].map(|half| self.compute(half, &[value]));
                self.copy(piece, words[0]);
                self.copy(*pieces.get(offset / 4 + 1)?, words[1]);
            }
            (Width::Narrow, _) => {
                let rest =
                    if self.variables.overwritten.remove(&piece) { Value::narrow(0) } else { Value::Register(piece) };
                let merged = self.insert(value, rest, offset as u32 % 4 * 8, ty.bits);
                self.copy(piece, merged);
            }
        }
        Some(())
    }
}

/// Whether a parameter is the `...` of a variadic function. We pass the address of those arguments in its place.
pub fn is_variadic_tail(parameter: &Variable) -> bool {
    parameter.space == Space::Param && parameter.is_array && parameter.size == 0
}
