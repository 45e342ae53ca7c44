// expect: host-pointer-on-device
#include <curand.h>

int main() {
    float numbers[16];
    curandGenerator_t generator;
    curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT);
    curandGenerateUniform(generator, numbers, 16); // <- here
    curandDestroyGenerator(generator);
}
