// Combining a range into one value, or one for each run of equal keys.
#pragma once

#include <thrust/__by_key.h>

namespace thrust {

template <class Call, class Input, class T = __value_of<Input>, class Operation = plus<T>>
T __cl_reduce(const Call &call, Input first, Input last, T initial = T(), Operation operation = Operation()) {
    __index count = call.length(first, last);
    auto in = call.reads(first, count);
    return thrust::__total(call, count, __CL_AT(i) { return in[i]; }, initial, operation);
}
__CL_ALGORITHM(reduce)

template <class Call, class Keys, class Values, class KeysOut, class ValuesOut, class Equal = equal_to<>,
          class Operation = plus<>>
pair<KeysOut, ValuesOut> __cl_reduce_by_key(const Call &call, Keys first, Keys last, Values values, KeysOut keys_result,
                                            ValuesOut result, Equal are_equal = Equal(),
                                            Operation operation = Operation()) {
    __index count = call.length(first, last);
    __selection<Call> starts(call, count, thrust::__starts_run(call, first, count, are_equal));
    __places places = starts.places;
    auto in = call.reads(values, count);
    auto out = call.writes(result, starts.passed);
    auto get = __CL_AT(i) { return in[i]; };
    __run_totals<__value_of<Values>, Call> memory(call, count, __CL_AT(i) { return places.passes(i); }, get, operation);
    auto *totals = memory.data;
    thrust::__each(call, count, __CL_AT(i) {
        if (i + 1 == count || places.passes(i + 1)) out[places.passed_before(i + 1) - 1] = totals[i].value;
    });
    return {starts.copy(call, first, count, keys_result), after(result, starts.passed)};
}
__CL_ALGORITHM(reduce_by_key)

}  // namespace thrust
