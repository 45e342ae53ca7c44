// Gives each item of a blocked arrangement the one before it and the one after it.
#pragma once

#include <cub/util_type.cuh>

namespace cub {

// `Owner` keeps two classes from sharing the storage that each has of its own.
template <class Owner, class T, int threads> class __neighbours {
public:
    struct TempStorage { __room<T, threads> firsts, lasts; };
    __CL_BLOCK_CLASS(__neighbours)

protected:
    template <int count> void publish(const T (&items)[count]) {
        storage.firsts[thread] = items[0], storage.lasts[thread] = items[count - 1];
        __syncthreads();
    }

    // These call `visit(i, neighbour)` for each item. The neighbour is `outside` at the tile's end, where it may be
    // null. They go in the order that lets `visit` replace item i.
    template <int count, class Visit> void with_previous(const T (&items)[count], const T *outside, Visit visit) {
        for (int i = count - 1; i > 0; --i) visit(i, items + i - 1);
        visit(0, thread > 0 ? &storage.lasts[thread - 1] : outside);
    }
    template <int count, class Visit> void with_next(const T (&items)[count], const T *outside, Visit visit) {
        for (int i = 0; i < count - 1; ++i) visit(i, items + i + 1);
        visit(count - 1, thread + 1 < threads ? &storage.firsts[thread + 1] : outside);
    }

    template <int count> int place_of(int item) const { return thread * count + item; }
};

}  // namespace cub
