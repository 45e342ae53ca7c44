// expect: out-of-bounds
#include <thrust/device_vector.h>
#include <thrust/transform.h>

int main() {
    thrust::device_vector<float> in(100, 2), out(10);
    thrust::transform(in.begin(), in.end(), out.begin(), thrust::negate<float>()); // <- here
}
