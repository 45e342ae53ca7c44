// cub::BlockAdjacentDifference.
#pragma once

#include <cub/__neighbours.cuh>

namespace cub {

template <class T, int x, int y = 1, int z = 1, int = 0>
class BlockAdjacentDifference : public __neighbours<BlockAdjacentDifference<T, x, y, z>, T, x * y * z> {
    // An item with no neighbour, or beyond the valid ones, is copied.
    template <bool is_left, int count, class Out, class Operation>
    void subtract(T (&items)[count], Out *outputs, Operation operation, const T *outside, int valid) {
        auto visit = [&](int i, const T *neighbour) {
            bool has_neighbour = neighbour && this->template place_of<count>(i) + !is_left < valid;
            if (has_neighbour) outputs[i] = operation(items[i], *neighbour);
            else outputs[i] = items[i];
        };
        this->publish(items);
        if (is_left) this->with_previous(items, outside, visit);
        else this->with_next(items, outside, visit);
    }

public:
    using __neighbours<BlockAdjacentDifference<T, x, y, z>, T, x * y * z>::__neighbours;

#define __CL_SUBTRACT(name, is_left, outside, valid, ...) \
    template <int count, class Out, class Operation> \
    void name(T (&items)[count], Out (&outputs)[count], Operation operation, ##__VA_ARGS__) { \
        subtract<is_left>(items, outputs, operation, outside, valid); \
    }
    __CL_SUBTRACT(SubtractLeft, true, nullptr, INT_MAX)
    __CL_SUBTRACT(SubtractLeft, true, &before, INT_MAX, T before)
    __CL_SUBTRACT(SubtractLeftPartialTile, true, nullptr, valid_items, int valid_items)
    __CL_SUBTRACT(SubtractLeftPartialTile, true, &before, valid_items, int valid_items, T before)
    __CL_SUBTRACT(SubtractRight, false, nullptr, INT_MAX)
    __CL_SUBTRACT(SubtractRight, false, &after, INT_MAX, T after)
    __CL_SUBTRACT(SubtractRightPartialTile, false, nullptr, valid_items, int valid_items)
#undef __CL_SUBTRACT
};

}  // namespace cub
