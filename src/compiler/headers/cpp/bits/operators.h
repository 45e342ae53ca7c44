// Operators as function objects.
#pragma once

namespace std {

#define __CL_OPERATOR(name, symbol) \
    template <class T = void> struct name { \
        __forceinline__ constexpr auto operator()(const T &a, const T &b) const { return a symbol b; } \
    }; \
    template <> struct name<void> { \
        template <class A, class B> __forceinline__ constexpr auto operator()(const A &a, const B &b) const { \
            return a symbol b; \
        } \
    };
__CL_OPERATOR(plus, +) __CL_OPERATOR(minus, -) __CL_OPERATOR(multiplies, *) __CL_OPERATOR(divides, /)
__CL_OPERATOR(equal_to, ==) __CL_OPERATOR(not_equal_to, !=) __CL_OPERATOR(less, <) __CL_OPERATOR(greater, >)
__CL_OPERATOR(less_equal, <=) __CL_OPERATOR(greater_equal, >=)
__CL_OPERATOR(modulus, %) __CL_OPERATOR(bit_and, &) __CL_OPERATOR(bit_or, |) __CL_OPERATOR(bit_xor, ^)
__CL_OPERATOR(logical_and, &&) __CL_OPERATOR(logical_or, ||)
#undef __CL_OPERATOR

template <class T> struct negate {
    constexpr T operator()(const T &value) const { return -value; }
};

}  // namespace std
