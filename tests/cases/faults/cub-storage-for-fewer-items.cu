// expect: out-of-bounds
#include <cub/device/device_scan.cuh>

int main() {
    const int n = 100000;
    int *data;
    cudaMalloc(&data, n * sizeof(int));
    void *storage = nullptr;
    size_t bytes = 0;
    cub::DeviceScan::InclusiveSum(storage, bytes, data, 100);
    cudaMalloc(&storage, bytes);
    cub::DeviceScan::InclusiveSum(storage, bytes, data, n); // <- here
}
