// expect: out-of-bounds
#include <thrust/device_vector.h>
#include <thrust/reduce.h>

int main() {
    thrust::device_vector<int> a(8), b(8);
    return thrust::reduce(a.begin(), b.end()); // <- here
}
