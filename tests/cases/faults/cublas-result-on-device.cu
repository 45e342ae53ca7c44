// expect: device-pointer-on-host
// In the usual pointer mode, a dot product is stored by the host.
#include <cublas_v2.h>

int main() {
    const int M = 6, N = 2, K = 4;
    float *a, *b, *c, one = 1, zero = 0;
    cudaMalloc(&a, M * K * sizeof(float)), cudaMemset(a, 0, M * K * sizeof(float));
    cudaMalloc(&b, K * N * sizeof(float)), cudaMemset(b, 0, K * N * sizeof(float));
    cudaMalloc(&c, M * N * sizeof(float));
    cublasHandle_t handle;
    cublasCreate(&handle);
    cublasSdot(handle, K, a, 1, b, 1, c); // <- here
    cublasDestroy(handle);
    cudaFree(a), cudaFree(b), cudaFree(c);
}
