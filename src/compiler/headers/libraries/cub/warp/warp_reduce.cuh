// cub::WarpReduce. The result is in the first lane.
#pragma once

#include <cub/__lanes.cuh>

namespace cub {

template <class T, int threads = 32, int = 0> class WarpReduce {
    __lanes<threads> lanes;

    // Returns the lane after the last of this lane's segment, given the lanes that end one.
    __forceinline__ int segment_end(unsigned last_lanes) const {
        unsigned from_here = last_lanes >> LaneId();
        return from_here ? ::min(lanes.lane + __ffs(from_here), threads) : threads;
    }

public:
    struct TempStorage { char unused; };

    __forceinline__ WarpReduce(TempStorage &) {}

    template <class Operation> T Reduce(T input, Operation operation, int valid_items = threads) {
        return lanes.total_until(::min(valid_items, threads), input, operation);
    }
    template <int count, class Operation> T Reduce(const T (&inputs)[count], Operation operation) {
        return Reduce(cub::__total_of(inputs, operation), operation);
    }
    __forceinline__ T Sum(T input, int valid_items = threads) { return Reduce(input, cub::Sum(), valid_items); }
    template <int count> T Sum(const T (&inputs)[count]) { return Reduce(inputs, cub::Sum()); }
    T Max(T input, int valid_items = threads) { return Reduce(input, cub::Max(), valid_items); }
    T Min(T input, int valid_items = threads) { return Reduce(input, cub::Min(), valid_items); }

    template <class Flag, class Operation> T HeadSegmentedReduce(T input, Flag is_head, Operation operation) {
        return lanes.total_until(segment_end(__ballot_sync(lanes.mask, is_head) >> 1), input, operation);
    }
    template <class Flag, class Operation> T TailSegmentedReduce(T input, Flag is_tail, Operation operation) {
        return lanes.total_until(segment_end(__ballot_sync(lanes.mask, is_tail)), input, operation);
    }
    template <class Flag>
    T HeadSegmentedSum(T input, Flag is_head) { return HeadSegmentedReduce(input, is_head, cub::Sum()); }
    template <class Flag>
    T TailSegmentedSum(T input, Flag is_tail) { return TailSegmentedReduce(input, is_tail, cub::Sum()); }
};

}  // namespace cub
