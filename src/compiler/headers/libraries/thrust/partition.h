// Separating the elements that pass a test from the others, which is always stable here.
#pragma once

#include <thrust/find.h>

namespace thrust {

template <class Call, class Input, class Passed, class Failed>
pair<Passed, Failed> __separate(const Call &call, const __selection<Call> &chosen, Input first, __index count,
                                Passed passed_result, Failed failed_result) {
    auto in = call.reads(first, count);
    auto passed = call.writes(passed_result, chosen.passed);
    auto failed = call.writes(failed_result, count - chosen.passed);
    __places places = chosen.places;
    thrust::__each(call, count, __CL_AT(i) {
        if (places.passes(i)) passed[places.passed_before(i)] = in[i];
        else failed[i - places.passed_before(i)] = in[i];
    });
    return {after(passed_result, chosen.passed), after(failed_result, count - chosen.passed)};
}

template <class Call, class Input, class Stencil, class Passed, class Failed, class Predicate>
pair<Passed, Failed> __cl_partition_copy(const Call &call, Input first, Input last, Stencil stencil, Passed passed,
                                         Failed failed, Predicate predicate) {
    __index count = call.length(first, last);
    __selection<Call> chosen(call, count, thrust::__test(call, stencil, count, predicate));
    return thrust::__separate(call, chosen, first, count, passed, failed);
}
template <class Call, class Input, class Passed, class Failed, class Predicate>
pair<Passed, Failed> __cl_partition_copy(const Call &call, Input first, Input last, Passed passed, Failed failed,
                                         Predicate predicate) {
    return thrust::__cl_partition_copy(call, first, last, first, passed, failed, predicate);
}
__CL_ALGORITHM(partition_copy)
__CL_SYNONYM(stable_partition_copy, partition_copy)

template <class Call, class Iterator, class Stencil, class Predicate>
Iterator __cl_partition(const Call &call, Iterator first, Iterator last, Stencil stencil, Predicate predicate) {
    __index count = call.length(first, last);
    __selection<Call> chosen(call, count, thrust::__test(call, stencil, count, predicate));
    __snapshot<Iterator, Call> old(call, first, count);
    return thrust::__separate(call, chosen, old.data, count, first, after(first, chosen.passed)).first;
}
template <class Call, class Iterator, class Predicate>
Iterator __cl_partition(const Call &call, Iterator first, Iterator last, Predicate predicate) {
    return thrust::__cl_partition(call, first, last, first, predicate);
}
__CL_ALGORITHM(partition)
__CL_SYNONYM(stable_partition, partition)
__CL_SYNONYM(partition_point, find_if_not)

template <class Call, class Input, class Predicate>
bool __cl_is_partitioned(const Call &call, Input first, Input last, Predicate predicate) {
    return thrust::__cl_find_if(call, thrust::__cl_find_if_not(call, first, last, predicate), last, predicate) == last;
}
__CL_ALGORITHM(is_partitioned)

}  // namespace thrust
