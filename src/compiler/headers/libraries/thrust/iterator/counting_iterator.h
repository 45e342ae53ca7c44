// An iterator over consecutive numbers, which are in no memory.
#pragma once

#include <thrust/iterator/iterator_traits.h>

namespace thrust {

template <class T, class... Unused> class counting_iterator {
    T value_;

public:
    static constexpr int __side = __cl_library::any;
    using value_type = T;
    using reference = T;

    explicit counting_iterator(T value = T()) : value_(value) {}
    T base() const { return value_; }
    __forceinline__ T operator[](ptrdiff_t index) const { return T(value_ + index); }
    counting_iterator &operator+=(ptrdiff_t count) { return value_ = T(value_ + count), *this; }

    ptrdiff_t __minus(const counting_iterator &other) const { return ptrdiff_t(value_) - ptrdiff_t(other.value_); }
    template <class Call> counting_iterator __lowered(const Call &, __index, bool) const { return *this; }
    __CL_ITERATOR(counting_iterator)
};

template <class T> counting_iterator<T> make_counting_iterator(T value) { return counting_iterator<T>(value); }

}  // namespace thrust
