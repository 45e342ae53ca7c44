//! Holds machine code to the interpreter: for each operation, and in what only happens with a real GPU.

use super::Settings;
use crate::device::memory::{Label, Memory, Storage};
use crate::ptx;
use crate::sim::{HostThread, Image, Stop};
use std::sync::Arc;

/// In a statement, `%0` is the result and `%1` to `%3` are inputs. `T` and `W` stand for each type, and for the letter
/// of the registers that hold it.
const INTEGER_STATEMENTS: &str = "
add.T %W0, %W1, %W2; sub.T %W0, %W1, %W2; min.T %W0, %W1, %W2; max.T %W0, %W1, %W2; neg.T %W0, %W1; abs.T %W0, %W1;
div.T %W0, %W1, %W2; rem.T %W0, %W1, %W2; div.T %W0, %W1, 7; rem.T %W0, %W1, -7; div.T %W0, %W1, -1;
mul.lo.T %W0, %W1, %W2; mul.hi.T %W0, %W1, %W2; mad.lo.T %W0, %W1, %W2, %W3; mad.hi.T %W0, %W1, %W2, %W3;
not.T %W0, %W1; and.T %W0, %W1, %W2; or.T %W0, %W1, %W2; xor.T %W0, %W1, %W2; selp.T %W0, %W1, %W2, %p3;
shl.T %W0, %W1, %r2; shr.T %W0, %W1, %r2; shl.T %W0, %W1, 5; shr.T %W0, %W1, 32; popc.T %r0, %W1; clz.T %r0, %W1;
bfi.T %W0, %W1, %W2, 8, 16; bfi.T %W0, %W1, %W2, 40, 30; bfi.T %W0, %W1, %W2, %r3, 4;
setp.eq.T %p0, %W1, %W2; setp.ne.T %p0, %W1, %W2; setp.lt.T %p0, %W1, %W2; setp.le.and.T %p0, %W1, %W2, %p3;
setp.gt.or.T %p0, %W1, %W2, !%p3; setp.ge.xor.T %p0, %W1, %W2, %p3;
cvt.rn.f32.T %r0, %W1; cvt.rn.f64.T %d0, %W1; cvt.s64.T %d0, %W1; cvt.s8.T %r0, %W1;
cvt.rzi.T.f32 %W0, %r1; cvt.rzi.T.f64 %W0, %d1; cvt.rni.T.f32 %W0, %r1; cvt.rmi.T.f64 %W0, %d1";

const FLOAT_STATEMENTS: &str = "
add.T %W0, %W1, %W2; sub.T %W0, %W1, %W2; mul.T %W0, %W1, %W2; div.rn.T %W0, %W1, %W2; fma.rn.T %W0, %W1, %W2, %W3;
rcp.rn.T %W0, %W1; sqrt.rn.T %W0, %W1; neg.T %W0, %W1; abs.T %W0, %W1; min.T %W0, %W1, %W2; max.T %W0, %W1, %W2;
copysign.T %W0, %W1, %W2; cvt.rni.T.T %W0, %W1; cvt.rzi.T.T %W0, %W1; cvt.rmi.T.T %W0, %W1; cvt.rpi.T.T %W0, %W1;
setp.eq.T %p0, %W1, %W2; setp.ne.T %p0, %W1, %W2; setp.lt.T %p0, %W1, %W2; setp.le.T %p0, %W1, %W2;
setp.gt.T %p0, %W1, %W2; setp.geu.T %p0, %W1, %W2; setp.equ.T %p0, %W1, %W2; setp.nan.T %p0, %W1, %W2;
add.rz.T %W0, %W1, %W2";

/// A `|` joins several instructions.
const OTHER_STATEMENTS: &str = "
mul.wide.s32 %d0, %r1, %r2; mul.wide.u32 %d0, %r1, %r2; mad.wide.s32 %d0, %r1, %r2, %d3; mov.b64 %d0, {%r1, %r2};
mov.b64 {_, %r0}, %d1; cvt.f64.f32 %d0, %r1; cvt.rn.f32.f64 %r0, %d1; cvt.rn.f16.f32 %h0, %r1;
sub.f32 %r3, %r1, %r2 | cvt.f64.f32 %d0, %r3; sub.f32 %r3, %r1, %r2 | copysign.f32 %r0, %r3, %r2";

const WORDS: [u64; 8] = [0, 1, 3, 32, 70, 0x7fff_ffff, 0x8000_0000, 0xffff_8001];
const DOUBLE_WORDS: [u64; 4] = [u64::MAX, 1 << 63, (1 << 63) - 1, 0x1234_5678_9abc_def0];
const FLOATS: [f64; 9] = [-0.0, 0.5, 2.5, -1.5, 70_000.7, 3e9, -1e19, f64::INFINITY, f64::NEG_INFINITY];

fn statements() -> Vec<String> {
    let for_types = |text: &'static str, types: &'static [&str]| {
        let letter =
            |ty: &str| [("16", "%h"), ("32", "%r"), ("64", "%d")].iter().find(|it| ty.ends_with(it.0)).unwrap().1;
        types.iter().map(move |ty| text.replace(".T", &format!(".{ty}")).replace("%W", letter(ty)))
    };
    let integers = for_types(INTEGER_STATEMENTS, &["s32", "u32", "s64", "u64", "s16", "u16"]);
    let texts = integers.chain(for_types(FLOAT_STATEMENTS, &["f32", "f64"])).chain([OTHER_STATEMENTS.into()]);
    texts.flat_map(|text| text.split(';').map(|statement| statement.replace('|', ";")).collect::<Vec<_>>()).collect()
}

