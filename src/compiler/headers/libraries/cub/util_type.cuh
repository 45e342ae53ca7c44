// The types and function objects that CUB's classes share.
#pragma once

#include <__library/operators.h>
#include <cuda_runtime.h>

namespace cub {

#define CUB_VERSION 300001
#define CUB_MAJOR_VERSION 3
#define CUB_MINOR_VERSION 0
#define CUB_SUBMINOR_VERSION 1
#define CUB_PTX_WARP_THREADS 32

inline cudaError_t Debug(cudaError_t status, const char *file, int line) { return status; }
#define CubDebug(status) cub::Debug(cudaError_t(status), __FILE__, __LINE__)
#define CubDebugExit(status) if (CubDebug(status)) { exit(1); }

struct NullType {};

template <class K, class V> struct KeyValuePair {
    using Key = K;
    using Value = V;

    Key key;
    Value value;

    KeyValuePair() = default;
    KeyValuePair(const Key &key, const Value &value) : key(key), value(value) {}
    bool operator!=(const KeyValuePair &other) const { return key != other.key || value != other.value; }
};

template <class T> struct DoubleBuffer {
    T *d_buffers[2] = {};
    int selector = 0;

    DoubleBuffer() = default;
    DoubleBuffer(T *current, T *alternate) : d_buffers{current, alternate} {}
    T *Current() { return d_buffers[selector]; }
    T *Alternate() { return d_buffers[selector ^ 1]; }
};

using Sum = __cl_library::operators::plus<>;
using Difference = __cl_library::operators::minus<>;
using Max = __cl_library::operators::maximum<>;
using Min = __cl_library::operators::minimum<>;
using Equality = __cl_library::operators::equal_to<>;
using Inequality = __cl_library::operators::not_equal_to<>;

// Among equal values, the pair with the lower key is chosen.
struct ArgMax {
    template <class Pair> Pair operator()(const Pair &a, const Pair &b) const {
        return b.value > a.value || (b.value == a.value && b.key < a.key) ? b : a;
    }
};
struct ArgMin {
    template <class Pair> Pair operator()(const Pair &a, const Pair &b) const {
        return b.value < a.value || (b.value == a.value && b.key < a.key) ? b : a;
    }
};

// Room for elements that runs no constructor, as shared memory and unions require.
template <class T, int count> struct __room {
    alignas(T) char bytes[count * sizeof(T)];
    __forceinline__ T &operator[](int index) { return ((T *)bytes)[index]; }
};

__forceinline__ int __thread_in_block() { return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z); }
__forceinline__ int LaneId() { return __thread_in_block() & 31; }

// What a block's class has: its storage, which is the caller's or else its own, and the thread's number.
#define __CL_BLOCK_CLASS(Name) \
private: \
    TempStorage &storage; \
    int thread; \
    static __forceinline__ TempStorage &own_storage() { \
        __shared__ TempStorage storage; \
        return storage; \
    } \
public: \
    __forceinline__ Name() : Name(own_storage()) {} \
    __forceinline__ Name(TempStorage &given) : storage(given), thread(__thread_in_block()) {}

}  // namespace cub
