// expect: host-pointer-on-device
#include <thrust/execution_policy.h>
#include <thrust/fill.h>

int main() {
    int data[8];
    thrust::fill(thrust::device, data, data + 8, 1); // <- here
}
