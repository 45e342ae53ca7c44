// cub::BlockHistogram. Both algorithms use atomics here.
#pragma once

#include <cub/util_type.cuh>

namespace cub {

enum BlockHistogramAlgorithm { BLOCK_HISTO_SORT, BLOCK_HISTO_ATOMIC };

template <class T, int x, int count, int bins, BlockHistogramAlgorithm algorithm = BLOCK_HISTO_SORT, int y = 1,
          int z = 1, int = 0>
class BlockHistogram {
public:
    struct TempStorage { char unused; };
    __CL_BLOCK_CLASS(BlockHistogram)

    template <class Counter> void InitHistogram(Counter *histogram) {
        for (int bin = thread; bin < bins; bin += x * y * z) histogram[bin] = 0;
    }
    template <class Counter> void Composite(T (&items)[count], Counter *histogram) {
        // CUB's sort has barriers before it counts, which a program may rely on.
        if (algorithm == BLOCK_HISTO_SORT) __syncthreads();
        for (int i = 0; i < count; ++i) atomicAdd(histogram + items[i], 1);
        // There, a bin is counted by the thread that has its number, which can then read it with no barrier.
        if (algorithm == BLOCK_HISTO_SORT) __syncthreads();
    }
    template <class Counter> void Histogram(T (&items)[count], Counter *histogram) {
        InitHistogram(histogram);
        __syncthreads();
        Composite(items, histogram);
    }
};

}  // namespace cub
