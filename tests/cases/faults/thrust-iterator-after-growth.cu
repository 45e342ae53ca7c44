// expect: use-after-free
#include <thrust/device_vector.h>

int main() {
    thrust::device_vector<int> numbers(4);
    auto first = numbers.begin();
    numbers.push_back(5);
    thrust::fill(first, first + 4, 1); // <- here
}
