// cub::BlockExchange.
#pragma once

#include <cub/__arrangement.cuh>

namespace cub {

template <class Team, class T, int count> class __exchange {
public:
    struct TempStorage { __room<T, Team::size * count> tile; };
    __CL_BLOCK_CLASS(__exchange)

private:
    template <int stripe, class Out, class Rank, class Test>
    void scatter(const T (&inputs)[count], Out (&outputs)[count], Rank (&ranks)[count], Test is_valid) {
        for (int i = 0; i < count; ++i) if (is_valid(i)) storage.tile[ranks[i]] = inputs[i];
        Team::wait();
        cub::__load<stripe>(Team::thread(), &storage.tile[0], outputs);
    }

public:
#define __CL_REARRANGE(name, from, to) \
    template <class Out> void name(const T (&inputs)[count], Out (&outputs)[count]) { \
        cub::__rearrange<Team, from, to>(&storage.tile[0], inputs, outputs); \
    } \
    void name(T (&items)[count]) { name(items, items); }
    __CL_REARRANGE(StripedToBlocked, Team::size, 1)
    __CL_REARRANGE(BlockedToStriped, 1, Team::size)
    __CL_REARRANGE(WarpStripedToBlocked, (Team::size < 32 ? Team::size : 32), 1)
    __CL_REARRANGE(BlockedToWarpStriped, 1, (Team::size < 32 ? Team::size : 32))
#undef __CL_REARRANGE

#define __CL_SCATTER(name, stripe, is_valid) \
    template <class Out, class Rank> \
    void name(const T (&inputs)[count], Out (&outputs)[count], Rank (&ranks)[count]) { \
        scatter<stripe>(inputs, outputs, ranks, [&](int i) { return is_valid; }); \
    } \
    template <class Rank> void name(T (&items)[count], Rank (&ranks)[count]) { name(items, items, ranks); }
    __CL_SCATTER(ScatterToBlocked, 1, true)
    __CL_SCATTER(ScatterToStriped, Team::size, true)
    __CL_SCATTER(ScatterToStripedGuarded, Team::size, ranks[i] >= 0)
#undef __CL_SCATTER

    template <class Out, class Rank, class Flag>
    void ScatterToStripedFlagged(const T (&inputs)[count], Out (&outputs)[count], Rank (&ranks)[count],
                                 Flag (&flags)[count]) {
        scatter<Team::size>(inputs, outputs, ranks, [&](int i) { return flags[i]; });
    }
    template <class Rank, class Flag>
    void ScatterToStripedFlagged(T (&items)[count], Rank (&ranks)[count], Flag (&flags)[count]) {
        ScatterToStripedFlagged(items, items, ranks, flags);
    }
};

template <class T, int x, int count, bool = false, int y = 1, int z = 1, int = 0>
struct BlockExchange : __exchange<__block_team<x * y * z>, T, count> {
    using __exchange<__block_team<x * y * z>, T, count>::__exchange;
};

}  // namespace cub
