// cuBLAS's matrix calls: each transposition, padded columns, batches and every type. No result is set beforehand
// unless beta reads it. The header alone brings `half` and `__nv_bfloat16`.
#include <cublas_v2.h>
#include <cstdio>
#include <initializer_list>

#define OK(call) if (cublasStatus_t status = (call)) printf("line %d: %s\n", __LINE__, cublasGetStatusName(status))

const cublasOperation_t N = CUBLAS_OP_N, T = CUBLAS_OP_T;
const int SIZE = 192;
cublasHandle_t handle;

template <class E> struct Buffer {
    E *data;
    Buffer() { cudaMalloc(&data, SIZE * sizeof(E)); }
    Buffer(int seed) : Buffer() {
        E host[SIZE];
        for (int i = 0; i < SIZE; i++) host[i] = E(float((i * seed + i / 7) % 7 - 3));
        cudaMemcpy(data, host, sizeof host, cudaMemcpyHostToDevice);
    }
    ~Buffer() { cudaFree(data); }
    operator E *() { return data; }
    void show(const char *name, int rows, int columns, int leading) {
        E host[SIZE];
        OK(cublasGetMatrix(rows, columns, sizeof(E), data, leading, host, rows));
        printf("%-12s", name);
        for (int i = 0; i < rows * columns; i++) printf(" %g", (double)(float)host[i] + 0);
        printf("\n");
    }
};

