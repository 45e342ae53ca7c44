//! What happens to a worker and its parent when the other is killed or interrupted.

use crate::common::{Scratch, project};
use std::fs;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Stdio};
use std::time::Duration;

/// A parent whose program has begun an endless loop, and its worker.
fn running_for_ever(scratch: &Scratch) -> (Child, i32) {
    scratch.write("a.cu", r#"int main() { puts("begun"); for (;;) rand(); }"#);
    let mut command = scratch.command(&["run", "a.cu", "--max-steps", "1000T"]);
    let mut parent = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(parent.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    let worker = children(&parent)[0];
    (parent, worker)
}

fn children(parent: &Child) -> Vec<i32> {
    children_of(parent.id() as i32)
}

fn children_of(parent: i32) -> Vec<i32> {
    let all = fs::read_dir("/proc").unwrap().filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
    all.filter(|&id| status(id).contains(&format!("PPid:\t{parent}\n"))).collect()
}

fn status(id: i32) -> String {
    fs::read_to_string(format!("/proc/{id}/status")).unwrap_or_default()
}

fn signal(id: i32, signal: i32) {
    // SAFETY: it is a process that this test started.
    assert_eq!(unsafe { libc::kill(id, signal) }, 0);
}

fn ends(id: i32) -> bool {
    (0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        status(id).is_empty() || status(id).contains("(zombie)")
    })
}

#[test]
fn a_worker_ends_with_a_parent_that_is_killed() {
    let scratch = Scratch::new();
    let (mut parent, worker) = running_for_ever(&scratch);
    parent.kill().unwrap();
    parent.wait().unwrap();
    assert!(ends(worker));
}

#[test]
fn a_worker_that_dies_becomes_a_finding() {
    for (death, finding, status) in [(libc::SIGKILL, "error[limit]", 1), (libc::SIGTERM, "error[unsupported]", 2)] {
        let scratch = Scratch::new();
        let (parent, worker) = running_for_ever(&scratch);
        signal(worker, death);
        let output = parent.wait_with_output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains(finding), "{output:?}");
        assert_eq!(output.status.code(), Some(status));
    }
}

/// The second file takes for ever to compile, and is given to an assistant.
#[test]
fn an_assistant_is_under_the_workers_limit_and_ends_with_it() {
    if std::thread::available_parallelism().unwrap().get() == 1 {
        return;
    }
    let scratch = Scratch::new();
    let doubling: String = (1..48).map(|level| format!("#define M{level} M{0} M{0}\n", level - 1)).collect();
    scratch.write("a.cu", "int main() {}");
    scratch.write("b.cu", format!("#define M0\n{doubling}void stall() {{ M47 }}"));
    let mut command = scratch.command(&["run", "a.cu", "b.cu", "--max-compile-time", "2"]);
    let parent = command.stderr(Stdio::piped()).spawn().unwrap();
    let assistant = (0..3000).find_map(|_| {
        std::thread::sleep(Duration::from_millis(10));
        children(&parent).into_iter().flat_map(children_of).next()
    });
    let output = parent.wait_with_output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("error[limit]"), "{output:?}");
    assert!(ends(assistant.unwrap()));
}

/// A prompt at the sample course's first exercise.
struct Prompt {
    process: Child,
    lines: Lines<BufReader<ChildStdout>>,
    scratch: Scratch,
}

impl Prompt {
    fn open(options: &[&str]) -> Prompt {
        let (scratch, course) = (Scratch::new(), project("tests/sample-course"));
        let mut command = scratch.command(&[&["--course", course.to_str().unwrap()], options].concat());
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let mut prompt = Prompt { process, lines, scratch };
        prompt.enter("goto saxpy");
        prompt.wait_for("saxpy.cu");
        prompt
    }

    fn enter(&mut self, command: &str) {
        writeln!(self.process.stdin.as_mut().unwrap(), "{command}").unwrap();
    }

    #[track_caller]
    fn wait_for(&mut self, words: &str) {
        let mut said = self.lines.by_ref().map(Result::unwrap).inspect(|line| println!("{line}"));
        assert!(said.any(|line| line.contains(words)), "the prompt ended before it said {words:?}");
    }

    /// Checks the solution, with `statement` at the start of its body.
    fn check(&mut self, statement: &str) {
        let solution = fs::read_to_string(project("tests/sample-course/snippets/saxpy/solution.cu")).unwrap();
        let files = walkdir::WalkDir::new(self.scratch.path("workspace")).into_iter().map(Result::unwrap);
        let file = files.map(|entry| entry.into_path()).find(|path| path.ends_with("saxpy.cu")).unwrap();
        fs::write(file, solution.replacen('{', &format!("{{ {statement}"), 1)).unwrap();
        self.enter("check");
    }

    /// The end of input follows the check, so a failure cannot leave the test waiting.
    #[track_caller]
    fn passes_with_the_solution(mut self) {
        self.check("");
        drop(self.process.stdin.take());
        self.wait_for("Passed");
        self.process.wait().unwrap();
    }
}

#[test]
fn a_worker_that_died_between_runs_is_replaced() {
    let mut prompt = Prompt::open(&[]);
    prompt.enter("ptx");
    prompt.wait_for("ret;");
    let worker = children(&prompt.process)[0];
    signal(worker, libc::SIGKILL);
    assert!(ends(worker));
    prompt.passes_with_the_solution();
}

#[test]
fn a_good_run_follows_one_that_was_stopped() {
    let mut prompt = Prompt::open(&["--max-steps", "1000T", "--max-time", "3"]);
    // A loop that waits on the clock cannot be proved endless, so only the time limit stops it.
    prompt.check("while (clock64() >= 0) {}");
    prompt.wait_for("--max-time");
    prompt.passes_with_the_solution();
}
