// The everyday part of cuBLASLt, as a layer over cuBLAS. A name that is left out here is reported as unsupported.
#pragma once

#include <__cublas_layers.h>

typedef enum { CUBLASLT_ORDER_COL, CUBLASLT_ORDER_ROW } cublasLtOrder_t;
typedef enum { CUBLASLT_EPILOGUE_DEFAULT = 1 } cublasLtEpilogue_t;
typedef enum { CUBLASLT_MATRIX_LAYOUT_ORDER = 1 } cublasLtMatrixLayoutAttribute_t;
typedef enum {
    CUBLASLT_MATMUL_DESC_TRANSA = 3, CUBLASLT_MATMUL_DESC_TRANSB, CUBLASLT_MATMUL_DESC_EPILOGUE = 7,
} cublasLtMatmulDescAttributes_t;
typedef enum { CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES = 1 } cublasLtMatmulPreferenceAttributes_t;

// This is a cuBLAS handle, since NVIDIA lets a program cast one of those to it.
typedef struct cublasLtContext *cublasLtHandle_t;
typedef struct __cl_lt_layout {
    cudaDataType type;
    int rows, columns, leading;
    cublasLtOrder_t order;
} *cublasLtMatrixLayout_t;
typedef struct __cl_lt_product {
    cublasComputeType_t compute_type;
    cudaDataType scale_type;
    cublasOperation_t transa, transb;
    cublasLtEpilogue_t epilogue;
} *cublasLtMatmulDesc_t;
typedef struct __cl_lt_preference { uint64_t workspace_limit; } *cublasLtMatmulPreference_t;
typedef struct { uint64_t data[8]; } cublasLtMatmulAlgo_t;
typedef struct {
    cublasLtMatmulAlgo_t algo;
    size_t workspaceSize;
    cublasStatus_t state;
    float wavesCount;
    int reserved[4];
} cublasLtMatmulHeuristicResult_t;

// These are cuBLAS's calls, under the names that findings should give.
extern "C" {
cublasStatus_t __cl_cublasLtCreate(cublasLtHandle_t *handle);
cublasStatus_t __cl_cublasLtDestroy(cublasLtHandle_t handle);
// Only checks the handle.
cublasStatus_t __cl_cublasLtMatmulAlgoGetHeuristic(cublasLtHandle_t handle);
// `cublasGemmEx`, in `stream`. `is_swapped` says that the learner's B is given first.
cublasStatus_t __cl_cublasLtMatmul(cublasLtHandle_t handle, cudaStream_t stream, int is_swapped, int transa, int transb,
                                   int m, int n, int k, const void *alpha, const void *A, cudaDataType Atype, int lda,
                                   const void *B, cudaDataType Btype, int ldb, const void *beta, void *D,
                                   cudaDataType Dtype, int ldd, cublasComputeType_t computeType, cublasGemmAlgo_t algo);
}

