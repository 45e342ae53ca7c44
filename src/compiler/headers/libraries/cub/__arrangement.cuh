// Which items of a tile each thread has, and how threads trade them through shared memory.
#pragma once

#include <cub/util_type.cuh>

namespace cub {

// In a blocked arrangement a thread has adjacent items. In a striped one, adjacent threads of a group of `stripe` have.
// So a stripe of 1 is the blocked arrangement.
template <int stripe, int count> __forceinline__ int __place(int thread, int item) {
    return thread / stripe * stripe * count + thread % stripe + item * stripe;
}

template <int stripe, class Input, class T, int count>
__forceinline__ void __load(int thread, Input from, T (&items)[count], int valid_items = INT_MAX) {
    for (int i = 0; i < count; ++i) {
        int place = __place<stripe, count>(thread, i);
        if (place < valid_items) items[i] = from[place];
    }
}
template <int stripe, class Input, class T, int count, class Default>
__forceinline__ void __load(int thread, Input from, T (&items)[count], int valid_items, Default otherwise) {
    for (int i = 0; i < count; ++i) items[i] = otherwise;
    cub::__load<stripe>(thread, from, items, valid_items);
}
template <int stripe, class Output, class T, int count>
__forceinline__ void __store(int thread, Output to, T (&items)[count], int valid_items = INT_MAX) {
    for (int i = 0; i < count; ++i) {
        int place = __place<stripe, count>(thread, i);
        if (place < valid_items) to[place] = items[i];
    }
}

// The threads that work on one tile, for the classes that a block and a logical warp both have.
template <int count> struct __block_team {
    static constexpr int size = count;
    static __forceinline__ int thread() { return __thread_in_block(); }
    static __forceinline__ void wait() { __syncthreads(); }
};
template <int count> struct __warp_team {
    static constexpr int size = count;
    static __forceinline__ int thread() { return LaneId() % size; }
    static __forceinline__ void wait() { __syncwarp(~0u >> (32 - size) << (LaneId() - thread())); }
};

// Moves items from an arrangement with the stripe `from` to one with the stripe `to`.
template <class Team, int from, int to, class T, class In, class Out, int count>
__forceinline__ void __rearrange(T *tile, In (&inputs)[count], Out (&outputs)[count]) {
    cub::__store<from>(Team::thread(), tile, inputs);
    if (from == 32 || to == 32) __syncwarp(Team::size % 32 == 0 ? ~0u : __activemask());
    else Team::wait();
    cub::__load<to>(Team::thread(), tile, outputs);
}

// A load or a store that touches memory with the stripe `in_memory`, for items that have the stripe `in_threads`.
// `Algorithm` keeps a load and a store from sharing the storage that each has of its own.
template <class Team, class T, int count, class Algorithm, int in_memory, int in_threads> class __transfer {
    static constexpr bool trades = in_memory != in_threads;

public:
    struct TempStorage { __room<T, trades ? Team::size * count : 1> tile; };
    __CL_BLOCK_CLASS(__transfer)

    template <class Input, class... Rest> void Load(Input from, T (&items)[count], Rest... rest) {
        cub::__load<in_memory>(Team::thread(), from, items, rest...);
        if constexpr (trades) cub::__rearrange<Team, in_memory, in_threads>(&storage.tile[0], items, items);
    }
    template <class Output> void Store(Output to, T (&items)[count], int valid_items = INT_MAX) {
        if constexpr (trades) cub::__rearrange<Team, in_threads, in_memory>(&storage.tile[0], items, items);
        cub::__store<in_memory>(Team::thread(), to, items, valid_items);
    }
};

// The algorithms of loads and stores have the same numbers: direct, striped, vectorised, and then those that transpose.
template <class Team, class T, int count, auto algorithm>
using __transfer_for = __transfer<Team, T, count, decltype(algorithm),
                                  algorithm == 0 || algorithm == 2 ? 1 : algorithm <= 3 ? Team::size : 32,
                                  algorithm == 1 ? Team::size : 1>;

}  // namespace cub
