//! Remembers in the cache what was slow to find out: a self-test's verdict, a failed fetch, and the machine's GPU.
//!
//! A record only saves time. So one that cannot be read counts as missing, and one that cannot be written is dropped.

use super::hardware::Hardware;
use super::{Installation, cache_folder, hexadecimal};
use crate::text::Message;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::fs;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

const GPU: &str = "gpu";
const FAILED_FETCH: &str = "failed-fetch";

/// The result of the self-test.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// The compute capabilities that the library compiles for.
    pub capabilities: Vec<u32>,
    pub failure: Option<Message>,
    /// If so, a busy machine may be to blame for the failure.
    pub ran_out_of_time: bool,
}

/// Names the record of a verdict. It changes with NVRTC's files, its headers and cuda-learn's version.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct VerdictKey(String);

impl VerdictKey {
    pub fn of(installation: &Installation) -> VerdictKey {
        let mut digest = Sha256::new_with_prefix(env!("CARGO_PKG_VERSION"));
        let libraries = [installation.library.clone(), installation.builtins.clone()];
        for path in libraries.into_iter().chain(installation.key_headers().into_iter().filter_map(|(_, path)| path)) {
            let stamp = fs::metadata(&path).map(|file| (file.len(), file.modified().ok())).ok();
            digest.update(format!("{:?}{stamp:?}", path.canonicalize().unwrap_or(path)));
        }
        VerdictKey(format!("self-test-{}", hexadecimal(&digest.finalize()[..8])))
    }

    pub fn recall(&self) -> Option<Verdict> {
        read(&self.0)
    }

    pub fn remember(&self, verdict: &Verdict) {
        write(&self.0, verdict);
    }
}

/// Returns the GPU for which the compiler last had to be changed. Asking the driver takes too long for a first guess.
pub fn recall_gpu() -> Option<Hardware> {
    read(GPU)
}

pub fn remember_gpu(gpu: &Hardware) {
    write(GPU, gpu);
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct FailedFetch {
    pub ended: SystemTime,
    pub lasted: Duration,
    pub error: Message,
}

impl FailedFetch {
    pub fn recall() -> Option<FailedFetch> {
        read(FAILED_FETCH)
    }

    pub fn remember(&self) {
        write(FAILED_FETCH, self);
    }

    pub fn forget() {
        _ = path(FAILED_FETCH).map(fs::remove_file);
    }
}

fn path(name: &str) -> Option<PathBuf> {
    Some(cache_folder().ok()?.join("records").join(format!("{name}.json")))
}

pub fn read<T: DeserializeOwned>(name: &str) -> Option<T> {
    serde_json::from_slice(&fs::read(path(name)?).ok()?).ok()
}

/// A reader that meets half a record cannot parse it, so the write need not be atomic.
pub fn write(name: &str, record: &impl Serialize) -> Option<()> {
    let path = path(name)?;
    fs::create_dir_all(path.parent()?).ok()?;
    fs::write(path, serde_json::to_vec(record).ok()?).ok()
}
