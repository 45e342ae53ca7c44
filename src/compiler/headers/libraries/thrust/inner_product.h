// The sum of the products of two ranges.
#pragma once

#include <thrust/__algorithm.h>

namespace thrust {

template <class Call, class A, class B, class T, class Add = plus<T>, class Multiply = multiplies<T>>
T __cl_inner_product(const Call &call, A first, A last, B second, T initial, Add add = Add(),
                     Multiply multiply = Multiply()) {
    __index count = call.length(first, last);
    auto a = call.reads(first, count);
    auto b = call.reads(second, count);
    return thrust::__total(call, count, __CL_AT(i) { return multiply(a[i], b[i]); }, initial, add);
}
__CL_ALGORITHM(inner_product)

}  // namespace thrust
