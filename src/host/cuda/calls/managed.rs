//! The calls that move managed memory ahead of its use, or give hints about it.

use super::answer::calls;
use crate::device::memory::AllocationId;
use crate::device::status::Error;
use crate::host::abi::Address;
use crate::host::caller::Caller;
use crate::host::cuda::reply::Reply;
use crate::host::cuda::runtime::Table;
use crate::host::cuda::state::streams::{StreamHandle, Streams};
use crate::host::cuda::work::Work;

pub const CALLS: Table = calls! {
    "cudaMemPrefetchAsync" => prefetch(caller, work, streams, _, _, _, _),
    // These are hints, which change no result.
    "cudaMemAdvise" => advise(caller, work, _, _),
    "cudaStreamAttachMemAsync" => attach(caller, work, _, _, _),
};

/// Returns the managed allocation that holds these bytes. Any other memory fails the call.
fn find(caller: &Caller, work: &Work, address: Address, len: usize) -> Reply<AllocationId> {
    let found = caller.memory.resolve(address.0, len).ok().map(|(id, _)| id);
    Ok(found.filter(|&id| work.tracking.managed.residence(id).is_some()).ok_or(Error::INVALID_VALUE)?)
}

fn prefetch(
    caller: &mut Caller,
    work: &mut Work,
    streams: &mut Streams,
    address: Address,
    len: usize,
    device: i32,
    stream: StreamHandle,
) -> Reply {
    const HOST: i32 = -1;
    let (id, stream) = (find(caller, work, address, len)?, streams.find_uncaptured(caller, work, stream)?);
    match device {
        0 => work.move_to_device(caller, id, stream.id),
        HOST => work.move_to_host(caller, id, Some(stream.id)),
        _ => Err(Error::INVALID_DEVICE.into()),
    }
}

fn advise(caller: &Caller, work: &Work, address: Address, len: usize) -> Reply {
    find(caller, work, address, len).map(drop)
}

fn attach(caller: &Caller, work: &Work, _stream: StreamHandle, address: Address, len: usize) -> Reply {
    find(caller, work, address, len).map(drop)
}
