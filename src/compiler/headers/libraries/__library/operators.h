// Operators as function objects, which Thrust and CUB share.
#pragma once

#include <limits>
#include <utility>

namespace __cl_library::operators {

#define __CL_BINARY(name, Result, ...) \
    template <class T = void> struct name { \
        using first_argument_type = T; \
        using second_argument_type = T; \
        using result_type = Result; \
        __forceinline__ constexpr Result operator()(const T &a, const T &b) const { return __VA_ARGS__; } \
    }; \
    template <> struct name<void> { \
        template <class A, class B> __forceinline__ constexpr auto operator()(const A &a, const B &b) const { \
            return __VA_ARGS__; \
        } \
    };
__CL_BINARY(plus, T, a + b) __CL_BINARY(minus, T, a - b) __CL_BINARY(multiplies, T, a * b)
__CL_BINARY(divides, T, a / b) __CL_BINARY(modulus, T, a % b)
__CL_BINARY(bit_and, T, a & b) __CL_BINARY(bit_or, T, a | b) __CL_BINARY(bit_xor, T, a ^ b)
__CL_BINARY(maximum, T, a < b ? b : a) __CL_BINARY(minimum, T, b < a ? b : a)
__CL_BINARY(equal_to, bool, a == b) __CL_BINARY(not_equal_to, bool, a != b)
__CL_BINARY(less, bool, a < b) __CL_BINARY(greater, bool, a > b)
__CL_BINARY(less_equal, bool, a <= b) __CL_BINARY(greater_equal, bool, a >= b)
__CL_BINARY(logical_and, bool, a && b) __CL_BINARY(logical_or, bool, a || b)
#undef __CL_BINARY

#define __CL_UNARY(name, Result, ...) \
    template <class T = void> struct name { \
        using argument_type = T; \
        using result_type = Result; \
        __forceinline__ constexpr Result operator()(const T &a) const { return __VA_ARGS__; } \
    }; \
    template <> struct name<void> { \
        template <class A> __forceinline__ constexpr auto operator()(const A &a) const { return __VA_ARGS__; } \
    };
__CL_UNARY(negate, T, -a) __CL_UNARY(square, T, a * a) __CL_UNARY(logical_not, bool, !a) __CL_UNARY(identity, T, a)
#undef __CL_UNARY

template <class Predicate> struct __negation {
    mutable Predicate predicate;
    template <class... T> __forceinline__ bool operator()(T &&...values) const { return !predicate(values...); }
};
template <class Predicate> __negation<Predicate> not_fn(Predicate predicate) { return {predicate}; }

}  // namespace __cl_library::operators

// CUDA 13 moved these to libcu++. With a directive, they are found only where NVIDIA's headers have not declared them.
namespace __cl_library::in_cuda {
using operators::maximum, operators::minimum;
template <class Result, class Function> Function proclaim_return_type(Function function) { return function; }
}
namespace __cl_library::in_cuda_std {
using operators::plus, operators::minus, operators::multiplies, operators::divides, operators::modulus,
    operators::bit_and, operators::bit_or, operators::bit_xor, operators::equal_to, operators::not_equal_to,
    operators::less, operators::greater, operators::less_equal, operators::greater_equal, operators::logical_and,
    operators::logical_or, operators::logical_not, operators::negate, operators::not_fn;
using identity = operators::identity<>;
using std::make_pair, std::max, std::min, std::numeric_limits, std::pair;
}
namespace cuda {
using namespace ::__cl_library::in_cuda;
namespace std {
using namespace ::__cl_library::in_cuda_std;
}
}
