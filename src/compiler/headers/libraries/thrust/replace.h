// Giving some elements a new value.
#pragma once

#include <thrust/__algorithm.h>

namespace thrust {

template <class Call, class Iterator, class Stencil, class Predicate, class T>
void __cl_replace_if(const Call &call, Iterator first, Iterator last, Stencil stencil, Predicate predicate, T value) {
    __index count = call.length(first, last);
    auto passes = thrust::__test(call, stencil, count, predicate);
    auto out = call.writes(first, count);
    thrust::__each(call, count, __CL_AT(i) { if (passes(i)) out[i] = value; });
}
template <class Call, class Iterator, class Predicate, class T>
void __cl_replace_if(const Call &call, Iterator first, Iterator last, Predicate predicate, T value) {
    thrust::__cl_replace_if(call, first, last, first, predicate, value);
}
__CL_ALGORITHM(replace_if)

template <class Call, class Iterator, class T>
void __cl_replace(const Call &call, Iterator first, Iterator last, T old_value, T value) {
    thrust::__cl_replace_if(call, first, last, __equal_to_value<T>{old_value}, value);
}
__CL_ALGORITHM(replace)

template <class Call, class Input, class Stencil, class Output, class Predicate, class T>
Output __cl_replace_copy_if(const Call &call, Input first, Input last, Stencil stencil, Output result,
                            Predicate predicate, T value) {
    __index count = call.length(first, last);
    auto in = call.reads(first, count);
    auto passes = thrust::__test(call, stencil, count, predicate);
    auto out = call.writes(result, count);
    thrust::__each(call, count, __CL_AT(i) {
        if (passes(i)) out[i] = value;
        else out[i] = in[i];
    });
    return after(result, count);
}
template <class Call, class Input, class Output, class Predicate, class T>
Output __cl_replace_copy_if(const Call &call, Input first, Input last, Output result, Predicate predicate, T value) {
    return thrust::__cl_replace_copy_if(call, first, last, first, result, predicate, value);
}
__CL_ALGORITHM(replace_copy_if)

template <class Call, class Input, class Output, class T>
Output __cl_replace_copy(const Call &call, Input first, Input last, Output result, T old_value, T value) {
    return thrust::__cl_replace_copy_if(call, first, last, result, __equal_to_value<T>{old_value}, value);
}
__CL_ALGORITHM(replace_copy)

}  // namespace thrust
