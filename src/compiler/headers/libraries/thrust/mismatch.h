// Finding where two ranges first differ.
#pragma once

#include <thrust/__algorithm.h>

namespace thrust {

template <class Call, class A, class B, class Equal = equal_to<>>
pair<A, B> __cl_mismatch(const Call &call, A first, A last, B second, Equal are_equal = Equal()) {
    __index count = call.length(first, last);
    auto a = call.reads(first, count);
    auto b = call.reads(second, count);
    __index found = thrust::__first_where(call, count, __CL_AT(i) { return !are_equal(a[i], b[i]); });
    return {after(first, found), after(second, found)};
}
__CL_ALGORITHM(mismatch)

}  // namespace thrust
