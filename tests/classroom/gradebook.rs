//! Finding submissions, and the gradebook, feedback and summary that come of them.

use crate::common::Scratch;
use crate::generator::{self, EXERCISES, FAULTS};
use crate::{assert_says, grade, marks, scale, with_course};
use std::collections::BTreeSet;

const UNSUPPORTED: &str = "#include <thrust/complex.h>\nthrust::complex<float> *numbers;";

#[test]
fn a_generated_class_gets_exactly_its_grades() {
    let scratch = Scratch::new();
    let class = generator::write_class(&scratch.path(""), 3, &EXERCISES, 2);
    let faults: BTreeSet<_> = class.files.iter().filter_map(|(_, fault)| *fault).collect();
    let texts: BTreeSet<_> = class.files.iter().map(|(path, _)| std::fs::read(path).unwrap()).collect();
    assert_eq!((faults.len(), texts.len()), (FAULTS.len() + 1, class.files.len()));
    let graded = grade(&scratch, &[]);
    assert_eq!((graded.status, &graded.stdout), (Some(0), &class.gradebook), "{}", graded.stderr);
}

#[test]
fn a_download_is_graded_as_it_unpacks() {
    let scratch = with_course(1);
    scratch.write("submissions/a nested/hw 1/src/SCALE.Cu", format!("\u{feff}{}", scale("").replace('\n', "\r\n")));
    for litter in ["a nested/__MACOSX/scale.cu", "a nested/.git/scale.cu", "__MACOSX/a/._scale.cu", ".DS_Store"] {
        scratch.write(&format!("submissions/{litter}"), "litter");
    }
    scratch.write("submissions/b misnamed/scale (1).cu", scale(""));
    scratch.write("submissions/c twice/scale.cu", scale(""));
    scratch.write("submissions/c twice/old/Scale.cu", scale(""));
    scratch.write("submissions/d thrust/scale.cu", UNSUPPORTED);
    scratch.write("submissions/学生, 一/scale .cu", scale("if (n > 2000) return;"));
    scratch.write("submissions/loose.cu", scale(""));
    let graded = grade(&scratch, &["--format", "csv"]);
    let rows = "a nested,3,3\nb misnamed,0,0\nc twice,review,0\nd thrust,review,0\n\"学生, 一\",2,2\n";
    assert_eq!(graded.stdout, format!("student,scale,total\n{rows}"));
    assert_says(&graded.stderr, "b misnamed, scale: there is no `scale.cu`, though there is `scale (1).cu`");
    assert_says(&graded.stderr, "c twice, scale: 2 files could be `scale.cu`, so none was graded");
    assert_says(&graded.stderr, "d thrust, scale: unsupported");
    assert_says(&graded.stderr, "is not a student's folder");
    assert_says(&graded.stderr, "wrong-result scale 1");
    assert_says(&scratch.read("submissions-feedback/学生, 一.txt"), "scale: 2 of 3");
    assert_says(&scratch.read("submissions-feedback/d thrust.txt"), "scale: awaits review");
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let scratch = with_course(1);
    for name in ["=1+1", "+1", "-1", "@a", "a;=1"] {
        scratch.write(&format!("submissions/{name}/notes.txt"), "");
    }
    assert_eq!(grade(&scratch, &[]).stdout, "student,scale,total\n'+1,0,0\n'-1,0,0\n'=1+1,0,0\n'@a,0,0\na;'=1,0,0\n");
}

#[test]
fn a_seed_repeats_everything_on_any_number_of_workers() {
    let scratch = with_course(1);
    for student in 0..4 {
        scratch.write(&format!("submissions/{student}/scale.cu"), scale(&format!("if (in[{student}] % 2) return;")));
    }
    let first = grade(&scratch, &["--json", "--jobs", "1"]);
    let seed = first.json()["seed"].to_string();
    assert_eq!(grade(&scratch, &["--json", "--jobs", "3", "--seed", &seed]).stdout, first.stdout);
    assert!(seed.len() >= 15 && !scratch.read("submissions-feedback/0.txt").contains(&seed));
}

#[test]
fn the_clocks_of_graded_code_ignore_the_machine() {
    let scratch = with_course(2);
    let timed = "void negate(const int *in, int *out, int n) {
        while (clock() < 100) {}
        int started = clock();
        for (int i = 0; i < n; i++) out[i] = 1000 + time(0) + started;
    }";
    scratch.write("submissions/a/round-trip.cu", format!("#include <ctime>\n{timed}"));
    let mark = || marks(&grade(&scratch, &["--json", "--seed", "1"]), 1);
    let first = mark();
    assert_eq!((&first[0]["kinds"][0], &first), (&"wrong-result".into(), &mark()));
}

#[test]
fn one_student_gets_junit_and_a_status() {
    let scratch = with_course(2);
    scratch.write("submissions/scale.cu", scale("if (n > 1000) return;"));
    let junit = || grade(&scratch, &["--student", "a <&> b", "--format", "junit"]);
    let graded = junit();
    assert_eq!(graded.status, Some(1), "{graded:?}");
    assert_says(&graded.stdout, r#"<testsuite name="a &lt;&amp;&gt; b" tests="2""#);
    assert_says(&graded.stdout, r#"errors="0" failures="2""#);
    assert_says(&graded.stdout, "1 of 3 cases passed");
    scratch.write("submissions/scale.cu", scale(""));
    assert_eq!(grade(&scratch, &["--student", "a", "--only", "scale"]).status, Some(0));
    scratch.write("submissions/round-trip.cu", UNSUPPORTED);
    let graded = junit();
    assert_eq!(graded.status, Some(2));
    assert_says(&graded.stdout, r#"errors="1" failures="0""#);
}

#[test]
fn wrong_usage_names_the_fix() {
    let scratch = with_course(1);
    let assert_refuses = |options: &[&str], fix: &str| {
        let graded = grade(&scratch, options);
        assert_eq!((graded.status, graded.stdout.as_str()), (Some(2), ""));
        assert_says(&graded.stderr, fix);
    };
    assert_refuses(&[], "cannot list submissions");
    scratch.write("submissions/scale.cu", "");
    assert_refuses(&[], "--student NAME");
    scratch.write("submissions/a/scale.cu", "");
    assert_refuses(&["--only", "scael"], "did you mean");
    assert_refuses(&["--feedback", "submissions/feedback"], "among the submissions");
    assert_refuses(&["--format", "gradescope"], "--student");
}
