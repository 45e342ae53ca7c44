//! Declaring stack variables.
//!
//! A debug build copies each struct parameter to the stack, and even a lambda's `this`. To mark those bytes as unset and
//! then as set again would cost far more than the call. So declarations are translated together with the operations that
//! follow them, as far as none of those can leave, and a variable that is all set by then is never marked.

use super::Translator;
use super::calls::active_field;
use super::job::Job;
use super::memory::is_plain;
use crate::sim::code::{Access, Action};
use crate::sim::locals::{declaration_steps, starts_unset};
use crate::sim::native::backend::OURS;
use crate::sim::native::helpers::{self, pair};
use crate::sim::native::shared::{declaration, field};
use crate::sim::native::stubs::Stub;
use crate::sim::registers::Slot;
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::I64;
use cranelift_codegen::ir::{InstBuilder, Value};

const MAX_OPERATIONS: u32 = 200;
/// The bytes of a longer variable are not followed one by one.
const MAX_FOLLOWED_BYTES: usize = u128::BITS as usize;

struct Variable {
    local: u32,
    /// The register that has its address, until that is overwritten.
    slot: Option<Slot>,
    /// A bit for each byte that is unset. For a long variable, all or none.
    unset: u128,
    first_access: Option<u32>,
}

/// Operations that run as one.
#[derive(Default)]
struct Group {
    variables: Vec<Variable>,
    /// For each operation, the index of the variable that it declares or accesses.
    targets: Vec<Option<usize>>,
    /// The registers whose earlier values it reads.
    inputs: Vec<Slot>,
}

impl Group {
    /// Finds the longest group from `start` that accesses no variable which it leaves partly unset.
    fn at(job: &Job, start: u32) -> Group {
        let mut end = job.region.end.min(start + MAX_OPERATIONS);
        loop {
            let group = Group::within(job, start, end);
            match group.variables.iter().filter(|it| it.unset != 0).filter_map(|it| it.first_access).min() {
                Some(access) => end = access,
                None => return group,
            }
        }
    }

    fn within(job: &Job, start: u32, end: u32) -> Group {
        let (mut group, mut written) = (Group::default(), Vec::new());
        for position in (start..end).take_while(|position| *position == start || !job.ways.contains_key(position)) {
            let op = job.op(position);
            let target = match op.action {
                Action::Compute(_) => None,
                Action::Declare { local } if group.variables.iter().all(|it| it.local != local) => {
                    let variable = &job.program.locals[local as usize];
                    let unset = if starts_unset(variable, job.checks) { low_bits(variable.len) } else { 0 };
                    group.variables.push(Variable { local, slot: None, unset, first_access: None });
                    Some(group.variables.len() - 1)
                }
                Action::Load(access) | Action::Store(access) => match group.access(job, position, access) {
                    Some(index) => Some(index),
                    None => break,
                },
                _ => break,
            };
            group.inputs.extend(op.inputs.iter().filter(|input| !written.contains(*input)));
            written.extend(op.outputs.iter().copied());
            group.variables.iter_mut().for_each(|it| it.slot = it.slot.filter(|slot| !op.outputs.contains(slot)));
            if let (Action::Declare { .. }, Some(index)) = (&op.action, target) {
                group.variables[index].slot = Some(op.operands[0]);
            }
            group.targets.push(target);
        }
        group
    }

    /// Follows an access that is sure to be fine, and returns the index of its variable.
    fn access(&mut self, job: &Job, position: u32, access: Access) -> Option<usize> {
        let op = job.op(position);
        let index = self.variables.iter().position(|it| it.slot == Some(op.operands[1]))?;
        let variable = &mut self.variables[index];
        let (len, offset) = (job.program.locals[variable.local as usize].len, usize::try_from(access.offset).ok()?);
        if len > MAX_FOLLOWED_BYTES || offset + access.len() > len || !is_plain(op, access) {
            return None;
        }
        let bytes = low_bits(access.len()) << offset;
        match op.action {
            Action::Store(_) => variable.unset &= !bytes,
            _ if variable.unset & bytes != 0 => return None,
            _ => {}
        }
        variable.first_access.get_or_insert(position);
        Some(index)
    }
}

fn low_bits(count: usize) -> u128 {
    !u128::MAX.unbounded_shl(count.min(MAX_FOLLOWED_BYTES) as u32)
}

impl Translator<'_, '_> {
    /// Translates the group that starts with this declaration, and moves to its last operation.
    pub(super) fn declare(&mut self) {
        let (job, start) = (self.job, self.position);
        let group = Group::at(job, start);
        // Every way out is to the group's start, so all checks come first. Declaring again does no harm.
        self.exit();
        self.state.reached.clear();
        self.require_set(&group.inputs);
        self.spend(group.variables.iter().map(|it| declaration_steps(&job.program.locals[it.local as usize])).sum());
        let addresses: Vec<[Value; 2]> = group.variables.iter().map(|variable| self.renew(variable)).collect();
        for (position, target) in (start..).zip(group.targets) {
            self.position = position;
            let op = job.op(position);
            match (&op.action, target.map(|index| addresses[index])) {
                (&Action::Compute(operation), _) => self.compute(op, operation),
                (Action::Declare { .. }, Some([address, _])) => self.write(op.operands[0], address),
                (&Action::Load(access), Some([_, real])) => self.load_from(op, access, real, access.offset as i32),
                (&Action::Store(access), Some([_, real])) => self.store_to(op, access, real, access.offset as i32),
                _ => unreachable!("a group has no other operations"),
            }
        }
    }

    /// Starts the variable's lifetime, and returns its address and its real address.
    fn renew(&mut self, variable: &Variable) -> [Value; 2] {
        let (site, is_unset, exit) = (self.new_site(), variable.unset != 0, self.exit());
        let renewed = self.builder.create_block();
        let view = self.builder.append_block_param(renewed, I64);
        let arguments = [pair(self.job.function, variable.local), pair(is_unset.into(), site)];
        if is_unset {
            self.help(helpers::declare, arguments);
        } else {
            let (view, ask) = (self.view_of(site), self.cold_block());
            let active = self.builder.ins().uload32(OURS, self.shared, active_field(self.job));
            let wanted = self.builder.ins().bor_imm_u(active, declaration(variable.local, 0) as i64);
            let found = self.view_field(view, field!(View.declaration));
            let is_ready = self.builder.ins().icmp(IntCC::Equal, found, wanted);
            self.builder.ins().brif(is_ready, renewed, &[view.into()], ask, &[]);
            self.builder.switch_to_block(ask);
            self.help_rarely(Stub::Declare, arguments);
        }
        let (answer, new_view) =
            (self.builder.ins().load(I64, OURS, self.shared, field!(Shared.answer)), self.view_of(site));
        self.builder.ins().brif(answer, renewed, &[new_view.into()], exit, &[]);
        self.builder.switch_to_block(renewed);
        let [start, displacement] = [field!(View.start), field!(View.displacement)].map(|it| self.view_field(view, it));
        [start, self.builder.ins().iadd(start, displacement)]
    }
}
