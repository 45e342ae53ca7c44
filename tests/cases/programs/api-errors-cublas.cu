// The statuses that cuBLAS returns for bad arguments, and the types that cublasGemmEx accepts.
#include <cublas_v2.h>
#include <cstdio>
#include <initializer_list>

#define TRY(call) printf("%d %s\n", (int)(call), #call)

int main() {
    const cublasOperation_t N = CUBLAS_OP_N, T = CUBLAS_OP_T, BAD = (cublasOperation_t)7;
    cublasHandle_t h;
    cublasCreate(&h);
    float *a, *b, *c, one = 1, zero = 0, result = 5, host[64] = {};
    int index = 5;
    for (float **buffer : {&a, &b, &c}) cudaMalloc(buffer, 4096), cudaMemset(*buffer, 0, 4096);

    TRY(cublasSaxpy(nullptr, 4, &one, a, 1, b, 1));
    TRY(cublasDestroy(nullptr));
    TRY(cublasSetStream(nullptr, 0));
    TRY(cublasSetPointerMode(h, (cublasPointerMode_t)2));
    TRY(cublasSetAtomicsMode(h, (cublasAtomicsMode_t)2));
    TRY(cublasSetMathMode(h, (cublasMath_t)9));
    TRY(cublasSetMathMode(h, (cublasMath_t)16));
    TRY(cublasSetMathMode(h, CUBLAS_DEFAULT_MATH));
    TRY(cublasSaxpy(h, -1, &one, a, 1, b, 1));
    TRY(cublasSscal(h, 4, &zero, a, 0));
    TRY(cublasSscal(h, 4, &zero, a, -1));
    TRY(cublasSasum(h, 4, a, -1, &result));
    TRY(cublasIsamax(h, 4, a, 0, &index));
    printf("%g %d\n", result, index);
    TRY(cublasSdot(h, -1, a, 1, b, 1, &result));

    TRY(cublasSetVector(-1, 4, host, 1, a, 1));
    TRY(cublasSetVector(0, 4, host, 1, a, 1));
    TRY(cublasSetVector(4, 0, host, 1, a, 1));
    TRY(cublasSetVector(4, 4, host, 0, a, 1));
    TRY(cublasGetVector(4, 4, a, 1, host, -1));
    TRY(cublasSetMatrix(4, -1, 4, host, 4, a, 4));
    TRY(cublasSetMatrix(0, 4, 4, host, 4, a, 4));
    TRY(cublasSetMatrix(4, 2, 4, host, 0, a, 4));
    TRY(cublasSetMatrix(4, 2, 4, host, 2, a, 4));
    TRY(cublasGetMatrix(4, 1, 4, a, 2, host, 4));
    TRY(cublasSetVector(4, 4, host, 1, host + 8, 1));
    TRY(cublasGetVector(4, 4, host, 1, a, 1));
    TRY(cublasSetVector(4, 4, a, 1, b, 1));
    TRY(cublasSetVector(4, 4, host, 1, a + 1023, 1));
    TRY(cudaGetLastError());

    memset(host, 0x3c, sizeof host);  // not 0 in any type
    TRY(cublasSgemv(h, BAD, 4, 2, &one, a, 4, b, 1, &zero, c, 1));
    TRY(cublasSgemv(h, N, -4, 2, &one, a, 4, b, 1, &zero, c, 1));
    TRY(cublasSgemv(h, N, 4, -2, &one, a, 4, b, 1, &zero, c, 1));
    TRY(cublasSgemv(h, T, 4, 2, &one, a, 2, b, 1, &zero, c, 1));
    TRY(cublasSgemv(h, N, 4, 2, &one, a, 4, b, 0, &zero, c, 1));
    TRY(cublasSgemv(h, N, 4, 2, &one, a, 4, b, 1, &zero, c, 0));
    TRY(cublasSger(h, -4, 2, &one, a, 1, b, 1, c, 4));
    TRY(cublasSger(h, 4, 2, &one, a, 0, b, 1, c, 4));
    TRY(cublasSger(h, 4, 2, &one, a, 1, b, 1, c, 2));
    TRY(cublasSgeam(h, N, N, 4, 2, &one, a, 2, &one, b, 4, c, 4));
    TRY(cublasSgeam(h, N, T, 4, 2, &one, a, 4, &zero, b, 1, c, 4));
    TRY(cublasSgeam(h, T, N, 4, 4, &one, a, 4, &zero, b, 4, a, 4));
    TRY(cublasSgeam(h, N, N, 4, 4, &one, a, 4, &one, b, 4, b, 5));
    TRY(cublasSgeam(h, N, T, 4, 4, &one, a, 4, &zero, b, 4, b, 4));
    TRY(cublasSgemm(h, BAD, N, 4, 2, 3, &one, a, 4, b, 3, &zero, c, 4));
    TRY(cublasSgemm(h, N, BAD, 4, 2, 3, &one, a, 4, b, 3, &zero, c, 4));
    TRY(cublasSgemm(h, N, N, 4, 2, -3, &one, a, 4, b, 3, &zero, c, 4));
    TRY(cublasSgemm(h, N, N, 4, 2, 3, &one, a, 3, b, 2, &zero, c, 2));
    TRY(cublasSgemm(h, N, N, 4, 2, 3, &one, a, 4, b, 2, &zero, c, 4));
    TRY(cublasSgemm(h, T, T, 4, 2, 3, &one, a, 3, b, 2, &zero, c, 2));
    TRY(cublasSgemm(h, N, N, 0, 2, 3, &one, a, 0, b, 3, &zero, c, 1));
    TRY(cublasSgemm(h, N, N, 0, 2, 3, &one, nullptr, 1, nullptr, 3, &zero, nullptr, 1));
    TRY(cublasDgemm(h, N, N, 4, 2, 3, (double *)host, (double *)a, 3, (double *)b, 3, (double *)host, (double *)c, 4));
    TRY(cublasHgemm(h, N, N, 4, 2, 3, (__half *)host, (__half *)a, 3, (__half *)b, 3, (__half *)host, (__half *)c, 4));
    TRY(cublasSgemmStridedBatched(h, N, N, 4, 2, 3, &one, a, 3, 12, b, 3, 6, &zero, c, 4, 8, 2));
    TRY(cublasSgemmStridedBatched(h, N, N, 4, 2, 3, &one, a, 4, 12, b, 3, 6, &zero, c, 2, 8, 2));
    TRY(cublasSgemmStridedBatched(h, N, N, 4, 2, 3, &one, a, 4, 12, b, 3, 6, &zero, c, 4, 8, -1));
    TRY(cublasSgemmStridedBatched(h, N, N, 4, 2, 3, &one, a, 4, 12, b, 3, 6, &zero, c, 4, 8, 0));
    TRY(cublasSgemmBatched(h, N, N, 4, 2, 3, &one, (float **)a, 4, (float **)b, 2, &zero, (float **)c, 4, 2));
    TRY(cublasSgemmEx(h, N, N, 4, 2, 3, &one, a, CUDA_R_32F, 4, b, CUDA_R_32F, 2, &zero, c, CUDA_R_32F, 4));
    TRY(cublasSgemmEx(h, N, N, 4, 2, 3, &one, a, CUDA_R_64F, 4, b, CUDA_R_64F, 3, &zero, c, CUDA_R_64F, 4));
#define EX(in, other, out, compute, lda) \
    cublasGemmEx(h, T, N, 4, 4, 4, host, a, in, lda, b, other, 4, host, c, out, 4, compute, CUBLAS_GEMM_DEFAULT)
    TRY(EX(CUDA_R_32F, CUDA_R_32F, CUDA_R_32F, CUBLAS_COMPUTE_32F, 3));
    TRY(EX(CUDA_R_16F, CUDA_R_32F, CUDA_R_32F, CUBLAS_COMPUTE_32F, 4));
    TRY(EX(CUDA_R_8I, CUDA_R_8I, CUDA_R_32I, CUBLAS_COMPUTE_32I, 5));

    const cudaDataType types[] = {CUDA_R_8I, CUDA_R_32I, CUDA_R_16F, CUDA_R_16BF, CUDA_R_32F, CUDA_R_64F};
    for (int compute : {64, 65, 68, 69, 70, 71, 72, 73, 74, 75, 77}) {
        printf("compute type %d:", compute);
        for (cudaDataType in : types)
            for (cudaDataType out : types) {
                int status = EX(in, in, out, (cublasComputeType_t)compute, 4);
                if (status != CUBLAS_STATUS_NOT_SUPPORTED) printf(" %d>%d=%d", in, out, status);
            }
        printf("\n");
    }
    TRY(cublasSgemm(h, N, N, 4, 2, 3, &zero, nullptr, 4, nullptr, 3, &zero, c, 4));
    TRY(cudaDeviceSynchronize());
    TRY(cublasSgemm(h, N, N, 4, 2, 3, nullptr, a, 4, b, 3, &zero, c, 4));
    TRY(cudaDeviceSynchronize());

    TRY(cublasSaxpy(h, 4, &one, a, 1, nullptr, 1));
    TRY(cudaDeviceSynchronize());
    TRY(cublasSaxpy(h, 4, &one, a, 1, b, 1));
    TRY(cublasGetVector(4, 4, a, 1, host, 1));
}
