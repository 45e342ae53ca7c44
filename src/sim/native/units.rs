//! Compiling what has become hot, and knowing which machine code can start where.

use super::backend::Backend;
use super::outline::{Outline, Region};
use super::shared::{Code, MAX_FUNCTIONS};
use super::translate::{self, Job};
use super::{Native, heat, stubs};
use crate::sim::address;
use crate::sim::code::{Linker, Program};
use crate::sim::registers::Slot;
use crate::sim::stack::Stack;
use crate::sim::taint::Taints;
use rustc_hash::FxHashSet;

/// The machine code for one region of a function.
pub struct Unit {
    region: Region,
    pub code: Code,
    /// The registers that it uses with no look at whether they hold unset bits.
    unguarded: Vec<Slot>,
}

/// What an operation has to do with machine code.
#[derive(Clone, Copy, Default)]
pub struct Coverage {
    pub unit: Option<u32>,
    /// Set if the unit can start here.
    pub entry: Option<u32>,
}

pub struct Function {
    outline: Outline,
    /// The rows that have been seen to hold unset bits that still mattered.
    often_unset: FxHashSet<usize>,
    has_code: bool,
}

impl Native {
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
    pub(super) fn coverage_of(&self, position: u32) -> Coverage {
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
        for (entry, &position) in (0..).zip(&job.entries) {
            let is_worthwhile = self.settings.is_eager || !job.leaves_soon(position);
            self.coverage[position as usize].entry = is_worthwhile.then_some(entry);
        }
        // SAFETY: `translate` gives its function this signature.
        let code = unsafe { std::mem::transmute::<usize, Code>(address) };
        let is_whole = region == outline.whole;
        self.units.push(Unit { region, code, unguarded: job.unguarded() });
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
    pub(super) fn accepts_taints(
        &mut self,
        program: &Program,
        taints: &mut Taints,
        function: u32,
        position: u32,
    ) -> bool {
        let unit = self.coverage_of(position).unit.map(|unit| &self.units[unit as usize]);
        let Some((unit, Function { outline, often_unset, .. })) = unit.zip(self.functions[function as usize].as_mut())
        else {
            return false;
        };
        let mut accepts = true;
        for &slot in &unit.unguarded {
            match taints.lanes(slot) {
                0 => {}
                _ if outline.is_kept(program, position, slot.row()) => {
                    often_unset.insert(slot.row());
                    accepts = false;
                }
                _ => taints.clear(slot, 1),
            }
        }
        if !accepts {
            self.coverage[unit.region.start as usize..unit.region.end as usize].fill(Coverage::default());
        }
        accepts
    }
}
