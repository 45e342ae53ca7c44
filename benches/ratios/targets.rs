//! What is measured, and against what.

use crate::debugger;
use crate::measure::{Bench, median};
use anyhow::{Context, Result, ensure};
use expectrl::{Expect, Session};
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::Instant;

const SIMULATE: &str = "cuda-learn run --backend sim";

type Group = (&'static str, fn(&Bench) -> Result<()>);

/// Naming some on the command line measures only those.
const GROUPS: [Group; 6] = [
    ("nvcc", against_nvcc),
    ("loops", against_c_loops),
    ("cores", on_all_cores),
    ("scale", at_scale),
    ("prompt", first_prompt),
    ("debugger", debugger::report),
];

pub fn report() -> Result<()> {
    let bench = Bench::new()?;
    bench.time("cuda-learn setup")?;
    let chosen: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let names = GROUPS.map(|(name, _)| name);
    ensure!(chosen.iter().all(|name| names.contains(&name.as_str())), "the groups are {}", names.join(", "));
    let mut groups = GROUPS.iter().filter(|(name, _)| chosen.is_empty() || chosen.iter().any(|it| it == name));
    groups.try_for_each(|(_, measure)| measure(&bench))
}

pub fn row(work: &str, result: String, target: &str, figures: String) {
    println!("{work:<34} {result:<15} target {target:<16} {figures}");
}

pub fn milliseconds(ours: f64, theirs: f64) -> String {
    format!("{:.1} ms against {:.1} ms", 1000.0 * ours, 1000.0 * theirs)
}

fn against_nvcc(bench: &Bench) -> Result<()> {
    let has_gpu = bench.time("cuda-learn doctor --backend gpu").is_ok();
    let run_it = || if has_gpu { bench.time("./add 1000") } else { Ok(0.0) };
    let nvcc = median(5, || Ok(bench.time("nvcc add.cu -o add")? + run_it()?))?;
    let faster = |work: &str, ours: f64, target: &str| {
        row(work, format!("{:.1}x faster", nvcc / ours), target, milliseconds(ours, nvcc))
    };
    faster("Save to verdict, simulator", save_to_verdict(bench, "sim")?, "15x faster");
    if has_gpu {
        faster("Save to verdict, GPU", save_to_verdict(bench, "gpu")?, "20x faster");
    }
    faster(
        "Cold run of a small program",
        median(11, || bench.time(&format!("{SIMULATE} add.cu -- 1000")))?,
        "8x faster",
    );
    Ok(())
}

fn save_to_verdict(bench: &Bench, backend: &str) -> Result<f64> {
    let source = include_str!("../../snippets/03-kernels/vector-add/solution.cu");
    fs::create_dir_all(bench.path("workspace"))?;
    fs::write(bench.path("workspace/vector-add.cu"), source)?;
    let mut command = bench.command(&format!("cuda-learn start 3 --backend {backend}"));
    let mut repl = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut keys, screen) = repl.stdin.take().zip(repl.stdout.take()).context("no pipes")?;
    let mut lines = BufReader::new(screen).lines().map_while(Result::ok);
    // A watch stays on an exercise that has passed already.
    keys.write_all(b"goto vector-add\ncheck\nwatch\n")?;
    let mut save = 0;
    let seconds = median(21, || {
        lines.find(|line| line.starts_with("Watching")).context("the REPL ended")?;
        std::thread::sleep(std::time::Duration::from_millis(300));
        // Each save is new code, so that nothing can be remembered.
        save += 1;
        let started = Instant::now();
        fs::write(bench.path("workspace/vector-add.cu"), format!("{source}\nconst int save_on_{backend} = {save};\n"))?;
        let verdict = lines.find(|line| line.starts_with("Passed") || line.starts_with("Failed"));
        ensure!(verdict.is_some_and(|line| line.starts_with("Passed")), "the solution did not pass");
        Ok(started.elapsed().as_secs_f64())
    })?;
    keys.write_all(b"quit\n")?;
    lines.for_each(drop);
    repl.wait()?;
    Ok(seconds)
}

