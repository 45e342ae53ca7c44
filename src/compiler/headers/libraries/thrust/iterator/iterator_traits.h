// What the algorithms ask about an iterator, and the operators that all of ours share.
#pragma once

#include <__library/call.h>
#include <iterator>

namespace thrust {

using __index = __cl_library::index;

struct use_default {};

template <class Iterator, class = void> struct __types_of {
    using reference = decltype(*std::declval<Iterator &>());
    using value_type = std::remove_cv_t<std::remove_reference_t<reference>>;
    static constexpr int __runs_on = __cl_library::host;
};
template <class Iterator> struct __types_of<Iterator, std::enable_if_t<__cl_library::is_ours<Iterator>>> {
    using reference = typename Iterator::reference;
    using value_type = typename Iterator::value_type;
    static constexpr int __runs_on = Iterator::__side;
};

template <class Iterator> struct iterator_traits : __types_of<Iterator> {
    using difference_type = ptrdiff_t;
    using pointer = typename __types_of<Iterator>::value_type *;
};
template <class Iterator> using iterator_value_t = typename __types_of<Iterator>::value_type;
template <class Iterator> using iterator_reference_t = typename __types_of<Iterator>::reference;
template <class Iterator> using iterator_difference_t = ptrdiff_t;
template <class Iterator> struct iterator_value { using type = iterator_value_t<Iterator>; };
template <class Iterator> struct iterator_reference { using type = iterator_reference_t<Iterator>; };
template <class Iterator> struct iterator_difference { using type = ptrdiff_t; };

// Where the elements of an argument are. One that is no iterator fits either side.
template <class T, class = void> constexpr int __side_of = __cl_library::any;
template <class T>
constexpr int __side_of<T, decltype(void(*++std::declval<T &>()))> = __types_of<T>::__runs_on;

// Returns the value of a reference to device memory, and anything else as it is.
template <class T> class device_reference;
template <class T> __forceinline__ T &&__read(T &&value) { return static_cast<T &&>(value); }
template <class T> std::remove_cv_t<T> __read(device_reference<T> &&reference) { return reference; }
template <class T> std::remove_cv_t<T> __read(device_reference<T> &reference) { return reference; }
template <class T> std::remove_cv_t<T> __read(const device_reference<T> &reference) { return reference; }

// The operators of a random-access iterator. The class must have `[]`, `+=` and `__minus`.
#define __CL_ITERATOR(Self) \
    using difference_type = ptrdiff_t; \
    __forceinline__ decltype(auto) operator*() const { return (*this)[0]; } \
    Self &operator++() { return *this += 1; } \
    Self &operator--() { return *this += -1; } \
    Self &operator-=(ptrdiff_t count) { return *this += -count; } \
    Self operator++(int) { return (*this += 1) - 1; } \
    Self operator--(int) { return (*this += -1) + 1; } \
    friend Self operator+(Self position, ptrdiff_t count) { return position += count; } \
    friend Self operator+(ptrdiff_t count, Self position) { return position += count; } \
    friend Self operator-(Self position, ptrdiff_t count) { return position += -count; } \
    friend ptrdiff_t operator-(const Self &a, const Self &b) { return a.__minus(b); } \
    friend bool operator==(const Self &a, const Self &b) { return a.__minus(b) == 0; } \
    friend bool operator!=(const Self &a, const Self &b) { return a.__minus(b) != 0; } \
    friend bool operator<(const Self &a, const Self &b) { return a.__minus(b) < 0; } \
    friend bool operator>(const Self &a, const Self &b) { return a.__minus(b) > 0; } \
    friend bool operator<=(const Self &a, const Self &b) { return a.__minus(b) <= 0; } \
    friend bool operator>=(const Self &a, const Self &b) { return a.__minus(b) >= 0; }

template <class Iterator> ptrdiff_t distance(Iterator first, Iterator last) {
    if constexpr (__cl_library::has_subscript<Iterator>) return last - first;
    else return std::distance(first, last);
}
template <class Iterator, class Count> void advance(Iterator &position, Count count) {
    if constexpr (__cl_library::has_subscript<Iterator>) position += count;
    else std::advance(position, count);
}
template <class Iterator> Iterator next(Iterator position, ptrdiff_t count = 1) {
    return thrust::advance(position, count), position;
}
template <class Iterator> Iterator prev(Iterator position, ptrdiff_t count = 1) {
    return thrust::next(position, -count);
}

}  // namespace thrust
