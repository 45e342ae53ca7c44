// Lets a function of several arguments take the tuples of a zip iterator.
#pragma once

#include <thrust/tuple.h>

namespace thrust {

template <class Function> class zip_function {
    mutable Function function_;

public:
    zip_function(Function function = Function()) : function_(function) {}
    template <class Tuple>
    __forceinline__ auto operator()(const Tuple &values) const { return values.__apply(function_); }
};

template <class Function> zip_function<Function> make_zip_function(Function function) { return function; }

}  // namespace thrust
