//! Loads and stores. Each first tries the open part of the view that it used last, and then a stub.

use super::Translator;
use super::values::type_of;
use crate::sim::code::{Access, Op};
use crate::sim::native::backend::OURS;
use crate::sim::native::helpers::pair;
use crate::sim::native::shared::{ACCESS_SIZES, field};
use crate::sim::native::stubs::{self, Stub};
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{Block, InstBuilder, MemFlagsData, Value};

/// For the program's data, which has been checked but need not be aligned.
const CHECKED: MemFlagsData = MemFlagsData::new().with_notrap();

const MAX_RECALLED: usize = 16;

/// An access that has passed its checks. Its bytes then have values, so the same access passes again.
#[derive(Clone, Copy)]
pub struct Reached {
    base: Value,
    /// The offset from `base`, and the size.
    bytes: (i64, usize),
    real: Value,
}

impl Translator<'_, '_> {
    pub(super) fn load(&mut self, op: &Op, access: Access) -> Option<()> {
        let real = self.reach(op, access, false)?;
        self.load_from(op, access, real, 0);
        Some(())
    }

    pub(super) fn store(&mut self, op: &Op, access: Access) -> Option<()> {
        let real = self.reach(op, access, true)?;
        self.store_to(op, access, real, 0);
        Some(())
    }

    pub(super) fn load_from(&mut self, op: &Op, access: Access, real: Value, start: i32) {
        for (&output, offset) in op.outputs.iter().zip((start..).step_by(access.element)) {
            let is_float = self.job.is_used_as_float(self.position, output);
            let value = match access.element {
                1 => self.builder.ins().uload8(I32, CHECKED, real, offset),
                2 => self.builder.ins().uload16(I32, CHECKED, real, offset),
                _ => self.builder.ins().load(type_of(output.width(), is_float), CHECKED, real, offset),
            };
            self.write(output, value);
        }
    }

    pub(super) fn store_to(&mut self, op: &Op, access: Access, real: Value, start: i32) {
        for (&input, offset) in op.inputs[1..].iter().zip((start..).step_by(access.element)) {
            let value = if access.element < 4 { self.read(input, I32) } else { self.read_any(input) };
            match access.element {
                1 => self.builder.ins().istore8(CHECKED, value, real, offset),
                2 => self.builder.ins().istore16(CHECKED, value, real, offset),
                _ => self.builder.ins().store(CHECKED, value, real, offset),
            };
        }
        self.note_progress();
    }

    /// Returns the view that a site used last, in the form that `view_field` takes.
    pub(super) fn view_of(&mut self, site: u32) -> Value {
        let offset = self.builder.ins().uload32(OURS, self.shared, field!(Shared.sites) + 4 * site as i32);
        self.builder.ins().iadd(self.shared, offset)
    }

    pub(super) fn view_field(&mut self, view: Value, field: i32) -> Value {
        self.builder.ins().load(I64, OURS, view, field!(Shared.views) + field)
    }

    /// Checks an access, and returns its real address.
    fn reach(&mut self, op: &Op, access: Access, is_write: bool) -> Option<Value> {
        let size_index = ACCESS_SIZES.iter().position(|&size| size == access.len()).filter(|_| is_plain(op, access))?;
        let (base, bytes) = (self.read(op.operands[1], I64), (access.offset, access.len()));
        if let Some(known) =
            self.state.reached.iter().rev().take(MAX_RECALLED).find(|it| (it.base, it.bytes) == (base, bytes))
        {
            return Some(known.real);
        }
        let (exit, site) = (self.exit(), self.new_site());
        let (address, view) = (self.builder.ins().iadd_imm_s(base, access.offset), self.view_of(site));
        let displacement = self.view_field(view, field!(View.displacement));
        let open_start = self.view_field(view, field!(View.open_start));
        let offset = self.builder.ins().isub(address, open_start);
        let places = self.view_field(view, field!(View.open_places) + 8 * size_index as i32);
        let is_open = self.builder.ins().icmp(IntCC::UnsignedLessThan, offset, places);
        let (reached, ask) = (self.builder.create_block(), self.cold_block());
        let right_displacement = self.builder.append_block_param(reached, I64);
        self.builder.ins().brif(is_open, reached, &[displacement.into()], ask, &[]);

        self.builder.switch_to_block(ask);
        if is_write {
            self.extend_open_part(view, offset, access.len(), (reached, displacement));
        }
        let stub = if is_write { Stub::ReachToWrite } else { Stub::ReachToRead };
        let size_and_site = self.constant(I64, pair(access.len() as u32, site));
        stubs::call(self.builder, self.shared, stub, [address, size_and_site]);
        let real = self.builder.ins().load(I64, OURS, self.shared, field!(Shared.answer));
        let displacement = self.builder.ins().isub(real, address);
        self.builder.ins().brif(real, reached, &[displacement.into()], exit, &[]);

        self.builder.switch_to_block(reached);
        let real = self.builder.ins().iadd(address, right_displacement);
        self.state.reached.push(Reached { base, bytes, real });
        Some(real)
    }

    /// Goes to `reached` if the write comes straight after an open part that may grow. So fresh memory is filled with no
    /// work on its marks.
    fn extend_open_part(&mut self, view: Value, offset: Value, size: usize, (reached, displacement): (Block, Value)) {
        let [open_len, room] = [field!(View.open_places), field!(View.room)].map(|field| self.view_field(view, field));
        let (gap, end) =
            (self.builder.ins().bxor(offset, open_len), self.builder.ins().iadd_imm_u(open_len, size as i64));
        let [follows, fits, other] = [(); 3].map(|()| self.cold_block());
        self.builder.ins().brif(gap, other, &[], follows, &[]);
        self.builder.switch_to_block(follows);
        let overruns = self.builder.ins().icmp(IntCC::UnsignedGreaterThan, end, room);
        self.builder.ins().brif(overruns, other, &[], fits, &[]);
        self.builder.switch_to_block(fits);
        for (index, size) in (0..).zip(ACCESS_SIZES) {
            let places = self.builder.ins().iadd_imm_s(end, 1 - size as i64);
            self.builder.ins().store(OURS, places, view, field!(Shared.views) + field!(View.open_places) + 8 * index);
        }
        self.builder.ins().jump(reached, &[displacement.into()]);
        self.builder.switch_to_block(other);
    }
}

/// Whether the operation has a register of the right width for each element, so that it touches just the checked bytes.
pub fn is_plain(op: &Op, access: Access) -> bool {
    let values = || op.outputs.iter().chain(&op.inputs[1..]);
    values().count() == access.count && values().all(|it| 4 * it.width().rows() as usize == access.element.max(4))
}
