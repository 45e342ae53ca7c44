// An iterator that has the same value everywhere.
#pragma once

#include <thrust/iterator/iterator_traits.h>

namespace thrust {

template <class T, class... Unused> class constant_iterator {
    T value_;
    ptrdiff_t position_;

public:
    static constexpr int __side = __cl_library::any;
    using value_type = T;
    using reference = T;

    constant_iterator(T value = T(), ptrdiff_t position = 0) : value_(value), position_(position) {}
    const T &value() const { return value_; }
    __forceinline__ T operator[](ptrdiff_t) const { return value_; }
    constant_iterator &operator+=(ptrdiff_t count) { return position_ += count, *this; }

    ptrdiff_t __minus(const constant_iterator &other) const { return position_ - other.position_; }
    template <class Call> constant_iterator __lowered(const Call &, __index, bool) const { return *this; }
    __CL_ITERATOR(constant_iterator)
};

template <class T> auto make_constant_iterator(T value, ptrdiff_t position = 0) {
    return constant_iterator<std::decay_t<decltype(thrust::__read(value))>>(thrust::__read(value), position);
}

}  // namespace thrust
