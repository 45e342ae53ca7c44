//! Machine code for the hot parts of host code, made with Cranelift.
//!
//! It does only what needs no finding. Before any other operation it leaves, with the registers, the memory and the
//! step count just as the interpreter would have them there, and the interpreter runs that operation. So it never
//! needs to know what a finding says, or what a library call does.

mod backend;
mod heat;
mod helpers;
mod outline;
mod shared;
mod shortcut;
mod stubs;
#[cfg(test)]
mod tests;
mod translate;
mod views;

pub use helpers::Thread;
pub use shortcut::{LibraryState, MAX_WRITE_STEPS, Shortcut, Write};

use super::address;
use super::code::{Linker, Program};
use super::registers::{Slot, Width};
use super::stack::Stack;
use super::taint::Taints;
use crate::device::memory::AllocationId;
use backend::Backend;
use heat::Heat;
use helpers::{UnfinishedCall, World};
use outline::{Outline, Region};
use rustc_hash::FxHashSet;
use shared::{Code, MAX_FUNCTIONS, RESUMED, Shared};
use std::any::Any;
use translate::{Job, Resources};
use views::Views;

/// Calls in machine code nest on our own stack, so deeper ones start again from the interpreter.
const MAX_NESTED_CALLS: usize = 1024;

#[derive(Clone, Copy)]
pub struct Settings {
    /// Whether to compile every function at once, and not only what is hot.
    pub is_eager: bool,
    /// Returns the shortcut for the library function with this number, if it has one.
    pub shortcut: fn(u32) -> Option<Shortcut>,
}

/// The machine code for one region of a function.
struct Unit {
    region: Region,
    code: Code,
    /// The rows that it uses with no look at whether they hold unset bits.
    unguarded: FxHashSet<usize>,
}

/// What an operation has to do with machine code.
#[derive(Clone, Copy, Default)]
struct Coverage {
    unit: Option<u32>,
    /// Set if the unit can start here.
    entry: Option<u32>,
}

struct Function {
    outline: Outline,
    /// The rows that have been seen to hold unset bits that still mattered.
    often_unset: FxHashSet<usize>,
    has_code: bool,
}

/// Where machine code has left off.
pub struct Left {
    pub position: u32,
    pub steps: i64,
    pub has_made_progress: bool,
}

pub struct Native {
    settings: Settings,
    checks: bool,
    shared: Box<Shared>,
    /// Made when it is first needed. `None` inside if this system cannot run new code.
    compiler: Option<Option<Backend>>,
    resources: Resources,
    heat: Heat,
    /// Only interpreted steps count.
    pub steps_to_sample: i64,
    units: Vec<Unit>,
    coverage: Vec<Coverage>,
    functions: Vec<Option<Function>>,
    views: Views,
    unfinished: Vec<UnfinishedCall>,
}

impl Native {
    pub fn new(settings: Settings, checks: bool) -> Native {
        Native {
            settings,
            checks,
            shared: Shared::new(),
            compiler: None,
            resources: Resources::default(),
            heat: Heat::default(),
            steps_to_sample: Heat::default().interval(),
            units: Vec::new(),
            coverage: Vec::new(),
            functions: Vec::new(),
            views: Views::default(),
            unfinished: Vec::new(),
        }
    }

    /// The interpreter must report each call that it starts (1) or ends (-1).
    #[inline]
    pub fn count_call(&mut self, function: u32, change: i32) {
        if let Some(active) = self.shared.active.get_mut(function as usize) {
            *active = active.wrapping_add_signed(change);
        }
    }

    /// Call this after any change to memory, other than storing a value that is set. Views hold raw pointers.
    #[inline]
    pub fn forget_views(&mut self) {
        self.views.forget_all(&mut self.shared);
    }

    /// Call this before `Allocation::write`.
    pub fn forget_marks(&mut self, id: AllocationId) {
        views::forget_marks(&mut self.shared, id);
    }

    #[cfg(test)]
    pub fn compiled_regions(&self) -> usize {
        self.units.len()
    }

    /// Whether some part of the function has machine code.
    #[inline]
    pub fn has_code(&self, function: u32) -> bool {
        matches!(self.functions.get(function as usize), Some(Some(Function { has_code: true, .. })))
    }

    #[inline]
    pub fn can_start_at(&self, position: u32) -> bool {
        self.coverage_of(position).entry.is_some()
    }

    #[inline]
    fn coverage_of(&self, position: u32) -> Coverage {
        self.coverage.get(position as usize).copied().unwrap_or_default()
    }

    /// Notes where the interpreter is, if a sample is due, and compiles what has become hot.
    #[inline]
    pub fn sample(&mut self, linker: &Linker, stack: &Stack, position: u32) {
        if (self.steps_to_sample < 0 || self.settings.is_eager)
            && let Some(function) = stack.function()
        {
            self.take_sample(linker, function, position);
            // A call that the interpreter makes is the work of the caller too.
            if position == linker.program.functions[function as usize].entry + 1
                && let Some(call) = stack.call()
                && let Some(caller) = stack.function_at(stack.depth() - 2)
            {
                self.take_sample(linker, caller, call);
            }
            self.steps_to_sample = self.heat.interval();
        }
    }

