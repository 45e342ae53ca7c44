// Function objects, and the placeholders from which `_1 * _2 + 3` makes one.
#pragma once

#include <__library/operators.h>
#include <thrust/iterator/iterator_traits.h>

namespace thrust {

using __cl_library::operators::plus, __cl_library::operators::minus, __cl_library::operators::multiplies,
    __cl_library::operators::divides, __cl_library::operators::modulus, __cl_library::operators::negate,
    __cl_library::operators::square, __cl_library::operators::identity, __cl_library::operators::maximum,
    __cl_library::operators::minimum, __cl_library::operators::bit_and, __cl_library::operators::bit_or,
    __cl_library::operators::bit_xor, __cl_library::operators::equal_to, __cl_library::operators::not_equal_to,
    __cl_library::operators::less, __cl_library::operators::greater, __cl_library::operators::less_equal,
    __cl_library::operators::greater_equal, __cl_library::operators::logical_and, __cl_library::operators::logical_or,
    __cl_library::operators::logical_not, __cl_library::operators::not_fn;

template <class Predicate> auto not1(Predicate predicate) { return thrust::not_fn(predicate); }
template <class Predicate> auto not2(Predicate predicate) { return thrust::not_fn(predicate); }

template <class A = void, class B = void> struct project1st {
    template <class T, class U> T operator()(const T &first, const U &) const { return first; }
};
template <class A = void, class B = void> struct project2nd {
    template <class T, class U> U operator()(const T &, const U &second) const { return second; }
};

// Older programs derive their function objects from these.
template <class Argument, class Result> struct unary_function {
    using argument_type = Argument;
    using result_type = Result;
};
template <class First, class Second, class Result> struct binary_function {
    using first_argument_type = First;
    using second_argument_type = Second;
    using result_type = Result;
};

namespace placeholders {

// An expression that has a placeholder in it. `Term` computes it from the arguments.
template <class Term> struct __expression {
    Term term;
    template <class... T>
    __forceinline__ decltype(auto) operator()(T &&...arguments) const { return term(arguments...); }
    template <class T> auto operator=(const T &value) const;
};
template <class T> constexpr bool __is_expression = false;
template <class Term> constexpr bool __is_expression<__expression<Term>> = true;

template <int position> struct __argument {
    template <class First, class... Rest> __forceinline__ auto &operator()(First &first, Rest &...rest) const {
        if constexpr (position == 0) return first;
        else return __argument<position - 1>()(rest...);
    }
};
template <class T> struct __constant {
    T value;
    template <class... U> __forceinline__ T operator()(U &...) const { return value; }
};
template <class T> auto __term_of(const T &operand) {
    if constexpr (__is_expression<T>) return operand.term;
    else return __constant<std::decay_t<decltype(thrust::__read(operand))>>{thrust::__read(operand)};
}

#define __CL_TERM(name, symbol) \
    template <class A, class B> struct __##name { \
        A a; \
        B b; \
        template <class... T> __forceinline__ auto operator()(T &...values) const { \
            return a(values...) symbol b(values...); \
        } \
    }; \
    template <class A, class B> auto __make_##name(A a, B b) { return __expression<__##name<A, B>>{{a, b}}; }
#define __CL_BINARY(name, symbol) \
    __CL_TERM(name, symbol) \
    template <class A, class B, class = std::enable_if_t<__is_expression<A> || __is_expression<B>>> \
    auto operator symbol(const A &a, const B &b) { return __make_##name(__term_of(a), __term_of(b)); }
#define __CL_UNARY(name, symbol) \
    template <class A> struct __##name { \
        A a; \
        template <class... T> __forceinline__ auto operator()(T &...values) const { return symbol a(values...); } \
    }; \
    template <class A> auto operator symbol(const __expression<A> &a) { return __expression<__##name<A>>{{a.term}}; }
__CL_BINARY(sum, +) __CL_BINARY(difference, -) __CL_BINARY(product, *) __CL_BINARY(quotient, /)
__CL_BINARY(remainder, %) __CL_BINARY(bits_both, &) __CL_BINARY(bits_either, |) __CL_BINARY(bits_differ, ^)
__CL_BINARY(left, <<) __CL_BINARY(right, >>) __CL_BINARY(both, &&) __CL_BINARY(either, ||)
__CL_BINARY(same, ==) __CL_BINARY(differ, !=) __CL_BINARY(below, <) __CL_BINARY(above, >)
__CL_BINARY(at_most, <=) __CL_BINARY(at_least, >=)
__CL_BINARY(add, +=) __CL_BINARY(subtract, -=) __CL_BINARY(multiply, *=) __CL_BINARY(divide, /=) __CL_BINARY(wrap, %=)
__CL_BINARY(keep, &=) __CL_BINARY(set, |=) __CL_BINARY(flip, ^=) __CL_TERM(assignment, =)
__CL_UNARY(negative, -) __CL_UNARY(positive, +) __CL_UNARY(opposite, !) __CL_UNARY(complement, ~)
__CL_UNARY(increment, ++) __CL_UNARY(decrement, --)
#undef __CL_TERM
#undef __CL_BINARY
#undef __CL_UNARY

template <class Term> template <class T> auto __expression<Term>::operator=(const T &value) const {
    return __make_assignment(term, __term_of(value));
}

constexpr __expression<__argument<0>> _1{};
constexpr __expression<__argument<1>> _2{};
constexpr __expression<__argument<2>> _3{};
constexpr __expression<__argument<3>> _4{};

}  // namespace placeholders

}  // namespace thrust
