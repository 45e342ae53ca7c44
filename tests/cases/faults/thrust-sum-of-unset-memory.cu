// expect: uninitialized-read
#include <thrust/device_ptr.h>
#include <thrust/reduce.h>

int main() {
    int *data;
    cudaMalloc(&data, 8 * sizeof(int));
    thrust::device_ptr<int> first(data);
    printf("%d\n", thrust::reduce(first, first + 8)); // <- here
    cudaFree(data);
}
