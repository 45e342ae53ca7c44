// Joining two sorted ranges.
#pragma once

#include <thrust/__algorithm.h>

namespace thrust {

// Calls `take(i, is_from_second, index)` for each element of the result.
template <class Call, class A, class B, class Less, class Take>
void __each_merged(const Call &call, A a, __index a_count, B b, __index b_count, Less is_less, Take take) {
    thrust::__each(call, a_count + b_count, __CL_AT(i) {
        // Finds how many of the elements before this one come from the first range.
        __index low = i > b_count ? i - b_count : 0, high = __cl_library::smaller(i, a_count);
        while (low < high) {
            __index middle = (low + high) >> 1;
            if (is_less(b[i - 1 - middle], a[middle])) high = middle;
            else low = middle + 1;
        }
        bool is_from_second = low == a_count || (i - low < b_count && is_less(b[i - low], a[low]));
        take(i, is_from_second, is_from_second ? i - low : low);
    });
}

template <class A, class B, class Output> auto __take_from(A a, B b, Output out) {
    return [=](__index i, bool is_from_second, __index source) mutable {
        if (is_from_second) out[i] = b[source];
        else out[i] = a[source];
    };
}

template <class Call, class A, class B, class Output, class Less = less<>>
Output __cl_merge(const Call &call, A first, A last, B second, B second_last, Output result, Less is_less = Less()) {
    __index a_count = call.length(first, last), b_count = call.length(second, second_last);
    auto a = call.reads(first, a_count);
    auto b = call.reads(second, b_count);
    auto take = thrust::__take_from(a, b, call.writes(result, a_count + b_count));
    thrust::__each_merged(call, a, a_count, b, b_count, is_less, take);
    return after(result, a_count + b_count);
}
__CL_ALGORITHM(merge)

template <class Call, class A, class B, class ValuesA, class ValuesB, class KeysOut, class ValuesOut,
          class Less = less<>>
pair<KeysOut, ValuesOut> __cl_merge_by_key(const Call &call, A first, A last, B second, B second_last, ValuesA a_values,
                                           ValuesB b_values, KeysOut keys_result, ValuesOut result,
                                           Less is_less = Less()) {
    __index a_count = call.length(first, last), b_count = call.length(second, second_last), count = a_count + b_count;
    auto take = thrust::__take_from(call.reads(a_values, a_count), call.reads(b_values, b_count),
                                    call.writes(result, count));
    thrust::__each_merged(call, call.reads(first, a_count), a_count, call.reads(second, b_count), b_count, is_less,
                          take);
    return {thrust::__cl_merge(call, first, last, second, second_last, keys_result, is_less), after(result, count)};
}
__CL_ALGORITHM(merge_by_key)

}  // namespace thrust
