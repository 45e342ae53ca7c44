//! The library calls that a kernel can make: `printf` and `assert` here, `malloc` and `free` in `heap`.

use super::execute::Turn;
use super::run::Halt;
use super::shortcuts::SHORTCUTS;
use crate::device::launch::Fault;
use crate::device::printf;
use crate::finding::{Finding, Kind};
use crate::sim::code::Op;
use crate::sim::observe::overlay::Usage;
use crate::sim::observe::{Direction, Request};
use crate::sim::registers::{LANES, Registers, lanes_of, read_number};
use crate::text::{bytes, message};

type Call = fn(&mut Turn, usize, [u64; 2]) -> Result<u64, Halt>;

const CALLS: [(&str, Call); 4] = [
    ("vprintf", |turn, lane, [format, arguments]| turn.print(lane, format, arguments)),
    ("__assertfail", |turn, lane, [condition, _]| Err(turn.fail_assertion(lane, condition))),
    ("malloc", |turn, _, [len, _]| Ok(turn.allocate(len))),
    ("free", |turn, lane, [address, _]| turn.free(lane, address)),
];

/// The steps charged for each thread's call.
const CALL_STEPS: u64 = 64;

pub fn number(name: &str) -> Option<u32> {
    let mut names = CALLS.iter().map(|call| call.0).chain(SHORTCUTS.iter().map(|shortcut| shortcut.0));
    names.position(|known| known == name).map(|index| index as u32)
}

pub fn uses_heap(number: u32) -> bool {
    matches!(CALLS.get(number as usize), Some(("malloc" | "free", _)))
}

impl Turn<'_, '_> {
    pub fn call_library(&mut self, op: &Op, number: u32) -> Result<(), Halt> {
        if let Some(shortcut) = (number as usize).checked_sub(CALLS.len()) {
            SHORTCUTS[shortcut].1(self, op);
            return Ok(());
        }
        op.inputs.iter().for_each(|&input| self.require_values(input));
        for lane in lanes_of(self.group.lanes) {
            let result =
                CALLS[number as usize].1(self, lane, [1, 2].map(|index| self.warp.rows.get(op.operands[index], lane)))?;
            for &output in &op.outputs {
                self.warp.rows.set(output, lane, result);
                self.warp.taints.clear(output, 1 << lane);
            }
            self.add_steps(CALL_STEPS);
        }
        Ok(())
    }

    fn print(&mut self, lane: usize, format: u64, arguments: u64) -> Result<u64, Halt> {
        let mut reader = Reader { turn: self, lane, next: arguments, taken: 0 };
        let Ok(text) = printf::Arguments::string(&mut reader, format, None)
            .and_then(|format| printf::format(&format, &mut reader))
        else {
            return Ok(u64::MAX);
        };
        let taken = reader.taken;
        self.warp.counts.prints[lane] = self.warp.counts.prints[lane].saturating_add(1);
        self.results.printed.extend(text);
        let limit = self.setup.settings.output_bytes;
        if self.results.printed_before + self.results.printed.len() <= limit {
            return Ok(taken);
        }
        self.results.printed.truncate(limit - self.results.printed_before);
        let finding = Finding::error(Kind::Limit, message!(kernel_prints_too_much { limit: bytes(limit) }))
            .help(message!(kernel_prints_too_much_help));
        Err(self.fail(finding, Fault::Abandoned))
    }

    fn fail_assertion(&mut self, lane: usize, condition: u64) -> Halt {
        let text = printf::Arguments::string(&mut Reader { turn: self, lane, next: 0, taken: 0 }, condition, None);
        let text = text.unwrap_or_default();
        let message =
            message!(kernel_assertion_failed { condition: String::from_utf8_lossy(&text), who: self.who(lane) });
        self.fail(Finding::error(Kind::Assert, message).help(message!(kernel_assertion_failed_help)), Fault::Assert)
    }
}

/// One thread's memory, as `printf` reads it.
struct Reader<'a, 'turn, 'run> {
    turn: &'a mut Turn<'turn, 'run>,
    lane: usize,
    next: u64,
    taken: u64,
}

impl Reader<'_, '_, '_> {
    /// Reads `len` bytes. With `is_argument`, reading past the last argument gives 0 and no finding, since a wrong
    /// format does that.
    fn read(&mut self, address: u64, len: usize, is_argument: bool) -> Result<u64, ()> {
        let (turn, lane, direction) = (&mut *self.turn, self.lane, Direction::Load);
        let request = &mut Request::new(direction, len);
        if turn.locate(&[address; LANES], 0, 1 << lane, request).is_none() {
            if is_argument {
                return Ok(0);
            }
            turn.report_bad_access(address, lane, direction, len);
            return Err(());
        }
        turn.redirect(Usage::Read, request).map_err(drop)?;
        turn.track_printed(request, lane);
        let offset = request.offsets[lane];
        if let Some(taint) =
            turn.taint_at(request.space, offset, address, len, lane).filter(|_| turn.checks.tracks_unset)
        {
            turn.report_taint(taint, lane);
        }
        Ok(read_number(&turn.bytes_and_marks(request.space).0[offset..][..len]))
    }
}

impl printf::Arguments for Reader<'_, '_, '_> {
    type Error = ();

    fn next(&mut self, size: usize) -> Result<u64, ()> {
        let address = self.next.next_multiple_of(size as u64);
        (self.next, self.taken) = (address + size as u64, self.taken + 1);
        self.read(address, size, true)
    }

    fn string(&mut self, address: u64, limit: Option<usize>) -> Result<Vec<u8>, ()> {
        let bytes = (address..)
            .take(limit.unwrap_or(usize::MAX))
            .map(|address| self.read(address, 1, false).map(|byte| byte as u8));
        bytes.take_while(|byte| *byte != Ok(0)).collect()
    }
}
