// Filling a range with evenly spaced numbers.
#pragma once

#include <thrust/__algorithm.h>

namespace thrust {

template <class Call, class Output, class T = __value_of<Output>>
void __cl_sequence(const Call &call, Output first, Output last, T start = T(0), T step = T(1)) {
    __index count = call.length(first, last);
    auto out = call.writes(first, count);
    thrust::__each(call, count, __CL_AT(i) { out[i] = start + step * T(i); });
}
__CL_ALGORITHM(sequence)

}  // namespace thrust
