// expect: bad-call
// The leading dimensions are those of row-major matrices.
#include <cublas_v2.h>

int main() {
    const int M = 6, N = 2, K = 4;
    float *a, *b, *c, one = 1, zero = 0;
    cudaMalloc(&a, M * K * sizeof(float)), cudaMemset(a, 0, M * K * sizeof(float));
    cudaMalloc(&b, K * N * sizeof(float)), cudaMemset(b, 0, K * N * sizeof(float));
    cudaMalloc(&c, M * N * sizeof(float));
    cublasHandle_t handle;
    cublasCreate(&handle);
    cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, M, N, K, &one, a, K, b, N, &zero, c, N); // <- here
    cublasDestroy(handle);
    cudaFree(a), cudaFree(b), cudaFree(c);
}
