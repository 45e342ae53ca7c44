// Putting a range in a random order. The order is not the one that Thrust's own gives.
#pragma once

#include <thrust/sort.h>

namespace thrust {

template <class Call, class Iterator, class Engine>
void __shuffle(const Call &call, Iterator first, Iterator last, Engine &engine) {
    unsigned long long seed = engine();
    seed = seed << 32 ^ engine();
    __index count = call.length(first, last);
    __buffer<unsigned long long, Call> memory(count);
    unsigned long long *keys = memory.data;
    // The mixing steps of SplitMix64 give each index a different key.
    thrust::__each(call, count, __CL_AT(i) {
        unsigned long long bits = seed + 0x9e3779b97f4a7c15 * i;
        bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9, bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
        keys[i] = bits ^ bits >> 31;
    });
    thrust::__cl_sort_by_key(call, keys, keys + count, first);
}

__CL_CALL_NAME("Thrust", thrust__shuffle, "thrust::shuffle");

// The engine is not copied, as the other algorithms' arguments are, because the next shuffle must differ.
template <class Policy, class Iterator, class Engine>
void shuffle(const Policy &policy, Iterator first, Iterator last, Engine &&engine) {
    auto algorithm = [&](const auto &call) { thrust::__shuffle(call, first, last, engine); };
    thrust::__run<__cl_call_thrust__shuffle_named>(policy, algorithm);
}
template <class Iterator, class Engine> void shuffle(Iterator first, Iterator last, Engine &&engine) {
    thrust::shuffle(thrust::__policy_for<Iterator>(), first, last, engine);
}

}  // namespace thrust
