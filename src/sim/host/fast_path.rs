//! The fast path for host code: the most common operations, when there is nothing to report. Anything else is left to
//! `step`.

use super::HostThread;
use crate::device::memory::Memory;
use crate::sim::code::{Action, Op};

/// The fast path reaches only this many rows, so that a row's number needs no bounds check.
pub const ROWS: usize = 1 << u16::BITS;

/// An operation in the compact form that the fast path runs.
pub struct Step {
    rows: [u16; 4],
    kind: Kind,
}

enum Kind {
    Compute(fn(u64, u64, u64) -> u64),
    Load { offset: i64, len: u8 },
    Store { offset: i64, len: u8 },
    Branch { when: bool, target: u32 },
    CheckDivisor,
    Other,
}

impl Step {
    pub fn of(op: &Op) -> Step {
        let kind = match op.action {
            Action::Compute(operation) => operation.routines().map_or(Kind::Other, |it| Kind::Compute(it.one_lane)),
            Action::Load(access) if access.count == 1 => {
                Kind::Load { offset: access.offset, len: access.element as u8 }
            }
            Action::Store(access) if access.count == 1 => {
                Kind::Store { offset: access.offset, len: access.element as u8 }
            }
            Action::Branch { when, target } => Kind::Branch { when, target },
            // A jump is a branch on its absent operand, which is always zero.
            Action::Jump { target } => Kind::Branch { when: false, target },
            Action::CheckDivisor => Kind::CheckDivisor,
            _ => Kind::Other,
        };
        let is_in_reach = op.operands.iter().all(|slot| slot.row() < ROWS);
        Step { rows: op.operands.map(|slot| slot.row() as u16), kind: if is_in_reach { kind } else { Kind::Other } }
    }
}

impl HostThread {
    /// Runs operations until one needs `step`, or until a branch is taken with fewer steps left than `pause`.
    pub(super) fn run_fast_path<const HAS_TAINTS: bool>(&mut self, memory: &mut Memory, pause: i64) {
        let (steps, ops) = (self.fast_steps.as_slice(), self.linker.program.ops.as_slice());
        let Some(registers) = self.registers.first_chunk_mut::<ROWS>() else { return };
        let (mut position, mut steps_left) = (self.position as usize, self.steps_left);
        let next_stop = self.checkpoint.max(self.alarm).max(pause);
        loop {
            let Step { rows, kind } = &steps[position];
            if HAS_TAINTS && self.taints.touch(&ops[position].operands, 1) {
                break;
            }
            let (result, input) = (usize::from(rows[0]), |index: usize| registers[usize::from(rows[index])]);
            // A plain test is predicted better than the jump that a `match` becomes.
            if let Kind::Compute(function) = kind {
                registers[result] = function(input(1), input(2), input(3));
                position += 1;
                continue;
            }
            match *kind {
                Kind::Load { offset, len } => match load(memory, input(1).wrapping_add_signed(offset), len.into()) {
                    Some(value) => registers[result] = value,
                    None => break,
                },
                Kind::Store { offset, len } => {
                    if store(memory, input(1).wrapping_add_signed(offset), len.into(), input(2)).is_none() {
                        break;
                    }
                    self.has_made_progress = true;
                }
                Kind::Branch { when, target } if (input(1) != 0) == when => {
                    if steps_left < next_stop {
                        break;
                    }
                    // Each iteration of a loop is charged the loop's length.
                    steps_left -= (position as i64 + 1 - i64::from(target)).max(0);
                    position = target as usize;
                    continue;
                }
                Kind::Branch { .. } => {}
                Kind::CheckDivisor if input(1) != 0 => {}
                _ => break,
            }
            position += 1;
        }
        (self.position, self.steps_left) = (position as u32, steps_left);
    }
}

#[inline(always)]
fn load(memory: &mut Memory, address: u64, len: usize) -> Option<u64> {
    let (allocation, offset) = memory.find_mut(address).filter(|(it, _)| it.storage.host_can_reach() && !it.watched)?;
    let bytes = allocation.bytes.get(offset..)?;
    let value = match len {
        4 => u32::from_le_bytes(*bytes.first_chunk()?).into(),
        8 => u64::from_le_bytes(*bytes.first_chunk()?),
        1 => (*bytes.first()?).into(),
        _ => u16::from_le_bytes(*bytes.first_chunk()?).into(),
    };
    (allocation.unset.get(offset, len) == 0).then_some(value)
}

#[inline(always)]
fn store(memory: &mut Memory, address: u64, len: usize, value: u64) -> Option<()> {
    let (allocation, offset) = memory.find_mut(address).filter(|(it, _)| it.storage.host_can_reach() && !it.watched)?;
    let bytes = allocation.bytes.get_mut(offset..)?;
    match len {
        4 => *bytes.first_chunk_mut()? = (value as u32).to_le_bytes(),
        8 => *bytes.first_chunk_mut()? = value.to_le_bytes(),
        1 => *bytes.first_mut()? = value as u8,
        _ => *bytes.first_chunk_mut()? = (value as u16).to_le_bytes(),
    }
    allocation.unset.set(offset, len, 0);
    Some(())
}
