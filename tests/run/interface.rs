//! What goes in and what comes out.

use crate::common::{Scratch, finish};
use serde_json::json;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;

#[test]
fn output_arguments_and_status_pass_through() {
    let scratch = Scratch::new();
    let source = r#"int main(int argc, char **argv) {
        for (int i = 1; i < argc; i++) printf("[%s]", argv[i]);
        fputs("aside\n", stderr);
        return 7;
    }"#;
    scratch.write("a.cu", source);
    let run = scratch.run(&["run", "a.cu", "--", "two words", "--json", "核"]);
    assert_eq!((&*run.stdout, &*run.stderr, run.status), ("[two words][--json][核]", "aside\n", Some(7)));
}

#[test]
fn json_is_one_object_with_the_launches() {
    let source = r#"__global__ void greet() { printf("hi "); }
        int main() { greet<<<dim3(1, 2), 1>>>(); cudaDeviceSynchronize(); perror("done"); }"#;
    let run = Scratch::new().run_program(source, &[]);
    let mut report = run.json();
    assert_eq!(report["launches"][0]["counters"].take()["threads"], 2);
    report.as_object_mut().unwrap().remove("counters");
    assert!(report.as_object_mut().unwrap().remove("host_steps").unwrap().as_u64() > Some(0));
    let launch = json!({"kernel": "greet", "grid": [1, 2, 1], "block": [1, 1, 1], "counters": null});
    let wanted = json!({"format": 1, "backend": "sim", "exit_code": 0, "stdout": "hi hi ", "stderr": "done: Success\n",
                        "findings": [], "launches": [launch]});
    assert_eq!((report, &*run.stderr), (wanted, ""));
}

#[test]
fn findings_go_to_standard_error() {
    let scratch = Scratch::new();
    scratch.write("a.cu", "int main() {\n    int x;\n    printf(\"begun\");\n    free(&x);\n}");
    let run = scratch.run(&["run", "a.cu", "--backend", "sim"]);
    assert_eq!((&*run.stdout, run.status), ("begun", Some(1)));
    assert!(run.stderr.contains("error[invalid-free]") && run.stderr.contains("a.cu:4"), "{run:#?}");
}

#[test]
fn a_program_that_does_not_compile_has_no_exit_code() {
    let run = Scratch::new().run_program("int main() { return missing; }", &[]);
    assert_eq!((run.error_kinds(), run.status), (vec!["compile-error".into()], Some(1)));
    assert!(run.json()["exit_code"].is_null());
}

#[test]
fn defines_and_headers_reach_the_compiler() {
    let scratch = Scratch::new();
    scratch.write("my code/beside.h", "#define A 1");
    scratch.write("other/far.h", "#define B 20");
    let source = "#include \"beside.h\"\r\n#include <far.h>\r\nint main() { return A + B + C * ON; }";
    scratch.write("my code/a.cu", format!("\u{feff}{source}"));
    let run = scratch.run(&["run", "my code/a.cu", "-I", "other", "-DC=100", "-D", "ON"]);
    assert_eq!(run.status, Some(121), "{run:#?}");
}

#[test]
fn wrong_usage_is_named() {
    let scratch = Scratch::new();
    scratch.write("a.cu", "int main() {}");
    for (arguments, named) in [
        (&["run", "absent.cu"][..], "absent.cu"),
        (&["run", "a.cu", "-I", "nowhere"], "nowhere"),
        (&["run", "a.cu", "-D", "1x"], "NAME=VALUE"),
        (&["run", "a.cu", "--max-steps", "lots"], "whole number"),
    ] {
        let run = scratch.run(arguments);
        assert!(run.status == Some(2) && run.stderr.contains(named), "{run:#?}");
    }
}

#[test]
fn no_checks_lets_an_unset_value_pass() {
    let source = r#"int main() { int *p = (int *)malloc(4); printf("%d", *p); }"#;
    assert_eq!(Scratch::new().run_program(source, &[]).error_kinds(), ["uninitialized-read"]);
    assert_eq!(Scratch::new().run_program(source, &["--no-checks"]).status, Some(0));
}

#[test]
fn clocks_get_one_note_and_a_seed_gets_none() {
    let findings =
        |body: &str| Scratch::new().run_program(&format!("int main() {{\n{body}\n}}"), &[]).json()["findings"].take();
    assert_eq!(findings("srand(time(NULL));"), json!([]));
    let timed = findings(
        "clock_t start = clock();\ntimespec now;\nclock_gettime(CLOCK_MONOTONIC, &now);\nreturn clock() < start;",
    );
    assert_eq!(
        (timed.as_array().unwrap().len(), &timed[0]["kind"], &timed[0]["line"]),
        (1, &json!("host-timing"), &json!(2))
    );
}

#[test]
fn a_prompt_shows_before_its_answer_is_read() {
    let scratch = Scratch::new();
    scratch.write("a.cu", r#"int main() { int n; printf("n? "); scanf("%d", &n); printf("%d\n", 2 * n); }"#);
    let mut child = scratch.command(&["run", "a.cu"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut stdin, mut stdout) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let (mut prompt, mut answer) = ([0; 3], String::new());
    stdout.read_exact(&mut prompt).unwrap();
    stdin.write_all(b"21\n").unwrap();
    stdout.read_line(&mut answer).unwrap();
    assert_eq!((&prompt, &*answer, child.wait().unwrap().code()), (b"n? ", "42\n", Some(0)));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let scratch = Scratch::new();
    scratch.write("a.cu", r#"int main() { for (;;) puts("again"); }"#);
    let mut child = scratch.command(&["run", "a.cu"]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 6]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(141), Vec::new()));
}

#[test]
fn a_missing_gpu_is_said_and_never_silently_replaced() {
    let scratch = Scratch::new();
    scratch.write("a.cu", "int main() {}");
    let without_gpu = |arguments| finish(scratch.command(arguments).env("CUDA_VISIBLE_DEVICES", "-1"), "");
    let auto = without_gpu(&["run", "a.cu", "--backend", "auto"]);
    assert!(auto.status == Some(0) && auto.stderr.contains("On the simulator"), "{auto:#?}");
    let insisted = without_gpu(&["run", "a.cu", "--backend", "gpu"]);
    assert!(insisted.status == Some(2) && insisted.stderr.contains("GPU was asked for"), "{insisted:#?}");
}

#[test]
fn doctor_runs_a_kernel() {
    let run = Scratch::new().run(&["doctor", "--json"]);
    let report = run.json();
    let last = report["checks"].as_array().unwrap().last().unwrap();
    assert_eq!((run.status, &last["subject"], &last["ok"]), (Some(0), &json!("Kernel"), &json!(true)));
}

#[test]
fn doctor_names_a_missing_compiler() {
    let scratch = Scratch::new();
    let run = finish(scratch.command(&["doctor"]).env("CUDA_LEARN_NVRTC", scratch.path("")), "");
    assert!(
        run.status == Some(2) && run.stdout.contains("CUDA_LEARN_NVRTC") && run.stdout.contains("Not ready"),
        "{run:#?}"
    );
}
