// Keeping the first of each run of equal elements.
#pragma once

#include <thrust/count.h>

namespace thrust {

template <class Call, class Input, class Output, class Equal = equal_to<>>
Output __cl_unique_copy(const Call &call, Input first, Input last, Output result, Equal are_equal = Equal()) {
    __index count = call.length(first, last);
    __selection<Call> starts(call, count, thrust::__starts_run(call, first, count, are_equal));
    return starts.copy(call, first, count, result);
}
__CL_ALGORITHM(unique_copy)

template <class Call, class Iterator, class Equal = equal_to<>>
Iterator __cl_unique(const Call &call, Iterator first, Iterator last, Equal are_equal = Equal()) {
    __index count = call.length(first, last);
    __snapshot<Iterator, Call> old(call, first, count);
    return thrust::__cl_unique_copy(call, old.data, old.data + count, first, are_equal);
}
__CL_ALGORITHM(unique)

template <class Call, class Keys, class Values, class KeysOut, class ValuesOut, class Equal = equal_to<>>
pair<KeysOut, ValuesOut> __cl_unique_by_key_copy(const Call &call, Keys first, Keys last, Values values,
                                                 KeysOut keys_result, ValuesOut result, Equal are_equal = Equal()) {
    __index count = call.length(first, last);
    __selection<Call> starts(call, count, thrust::__starts_run(call, first, count, are_equal));
    return {starts.copy(call, first, count, keys_result), starts.copy(call, values, count, result)};
}
__CL_ALGORITHM(unique_by_key_copy)

template <class Call, class Keys, class Values, class Equal = equal_to<>>
pair<Keys, Values> __cl_unique_by_key(const Call &call, Keys first, Keys last, Values values,
                                      Equal are_equal = Equal()) {
    __index count = call.length(first, last);
    __snapshot<Keys, Call> old_keys(call, first, count);
    __snapshot<Values, Call> old(call, values, count);
    return thrust::__cl_unique_by_key_copy(call, old_keys.data, old_keys.data + count, old.data, first, values,
                                           are_equal);
}
__CL_ALGORITHM(unique_by_key)

template <class Call, class Input, class Equal = equal_to<>>
ptrdiff_t __cl_unique_count(const Call &call, Input first, Input last, Equal are_equal = Equal()) {
    __index count = call.length(first, last);
    return thrust::__count_where(call, count, thrust::__starts_run(call, first, count, are_equal));
}
__CL_ALGORITHM(unique_count)

}  // namespace thrust
