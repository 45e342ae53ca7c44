// What every file has without asking, as under nvcc. These headers are for an editor only: nothing compiles them.
// Those whose names start with two underscores have no guard, so that clangd never adds an #include of one.

#define __CUDACC__ 1
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __managed__ __attribute__((device))
#define __forceinline__ __inline__ __attribute__((always_inline))
#if __clang_major__ < 15
#define __noinline__ __attribute__((noinline))
#endif
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#define __grid_constant__
#define __cluster_dims__(...)
#define __maxnreg__(count)
#define CUDART_CB

#include <__language.h>
#include <__vectors.h>
#include <__math.h>
#include <__intrinsics.h>
#include <__runtime_types.h>
#include <__graph_types.h>
#include <__texture_types.h>

// Kernels may call what these define.
#pragma clang force_cuda_host_device begin
#include <math.h>
#pragma clang force_cuda_host_device end

#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <cuda_runtime.h>

// clang turns <<<grid, block>>> into a call of one of these, by its version.
extern "C" cudaError_t cudaConfigureCall(dim3 grid, dim3 block, size_t sharedMem = 0, cudaStream_t stream = 0);
extern "C" unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block, size_t sharedMem = 0, cudaStream_t stream = 0);
