// The everyday part of cuBLASXt, as a layer over cuBLAS on one device.
#pragma once

#include <__cublas_layers.h>

typedef struct cublasXtContext {
    cublasHandle_t blas;
    int block_size;
    bool has_device;
} *cublasXtHandle_t;

extern "C" {
int __cl_blas_is_host_only(const void *pointer);
// These are `cublasSgemm` and `cublasDgemm`, under the names that findings should give.
cublasStatus_t __cl_cublasXtSgemm(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int, const float *,
                                  const float *, int, const float *, int, const float *, float *, int);
cublasStatus_t __cl_cublasXtDgemm(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int, const double *,
                                  const double *, int, const double *, int, const double *, double *, int);
}

namespace __cl_blas {

inline cublasStatus_t not_initialized(const char *call, const char *mistake) {
    refuse(call, mistake, "handle");
    return CUBLAS_STATUS_NOT_INITIALIZED;
}

// A matrix where the device can reach it: the learner's own, or a copy that lasts for one call.
template <class T> struct staged {
    T *data;
    columns shape;
    bool is_copy = false;

    cublasStatus_t prepare(const char *call, bool is_read, bool is_written) {
        // cuBLAS reports a bad shape or a bad pointer itself.
        if (shape.span() == 0 || shape.leading < shape.length || !(is_read || is_written) || !__cl_blas_is_host_only(data)) {
            return CUBLAS_STATUS_SUCCESS;
        }
        const T *original = data;
        __cl_library_range(call, original, shape.span(), sizeof(T), is_written, false);
        if (cudaMalloc((void **)&data, shape.span() * sizeof(T))) return CUBLAS_STATUS_ALLOC_FAILED;
        is_copy = true;
        return is_read ? shape.copy(data, shape.leading, original, sizeof(T), 0) : CUBLAS_STATUS_SUCCESS;
    }
    ~staged() {
        if (is_copy) cudaFree(data);
    }
};

template <class T, class Multiply>
cublasStatus_t multiply(const char *call, Multiply gemm, cublasXtHandle_t handle, cublasOperation_t transa,
                        cublasOperation_t transb, size_t wide_m, size_t wide_n, size_t wide_k, const T *alpha,
                        const T *A, size_t lda, const T *B, size_t ldb, const T *beta, T *C, size_t ldc) {
    __cl_stand_in("cuBLASXt");
    if (!handle) return not_initialized(call, "null");
    if (!handle->has_device) return not_initialized(call, "no_device");
    if (!alpha || !beta) return refuse(call, "null", alpha ? "beta" : "alpha");
    const int m = narrowed(call, "m", wide_m), n = narrowed(call, "n", wide_n), k = narrowed(call, "k", wide_k);
    staged<T> a{(T *)A, {transa ? k : m, transa ? m : k, narrowed(call, "lda", lda)}};
    staged<T> b{(T *)B, {transb ? n : k, transb ? k : n, narrowed(call, "ldb", ldb)}};
    staged<T> c{C, {m, n, narrowed(call, "ldc", ldc)}};
    cublasStatus_t status = a.prepare(call, *alpha != 0, false);
    if (!status) status = b.prepare(call, *alpha != 0, false);
    if (!status) status = c.prepare(call, *beta != 0, true);
    if (!status) status = gemm(handle->blas, transa, transb, m, n, k, alpha, a.data, lda, b.data, ldb, beta, c.data, ldc);
    if (!status && c.is_copy) status = c.shape.copy(C, ldc, c.data, sizeof(T), 0);
    // Every call of cuBLASXt waits for its result.
    return cudaStreamSynchronize(0) && !status ? CUBLAS_STATUS_EXECUTION_FAILED : status;
}

}  // namespace __cl_blas

inline cublasStatus_t cublasXtCreate(cublasXtHandle_t *handle) {
    cublasStatus_t status = __cl_blas::create("cublasXtCreate", "handle", handle, cublasXtContext{nullptr, 1024, false});
    return status ? status : cublasCreate(&(*handle)->blas);
}

inline cublasStatus_t cublasXtDestroy(cublasXtHandle_t handle) {
    if (!handle) return __cl_blas::not_initialized("cublasXtDestroy", "null");
    cublasStatus_t status = cublasDestroy(handle->blas);
    free(handle);
    return status;
}

inline cublasStatus_t cublasXtDeviceSelect(cublasXtHandle_t handle, int nbDevices, int deviceId[]) {
    using namespace __cl_blas;
    const char *call = "cublasXtDeviceSelect";
    if (!handle) return not_initialized(call, "null");
    if (!deviceId) return refuse(call, "null", "deviceId");
    if (nbDevices < 1) return refuse(call, "positive", "nbDevices", nbDevices);
    require_supported(nbDevices == 1, call, "nbDevices", nbDevices);
    require_supported(deviceId[0] == 0, call, "deviceId[0]", deviceId[0]);
    handle->has_device = true;
    return CUBLAS_STATUS_SUCCESS;
}

// The size of the tiles changes only the speed, so it is just kept.
inline cublasStatus_t cublasXtSetBlockDim(cublasXtHandle_t handle, int blockDim) {
    const char *call = "cublasXtSetBlockDim";
    if (!handle) return __cl_blas::not_initialized(call, "null");
    if (blockDim < 1) return __cl_blas::refuse(call, "positive", "blockDim", blockDim);
    handle->block_size = blockDim;
    return CUBLAS_STATUS_SUCCESS;
}

inline cublasStatus_t cublasXtGetBlockDim(cublasXtHandle_t handle, int *blockDim) {
    const char *call = "cublasXtGetBlockDim";
    if (!handle) return __cl_blas::not_initialized(call, "null");
    if (!blockDim) return __cl_blas::refuse(call, "null", "blockDim");
    *blockDim = handle->block_size;
    return CUBLAS_STATUS_SUCCESS;
}

inline cublasStatus_t cublasXtSgemm(cublasXtHandle_t handle, cublasOperation_t transa, cublasOperation_t transb,
                                    size_t m, size_t n, size_t k, const float *alpha, const float *A, size_t lda,
                                    const float *B, size_t ldb, const float *beta, float *C, size_t ldc) {
    auto gemm = [](auto... arguments) { return __cl_cublasXtSgemm(arguments...); };
    return __cl_blas::multiply("cublasXtSgemm", gemm, handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

inline cublasStatus_t cublasXtDgemm(cublasXtHandle_t handle, cublasOperation_t transa, cublasOperation_t transb,
                                    size_t m, size_t n, size_t k, const double *alpha, const double *A, size_t lda,
                                    const double *B, size_t ldb, const double *beta, double *C, size_t ldc) {
    auto gemm = [](auto... arguments) { return __cl_cublasXtDgemm(arguments...); };
    return __cl_blas::multiply("cublasXtDgemm", gemm, handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}
