// What the libraries' algorithms are made of: a loop, a reduction and a scan.
//
// There is one kernel, whose threads never share a place that is written. So no step needs a barrier or shared memory,
// and the same code runs as a plain loop on the host.
#pragma once

#include <__library/call.h>

namespace __cl_library {

constexpr int block_threads = 256;

template <class Name, class Body> __global__ void __cl_kernel(index count, int per_thread, Body body) {
    index i = index(blockIdx.x) * block_threads * per_thread + threadIdx.x;
    for (index end = smaller(count, i + block_threads * per_thread); i < end; i += block_threads) body(i);
}

// Runs `body` for each index below `count`. On the device it only starts the work.
template <class Call, class Body> void each(const Call &call, index count, Body body) {
    if constexpr (Call::side == device) {
        __cl_stand_in(Call::name::library());
        if (count <= 0) return;
        // Starting a thread costs the simulator as much as several elements. A GPU still gets enough threads.
        int per_thread = smaller(groups_of(1 << 16, count), 16);
        unsigned blocks = groups_of(block_threads * per_thread, count);
        __cl_kernel<typename Call::name><<<blocks, block_threads, 0, call.stream>>>(count, per_thread, body);
    } else {
        for (index i = 0; i < count; ++i) body(i);
    }
}

// How many elements one thread combines, in a reduction or a scan.
constexpr index group = 32;

// The elements of scratch memory that `reduce` and `scan_in_place` need.
inline index scratch_for(index count) { return count / (group - 1) + 16; }

// Gives the total of `get(0)` to `get(count - 1)` to `finish`, on the device. The order of the operands is not kept.
template <class T, class Call, class Get, class Operation, class Finish>
void reduce(const Call &call, index count, Get get, Operation operation, Finish finish, T *scratch) {
    index totals = groups_of(group, count);
    __cl_library::each(call, totals, __CL_AT(first) {
        // The debug build reaches a copy in fewer steps than a captured value.
        Get element = get;
        Operation combine = operation;
        T total = element(first);
        for (index step = totals, end = count, i = first + step; i < end; i += step) total = combine(total, element(i));
        scratch[first] = total;
    });
    do {
        count = totals, totals = groups_of(group, count);
        __cl_library::each(call, totals, __CL_AT(first) {
            T total = scratch[first];
            for (index i = first + totals; i < count; i += totals) total = operation(total, scratch[i]);
            if (totals == 1) finish(total);
            else scratch[count + first] = total;
        });
        scratch += count;
    } while (totals > 1);
}

// Replaces each value with the total of those up to and including it.
template <class Call, class T, class Operation>
void scan_in_place(const Call &call, T *values, index count, Operation operation, T *scratch) {
    index size = Call::side == device ? group : count + 1, groups = groups_of(size, count);
    if (Call::side == device && groups > 1) {
        __cl_library::each(call, groups - 1, __CL_AT(number) {
            Operation combine = operation;
            T *own = values + number * group, total = own[0];
            for (int i = 1; i < group; ++i) total = combine(total, own[i]);
            scratch[number] = total;
        });
        __cl_library::scan_in_place(call, scratch, groups - 1, operation, scratch + groups - 1);
    }
    __cl_library::each(call, groups, __CL_AT(number) {
        T *own = values + number * size, *end = values + smaller(count, (number + 1) * size), total = *own;
        Operation combine = operation;
        if (number > 0) *own = total = combine(scratch[number - 1], total);
        while (++own != end) *own = total = combine(total, *own);
    });
}

}  // namespace __cl_library
