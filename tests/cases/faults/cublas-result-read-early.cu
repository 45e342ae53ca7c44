// expect: missing-sync
// A cuBLAS call returns at once, like a launch.
#include <cublas_v2.h>

int main() {
    const int M = 6, N = 2, K = 4;
    float *a, *b, *c, one = 1, zero = 0;
    cudaMallocManaged(&a, M * K * sizeof(float)), memset(a, 0, M * K * sizeof(float));
    cudaMallocManaged(&b, K * N * sizeof(float)), memset(b, 0, K * N * sizeof(float));
    cudaMallocManaged(&c, M * N * sizeof(float));
    cublasHandle_t handle;
    cublasCreate(&handle);
    cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, M, N, K, &one, a, M, b, K, &zero, c, M);
    printf("%g\n", c[0]); // <- here
    cublasDestroy(handle);
    cudaFree(a), cudaFree(b), cudaFree(c);
}
