// cub::WarpLoad.
#pragma once

#include <cub/__arrangement.cuh>

namespace cub {

enum WarpLoadAlgorithm { WARP_LOAD_DIRECT, WARP_LOAD_STRIPED, WARP_LOAD_VECTORIZE, WARP_LOAD_TRANSPOSE };

template <class T, int count, WarpLoadAlgorithm algorithm = WARP_LOAD_DIRECT, int threads = 32, int = 0>
struct WarpLoad : __transfer_for<__warp_team<threads>, T, count, algorithm> {
    using __transfer_for<__warp_team<threads>, T, count, algorithm>::__transfer_for;
};

}  // namespace cub
