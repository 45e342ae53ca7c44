// says: only gives the size again
#include <cub/device/device_reduce.cuh>

int main() {
    int *data;
    cudaMalloc(&data, 9 * sizeof(int));
    void *storage = nullptr;
    size_t bytes = 0;
    cub::DeviceReduce::Sum(storage, bytes, data, data + 8, 8);
    cub::DeviceReduce::Sum(storage, bytes, data, data + 8, 8);
    cudaFree(data);
}