fn against_c_loops(bench: &Bench) -> Result<()> {
    let native = |program: &str, options: &str, size: u32| {
        bench.time(&format!("g++ -x c++ -O2 -fno-tree-vectorize {options} {program} -o native"))?;
        bench.time_per_repeat(&format!("./native REPEATS {size}"), 40)
    };
    let multiply = native("multiply.cu", "-DON_HOST", 256)?;
    let tiled = native("multiply.cu", "-DON_HOST -DTILED", 256)?;
    let update = native("update.cu", "-DON_HOST", 4_000_000)?;
    // The race check follows only memory that is written, so the naive multiply hardly wakes it. The last two do.
    let variants = [
        ("Multiply, checks and counters", "multiply.cu --json", 256, 20, multiply, "at most 4x"),
        ("Multiply, --no-checks", "multiply.cu --no-checks", 256, 40, multiply, "at most 1.5x"),
        ("Multiply in host code", "multiply.cu -D ON_HOST", 256, 20, multiply, "at most 3x"),
        ("Tiled multiply, checked", "multiply.cu -D TILED --json", 256, 20, tiled, "at most 8x"),
        ("In-place update, checked", "update.cu --json", 4_000_000, 6, update, "none"),
    ];
    for (work, command, size, repeats, native, target) in variants {
        let ours = bench.time_per_repeat(&format!("{SIMULATE} {command} --max-cores 1 -- REPEATS {size}"), repeats)?;
        row(work, format!("{:.1}x", ours / native), target, milliseconds(ours, native));
    }
    Ok(())
}

fn on_all_cores(bench: &Bench) -> Result<()> {
    let cores = std::thread::available_parallelism()?.get();
    let target = match cores {
        2 => "at least 1.6x",
        16 => "at least 10x",
        _ => "none",
    };
    let variants = [
        ("Multiply", "multiply.cu", 768, target),
        ("Tiled multiply", "multiply.cu -D TILED", 768, target),
        ("In-place update", "update.cu", 32_000_000, "none"),
    ];
    for (work, command, size, target) in variants {
        let time = |cores: usize, repeats: u32| {
            bench
                .time_per_repeat(&format!("{SIMULATE} {command} --json --max-cores {cores} -- REPEATS {size}"), repeats)
        };
        let (one, all) = (time(1, 1)?, time(cores, cores.min(8) as u32)?);
        row(&format!("{work}, {cores} cores"), format!("{:.1}x faster", one / all), target, milliseconds(all, one));
    }
    Ok(())
}

fn at_scale(bench: &Bench) -> Result<()> {
    const ELEMENTS: u32 = 16_000_000;
    let [large, small] = [ELEMENTS, ELEMENTS / 10].map(|count| format!("{SIMULATE} add.cu -- {count}"));
    let megabytes = |ours: f64, theirs: f64| format!("{:.0} MB against {:.0} MB", ours / 1e6, theirs / 1e6);
    let (peak, small_peak, own) = (bench.peak_memory(&large)?, bench.peak_memory(&small)?, 24.0 * f64::from(ELEMENTS));
    let (time, small_time) = (median(3, || bench.time(&large))?, median(3, || bench.time(&small))?);
    row("Vector add, memory to its own", format!("{:.1}x", peak / own), "at most 4x", megabytes(peak, own));
    row(
        "Vector add, memory to a tenth's",
        format!("{:.1}x", peak / small_peak),
        "at most 12x",
        megabytes(peak, small_peak),
    );
    row(
        "Vector add, time to a tenth's",
        format!("{:.1}x", time / small_time),
        "at most 12x",
        milliseconds(time, small_time),
    );
    let [vast, modest] = [8, 1].map(|gigabytes| bench.peak_memory(&format!("{SIMULATE} sparse.cu -- {gigabytes}")));
    let (vast, modest) = (vast?, modest?);
    row("16 GB untouched, memory to 2 GB's", format!("{:.1}x", vast / modest), "no growth", megabytes(vast, modest));
    Ok(())
}

fn first_prompt(bench: &Bench) -> Result<()> {
    let until = |line: &str, text: &str, farewell: &str| {
        let mut command = bench.command(line);
        command.env("CUDA_LEARN_WORKSPACE", bench.path("fresh"));
        let mut terminal = Session::spawn(command)?;
        let started = Instant::now();
        terminal.expect(text)?;
        let seconds = started.elapsed().as_secs_f64();
        _ = terminal.send(farewell);
        terminal.get_process().wait()?;
        Ok(seconds)
    };
    let version = median(11, || until("cuda-learn --version", "cuda-learn", ""))?;
    let prompt = median(11, || until("cuda-learn start lesson 2", "]> ", "quit\r"))?;
    row(
        "First prompt",
        format!("{:.0} ms later", 1000.0 * (prompt - version)),
        "50 ms later",
        milliseconds(prompt, version),
    );
    Ok(())
}