namespace __cl_blas {

// Returns 0 for a type that we lack.
inline size_t size_of(cudaDataType type) {
    switch (type) {
    case CUDA_R_8I: return 1;
    case CUDA_R_16F: case CUDA_R_16BF: return 2;
    case CUDA_R_32F: case CUDA_R_32I: return 4;
    case CUDA_R_64F: return 8;
    default: return 0;
    }
}

inline cudaDataType scale_type_of(cublasComputeType_t type) {
    switch (type) {
    case CUBLAS_COMPUTE_16F: case CUBLAS_COMPUTE_16F_PEDANTIC: return CUDA_R_16F;
    case CUBLAS_COMPUTE_64F: case CUBLAS_COMPUTE_64F_PEDANTIC: return CUDA_R_64F;
    case CUBLAS_COMPUTE_32I: case CUBLAS_COMPUTE_32I_PEDANTIC: return CUDA_R_32I;
    default: return CUDA_R_32F;
    }
}

inline bool is_zero(const void *number, cudaDataType type) {
    switch (type) {
    case CUDA_R_16F: return (*(const uint16_t *)number & 0x7fff) == 0;
    case CUDA_R_64F: return *(const double *)number == 0;
    case CUDA_R_32I: return *(const int *)number == 0;
    default: return *(const float *)number == 0;
    }
}

// To cuBLAS, a matrix in row order is its transpose.
inline columns stored(cublasLtMatrixLayout_t layout) {
    if (layout->order == CUBLASLT_ORDER_ROW) return {layout->columns, layout->rows, layout->leading};
    return {layout->rows, layout->columns, layout->leading};
}

template <class T> cublasStatus_t set(const char *call, T &attribute, const void *buffer, size_t size) {
    if (!buffer) return refuse(call, "null", "buf");
    if (size != sizeof(T)) return refuse(call, "size", "sizeInBytes", size, sizeof(T));
    attribute = *(const T *)buffer;
    return CUBLAS_STATUS_SUCCESS;
}

// Checks that the four layouts make a product.
inline cublasStatus_t check(const char *call, cublasLtMatmulDesc_t product, cublasLtMatrixLayout_t a,
                            cublasLtMatrixLayout_t b, cublasLtMatrixLayout_t c, cublasLtMatrixLayout_t d) {
    if (!product) return refuse(call, "null", "computeDesc");
    const cublasLtMatrixLayout_t layouts[] = {a, b, c, d};
    const char *const names[] = {"Adesc", "Bdesc", "Cdesc", "Ddesc"};
    for (int i = 0; i < 4; ++i) {
        if (!layouts[i]) return refuse(call, "null", names[i]);
        columns matrix = stored(layouts[i]);
        if (matrix.leading < matrix.length) return refuse(call, "leading", names[i], matrix.leading, matrix.length);
    }
    const int m = product->transa ? a->columns : a->rows, k = product->transa ? a->rows : a->columns;
    const int n = product->transb ? b->rows : b->columns, b_rows = product->transb ? b->columns : b->rows;
    if (b_rows != k) return refuse(call, "rows", "Bdesc", b_rows, k);
    for (int i = 2; i < 4; ++i) {
        if (layouts[i]->rows != m) return refuse(call, "rows", names[i], layouts[i]->rows, m);
        if (layouts[i]->columns != n) return refuse(call, "columns", names[i], layouts[i]->columns, n);
    }
    require_supported(c->type == d->type, call, "Cdesc.type", c->type);
    require_supported(c->order == d->order, call, "Cdesc.order", c->order);
    require_supported(d->type != CUDA_R_8I, call, "Ddesc.type", d->type);
    return CUBLAS_STATUS_SUCCESS;
}

}  // namespace __cl_blas

inline cublasStatus_t cublasLtCreate(cublasLtHandle_t *lightHandle) { return __cl_cublasLtCreate(lightHandle); }
inline cublasStatus_t cublasLtDestroy(cublasLtHandle_t lightHandle) { return __cl_cublasLtDestroy(lightHandle); }
inline const char *cublasLtGetStatusName(cublasStatus_t status) { return cublasGetStatusName(status); }
inline const char *cublasLtGetStatusString(cublasStatus_t status) { return cublasGetStatusString(status); }

inline cublasStatus_t cublasLtMatrixLayoutCreate(cublasLtMatrixLayout_t *matLayout, cudaDataType type, uint64_t rows,
                                                 uint64_t cols, int64_t ld) {
    using namespace __cl_blas;
    const char *call = "cublasLtMatrixLayoutCreate";
    require_supported(size_of(type) > 0, call, "type", type);
    return create(call, "matLayout", matLayout,
                  __cl_lt_layout{type, narrowed(call, "rows", rows), narrowed(call, "cols", cols),
                                 narrowed(call, "ld", ld), CUBLASLT_ORDER_COL});
}
inline cublasStatus_t cublasLtMatrixLayoutSetAttribute(cublasLtMatrixLayout_t matLayout,
                                                       cublasLtMatrixLayoutAttribute_t attr, const void *buf,
                                                       size_t sizeInBytes) {
    using namespace __cl_blas;
    const char *call = "cublasLtMatrixLayoutSetAttribute";
    if (!matLayout) return refuse(call, "null", "matLayout");
    require_supported(attr == CUBLASLT_MATRIX_LAYOUT_ORDER, call, "attr", attr);
    cublasStatus_t status = set(call, matLayout->order, buf, sizeInBytes);
    require_supported((unsigned)matLayout->order <= 1, call, "CUBLASLT_MATRIX_LAYOUT_ORDER", matLayout->order);
    return status;
}
inline cublasStatus_t cublasLtMatrixLayoutDestroy(cublasLtMatrixLayout_t matLayout) {
    return __cl_blas::destroy(matLayout);
}

