// cub::BlockStore.
#pragma once

#include <cub/__arrangement.cuh>

namespace cub {

enum BlockStoreAlgorithm {
    BLOCK_STORE_DIRECT,
    BLOCK_STORE_STRIPED,
    BLOCK_STORE_VECTORIZE,
    BLOCK_STORE_TRANSPOSE,
    BLOCK_STORE_WARP_TRANSPOSE,
    BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED,
};

template <class T, int x, int count, BlockStoreAlgorithm algorithm = BLOCK_STORE_DIRECT, int y = 1, int z = 1, int = 0>
struct BlockStore : __transfer_for<__block_team<x * y * z>, T, count, algorithm> {
    using __transfer_for<__block_team<x * y * z>, T, count, algorithm>::__transfer_for;
};

template <class Output, class T, int count>
void StoreDirectBlocked(int thread, Output to, T (&items)[count], int valid_items = INT_MAX) {
    cub::__store<1>(thread, to, items, valid_items);
}
template <int threads, class Output, class T, int count>
void StoreDirectStriped(int thread, Output to, T (&items)[count], int valid_items = INT_MAX) {
    cub::__store<threads>(thread, to, items, valid_items);
}
template <class Output, class T, int count>
void StoreDirectWarpStriped(int thread, Output to, T (&items)[count], int valid_items = INT_MAX) {
    cub::__store<32>(thread, to, items, valid_items);
}

}  // namespace cub
