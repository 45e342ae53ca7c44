// Computing each element of an output from one or two inputs.
#pragma once

#include <thrust/__algorithm.h>

namespace thrust {

template <class Call, class Input, class Output, class Function>
Output __cl_transform(const Call &call, Input first, Input last, Output result, Function function) {
    __index count = call.length(first, last);
    auto in = call.reads(first, count);
    auto out = call.writes(result, count);
    thrust::__each(call, count, __CL_AT(i) { out[i] = function(in[i]); });
    return after(result, count);
}
template <class Call, class A, class B, class Output, class Function>
Output __cl_transform(const Call &call, A first, A last, B second, Output result, Function function) {
    __index count = call.length(first, last);
    auto a = call.reads(first, count);
    auto b = call.reads(second, count);
    auto out = call.writes(result, count);
    thrust::__each(call, count, __CL_AT(i) { out[i] = function(a[i], b[i]); });
    return after(result, count);
}
__CL_ALGORITHM(transform)

template <class Call, class Input, class Stencil, class Output, class Function, class Predicate>
Output __cl_transform_if(const Call &call, Input first, Input last, Stencil stencil, Output result, Function function,
                         Predicate predicate) {
    __index count = call.length(first, last);
    auto in = call.reads(first, count);
    auto passes = thrust::__test(call, stencil, count, predicate);
    auto out = call.writes(result, count);
    thrust::__each(call, count, __CL_AT(i) { if (passes(i)) out[i] = function(in[i]); });
    return after(result, count);
}
template <class Call, class Input, class Output, class Function, class Predicate>
Output __cl_transform_if(const Call &call, Input first, Input last, Output result, Function function,
                         Predicate predicate) {
    return thrust::__cl_transform_if(call, first, last, first, result, function, predicate);
}
template <class Call, class A, class B, class Stencil, class Output, class Function, class Predicate>
Output __cl_transform_if(const Call &call, A first, A last, B second, Stencil stencil, Output result, Function function,
                         Predicate predicate) {
    __index count = call.length(first, last);
    auto a = call.reads(first, count);
    auto b = call.reads(second, count);
    auto passes = thrust::__test(call, stencil, count, predicate);
    auto out = call.writes(result, count);
    thrust::__each(call, count, __CL_AT(i) { if (passes(i)) out[i] = function(a[i], b[i]); });
    return after(result, count);
}
__CL_ALGORITHM(transform_if)

}  // namespace thrust
