// cuRAND's host interface: generators that fill whole arrays.
#pragma once

#include <curand_kernel.h>

#define CURAND_VER_MAJOR 10
#define CURAND_VER_MINOR 4
#define CURAND_VER_PATCH 0
#define CURAND_VERSION 10400

enum curandStatus {
    CURAND_STATUS_SUCCESS = 0,
    CURAND_STATUS_VERSION_MISMATCH = 100,
    CURAND_STATUS_NOT_INITIALIZED = 101,
    CURAND_STATUS_ALLOCATION_FAILED = 102,
    CURAND_STATUS_TYPE_ERROR = 103,
    CURAND_STATUS_OUT_OF_RANGE = 104,
    CURAND_STATUS_LENGTH_NOT_MULTIPLE = 105,
    CURAND_STATUS_DOUBLE_PRECISION_REQUIRED = 106,
    CURAND_STATUS_LAUNCH_FAILURE = 201,
    CURAND_STATUS_PREEXISTING_FAILURE = 202,
    CURAND_STATUS_INITIALIZATION_FAILED = 203,
    CURAND_STATUS_ARCH_MISMATCH = 204,
    CURAND_STATUS_INTERNAL_ERROR = 999,
};
enum curandRngType {
    CURAND_RNG_PSEUDO_DEFAULT = 100,
    CURAND_RNG_PSEUDO_XORWOW = 101,
    CURAND_RNG_PSEUDO_MRG32K3A = 121,
    CURAND_RNG_PSEUDO_MTGP32 = 141,
    CURAND_RNG_PSEUDO_MT19937 = 142,
    CURAND_RNG_PSEUDO_PHILOX4_32_10 = 161,
};
enum curandOrdering {
    CURAND_ORDERING_PSEUDO_BEST = 100,
    CURAND_ORDERING_PSEUDO_DEFAULT = 101,
    CURAND_ORDERING_PSEUDO_SEEDED = 102,
    CURAND_ORDERING_PSEUDO_LEGACY = 103,
    CURAND_ORDERING_PSEUDO_DYNAMIC = 104,
};
typedef curandStatus curandStatus_t;
typedef curandRngType curandRngType_t;
typedef curandOrdering curandOrdering_t;

#include <__curand_generator.h>

typedef curandGenerator_st *curandGenerator_t;

extern "C" void __cl_library_odd_count(const char *call), __cl_library_no_generator(const char *call);

inline curandStatus __curand_create(curandGenerator_t *generator, curandRngType type, bool is_on_host) {
    if (type != 100 && type != 101 && type != 121 && type != 141 && type != 142 && type != 161) {
        return CURAND_STATUS_TYPE_ERROR;
    }
    *generator = new curandGenerator_st{type, is_on_host};
    return CURAND_STATUS_SUCCESS;
}
inline curandStatus curandCreateGenerator(curandGenerator_t *generator, curandRngType type) {
    return __curand_create(generator, type, false);
}
inline curandStatus curandCreateGeneratorHost(curandGenerator_t *generator, curandRngType type) {
    return __curand_create(generator, type, true);
}

