// Algorithms on sorted ranges, on permutations, and on one range within another.
#pragma once

#include <bits/sorting.h>

namespace std {

// Merges two sorted ranges, keeping the elements that are only in the first, in both, or only in the second.
template <bool keeps_first, bool keeps_both, bool keeps_second, class A, class B, class Output, class Less>
Output __combine(A a, A a_last, B b, B b_last, Output to, Less is_less) {
    while (a != a_last || b != b_last) {
        bool is_first = b == b_last || (a != a_last && is_less(*a, *b));
        bool is_second = !is_first && (a == a_last || is_less(*b, *a));
        if (is_second && keeps_second) *to = *b, ++to;
        else if (!is_second && (is_first ? keeps_first : keeps_both)) *to = *a, ++to;
        if (!is_second) ++a;
        if (!is_first) ++b;
    }
    return to;
}
#define __CL_COMBINATION(name, ...) \
    template <class A, class B, class Output, class Less = less<>> \
    Output name(A a, A a_last, B b, B b_last, Output to, Less is_less = {}) { \
        return std::__combine<__VA_ARGS__>(a, a_last, b, b_last, to, is_less); \
    }
__CL_COMBINATION(set_union, true, true, true)
__CL_COMBINATION(set_intersection, false, true, false)
__CL_COMBINATION(set_difference, true, false, false)
__CL_COMBINATION(set_symmetric_difference, true, false, true)
#undef __CL_COMBINATION

template <class Iterator, class T, class Less = less<>>
pair<Iterator, Iterator> equal_range(Iterator first, Iterator last, const T &value, Less is_less = {}) {
    return {std::lower_bound(first, last, value, is_less), std::upper_bound(first, last, value, is_less)};
}
template <class Iterator, class Less = less<>>
void inplace_merge(Iterator first, Iterator, Iterator last, Less is_less = {}) {
    std::stable_sort(first, last, is_less);
}
template <class Iterator, class Less = less<>> void sort_heap(Iterator first, Iterator last, Less is_less = {}) {
    for (; first != last; --last) std::pop_heap(first, last, is_less);
}
template <class Iterator, class Test> Iterator stable_partition(Iterator first, Iterator last, Test test) {
    std::stable_sort(first, last, [&](const auto &a, const auto &b) { return test(a) && !test(b); });
    while (first != last && test(*first)) ++first;
    return first;
}

template <class Iterator, class Less = less<>> bool next_permutation(Iterator first, Iterator last, Less is_less = {}) {
    if (first == last) return false;
    Iterator tail = std::prev(last);
    while (tail != first && !is_less(*std::prev(tail), *tail)) --tail;
    std::reverse(tail, last);
    if (tail == first) return false;
    Iterator larger = tail;
    while (!is_less(*std::prev(tail), *larger)) ++larger;
    return swap(*std::prev(tail), *larger), true;
}

template <class Iterator, class Same = equal_to<>>
Iterator adjacent_find(Iterator first, Iterator last, Same is_same = {}) {
    for (Iterator after = first; first != last && ++after != last; ++first) if (is_same(*first, *after)) return first;
    return last;
}
template <class A, class B> A search(A first, A last, B wanted, B wanted_last) {
    ptrdiff_t spare = std::distance(first, last) - std::distance(wanted, wanted_last);
    for (; spare >= 0; --spare, ++first) {
        if (std::equal(wanted, wanted_last, first)) return first;
    }
    return last;
}

template <class A, class B> void iter_swap(A a, B b) { swap(*a, *b); }
template <class A, class B> B swap_ranges(A first, A last, B other) {
    for (; first != last; ++first, ++other) swap(*first, *other);
    return other;
}
template <class Input, class Output> Output move(Input first, Input last, Output to) {
    for (; first != last; ++first, ++to) *to = std::move(*first);
    return to;
}
template <class Input, class Output> Output copy_backward(Input first, Input last, Output end) {
    while (first != last) *--end = *--last;
    return end;
}
template <class Iterator, class Test, class T>
void replace_if(Iterator first, Iterator last, Test test, const T &value) {
    for (; first != last; ++first) if (test(*first)) *first = value;
}
template <class T> constexpr pair<const T &, const T &> minmax(const T &a, const T &b) {
    return {b < a ? b : a, b < a ? a : b};
}

}  // namespace std
