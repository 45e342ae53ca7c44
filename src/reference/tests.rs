//! The manual has an entry for all that the course and the checker name, and each can be found.

use super::*;
use crate::course::Course;
use crate::device::counters::Counter;
use crate::finding::Kind;
use proptest::prelude::*;
use regex::Regex;
use std::collections::BTreeSet;
use std::sync::LazyLock;

static COURSE: LazyLock<Course> = LazyLock::new(|| Course::load(None, 0).unwrap());

/// The names of an enum's variants, which its schema lists.
fn variants<T: schemars::JsonSchema>() -> BTreeSet<String> {
    let schema = schemars::schema_for!(T).to_value();
    let groups = schema["oneOf"].as_array().cloned().unwrap_or_else(|| vec![schema.clone()]);
    let names =
        groups.iter().flat_map(|group| group["enum"].as_array().cloned().unwrap_or(vec![group["const"].clone()]));
    names.map(|name| name.as_str().unwrap().to_owned()).collect()
}

fn headings(category: Category) -> BTreeSet<String> {
    topics().iter().filter(|topic| topic.category == category).flat_map(|topic| topic.names.clone()).collect()
}

fn first_names(typed: &str) -> Vec<&'static str> {
    topics_named(typed).iter().map(|topic| topic.names[0].as_str()).collect()
}

#[test]
fn each_kind_of_finding_and_each_counter_has_an_entry() {
    assert_eq!(headings(Category::Finding), variants::<Kind>());
    assert_eq!(headings(Category::Counter), variants::<Counter>());
}

#[test]
fn each_runtime_call_and_built_in_of_the_course_has_an_entry() {
    let cuda = Regex::new(
        r"\b(cuda[A-Z]\w*|__[a-z]\w*|atomic[A-Z]\w*|(thread|block)Idx|(block|grid)Dim|warpSize|dim3|make_\w+)\b|\b((float|u?int|uchar|double)[234]|(sqrt|exp|log|pow|sin|cos|fm..|fabs|fma|print)f)\b",
    )
    .unwrap();
    let known: BTreeSet<&str> = topics().iter().flat_map(Topic::all_names).collect();
    let mut used = BTreeSet::new();
    for step in COURSE.steps() {
        let code = step.exercise().into_iter().flat_map(|exercise| exercise.solution.iter().chain([&exercise.starter]));
        for text in code.chain(step.hints()).chain([&step.text]) {
            used.extend(cuda.find_iter(text).map(|name| name.as_str()));
        }
    }
    assert!(used.len() > 50, "{used:?}");
    assert_eq!(Vec::from_iter(used.difference(&known)), [&""; 0], "add these to runtime-calls.md or built-ins.md");
}

#[test]
fn each_term_that_a_lesson_sets_in_bold_has_an_entry() {
    let only_stressed = ["dynamic"];
    let bold = Regex::new(r"\*\*([A-Za-z][^*]*)\*\*").unwrap();
    let all =
        COURSE.steps().flat_map(|step| bold.captures_iter(&step.text).map(|found| found.get(1).unwrap().as_str()));
    // A longer phrase is stressed words, and one that ends with a full stop opens an item of a list.
    let is_term = |text: &&str| text.split_whitespace().count() <= 2 && !text.ends_with('.');
    let terms: BTreeSet<&str> = all.filter(is_term).filter(|text| !only_stressed.contains(text)).collect();
    assert!(terms.len() > 100, "{terms:?}");
    let missing: Vec<_> = terms.into_iter().filter(|term| topics_named(term).is_empty()).collect();
    assert_eq!(missing, [""; 0], "add these to docs/terms.md");
}

#[test]
fn each_entry_has_a_text_steps_that_exist_and_a_page_of_nvidias() {
    for topic in topics() {
        let name = &topic.names[0];
        assert!(!topic.text.is_empty() && !topic.text.contains("<!--") && !topic.text.contains("NVIDIA: ["), "{name}");
        assert!(!topic.steps.is_empty() && !topic.links.is_empty(), "{name}");
        for id in &topic.steps {
            assert!(COURSE.steps().any(|step| step.id == *id), "{name} names the step {id}");
        }
        assert!(topic.links.iter().all(|link| link.url.starts_with("https://docs.nvidia.com/")), "{name}");
        for related in &topic.related {
            assert!(topics_named(related).iter().any(|other| other != &topic), "{name} refers to {related}");
        }
    }
}

#[test]
fn each_name_leads_to_its_topic_and_to_no_other_of_that_category() {
    for topic in topics() {
        for name in topic.all_names() {
            let found = topics_named(name);
            let alike: Vec<_> =
                found.iter().filter(|other| other.category == topic.category).map(|other| &other.names).collect();
            assert_eq!(alike, [&topic.names], "{name}");
        }
    }
}

#[test]
fn each_completion_is_one_word_that_names_a_topic() {
    assert!(completions().contains("bank-conflict"));
    for word in completions() {
        assert!(!word.contains(' ') && as_topic(word).as_ref() == Some(word), "{word}");
    }
}

