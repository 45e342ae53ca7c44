// cub::BlockScan. Every algorithm is done by warps here.
#pragma once

#include <cub/__lanes.cuh>

namespace cub {

enum BlockScanAlgorithm { BLOCK_SCAN_RAKING, BLOCK_SCAN_RAKING_MEMOIZE, BLOCK_SCAN_WARP_SCANS };

template <class T, int x, BlockScanAlgorithm = BLOCK_SCAN_RAKING, int y = 1, int z = 1, int = 0> class BlockScan {
    static constexpr int threads = x * y * z, warps = (threads + 31) / 32;

public:
    struct TempStorage {
        __room<T, warps> totals;
        __room<T, 1> prefix;
    };
    __CL_BLOCK_CLASS(BlockScan)

private:
    template <class Operation>
    static constexpr auto is_operation(Operation *operation, T *value) -> decltype((*operation)(*value, *value), true) {
        return true;
    }
    static constexpr bool is_operation(void *, T *) { return false; }

    // `prefix` is what comes before the block's items: nothing, a value, or a function of their total that the first
    // warp calls. `aggregate` may be null.
    template <bool is_inclusive, int count, class Operation, class Prefix>
    void scan(const T *inputs, T *outputs, Operation operation, Prefix &prefix, T *aggregate) {
        constexpr bool has_prefix = !std::is_same_v<Prefix, NullType>;
        int warp = thread / 32, present = ::min(threads - 32 * warp, 32);
        __lanes<32> lanes(present);
        T own = inputs[0];
        for (int i = 1; i < count; ++i) own = operation(own, inputs[i]);
        T in_warp = lanes.running_total(own, operation), before = lanes.from_previous(in_warp);
        if (lanes.lane == present - 1) storage.totals[warp] = in_warp;
        __syncthreads();

        T total = storage.totals[0];
        for (int other = 1; other < warps; ++other) {
            if (other == warp) before = lanes.lane == 0 ? total : T(operation(total, before));
            total = operation(total, storage.totals[other]);
        }
        if constexpr (std::is_same_v<Prefix, T>) {
            before = thread == 0 ? prefix : T(operation(prefix, before));
        } else if constexpr (has_prefix) {
            if (warp == 0) {
                T first = prefix(total);
                if (thread == 0) storage.prefix[0] = first;
            }
            __syncthreads();
            before = thread == 0 ? storage.prefix[0] : T(operation(storage.prefix[0], before));
        }

        for (int i = 0; i < count; ++i) {
            T through = has_prefix || thread > 0 || i > 0 ? T(operation(before, inputs[i])) : inputs[i];
            outputs[i] = is_inclusive ? through : before;
            before = through;
        }
        if (aggregate) *aggregate = total;
    }

    // These sort out the arguments after the items: `[initial,] operation [, aggregate or function]`.
    template <bool is_inclusive, int count, class Operation> void start(const T *in, T *out, Operation operation) {
        NullType nothing;
        scan<is_inclusive, count>(in, out, operation, nothing, nullptr);
    }
    template <bool is_inclusive, int count, class First, class Second>
    void start(const T *in, T *out, First first, Second &second) {
        if constexpr (!is_operation((First *)nullptr, (T *)nullptr)) {
            T initial = first;
            scan<is_inclusive, count>(in, out, second, initial, nullptr);
        } else if constexpr (std::is_same_v<Second, T>) {
            NullType nothing;
            scan<is_inclusive, count>(in, out, first, nothing, &second);
        } else {
            scan<is_inclusive, count>(in, out, first, second, nullptr);
        }
    }
    template <bool is_inclusive, int count, class Operation>
    void start(const T *in, T *out, T initial, Operation operation, T &aggregate) {
        scan<is_inclusive, count>(in, out, operation, initial, &aggregate);
    }

public:
#define __CL_SCAN(name, is_inclusive) \
    template <class... Rest> void name(T input, T &output, Rest &&...rest) { \
        start<is_inclusive, 1>(&input, &output, rest...); \
    } \
    template <int count, class... Rest> void name(T (&inputs)[count], T (&outputs)[count], Rest &&...rest) { \
        start<is_inclusive, count>(inputs, outputs, rest...); \
    }
    __CL_SCAN(InclusiveScan, true)
    __CL_SCAN(ExclusiveScan, false)
#undef __CL_SCAN

    template <class In, class Out, class... Rest> void InclusiveSum(In &&input, Out &output, Rest &...rest) {
        InclusiveScan(input, output, Sum(), rest...);
    }
    template <class In, class Out, class... Rest> void ExclusiveSum(In &&input, Out &output, Rest &...rest) {
        if constexpr ((std::is_same_v<Rest, T> && ...)) ExclusiveScan(input, output, T(), Sum(), rest...);
        else ExclusiveScan(input, output, Sum(), rest...);
    }
};

}  // namespace cub
