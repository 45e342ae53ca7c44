// Reading the elements that a range of indices picks.
#pragma once

#include <thrust/__algorithm.h>

namespace thrust {

template <class Call, class Indices, class Input, class Output>
Output __cl_gather(const Call &call, Indices first, Indices last, Input input, Output result) {
    __index count = call.length(first, last);
    auto indices = call.reads(first, count);
    auto in = call.reads(input, 0);
    auto out = call.writes(result, count);
    thrust::__each(call, count, __CL_AT(i) { out[i] = in[indices[i]]; });
    return after(result, count);
}
__CL_ALGORITHM(gather)

template <class Call, class Indices, class Stencil, class Input, class Output, class Predicate = identity<>>
Output __cl_gather_if(const Call &call, Indices first, Indices last, Stencil stencil, Input input, Output result,
                      Predicate predicate = Predicate()) {
    __index count = call.length(first, last);
    auto indices = call.reads(first, count);
    auto passes = thrust::__test(call, stencil, count, predicate);
    auto in = call.reads(input, 0);
    auto out = call.writes(result, count);
    thrust::__each(call, count, __CL_AT(i) { if (passes(i)) out[i] = in[indices[i]]; });
    return after(result, count);
}
__CL_ALGORITHM(gather_if)

}  // namespace thrust
