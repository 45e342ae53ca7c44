// says: even number
#include <curand.h>

int main() {
    float numbers[5];
    curandGenerator_t generator;
    curandCreateGeneratorHost(&generator, CURAND_RNG_PSEUDO_DEFAULT);
    curandGenerateNormal(generator, numbers, 5, 0, 1);
    curandDestroyGenerator(generator);
}
