// The least and the greatest element. Among equal ones, the first is chosen.
#pragma once

#include <thrust/__algorithm.h>

namespace thrust {

using std::max;
using std::min;
template <class T, class Less> T min(const T &a, const T &b, Less is_less) { return is_less(b, a) ? b : a; }
template <class T, class Less> T max(const T &a, const T &b, Less is_less) { return is_less(a, b) ? b : a; }

template <class Call, class Input, class Less = less<>>
Input __cl_min_element(const Call &call, Input first, Input last, Less is_less = Less()) {
    __index count = call.length(first, last);
    auto in = call.reads(first, count);
    auto lesser = [=](__index a, __index b) mutable __attribute__((always_inline)) {
        __index earlier = a < b ? a : b, later = a + b - earlier;
        return is_less(in[later], in[earlier]) ? later : earlier;
    };
    return after(first, thrust::__total(call, count, __CL_AT(i) { return i; }, __index(0), lesser));
}
__CL_ALGORITHM(min_element)

template <class Call, class Input, class Less = less<>>
Input __cl_max_element(const Call &call, Input first, Input last, Less is_less = Less()) {
    auto is_greater = [=](auto &&a, auto &&b) mutable __attribute__((always_inline)) { return is_less(b, a); };
    return thrust::__cl_min_element(call, first, last, is_greater);
}
__CL_ALGORITHM(max_element)

template <class Call, class Input, class Less = less<>>
pair<Input, Input> __cl_minmax_element(const Call &call, Input first, Input last, Less is_less = Less()) {
    return {thrust::__cl_min_element(call, first, last, is_less), thrust::__cl_max_element(call, first, last, is_less)};
}
__CL_ALGORITHM(minmax_element)

}  // namespace thrust
