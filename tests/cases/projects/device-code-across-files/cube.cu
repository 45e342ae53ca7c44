__device__ int offset = 7;

__host__ __device__ int cube(int value) {
#ifdef __CUDA_ARCH__
    return value * value * value;
#else
    return -value * value * value;
#endif
}
