// An iterator over the elements that a range of indices picks.
#pragma once

#include <thrust/iterator/iterator_traits.h>

namespace thrust {

template <class Elements, class Indices> class permutation_iterator {
    Elements elements_;
    Indices indices_;

public:
    static constexpr int __side = __side_of<Elements> | __side_of<Indices>;
    using value_type = iterator_value_t<Elements>;
    using reference = iterator_reference_t<Elements>;

    permutation_iterator() = default;
    permutation_iterator(Elements elements, Indices indices) : elements_(elements), indices_(indices) {}
    Indices base() const { return indices_; }
    __forceinline__ decltype(auto) operator[](ptrdiff_t index) const {
        return elements_[thrust::__read(indices_[index])];
    }
    permutation_iterator &operator+=(ptrdiff_t count) { return indices_ += count, *this; }

    ptrdiff_t __minus(const permutation_iterator &other) const { return indices_ - other.indices_; }
    template <class Call> auto __lowered(const Call &call, __index count, bool is_write) const {
        auto elements = call.uses(elements_, 0, is_write);
        auto indices = call.reads(indices_, count);
        return permutation_iterator<decltype(elements), decltype(indices)>(elements, indices);
    }
    __CL_ITERATOR(permutation_iterator)
};

template <class Elements, class Indices>
permutation_iterator<Elements, Indices> make_permutation_iterator(Elements elements, Indices indices) {
    return {elements, indices};
}

}  // namespace thrust
