// Searching a sorted range, for one value or for a whole range of them.
#pragma once

#include <thrust/__algorithm.h>

namespace thrust {

template <class Elements, class Less> struct __sorted {
    Elements elements;
    __index count;
    Less is_less;

    template <bool skips_equal, class T> __forceinline__ __index bound(const T &value) {
        __index low = 0, high = count;
        while (low < high) {
            __index middle = (low + high) >> 1;
            bool is_before;
            if constexpr (skips_equal) is_before = !is_less(value, elements[middle]);
            else is_before = is_less(elements[middle], value);
            if (is_before) low = middle + 1;
            else high = middle;
        }
        return low;
    }
    template <class T> __index lower_bound(const T &value) { return bound<false>(value); }
    template <class T> __index upper_bound(const T &value) { return bound<true>(value); }
    template <class T> bool binary_search(const T &value) {
        __index found = lower_bound(value);
        return found < count && !is_less(value, elements[found]);
    }
};

template <class Call, class Input, class Less>
auto __as_sorted(const Call &call, Input first, Input last, Less is_less) {
    __index count = call.length(first, last);
    auto elements = call.reads(first, count);
    return __sorted<decltype(elements), Less>{elements, count, is_less};
}

// `answer` turns what the search has `found` into the result for one value.
#define __CL_SEARCH(name, Result, answer) \
    template <class Call, class Input, class T, class Less = less<>> \
    Result __cl_##name(const Call &call, Input first, Input last, T value, Less is_less = Less()) { \
        auto sorted = thrust::__as_sorted(call, first, last, is_less); \
        __index found = thrust::__compute<__index>(call, __CL_AT(i) { return sorted.name(value); }); \
        return answer; \
    } \
    template <class Call, class Input, class Values, class Output, class Less = less<>> \
    Output __cl_##name(const Call &call, Input first, Input last, Values first_value, Values last_value, \
                       Output result, Less is_less = Less()) { \
        auto sorted = thrust::__as_sorted(call, first, last, is_less); \
        __index count = call.length(first_value, last_value); \
        auto values = call.reads(first_value, count); \
        auto out = call.writes(result, count); \
        thrust::__each(call, count, __CL_AT(i) { out[i] = sorted.name(values[i]); }); \
        return after(result, count); \
    } \
    __CL_ALGORITHM(name)
__CL_SEARCH(lower_bound, Input, after(first, found))
__CL_SEARCH(upper_bound, Input, after(first, found))
__CL_SEARCH(binary_search, bool, found != 0)
#undef __CL_SEARCH

template <class Call, class Input, class T, class Less = less<>>
pair<Input, Input> __cl_equal_range(const Call &call, Input first, Input last, T value, Less is_less = Less()) {
    return {thrust::__cl_lower_bound(call, first, last, value, is_less),
            thrust::__cl_upper_bound(call, first, last, value, is_less)};
}
__CL_ALGORITHM(equal_range)

}  // namespace thrust
