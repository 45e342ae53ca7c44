// expect: host-pointer-on-device
#include <thrust/device_vector.h>
#include <thrust/tabulate.h>

int main() {
    float *weights = new float[4]();
    thrust::device_vector<float> out(4);
    thrust::tabulate(out.begin(), out.end(), [=] __device__(int i) {
        return weights[i]; // <- here
    });
}
