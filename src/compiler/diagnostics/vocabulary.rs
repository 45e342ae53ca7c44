//! Tables of the names that a program may use without declaring them, and where each name comes from.

use crate::compiler::cpp::{self, outline};
use crate::compiler::headers::{self, HEADERS};

/// The most common names that NVRTC itself declares, which are therefore not in our headers.
// Not wording: identifiers.
pub const BUILT_IN: &str = "threadIdx blockIdx blockDim gridDim warpSize dim3 __syncthreads __syncwarp __threadfence \
    __global__ __device__ __shared__ __constant__ __managed__ __restrict__ atomicAdd atomicSub atomicMin atomicMax \
    atomicCAS atomicExch __shfl_sync __shfl_up_sync __shfl_down_sync __shfl_xor_sync __ballot_sync __any_sync \
    __all_sync cudaMemcpyHostToDevice cudaMemcpyDeviceToHost cudaMemcpyDeviceToDevice cudaError_t cudaSuccess \
    cudaStream_t cudaEvent_t cudaDeviceProp sqrtf expf logf fabsf fmaxf fminf float double unsigned return sizeof \
    const struct while true false nullptr";

/// Warp functions that CUDA has removed. Each was replaced with one that ends in `_sync`.
pub const REMOVED_WARP_FUNCTIONS: &[&str] =
    &["__shfl", "__shfl_up", "__shfl_down", "__shfl_xor", "__ballot", "__any", "__all"];

/// The names that are most often written without their `std::`.
// Not wording: identifiers.
pub const STANDARD: &str = "cout cerr cin endl vector string array map set pair chrono sort swap fill iota accumulate \
    setw setprecision fixed ifstream ofstream stringstream unique_ptr shared_ptr numeric_limits mt19937 \
    this_thread";

/// Names from other languages and wrong guesses at CUDA's names, each with the name that is meant.
// Not wording: identifiers.
const MISREMEMBERED: &[(&str, &str)] = &[
    ("null None nil", "nullptr"),
    ("print println", "printf"),
    ("boolean", "bool"),
    ("String", "std::string"),
    ("uchar byte", "unsigned char"),
    ("uint8", "uint8_t"),
    ("uint32", "uint32_t"),
    ("int32", "int32_t"),
    ("int64", "int64_t"),
    ("float32", "float"),
    ("float64", "double"),
    ("elif elsif elseif", "else if"),
    ("PI", "M_PI"),
    ("gridIdx", "blockIdx"),
    ("threadDim", "blockDim"),
    ("HostToDevice cudaHostToDevice", "cudaMemcpyHostToDevice"),
    ("DeviceToHost cudaDeviceToHost", "cudaMemcpyDeviceToHost"),
    ("cudaSynchronize cudaSync cudaDeviceSync", "cudaDeviceSynchronize"),
    ("cudaCopy cudaMemCopy", "cudaMemcpy"),
    ("cudaAlloc", "cudaMalloc"),
];

/// Parts of Linux's C library that ours lacks. Those that it has are found in its headers first.
// Not wording: identifiers.
const LINUX: &str = "alloca asprintf basename chdir close creat dirname dprintf dup2 erand48 execl execvp fdopen \
    fgetpos fileno fsetpos fstat fsync ftruncate getdelim getopt_long getpagesize getppid getrusage getuid gmtime_r \
    isatty kill localtime_r lseek memalign memmem memrchr mkstemp mmap munmap open opendir pipe qsort_r raise read \
    readdir realpath rmdir rusage sched_yield setlocale sigaction signal stat strcasestr strcoll strptime strsep \
    timegm timersub timespec_get valloc vasprintf wait waitpid write";

/// The names that need one of NVIDIA's headers. One that ends in `*` is a prefix.
// Not wording: identifiers.
const NVIDIA: &[(&str, &str)] = &[
    ("half half2 __half* __float2half* __hadd* __hsub* __hmul* __hfma*", "cuda_fp16.h"),
    ("nv_bfloat16* __nv_bfloat16* __float2bfloat16* __bfloat162*", "cuda_bf16.h"),
    ("cuComplex cuFloatComplex cuDoubleComplex make_cuComplex make_cuFloatComplex make_cuDoubleComplex", "cuComplex.h"),
    ("CUDART_INF* CUDART_NAN* CUDART_PI*", "math_constants.h"),
    ("cooperative_groups", "cooperative_groups.h"),
];

fn look_up(table: &[(&str, &'static str)], name: &str) -> Option<&'static str> {
    table.iter().find(|(names, _)| crate::compiler::libraries::matches(names, name)).map(|&(_, value)| value)
}

pub fn misremembered(name: &str) -> Option<&'static str> {
    look_up(MISREMEMBERED, name)
}

pub fn is_in_std(name: &str) -> bool {
    STANDARD.split_whitespace().any(|known| known == name)
}

pub fn is_from_linux(name: &str) -> bool {
    LINUX.split_whitespace().any(|known| known == name)
}

/// Returns the C or CUDA header that declares `name`.
pub fn header_of(name: &str) -> Option<&'static str> {
    let declares = |(header, text): &(&'static String, &'static str)| {
        headers::is_c_header(header) && declared_in(text).contains(&name)
    };
    look_up(NVIDIA, name).or_else(|| all_headers().find(declares).map(|(header, _)| header.as_str()))
}

/// Returns the names of the functions, structs and macros of all our headers.
pub fn declared_names() -> impl Iterator<Item = &'static str> {
    all_headers().flat_map(|(_, text)| declared_in(text))
}

/// Returns every word of the header that declares `cudaDeviceProp`, which includes the struct's fields.
pub fn device_properties<'a>() -> impl Iterator<Item = &'a str> {
    HEADERS.get("__cuda_properties.h").into_iter().flat_map(|header| cpp::words(header))
}

fn all_headers() -> impl Iterator<Item = (&'static String, &'static str)> {
    // A library's headers define helpers that are not for the learner.
    let is_library = |name: &str| headers::is_library_header(name) || headers::is_cublas_layer(name);
    HEADERS.iter().filter(move |(name, _)| !is_library(name)).map(|(name, text)| (name, &**text))
}

fn declared_in(header: &str) -> Vec<&str> {
    let tokens = cpp::tokens(header);
    let is_declared = |&index: &usize| {
        let is_function = outline::text_at(&tokens, index + 1) == "(" && outline::follows_type(&tokens, index);
        tokens[index].is_word() && (is_function || ["define", "struct"].contains(&outline::text_before(&tokens, index)))
    };
    (0..tokens.len()).filter(is_declared).map(|index| tokens[index].text).collect()
}

/// Returns the header that was most likely meant, such as `stdio.h` for `stdio`.
pub fn nearest_header(name: &str) -> Option<&'static str> {
    let name = name.to_lowercase();
    let distance = |known: &str| match known.strip_suffix(".h") == Some(&name) || name.strip_suffix(".h") == Some(known)
    {
        true => 0,
        false => strsim::osa_distance(&name, &known.to_lowercase()),
    };
    let near = headers::public_names().map(|known| (distance(known), known));
    near.filter(|&(distance, _)| distance <= (name.len() / 6).min(2)).min().map(|(_, known)| known)
}
