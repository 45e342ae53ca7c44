// Running totals.
#pragma once

#include <thrust/__by_key.h>

namespace thrust {

template <class T, class Call, class Get, class Output, class Operation>
Output __scan(const Call &call, __index count, Get get, Output result, Operation operation) {
    auto out = call.writes(result, count);
    __totals<T, Call> memory(call, count, get, operation);
    T *totals = memory.data;
    thrust::__each(call, count, __CL_AT(i) { out[i] = totals[i]; });
    return after(result, count);
}

template <class Call, class Input, class Output, class Operation = plus<>>
Output __cl_inclusive_scan(const Call &call, Input first, Input last, Output result,
                           Operation operation = Operation()) {
    __index count = call.length(first, last);
    auto in = call.reads(first, count);
    return thrust::__scan<__value_of<Input>>(call, count, __CL_AT(i) { return in[i]; }, result, operation);
}
template <class Call, class Input, class Output, class T, class Operation>
Output __cl_inclusive_scan(const Call &call, Input first, Input last, Output result, T initial, Operation operation) {
    __index count = call.length(first, last);
    auto in = call.reads(first, count);
    auto get = __CL_AT(i) { return i == 0 ? T(operation(initial, in[0])) : T(in[i]); };
    return thrust::__scan<T>(call, count, get, result, operation);
}
__CL_ALGORITHM(inclusive_scan)

template <class Call, class Input, class Output, class T = __value_of<Input>, class Operation = plus<>>
Output __cl_exclusive_scan(const Call &call, Input first, Input last, Output result, T initial = T(),
                           Operation operation = Operation()) {
    __index count = call.length(first, last);
    auto in = call.reads(first, count);
    auto get = __CL_AT(i) { return i == 0 ? initial : T(in[i - 1]); };
    return thrust::__scan<T>(call, count, get, result, operation);
}
__CL_ALGORITHM(exclusive_scan)

template <class T, class Call, class Starts, class Get, class Output, class Operation>
Output __scan_runs(const Call &call, __index count, Starts starts_run, Get get, Output result, Operation operation) {
    auto out = call.writes(result, count);
    __run_totals<T, Call> memory(call, count, starts_run, get, operation);
    auto *totals = memory.data;
    thrust::__each(call, count, __CL_AT(i) { out[i] = totals[i].value; });
    return after(result, count);
}

template <class Call, class Keys, class Values, class Output, class Equal = equal_to<>, class Operation = plus<>>
Output __cl_inclusive_scan_by_key(const Call &call, Keys first, Keys last, Values values, Output result,
                                  Equal are_equal = Equal(), Operation operation = Operation()) {
    __index count = call.length(first, last);
    auto in = call.reads(values, count);
    auto starts_run = thrust::__starts_run(call, first, count, are_equal);
    auto get = __CL_AT(i) { return in[i]; };
    return thrust::__scan_runs<__value_of<Values>>(call, count, starts_run, get, result, operation);
}
__CL_ALGORITHM(inclusive_scan_by_key)

template <class Call, class Keys, class Values, class Output, class T = __value_of<Values>, class Equal = equal_to<>,
          class Operation = plus<>>
Output __cl_exclusive_scan_by_key(const Call &call, Keys first, Keys last, Values values, Output result,
                                  T initial = T(), Equal are_equal = Equal(), Operation operation = Operation()) {
    __index count = call.length(first, last);
    auto in = call.reads(values, count);
    auto starts_run = thrust::__starts_run(call, first, count, are_equal);
    auto get = __CL_AT(i) { return starts_run(i) ? initial : T(in[i - 1]); };
    return thrust::__scan_runs<T>(call, count, starts_run, get, result, operation);
}
__CL_ALGORITHM(exclusive_scan_by_key)

}  // namespace thrust
