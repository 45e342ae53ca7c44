//! Small pieces of machine code that all the rest shares, for what is off its fastest path.
//!
//! They preserve every register of the processor, so a call that is seldom made costs the code around it nothing.

use super::backend::{Backend, OURS, call, call_at, signature};
use super::helpers::{self, Helper};
use super::shared::{ACCESS_SIZES, VIEWS, View, field};
use crate::device::memory::{FIRST_WINDOW, WINDOW_BITS};
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{Block, InstBuilder, Value, types::I64};
use cranelift_codegen::isa::CallConv::PreserveAll;
use cranelift_frontend::FunctionBuilder;

const _: () = assert!(FIRST_WINDOW.is_multiple_of(VIEWS as u64), "a window's number must give its view's index");

pub struct Stubs {
    /// Takes `Shared`, two arguments and a `Helper`, and calls that.
    pub preserving: usize,
    /// These take `Shared`, an address, a site and a size. If the access needs no finding, `Shared::answer` becomes the
    /// real address, and for a write the bytes count as set. Otherwise it becomes zero.
    pub reach_to_read: usize,
    pub reach_to_write: usize,
}

impl Stubs {
    pub fn new(backend: &mut Backend) -> Option<Stubs> {
        let (convention, four_words) = (backend.convention(), || signature(PreserveAll, &[I64; 4], None));
        let preserving = backend.define(four_words(), |builder, parameters| {
            call_at(builder, convention, parameters[3], &parameters[..3], None);
            builder.ins().return_(&[]);
        })?;
        let mut reach = |is_write| {
            backend.define(four_words(), |builder, parameters| {
                let &[shared, address, site, size] = parameters else { unreachable!("it takes four words") };
                Reach { builder, preserving, shared, address, site, size }.build(is_write);
            })
        };
        Some(Stubs { preserving, reach_to_read: reach(false)?, reach_to_write: reach(true)? })
    }
}

struct Reach<'a, 'b> {
    builder: &'a mut FunctionBuilder<'b>,
    preserving: usize,
    shared: Value,
    address: Value,
    site: Value,
    size: Value,
}

impl Reach<'_, '_> {
    fn build(mut self, is_write: bool) {
        let [refuse, allow, open_all] = [(); 3].map(|()| self.builder.create_block());
        let (view, offset) = self.find_view(refuse);
        let (len, end) = (self.get(view, field!(View.len)), self.builder.ins().iadd(offset, self.size));
        let overruns = self.builder.ins().icmp(IntCC::UnsignedGreaterThan, end, len);
        self.go_if(overruns, refuse);
        let displacement = self.get(view, field!(View.displacement));
        let real = self.builder.ins().iadd(self.address, displacement);
        self.builder.ins().store(OURS, real, self.shared, field!(Shared.answer));
        let words = self.get(view, field!(View.words));
        let is_all_set = self.builder.ins().icmp_imm_u(IntCC::Equal, words, 0);
        self.go_if(is_all_set, allow);
        let count = self.get(view, field!(View.marked));
        let marked = self.builder.ins().load(I64, OURS, count, 0);
        self.go_if_zero(marked, open_all);

        let (place, word, unset) = self.unset_bytes(view, words, offset, refuse);
        if is_write {
            self.go_if_zero(unset, allow);
            let word = self.builder.ins().bxor(word, unset);
            self.builder.ins().store(OURS, word, place, 0);
            let set = self.builder.ins().popcnt(unset);
            let marked = self.builder.ins().isub(marked, set);
            self.builder.ins().store(OURS, marked, count, 0);
            self.open_to_this_write(view);
        } else {
            self.go_if(unset, refuse);
        }
        self.builder.ins().jump(allow, &[]);

        self.builder.switch_to_block(open_all);
        self.builder.set_cold_block(open_all);
        self.look_up();
        self.builder.ins().jump(allow, &[]);
        self.builder.switch_to_block(allow);
        self.builder.ins().return_(&[]);
        self.builder.switch_to_block(refuse);
        self.builder.set_cold_block(refuse);
        let zero = self.builder.ins().iconst(I64, 0);
        self.builder.ins().store(OURS, zero, self.shared, field!(Shared.answer));
        self.builder.ins().return_(&[]);
    }

