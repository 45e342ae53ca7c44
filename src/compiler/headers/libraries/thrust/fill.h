// Giving each element the same value.
#pragma once

#include <thrust/__algorithm.h>

namespace thrust {

template <class Call, class Output, class T>
Output __cl_fill_n(const Call &call, Output first, __index count, T value) {
    auto out = call.writes(first, count);
    thrust::__each(call, count, __CL_AT(i) { out[i] = value; });
    return after(first, count);
}
__CL_COUNTED_ALGORITHM(fill_n)

template <class Call, class Output, class T> void __cl_fill(const Call &call, Output first, Output last, T value) {
    thrust::__cl_fill_n(call, first, call.length(first, last), value);
}
__CL_ALGORITHM(fill)

}  // namespace thrust
