// The difference between each element and the one before it.
#pragma once

#include <thrust/__algorithm.h>

namespace thrust {

template <class Call, class Input, class Output, class Operation = minus<__value_of<Input>>>
Output __cl_adjacent_difference(const Call &call, Input first, Input last, Output result,
                                Operation operation = Operation()) {
    __index count = call.length(first, last);
    // The result may replace the input.
    __snapshot<Input, Call> old(call, first, count);
    auto *in = old.data;
    auto out = call.writes(result, count);
    thrust::__each(call, count, __CL_AT(i) {
        if (i == 0) out[i] = in[i];
        else out[i] = operation(in[i], in[i - 1]);
    });
    return after(result, count);
}
__CL_ALGORITHM(adjacent_difference)

}  // namespace thrust
