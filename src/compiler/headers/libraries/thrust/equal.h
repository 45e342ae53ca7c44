// Comparing two ranges.
#pragma once

#include <thrust/mismatch.h>

namespace thrust {

template <class Call, class A, class B, class Equal = equal_to<>>
bool __cl_equal(const Call &call, A first, A last, B second, Equal are_equal = Equal()) {
    return thrust::__cl_mismatch(call, first, last, second, are_equal).first == last;
}
__CL_ALGORITHM(equal)

}  // namespace thrust
