// Filling a range from a function of the index.
#pragma once

#include <thrust/__algorithm.h>

namespace thrust {

template <class Call, class Output, class Function>
void __cl_tabulate(const Call &call, Output first, Output last, Function function) {
    __index count = call.length(first, last);
    auto out = call.writes(first, count);
    thrust::__each(call, count, __CL_AT(i) { out[i] = function(ptrdiff_t(i)); });
}
__CL_ALGORITHM(tabulate)

}  // namespace thrust
