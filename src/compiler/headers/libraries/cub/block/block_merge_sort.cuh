// cub::BlockMergeSort.
#pragma once

#include <cub/__tile_sort.cuh>

namespace cub {

template <class Team, class Key, class Value, int count> class __merge_sort {
public:
    struct TempStorage { __sort_storage<Team, Key, Value, count> tile; };
    __CL_BLOCK_CLASS(__merge_sort)

    template <class Less> void Sort(Key (&keys)[count], Less is_less) {
        cub::__sort_tile<Team, 1>(storage.tile, keys, (Value *)nullptr, is_less, Team::size * count);
    }
    template <class Less> void Sort(Key (&keys)[count], Less is_less, int valid_items, Key) {
        cub::__sort_tile<Team, 1>(storage.tile, keys, (Value *)nullptr, is_less,
                                  ::min(valid_items, Team::size * count));
    }
    template <class Less> void Sort(Key (&keys)[count], Value (&values)[count], Less is_less) {
        cub::__sort_tile<Team, 1>(storage.tile, keys, values, is_less, Team::size * count);
    }
    template <class Less> void Sort(Key (&keys)[count], Value (&values)[count], Less is_less, int valid_items, Key) {
        cub::__sort_tile<Team, 1>(storage.tile, keys, values, is_less, ::min(valid_items, Team::size * count));
    }
    template <class... Arguments> void StableSort(Arguments &&...arguments) { Sort(arguments...); }
};

template <class Key, int x, int count, class Value = NullType, int y = 1, int z = 1>
struct BlockMergeSort : __merge_sort<__block_team<x * y * z>, Key, Value, count> {
    using __merge_sort<__block_team<x * y * z>, Key, Value, count>::__merge_sort;
};

}  // namespace cub
