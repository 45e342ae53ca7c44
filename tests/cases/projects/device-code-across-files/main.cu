// nvcc builds this only with -rdc=true.
#include <cstdio>

extern __device__ int offset;
__host__ __device__ int cube(int value);

__global__ void cubes(int *values) { values[threadIdx.x] = cube(threadIdx.x) + offset; }

int main() {
    int host[4], *values;
    cudaMalloc(&values, sizeof host);
    cubes<<<1, 4>>>(values);
    cudaMemcpy(host, values, sizeof host, cudaMemcpyDeviceToHost);
    printf("%d %d %d\n", host[0], host[3], cube(5));
    cudaFree(values);
}
