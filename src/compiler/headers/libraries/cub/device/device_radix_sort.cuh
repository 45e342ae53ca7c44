// cub::DeviceRadixSort.
#pragma once

#include <__library/sorting.h>
#include <cub/__device.cuh>

namespace cub {

__CL_CUB_CALL(DeviceRadixSort, SortKeys);
__CL_CUB_CALL(DeviceRadixSort, SortKeysDescending);
__CL_CUB_CALL(DeviceRadixSort, SortPairs);
__CL_CUB_CALL(DeviceRadixSort, SortPairsDescending);

class DeviceRadixSort {
    // `Value` is `NullType` if there are only keys.
    template <bool is_descending, class Name, class Key, class Value>
    static cudaError_t sort(__call<Name> call, void *storage, size_t &bytes, const Key *keys, Key *sorted_keys,
                            const Value *values, Value *sorted_values, __index count, int begin_bit, int end_bit) {
        constexpr bool has_values = !std::is_same_v<Value, NullType>;
        using Item = std::conditional_t<has_values, __cl_library::keyed<Key, Value>, __cl_library::key_alone<Key>>;
        // The counters come first, and end at a multiple of any item's alignment.
        __index counters = __cl_library::groups_of(64, __cl_library::radix_counters_for(count)) * 64;
        char *memory = cub::__storage<char>(call, storage, bytes, 4 * counters + 2 * count * sizeof(Item), 1);
        if (!memory) return cudaSuccess;
        call.reads(keys, count), call.writes(sorted_keys, count);
        if constexpr (has_values) call.reads(values, count), call.writes(sorted_values, count);

        Item *items = (Item *)(memory + 4 * counters);
        __cl_library::each(call, count, __CL_AT(i) {
            items[i].key = keys[i];
            if constexpr (has_values) items[i].value = values[i];
        });
        items = __cl_library::radix_sort(call, items, items + count, count, is_descending, begin_bit, end_bit,
                                         (unsigned *)memory);
        __cl_library::each(call, count, __CL_AT(i) {
            sorted_keys[i] = items[i].key;
            if constexpr (has_values) sorted_values[i] = items[i].value;
        });
        return cudaPeekAtLastError();
    }

public:
#define __CL_OPTIONS int begin_bit = 0, int end_bit = 8 * sizeof(Key), cudaStream_t stream = 0
#define __CL_SORT_KEYS(name, is_descending) \
    template <class Key> \
    static cudaError_t name(void *storage, size_t &bytes, const Key *in, Key *out, __index count, __CL_OPTIONS) { \
        __call<__cl_call_cub__DeviceRadixSort__##name##_named> call{stream}; \
        NullType *none = nullptr; \
        return sort<is_descending>(call, storage, bytes, in, out, none, none, count, begin_bit, end_bit); \
    } \
    template <class Key> \
    static cudaError_t name(void *storage, size_t &bytes, DoubleBuffer<Key> &keys, __index count, __CL_OPTIONS) { \
        cudaError_t status = name(storage, bytes, keys.Current(), keys.Alternate(), count, begin_bit, end_bit, \
                                  stream); \
        return keys.selector ^= storage != nullptr, status; \
    }
#define __CL_SORT_PAIRS(name, is_descending) \
    template <class Key, class Value> \
    static cudaError_t name(void *storage, size_t &bytes, const Key *in, Key *out, const Value *values_in, \
                            Value *values_out, __index count, __CL_OPTIONS) { \
        __call<__cl_call_cub__DeviceRadixSort__##name##_named> call{stream}; \
        return sort<is_descending>(call, storage, bytes, in, out, values_in, values_out, count, begin_bit, end_bit); \
    } \
    template <class Key, class Value> \
    static cudaError_t name(void *storage, size_t &bytes, DoubleBuffer<Key> &keys, DoubleBuffer<Value> &values, \
                            __index count, __CL_OPTIONS) { \
        cudaError_t status = name(storage, bytes, keys.Current(), keys.Alternate(), values.Current(), \
                                  values.Alternate(), count, begin_bit, end_bit, stream); \
        return keys.selector ^= storage != nullptr, values.selector ^= storage != nullptr, status; \
    }
    __CL_SORT_KEYS(SortKeys, false)
    __CL_SORT_KEYS(SortKeysDescending, true)
    __CL_SORT_PAIRS(SortPairs, false)
    __CL_SORT_PAIRS(SortPairsDescending, true)
#undef __CL_OPTIONS
#undef __CL_SORT_KEYS
#undef __CL_SORT_PAIRS
};

}  // namespace cub
