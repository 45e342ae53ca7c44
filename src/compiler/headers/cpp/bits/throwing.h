// What the library does where it would throw. Nothing can be caught here, so the program ends.
#pragma once

extern "C" [[noreturn]] void __cl_exception(const char *what);

namespace std {

// Lives as long as a `try` block does.
struct __attempt {
    static int &count() {
        static int open;
        return open;
    }
    __attempt() { ++count(); }
    ~__attempt() { --count(); }
};

// Outside any `try`, this is just what an uncaught exception does.
[[noreturn]] inline void __throw(const char *type, const char *what) {
    if (__attempt::count() > 0) __cl_exception(what);
    fprintf(stderr, "terminate called after throwing an instance of 'std::%s'\n  what():  %s\n", type, what);
    abort();
}

}  // namespace std
