// expect: out-of-bounds
#include <thrust/device_vector.h>

int main() {
    thrust::device_vector<int> numbers(8);
    thrust::host_vector<int> copy;
    thrust::copy(numbers.begin(), numbers.end(), copy.begin()); // <- here
}
