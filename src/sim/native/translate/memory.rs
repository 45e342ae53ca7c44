//! Loads and stores. Each first tries the open part of the view that it used last, and then a stub.

use super::Translator;
use super::values::type_of;
use crate::sim::code::{Access, Op};
use crate::sim::native::backend::{self, OURS};
use crate::sim::native::shared::{ACCESS_SIZES, field};
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{InstBuilder, MemFlagsData, Value};
use cranelift_codegen::isa::CallConv;

/// For the program's data, which has been checked but need not be aligned.
const CHECKED: MemFlagsData = MemFlagsData::new().with_notrap();

impl Translator<'_, '_> {
    pub(super) fn load(&mut self, op: &Op, access: Access) -> Option<()> {
        let real = self.reach(op, access, self.stubs.reach_to_read)?;
        self.load_from(op, access, real, 0);
        Some(())
    }

    pub(super) fn store(&mut self, op: &Op, access: Access) -> Option<()> {
        let real = self.reach(op, access, self.stubs.reach_to_write)?;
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
    fn reach(&mut self, op: &Op, access: Access, stub: usize) -> Option<Value> {
        let size_index = ACCESS_SIZES.iter().position(|&size| size == access.len()).filter(|_| is_plain(op, access))?;
        let (exit, site, base) = (self.exit(), self.new_site(), self.read(op.operands[1], I64));
        let (address, view) = (self.builder.ins().iadd_imm_s(base, access.offset), self.view_of(site));
        let open_start = self.view_field(view, field!(View.open_start));
        let offset = self.builder.ins().isub(address, open_start);
        let displacement = self.view_field(view, field!(View.displacement));
        let real = self.builder.ins().iadd(address, displacement);
        let places = self.view_field(view, field!(View.open_places) + 8 * size_index as i32);
        let is_open = self.builder.ins().icmp(IntCC::UnsignedLessThan, offset, places);
        let (reached, ask) = (self.builder.create_block(), self.cold_block());
        let result = self.builder.append_block_param(reached, I64);
        self.builder.ins().brif(is_open, reached, &[real.into()], ask, &[]);

        self.builder.switch_to_block(ask);
        let [site, size] = [site.into(), access.len() as u64].map(|number| self.constant(I64, number));
        backend::call(self.builder, CallConv::PreserveAll, stub, &[self.shared, address, site, size], None);
        let real = self.builder.ins().load(I64, OURS, self.shared, field!(Shared.answer));
        self.builder.ins().brif(real, reached, &[real.into()], exit, &[]);
        self.builder.switch_to_block(reached);
        Some(result)
    }
}

/// Whether the operation has a register of the right width for each element, so that it touches just the checked bytes.
pub fn is_plain(op: &Op, access: Access) -> bool {
    let values = || op.outputs.iter().chain(&op.inputs[1..]);
    values().count() == access.count && values().all(|it| 4 * it.width().rows() as usize == access.element.max(4))
}
