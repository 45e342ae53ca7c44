// CUB's device algorithms, each called twice: for the size of its storage, and then to run.
#include <cstdio>
#include <cub/cub.cuh>
#include <thrust/device_vector.h>
#include <thrust/host_vector.h>

#define TWICE(function, ...) { \
    void *storage = nullptr; \
    size_t bytes = 0; \
    function(storage, bytes, __VA_ARGS__); \
    cudaMalloc(&storage, bytes); \
    if (function(storage, bytes, __VA_ARGS__) != cudaSuccess) printf("failed\n"); \
    cudaFree(storage); \
    show(#function, results); \
}

struct Square { __host__ __device__ int operator()(int x) const { return x * x; } };

void show(const char *name, const thrust::host_vector<int> &values) {
    unsigned hash = 0;
    for (int value : values) hash = hash * 31 + value;
    printf("%s: %d %d %d, %u\n", name, values[0], values[1], values[2], hash);
}

int main() {
    const int n = 1200;
    thrust::host_vector<int> host(n);
    for (int i = 0; i < n; i++) host[i] = (i * 7919 + 13) % 409 - 100;
    thrust::device_vector<int> input = host, results(n);
    thrust::device_vector<double> keys = host, sorted(n);
    int *in = input.data().get(), *out = results.data().get();
    TWICE(cub::DeviceReduce::Sum, in, out, n)
    TWICE(cub::DeviceReduce::Sum, in, out, 0)
    TWICE(cub::DeviceReduce::Min, input.begin(), out, n)
    TWICE(cub::DeviceReduce::Max, in, results.begin(), n)
    TWICE(cub::DeviceReduce::Reduce, in, out, n, cuda::minimum<>{}, -500)
    TWICE(cub::DeviceReduce::TransformReduce, in, out, n, cuda::std::plus<>{}, Square(), 1)
    TWICE(cub::DeviceReduce::ArgMax, in, out, out + 1, n)
    TWICE(cub::DeviceReduce::ArgMin, in, (cub::KeyValuePair<int, int> *)out, n)
    TWICE(cub::DeviceScan::InclusiveSum, in, out, n)
    TWICE(cub::DeviceScan::ExclusiveSum, out, n)
    TWICE(cub::DeviceScan::InclusiveScan, in, out, cuda::maximum<>{}, n)
    TWICE(cub::DeviceScan::ExclusiveScan, in, out, cuda::minimum<>{}, 50, n)
    TWICE(cub::DeviceRadixSort::SortKeys, in, out, n)
    TWICE(cub::DeviceRadixSort::SortKeysDescending, in, out, n, 1, 7)
    TWICE(cub::DeviceRadixSort::SortPairsDescending, keys.data().get(), sorted.data().get(), in, out, n)
    cub::DoubleBuffer<double> bothKeys(keys.data().get(), sorted.data().get());
    cub::DoubleBuffer<int> bothValues(in, out);
    void *storage = nullptr;
    size_t bytes = 0;
    cub::DeviceRadixSort::SortPairs(storage, bytes, bothKeys, bothValues, n);
    cudaMalloc(&storage, bytes);
    cub::DeviceRadixSort::SortPairs(storage, bytes, bothKeys, bothValues, n);
    cudaMemcpy(host.data(), bothValues.Current(), n * sizeof(int), cudaMemcpyDeviceToHost);
    show("double buffers", host);
    cudaFree(storage);
}
