// Counting elements.
#pragma once

#include <thrust/__algorithm.h>

namespace thrust {

template <class Call, class Test> ptrdiff_t __count_where(const Call &call, __index count, Test test) {
    return thrust::__total(call, count, test, ptrdiff_t(0), plus<ptrdiff_t>());
}

template <class Call, class Input, class Predicate>
ptrdiff_t __cl_count_if(const Call &call, Input first, Input last, Predicate predicate) {
    __index count = call.length(first, last);
    return thrust::__count_where(call, count, thrust::__test(call, first, count, predicate));
}
__CL_ALGORITHM(count_if)

template <class Call, class Input, class T> ptrdiff_t __cl_count(const Call &call, Input first, Input last, T value) {
    return thrust::__cl_count_if(call, first, last, __equal_to_value<T>{value});
}
__CL_ALGORITHM(count)

}  // namespace thrust
