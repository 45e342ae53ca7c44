// What cublasLt.h and cublasXt.h share. Both are layers over cuBLAS, and `host::cuda::blas::layers` helps them.
#pragma once

#include <cublas_v2.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

// `call` is the name that a finding gives.
extern "C" {
// Reports a mistake. `mistake` chooses the words of `blas-layer-mistake`, which use `name` and the two numbers.
void __cl_blas_mistake(const char *call, const char *mistake, const char *name, long long given, long long needed);
// Ends the run.
void __cl_blas_unsupported(const char *call, const char *name, long long value);
void __cl_library_range(const char *call, const void *first, long long count, size_t element_size, int is_write,
                        int is_on_device);
}

namespace __cl_blas {

inline cublasStatus_t refuse(const char *call, const char *mistake, const char *name, long long given = 0,
                             long long needed = 0) {
    __cl_blas_mistake(call, mistake, name, given, needed);
    return CUBLAS_STATUS_INVALID_VALUE;
}

inline void require_supported(bool is_supported, const char *call, const char *name, long long value) {
    if (!is_supported) __cl_blas_unsupported(call, name, value);
}

// cuBLAS takes sizes as `int`.
inline int narrowed(const char *call, const char *name, long long size) {
    require_supported(size == (int)size, call, name, size);
    return (int)size;
}

template <class T> cublasStatus_t create(const char *call, const char *name, T **result, T value) {
    if (!result) return refuse(call, "null", name);
    if (!(*result = (T *)malloc(sizeof(T)))) return CUBLAS_STATUS_ALLOC_FAILED;
    **result = value;
    return CUBLAS_STATUS_SUCCESS;
}

inline cublasStatus_t destroy(void *object) {
    free(object);
    return CUBLAS_STATUS_SUCCESS;
}

// A matrix as cuBLAS sees it, column by column.
struct columns {
    int length, count, leading;

    long long span() const { return length > 0 && count > 0 ? (long long)leading * (count - 1) + length : 0; }

    cublasStatus_t copy(void *to, int to_leading, const void *from, size_t element_size, cudaStream_t stream) const {
        cudaError_t error = cudaMemcpy2DAsync(to, to_leading * element_size, from, leading * element_size,
                                              length * element_size, count, cudaMemcpyDefault, stream);
        return error ? CUBLAS_STATUS_EXECUTION_FAILED : CUBLAS_STATUS_SUCCESS;
    }
};

}  // namespace __cl_blas
