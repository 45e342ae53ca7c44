//! Small pieces of machine code that all the rest shares, for what is off its fastest path.
//!
//! They preserve every register of the processor, so a call that is seldom made costs the code around it nothing.

use super::backend::{self, Backend, OURS, signature};
use super::helpers::{self, Helper};
use super::shared::{ACCESS_SIZES, Shared, VIEWS, View, field};
use crate::device::memory::{FIRST_WINDOW, WINDOW_BITS};
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{Block, InstBuilder, Value, types::I64};
use cranelift_codegen::isa::CallConv::PreserveAll;
use cranelift_frontend::FunctionBuilder;

const _: () = assert!(FIRST_WINDOW.is_multiple_of(VIEWS as u64), "a window's number must give its view's index");

/// After this many bytes have been written in order, the next ones are expected to follow.
const BYTES_BEFORE_GROWING: i64 = 128;

/// Each takes two words. Its address is in `Shared::stubs`, because Cranelift would hold a constant in a register.
#[derive(Clone, Copy)]
pub enum Stub {
    /// These two take an address, and a `pair` of a size and a site. If the access needs no finding, `Shared::answer`
    /// becomes the real address, and for a write the bytes count as set. Otherwise it becomes zero.
    ReachToRead,
    ReachToWrite,
    /// These call the helper of the same name.
    LookUp,
    LetOpenPartGrow,
    Declare,
    MarkRegister,
}

const HELPERS: [(Stub, Helper); 4] = [
    (Stub::LookUp, helpers::look_up),
    (Stub::LetOpenPartGrow, helpers::let_open_part_grow),
    (Stub::Declare, helpers::declare),
    (Stub::MarkRegister, helpers::mark_register),
];

/// Makes the stubs for `shared`, which must not move afterwards.
pub fn define(backend: &mut Backend, shared: &mut Shared) -> Option<()> {
    let (convention, two_words) = (backend.convention(), || signature(PreserveAll, &[I64; 2], None));
    let home = &raw mut *shared as i64;
    for (stub, helper) in HELPERS {
        shared.stubs[stub as usize] = backend.define(two_words(), |builder, parameters| {
            let shared = builder.ins().iconst(I64, home);
            backend::call(builder, convention, helper as usize, &[shared, parameters[0], parameters[1]], None);
            builder.ins().return_(&[]);
        })?;
    }
    for (stub, is_write) in [(Stub::ReachToRead, false), (Stub::ReachToWrite, true)] {
        shared.stubs[stub as usize] = backend.define(two_words(), |builder, parameters| {
            let (shared, size) = (builder.ins().iconst(I64, home), builder.ins().ushr_imm_u(parameters[1], 32));
            let site = builder.ins().band_imm_u(parameters[1], i64::from(u32::MAX));
            Reach { builder, shared, address: parameters[0], site, size }.build(is_write);
        })?;
    }
    Some(())
}

pub fn call(builder: &mut FunctionBuilder, shared: Value, stub: Stub, arguments: [Value; 2]) {
    let code = builder.ins().load(I64, OURS, shared, field!(Shared.stubs) + 8 * stub as i32);
    backend::call_at(builder, PreserveAll, code, &arguments, None);
}

struct Reach<'a, 'b> {
    builder: &'a mut FunctionBuilder<'b>,
    shared: Value,
    address: Value,
    site: Value,
    size: Value,
}

impl Reach<'_, '_> {
    fn build(mut self, is_write: bool) {
        let [refuse, allow, open_all] = [(); 3].map(|()| self.builder.create_block());
        let (view, offset) = self.find_view(refuse);
        let displacement = self.get(view, field!(View.displacement));
        let real = self.builder.ins().iadd(self.address, displacement);
        self.builder.ins().store(OURS, real, self.shared, field!(Shared.answer));
        let is_open = self.is_open(view);
        self.go_if(is_open, allow);

        // A view with no marks is open as a whole, so any access that is left there overruns it.
        let (len, end) = (self.get(view, field!(View.len)), self.builder.ins().iadd(offset, self.size));
        let overruns = self.builder.ins().icmp(IntCC::UnsignedGreaterThan, end, len);
        self.go_if(overruns, refuse);
        let words = self.get(view, field!(View.words));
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
            self.open_to_this_write(view, allow);
        } else {
            self.go_if(unset, refuse);
        }
        self.builder.ins().jump(allow, &[]);

        self.builder.switch_to_block(open_all);
        self.builder.set_cold_block(open_all);
        self.help(Stub::LookUp);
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
        self.help(Stub::LookUp);
        self.try_view(site, found);
        self.builder.ins().jump(refuse, &[]);
        self.builder.switch_to_block(found);
        results.into()
    }

    fn is_open(&mut self, view: Value) -> Value {
        let open_start = self.get(view, field!(View.open_start));
        let (offset, size_index) =
            (self.builder.ins().isub(self.address, open_start), self.builder.ins().ctz(self.size));
        let scaled = self.builder.ins().ishl_imm_u(size_index, 3);
        let shifted_view = self.builder.ins().iadd(view, scaled);
        let places = self.get(shifted_view, field!(View.open_places));
        self.builder.ins().icmp(IntCC::UnsignedLessThan, offset, places)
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

    fn help(&mut self, stub: Stub) {
        call(self.builder, self.shared, stub, [self.address, self.site]);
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
    fn open_to_this_write(&mut self, view: Value, done: Block) {
        let room = self.get(view, field!(View.room));
        self.go_if(room, done);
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
        let is_short = self.builder.ins().icmp_imm_u(IntCC::UnsignedLessThan, open_len, BYTES_BEFORE_GROWING);
        self.go_if(is_short, done);
        self.help(Stub::LetOpenPartGrow);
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
