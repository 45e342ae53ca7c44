// thrust::tuple. A tuple of references assigns through them, which is how a zip iterator is written to.
#pragma once

#include <thrust/pair.h>

namespace std {
template <class> struct tuple_size;
template <size_t, class> struct tuple_element;
}

namespace thrust {

template <size_t count, size_t... done> struct __count_to : __count_to<count - 1, count - 1, done...> {};
template <size_t... done> struct __count_to<0, done...> { using type = std::index_sequence<done...>; };

template <size_t position, class T> struct __member { T value; };
template <size_t position, class T> struct __member<position, T &> {
    T &value;
    __forceinline__ __member &operator=(const __member &other) { return value = other.value, *this; }
};

template <size_t position, class T> __forceinline__ constexpr T &get(__member<position, T> &member) {
    return member.value;
}
template <size_t position, class T> __forceinline__ constexpr const T &get(const __member<position, T> &member) {
    return member.value;
}
template <size_t position, class A, class B> constexpr auto &get(pair<A, B> &both) {
    if constexpr (position == 0) return both.first;
    else return both.second;
}
template <size_t position, class A, class B> constexpr auto &get(const pair<A, B> &both) {
    if constexpr (position == 0) return both.first;
    else return both.second;
}

template <class Positions, class... T> struct __members;
template <size_t... at, class... T> struct __members<std::index_sequence<at...>, T...> : __member<at, T>... {
    struct __from_values {};
    struct __from_tuple {};

    constexpr __members() : __member<at, T>()... {}
    template <class... U>
    __forceinline__ constexpr __members(__from_values, U &&...values) : __member<at, T>{static_cast<T>(values)}... {}
    template <class Other>
    __forceinline__ constexpr __members(__from_tuple, Other &other)
        : __member<at, T>{static_cast<T>(thrust::get<at>(other))}... {}

    template <class Other> __forceinline__ void __assign(const Other &other) {
        (void(thrust::get<at>(*this) = thrust::get<at>(other)), ...);
    }
    template <class Other> __forceinline__ bool __equals(const Other &other) const {
        return ((thrust::get<at>(*this) == thrust::get<at>(other)) && ...);
    }
    template <class Other> __forceinline__ bool __precedes(const Other &other) const {
        bool is_less = false;
        (void)(((is_less = thrust::get<at>(*this) < thrust::get<at>(other)) ||
                thrust::get<at>(other) < thrust::get<at>(*this)) || ...);
        return is_less;
    }
    template <class Function> __forceinline__ decltype(auto) __apply(Function &&function) const {
        return function(thrust::get<at>(*this)...);
    }
};

template <class... T> struct __list {};
template <class From, class To, class = void> constexpr bool __fits = false;
template <class... U, class... T>
constexpr bool __fits<__list<U...>, __list<T...>, std::enable_if_t<sizeof...(U) == sizeof...(T)>> =
    (std::is_convertible_v<U, T> && ...);

template <class... T> struct tuple : __members<typename __count_to<sizeof...(T)>::type, T...> {
    using __base = __members<typename __count_to<sizeof...(T)>::type, T...>;
    using __values = typename __base::__from_values;
    using __whole = typename __base::__from_tuple;
    template <class... U> using __if_fits = std::enable_if_t<__fits<__list<U...>, __list<T...>>>;

    constexpr tuple() {}
    template <class... U, class = __if_fits<U &...>>
    __forceinline__ constexpr tuple(U &&...values) : __base(__values(), values...) {}
    template <class... U, class = __if_fits<const U &...>>
    __forceinline__ constexpr tuple(const tuple<U...> &other) : __base(__whole(), other) {}
    template <class... U, class = __if_fits<U &...>>
    __forceinline__ constexpr tuple(tuple<U...> &other) : __base(__whole(), other) {}
    template <class A, class B> constexpr tuple(const pair<A, B> &other) : __base(__whole(), other) {}

    template <class... U> __forceinline__ tuple &operator=(const tuple<U...> &other) {
        return this->__assign(other), *this;
    }
    template <class A, class B> tuple &operator=(const pair<A, B> &other) { return this->__assign(other), *this; }

    // Structured bindings look for these.
    template <size_t position> constexpr auto &get() & { return thrust::get<position>(*this); }
    template <size_t position> constexpr auto &get() const & { return thrust::get<position>(*this); }
    template <size_t position> constexpr typename std::tuple_element<position, tuple>::type get() && {
        return thrust::get<position>(*this);
    }
};
template <class... T> tuple(T...) -> tuple<T...>;

#define __CL_COMPARISON(symbol, answer) \
    template <class... T, class... U> \
    __forceinline__ bool operator symbol(const tuple<T...> &a, const tuple<U...> &b) { return answer; }
__CL_COMPARISON(==, a.__equals(b)) __CL_COMPARISON(!=, !a.__equals(b))
__CL_COMPARISON(<, a.__precedes(b)) __CL_COMPARISON(>, b.__precedes(a))
__CL_COMPARISON(<=, !b.__precedes(a)) __CL_COMPARISON(>=, !a.__precedes(b))
#undef __CL_COMPARISON

template <class... T> __forceinline__ constexpr tuple<T...> make_tuple(T... values) { return tuple<T...>(values...); }
template <class... T> __forceinline__ tuple<T &...> tie(T &...variables) { return tuple<T &...>(variables...); }

template <size_t position, class T> std::type_identity<T> __type_at(const __member<position, T> &);

using std::tuple_element;
using std::tuple_size;
template <size_t position, class T> using tuple_element_t = typename tuple_element<position, T>::type;
template <class T> constexpr size_t tuple_size_v = tuple_size<T>::value;

}  // namespace thrust

template <class... T> struct std::tuple_size<thrust::tuple<T...>> : std::integral_constant<size_t, sizeof...(T)> {};
template <size_t position, class... T> struct std::tuple_element<position, thrust::tuple<T...>> {
    using type = typename decltype(thrust::__type_at<position>(std::declval<thrust::tuple<T...>>()))::type;
};
