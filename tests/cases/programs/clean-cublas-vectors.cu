// cuBLAS's handles, helpers and vector calls, in float and double, with steps other than 1 and both pointer modes.
#include <cublas_v2.h>
#include <cstdio>

#define OK(call) if (cublasStatus_t status = (call)) printf("line %d: %s\n", __LINE__, cublasGetStatusName(status))

const int N = 6;

template <class T> void show(const char *name, const T *device) {
    T host[N];
    OK(cublasGetVector(N, sizeof(T), device, 1, host, 1));
    printf("%-10s", name);
    for (T value : host) printf(" %g", (double)value);
    printf("\n");
}

#define VECTOR_CALLS(T, P, p) { \
    const T first[N] = {3, -4, 12, -12, 0.5, 2}, second[N] = {1, 2, 3, 4, 5, 6}, two = 2, zero = 0, half = 0.5; \
    T *x, *y, *fresh, result; \
    int index; \
    cudaMalloc(&x, sizeof first), cudaMalloc(&y, sizeof first), cudaMalloc(&fresh, sizeof first); \
    OK(cublasSetVector(N, sizeof(T), first, 1, x, 1)); \
    OK(cublasSetVector(N, sizeof(T), second, 1, y, 1)); \
    OK(cublas##P##dot(handle, N, x, 1, y, 1, &result)); printf("dot %g\n", result); \
    OK(cublas##P##dot(handle, 3, x, 2, y, -1, &result)); printf("dot with steps %g\n", result); \
    OK(cublas##P##nrm2(handle, 3, x, 1, &result)); printf("nrm2 %.4f\n", result); \
    OK(cublas##P##asum(handle, 3, x + 1, 2, &result)); printf("asum %g\n", result); \
    OK(cublasI##p##amax(handle, N, x, 1, &index)); printf("amax %d\n", index); \
    OK(cublasI##p##amin(handle, N, x, 1, &index)); printf("amin %d\n", index); \
    OK(cublasI##p##amax(handle, 0, x, 1, &index)); printf("amax of nothing %d\n", index); \
    OK(cublas##P##nrm2(handle, 0, x, 1, &result)); printf("nrm2 of nothing %g\n", result); \
    OK(cublas##P##axpy(handle, N, &two, x, 1, y, 1)); show("axpy", y); \
    OK(cublas##P##axpy(handle, 3, &two, x, -2, y, 1)); show("backwards", y); \
    OK(cublas##P##axpy(handle, N, &two, x, 0, y, 1)); show("broadcast", y); \
    OK(cublas##P##axpy(handle, N, &two, y, 1, y, 1)); show("to itself", y); \
    OK(cublas##P##scal(handle, 3, &half, y, 2)); show("scal", y); \
    OK(cublas##P##copy(handle, N, x, 1, fresh, -1)); show("copy", fresh); \
    OK(cublas##P##swap(handle, 2, x, 3, y, 1)); show("swap", x), show("", y); \
    OK(cublas##P##rot(handle, N, x, 1, y, 1, &half, &two)); show("rot", x), show("", y); \
    OK(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE)); \
    OK(cublas##P##asum(handle, 2, x, 1, fresh)); \
    OK(cublas##P##axpy(handle, N, fresh, x, 1, y, 1)); show("on device", y); \
    OK(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_HOST)); \
    OK(cublas##P##scal(handle, N, &zero, y, 1)); \
    OK(cublas##P##asum(handle, N, y, 1, &result)); printf("cleared %g\n", result); \
    cudaFree(x), cudaFree(y), cudaFree(fresh); \
}

__global__ void count(float *x) { x[threadIdx.x] = threadIdx.x; }

void helpers_and_streams(cublasHandle_t handle) {
    float *pinned, *device, three = 3, sum;
    cudaMallocHost(&pinned, 12 * sizeof(float)), cudaMalloc(&device, 12 * sizeof(float));
    for (int i = 0; i < 12; i++) pinned[i] = i;
    OK(cublasSetMatrix(2, 3, sizeof(float), pinned, 4, device, 2));
    show("matrix", device);
    OK(cublasSetVector(2, sizeof(float), pinned + 10, 1, device, 3));
    show("spread", device);

    cudaStream_t stream, found;
    cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
    OK(cublasSetStream(handle, stream));
    OK(cublasGetStream(handle, &found));
    OK(cublasSetVectorAsync(12, sizeof(float), pinned, 1, device, 1, stream));
    OK(cublasSetMatrixAsync(1, 2, sizeof(float), pinned + 8, 2, device, 5, stream));
    OK(cublasSscal(handle, 12, &three, device, 1));
    OK(cublasGetVectorAsync(3, sizeof(float), device, 5, pinned, 1, stream));
    OK(cublasGetMatrixAsync(2, 2, sizeof(float), device + 1, 3, pinned + 3, 2, stream));
    cudaStreamSynchronize(stream);
    printf("same stream %d:", found == stream);
    for (int i = 0; i < 7; i++) printf(" %g", pinned[i]);

    // A result on the host is a wait for the handle's stream.
    count<<<1, N, 0, stream>>>(pinned);
    OK(cublasSasum(handle, N, pinned, 1, &sum));
    printf("\npinned %g %g\n", sum, pinned[N - 1]);
    OK(cublasSetStream(handle, 0));
    cudaStreamDestroy(stream), cudaFreeHost(pinned), cudaFree(device);
}

int main() {
    cublasHandle_t handle;
    OK(cublasCreate(&handle));
    cublasPointerMode_t pointers;
    cublasMath_t math;
    cublasAtomicsMode_t atomics;
    int version;
    OK(cublasSetMathMode(handle, CUBLAS_TF32_TENSOR_OP_MATH));
    OK(cublasSetAtomicsMode(handle, CUBLAS_ATOMICS_ALLOWED));
    OK(cublasGetPointerMode(handle, &pointers));
    OK(cublasGetMathMode(handle, &math));
    OK(cublasGetAtomicsMode(handle, &atomics));
    OK(cublasGetVersion(handle, &version));
    printf("modes %d %d %d, recent %d\n", pointers, math, atomics, version >= 120000);
    for (int status = 0; status < 18; status++)
        printf("%s: %s\n", cublasGetStatusName((cublasStatus_t)status), cublasGetStatusString((cublasStatus_t)status));
    VECTOR_CALLS(float, S, s)
    VECTOR_CALLS(double, D, d)
    helpers_and_streams(handle);
    OK(cublasDestroy(handle));
}
