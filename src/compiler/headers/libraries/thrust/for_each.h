// Calling a function for each element.
#pragma once

#include <thrust/__algorithm.h>

namespace thrust {

template <class Call, class Iterator, class Function>
Iterator __cl_for_each_n(const Call &call, Iterator first, __index count, Function function) {
    auto in = call.reads(first, count);
    thrust::__each(call, count, __CL_AT(i) { function(in[i]); });
    return after(first, count);
}
__CL_COUNTED_ALGORITHM(for_each_n)

template <class Call, class Iterator, class Function>
Iterator __cl_for_each(const Call &call, Iterator first, Iterator last, Function function) {
    return thrust::__cl_for_each_n(call, first, call.length(first, last), function);
}
__CL_ALGORITHM(for_each)

}  // namespace thrust
