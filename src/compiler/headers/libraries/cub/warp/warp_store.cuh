// cub::WarpStore.
#pragma once

#include <cub/__arrangement.cuh>

namespace cub {

enum WarpStoreAlgorithm { WARP_STORE_DIRECT, WARP_STORE_STRIPED, WARP_STORE_VECTORIZE, WARP_STORE_TRANSPOSE };

template <class T, int count, WarpStoreAlgorithm algorithm = WARP_STORE_DIRECT, int threads = 32, int = 0>
struct WarpStore : __transfer_for<__warp_team<threads>, T, count, algorithm> {
    using __transfer_for<__warp_team<threads>, T, count, algorithm>::__transfer_for;
};

}  // namespace cub
