//! Remembers which card the machine has, so that a run on the simulator need not start the driver only to model it.

use crate::compiler::nvrtc::records;
use crate::device::arch::Architecture;
use crate::gpu;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;
use std::time::{Duration, SystemTime};
use std::{env, fs};

const RECORD: &str = "card";
/// These choose the driver, and the card that it lists first.
const VARIABLES: [&str; 5] =
    ["CUDA_VISIBLE_DEVICES", "CUDA_DEVICE_ORDER", "NVIDIA_VISIBLE_DEVICES", "SLURM_JOB_ID", "LD_LIBRARY_PATH"];
/// How long a record is trusted. Changing a card takes a restart, which only Linux lets us see.
const LIFETIME: Duration = Duration::from_secs(if cfg!(target_os = "linux") { 24 * 3600 } else { 600 });

#[derive(Serialize, Deserialize)]
struct Record {
    circumstances: String,
    written: SystemTime,
    architecture: Architecture,
}

/// Describes this machine's GPU, if it has one.
pub fn own_architecture() -> Option<&'static Architecture> {
    static CARD: LazyLock<Option<Architecture>> = LazyLock::new(|| {
        let circumstances = circumstances(gpu::driver_version()?);
        let known = records::read::<Record>(RECORD).filter(|record| record.holds(&circumstances, SystemTime::now()));
        let record = known.or_else(|| {
            let architecture = gpu::own_architecture().ok()?.clone();
            let record = Record { circumstances, written: SystemTime::now(), architecture };
            records::write(RECORD, &record);
            Some(record)
        });
        Some(record?.architecture)
    });
    CARD.as_ref()
}

impl Record {
    fn holds(&self, circumstances: &str, now: SystemTime) -> bool {
        self.circumstances == circumstances && now.duration_since(self.written).is_ok_and(|age| age < LIFETIME)
    }
}

/// Returns all that is quick to find out, and that changes if the card can have changed.
fn circumstances(driver: (u32, u32)) -> String {
    let boot = fs::read_to_string("/proc/sys/kernel/random/boot_id").ok();
    // A container sees only the cards that it was given.
    let devices = fs::read_dir("/dev").into_iter().flatten().flatten().map(|entry| entry.file_name());
    let mut devices: Vec<_> = devices.filter(|name| name.to_string_lossy().starts_with("nvidia")).collect();
    // The driver adds its other files when it first starts.
    devices.retain(|name| name.to_string_lossy().ends_with(|last: char| last.is_ascii_digit()));
    devices.sort();
    format!("{:?}", (env!("CARGO_PKG_VERSION"), driver, boot, devices, VARIABLES.map(env::var_os)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::device::arch;

    #[test]
    fn a_record_ends_with_its_circumstances_or_its_lifetime() {
        let (written, minute) = (SystemTime::now(), Duration::from_secs(60));
        let record = Record { circumstances: circumstances((13, 0)), written, architecture: arch::default().clone() };
        assert!(record.holds(&circumstances((13, 0)), written + minute));
        assert!(!record.holds(&circumstances((13, 1)), written + minute));
        assert!(!record.holds(&circumstances((13, 0)), written + LIFETIME));
        assert!(!record.holds(&circumstances((13, 0)), written - minute));
    }
}
