// Two stable sorts. Each moves the items between two arrays, and returns the one that has the result.
#pragma once

#include <__library/operators.h>
#include <__library/parallel.h>

namespace __cl_library {

template <class Key> struct key_alone { Key key; };
template <class Key, class Value> struct keyed {
    Key key;
    Value value;
};

// Returns how many of the first `count` results of a stable merge come from its first input, which has `a` elements.
// `is_before(j, i)` says whether element j of the second input is less than element i of the first.
template <class Before> __forceinline__ index merged_from_first(index count, index a, index b, Before is_before) {
    index low = count > b ? count - b : 0, high = smaller(count, a);
    while (low < high) {
        index middle = (low + high) >> 1;
        if (is_before(count - 1 - middle, middle)) high = middle;
        else low = middle + 1;
    }
    return low;
}

template <class Call, class T, class Less> T *merge_sort(const Call &call, T *from, T *to, index count, Less is_less) {
    for (index run = 1; run < count; run *= 2, std::swap(from, to)) {
        index piece = Call::side == device ? smaller(2 * run, 64) : 2 * run;
        __cl_library::each(call, groups_of(piece, count), __CL_AT(number) {
            index done = number * piece, start = done & -(2 * run);
            index middle = smaller(start + run, count), end = smaller(middle + run, count);
            T *a = from + start, *a_end = from + middle, *b = a_end, *b_end = from + end;
            auto is_before = [&, a, b](index j, index i) __attribute__((always_inline)) { return is_less(b[j], a[i]); };
            index taken = __cl_library::merged_from_first(done - start, middle - start, end - middle, is_before);
            a += taken, b += done - start - taken;
            for (T *out = to + done, *last = to + smaller(done + piece, count); out != last; ++out) {
                bool takes_b = a == a_end || (b != b_end && is_less(*b, *a));
                *out = *(takes_b ? b : a);
                b += takes_b, a += !takes_b;
            }
        });
    }
    return from;
}

// Returns a number's bits, changed so that they have the same order as the numbers. The two zeros are equal.
template <class Key> __forceinline__ auto radix_of(const Key &key) {
    using Bits = std::conditional_t<(sizeof(Key) > 4), unsigned long long, unsigned>;
    using Short = std::conditional_t<sizeof(Key) == 1, unsigned char, unsigned short>;
    using Exact = std::conditional_t<(sizeof(Key) < 4), Short, Bits>;
    constexpr Bits sign = Bits(1) << (8 * sizeof(Key) - 1);
    Bits bits = *(const Exact *)&key;
    if constexpr (std::is_integral_v<Key>) return bits ^ (std::is_signed_v<Key> ? sign : 0);
    else return bits > sign ? Bits(Exact(~bits)) : bits | sign;
}

// A thread of the radix sort takes a run of items, and has a counter for each digit. For few items, a pass over the
// counters would cost more than one over the items, so their digits are shorter.
inline int radix_digit_bits(index count) { return count < 1 << 15 ? 4 : 8; }
inline index radix_run(index count) { return 4 << radix_digit_bits(count); }
inline index radix_counters_for(index count) {
    index counters = groups_of(radix_run(count), count) << radix_digit_bits(count);
    return counters + scratch_for(counters);
}

// Sorts by the bits of `key` from `begin_bit` to before `end_bit`, the lowest digit first.
template <class Call, class Item>
Item *radix_sort(const Call &call, Item *from, Item *to, index count, bool is_descending, int begin_bit, int end_bit,
                 unsigned *counters) {
    int bits = radix_digit_bits(count);
    index run = Call::side == device ? radix_run(count) : count + 1, runs = groups_of(run, count), digits = 1 << bits;
    for (int bit = begin_bit; bit < end_bit; bit += bits, std::swap(from, to)) {
        unsigned mask = (1u << smaller(bits, end_bit - bit)) - 1, flip = is_descending ? mask : 0;
        // The first stage counts. After the scan, each counter says where its items end, and the second stage moves them.
        for (int stage = 0; stage < 2; ++stage) {
            __cl_library::each(call, runs, __CL_AT(number) {
                // Copies of what the loop uses stay in registers, even in the debug build.
                Item *first = from + number * run, *item = from + smaller(count, (number + 1) * run), *out = to;
                unsigned *own = counters + number, shift = bit, digit_mask = mask, digit_flip = flip;
                index stride = runs;
                bool moves = stage == 1;
                if (!moves) for (index digit = digits - 1; digit >= 0; --digit) own[digit * stride] = 0;
                while (item-- != first) {
                    unsigned *counter = own + ((radix_of(item->key) >> shift & digit_mask) ^ digit_flip) * stride;
                    if (moves) out[--*counter] = *item;
                    else ++*counter;
                }
            });
            if (stage == 1) break;
            __cl_library::scan_in_place(call, counters, runs * digits, operators::plus<unsigned>(), counters + runs * digits);
        }
    }
    return from;
}

}  // namespace __cl_library
