// cuRAND's generators of bits. Each is a published algorithm, seeded as cuRAND seeds it, so the numbers are the same.
#pragma once

// In a kernel, the simulator answers this call itself, and reports a state that does not have the mark.
#ifdef __CUDACC_EWP__
__forceinline__ void __curand_check_state(unsigned, unsigned) {}
#else
extern "C" inline __noinline__ void __curand_check_state(unsigned mark, unsigned wanted) {}
#endif

// What every state has beside its generator. Normal numbers come in pairs, so one may be left for the next call.
struct __curand_common {
    unsigned mark;
    unsigned short has_float, has_double;
    double spare_double;
    float spare_float;

    static constexpr unsigned initialised = 0x52414e44;
    __forceinline__ void check() const { __curand_check_state(mark, initialised); }
    __forceinline__ void start() { mark = initialised, has_float = has_double = 0, spare_double = spare_float = 0; }
};

// Marsaglia, "Xorshift RNGs", 2003.

// Five words of a state. Or a polynomial over one bit, where x stands for a step: a sum of states that are steps ahead.
struct __curand_words { unsigned a, b, c, d, e; };

__forceinline__ __curand_words __curand_step(__curand_words v) {
    unsigned mixed = v.a ^ v.a >> 2;
    return {v.b, v.c, v.d, v.e, v.e ^ v.e << 4 ^ mixed ^ mixed << 1};
}

// Multiplies by x, modulo the characteristic polynomial of a step.
__forceinline__ __curand_words __curand_times_x(__curand_words p) {
    unsigned carry = -(p.e >> 31);
    return {p.a << 1 ^ (carry & 0x60001), (p.b << 1 | p.a >> 31) ^ (carry & 0x8610030),
            (p.c << 1 | p.b >> 31) ^ (carry & 0x62121), (p.d << 1 | p.c >> 31) ^ (carry & 0xf3c0035),
            (p.e << 1 | p.d >> 31) ^ (carry & 0xf0e)};
}

// Multiplies a state, or another polynomial, by a polynomial.
template <bool is_state> __curand_words __curand_product(__curand_words polynomial, __curand_words v) {
    __curand_words sum = {};
#pragma unroll 1
    for (int word = 0; word < 5; ++word) {
        for (int bit = 0; bit < 32; ++bit) {
            if (polynomial.a >> bit & 1) sum = {sum.a ^ v.a, sum.b ^ v.b, sum.c ^ v.c, sum.d ^ v.d, sum.e ^ v.e};
            v = is_state ? __curand_step(v) : __curand_times_x(v);
        }
        polynomial = {polynomial.b, polynomial.c, polynomial.d, polynomial.e, 0};
    }
    return sum;
}

inline __noinline__ __curand_words __curand_jump(__curand_words v, __curand_words jump, unsigned long long times) {
    for (; times != 0; times >>= 1) {
        if (times & 1) v = __curand_product<true>(jump, v);
        if (times > 1) jump = __curand_product<false>(jump, jump);
    }
    return v;
}

// In a kernel, the simulator answers this call itself. `used` keeps the optimiser from changing its parameters.
extern "C" inline __noinline__ __attribute__((used)) __curand_words
__curand_skip_xorwow(__curand_words v, unsigned long long subsequences, unsigned long long numbers) {
    constexpr __curand_words x_to_2_to_67 = {0x26294934, 0x77bbc248, 0x1a87dad0, 0x930052d4, 0x947e6dd2}, x = {2};
    return __curand_jump(__curand_jump(v, x_to_2_to_67, subsequences), x, numbers);
}

struct curandStateXORWOW {
    unsigned d;
    __curand_words v;
    __curand_common __common;

    __forceinline__ void __seed(unsigned long long seed) {
        unsigned low = (unsigned(seed) ^ 0xaad26b49) * 1099087573;
        unsigned high = (unsigned(seed >> 32) ^ 0xf7dcefdd) * 2591861531u;
        d = 6615241 + low + high;
        v = {123456789 + low, 362436069 ^ low, 521288629 + high, 88675123 ^ high, 5783321 + low};
    }
    __forceinline__ void __skip(unsigned long long subsequences, unsigned long long numbers) {
        if ((subsequences | numbers) != 0) v = __curand_skip_xorwow(v, subsequences, numbers);
        d += 362437 * unsigned(numbers);
    }
    __forceinline__ unsigned __next() {
        unsigned first = v.a, last = v.e, mixed = first ^ first >> 2;
        v.a = v.b, v.b = v.c, v.c = v.d, v.d = last;
        return (v.e = last ^ last << 4 ^ mixed ^ mixed << 1) + (d += 362437);
    }
};

