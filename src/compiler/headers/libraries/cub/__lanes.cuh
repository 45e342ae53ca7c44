// The threads of a logical warp, which is a warp or a part of one, and how they exchange values.
#pragma once

#include <cub/util_type.cuh>

namespace cub {

template <int size> struct __lanes {
    static_assert(size >= 1 && size <= 32);
    // A warp holds several logical warps only if their size is a power of two.
    static constexpr int width = (size & (size - 1)) == 0 ? size : 32;

    int lane;
    unsigned mask;

    // A block's last warp may have fewer threads.
    __forceinline__ explicit __lanes(int present = size)
        : lane(LaneId() % width), mask(~0u >> (32 - present) << (LaneId() - lane)) {}

    template <class T> __forceinline__ T from(int source, const T &value) const {
        if constexpr (std::is_arithmetic_v<T> && sizeof(T) >= 4) return __shfl_sync(mask, value, source, width);
        else {
            T result = value;
            using Piece = std::conditional_t<sizeof(T) % 4 == 0 && alignof(T) >= 4, unsigned, unsigned char>;
            for (int i = 0; i < sizeof(T) / sizeof(Piece); ++i) {
                ((Piece *)&result)[i] = __shfl_sync(mask, ((const Piece *)&value)[i], source, width);
            }
            return result;
        }
    }

    // Returns the total of the values from this lane to before lane `end`. A lane at or after `end` keeps its own.
    template <class T, class Operation> __forceinline__ T total_until(int end, T value, Operation operation) const {
        for (int distance = 1; distance < size; distance *= 2) {
            bool has_partner = lane + distance < end;
            T other = from(has_partner ? lane + distance : lane, value);
            if (has_partner) value = operation(value, other);
        }
        return value;
    }

    template <class T, class Operation> __forceinline__ T running_total(T value, Operation operation) const {
        for (int distance = 1; distance < size; distance *= 2) {
            T other = from(lane >= distance ? lane - distance : lane, value);
            if (lane >= distance) value = operation(other, value);
        }
        return value;
    }

    // The first lane gets its own value.
    template <class T>
    __forceinline__ T from_previous(const T &value) const { return from(lane > 0 ? lane - 1 : 0, value); }
};

template <class T, int count, class Operation>
__forceinline__ T __total_of(const T (&items)[count], Operation operation) {
    T total = items[0];
    for (int i = 1; i < count; ++i) total = operation(total, items[i]);
    return total;
}

}  // namespace cub