    /// Returns the view that has the address, and the offset in it. It tries the site's own guess, then the view of the
    /// address's window, and then asks Rust. A view is given as `Shared` plus the offset of a site.
    fn find_view(&mut self, refuse: Block) -> (Value, Value) {
        let found = self.builder.create_block();
        let results = [(); 2].map(|()| self.builder.append_block_param(found, I64));
        let scaled = self.builder.ins().ishl_imm_u(self.site, 2);
        let site = self.builder.ins().iadd(self.shared, scaled);
        self.try_view(site, found);
        let window = self.builder.ins().ushr_imm_u(self.address, i64::from(WINDOW_BITS));
        let index = self.builder.ins().band_imm_u(window, VIEWS as i64 - 1);
        let guess = self.builder.ins().imul_imm_u(index, size_of::<View>() as i64);
        self.builder.ins().istore32(OURS, guess, site, field!(Shared.sites));
        self.try_view(site, found);
        self.look_up();
        self.try_view(site, found);
        self.builder.ins().jump(refuse, &[]);
        self.builder.switch_to_block(found);
        results.into()
    }

    fn try_view(&mut self, site: Value, found: Block) {
        let guess = self.builder.ins().uload32(OURS, site, field!(Shared.sites));
        let view = self.builder.ins().iadd(self.shared, guess);
        let (start, len) = (self.get(view, field!(View.start)), self.get(view, field!(View.len)));
        let offset = self.builder.ins().isub(self.address, start);
        let is_inside = self.builder.ins().icmp(IntCC::UnsignedLessThan, offset, len);
        let next = self.builder.create_block();
        self.builder.set_cold_block(next);
        self.builder.ins().brif(is_inside, found, &[view.into(), offset.into()], next, &[]);
        self.builder.switch_to_block(next);
    }

    fn look_up(&mut self) {
        let helper = self.builder.ins().iconst(I64, helpers::look_up as Helper as usize as i64);
        call(self.builder, PreserveAll, self.preserving, &[self.shared, self.address, self.site, helper], None);
    }

    /// Returns the place of the bitmap's word for this access, the word, and its bits for the unset bytes of the access.
    fn unset_bytes(&mut self, view: Value, words: Value, offset: Value, refuse: Block) -> (Value, Value, Value) {
        let shift = self.builder.ins().band_imm_u(offset, 63);
        let end = self.builder.ins().iadd(shift, self.size);
        let takes_two_words = self.builder.ins().icmp_imm_u(IntCC::UnsignedGreaterThan, end, 64);
        self.go_if(takes_two_words, refuse);
        let index = self.builder.ins().ushr_imm_u(offset, 6);
        let scaled = self.builder.ins().ishl_imm_u(index, 3);
        let place = self.builder.ins().iadd(words, scaled);
        let word = self.builder.ins().load(I64, OURS, place, 0);
        let inversion = self.get(view, field!(View.inversion));
        let marks = self.builder.ins().bxor(word, inversion);
        let one = self.builder.ins().iconst(I64, 1);
        let power = self.builder.ins().ishl(one, self.size);
        let low_bits = self.builder.ins().isub(power, one);
        let bits = self.builder.ins().ishl(low_bits, shift);
        (place, word, self.builder.ins().band(marks, bits))
    }

    /// An array is mostly filled in order, so the open part then has all that has been written.
    fn open_to_this_write(&mut self, view: Value) {
        let [open_start, open_len] = [field!(View.open_start), field!(View.open_places)].map(|it| self.get(view, it));
        let distance = self.builder.ins().isub(self.address, open_start);
        let follows = self.builder.ins().icmp(IntCC::Equal, distance, open_len);
        let zero = self.builder.ins().iconst(I64, 0);
        let before = self.builder.ins().select(follows, open_len, zero);
        let open_start = self.builder.ins().isub(self.address, before);
        self.set(view, field!(View.open_start), open_start);
        let open_len = self.builder.ins().iadd(before, self.size);
        for (index, size) in (0..).zip(ACCESS_SIZES) {
            let places = self.builder.ins().iadd_imm_s(open_len, 1 - size as i64);
            let places = if size == 1 { places } else { self.builder.ins().smax(places, zero) };
            self.set(view, field!(View.open_places) + 8 * index, places);
        }
    }

    fn get(&mut self, view: Value, field: i32) -> Value {
        self.builder.ins().load(I64, OURS, view, field!(Shared.views) + field)
    }

    fn set(&mut self, view: Value, field: i32, value: Value) {
        self.builder.ins().store(OURS, value, view, field!(Shared.views) + field);
    }

    fn go_if(&mut self, condition: Value, target: Block) {
        let next = self.builder.create_block();
        self.builder.ins().brif(condition, target, &[], next, &[]);
        self.builder.switch_to_block(next);
    }

    fn go_if_zero(&mut self, value: Value, target: Block) {
        let is_zero = self.builder.ins().icmp_imm_u(IntCC::Equal, value, 0);
        self.go_if(is_zero, target);
    }
}
