//! The block of memory through which machine code and Rust talk to each other.

use crate::sim::registers::Mask;
use std::ffi::c_void;

/// Functions with higher numbers stay interpreted.
pub const MAX_FUNCTIONS: usize = 1 << 14;
/// The most arguments, or results, of a call that machine code makes itself.
pub const MAX_PASSED: usize = 64;
/// When there are more sites than this, they share entries, which only makes them slower.
pub const SITES: usize = 1 << 16;
pub const VIEWS: usize = 1 << 12;
/// The sizes in bytes of the accesses that machine code makes itself. Each is 2 to the power of its index.
pub const ACCESS_SIZES: [usize; 5] = [1, 2, 4, 8, 16];

/// A piece of machine code. `entry` says where it starts: see `call_entry`. `call` is the position of the `Call` that
/// led to it, or `RESUMED`. `calls_left` is how much deeper its calls may nest. It returns a `Status`.
pub type Code = unsafe extern "C" fn(shared: *mut Shared, entry: u32, call: u32, calls_left: u32) -> u32;

/// In place of a `Call`'s position: the interpreter has the frame of this call, and so must also end it.
pub const RESUMED: u32 = u32::MAX;

/// The entry for a new call. A function declines one with other numbers of arguments or results than its own.
pub fn call_entry(arguments: usize, results: usize) -> u32 {
    (1 << 30 | arguments << 8 | results) as u32
}

pub enum Status {
    Returned,
    /// Nothing has happened, and the interpreter must make the call.
    Declined,
    /// The interpreter must go on from `Shared::position`.
    Left,
}

#[repr(C)]
pub struct Shared {
    /// The steps that may be taken before the interpreter has something to check. It is never negative.
    pub budget: i64,
    pub position: u32,
    pub has_made_progress: u32,
    /// The result of the latest stub or helper. Zero means that it could not do its work.
    pub answer: usize,
    pub registers: *mut u64,
    /// For each row, nonzero if it holds unset bits.
    pub taints: *const Mask,
    /// The `World` that helpers work on.
    pub world: *mut c_void,
    /// The `LibraryState` that shortcuts work on.
    pub library: *mut c_void,
    /// The address of each `Stub`.
    pub stubs: [usize; 6],
    /// A call's arguments, and then its results.
    pub passed: [u64; MAX_PASSED],
    /// How many calls of each function are in progress.
    pub active: [u32; MAX_FUNCTIONS],
    /// The `Code` that runs a call of each function, or zero: by its number, and by the index of its address.
    pub code: [usize; MAX_FUNCTIONS],
    pub code_by_address: [usize; MAX_FUNCTIONS],
    /// A site is one load, store or declaration in the code. This is the byte offset in `views` of the view that each
    /// used last. It is only a guess, which the site checks.
    pub sites: [u32; SITES],
    pub views: [View; VIEWS],
}

/// What machine code needs to know about an allocation that host code may use freely. One of all zeros allows nothing.
#[derive(Default)]
#[repr(C, align(64))]
pub struct View {
    /// The open part is a range of bytes that all have values, so that an access there needs no other check.
    pub open_start: u64,
    /// For each of `ACCESS_SIZES`, how many places in the open part such an access may start at.
    pub open_places: [u64; ACCESS_SIZES.len()],
    /// Added to an address of the program, this gives the real one.
    pub displacement: u64,
    /// If this is not zero, writes may make the open part grow to this length. They leave its bytes marked as unset,
    /// until `Views::settle`.
    pub room: u64,
    /// The length that the open part had when it was given room.
    pub settled: u64,
    /// For a stack variable that is as a declaration would leave it: its `declaration`.
    pub declaration: u64,
    pub start: u64,
    pub len: u64,
    /// These are the parts of its `Marks`. They are zero if it had no unset bytes.
    pub words: usize,
    pub inversion: u64,
    pub marked: usize,
    /// Whether it is on the list of views to forget.
    pub is_listed: bool,
}

/// Identifies a stack variable's memory, by how many calls of its function are in progress.
pub fn declaration(local: u32, active: u32) -> u64 {
    u64::from(local) << 32 | u64::from(active)
}

impl Shared {
    pub fn new() -> Box<Shared> {
        // SAFETY: it holds only numbers, flags and raw pointers, for all of which zero is a valid value.
        unsafe { Box::new_zeroed().assume_init() }
    }
}

/// The offset of a field, as Cranelift wants it.
macro_rules! field {
    ($type:ident.$field:ident) => {
        std::mem::offset_of!($crate::sim::native::shared::$type, $field) as i32
    };
}

pub(super) use field;
