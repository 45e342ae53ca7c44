// cub::WarpMergeSort.
#pragma once

#include <cub/block/block_merge_sort.cuh>

namespace cub {

template <class Key, int count, int threads = 32, class Value = NullType, int = 0>
struct WarpMergeSort : __merge_sort<__warp_team<threads>, Key, Value, count> {
    using __merge_sort<__warp_team<threads>, Key, Value, count>::__merge_sort;
};

}  // namespace cub
