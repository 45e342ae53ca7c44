// cub::WarpExchange.
#pragma once

#include <cub/block/block_exchange.cuh>

namespace cub {

enum WarpExchangeAlgorithm { WARP_EXCHANGE_SMEM, WARP_EXCHANGE_SHUFFLE };

template <class T, int count, int threads = 32, int = 0>
struct WarpExchange : __exchange<__warp_team<threads>, T, count> {
    using __exchange<__warp_team<threads>, T, count>::__exchange;
};

}  // namespace cub
