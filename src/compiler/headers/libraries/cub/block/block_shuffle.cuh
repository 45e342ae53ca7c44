// cub::BlockShuffle. An output with no source is left as it is.
#pragma once

#include <cub/util_type.cuh>

namespace cub {

template <class T, int x, int y = 1, int z = 1, int = 0> class BlockShuffle {
    static constexpr int threads = x * y * z;

public:
    struct TempStorage { __room<T, threads> values; };
    __CL_BLOCK_CLASS(BlockShuffle)

    void Offset(T input, T &output, int distance = 1) {
        storage.values[thread] = input;
        __syncthreads();
        if (thread + distance >= 0 && thread + distance < threads) output = storage.values[thread + distance];
    }
    void Rotate(T input, T &output, unsigned distance = 1) {
        Offset(input, output, int((thread + distance) % threads) - thread);
    }

    template <int count> void Up(T (&inputs)[count], T (&previous)[count]) {
        T last = inputs[count - 1];
        for (int i = count - 1; i > 0; --i) previous[i] = inputs[i - 1];
        Offset(last, previous[0], -1);
    }
    template <int count> void Up(T (&inputs)[count], T (&previous)[count], T &block_suffix) {
        Up(inputs, previous), block_suffix = storage.values[threads - 1];
    }
    template <int count> void Down(T (&inputs)[count], T (&next)[count]) {
        T first = inputs[0];
        for (int i = 0; i < count - 1; ++i) next[i] = inputs[i + 1];
        Offset(first, next[count - 1], 1);
    }
    template <int count> void Down(T (&inputs)[count], T (&next)[count], T &block_prefix) {
        Down(inputs, next), block_prefix = storage.values[0];
    }
};

}  // namespace cub
