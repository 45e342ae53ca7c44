// expect: execution-space
#include <thrust/device_vector.h>
#include <thrust/transform.h>

struct Twice {
    int operator()(int x) const { return 2 * x; }
};

int main() {
    thrust::device_vector<int> numbers(4);
    thrust::transform(numbers.begin(), numbers.end(), numbers.begin(), Twice()); // <- here
}
