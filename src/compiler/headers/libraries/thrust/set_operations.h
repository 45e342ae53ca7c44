// Sets, as sorted ranges. Each copy of a value in one range is matched by one copy in the other.
#pragma once

#include <thrust/binary_search.h>
#include <thrust/merge.h>

namespace thrust {

// Copies the elements of the first range that have a match in the second, or those that have none.
template <class Call, class A, class B, class Output, class Less>
Output __copy_matched(const Call &call, A first, A last, B second, B second_last, Output result, Less is_less,
                      bool is_match_wanted) {
    auto a = thrust::__as_sorted(call, first, last, is_less);
    auto b = thrust::__as_sorted(call, second, second_last, is_less);
    __selection<Call> chosen(call, a.count, __CL_AT(i) {
        __value_of<A> value = a.elements[i];
        return (i - a.lower_bound(value) < b.upper_bound(value) - b.lower_bound(value)) == is_match_wanted;
    });
    return chosen.copy(call, first, a.count, result);
}

template <class Call, class A, class B, class Output, class Less = less<>>
Output __cl_set_intersection(const Call &call, A first, A last, B second, B second_last, Output result,
                             Less is_less = Less()) {
    return thrust::__copy_matched(call, first, last, second, second_last, result, is_less, true);
}
__CL_ALGORITHM(set_intersection)

template <class Call, class A, class B, class Output, class Less = less<>>
Output __cl_set_difference(const Call &call, A first, A last, B second, B second_last, Output result,
                           Less is_less = Less()) {
    return thrust::__copy_matched(call, first, last, second, second_last, result, is_less, false);
}
__CL_ALGORITHM(set_difference)

template <class Call, class A, class B, class Output, class Less = less<>>
Output __cl_set_union(const Call &call, A first, A last, B second, B second_last, Output result,
                      Less is_less = Less()) {
    __buffer<__value_of<B>, Call> only_second(call.length(second, second_last));
    auto *end = thrust::__cl_set_difference(call, second, second_last, first, last, only_second.data, is_less);
    return thrust::__cl_merge(call, first, last, only_second.data, end, result, is_less);
}
__CL_ALGORITHM(set_union)

template <class Call, class A, class B, class Output, class Less = less<>>
Output __cl_set_symmetric_difference(const Call &call, A first, A last, B second, B second_last, Output result,
                                     Less is_less = Less()) {
    __buffer<__value_of<A>, Call> a(call.length(first, last));
    __buffer<__value_of<B>, Call> b(call.length(second, second_last));
    auto *a_end = thrust::__cl_set_difference(call, first, last, second, second_last, a.data, is_less);
    auto *b_end = thrust::__cl_set_difference(call, second, second_last, first, last, b.data, is_less);
    return thrust::__cl_merge(call, a.data, a_end, b.data, b_end, result, is_less);
}
__CL_ALGORITHM(set_symmetric_difference)

}  // namespace thrust