fn function(index: usize, statement: &str) -> String {
    let inputs = [1, 2, 3].map(|n| {
        format!("ld.param.u64 %d{n}, [in{n}]; cvt.u32.u64 %r{n}, %d{n}; cvt.u16.u64 %h{n}, %d{n}; setp.lt.s32 %p{n}, %r{n}, 2;")
    });
    let widen =
        [("%p0", "selp.u64 %d0, 1, 0, %p0;"), ("%r0", "cvt.u64.u32 %d0, %r0;"), ("%h0", "cvt.u64.u16 %d0, %h0;")];
    let widen = widen.iter().find(|it| statement.contains(it.0)).map_or("", |it| it.1);
    format!(
        ".func (.param .b64 out) f{index}(.param .b64 in1, .param .b64 in2, .param .b64 in3) {{
         .reg .pred %p<4>; .reg .b16 %h<4>; .reg .b32 %r<4>; .reg .b64 %d<4>;
         {} {statement}; {widen} st.param.b64 [out], %d0; ret; }}\n",
        inputs.concat()
    )
}

#[test]
fn each_operation_gives_what_the_interpreter_gives() {
    let statements = statements();
    let text: String = statements.iter().enumerate().map(|(index, statement)| function(index, statement)).collect();
    let module = ptx::parse(&text, ptx::Detail::Arrays, &|_| None).unwrap();
    let mut memory = Memory::new(1 << 20);
    let Ok(image) = Image::load(Arc::new(module), None, &mut memory) else { panic!("too large") };
    let [mut interpreted, mut native] = [(); 2].map(|()| HostThread::new(image.clone(), |_| None, true, 1 << 40));
    native.allow_native_code(Settings { is_eager: true, shortcut: |_| None });
    let floats = FLOATS.into_iter().flat_map(|value| [value.to_bits(), (value as f32).to_bits().into()]);
    let values: Vec<u64> = WORDS.into_iter().chain(DOUBLE_WORDS).chain(floats).collect();
    for (index, statement) in statements.iter().enumerate() {
        let address = image.address_of_function(&format!("f{index}")).unwrap();
        let divides = statement.trim().starts_with(['d', 'r']) && !statement.contains(".f");
        for (pair, (&a, &b)) in values.iter().flat_map(|a| values.iter().map(move |b| (a, b))).enumerate() {
            let inputs = [a, if divides && b as u16 == 0 { b + 5 } else { b }, values[pair * 7 / 3 % values.len()]];
            // Which of several NaNs a double inherits is up to the order of operands that a compiler chooses.
            if statement.contains(".f64") && inputs.iter().filter(|&&bits| f64::from_bits(bits).is_nan()).count() > 1 {
                continue;
            }
            let [wanted, got] = [&mut interpreted, &mut native].map(|thread| {
                thread.call(address, &inputs);
                match thread.run(&mut memory, &mut ()) {
                    Stop::Returned(value) => value,
                    _ => panic!("{statement}: {:?}", thread.take_findings()),
                }
            });
            assert_eq!(got, wanted, "{statement} of {inputs:x?}");
        }
    }
    assert_eq!(native.compiled_regions(), statements.len());
}

/// Adds up the first half of an array while it fills it, and goes on past its end.
const FILL: &str = "
.func (.param .b64 out) fill(.param .b64 array) {
.reg .pred %p<1>; .reg .b32 %r<3>; .reg .b64 %d<3>;
ld.param.u64 %d0, [array]; mov.u32 %r0, 0; mov.u64 %d2, 0;
top:
mad.wide.u32 %d1, %r0, 4, %d0; st.u32 [%d1], %r0;
shr.u32 %r1, %r0, 1; mad.wide.u32 %d1, %r1, 4, %d0; ld.u32 %r2, [%d1]; mad.wide.u32 %d2, %r2, 1, %d2;
add.u32 %r0, %r0, 1; setp.le.u32 %p0, %r0, 400000; @%p0 bra top;
st.param.b64 [out], %d2; ret; }";

#[test]
fn alarms_and_memory_at_a_real_address_are_as_in_the_interpreter() {
    let stops = |is_native: bool| {
        let mut memory = Memory::new(1 << 24);
        let module = ptx::parse(FILL, ptx::Detail::Arrays, &|_| None).unwrap();
        let Ok(image) = Image::load(Arc::new(module), None, &mut memory) else { panic!("too large") };
        let array = memory.allocate(Storage::Managed, 4 * 400_000, Label::default()).unwrap();
        memory.relocate(array, 0x7f00_1234_0000);
        let mut thread = HostThread::new(image.clone(), |_| None, true, 1 << 40);
        if is_native {
            thread.allow_native_code(Settings { is_eager: false, shortcut: |_| None });
        }
        thread.call(image.address_of_function("fill").unwrap(), &[memory[array].address]);
        let mut stops = Vec::new();
        loop {
            thread.set_alarm(100_003);
            let stop = thread.run(&mut memory, &mut ());
            memory[array].watched = matches!(stop, Stop::Alarm) && stops.len() % 5 == 0;
            let findings: Vec<_> = thread.take_findings().iter().map(|finding| finding.kind).collect();
            stops.push(format!("{stop:?} {} {:?} {findings:?}", thread.steps_left(), memory[array].unset.gap()));
            if matches!(stop, Stop::Returned(_) | Stop::Failed) {
                assert_eq!(thread.compiled_regions(), usize::from(is_native));
                return stops;
            }
        }
    };
    let wanted = stops(false);
    assert_eq!(stops(true), wanted);
    assert!(
        wanted.last().is_some_and(|last| last.starts_with("Returned(40000000000)") && last.contains("OutOfBounds"))
    );
}