    fn take_sample(&mut self, linker: &Linker, function: u32, position: u32) {
        if function as usize >= MAX_FUNCTIONS || matches!(self.compiler, Some(None)) {
            return;
        }
        let compiled = self.coverage_of(position).unit.map_or(0, |unit| self.units[unit as usize].region.len());
        self.functions.resize_with(linker.program.functions.len(), || None);
        let Function { outline, .. } = self.functions[function as usize].get_or_insert_with(|| Function {
            outline: Outline::of(&linker.program, function),
            often_unset: FxHashSet::default(),
            has_code: false,
        });
        let region = match self.settings.is_eager && outline.whole.len() <= heat::MAX_OPERATIONS {
            true => Some(outline.whole.clone()).filter(|_| compiled == 0),
            false => self.heat.sample(outline, position, compiled),
        };
        if region.is_some_and(|region| self.compile(linker, function, region).is_none()) {
            // The units that exist cannot outlive the backend.
            (self.coverage, self.functions, self.compiler) = (Vec::new(), Vec::new(), Some(None));
        }
    }

    fn compile(&mut self, linker: &Linker, function: u32, region: Region) -> Option<()> {
        let start =
            || Backend::new().and_then(|mut backend| stubs::define(&mut backend, &mut self.shared).map(|()| backend));
        let backend = self.compiler.get_or_insert_with(start).as_mut()?;
        let Function { outline, often_unset, has_code } = self.functions[function as usize].as_mut()?;
        let (program, shortcut, checks) = (&linker.program, self.settings.shortcut, self.checks);
        let job = Job::new(program, function, outline, region.clone(), often_unset, checks, shortcut);
        let address = translate::translate(&job, backend, &mut self.resources)?;
        let unit = Some(self.units.len() as u32);
        self.coverage.resize(program.ops.len(), Coverage::default());
        self.coverage[region.start as usize..region.end as usize].fill(Coverage { unit, entry: None });
        (0..).zip(&job.entries).for_each(|(entry, &position)| self.coverage[position as usize].entry = Some(entry));
        // SAFETY: `translate` gives its function this signature.
        let code = unsafe { std::mem::transmute::<usize, Code>(address) };
        let is_whole = region == outline.whole;
        self.units.push(Unit { region, code, unguarded: job.unguarded_rows() });
        *has_code = true;
        if is_whole {
            self.shared.code[function as usize] = address;
            // A call through a pointer to one of these is for the interpreter.
            let name = &program.functions[function as usize].name;
            let is_special =
                (linker.library)(name).is_some() || linker.build.function(name).is_none_or(|it| it.is_kernel);
            let index = linker.build.address_of(name).and_then(address::function_index).filter(|_| !is_special);
            if let Some(code) = index.and_then(|index| self.shared.code_by_address.get_mut(index)) {
                *code = address;
            }
        }
        Some(())
    }

    /// Whether the unit may start although some registers hold unset bits. If not, it is dropped, and its successor
    /// will look at those registers.
    fn accepts_taints(&mut self, program: &Program, taints: &mut Taints, function: u32, position: u32) -> bool {
        let unit = self.coverage_of(position).unit.map(|unit| &self.units[unit as usize]);
        let Some((unit, Function { outline, often_unset, .. })) = unit.zip(self.functions[function as usize].as_mut())
        else {
            return false;
        };
        let (mut accepts, mut next) = (true, outline.rows.start);
        while let Some(skipped) = taints.rows()[next..outline.rows.end].iter().position(|&lanes| lanes != 0) {
            let row = next + skipped;
            next = row + 1;
            if !outline.is_kept(program, position, row) {
                taints.clear(Slot::new(row as u32, Width::Narrow), 1);
            } else if unit.unguarded.contains(&row) {
                often_unset.insert(row);
                accepts = false;
            }
        }
        if !accepts {
            self.coverage[unit.region.start as usize..unit.region.end as usize].fill(Coverage::default());
        }
        accepts
    }

    /// Runs machine code from `position` for at most `budget` steps, and adds the calls that it leaves unfinished to
    /// `stack`. It starts at most `calls_left` calls inside one another.
    pub fn run(
        &mut self,
        thread: Thread,
        (registers, stack): (&mut [u64], &mut Stack),
        library: &mut dyn Any,
        position: u32,
        (budget, calls_left): (i64, usize),
    ) -> Option<Left> {
        let (program, Coverage { unit, entry }) = (thread.program, self.coverage_of(position));
        let (code, entry) = (self.units[unit? as usize].code, entry?);
        if thread.taints.any() && !self.accepts_taints(program, thread.taints, stack.function()?, position) {
            return None;
        }
        assert!(registers.len().min(thread.taints.rows().len()) >= program.rows as usize);
        let (shared, mut library) = (&mut *self.shared, LibraryState(library));
        (shared.registers, shared.taints) = (registers.as_mut_ptr(), thread.taints.rows().as_ptr());
        let mut world = World { thread, views: &mut self.views, unfinished: &mut self.unfinished };
        (shared.world, shared.library) = ((&raw mut world).cast(), (&raw mut library).cast());
        (shared.budget, shared.has_made_progress) = (budget, 0);
        // SAFETY: the code uses only rows of this program, the pointers just lent to it, and the bytes inside views.
        // Those are forgotten whenever memory changes in another way.
        unsafe { code(shared, entry, RESUMED, calls_left.min(MAX_NESTED_CALLS) as u32) };
        world.views.settle(shared, world.thread.memory);
        while let Some(UnfinishedCall { function, call, saved }) = self.unfinished.pop() {
            stack.push(program, Some(call), function, || saved);
        }
        let Shared { position, budget: left, has_made_progress, .. } = *self.shared;
        Some(Left { position, steps: budget - left, has_made_progress: has_made_progress != 0 })
    }
}
