// What `try`, `catch` and `throw` are rewritten to. A `try` block is the first branch of an `if`, and its handlers are
// the later ones, which never run.
#pragma once

#include <stdexcept>

#define __CL_TRY if (::std::__attempt __cl_attempt; true)
#define __CL_END_TRY else __builtin_unreachable()

// Stands for a value that never comes: what a handler catches, or what a `throw` gives to `?:`.
struct __cl_anything {
    template <class T> operator T &() const { return *(T *)this; }
};

template <class T> auto __cl_text_of(const T &thrown, int) -> decltype(std::string(thrown.what())) {
    return thrown.what();
}
template <class T> std::string __cl_text_of(const T &thrown, long) {
    if constexpr (std::is_convertible_v<const T &, std::string>) return thrown;
    else if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) return std::to_string(thrown);
    else return "";
}

template <class T> [[noreturn]] __cl_anything __cl_throw(const T &thrown) {
    __cl_exception(__cl_text_of(thrown, 0).c_str());
}
[[noreturn]] inline __cl_anything __cl_throw() { __cl_exception(""); }
