// An iterator over several ranges at once, whose elements are tuples.
#pragma once

#include <thrust/iterator/iterator_traits.h>
#include <thrust/tuple.h>

namespace thrust {

template <class Tuple> class zip_iterator;

template <class... Iterators> class zip_iterator<tuple<Iterators...>> {
    tuple<Iterators...> bases_;

    template <size_t... at> __forceinline__ auto element(ptrdiff_t index, std::index_sequence<at...>) const {
        return reference(thrust::get<at>(bases_)[index]...);
    }
    template <size_t... at> void advance(ptrdiff_t count, std::index_sequence<at...>) {
        (void(thrust::get<at>(bases_) += count), ...);
    }
    using Positions = typename __count_to<sizeof...(Iterators)>::type;

public:
    static constexpr int __side = (__side_of<Iterators> | ...);
    using value_type = tuple<iterator_value_t<Iterators>...>;
    using reference = tuple<decltype(std::declval<const Iterators &>()[0])...>;

    zip_iterator() = default;
    zip_iterator(tuple<Iterators...> bases) : bases_(bases) {}
    zip_iterator(Iterators... bases) : bases_(bases...) {}
    const tuple<Iterators...> &get_iterator_tuple() const { return bases_; }
    __forceinline__ reference operator[](ptrdiff_t index) const { return element(index, Positions()); }
    zip_iterator &operator+=(ptrdiff_t count) { return advance(count, Positions()), *this; }

    ptrdiff_t __minus(const zip_iterator &other) const { return thrust::get<0>(bases_) - thrust::get<0>(other.bases_); }
    template <class Call> auto __lowered(const Call &call, __index count, bool is_write) const {
        auto lower = [&](auto... base) { return thrust::make_tuple(call.uses(base, count, is_write)...); };
        auto bases = bases_.__apply(lower);
        return zip_iterator<decltype(bases)>(bases);
    }
    __CL_ITERATOR(zip_iterator)
};
template <class... Iterators> zip_iterator(Iterators...) -> zip_iterator<tuple<Iterators...>>;
template <class... Iterators> zip_iterator(tuple<Iterators...>) -> zip_iterator<tuple<Iterators...>>;

template <class... Iterators> zip_iterator<tuple<Iterators...>> make_zip_iterator(tuple<Iterators...> bases) {
    return bases;
}
template <class... Iterators> zip_iterator<tuple<Iterators...>> make_zip_iterator(Iterators... bases) {
    return thrust::make_tuple(bases...);
}

}  // namespace thrust
