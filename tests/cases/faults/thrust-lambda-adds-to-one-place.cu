// expect: race
#include <thrust/device_vector.h>
#include <thrust/for_each.h>

int main() {
    thrust::device_vector<int> values = {5, 6, 7}, out(1);
    thrust::for_each(values.begin(), values.end(), [sum = out.data().get()] __device__(int x) { *sum += x; }); // <- here
}
