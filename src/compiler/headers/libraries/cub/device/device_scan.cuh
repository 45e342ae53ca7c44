// cub::DeviceScan.
#pragma once

#include <cub/__device.cuh>

namespace cub {

__CL_CUB_CALL(DeviceScan, InclusiveSum);
__CL_CUB_CALL(DeviceScan, ExclusiveSum);
__CL_CUB_CALL(DeviceScan, InclusiveScan);
__CL_CUB_CALL(DeviceScan, InclusiveScanInit);
__CL_CUB_CALL(DeviceScan, ExclusiveScan);

class DeviceScan {
    // `initial` is a `NullType` if there is none.
    template <bool is_inclusive, class Name, class Input, class Output, class Operation, class Initial>
    static cudaError_t scan(__call<Name> call, void *storage, size_t &bytes, Input first, Output result, __index count,
                            Operation operation, Initial initial) {
        constexpr bool has_initial = !std::is_same_v<Initial, NullType>;
        using Start = std::conditional_t<has_initial, Initial, __value_of<Input>>;
        using T = std::decay_t<decltype(operation(std::declval<Start &>(), std::declval<__value_of<Input> &>()))>;
        T *totals = cub::__storage<T>(call, storage, bytes, count + __cl_library::scratch_for(count), 4);
        if (!totals) return cudaSuccess;
        auto in = call.reads(first, count);
        auto out = call.writes(result, count);
        __cl_library::each(call, count, __CL_AT(i) {
            if constexpr (!is_inclusive) totals[i] = i == 0 ? T(initial) : T(in[i - 1]);
            else if constexpr (has_initial) totals[i] = i == 0 ? T(operation(initial, in[0])) : T(in[i]);
            else totals[i] = in[i];
        });
        __cl_library::scan_in_place(call, totals, count, operation, totals + count);
        __cl_library::each(call, count, __CL_AT(i) { out[i] = totals[i]; });
        return cudaPeekAtLastError();
    }

    // Each call also has a form with one range, which it replaces.
    template <class Output> using IfOutput = decltype(std::declval<Output &>()[0]);

public:
#define __CL_SUM(name, is_inclusive, initial) \
    template <class Input, class Output, class = IfOutput<Output>> \
    static cudaError_t name(void *storage, size_t &bytes, Input in, Output out, __index count, \
                            cudaStream_t stream = 0) { \
        __call<__cl_call_cub__DeviceScan__##name##_named> call{stream}; \
        return scan<is_inclusive>(call, storage, bytes, in, out, count, Sum(), initial); \
    } \
    template <class Data> \
    static cudaError_t name(void *storage, size_t &bytes, Data data, __index count, cudaStream_t stream = 0) { \
        return name(storage, bytes, data, data, count, stream); \
    }
    __CL_SUM(InclusiveSum, true, NullType())
    __CL_SUM(ExclusiveSum, false, __value_of<Input>())
#undef __CL_SUM

    template <class Input, class Output, class Operation, class = IfOutput<Output>>
    static cudaError_t InclusiveScan(void *storage, size_t &bytes, Input in, Output out, Operation operation,
                                     __index count, cudaStream_t stream = 0) {
        __call<__cl_call_cub__DeviceScan__InclusiveScan_named> call{stream};
        return scan<true>(call, storage, bytes, in, out, count, operation, NullType());
    }
    template <class Data, class Operation>
    static cudaError_t InclusiveScan(void *storage, size_t &bytes, Data data, Operation operation, __index count,
                                     cudaStream_t stream = 0) {
        return InclusiveScan(storage, bytes, data, data, operation, count, stream);
    }
    template <class Input, class Output, class Operation, class T>
    static cudaError_t InclusiveScanInit(void *storage, size_t &bytes, Input in, Output out, Operation operation,
                                         T initial, __index count, cudaStream_t stream = 0) {
        __call<__cl_call_cub__DeviceScan__InclusiveScanInit_named> call{stream};
        return scan<true>(call, storage, bytes, in, out, count, operation, initial);
    }
    template <class Input, class Output, class Operation, class T, class = IfOutput<Output>>
    static cudaError_t ExclusiveScan(void *storage, size_t &bytes, Input in, Output out, Operation operation, T initial,
                                     __index count, cudaStream_t stream = 0) {
        __call<__cl_call_cub__DeviceScan__ExclusiveScan_named> call{stream};
        return scan<false>(call, storage, bytes, in, out, count, operation, initial);
    }
    template <class Data, class Operation, class T>
    static cudaError_t ExclusiveScan(void *storage, size_t &bytes, Data data, Operation operation, T initial,
                                     __index count, cudaStream_t stream = 0) {
        return ExclusiveScan(storage, bytes, data, data, operation, initial, count, stream);
    }
};

}  // namespace cub
