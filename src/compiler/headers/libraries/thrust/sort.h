// Sorting, which is always stable here.
#pragma once

#include <__library/sorting.h>
#include <thrust/__algorithm.h>

namespace thrust {

template <class Less, class Key>
constexpr bool __is_rising = std::is_same_v<Less, less<>> || std::is_same_v<Less, less<Key>>;
template <class Less, class Key>
constexpr bool __is_falling = std::is_same_v<Less, greater<>> || std::is_same_v<Less, greater<Key>>;

// Sorts the items that `load(i, item)` gives, and gives them to `store(i, item)`.
template <class Item, class Call, class Less, class Load, class Store>
void __sort_items(const Call &call, __index count, Less is_less, Load load, Store store) {
    using Key = decltype(Item::key);
    __buffer<Item, Call> memory(2 * count);
    Item *items = memory.data;
    thrust::__each(call, count, __CL_AT(i) { load(i, items[i]); });
    constexpr bool has_plain_order = std::is_arithmetic_v<Key> && (__is_rising<Less, Key> || __is_falling<Less, Key>);
    if constexpr (has_plain_order && Call::side != __cl_library::sequential) {
        __buffer<unsigned, Call> counters(__cl_library::radix_counters_for(count));
        items = __cl_library::radix_sort(call, items, items + count, count, __is_falling<Less, Key>, 0, 8 * sizeof(Key),
                                         counters.data);
    } else {
        items = __cl_library::merge_sort(call, items, items + count, count, is_less);
    }
    thrust::__each(call, count, __CL_AT(i) { store(i, items[i]); });
}

template <class Call, class Iterator, class Less = less<>>
void __cl_sort(const Call &call, Iterator first, Iterator last, Less is_less = Less()) {
    using Item = __cl_library::key_alone<__value_of<Iterator>>;
    __index count = call.length(first, last);
    auto keys = call.writes(first, count);
    auto load = [=](__index i, Item &item) mutable __attribute__((always_inline)) { item.key = keys[i]; };
    auto store = [=](__index i, Item &item) mutable __attribute__((always_inline)) { keys[i] = item.key; };
    thrust::__sort_items<Item>(call, count, is_less, load, store);
}
__CL_ALGORITHM(sort)
__CL_SYNONYM(stable_sort, sort)

template <class Call, class Keys, class Values, class Less = less<>>
void __cl_sort_by_key(const Call &call, Keys first, Keys last, Values first_value, Less is_less = Less()) {
    using Item = __cl_library::keyed<__value_of<Keys>, __value_of<Values>>;
    __index count = call.length(first, last);
    auto keys = call.writes(first, count);
    auto values = call.writes(first_value, count);
    auto load = [=](__index i, Item &item) mutable __attribute__((always_inline)) {
        item.key = keys[i], item.value = values[i];
    };
    auto store = [=](__index i, Item &item) mutable __attribute__((always_inline)) {
        keys[i] = item.key, values[i] = item.value;
    };
    thrust::__sort_items<Item>(call, count, is_less, load, store);
}
__CL_ALGORITHM(sort_by_key)
__CL_SYNONYM(stable_sort_by_key, sort_by_key)

template <class Call, class Input, class Less = less<>>
Input __cl_is_sorted_until(const Call &call, Input first, Input last, Less is_less = Less()) {
    __index count = call.length(first, last);
    auto in = call.reads(first, count);
    return after(first, thrust::__first_where(call, count, __CL_AT(i) { return i > 0 && is_less(in[i], in[i - 1]); }));
}
__CL_ALGORITHM(is_sorted_until)

template <class Call, class Input, class Less = less<>>
bool __cl_is_sorted(const Call &call, Input first, Input last, Less is_less = Less()) {
    return thrust::__cl_is_sorted_until(call, first, last, is_less) == last;
}
__CL_ALGORITHM(is_sorted)

}  // namespace thrust
