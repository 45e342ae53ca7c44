// Combining what a function gives for each element.
#pragma once

#include <thrust/__algorithm.h>

namespace thrust {

template <class Call, class Input, class Function, class T, class Operation>
T __cl_transform_reduce(const Call &call, Input first, Input last, Function function, T initial, Operation operation) {
    __index count = call.length(first, last);
    auto in = call.reads(first, count);
    return thrust::__total(call, count, __CL_AT(i) { return function(in[i]); }, initial, operation);
}
__CL_ALGORITHM(transform_reduce)

}  // namespace thrust
