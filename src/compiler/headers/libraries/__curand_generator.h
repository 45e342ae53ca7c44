// A generator of cuRAND's host interface, which deals its results out to many subsequences in cuRAND's order.
#pragma once

#include <__library/parallel.h>
#include <curand_kernel.h>

struct curandGenerator_st {
    curandRngType type;
    bool is_on_host;
    cudaStream_t stream;
    unsigned long long seed, offset;
    // How many turns have been taken since the offset. A turn makes one result, or one pair of normal numbers.
    unsigned long long turns;
    // A state for each subsequence, set up at its first turn. Philox needs none.
    void *states;
};

namespace __cl_library::random {

// `draw(state, results)` makes `per_turn` results.
template <class State, int per_turn, class Call, class T, class Draw>
void fill_from_states(const Call &call, curandGenerator_st &generator, T *out, index count, Draw draw) {
    constexpr index subsequences = std::is_same_v<State, curandStateXORWOW> ? 4096 : 81920;
    if (!generator.states) {
        if (Call::side == host) generator.states = malloc(subsequences * sizeof(State));
        else if (cudaMalloc(&generator.states, subsequences * sizeof(State)) != cudaSuccess) return;
        __cl_library_buffer(generator.states, nullptr, 0, sizeof(State));
    }
    State *states = (State *)generator.states, fresh = {};
    unsigned long long seed = generator.seed, offset = generator.offset, done = generator.turns;
    index turns = count / per_turn;
    __cl_library::each(call, smaller(turns, subsequences), __CL_AT(first) {
        unsigned long long position = offset + done + first, subsequence = position % subsequences;
        if (done + first < subsequences) {
            // The host takes the subsequences in order, and one step from the last is quicker than a new start.
            if (Call::side == host && first > 0 && subsequence > 0) fresh.__skip(1, 0);
            else curand_init(seed, subsequence, position / subsequences, &fresh);
            states[subsequence] = fresh;
        }
        State state = states[subsequence];
        for (index turn = first; turn < turns; turn += subsequences) draw(&state, out + turn * per_turn);
        states[subsequence] = state;
    });
    generator.turns += turns;
}

// Each of Philox's subsequences makes four results before the next one does, and the offset counts results.
template <int per_turn, class Call, class T, class Draw>
void fill_from_counter(const Call &call, curandGenerator_st &generator, T *out, index count, Draw draw) {
    constexpr index subsequences = 65536;
    unsigned long long seed = generator.seed, start = generator.offset + generator.turns;
    index skipped = start % 4;
    __cl_library::each(call, groups_of(4, skipped + count), __CL_AT(group) {
        unsigned long long position = start / 4 + group;
        curandStatePhilox4_32_10 state;
        curand_init(seed, position % subsequences, position / subsequences * sizeof(T), &state);
        T results[4];
        for (int i = 0; i < 4; i += per_turn) draw(&state, results + i);
        for (index i = 0, at = 4 * group - skipped; i < 4; ++i, ++at) if (at >= 0 && at < count) out[at] = results[i];
    });
    generator.turns += count;
}

template <int per_turn, class Call, class T, class Draw>
void fill(const Call &call, curandGenerator_st &generator, T *out, index count, Draw draw) {
    call.writes(out, count);
    switch (generator.type) {
    case CURAND_RNG_PSEUDO_PHILOX4_32_10: return fill_from_counter<per_turn>(call, generator, out, count, draw);
    case CURAND_RNG_PSEUDO_MRG32K3A:
        return fill_from_states<curandStateMRG32k3a, per_turn>(call, generator, out, count, draw);
    default: return fill_from_states<curandStateXORWOW, per_turn>(call, generator, out, count, draw);
    }
}

}  // namespace __cl_library::random
