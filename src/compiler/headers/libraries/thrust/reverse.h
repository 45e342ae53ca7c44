// Reversing a range.
#pragma once

#include <thrust/__algorithm.h>

namespace thrust {

template <class Call, class Iterator> void __cl_reverse(const Call &call, Iterator first, Iterator last) {
    __index count = call.length(first, last);
    auto elements = call.writes(first, count);
    thrust::__each(call, count / 2, __CL_AT(i) {
        __value_of<Iterator> kept = elements[i];
        elements[i] = elements[count - 1 - i], elements[count - 1 - i] = kept;
    });
}
__CL_ALGORITHM(reverse)

template <class Call, class Input, class Output>
Output __cl_reverse_copy(const Call &call, Input first, Input last, Output result) {
    __index count = call.length(first, last);
    auto in = call.reads(first, count);
    auto out = call.writes(result, count);
    thrust::__each(call, count, __CL_AT(i) { out[i] = in[count - 1 - i]; });
    return after(result, count);
}
__CL_ALGORITHM(reverse_copy)

}  // namespace thrust
