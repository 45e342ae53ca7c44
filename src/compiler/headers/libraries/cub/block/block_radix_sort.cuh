// cub::BlockRadixSort, which gives the order of a radix sort by merging.
#pragma once

#include <__library/sorting.h>
#include <cub/__tile_sort.cuh>
#include <cub/block/block_scan.cuh>

namespace cub {

template <class Key, int x, int count, class Value = NullType, int = 4, bool = true,
          BlockScanAlgorithm = BLOCK_SCAN_WARP_SCANS, cudaSharedMemConfig = cudaSharedMemBankSizeFourByte, int y = 1,
          int z = 1, int = 0>
class BlockRadixSort {
    using Team = __block_team<x * y * z>;

public:
    struct TempStorage { __sort_storage<Team, Key, Value, count> tile; };
    __CL_BLOCK_CLASS(BlockRadixSort)

private:
    template <bool is_descending, int stripe> void sort(Key (&keys)[count], Value *values, int first_bit, int end_bit) {
        unsigned long long mask = end_bit > first_bit ? ~0ull >> (64 - (end_bit - first_bit)) << first_bit : 0;
        auto is_less = [=](const Key &a, const Key &b) __attribute__((always_inline)) {
            auto radix_a = __cl_library::radix_of(a) & mask, radix_b = __cl_library::radix_of(b) & mask;
            return is_descending ? radix_b < radix_a : radix_a < radix_b;
        };
        cub::__sort_tile<Team, stripe>(storage.tile, keys, values, is_less, Team::size * count);
    }

public:
#define __CL_SORT(name, is_descending, stripe) \
    void name(Key (&keys)[count], int begin_bit = 0, int end_bit = 8 * sizeof(Key)) { \
        sort<is_descending, stripe>(keys, nullptr, begin_bit, end_bit); \
    } \
    void name(Key (&keys)[count], Value (&values)[count], int begin_bit = 0, int end_bit = 8 * sizeof(Key)) { \
        sort<is_descending, stripe>(keys, values, begin_bit, end_bit); \
    }
    __CL_SORT(Sort, false, 1)
    __CL_SORT(SortDescending, true, 1)
    __CL_SORT(SortBlockedToStriped, false, Team::size)
    __CL_SORT(SortDescendingBlockedToStriped, true, Team::size)
#undef __CL_SORT
};

}  // namespace cub
