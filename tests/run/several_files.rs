//! Programs of several files. Each folder of `tests/cases/projects` is one, and `main.stdout` is what it prints.

use crate::common::{Finished, Scratch, project};
use std::fs;

/// Copies a project, and returns the names of the files to compile, with `main.cu` last.
fn copy(name: &str, scratch: &Scratch) -> Vec<String> {
    let mut names = Vec::new();
    for entry in fs::read_dir(project("tests/cases/projects").join(name)).unwrap().map(Result::unwrap) {
        names.push(entry.file_name().into_string().unwrap());
        scratch.write(names.last().unwrap(), fs::read_to_string(entry.path()).unwrap());
    }
    names.retain(|name| [".cu", ".cpp", ".c"].iter().any(|ending| name.ends_with(ending)));
    names.sort_by_key(|name| (name == "main.cu", name.clone()));
    names
}

fn run_project(name: &str, backend: &str) -> Finished {
    let scratch = Scratch::new();
    let files = copy(name, &scratch);
    let files = files.iter().map(String::as_str);
    scratch.run(&["run", "--json", "--backend", backend].into_iter().chain(files).collect::<Vec<_>>())
}

fn assert_prints_what_nvcc_did(name: &str, backend: &str) {
    let report = run_project(name, backend).json();
    let recorded = fs::read_to_string(project("tests/cases/projects").join(name).join("main.stdout")).unwrap();
    assert_eq!(report["findings"], serde_json::json!([]), "{name}");
    assert_eq!(report["stdout"], recorded, "{name}");
}

#[test]
fn projects_print_what_nvcc_did() {
    for name in ["three-files", "own-names", "device-code-across-files"] {
        assert_prints_what_nvcc_did(name, "sim");
    }
}

#[test]
#[ignore = "needs a GPU"]
fn projects_on_a_gpu() {
    for name in ["three-files", "own-names"] {
        assert_prints_what_nvcc_did(name, "gpu");
    }
    assert_eq!(run_project("device-code-across-files", "gpu").errors()[0]["kind"], "unsupported");
}

/// Writes the files, runs the first `given` of them, and returns the first error as `FILE:LINE message help`.
fn first_error(files: &[(&str, &str)], given: usize) -> String {
    let scratch = Scratch::new();
    files.iter().for_each(|(name, text)| _ = scratch.write(name, text));
    let names = files[..given].iter().map(|(name, _)| *name);
    let run = scratch.run(&["run", "--json", "--backend", "sim"].into_iter().chain(names).collect::<Vec<_>>());
    let error = run.errors()[0].clone();
    let [file, message, help] = ["file", "message", "help"].map(|key| error[key].as_str().unwrap());
    format!("{file}:{} {message} {help}", error["line"])
}

#[test]
fn a_mistake_is_found_in_its_own_file() {
    let main = ("main.cu", "void fill(int *a);\nint main() { int a[2]; fill(a); }");
    let overrun = first_error(&[main, ("lib/fill.cpp", "\n\nvoid fill(int *a) { a[2] = 0; }")], 2);
    assert!(overrun.starts_with("lib/fill.cpp:3 host code writes `a[2]`"), "{overrun}");
    let unknown = first_error(&[main, ("fill.cpp", "void fill(int *a) { b = 0; }")], 2);
    assert!(unknown.starts_with("fill.cpp:1 identifier \"b\""), "{unknown}");
}

#[test]
fn what_a_linker_would_refuse_is_explained() {
    let main = ("main.cu", "void work();\nint main() { work(); }");
    let launch = ("main.cu", "__global__ void work();\nint main() { work<<<1, 1>>>(); }");
    let variable = ("main.cu", "extern int total;\nint main() { return total; }");
    let cases = [
        ([main, ("work.cu", "void work() {}")], 1, "main.cu:2 `work` is declared", "`cuda-learn run main.cu work.cu`"),
        ([launch, ("notes.cu", "")], 1, "main.cu:2 `work` is declared", "add that file"),
        ([variable, ("b.cu", "static int total;")], 2, "main.cu:2 `total` is declared", "without `extern`"),
        ([main, ("work.c", "void work() {}")], 2, "main.cu:2 `work` is declared", "`extern \"C\"`"),
        ([main, ("b.cu", "\nint main() {}")], 2, "b.cu:2 `main` is defined in two files", "one `main`"),
    ];
    for (files, given, start, help) in cases {
        let error = first_error(&files, given);
        assert!(error.starts_with(start) && error.contains(help), "{error}");
    }
}

#[test]
fn only_code_is_taken_for_a_file_of_the_program() {
    let scratch = Scratch::new();
    scratch.write("main.cu", "int main() {}");
    for (second, wanted) in [("1024", "after `--`"), ("./main.cu", "given twice")] {
        let run = scratch.run(&["run", "main.cu", second]);
        assert!(run.status == Some(2) && run.stderr.contains(wanted), "{}", run.stderr);
    }
}
