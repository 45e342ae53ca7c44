// expect: out-of-bounds
#include <thrust/device_vector.h>

int main() {
    thrust::device_vector<int> squares(4);
    for (int i = 0; i <= 4; i++) squares[i] = i * i; // <- here
}
