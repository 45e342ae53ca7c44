// An iterator that gives each element of another to a function.
#pragma once

#include <thrust/iterator/iterator_traits.h>

namespace thrust {

template <class Function, class Iterator, class Reference = use_default, class Value = use_default>
class transform_iterator {
    Iterator base_;
    mutable Function function_;

    using Element = decltype(thrust::__read(std::declval<iterator_reference_t<Iterator>>()));
    using Result = decltype(std::declval<Function &>()(std::declval<Element>()));

public:
    static constexpr int __side = __side_of<Iterator>;
    using reference = std::conditional_t<std::is_same_v<Reference, use_default>, Result, Reference>;
    using value_type = std::decay_t<std::conditional_t<std::is_same_v<Value, use_default>, reference, Value>>;

    transform_iterator() = default;
    explicit transform_iterator(Iterator base) : base_(base), function_() {}
    transform_iterator(Iterator base, Function function) : base_(base), function_(function) {}
    Iterator base() const { return base_; }
    Function functor() const { return function_; }
    // A reference that the function returns may be to its argument, which lasts only if it is an element in memory.
    __forceinline__ std::conditional_t<std::is_reference_v<iterator_reference_t<Iterator>>, reference, value_type>
    operator[](ptrdiff_t index) const {
        return function_(thrust::__read(base_[index]));
    }
    transform_iterator &operator+=(ptrdiff_t count) { return base_ += count, *this; }

    ptrdiff_t __minus(const transform_iterator &other) const { return base_ - other.base_; }
    template <class Call> auto __lowered(const Call &call, __index count, bool is_write) const {
        auto base = call.uses(base_, count, is_write);
        return transform_iterator<Function, decltype(base), Reference, Value>(base, function_);
    }
    __CL_ITERATOR(transform_iterator)
};

template <class Function, class Iterator>
transform_iterator<Function, Iterator> make_transform_iterator(Iterator base, Function function) {
    return {base, function};
}

}  // namespace thrust
