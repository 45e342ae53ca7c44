//! The CUDA runtime: how it calls an exercise's entry point, what it counts, and how it ends a program.

mod common;

use common::{Finished, Scratch};
use serde_json::Value;

/// Checks `answer` against an exercise with these `keys`, whose one case expects `out` to be `[2, 4]`.
fn check(keys: &str, answer: &str) -> Value {
    let scratch = Scratch::new();
    let lesson = format!(
        "format = 1\nid = \"only\"\ntitle = \"Only\"\n\
         [[step]]\nid = \"twice\"\nkind = \"exercise\"\ntitle = \"Twice\"\ntext = \"Double.\"\n\
         starter = \"\"\nsolution = '''{answer}'''\n{keys}\n\
         [[step.case]]\ninput = {{ in = [1, 2] }}\nexpect = {{ out = [2, 4] }}\n"
    );
    scratch.write("lesson.toml", lesson);
    scratch.write("answer.cu", answer);
    json(&scratch.run(&["check", "twice", "answer.cu", "--course", "lesson.toml", "--json"]))
}

fn json(finished: &Finished) -> Value {
    serde_json::from_str(&finished.stdout).unwrap_or_else(|_| panic!("{finished:?}"))
}

/// "error leak: …" for each finding.
fn findings(report: &Value) -> Vec<String> {
    let text = |finding: &Value, key: &str| finding[key].as_str().unwrap().to_owned();
    let line = |each| format!("{} {}: {}", text(each, "severity"), text(each, "kind"), text(each, "message"));
    report["findings"].as_array().unwrap().iter().map(line).collect()
}

fn run(source: &str) -> Value {
    json(&Scratch::new().run_program(source, &[]))
}

const KERNEL: &str = r#"
kernel = "twice"
grid = 1
block = 2
args = [{ name = "in", type = "int", len = 2 }, { name = "out", type = "int", len = 2, role = "out" }]"#;

const PINNED_FUNCTION: &str = r#"
function = "run"
args = [
  { name = "in", type = "int", len = 2, memory = "pinned" },
  { name = "out", type = "int", len = 2, role = "out", memory = "pinned" },
]"#;

/// Doubles each element in the stream that `stream` names, then does `ending`.
fn pipeline(stream: &str, ending: &str) -> String {
    format!(
        "__device__ int staged[2];
         __global__ void twice(int i) {{ staged[i] *= 2; }}
         void run(const int *in, int *out) {{
             cudaStream_t streams[2];
             for (int i = 0; i < 2; i++) cudaStreamCreate(&streams[i]);
             for (int i = 0; i < 2; i++) {{
                 cudaMemcpyToSymbolAsync(staged, in + i, 4, 4 * i, cudaMemcpyHostToDevice, {stream});
                 twice<<<1, 1, 0, {stream}>>>(i);
                 cudaMemcpyFromSymbolAsync(out + i, staged, 4, 4 * i, cudaMemcpyDeviceToHost, {stream});
             }}
             {ending}
         }}"
    )
}

#[test]
fn a_kernel_with_another_signature_is_shown_the_expected_one() {
    let report = check(KERNEL, "__global__ void twice(const float *in, int *out) {}");
    assert_eq!(
        findings(&report),
        ["error compile-error: `twice` takes `float *` as parameter 1, but is given `int *in`"]
    );
    assert!(report["findings"][0]["help"].as_str().unwrap().contains("`__global__ void twice(int *in, int *out)`"));
    let report = check(KERNEL, "__global__ void twice(int *out) {}");
    assert_eq!(findings(&report), ["error compile-error: `twice` has 1 parameter, but is given 2"]);
}

#[test]
fn qualifiers_and_vector_types_make_no_difference_to_a_signature() {
    let answer = r#"extern "C" __global__ void twice(const int2 *__restrict__ in, unsigned *out) {
        out[threadIdx.x] = 2 * (threadIdx.x ? in->y : in->x);
    }"#;
    assert_eq!(check(KERNEL, answer)["passed"], true);
}

#[test]
fn a_symbol_argument_fills_its_variable_or_says_what_is_missing() {
    let keys = KERNEL.replacen("len = 2 }", "len = 2, symbol = true }", 1);
    let kernel = "__global__ void twice(int *out) { out[threadIdx.x] = 2 * in[threadIdx.x]; }";
    assert_eq!(check(&keys, &format!("__constant__ int in[8];\n{kernel}"))["passed"], true);
    let report = check(&keys, &format!("__constant__ int in[1];\n{kernel}"));
    assert_eq!(findings(&report), ["error compile-error: `in` has 4 bytes, too few for the exercise's 8"]);
}

#[test]
fn a_function_must_wait_for_all_of_its_result() {
    assert_eq!(check(PINNED_FUNCTION, &pipeline("streams[i]", "cudaDeviceSynchronize();"))["passed"], true);
    assert_eq!(
        findings(&check(PINNED_FUNCTION, &pipeline("streams[i]", "cudaStreamSynchronize(streams[1]);"))),
        ["error missing-sync: `run` returns `out` while `cudaMemcpyFromSymbolAsync` may still be writing it"]
    );
}