inline cublasStatus_t cublasLtMatmulDescCreate(cublasLtMatmulDesc_t *matmulDesc, cublasComputeType_t computeType,
                                               cudaDataType scaleType) {
    using namespace __cl_blas;
    const char *call = "cublasLtMatmulDescCreate";
    require_supported(scaleType == scale_type_of(computeType), call, "scaleType", scaleType);
    return create(call, "matmulDesc", matmulDesc,
                  __cl_lt_product{computeType, scaleType, CUBLAS_OP_N, CUBLAS_OP_N, CUBLASLT_EPILOGUE_DEFAULT});
}
inline cublasStatus_t cublasLtMatmulDescSetAttribute(cublasLtMatmulDesc_t matmulDesc,
                                                     cublasLtMatmulDescAttributes_t attr, const void *buf,
                                                     size_t sizeInBytes) {
    using namespace __cl_blas;
    const char *call = "cublasLtMatmulDescSetAttribute";
    if (!matmulDesc) return refuse(call, "null", "matmulDesc");
    if (attr == CUBLASLT_MATMUL_DESC_EPILOGUE) {
        cublasStatus_t status = set(call, matmulDesc->epilogue, buf, sizeInBytes);
        const int epilogue = matmulDesc->epilogue;
        require_supported(epilogue == CUBLASLT_EPILOGUE_DEFAULT, call, "CUBLASLT_MATMUL_DESC_EPILOGUE", epilogue);
        return status;
    }
    const bool is_for_a = attr == CUBLASLT_MATMUL_DESC_TRANSA;
    require_supported(is_for_a || attr == CUBLASLT_MATMUL_DESC_TRANSB, call, "attr", attr);
    cublasOperation_t &operation = is_for_a ? matmulDesc->transa : matmulDesc->transb;
    cublasStatus_t status = set(call, operation, buf, sizeInBytes);
    const char *name = is_for_a ? "CUBLASLT_MATMUL_DESC_TRANSA" : "CUBLASLT_MATMUL_DESC_TRANSB";
    require_supported((unsigned)operation <= CUBLAS_OP_C, call, name, operation);
    return status;
}
inline cublasStatus_t cublasLtMatmulDescDestroy(cublasLtMatmulDesc_t matmulDesc) {
    return __cl_blas::destroy(matmulDesc);
}

inline cublasStatus_t cublasLtMatmulPreferenceCreate(cublasLtMatmulPreference_t *pref) {
    return __cl_blas::create("cublasLtMatmulPreferenceCreate", "pref", pref, __cl_lt_preference{0});
}
inline cublasStatus_t cublasLtMatmulPreferenceSetAttribute(cublasLtMatmulPreference_t pref,
                                                           cublasLtMatmulPreferenceAttributes_t attr, const void *buf,
                                                           size_t sizeInBytes) {
    using namespace __cl_blas;
    const char *call = "cublasLtMatmulPreferenceSetAttribute";
    if (!pref) return refuse(call, "null", "pref");
    require_supported(attr == CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, call, "attr", attr);
    return set(call, pref->workspace_limit, buf, sizeInBytes);
}
inline cublasStatus_t cublasLtMatmulPreferenceDestroy(cublasLtMatmulPreference_t pref) {
    return __cl_blas::destroy(pref);
}

