// Running totals of what a function gives for each element.
#pragma once

#include <thrust/iterator/transform_iterator.h>
#include <thrust/scan.h>

namespace thrust {

template <class Call, class Input, class Output, class Function, class... Rest>
Output __cl_transform_inclusive_scan(const Call &call, Input first, Input last, Output result, Function function,
                                     Rest... rest) {
    auto values = thrust::make_transform_iterator(first, function);
    return thrust::__cl_inclusive_scan(call, values, values + call.length(first, last), result, rest...);
}
__CL_ALGORITHM(transform_inclusive_scan)

template <class Call, class Input, class Output, class Function, class T, class Operation>
Output __cl_transform_exclusive_scan(const Call &call, Input first, Input last, Output result, Function function,
                                     T initial, Operation operation) {
    auto values = thrust::make_transform_iterator(first, function);
    return thrust::__cl_exclusive_scan(call, values, values + call.length(first, last), result, initial, operation);
}
__CL_ALGORITHM(transform_exclusive_scan)

}  // namespace thrust
