// Copying, which is the only algorithm that can go between the host and the device.
#pragma once

#include <thrust/__algorithm.h>

namespace thrust {

template <class Call, class Input, class Output>
Output __cl_copy_n(const Call &call, Input first, __index count, Output result) {
    using T = __value_of<Input>;
    constexpr bool is_mixed = Call::side == __cl_library::mixed;
    constexpr int from = is_mixed ? __side_of<Input> : Call::side, to = is_mixed ? __side_of<Output> : Call::side;
    constexpr bool is_from_device = from == __cl_library::device, is_to_device = to == __cl_library::device;
    auto source = call.template on<from>();
    auto target = call.template on<to>();
    auto in = source.reads(first, count);
    auto out = target.writes(result, count);
    constexpr bool is_in_plain = std::is_pointer_v<decltype(in)>, is_out_plain = std::is_same_v<decltype(out), T *>;
    constexpr auto kind = !is_from_device ? cudaMemcpyHostToDevice
                          : is_to_device  ? cudaMemcpyDeviceToDevice
                                          : cudaMemcpyDeviceToHost;

    if constexpr (is_in_plain && is_out_plain && (is_from_device || is_to_device)) {
        if (count > 0) call.copy_bytes(out, in, count * sizeof(T), kind);
    } else if constexpr (is_in_plain && is_out_plain && from == __cl_library::host && __is_trivially_copyable(T)) {
        if (count > 0) memmove(out, in, count * sizeof(T));
    } else if constexpr (from == to) {
        thrust::__each(source, count, __CL_AT(i) { out[i] = in[i]; });
    } else if constexpr (!is_in_plain) {
        __snapshot<Input, decltype(source)> values(source, first, count);
        using Address = std::conditional_t<is_from_device, device_ptr<T>, T *>;
        thrust::__cl_copy_n(call, Address(values.data), count, result);
    } else if (count > 0) {
        __buffer<T, decltype(target)> values(count);
        call.copy_bytes(values.data, in, count * sizeof(T), kind);
        thrust::__cl_copy_n(target, values.data, count, result);
    }
    return after(result, count);
}
__CL_COUNTED_ALGORITHM(copy_n)

template <class Call, class Input, class Output>
Output __cl_copy(const Call &call, Input first, Input last, Output result) {
    // A stream's iterator cannot be counted first.
    if constexpr (Call::side == __cl_library::host && !__cl_library::has_subscript<Input>) {
        for (; first != last; ++first, ++result) *result = *first;
        return result;
    } else {
        return thrust::__cl_copy_n(call, first, call.length(first, last), result);
    }
}
__CL_ALGORITHM(copy)

template <class Call, class Input, class Stencil, class Output, class Predicate>
Output __cl_copy_if(const Call &call, Input first, Input last, Stencil stencil, Output result, Predicate predicate) {
    __index count = call.length(first, last);
    __selection<Call> chosen(call, count, thrust::__test(call, stencil, count, predicate));
    return chosen.copy(call, first, count, result);
}
template <class Call, class Input, class Output, class Predicate>
Output __cl_copy_if(const Call &call, Input first, Input last, Output result, Predicate predicate) {
    return thrust::__cl_copy_if(call, first, last, first, result, predicate);
}
__CL_ALGORITHM(copy_if)

}  // namespace thrust
