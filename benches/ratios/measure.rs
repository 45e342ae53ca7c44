//! Timing commands in a scratch folder.

use anyhow::{Context, Result, ensure};
use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use tempfile::TempDir;

pub struct Bench(TempDir);

impl Bench {
    pub fn new() -> Result<Bench> {
        let bench = Bench(TempDir::new()?);
        fs::write(bench.path("multiply.cu"), include_str!("programs/multiply.cu"))?;
        fs::write(bench.path("update.cu"), include_str!("programs/update.cu"))?;
        fs::write(bench.path("add.cu"), include_str!("programs/add.cu"))?;
        fs::write(bench.path("sparse.cu"), include_str!("programs/sparse.cu"))?;
        Ok(bench)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// A command line of plain words. `cuda-learn` is the one in `CUDA_LEARN_BINARY`, or else this build's.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let program: OsString = match words.next().unwrap_or_default() {
            "cuda-learn" => std::env::var_os("CUDA_LEARN_BINARY").unwrap_or(env!("CARGO_BIN_EXE_cuda-learn").into()),
            local if local.starts_with("./") => self.path(local).into(),
            other => other.into(),
        };
        let mut command = Command::new(program);
        command.args(words).current_dir(self.0.path()).env("CUDA_LEARN_WORKSPACE", self.path("workspace"));
        command.env("NO_COLOR", "1").env("TERM", "xterm");
        command
    }

    /// Gives the seconds that it took.
    pub fn time(&self, line: &str) -> Result<f64> {
        let started = Instant::now();
        let output = self.command(line).output().with_context(|| format!("cannot run `{line}`"))?;
        ensure!(output.status.success(), "`{line}` failed: {}", String::from_utf8_lossy(&output.stderr));
        Ok(started.elapsed().as_secs_f64())
    }

    /// The seconds for one more repeat of a program's work, which leaves out starting and compiling.
    pub fn time_per_repeat(&self, line: &str, repeats: u32) -> Result<f64> {
        let with = |count: u32| self.time(&line.replace("REPEATS", &count.to_string()));
        median(3, || Ok((with(1 + repeats)? - with(1)?) / f64::from(repeats)))
    }

    /// The most bytes that a command and its children held.
    pub fn peak_memory(&self, line: &str) -> Result<f64> {
        let mut child = self.command(line).stdout(Stdio::null()).spawn()?;
        let mut peak: f64 = 0.0;
        while child.try_wait()?.is_none() {
            peak = peak.max(peak_of_family(&child.id().to_string()));
            std::thread::sleep(Duration::from_millis(2));
        }
        ensure!(child.wait()?.success(), "`{line}` failed");
        Ok(peak)
    }
}

/// A process may end at any moment, and then counts as nothing.
pub fn peak_of_family(process: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let own =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse::<f64>().ok());
    let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    let children: String =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok()).collect();
    1024.0 * own.unwrap_or(0.0) + children.split_whitespace().map(peak_of_family).sum::<f64>()
}

pub fn median(samples: usize, mut sample: impl FnMut() -> Result<f64>) -> Result<f64> {
    let mut values: Vec<f64> = (0..samples).map(|_| sample()).collect::<Result<_>>()?;
    values.sort_by(f64::total_cmp);
    Ok(values[samples / 2])
}
