// An output iterator that keeps nothing.
#pragma once

#include <thrust/iterator/iterator_traits.h>

namespace thrust {

struct __discarded {
    __discarded() = default;
    template <class T> __forceinline__ __discarded(const T &) {}
    template <class T> __forceinline__ __discarded &operator=(const T &) { return *this; }
};

template <class Unused = use_default> class discard_iterator {
    ptrdiff_t position_;

public:
    static constexpr int __side = __cl_library::any;
    using value_type = __discarded;
    using reference = __discarded;

    explicit discard_iterator(ptrdiff_t position = 0) : position_(position) {}
    __forceinline__ __discarded operator[](ptrdiff_t) const { return {}; }
    discard_iterator &operator+=(ptrdiff_t count) { return position_ += count, *this; }

    ptrdiff_t __minus(const discard_iterator &other) const { return position_ - other.position_; }
    template <class Call> discard_iterator __lowered(const Call &, __index, bool) const { return *this; }
    __CL_ITERATOR(discard_iterator)
};

inline discard_iterator<> make_discard_iterator(ptrdiff_t position = 0) { return discard_iterator<>(position); }

}  // namespace thrust
