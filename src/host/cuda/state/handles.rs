//! Hands out the handles of one kind, such as streams. No handle is used twice, so that a destroyed one is recognised.

use crate::device::status::Error;
use crate::finding::{Finding, Kind};
use crate::host::caller::Caller;
use crate::host::cuda::reply::{Reply, refuse};
use crate::text::{Grouped, Message, message};
use std::collections::BTreeMap;

const MAX_LIVE: usize = 10_000;

pub struct Handles<T> {
    /// Such as "stream", by which the catalogue chooses its words.
    kind: &'static str,
    /// A handle is this plus a number. It is far from small numbers, and from the other kinds' handles.
    base: u64,
    latest: u32,
    /// By number, from 1.
    pub live: BTreeMap<u32, T>,
}

impl<T> Handles<T> {
    pub fn new(kind: &'static str, base: u64) -> Self {
        Handles { kind, base, latest: 0, live: BTreeMap::new() }
    }

    /// Returns the number for a new one. Having too many ends the run.
    pub fn take_number(&mut self, caller: &mut Caller) -> Reply<u32> {
        let Some(next) = self.latest.checked_add(1).filter(|_| self.live.len() < MAX_LIVE) else {
            let message = message!(handle_too_many { kind: self.kind, limit: Grouped::from(MAX_LIVE) });
            return Err(caller.fail(Finding::error(Kind::Limit, message).help(message!(handle_too_many_help))).into());
        };
        self.latest = next;
        Ok(next)
    }

    /// Adds one, and returns its handle.
    pub fn insert(&mut self, caller: &mut Caller, value: T) -> Reply<u64> {
        let number = self.take_number(caller)?;
        self.live.insert(number, value);
        Ok(self.handle(number))
    }

    /// Works like `find`, and also returns what the handle stands for.
    pub fn find_mut(&mut self, caller: &mut Caller, handle: u64) -> Reply<(u32, &mut T)> {
        let number = self.find(caller, handle)?;
        Ok((number, self.live.get_mut(&number).ok_or(Error::INVALID_HANDLE)?))
    }

    /// Whether any has ever been created.
    pub fn were_created(&self) -> bool {
        self.latest > 0
    }

    pub fn handle(&self, number: u32) -> u64 {
        self.base + u64::from(number)
    }

    /// Returns the number that a live handle stands for. Any other handle fails the call.
    pub fn find(&self, caller: &mut Caller, handle: u64) -> Reply<u32> {
        let number = u32::try_from(handle.wrapping_sub(self.base)).ok();
        if let Some(number) = number.filter(|number| self.live.contains_key(number)) {
            return Ok(number);
        }
        let (kind, noun, user) = (self.kind, message!(handle_noun { kind: self.kind }), describe_call(caller));
        let error = if matches!(kind, "graph" | "instance") { Error::INVALID_VALUE } else { Error::INVALID_HANDLE };
        // A call that failed has left this null, and has been reported.
        if handle == 0 && caller.has_error() {
            return Err(error.into());
        }
        let finding = if number.is_some_and(|number| (1..=self.latest).contains(&number)) {
            Finding::error(Kind::UseAfterFree, message!(handle_destroyed { noun, user }))
                .help(message!(handle_destroyed_help))
        } else {
            Finding::error(Kind::UninitializedRead, message!(handle_never_created { noun, user }))
                .help(message!(handle_never_created_help { kind }))
        };
        Err(refuse(caller, error, finding))
    }
}

/// Returns the name of the running call, or words for a launch with `<<<>>>`.
pub fn describe_call(caller: &Caller) -> Message {
    let function = caller.function;
    if function.starts_with("cu") { message!(call_name { function }) } else { message!(handle_user_launch) }
}
