// expect: out-of-bounds
#include <thrust/device_vector.h>
#include <thrust/gather.h>

int main() {
    thrust::device_vector<int> values(4), map = {0, 4, 1}, out(3);
    thrust::gather(map.begin(), map.end(), values.begin(), out.begin()); // <- here
}
