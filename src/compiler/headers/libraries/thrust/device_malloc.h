// Device memory that has no values yet.
#pragma once

#include <thrust/device_ptr.h>

namespace thrust {

template <class T = void> device_ptr<T> device_malloc(size_t count) {
    constexpr size_t element_size = sizeof(std::conditional_t<std::is_void_v<T>, char, T>);
    // Findings name a buffer after the variable that it is allocated into, which they do not do for a member.
    struct { void *address, *unused; } result;
    __cl_library::require(cudaMalloc(&result.address, count * element_size));
    return device_ptr<T>((T *)result.address);
}

inline void device_free(device_ptr<void> address) { cudaFree(address.get()); }

}  // namespace thrust
