// The stable merge sort of one tile, which the radix sort and the merge sorts share.
#pragma once

#include <cub/__arrangement.cuh>

namespace cub {

// Keys and values take turns in the storage, so that it is no larger than CUB's.
template <class Team, class Key, class Value, int count> union __sort_storage {
    __room<Key, Team::size * count> keys;
    __room<Value, std::is_same_v<Value, NullType> ? 1 : Team::size * count> values;
};

// Sorts the first `valid` items of a blocked arrangement, and leaves them with the stripe `stripe`.
template <class Team, int stripe, class Key, class Value, int count, class Less>
void __sort_tile(__sort_storage<Team, Key, Value, count> &storage, Key (&keys)[count], Value *values, Less is_less,
                 int valid) {
    constexpr bool has_values = !std::is_same_v<Value, NullType>;
    int thread = Team::thread(), first = thread * count, places[count];
    for (int i = 0; i < count; ++i) places[i] = first + i;
    Key *tile = &storage.keys[0];
    // Each item finds its place in the merged run by a search of the other run.
    for (int run = 1; run < Team::size * count; run *= 2) {
        if (run > 1) Team::wait();
        for (int i = 0; i < count; ++i) tile[places[i]] = keys[i];
        Team::wait();
        for (int i = 0; i < count; ++i) {
            bool is_in_second = places[i] & run;
            int other = (places[i] ^ run) & -run, low = other, high = ::min(other + run, valid);
            if (first + i >= valid) continue;
            while (low < high) {
                int middle = (low + high) >> 1;
                if (is_in_second ? !is_less(keys[i], tile[middle]) : is_less(tile[middle], keys[i])) low = middle + 1;
                else high = middle;
            }
            places[i] = (places[i] & ~run) + low - other;
        }
    }
    auto move = [&](auto *tile, auto *items) {
        Team::wait();
        for (int i = 0; i < count; ++i) tile[places[i]] = items[i];
        Team::wait();
        for (int i = 0; i < count; ++i) items[i] = tile[__place<stripe, count>(thread, i)];
    };
    move(tile, keys);
    if constexpr (has_values) if (values) move(&storage.values[0], values);
}

}  // namespace cub
