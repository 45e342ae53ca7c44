// expect: host-pointer-on-device
#include <thrust/device_vector.h>
#include <thrust/generate.h>

int main() {
    thrust::device_vector<int> numbers(4);
    thrust::generate(numbers.begin(), numbers.end(), rand); // <- here
}
