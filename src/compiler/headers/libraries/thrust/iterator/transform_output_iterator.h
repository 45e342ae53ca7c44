// An output iterator that gives each value to a function before it is stored.
#pragma once

#include <thrust/iterator/iterator_traits.h>

namespace thrust {

template <class Function, class Iterator> class transform_output_iterator {
    Iterator base_;
    Function function_;

public:
    struct reference {
        Iterator base;
        ptrdiff_t index;
        Function function;
        template <class T> __forceinline__ void operator=(const T &value) { base[index] = function(value); }
    };
    static constexpr int __side = __side_of<Iterator>;
    using value_type = iterator_value_t<Iterator>;

    transform_output_iterator(Iterator base, Function function) : base_(base), function_(function) {}
    Iterator base() const { return base_; }
    __forceinline__ reference operator[](ptrdiff_t index) const { return {base_, index, function_}; }
    transform_output_iterator &operator+=(ptrdiff_t count) { return base_ += count, *this; }

    ptrdiff_t __minus(const transform_output_iterator &other) const { return base_ - other.base_; }
    template <class Call> auto __lowered(const Call &call, __index count, bool is_write) const {
        auto base = call.uses(base_, count, is_write);
        return transform_output_iterator<Function, decltype(base)>(base, function_);
    }
    __CL_ITERATOR(transform_output_iterator)
};

template <class Function, class Iterator>
transform_output_iterator<Function, Iterator> make_transform_output_iterator(Iterator base, Function function) {
    return {base, function};
}

}  // namespace thrust