// There is one algorithm. It needs no workspace, so it suits every preference.
inline cublasStatus_t cublasLtMatmulAlgoGetHeuristic(cublasLtHandle_t lightHandle, cublasLtMatmulDesc_t operationDesc,
                                                     cublasLtMatrixLayout_t Adesc, cublasLtMatrixLayout_t Bdesc,
                                                     cublasLtMatrixLayout_t Cdesc, cublasLtMatrixLayout_t Ddesc,
                                                     cublasLtMatmulPreference_t preference, int requestedAlgoCount,
                                                     cublasLtMatmulHeuristicResult_t heuristicResultsArray[],
                                                     int *returnAlgoCount) {
    using namespace __cl_blas;
    const char *call = "cublasLtMatmulAlgoGetHeuristic";
    if (!returnAlgoCount) return refuse(call, "null", "returnAlgoCount");
    *returnAlgoCount = 0;
    if (cublasStatus_t status = __cl_cublasLtMatmulAlgoGetHeuristic(lightHandle)) return status;
    if (!preference) return refuse(call, "null", "preference");
    if (!heuristicResultsArray) return refuse(call, "null", "heuristicResultsArray");
    if (requestedAlgoCount < 1) return refuse(call, "positive", "requestedAlgoCount", requestedAlgoCount);
    if (cublasStatus_t status = check(call, operationDesc, Adesc, Bdesc, Cdesc, Ddesc)) return status;
    heuristicResultsArray[0] = {{}, 0, CUBLAS_STATUS_SUCCESS, 1, {}};
    *returnAlgoCount = 1;
    return CUBLAS_STATUS_SUCCESS;
}

inline cublasStatus_t cublasLtMatmul(cublasLtHandle_t lightHandle, cublasLtMatmulDesc_t computeDesc, const void *alpha,
                                     const void *A, cublasLtMatrixLayout_t Adesc, const void *B,
                                     cublasLtMatrixLayout_t Bdesc, const void *beta, const void *C,
                                     cublasLtMatrixLayout_t Cdesc, void *D, cublasLtMatrixLayout_t Ddesc,
                                     const cublasLtMatmulAlgo_t *algo, void *workspace, size_t workspaceSizeInBytes,
                                     cudaStream_t stream) {
    using namespace __cl_blas;
    const char *call = "cublasLtMatmul";
    __cl_stand_in("cuBLASLt");
    if (cublasStatus_t status = check(call, computeDesc, Adesc, Bdesc, Cdesc, Ddesc)) return status;
    const columns c = stored(Cdesc), d = stored(Ddesc);
    if (C == D && c.leading != d.leading) return refuse(call, "in_place", "Cdesc", c.leading, d.leading);
    // cuBLAS adds to its result, so D starts as a copy of C.
    if (C != D && c.span() > 0 && beta && !is_zero(beta, computeDesc->scale_type)) {
        const size_t size = size_of(Ddesc->type);
        __cl_library_range(call, C, c.span(), size, false, true);
        __cl_library_range(call, D, d.span(), size, true, true);
        if (cublasStatus_t status = c.copy(D, d.leading, C, size, stream)) return status;
    }
    // For D in row order, cuBLAS computes the transpose of D, which is the product of the transposes the other way round.
    const bool is_swapped = Ddesc->order == CUBLASLT_ORDER_ROW;
    struct { const void *data; cublasLtMatrixLayout_t layout; bool transposes; } inputs[] = {
        {A, Adesc, (computeDesc->transa != CUBLAS_OP_N) != (Adesc->order != Ddesc->order)},
        {B, Bdesc, (computeDesc->transb != CUBLAS_OP_N) != (Bdesc->order != Ddesc->order)},
    };
    const auto &first = inputs[is_swapped], &second = inputs[!is_swapped];
    const int k = computeDesc->transa ? Adesc->rows : Adesc->columns;
    return __cl_cublasLtMatmul(lightHandle, stream, is_swapped, first.transposes, second.transposes, d.length, d.count,
                               k, alpha, first.data, first.layout->type, first.layout->leading, second.data,
                               second.layout->type, second.layout->leading, beta, D, Ddesc->type, d.leading,
                               computeDesc->compute_type, CUBLAS_GEMM_DEFAULT);
}
