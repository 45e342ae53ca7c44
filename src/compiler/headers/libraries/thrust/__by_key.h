// Running totals that start again with each run of equal keys.
#pragma once

#include <thrust/__algorithm.h>

namespace thrust {

template <class T> struct __in_run {
    T value;
    // Whether a run starts among the elements that the value covers. If so, earlier ones do not count.
    bool has_start;
};

template <class T, class Call> struct __run_totals : __totals<__in_run<T>, Call> {
    template <class Starts, class Get, class Operation>
    __run_totals(const Call &call, __index count, Starts starts_run, Get get, Operation operation)
        : __totals<__in_run<T>, Call>(
              call, count, __CL_AT(i) { return __in_run<T>{T(get(i)), starts_run(i)}; },
              [=](const __in_run<T> &a, const __in_run<T> &b) mutable __attribute__((always_inline)) {
                  return b.has_start ? b : __in_run<T>{T(operation(a.value, b.value)), a.has_start};
              }) {}
};

}  // namespace thrust
