// Filling a range from a function that takes no argument.
#pragma once

#include <thrust/__algorithm.h>

namespace thrust {

template <class Call, class Output, class Generator>
Output __cl_generate_n(const Call &call, Output first, __index count, Generator generator) {
    auto out = call.writes(first, count);
    thrust::__each(call, count, __CL_AT(i) { out[i] = generator(); });
    return after(first, count);
}
__CL_COUNTED_ALGORITHM(generate_n)

template <class Call, class Output, class Generator>
void __cl_generate(const Call &call, Output first, Output last, Generator generator) {
    thrust::__cl_generate_n(call, first, call.length(first, last), generator);
}
__CL_ALGORITHM(generate)

}  // namespace thrust
