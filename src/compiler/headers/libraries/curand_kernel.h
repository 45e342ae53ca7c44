// cuRAND's device interface: a state for each thread, and the distributions.
#pragma once

#include <__curand_engines.h>

typedef curandStateXORWOW curandStateXORWOW_t, curandState_t, curandState;
typedef curandStatePhilox4_32_10 curandStatePhilox4_32_10_t;
typedef curandStateMRG32k3a curandStateMRG32k3a_t;

template <class State>
void curand_init(unsigned long long seed, unsigned long long subsequence, unsigned long long offset, State *state) {
    state->__common.start();
    state->__seed(seed);
    state->__skip(subsequence, offset);
}
template <class State> void skipahead(unsigned long long count, State *state) {
    state->__common.check(), state->__skip(0, count);
}
template <class State> void skipahead_sequence(unsigned long long count, State *state) {
    state->__common.check(), state->__skip(count, 0);
}
inline void skipahead_subsequence(unsigned long long count, curandStateMRG32k3a *state) {
    state->__common.check(), state->__skip(count, 0);
}
// A sequence of this generator has 2 to the 51 subsequences.
inline void skipahead_sequence(unsigned long long count, curandStateMRG32k3a *state) {
    for (; count >= 4096; count -= 4096) skipahead_subsequence(1ull << 63, state);
    skipahead_subsequence(count << 51, state);
}

template <class State>
__forceinline__ unsigned curand(State *state) { return state->__common.check(), state->__next(); }

// A fraction is above 0 and at most 1.
__forceinline__ float __curand_fraction(unsigned bits) { return bits * 0x1p-32f + 0x1p-33f; }
template <class State> __forceinline__ double __curand_wide_fraction(State *state) {
    unsigned long long low = curand(state), high = state->__next();
    return (low ^ high << 21) * 0x1p-53 + 0x1p-54;
}
inline double __curand_wide_fraction(curandStateMRG32k3a *state) {
    return state->__common.check(), state->__next_fraction();
}

template <class State> __forceinline__ float curand_uniform(State *state) { return __curand_fraction(curand(state)); }
inline float curand_uniform(curandStateMRG32k3a *state) { return __curand_wide_fraction(state); }
template <class State> double curand_uniform_double(State *state) { return __curand_wide_fraction(state); }
inline double curand_uniform_double(curandStatePhilox4_32_10 *state) { return (curand(state) + 1.0) * 0x1p-32; }

// Box and Muller's two normal numbers from two fractions.
template <class State> float2 curand_normal2(State *state) {
    float radius = sqrtf(-2 * logf(curand_uniform(state))), angle = curand_uniform(state) * 6.2831855f;
    return {radius * __sinf(angle), radius * __cosf(angle)};
}
template <class State> double2 curand_normal2_double(State *state) {
    double radius = sqrt(-2 * log(__curand_wide_fraction(state))), half_turns = 2 * __curand_wide_fraction(state);
    return {radius * sinpi(half_turns), radius * cospi(half_turns)};
}

template <class State> float2 curand_log_normal2(State *state, float mean, float stddev) {
    float2 both = curand_normal2(state);
    return {expf(mean + stddev * both.x), expf(mean + stddev * both.y)};
}
template <class State> double2 curand_log_normal2_double(State *state, double mean, double stddev) {
    double2 both = curand_normal2_double(state);
    return {exp(mean + stddev * both.x), exp(mean + stddev * both.y)};
}

// The second number of a pair is kept for the next call, if that is of the same kind.
#define __CL_SINGLE(name, T, kind, pair, ...) \
    template <class State> T name(State *state, ##__VA_ARGS__) { \
        __curand_common &common = state->__common; \
        if (common.check(), common.has_##T == kind) return common.has_##T = 0, common.spare_##T; \
        auto both = pair; \
        return common.has_##T = kind, common.spare_##T = both.y, both.x; \
    }
__CL_SINGLE(curand_normal, float, 1, curand_normal2(state))
__CL_SINGLE(curand_normal_double, double, 1, curand_normal2_double(state))
__CL_SINGLE(curand_log_normal, float, 2, curand_log_normal2(state, mean, stddev), float mean, float stddev)
__CL_SINGLE(curand_log_normal_double, double, 2, curand_log_normal2_double(state, mean, stddev), double mean,
            double stddev)
#undef __CL_SINGLE

template <class State> unsigned curand_poisson(State *state, double lambda) {
    if (lambda < 64) {
        // Knuth's method: count the fractions that it takes to bring the product down.
        unsigned count = 0;
        for (float product = expf(lambda); (product *= curand_uniform(state)) > 1;) ++count;
        return count;
    }
    // Hörmann, "The transformed rejection method for generating Poisson random variables", 1993.
    double b = 0.931 + 2.53 * sqrt(lambda), a = 0.02483 * b - 0.059;
    for (int attempt = 0; attempt < 1000; ++attempt) {
        double u = __curand_wide_fraction(state) - 0.5, v = __curand_wide_fraction(state), margin = 0.5 - fabs(u);
        double count = floor((2 * a / margin + b) * u + lambda + 0.43);
        if (margin >= 0.07 && v <= 0.9277 - 3.6224 / (b - 2)) return count;
        if (count < 0 || (margin < 0.013 && v > margin)) continue;
        double height = v * (1.1239 + 1.1328 / (b - 3.4)) / (a / (margin * margin) + b);
        if (log(height) <= count * log(lambda) - lambda - lgamma(count + 1)) return count;
    }
    // Only a mean that is not a finite number comes here.
    return 0;
}

// Philox gives four numbers at a time.
#define __CL_FOUR(name, Result, one) \
    inline Result name(curandStatePhilox4_32_10 *state) { \
        auto x = one(state), y = one(state), z = one(state), w = one(state); \
        return {x, y, z, w}; \
    }
__CL_FOUR(curand4, uint4, curand)
__CL_FOUR(curand_uniform4, float4, curand_uniform)
__CL_FOUR(curand_uniform4_double, double4, __curand_wide_fraction)
#undef __CL_FOUR

inline double2 curand_uniform2_double(curandStatePhilox4_32_10 *state) {
    double x = __curand_wide_fraction(state);
    return {x, __curand_wide_fraction(state)};
}
inline float4 curand_normal4(curandStatePhilox4_32_10 *state) {
    float2 a = curand_normal2(state), b = curand_normal2(state);
    return {a.x, a.y, b.x, b.y};
}
inline double4 curand_normal4_double(curandStatePhilox4_32_10 *state) {
    double2 a = curand_normal2_double(state), b = curand_normal2_double(state);
    return {a.x, a.y, b.x, b.y};
}
inline float4 curand_log_normal4(curandStatePhilox4_32_10 *state, float mean, float stddev) {
    float2 a = curand_log_normal2(state, mean, stddev), b = curand_log_normal2(state, mean, stddev);
    return {a.x, a.y, b.x, b.y};
}
inline double4 curand_log_normal4_double(curandStatePhilox4_32_10 *state, double mean, double stddev) {
    double2 a = curand_log_normal2_double(state, mean, stddev), b = curand_log_normal2_double(state, mean, stddev);
    return {a.x, a.y, b.x, b.y};
}
inline uint4 curand_poisson4(curandStatePhilox4_32_10 *state, double lambda) {
    unsigned x = curand_poisson(state, lambda), y = curand_poisson(state, lambda), z = curand_poisson(state, lambda);
    return {x, y, z, curand_poisson(state, lambda)};
}

// NVIDIA's header includes it too.
#include <curand.h>
