// The first argument that says where an algorithm runs.
#pragma once

#include <__library/call.h>
#include <thrust/version.h>

namespace thrust {

template <int where> struct __policy { static constexpr int __runs_on = where; };

struct __stream_policy : __policy<__cl_library::device> {
    cudaStream_t stream;
    bool waits;
};

template <bool waits> struct __device_policy : __policy<__cl_library::device> {
    __stream_policy on(cudaStream_t stream) const { return {{}, stream, waits}; }
    operator __stream_policy() const { return on(0); }
};

constexpr __policy<__cl_library::host> host{};
constexpr __policy<__cl_library::sequential> seq{};
constexpr __device_policy<true> device{};

namespace cuda {
constexpr __device_policy<true> par{};
constexpr __device_policy<false> par_nosync{};
}
namespace cuda_cub = cuda;
namespace system {
namespace cuda = thrust::cuda;
}

}  // namespace thrust