#define PRODUCTS(E, P) { \
    Buffer<E> a(2), b(3), c(5), fresh, batch, listed; \
    const E one = 1.0f, two = 2.0f, zero = 0.0f; \
    for (auto left : {N, T}) for (auto right : {N, CUBLAS_OP_C}) { \
        OK(cublas##P##gemm(handle, left, right, 3, 2, 4, &two, a, 5, b, 6, &one, c, 4)); c.show(#P "gemm", 4, 2, 4); \
    } \
    OK(cublas##P##gemm(handle, N, N, 2, 2, 3, &one, a, 2, a, 3, &zero, fresh, 3)); fresh.show("beta 0", 2, 2, 3); \
    OK(cublas##P##gemm(handle, N, N, 2, 2, 0, &one, a, 2, b, 1, &two, fresh, 3)); fresh.show("k 0", 2, 2, 3); \
    OK(cublas##P##gemmStridedBatched(handle, T, N, 2, 2, 3, &one, a, 3, 6, b, 3, 0, &zero, batch, 2, 4, 3)); \
    batch.show("strided", 2, 6, 2); \
    OK(cublas##P##gemmStridedBatched(handle, N, T, 2, 2, 3, &one, a, 4, 2, b, 2, 7, &one, batch, 4, 2, 2)); \
    batch.show("interleaved", 2, 6, 2); \
    E *pointers[6] = {a + 8, a, b, b + 16, listed + 8, listed}, **list; \
    cudaMalloc(&list, sizeof pointers), cudaMemcpy(list, pointers, sizeof pointers, cudaMemcpyHostToDevice); \
    OK(cublas##P##gemmBatched(handle, N, N, 4, 2, 2, &two, list, 4, list + 2, 2, &zero, list + 4, 4, 2)); \
    listed.show("batched", 4, 4, 4); \
    cudaFree(list); \
}

#define OTHERS(E, P) { \
    Buffer<E> a(2), x(3), y(5), fresh, sum; \
    const E one = 1, two = 2, zero = 0; \
    OK(cublas##P##gemv(handle, N, 3, 4, &two, a, 5, x, 2, &one, y, -1)); y.show(#P "gemv", 4, 1, 4); \
    OK(cublas##P##gemv(handle, T, 3, 4, &one, a, 5, x, -1, &zero, fresh, 2)); fresh.show("transposed", 1, 4, 2); \
    OK(cublas##P##ger(handle, 3, 2, &two, x, 1, y, 2, a, 4)); a.show("ger", 4, 2, 4); \
    OK(cublas##P##geam(handle, T, N, 2, 3, &one, a, 3, &zero, nullptr, 2, sum, 2)); sum.show("transpose", 2, 3, 2); \
    OK(cublas##P##geam(handle, N, T, 2, 3, &two, sum, 2, &two, x, 4, sum, 2)); sum.show("in place", 2, 3, 2); \
}

template <class In, class Out, class Scale>
void mixed(const char *name, cudaDataType in, cudaDataType out, cublasComputeType_t compute) {
    Buffer<In> a(2), b(3);
    Buffer<Out> c(5), batch;
    const Scale one = 1.0f, zero = 0.0f;
    OK(cublasGemmEx(handle, T, N, 4, 2, 8, &one, a, in, 8, b, in, 8, &one, c, out, 4, compute, CUBLAS_GEMM_DEFAULT));
    c.show(name, 4, 2, 4);
    OK(cublasGemmStridedBatchedEx(handle, T, N, 4, 1, 8, &one, a, in, 8, 32, b, in, 8, 16, &zero, batch, out, 4, 4, 2,
                                  compute, CUBLAS_GEMM_DEFAULT_TENSOR_OP));
    batch.show("", 4, 2, 4);
}

__global__ void point(void **list, half *a, half *b, float *c) {
    list[threadIdx.x] = a + 8 * threadIdx.x, list[2 + threadIdx.x] = b, list[4 + threadIdx.x] = c + 4 * threadIdx.x;
}

__global__ void fill(float *x, int n, int seed) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) x[i] = (i * seed + i / 11) % 5 - 2;
}

void large() {
    const int m = 301, n = 277, k = 130;
    float *a, *b, *c, one = 1, zero = 0, sum, corner;
    cudaMalloc(&a, m * k * sizeof(float)), cudaMalloc(&b, k * n * sizeof(float)), cudaMalloc(&c, m * n * sizeof(float));
    fill<<<200, 256>>>(a, m * k, 3), fill<<<200, 256>>>(b, k * n, 7);
    for (auto left : {N, T}) {
        OK(cublasSgemm(handle, left, T, m, n, k, &one, a, left == N ? m : k, b, n, &zero, c, m));
        OK(cublasSasum(handle, m * n, c, 1, &sum));
        cudaMemcpy(&corner, c + m * n - 1, sizeof corner, cudaMemcpyDeviceToHost);
        printf("large %.0f %g\n", sum, corner);
    }
    cudaFree(a), cudaFree(b), cudaFree(c);
}

int main() {
    OK(cublasCreate(&handle));
    PRODUCTS(float, S)
    PRODUCTS(double, D)
    PRODUCTS(half, H)
    OTHERS(float, S)
    OTHERS(double, D)
    mixed<half, half, half>("all half", CUDA_R_16F, CUDA_R_16F, CUBLAS_COMPUTE_16F);
    mixed<half, half, float>("half", CUDA_R_16F, CUDA_R_16F, CUBLAS_COMPUTE_32F);
    mixed<__nv_bfloat16, __nv_bfloat16, float>("bfloat16", CUDA_R_16BF, CUDA_R_16BF, CUBLAS_COMPUTE_32F);
    mixed<__nv_bfloat16, float, float>("widened", CUDA_R_16BF, CUDA_R_32F, CUBLAS_COMPUTE_32F);
    mixed<float, float, float>("tf32", CUDA_R_32F, CUDA_R_32F, CUBLAS_COMPUTE_32F_FAST_TF32);
    mixed<double, double, double>("double", CUDA_R_64F, CUDA_R_64F, CUBLAS_COMPUTE_64F);
    mixed<int8_t, int, int>("int8", CUDA_R_8I, CUDA_R_32I, CUBLAS_COMPUTE_32I);
    mixed<int8_t, float, float>("int8 float", CUDA_R_8I, CUDA_R_32F, CUBLAS_COMPUTE_32F);
    {
        Buffer<half> a(2), b(3);
        Buffer<float> c;
        Buffer<void *> list;
        const float one = 1, zero = 0;
        OK(cublasSgemmEx(handle, N, N, 2, 2, 3, &one, a, CUDA_R_16F, 2, b, CUDA_R_16F, 3, &zero, c, CUDA_R_32F, 2));
        c.show("SgemmEx", 2, 2, 2);
        OK(cublasGemmEx(handle, N, T, 2, 2, 3, &one, a, CUDA_R_16F, 2, b, CUDA_R_16F, 3, &zero, c, CUDA_R_32F, 2,
                        CUDA_R_32F, CUBLAS_GEMM_DFALT));
        c.show("older form", 2, 2, 2);
        point<<<1, 2>>>(list, a, b, c);
        OK(cublasGemmBatchedEx(handle, N, N, 2, 2, 3, &one, list, CUDA_R_16F, 2, list + 2, CUDA_R_16F, 3, &zero,
                               list + 4, CUDA_R_32F, 2, 2, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT));
        c.show("BatchedEx", 2, 4, 2);
    }
    large();
    OK(cublasDestroy(handle));
}
