// cub::BlockLoad.
#pragma once

#include <cub/__arrangement.cuh>

namespace cub {

enum BlockLoadAlgorithm {
    BLOCK_LOAD_DIRECT,
    BLOCK_LOAD_STRIPED,
    BLOCK_LOAD_VECTORIZE,
    BLOCK_LOAD_TRANSPOSE,
    BLOCK_LOAD_WARP_TRANSPOSE,
    BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED,
};

template <class T, int x, int count, BlockLoadAlgorithm algorithm = BLOCK_LOAD_DIRECT, int y = 1, int z = 1, int = 0>
struct BlockLoad : __transfer_for<__block_team<x * y * z>, T, count, algorithm> {
    using __transfer_for<__block_team<x * y * z>, T, count, algorithm>::__transfer_for;
};

template <class Input, class T, int count, class... Rest>
void LoadDirectBlocked(int thread, Input from, T (&items)[count], Rest... rest) {
    cub::__load<1>(thread, from, items, rest...);
}
template <int threads, class Input, class T, int count, class... Rest>
void LoadDirectStriped(int thread, Input from, T (&items)[count], Rest... rest) {
    cub::__load<threads>(thread, from, items, rest...);
}
template <class Input, class T, int count, class... Rest>
void LoadDirectWarpStriped(int thread, Input from, T (&items)[count], Rest... rest) {
    cub::__load<32>(thread, from, items, rest...);
}

}  // namespace cub