#define __CL_WITH_GENERATOR(name, parameters, ...) \
    inline curandStatus name parameters { \
        if (!generator) return __cl_library_no_generator(#name), CURAND_STATUS_NOT_INITIALIZED; \
        __VA_ARGS__; \
        return CURAND_STATUS_SUCCESS; \
    }
__CL_WITH_GENERATOR(curandDestroyGenerator, (curandGenerator_t generator),
                    if (generator->is_on_host) free(generator->states);
                    else __cl_library::release(generator->states);
                    delete generator)
__CL_WITH_GENERATOR(curandSetPseudoRandomGeneratorSeed, (curandGenerator_t generator, unsigned long long seed),
                    generator->seed = seed, generator->turns = 0)
__CL_WITH_GENERATOR(curandSetGeneratorOffset, (curandGenerator_t generator, unsigned long long offset),
                    generator->offset = offset, generator->turns = 0)
__CL_WITH_GENERATOR(curandSetGeneratorOrdering, (curandGenerator_t generator, curandOrdering order),
                    if (order < 100 || order > 104) return CURAND_STATUS_OUT_OF_RANGE;
                    generator->turns = 0)
__CL_WITH_GENERATOR(curandSetStream, (curandGenerator_t generator, cudaStream_t stream), generator->stream = stream)
// States are set up as they are needed.
__CL_WITH_GENERATOR(curandGenerateSeeds, (curandGenerator_t generator), )
#undef __CL_WITH_GENERATOR

inline curandStatus curandGetVersion(int *version) { return *version = CURAND_VERSION, CURAND_STATUS_SUCCESS; }

template <class Name, int per_turn, class T, class Draw>
curandStatus __curand_generate(curandGenerator_t generator, T *out, size_t count, Draw draw) {
    using namespace __cl_library;
    if (!generator) return __cl_library_no_generator(Name::text()), CURAND_STATUS_NOT_INITIALIZED;
    bool is_philox = generator->type == CURAND_RNG_PSEUDO_PHILOX4_32_10;
    if (count % per_turn != 0 && !is_philox) {
        return __cl_library_odd_count(Name::text()), CURAND_STATUS_LENGTH_NOT_MULTIPLE;
    }
    if (generator->is_on_host) __cl_library::random::fill<per_turn>(call<Name, host>(), *generator, out, count, draw);
    else __cl_library::random::fill<per_turn>(call<Name, device>{generator->stream}, *generator, out, count, draw);
    if (!is_philox && !generator->states) return CURAND_STATUS_ALLOCATION_FAILED;
    return CURAND_STATUS_SUCCESS;
}

// These are templates, so that a program gets the kernels of only those that it calls.
#define __CL_GENERATE(name, per_turn, parameters, ...) \
    __CL_CALL_NAME("cuRAND", name, #name); \
    template <int = 0> curandStatus name parameters { \
        auto draw = [=](auto *state, auto *results) __attribute__((always_inline)) { __VA_ARGS__; }; \
        return __curand_generate<__cl_call_##name##_named, per_turn>(generator, out, count, draw); \
    }
__CL_GENERATE(curandGenerate, 1, (curandGenerator_t generator, unsigned *out, size_t count), *results = curand(state))
__CL_GENERATE(curandGenerateUniform, 1, (curandGenerator_t generator, float *out, size_t count),
              *results = curand_uniform(state))
__CL_GENERATE(curandGenerateUniformDouble, 1, (curandGenerator_t generator, double *out, size_t count),
              *results = __curand_wide_fraction(state))
__CL_GENERATE(curandGenerateNormal, 2,
              (curandGenerator_t generator, float *out, size_t count, float mean, float stddev),
              float2 both = curand_normal2(state);
              results[0] = mean + stddev * both.x, results[1] = mean + stddev * both.y)
__CL_GENERATE(curandGenerateNormalDouble, 2,
              (curandGenerator_t generator, double *out, size_t count, double mean, double stddev),
              double2 both = curand_normal2_double(state);
              results[0] = mean + stddev * both.x, results[1] = mean + stddev * both.y)
__CL_GENERATE(curandGenerateLogNormal, 2,
              (curandGenerator_t generator, float *out, size_t count, float mean, float stddev),
              float2 both = curand_log_normal2(state, mean, stddev);
              results[0] = both.x, results[1] = both.y)
__CL_GENERATE(curandGenerateLogNormalDouble, 2,
              (curandGenerator_t generator, double *out, size_t count, double mean, double stddev),
              double2 both = curand_log_normal2_double(state, mean, stddev);
              results[0] = both.x, results[1] = both.y)
#undef __CL_GENERATE

__CL_CALL_NAME("cuRAND", curandGeneratePoisson, "curandGeneratePoisson");
template <int = 0>
curandStatus curandGeneratePoisson(curandGenerator_t generator, unsigned *out, size_t count, double lambda) {
    if (!(lambda > 0 && lambda <= 400000)) return CURAND_STATUS_OUT_OF_RANGE;
    // One result takes many numbers, and a turn may take only one. So that number seeds a sequence for the result.
    auto draw = [=](auto *state, unsigned *results) {
        curandStatePhilox4_32_10 own;
        curand_init(curand(state), 0, 0, &own);
        *results = curand_poisson(&own, lambda);
    };
    return __curand_generate<__cl_call_curandGeneratePoisson_named, 1>(generator, out, count, draw);
}