// Salmon, Moraes, Dror and Shaw, "Parallel random numbers: as easy as 1, 2, 3", 2011.
__forceinline__ uint4 __curand_philox(unsigned long long key, unsigned long long subsequence,
                                      unsigned long long block) {
    unsigned a = block, b = block >> 32, c = subsequence, d = subsequence >> 32, low_key = key, high_key = key >> 32;
    for (int round = 0; round < 10; ++round, low_key += 0x9e3779b9, high_key += 0xbb67ae85) {
        unsigned long long first = 0xd2511f53ull * a, second = 0xcd9e8d57ull * c;
        a = unsigned(second >> 32) ^ b ^ low_key, b = second;
        c = unsigned(first >> 32) ^ d ^ high_key, d = first;
    }
    return {a, b, c, d};
}

struct alignas(16) curandStatePhilox4_32_10 {
    // A subsequence has 2 to the 66 numbers, of which a state can reach the first 2 to the 64.
    unsigned long long __key, __subsequence, __position;
    uint2 __block[2];
    __curand_common __common;

    __forceinline__ void __seed(unsigned long long seed) { __key = seed, __subsequence = __position = 0; }
    void __skip(unsigned long long subsequences, unsigned long long numbers) {
        uint4 block = __curand_philox(__key, __subsequence += subsequences, (__position += numbers) >> 2);
        __block[0] = {block.x, block.y}, __block[1] = {block.z, block.w};
    }
    __forceinline__ unsigned __next() {
        unsigned place = __position++;
        unsigned number =
            place & 2 ? (place & 1 ? __block[1].y : __block[1].x) : (place & 1 ? __block[0].y : __block[0].x);
        if ((place & 3) == 3) __skip(0, 0);
        return number;
    }
};

// L'Ecuyer, "Good parameters and implementations for combined multiple recursive random number generators", 1999.

// Multiplies three values by a matrix, `times` times.
template <unsigned modulus>
__noinline__ void __curand_advance(unsigned (&values)[3], unsigned (&matrix)[9], unsigned long long times) {
    auto dot = [](const unsigned *row, unsigned long long a, unsigned long long b, unsigned long long c) -> unsigned {
        return (row[0] * a % modulus + row[1] * b % modulus + row[2] * c % modulus) % modulus;
    };
    for (; times != 0; times >>= 1) {
        unsigned a = values[0], b = values[1], c = values[2], square[9];
        if (times & 1) for (int row = 0; row < 3; ++row) values[row] = dot(matrix + 3 * row, a, b, c);
        if (times == 1) break;
        for (int at = 0; at < 9; ++at) {
            square[at] = dot(matrix + at / 3 * 3, matrix[at % 3], matrix[at % 3 + 3], matrix[at % 3 + 6]);
        }
        for (int at = 0; at < 9; ++at) matrix[at] = square[at];
    }
}

struct curandStateMRG32k3a {
    unsigned s1[3], s2[3];
    __curand_common __common;

    static constexpr unsigned __m1 = 4294967087, __m2 = 4294944443;

    void __seed(unsigned long long seed) {
        unsigned long long low = unsigned(seed) ^ 0x55555555, high = unsigned(seed >> 32) ^ 0xaaaaaaaa;
        if (seed == 0) low = high = 1;
        s1[0] = s1[2] = 12345 * low % __m1, s1[1] = 12345 * high % __m1;
        s2[0] = s2[2] = 12345 * high % __m2, s2[1] = 12345 * low % __m2;
    }
    void __skip(unsigned long long subsequences, unsigned long long numbers) {
        // The matrices of a step, and their powers for a subsequence, which has 2 to the 76 numbers.
        unsigned step1[] = {0, 1, 0, 0, 0, 1, __m1 - 810728, 1403580, 0};
        unsigned step2[] = {0, 1, 0, 0, 0, 1, __m2 - 1370589, 0, 527612};
        unsigned jump1[] = {82758667, 1871391091, 4127413238, 3672831523, 69195019, 1871391091, 3672091415, 3528743235,
                            69195019};
        unsigned jump2[] = {1511326704, 3759209742, 1610795712, 4292754251, 1511326704, 3889917532, 3859662829,
                            4292754251, 3708466080};
        __curand_advance<__m1>(s1, jump1, subsequences), __curand_advance<__m1>(s1, step1, numbers);
        __curand_advance<__m2>(s2, jump2, subsequences), __curand_advance<__m2>(s2, step2, numbers);
    }
    // Returns a number from 1 to `__m1`.
    unsigned __next_below_modulus() {
        unsigned first = (1403580ull * s1[1] + 810728ull * (__m1 - s1[0])) % __m1;
        unsigned second = (527612ull * s2[2] + 1370589ull * (__m2 - s2[0])) % __m2;
        s1[0] = s1[1], s1[1] = s1[2], s1[2] = first;
        s2[0] = s2[1], s2[1] = s2[2], s2[2] = second;
        return first > second ? first - second : first - second + __m1;
    }
    unsigned __next() { return __next_below_modulus() * 1.000000048662; }
    double __next_fraction() { return __next_below_modulus() * 2.3283065498378288e-10; }
};