#[test]
fn a_function_may_not_free_its_callers_buffer() {
    let report = check(PINNED_FUNCTION, &pipeline("0", "cudaDeviceSynchronize(); cudaFreeHost(out);"));
    assert_eq!(
        findings(&report),
        ["error invalid-free: `cudaFreeHost` is given `out`, which this code did not allocate"]
    );
}

#[test]
fn copies_calls_and_occupancy_are_counted() {
    let exactly = |name, count| format!("{name} = {{ min = {count}, max = {count} }}");
    let budget = [("overlappable_copies", 4), ("bytes_to_device", 8), ("bytes_to_host", 8), ("occupancy", 50)];
    let budget = budget.map(|(name, count)| exactly(name, count)).join(", ");
    let keys = format!("{PINNED_FUNCTION}\nbudget = {{ {budget} }}\ncalls = {{ {} }}", exactly("cudaStreamCreate", 2));
    assert_eq!(findings(&check(&keys, &pipeline("streams[i]", "cudaDeviceSynchronize();"))), [""; 0]);
    let serial = findings(&check(&keys, &pipeline("streams[0]", "cudaDeviceSynchronize();")));
    assert!(
        matches!(&serial[..], [only] if only.contains("over-budget") && only.contains("overlappable")),
        "{serial:?}"
    );
}

#[test]
fn a_leak_is_only_a_warning_after_a_failing_exit_and_none_after_a_reset() {
    let ending = |last: &str| findings(&run(&format!("int main() {{ int *d[2]; cudaMalloc(&d[1], 8); {last} }}")));
    assert_eq!(ending("return 0;"), ["error leak: `d[1]` (8 bytes on the device) is never freed"]);
    assert_eq!(ending("exit(1);"), ["warning leak: `d[1]` (8 bytes on the device) is never freed"]);
    assert_eq!(ending("cudaDeviceReset();"), [""; 0]);
}

#[test]
fn events_and_clocks_share_one_note() {
    let report = run("int main() {
        cudaEvent_t event;
        float elapsed;
        cudaEventCreate(&event);
        cudaEventRecord(event);
        cudaEventSynchronize(event);
        cudaEventElapsedTime(&elapsed, event, event);
        clock();
    }");
    assert!(matches!(&findings(&report)[..], [only] if only.starts_with("note host-timing: these events")), "{report}");
}

#[test]
fn an_unsupported_call_stops_a_program_only_if_it_is_reached() {
    let source = "int main(int argc, char **) {\nif (argc == COUNT) cudaDeviceEnablePeerAccess(1, 0);\n}";
    assert_eq!(findings(&run(&source.replace("COUNT", "2"))), [""; 0]);
    let report = run(&source.replace("COUNT", "1"));
    assert!(findings(&report)[0].starts_with("error unsupported") && findings(&report)[0].contains("EnablePeerAccess"));
    assert_eq!(report["findings"][0]["line"], 2);
}

#[test]
#[ignore = "needs a GPU"]
fn a_fault_on_the_gpu_names_the_launch_and_points_to_the_simulator() {
    let source =
        "__global__ void store(int *out) { *out = 1; }\nint main() {\nstore<<<1, 1>>>(0);\ncudaDeviceSynchronize();\n}";
    let finding = &json(&Scratch::new().run_program(source, &["--backend", "gpu"]))["findings"][0];
    assert_eq!((&finding["kind"], &finding["line"]), (&"out-of-bounds".into(), &3.into()));
    assert!(finding["help"].as_str().unwrap().contains("--backend sim"));
}

/// What a program prints that records `start` on a GPU, launches a kernel that sets `*flag`, and then does `rest`.
fn after_timed_launch(rest: &str) -> Value {
    let source = format!(
        "#include <cstdio>
         #include <time.h>
         #include <unistd.h>
         __global__ void set(volatile int *flag) {{ *flag = 1; }}
         int main() {{
             int *pinned;
             cudaMallocHost(&pinned, sizeof(int));
             volatile int *flag = pinned;
             *flag = 0;
             cudaEvent_t start, stop;
             cudaEventCreate(&start);
             cudaEventCreate(&stop);
             cudaEventRecord(start);
             set<<<1, 1>>>(flag);
             {rest}
             cudaDeviceSynchronize();
         }}"
    );
    json(&Scratch::new().run_program(&source, &["--backend", "gpu"]))
}

#[test]
#[ignore = "needs a GPU"]
fn held_work_starts_though_the_host_never_waits_for_it() {
    for meanwhile in ["", "cudaGetLastError();", "cudaEventRecord(stop);", "set<<<1, 1>>>(flag);", "usleep(1);"] {
        let report = after_timed_launch(&format!("while (!*flag) {{ {meanwhile} }} puts(\"seen\");"));
        assert_eq!((&report["stdout"], findings(&report)), (&"seen\n".into(), vec![]), "{meanwhile}");
    }
}

