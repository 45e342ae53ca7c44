//! `rand`, `drand48` and the other random number functions.

use super::shortcuts::{Shortcuts, shortcut};
use super::state::Table;
use super::state::generators::{Additive, Generators, SEEDING_STEPS};
use crate::host::abi::Address;
use crate::host::access::HostMemory;
use crate::host::caller::Caller;
use crate::host::outcome::Outcome;
use crate::host::table::functions;

pub const FUNCTIONS: Table = functions! {
    "rand" | "random" => rand(generators),
    "srand" | "srandom" => srand(caller, generators, _),
    "rand_r" => rand_r(memory, _),
    "__cl_random_device" => random_device(),
    "drand48" => drand48(generators),
    "lrand48" => lrand48(generators),
    "mrand48" => mrand48(generators),
    "srand48" => srand48(generators, _),
};

pub const SHORTCUTS: Shortcuts = &[
    ("rand", shortcut!(generators => rand)),
    ("random", shortcut!(generators => rand)),
    ("drand48", shortcut!(generators => drand48)),
    ("lrand48", shortcut!(generators => lrand48)),
    ("mrand48", shortcut!(generators => mrand48)),
];

fn rand(generators: &mut Generators) -> u32 {
    generators.additive.next_number()
}

fn srand(caller: &mut Caller, generators: &mut Generators, seed: u32) {
    generators.additive = Additive::seeded(seed);
    caller.thread.spend(SEEDING_STEPS as u64);
}

fn rand_r(memory: &mut HostMemory, state_pointer: Address) -> Outcome<u32> {
    let mut state: u32 = memory.read_value(state_pointer)?;
    let result = [11, 10, 10].into_iter().fold(0, |result: u32, bits: u32| {
        state = state.wrapping_mul(1_103_515_245).wrapping_add(12_345);
        result << bits | (state >> 16) & ((1 << bits) - 1)
    });
    memory.write_value(state_pointer, state).map(|()| result)
}

fn random_device() -> u32 {
    ::rand::random()
}

fn drand48(generators: &mut Generators) -> f64 {
    generators.next_48_bits() as f64 / (1u64 << 48) as f64
}

fn lrand48(generators: &mut Generators) -> u64 {
    generators.next_48_bits() >> 17
}

fn mrand48(generators: &mut Generators) -> i64 {
    ((generators.next_48_bits() >> 16) as i32).into()
}

fn srand48(generators: &mut Generators, seed: u32) {
    generators.congruential = u64::from(seed) << 16 | 0x330e;
}
