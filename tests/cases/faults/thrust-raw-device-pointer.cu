// expect: device-pointer-on-host
#include <thrust/fill.h>

int main() {
    int *data;
    cudaMalloc(&data, 8 * sizeof(int));
    thrust::fill(data, data + 8, 1); // <- here
    cudaFree(data);
}