#[test]
#[ignore = "needs a GPU"]
fn events_count_a_sleep_and_say_that_host_work_is_interpreted() {
    let ending = "cudaEventRecord(stop); cudaEventSynchronize(stop);
                  float milliseconds; cudaEventElapsedTime(&milliseconds, start, stop);";
    // A busy machine can only lengthen a sleep, and one that was left out would count as microseconds.
    let slept = after_timed_launch(&format!("usleep(200000); {ending} printf(\"%d\", milliseconds > 20);"));
    assert_eq!((&slept["stdout"], findings(&slept)), (&"1".into(), vec![]));
    let worked = findings(&after_timed_launch(&format!("for (volatile int i = 0; i < 100000; i++) {{}} {ending}")));
    assert!(matches!(&worked[..], [only] if only.starts_with("note host-timing: host code works")), "{worked:?}");
}

#[test]
#[ignore = "needs a GPU"]
fn a_clock_on_a_gpu_never_goes_back_and_counts_short_host_work() {
    let report = after_timed_launch(
        "auto now = [] { timespec t; clock_gettime(CLOCK_MONOTONIC, &t); return t.tv_sec * 1000000000LL + t.tv_nsec; };
         int forward = 0;
         for (int i = 0; i < 300; i++) {
             long long before = now();
             if (i % 3 > 0) set<<<1, 1>>>(flag);
             if (i % 3 > 1) cudaDeviceSynchronize();
             forward += now() > before;
         }
         printf(\"%d\", forward);",
    );
    assert_eq!(report["stdout"], "300", "{report}");
}

#[test]
fn a_stand_in_gets_a_note_only_where_it_is_timed() {
    let report = run(r#"#include <chrono>
        int main() {
            cudaEvent_t start, stop;
            cudaEventCreate(&start), cudaEventCreate(&stop);
            __cl_stand_in("Before");
            for (int round = 0; round < 2; round++) {
                cudaEventRecord(start);
                __cl_stand_in("Events");
                cudaEventRecord(stop);
                __cl_stand_in("Between");
                float milliseconds;
                cudaEventSynchronize(stop), cudaEventElapsedTime(&milliseconds, start, stop);
            }
            std::chrono::steady_clock::now(), __cl_stand_in("Clocks"), std::chrono::steady_clock::now();
            __cl_stand_in("After");
        }"#);
    let notes = report["findings"].as_array().unwrap().iter().filter(|finding| finding["id"] == "stand-in-timed");
    let notes: Vec<_> = notes.map(|note| (note["line"].as_u64().unwrap(), note["count"].as_u64().unwrap())).collect();
    assert_eq!(notes, [(8, 1), (14, 1)], "{report}");
}

#[test]
fn a_batch_that_is_far_too_long_is_an_overrun() {
    let report = run("#include <cublas_v2.h>
        int main() {
            float *a, one = 1;
            cudaMalloc(&a, 64);
            cublasHandle_t handle;
            cublasCreate(&handle);
            cublasSgemmStridedBatched(handle, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, &one, a, 1, 1, a, 1, 0, &one, a, 1, 0, 100000000);
        }");
    assert!(
        findings(&report)[0]
            .starts_with("error out-of-bounds: `cublasSgemmStridedBatched` needs 1 element for matrix 16")
    );
}

#[test]
fn a_timed_cublas_call_gets_the_note_and_one_too_large_for_the_step_limit_is_not_started() {
    let source = |size: u32| {
        format!(
            "#include <cublas_v2.h>
             int main() {{
                 float *a, *c, one = 1, zero = 0;
                 cudaMalloc(&a, 4 << 20), cudaMemset(a, 0, 4 << 20), cudaMalloc(&c, 4 << 20);
                 cublasHandle_t handle;
                 cublasCreate(&handle), clock();
                 cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, {size}, {size}, {size}, &one, a, 1024, a, 1024, &zero, c, 1024);
                 clock(), cudaFree(a), cudaFree(c);
             }}"
        )
    };
    let last =
        |size| findings(&json(&Scratch::new().run_program(&source(size), &["--max-steps", "1M"]))).pop().unwrap();
    assert!(
        last(8).starts_with("note host-timing: this call is timed, but cuda-learn's own code stands in for cuBLAS")
    );
    assert_eq!(last(1024), "error limit: `cublasSgemm` would pass the limit on steps");
}

#[test]
fn a_timed_thrust_call_or_kernel_that_uses_cub_gets_the_note() {
    let report = run("#include <cub/warp/warp_reduce.cuh>
        #include <thrust/device_vector.h>
        __global__ void plain() {}
        __global__ void sum() { __shared__ cub::WarpReduce<int>::TempStorage s; cub::WarpReduce<int>(s).Sum(1); }
        int main() {
            thrust::device_vector<int> untimed(4, 1);
            clock(), plain<<<1, 32>>>();
            sum<<<1, 32>>>();
            thrust::fill(untimed.begin(), untimed.end(), 2), clock();
        }");
    let notes = report["findings"].as_array().unwrap().iter().filter(|finding| finding["id"] == "stand-in-timed");
    assert_eq!(notes.map(|note| note["line"].as_u64().unwrap()).collect::<Vec<_>>(), [8, 9], "{report}");
}
