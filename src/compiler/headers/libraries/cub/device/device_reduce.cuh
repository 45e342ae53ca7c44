// cub::DeviceReduce.
#pragma once

#include <cub/__device.cuh>

namespace cub {

__CL_CUB_CALL(DeviceReduce, Reduce);
__CL_CUB_CALL(DeviceReduce, TransformReduce);
__CL_CUB_CALL(DeviceReduce, Sum);
__CL_CUB_CALL(DeviceReduce, Min);
__CL_CUB_CALL(DeviceReduce, Max);
__CL_CUB_CALL(DeviceReduce, ArgMin);
__CL_CUB_CALL(DeviceReduce, ArgMax);

class DeviceReduce {
    // `get(element, i)` gives what to combine. `outputs()` checks the outputs, and returns what stores the total there.
    template <class T, class Name, class Input, class Get, class Operation, class Outputs>
    static cudaError_t run(__call<Name> call, void *storage, size_t &bytes, Input first, __index count, Get get,
                           Operation operation, T initial, Outputs outputs) {
        T *scratch = cub::__storage<T>(call, storage, bytes, __cl_library::scratch_for(count), 16);
        if (!scratch) return cudaSuccess;
        auto in = call.reads(first, count);
        auto store = outputs();
        auto finish = [=](const T &total) mutable { store(count > 0 ? T(operation(initial, total)) : initial); };
        auto value = __CL_AT(i) { return count > 0 ? T(get(in[i], i)) : initial; };
        __cl_library::reduce(call, count > 0 ? count : 1, value, operation, finish, scratch);
        return cudaPeekAtLastError();
    }

    template <class Name, class Input, class Output, class Operation, class Function, class Initial>
    static cudaError_t reduce(__call<Name> call, void *storage, size_t &bytes, Input first, Output result,
                              __index count, Operation operation, Function function, Initial initial) {
        using T = std::decay_t<decltype(operation(initial, function(std::declval<__value_of<Input> &>())))>;
        auto get = [=](auto &&element, __index) mutable __attribute__((always_inline)) { return function(element); };
        return run<T>(call, storage, bytes, first, count, get, operation, initial, [&] {
            return [out = call.writes(result, 1)](const T &total) mutable { out[0] = total; };
        });
    }

    template <class Name, class Input, class Operation, class Outputs>
    static cudaError_t find(__call<Name> call, void *storage, size_t &bytes, Input first, __index count,
                            Operation operation, __value_of<Input> otherwise, Outputs outputs) {
        using Pair = KeyValuePair<__index, __value_of<Input>>;
        auto get = [](auto &&element, __index i) __attribute__((always_inline)) { return Pair(i, element); };
        // The initial pair stands for an empty input, so it never wins against an element.
        auto choose = [=](const Pair &a, const Pair &b) { return a.key < 0 ? b : operation(a, b); };
        return run<Pair>(call, storage, bytes, first, count, get, choose, Pair(-1, otherwise), outputs);
    }

    using Same = __cl_library::operators::identity<>;
    template <class Input> using Limits = std::numeric_limits<__value_of<Input>>;
    template <class Count> using IfCount = std::enable_if_t<std::is_arithmetic_v<Count> || std::is_enum_v<Count>>;

public:
    template <class Input, class Output, class Operation, class T>
    static cudaError_t Reduce(void *storage, size_t &bytes, Input in, Output out, __index count, Operation operation,
                              T initial, cudaStream_t stream = 0) {
        __call<__cl_call_cub__DeviceReduce__Reduce_named> call{stream};
        return reduce(call, storage, bytes, in, out, count, operation, Same(), initial);
    }
    template <class Input, class Output, class Operation, class Function, class T>
    static cudaError_t TransformReduce(void *storage, size_t &bytes, Input in, Output out, __index count,
                                       Operation operation, Function function, T initial, cudaStream_t stream = 0) {
        __call<__cl_call_cub__DeviceReduce__TransformReduce_named> call{stream};
        return reduce(call, storage, bytes, in, out, count, operation, function, initial);
    }

#define __CL_REDUCE(name, initial) \
    template <class Input, class Output> \
    static cudaError_t name(void *storage, size_t &bytes, Input in, Output out, __index count, \
                            cudaStream_t stream = 0) { \
        __call<__cl_call_cub__DeviceReduce__##name##_named> call{stream}; \
        return reduce(call, storage, bytes, in, out, count, cub::name(), Same(), initial); \
    }
    __CL_REDUCE(Sum, __value_of<Output>())
    __CL_REDUCE(Min, Limits<Input>::max())
    __CL_REDUCE(Max, Limits<Input>::lowest())
#undef __CL_REDUCE

// The result is a pair, or a value and an index. CUB gives the index 1 for an empty input.
#define __CL_FIND(name, otherwise) \
    template <class Input, class Output, class Count, class = IfCount<Count>> \
    static cudaError_t name(void *storage, size_t &bytes, Input in, Output result, Count count, \
                            cudaStream_t stream = 0) { \
        __call<__cl_call_cub__DeviceReduce__##name##_named> call{stream}; \
        return find(call, storage, bytes, in, count, cub::name(), Limits<Input>::otherwise(), [&] { \
            return [out = call.writes(result, 1)](auto found) mutable { \
                out[0] = __value_of<Output>(found.key < 0 ? 1 : found.key, found.value); \
            }; \
        }); \
    } \
    template <class Input, class Values, class Indices, class = decltype(*std::declval<Indices &>())> \
    static cudaError_t name(void *storage, size_t &bytes, Input in, Values value, Indices index, __index count, \
                            cudaStream_t stream = 0) { \
        __call<__cl_call_cub__DeviceReduce__##name##_named> call{stream}; \
        return find(call, storage, bytes, in, count, cub::name(), Limits<Input>::otherwise(), [&] { \
            return [values = call.writes(value, 1), indices = call.writes(index, 1)](auto found) mutable { \
                values[0] = found.value, indices[0] = found.key < 0 ? 1 : found.key; \
            }; \
        }); \
    }
    __CL_FIND(ArgMin, max)
    __CL_FIND(ArgMax, lowest)
#undef __CL_FIND
};

}  // namespace cub