#[test]
fn a_name_is_found_however_it_is_typed() {
    let spellings: &[(&[&str], &[&str])] = &[
        (&["race", " RACES ", "data-race", "error[race]", "`race`", "race?", "ｒａｃｅ", "\u{feff}race\r"], &["race"]),
        (&["cudamemcpy", "cudaMemcpy()", "cudaMemcpy(a, b, n);", "cuda memcpy", "memcpy"], &["cudaMemcpy"]),
        (&["bank conflicts", "Bank-Conflict", "bank_conflict", "bankconflict"], &["Bank conflict"]),
        (&["out of bounds", "OUT_OF_BOUNDS"], &["out-of-bounds"]),
        (&["uninitialised read"], &["uninitialized-read"]),
        (&["coalesced", "coalesce"], &["Coalescing"]),
        (&["SMs", "streaming multiprocessors"], &["SM"]),
        (&["syncthreads", "__syncthreads();"], &["__syncthreads"]),
        (&["threadIdx.x"], &["threadIdx"]),
        (&["<<<>>>", "kernel<<<1, 2>>>"], &["Launch"]),
        (&["device"], &["Device"]),
        (&["__device__"], &["__device__"]),
        (&["occupancy"], &["Occupancy", "occupancy"]),
        (&["thread"], &["Thread"]),
        (&["threads"], &["Thread", "blocks"]),
        (&["", "()", "__", "cudaIpcOpenMemHandle"], &[]),
    ];
    for (all, names) in spellings {
        all.iter().for_each(|typed| assert_eq!(first_names(typed), *names, "{typed}"));
    }
}

#[test]
fn a_near_miss_gets_a_suggestion_and_a_far_one_gets_none() {
    let advice = |typed: &str| explain(typed, &COURSE).err().unwrap().to_string();
    let near = [
        ("ocupancy", "mean `Occupancy`?"),
        ("cudaMemcyp", "mean `cudaMemcpy`?"),
        ("synchthreads", "mean `__syncthreads`?"),
        ("cudaEventRec", "`cudaEventRecord`"),
        ("memory", "`Shared memory`"),
        ("what is a warp", "mean `Warp`?"),
    ];
    for (typed, expected) in near {
        assert!(advice(typed).contains(expected), "{}", advice(typed));
    }
    assert!(advice("cudaIpcOpenMemHandle").contains("/cuda-runtime-api/"));
    for typed in ["cudaIpcOpenMemHandle", "banana", "rat"] {
        assert!(!advice(typed).contains("mean"), "{}", advice(typed));
    }
}

#[test]
fn an_entry_is_read_by_its_markdown_in_any_language() {
    let page = "# 术语\n\n### 线程束, `warp`\n\n<!-- 束, wavefront -->\n\n见[模型](model.md)。\n\n```sh\n### 不是标题\n```\n\n\
                > 课程：`lanes`。另见[`lane`](#lane)。[指南](https://example.org/a)\n\n## 其他\n\n别的。\n";
    let [topic] = &manual::read(Category::Term, "docs/zh/terms.md", page)[..] else { panic!() };
    assert_eq!(Vec::from_iter(topic.all_names()), ["线程束", "warp", "束", "wavefront"]);
    assert_eq!(topic.text, "见[模型](docs/zh/model.md)。\n\n```sh\n### 不是标题\n```");
    assert_eq!((&topic.steps[..], &topic.related[..]), (&["lanes".to_owned()][..], &["lane".to_owned()][..]));
    assert_eq!(topic.links, [manual::Link { title: "指南".into(), url: "https://example.org/a".into() }]);
}

#[test]
fn the_step_that_teaches_the_words_comes_first() {
    let searches = [
        ("bank conflict", "banks"),
        ("Bank-Conflicts", "banks"),
        ("pinned memory", "pinned-memory"),
        ("occupancy", "occupancy"),
        ("grid stride loop", "grid-stride"),
        ("prefix sum", "scan"),
        ("color to gray", "colour-to-grey"),
        ("cudaStreamWaitEvent()", "wait-for-an-event"),
        ("How do I time a kernel?", "time-a-kernel"),
        ("softm", "capstone-softmax"),
    ];
    for (typed, id) in searches {
        let hits = search(typed, &COURSE).unwrap().hits;
        assert_eq!((hits[0].step.step.id.as_str(), hits[0].has_every_word), (id, true), "{typed}");
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(32))]

    #[test]
    fn any_text_is_explained_or_refused(typed in "(cuda|__|warp|\\(|<<<|\\.x| |\\PC){0,8}") {
        match explain(&typed, &COURSE) {
            Ok(entries) => prop_assert!(entries.iter().all(|entry| !entry.steps.is_empty())),
            Err(error) => prop_assert!(error.to_string().contains("no topic")),
        }
    }
}
