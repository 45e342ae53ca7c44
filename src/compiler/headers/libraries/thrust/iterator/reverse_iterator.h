// An iterator that goes backwards.
#pragma once

#include <thrust/iterator/iterator_traits.h>

namespace thrust {

template <class Iterator> class reverse_iterator {
    Iterator after_;

public:
    static constexpr int __side = __side_of<Iterator>;
    using value_type = iterator_value_t<Iterator>;
    using reference = iterator_reference_t<Iterator>;

    reverse_iterator() = default;
    explicit reverse_iterator(Iterator after) : after_(after) {}
    template <class Other, class = std::enable_if_t<std::is_convertible_v<Other, Iterator>>>
    reverse_iterator(const reverse_iterator<Other> &other) : after_(other.base()) {}
    Iterator base() const { return after_; }
    __forceinline__ decltype(auto) operator[](ptrdiff_t index) const { return after_[-1 - index]; }
    reverse_iterator &operator+=(ptrdiff_t count) { return after_ += -count, *this; }

    ptrdiff_t __minus(const reverse_iterator &other) const { return other.after_ - after_; }
    template <class Call> auto __lowered(const Call &call, __index count, bool is_write) const {
        auto first = call.uses(after_ - count, count, is_write);
        return reverse_iterator<decltype(first)>(first + count);
    }
    __CL_ITERATOR(reverse_iterator)
};

template <class Iterator> reverse_iterator<Iterator> make_reverse_iterator(Iterator after) {
    return reverse_iterator<Iterator>(after);
}

}  // namespace thrust
