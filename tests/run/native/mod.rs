//! Host code gives the same output, findings and steps as machine code as it does in the interpreter.
//!
//! `NATIVE_SEED=N` chooses other programs, and `NATIVE_CASES=N` how many of the recorded cases are tried.

mod generator;

use crate::common::{Scratch, project};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use std::fs;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().unwrap())
}

fn random() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(setting("NATIVE_SEED", 1))
}

/// Runs a program in the interpreter and in each of the other `modes`, and returns the report that they all give.
#[track_caller]
fn agreed_report(source: &str, modes: &[&str], options: &[&str], input: &str) -> Value {
    let report = |mode: &str| {
        let scratch = Scratch::new();
        scratch.write("program.cu", source);
        scratch.run_with_input(&[&["run", "program.cu", "--json", "--native", mode], options].concat(), input).json()
    };
    let wanted = report("never");
    for mode in modes {
        let [wanted, got] = [&wanted, &report(mode)].map(|report| format!("{report:#}").replace("\\n", "\n"));
        let difference = similar::TextDiff::from_lines(&wanted, &got).unified_diff().to_string();
        assert!(wanted == got, "{source}\n--native {mode} {options:?}\n{difference}");
    }
    wanted
}

fn error_kinds(report: &Value) -> Vec<&str> {
    let errors = report["findings"].as_array().unwrap().iter().filter(|finding| finding["severity"] == "error");
    errors.map(|finding| finding["kind"].as_str().unwrap()).collect()
}

#[test]
fn each_mistake_in_a_hot_loop_is_found_alike() {
    let source = include_str!("mistakes.cu");
    let survived = agreed_report(source, &["always", "auto"], &["--", "survived"], "");
    let marked =
        (1..).zip(source.lines()).filter(|(_, line)| line.contains("// <- survived")).map(|(number, _)| number);
    let errors = survived["findings"].as_array().unwrap().iter().filter(|finding| finding["severity"] == "error");
    let mut lines: Vec<u64> = errors.map(|finding| finding["line"].as_u64().unwrap()).collect();
    lines.sort_unstable();
    assert_eq!(lines, marked.collect::<Vec<u64>>(), "{survived:#}");
    let fatal = [
        ("freed", "use-after-free"),
        ("device", "device-pointer-on-host"),
        ("divide", "crash"),
        ("pointer", "crash"),
        ("endless", "limit"),
        ("long", "limit"),
        ("deep", "limit"),
    ];
    for (mistake, kind) in fatal {
        let report = agreed_report(source, &["always"], &["--max-steps", "5M", "--", mistake], "");
        assert!(error_kinds(&report).contains(&kind), "{mistake}: {report:#}");
    }
}

#[test]
fn random_programs_agree() {
    let source = generator::program(&mut random());
    let report = agreed_report(&source, &["always", "auto"], &[], "");
    assert!(report["host_steps"].as_u64() > Some(2_000_000), "too short to get hot: {report:#}");
    agreed_report(&source, &["always"], &["--no-checks", "--max-steps", "1234567"], "");
}

#[test]
fn recorded_cases_agree() {
    let folders = ["conformance/programs", "conformance/faults", "cases/programs", "cases/faults", "cases/messages"];
    let files = folders.iter().flat_map(|folder| fs::read_dir(project("tests").join(folder)).unwrap());
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "cu"));
    paths.sort();
    paths.shuffle(&mut random());
    // What these do depends on the time, or on chance.
    let varies = regex::Regex::new(r"clock|time|Time|random_device|Query|sleep").unwrap();
    let cases = paths.iter().map(|path| (path, fs::read_to_string(path).unwrap()));
    for (path, source) in cases.filter(|case| !varies.is_match(&case.1)).take(setting("NATIVE_CASES", 8) as usize) {
        let input = fs::read_to_string(path.with_extension("stdin")).unwrap_or_default();
        agreed_report(&source, &["always"], &["--max-steps", "30M"], &input);
    }
}
