// cuRAND's numbers, from states in a kernel and from generators. Normal ones are rounded, since sines differ a little.
#include <cstdio>
#include <curand.h>
#include <curand_kernel.h>

template <class State> __global__ void draw(unsigned long long seed, unsigned long long subsequence, unsigned long long offset) {
    State state;
    curand_init(seed, subsequence, offset, &state);
    unsigned bits = curand(&state);
    float uniform = curand_uniform(&state), first = curand_normal(&state), second = curand_normal(&state);
    double wide = curand_uniform_double(&state), normal = curand_normal_double(&state);
    float2 pair = curand_log_normal2(&state, 0.5f, 0.25f);
    printf("%u %.9g %.3f %.3f %.17g %.10f %.3f %.3f", bits, uniform, first, second, wide, normal, pair.x, pair.y);
    skipahead(1000003, &state);
    skipahead_sequence(3, &state);
    double spare = curand_log_normal_double(&state, 1, 0.5);
    unsigned events = curand_poisson(&state, 12.5);
    printf(" %.10f %u %u\n", spare, events, curand(&state));
}

__global__ void fours() {
    curandStatePhilox4_32_10_t state;
    curand_init(5, 6, 7, &state);
    uint4 bits = curand4(&state);
    float4 uniform = curand_uniform4(&state), normal = curand_normal4(&state);
    double2 wide = curand_uniform2_double(&state);
    printf("%u %u %.9g %.9g %.3f %.3f %.17g %.17g\n", bits.x, bits.w, uniform.x, uniform.w, normal.x, normal.w, wide.x, wide.y);
}

// Each thread has a subsequence of its own, and a mean that is too large for Knuth's method.
__global__ void manyThreads(unsigned *totals) {
    curandState state;
    curand_init(99, blockIdx.x * blockDim.x + threadIdx.x, 2, &state);
    atomicAdd(&totals[0], curand(&state));
    int error = curand_poisson(&state, 400) - 400;
    atomicAdd(&totals[1], error), atomicAdd(&totals[2], error * error);
}

template <class T> T *fetch(T *values, bool isOnHost, int count) {
    static T copy[5000];
    cudaMemcpy(copy, values, count * sizeof(T), isOnHost ? cudaMemcpyHostToHost : cudaMemcpyDeviceToHost);
    return copy;
}

void generate(curandRngType_t type, bool isOnHost, int count) {
    curandGenerator_t generator;
    (isOnHost ? curandCreateGeneratorHost : curandCreateGenerator)(&generator, type);
    curandSetPseudoRandomGeneratorSeed(generator, 1234ULL);
    curandSetGeneratorOffset(generator, 4090);
    void *memory = malloc(count * 8), *host = memory;
    if (!isOnHost) cudaMalloc(&memory, count * 8);
    float *reals = (float *)memory;
    double *wide = (double *)memory;
    curandGenerate(generator, (unsigned *)memory, count);
    unsigned hash = 0, *bits = fetch((unsigned *)memory, isOnHost, count);
    for (int i = 0; i < count; i++) hash = hash * 31 + bits[i];
    curandGenerateUniform(generator, reals, 6), printf("%u %.9g", hash, fetch(reals, isOnHost, 6)[5]);
    curandGenerateNormal(generator, reals, 8, 1, 2), printf(" %.3f", fetch(reals, isOnHost, 8)[7]);
    curandGenerateLogNormal(generator, reals, 4, 0, 0.5f), printf(" %.3f", fetch(reals, isOnHost, 4)[2]);
    curandSetGeneratorOffset(generator, 0);
    curandGenerateUniformDouble(generator, wide, 8), printf(" %.17g", fetch(wide, isOnHost, 8)[7]);
    curandGenerateNormalDouble(generator, wide, 8, 1, 2), printf(" %.10f", fetch(wide, isOnHost, 8)[6]);
    curandGenerateLogNormalDouble(generator, wide, 4, 0, 1), printf(" %.10f", fetch(wide, isOnHost, 4)[3]);
    printf(" %d\n", curandDestroyGenerator(generator));
    if (!isOnHost) cudaFree(memory);
    free(host);
}

int main() {
    draw<curandState><<<1, 1>>>(0, 0, 0);
    draw<curandState><<<1, 1>>>(0x123456789abcdefULL, 0xfedcba9876543210ULL, 0x8000000000000005ULL);
    draw<curandStatePhilox4_32_10_t><<<1, 1>>>(0x123456789abcdefULL, 1000001, 7);
    draw<curandStateMRG32k3a><<<1, 1>>>(0x123456789abcdefULL, 1001, 77);
    fours<<<1, 1>>>();
    unsigned totals[3], *onDevice;
    cudaMalloc(&onDevice, sizeof totals), cudaMemset(onDevice, 0, sizeof totals);
    manyThreads<<<32, 128>>>(onDevice);
    cudaMemcpy(totals, onDevice, sizeof totals, cudaMemcpyDeviceToHost);
    printf("%u, mean is right: %d, variance is right: %d\n", totals[0], abs(int(totals[1])) < 4096, abs(int(totals[2] / 4096) - 400) < 30);

    generate(CURAND_RNG_PSEUDO_DEFAULT, false, 5000), generate(CURAND_RNG_PSEUDO_DEFAULT, true, 20);
    generate(CURAND_RNG_PSEUDO_PHILOX4_32_10, false, 5000), generate(CURAND_RNG_PSEUDO_PHILOX4_32_10, true, 20);
    generate(CURAND_RNG_PSEUDO_MRG32K3A, false, 100);

    curandGenerator_t generator;
    unsigned counts[1000], sum = 0;
    printf("no such type: %d\n", curandCreateGenerator(&generator, (curandRngType_t)7));
    curandCreateGeneratorHost(&generator, CURAND_RNG_PSEUDO_PHILOX4_32_10);
    curandGeneratePoisson(generator, counts, 1000, 3.0);
    for (unsigned count : counts) sum += count;
    printf("Poisson mean is right: %d, negative: %d\n", sum > 2800 && sum < 3200, curandGeneratePoisson(generator, counts, 2, -1));
    curandDestroyGenerator(generator);
    cudaFree(onDevice);
}
