// Whether all, any or none of the elements pass a test.
#pragma once

#include <thrust/find.h>

namespace thrust {

template <class Call, class Input, class Predicate>
bool __cl_all_of(const Call &call, Input first, Input last, Predicate predicate) {
    return thrust::__cl_find_if_not(call, first, last, predicate) == last;
}
__CL_ALGORITHM(all_of)

template <class Call, class Input, class Predicate>
bool __cl_none_of(const Call &call, Input first, Input last, Predicate predicate) {
    return thrust::__cl_find_if(call, first, last, predicate) == last;
}
__CL_ALGORITHM(none_of)

template <class Call, class Input, class Predicate>
bool __cl_any_of(const Call &call, Input first, Input last, Predicate predicate) {
    return !thrust::__cl_none_of(call, first, last, predicate);
}
__CL_ALGORITHM(any_of)

}  // namespace thrust
