// Finding the first element that fits.
#pragma once

#include <thrust/__algorithm.h>

namespace thrust {

template <class Call, class Input, class Predicate>
Input __cl_find_if(const Call &call, Input first, Input last, Predicate predicate) {
    __index count = call.length(first, last);
    return after(first, thrust::__first_where(call, count, thrust::__test(call, first, count, predicate)));
}
__CL_ALGORITHM(find_if)

template <class Call, class Input, class Predicate>
Input __cl_find_if_not(const Call &call, Input first, Input last, Predicate predicate) {
    return thrust::__cl_find_if(call, first, last, thrust::not_fn(predicate));
}
__CL_ALGORITHM(find_if_not)

template <class Call, class Input, class T> Input __cl_find(const Call &call, Input first, Input last, T value) {
    return thrust::__cl_find_if(call, first, last, __equal_to_value<T>{value});
}
__CL_ALGORITHM(find)

}  // namespace thrust
