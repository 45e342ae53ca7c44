//! Each limit ends a run with one finding, which names the option that raises it.

use crate::common::Scratch;
use serde_json::Value;

#[track_caller]
fn meets_limit(source: &str, option: &str, value: &str) -> Value {
    let run = Scratch::new().run_program(source, &[option, value]);
    let (report, errors) = (run.json(), run.errors());
    assert_eq!((run.error_kinds(), run.status), (vec!["limit".into()], Some(1)), "{run:#?}");
    assert!(errors[0]["help"].as_str().unwrap().contains(option) && report["exit_code"].is_null(), "{report:#}");
    report
}

#[test]
fn steps_in_host_code() {
    let report = meets_limit("int main() {\n puts(\"before\");\n for (;;) rand();\n}", "--max-steps", "100K");
    assert_eq!((&report["stdout"], &report["findings"][0]["line"]), (&"before\n".into(), &3.into()));
}

#[test]
fn steps_in_a_kernel() {
    let source =
        "__global__ void spin(int n) { while (n) {} } int main() { spin<<<1, 1>>>(1); cudaDeviceSynchronize(); }";
    meets_limit(source, "--max-steps", "100K");
}

#[test]
fn sleeping_spends_steps() {
    meets_limit("#include <unistd.h>\nint main() { sleep(100000); for (;;) {} }", "--max-steps", "1M");
}

#[test]
fn output() {
    let report = meets_limit(r#"int main() { for (;;) printf("%100d", 1); }"#, "--max-output", "1K");
    assert_eq!(report["stdout"].as_str().unwrap().len(), 1024);
}

#[test]
fn memory() {
    meets_limit("int main() { for (;;) malloc(1); }", "--max-memory", "1M");
    meets_limit(r#"int main() { FILE *f = fopen("a", "w"); for (;;) fprintf(f, "%999d", 1); }"#, "--max-memory", "1M");
}

#[test]
fn time_keeps_the_output_so_far() {
    let report = meets_limit("#include <unistd.h>\nint main() { puts(\"before\"); sleep(90); }", "--max-time", "2");
    assert_eq!(report["stdout"], "before\n");
}

#[test]
fn source_size() {
    meets_limit(&format!("int main() {{}}{}", " ".repeat(5000)), "--max-source", "1K");
}

#[test]
fn compile_time() {
    let doubling: String = (1..48).map(|level| format!("#define M{level} M{0} M{0}\n", level - 1)).collect();
    meets_limit(&format!("#define M0\n{doubling}int main() {{ M47 }}"), "--max-compile-time", "1");
}

#[test]
#[cfg(target_os = "linux")]
fn memory_that_is_never_touched_counts_only_against_a_limit_that_was_set() {
    let source = "int main() { for (int i = 0; i < 200; i++) ((char *)malloc(1 << 28))[i] = 1; }";
    let run = Scratch::new().run_program(source, &[]);
    assert_eq!((run.error_kinds(), run.status), (vec![], Some(0)), "{run:#?}");
    meets_limit(source, "--max-memory", "4G");
}

#[test]
fn more_than_any_machine_has_is_a_limit_on_its_line() {
    let errors = Scratch::new().run_program("int main() {\n  malloc(1ull << 42);\n}", &[]).errors();
    assert_eq!((&errors[0]["kind"], &errors[0]["line"]), (&"limit".into(), &2.into()));
}

#[test]
#[cfg(target_os = "linux")]
fn the_compilers_memory() {
    meets_limit("__device__ char table[1 << 30] = {1}; int main() {}", "--max-memory", "1M");
}
