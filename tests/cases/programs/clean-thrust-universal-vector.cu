// A vector in managed memory, which both sides use. The device is reset while the vectors still live.
#include <cstdio>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/reduce.h>
#include <thrust/transform.h>
#include <thrust/universal_vector.h>

int main() {
    thrust::universal_vector<float> heat{42, 24, 50};
    auto cool = [] __host__ __device__(float degrees) { return (degrees + 20) / 2; };
    thrust::transform(thrust::device, heat.begin(), heat.end(), heat.begin(), cool);
    heat.push_back(1), heat.erase(heat.begin());
    for (float degrees : heat) printf("%g ", degrees);
    thrust::device_vector<float> copy = heat;
    printf("%g %g\n", thrust::reduce(thrust::host, heat.begin(), heat.end()), (float)copy[1]);
    cudaDeviceReset();
}
