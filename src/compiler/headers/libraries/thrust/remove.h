// Dropping elements, and closing the gaps.
#pragma once

#include <thrust/copy.h>

namespace thrust {

template <class Call, class Input, class Stencil, class Output, class Predicate>
Output __cl_remove_copy_if(const Call &call, Input first, Input last, Stencil stencil, Output result,
                           Predicate predicate) {
    return thrust::__cl_copy_if(call, first, last, stencil, result, thrust::not_fn(predicate));
}
template <class Call, class Input, class Output, class Predicate>
Output __cl_remove_copy_if(const Call &call, Input first, Input last, Output result, Predicate predicate) {
    return thrust::__cl_remove_copy_if(call, first, last, first, result, predicate);
}
__CL_ALGORITHM(remove_copy_if)

template <class Call, class Input, class Output, class T>
Output __cl_remove_copy(const Call &call, Input first, Input last, Output result, T value) {
    return thrust::__cl_remove_copy_if(call, first, last, result, __equal_to_value<T>{value});
}
__CL_ALGORITHM(remove_copy)

template <class Call, class Iterator, class Stencil, class Predicate>
Iterator __cl_remove_if(const Call &call, Iterator first, Iterator last, Stencil stencil, Predicate predicate) {
    __index count = call.length(first, last);
    __selection<Call> kept(call, count, thrust::__test(call, stencil, count, thrust::not_fn(predicate)));
    return kept.copy(call, __snapshot<Iterator, Call>(call, first, count).data, count, first);
}
template <class Call, class Iterator, class Predicate>
Iterator __cl_remove_if(const Call &call, Iterator first, Iterator last, Predicate predicate) {
    return thrust::__cl_remove_if(call, first, last, first, predicate);
}
__CL_ALGORITHM(remove_if)

template <class Call, class Iterator, class T>
Iterator __cl_remove(const Call &call, Iterator first, Iterator last, T value) {
    return thrust::__cl_remove_if(call, first, last, __equal_to_value<T>{value});
}
__CL_ALGORITHM(remove)

}  // namespace thrust
