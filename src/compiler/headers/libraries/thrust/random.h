// Random numbers that work on both sides, with the same values as Thrust's own.
#pragma once

#include <limits>

namespace thrust {

namespace random {

template <class T, T a, T c, T m> class linear_congruential_engine {
    T state_;

    // A modulus of 0 stands for 2 to the number of bits.
    static T multiply_add(T x, T y, T z) {
        static_assert(m == 0 || sizeof(T) <= 4 || m <= 0xffffffff, "__cl_library_wide_modulus");
        if constexpr (m == 0) return x * y + z;
        else return ((unsigned long long)x * y + z) % m;
    }

public:
    using result_type = T;
    static constexpr T multiplier = a, increment = c, modulus = m, default_seed = 1;
    static constexpr T min = c == 0, max = m - 1;

    explicit linear_congruential_engine(T value = default_seed) { seed(value); }
    void seed(T value = default_seed) {
        state_ = multiply_add(value, 1, 0);
        if (state_ == 0 && c == 0) state_ = 1;
    }
    T operator()() { return state_ = multiply_add(state_, a, c); }
    // Two steps are again a multiplication and an addition, so the steps can be doubled.
    void discard(unsigned long long count) {
        for (T factor = a, term = c; count != 0; count >>= 1) {
            if (count & 1) state_ = multiply_add(state_, factor, term);
            if constexpr (c != 0) term = multiply_add(term, factor, term);
            factor = multiply_add(factor, factor, 0);
        }
    }
    bool operator==(const linear_congruential_engine &other) const { return state_ == other.state_; }
    bool operator!=(const linear_congruential_engine &other) const { return state_ != other.state_; }
};

using minstd_rand0 = linear_congruential_engine<uint32_t, 16807, 0, 2147483647>;
using minstd_rand = linear_congruential_engine<uint32_t, 48271, 0, 2147483647>;
using default_random_engine = minstd_rand;

// L'Ecuyer's three combined Tausworthe generators.
class taus88 {
    uint32_t a_, b_, c_;

    static uint32_t step(uint32_t state, int bits, int tap, int shift) {
        return (state & ~0u << (32 - bits)) << shift ^ (state << tap ^ state) >> (bits - shift);
    }

public:
    using result_type = uint32_t;
    static constexpr uint32_t min = 0, max = 0xffffffff, default_seed = 341;

    explicit taus88(uint32_t value = default_seed) { seed(value); }
    void seed(uint32_t value = default_seed) { a_ = b_ = c_ = value; }
    uint32_t operator()() {
        a_ = step(a_, 31, 13, 12), b_ = step(b_, 29, 2, 4), c_ = step(c_, 28, 3, 17);
        return a_ ^ b_ ^ c_;
    }
    void discard(unsigned long long count) { for (; count > 0; --count) (*this)(); }
};

template <class T = double> class uniform_real_distribution {
    T low_, high_;

public:
    using result_type = T;

    explicit uniform_real_distribution(T low = 0, T high = 1) : low_(low), high_(high) {}
    T a() const { return low_; }
    T b() const { return high_; }
    T min() const { return low_; }
    T max() const { return high_; }
    template <class Engine> T operator()(Engine &engine) const {
        return T(engine() - Engine::min) / (T(1) + T(Engine::max - Engine::min)) * (high_ - low_) + low_;
    }
};

template <class T = int> class uniform_int_distribution {
    T low_, high_;

public:
    using result_type = T;

    explicit uniform_int_distribution(T low = 0, T high = std::numeric_limits<T>::max()) : low_(low), high_(high) {}
    T a() const { return low_; }
    T b() const { return high_; }
    T min() const { return low_; }
    T max() const { return high_; }
    template <class Engine> T operator()(Engine &engine) const {
        return T(uniform_real_distribution<double>(low_, double(high_) + 1)(engine));
    }
};

template <class T = double> class normal_distribution {
    T mean_, deviation_;

public:
    using result_type = T;

    explicit normal_distribution(T mean = 0, T deviation = 1) : mean_(mean), deviation_(deviation) {}
    T mean() const { return mean_; }
    T stddev() const { return deviation_; }
    void reset() {}
    // Inverts the distribution function. The upper half mirrors the lower, where the numbers are more precise.
    template <class Engine> T operator()(Engine &engine) const {
        constexpr auto range = Engine::max - Engine::min;
        constexpr T width = T(1.0 / range), root_of_two = M_SQRT2;
        auto drawn = engine() - Engine::min;
        bool is_upper = drawn > range / 2;
        T probability = (is_upper ? range - drawn : drawn) * width + width / 2;
        return mean_ + deviation_ * (is_upper ? root_of_two : -root_of_two) * erfcinv(2 * probability);
    }
};

}  // namespace random

using random::default_random_engine, random::linear_congruential_engine, random::minstd_rand, random::minstd_rand0,
    random::taus88;
using random::normal_distribution, random::uniform_int_distribution, random::uniform_real_distribution;

}  // namespace thrust
