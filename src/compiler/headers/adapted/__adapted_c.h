// What a conversion that only C allows is rewritten to.
#pragma once

// A `void *` converts to any pointer, and an integer to any enumeration.
template <class From> struct __cl_converted {
    From value;
    __forceinline__ __cl_converted(From given) : value(given) {}
    template <class To> __forceinline__ operator To() const { return (To)value; }
};
