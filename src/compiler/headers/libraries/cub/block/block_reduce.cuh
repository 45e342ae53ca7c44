// cub::BlockReduce. The result is in thread 0. Every algorithm is done by warps here.
#pragma once

#include <cub/__lanes.cuh>

namespace cub {

enum BlockReduceAlgorithm { BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY, BLOCK_REDUCE_RAKING, BLOCK_REDUCE_WARP_REDUCTIONS };

template <class T, int x, BlockReduceAlgorithm = BLOCK_REDUCE_WARP_REDUCTIONS, int y = 1, int z = 1, int = 0>
class BlockReduce {
    static constexpr int threads = x * y * z, warps = (threads + 31) / 32;

public:
    struct TempStorage { __room<T, warps> totals; };
    __CL_BLOCK_CLASS(BlockReduce)

    template <class Operation> T Reduce(T input, Operation operation, int valid_threads = threads) {
        int first = thread & ~31, end = ::min(valid_threads, threads);
        __lanes<32> lanes(::min(threads - first, 32));
        T total = lanes.total_until(::min(end - first, 32), input, operation);
        if (lanes.lane == 0 && thread > 0) storage.totals[thread / 32] = total;
        __syncthreads();
        if (thread == 0) for (int warp = 1; 32 * warp < end; ++warp) total = operation(total, storage.totals[warp]);
        return total;
    }
    template <int count, class Operation> T Reduce(T (&inputs)[count], Operation operation) {
        return Reduce(cub::__total_of(inputs, operation), operation);
    }
    T Sum(T input, int valid_threads = threads) { return Reduce(input, cub::Sum(), valid_threads); }
    template <int count> T Sum(T (&inputs)[count]) { return Reduce(inputs, cub::Sum()); }
};

}  // namespace cub
