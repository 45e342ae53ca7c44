// Allocates argv[1] gigabytes on each side, and touches one element of each.
#include <stdio.h>
#include <stdlib.h>

__global__ void touch(int *element) { *element = 7; }

int main(int argc, char **argv) {
    size_t count = (size_t)atoi(argv[1]) << 28;
    int *host = (int *)malloc(count * sizeof(int)), *device;
    cudaMalloc(&device, count * sizeof(int));
    touch<<<1, 1>>>(device + count / 2);
    cudaMemcpy(host + count / 2, device + count / 2, sizeof(int), cudaMemcpyDeviceToHost);
    printf("%d\n", host[count / 2]);
    free(host);
    cudaFree(device);
}
