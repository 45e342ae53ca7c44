// expect: uninitialized-read
#include <curand_kernel.h>

__global__ void draw(curandState *states, float *out) {
    out[threadIdx.x] = curand_normal(&states[threadIdx.x]); // <- here
}

int main() {
    curandState *states;
    float *out;
    cudaMalloc(&states, 8 * sizeof(curandState)), cudaMalloc(&out, 8 * sizeof(float));
    cudaMemset(states, 0, 8 * sizeof(curandState));
    draw<<<1, 8>>>(states, out);
    cudaFree(states), cudaFree(out);
}
