// Writing to the elements that a range of indices picks.
#pragma once

#include <thrust/__algorithm.h>

namespace thrust {

template <class Call, class Input, class Indices, class Output>
void __cl_scatter(const Call &call, Input first, Input last, Indices map, Output result) {
    __index count = call.length(first, last);
    auto in = call.reads(first, count);
    auto indices = call.reads(map, count);
    auto out = call.writes(result, 0);
    thrust::__each(call, count, __CL_AT(i) { out[indices[i]] = in[i]; });
}
__CL_ALGORITHM(scatter)

template <class Call, class Input, class Indices, class Stencil, class Output, class Predicate = identity<>>
void __cl_scatter_if(const Call &call, Input first, Input last, Indices map, Stencil stencil, Output result,
                     Predicate predicate = Predicate()) {
    __index count = call.length(first, last);
    auto in = call.reads(first, count);
    auto indices = call.reads(map, count);
    auto passes = thrust::__test(call, stencil, count, predicate);
    auto out = call.writes(result, 0);
    thrust::__each(call, count, __CL_AT(i) { if (passes(i)) out[indices[i]] = in[i]; });
}
__CL_ALGORITHM(scatter_if)

}  // namespace thrust
