// Exchanging two values, or two ranges.
#pragma once

#include <thrust/__algorithm.h>

namespace thrust {

using std::swap;

template <class Call, class A, class B> B __cl_swap_ranges(const Call &call, A first, A last, B second) {
    __index count = call.length(first, last);
    auto a = call.writes(first, count);
    auto b = call.writes(second, count);
    thrust::__each(call, count, __CL_AT(i) {
        __value_of<A> kept = a[i];
        a[i] = b[i], b[i] = kept;
    });
    return after(second, count);
}
__CL_ALGORITHM(swap_ranges)

}  // namespace thrust
