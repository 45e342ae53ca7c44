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

// Sorts by `key`. The debug build keeps references and captured values in memory, so the loops use neither.
template <class Call, class Item, class Less>
Item *merge_sort(const Call &call, Item *from, Item *to, index count, Less less) {
    for (index run = 1; run < count; run *= 2, std::swap(from, to)) {
        // A thread makes one piece of the merge of two runs.
        index piece = Call::side == device ? smaller(2 * run, 64) : 2 * run;
        __cl_library::each(call, groups_of(piece, count), __CL_AT(number) {
            Less is_less = less;
            Item *items = from;
            index end = count, length = run, done = number * piece, start = done & -(2 * length), before = done - start;
            Item *a = items + start, *a_end = items + smaller(start + length, end);
            Item *b = a_end, *b_end = items + smaller(start + 2 * length, end);
            // Finds how many of the items before this piece come from the first run.
            index low = before - smaller(before, b_end - b), high = smaller(before, a_end - a);
            while (low < high) {
                index middle = (low + high) >> 1;
                if (is_less(b[before - 1 - middle].key, a[middle].key)) high = middle;
                else low = middle + 1;
            }
            a += low, b += before - low;
            for (Item *out = to + done, *last = out + smaller(piece, end - done); out != last; ++out) {
                bool takes_b = a == a_end || (b != b_end && is_less(b->key, a->key));
                *out = *(takes_b ? b : a);
                b += takes_b, a += !takes_b;
            }
        });
    }
    return from;
}

// Returns a number's bits, changed so that they have the same order as the numbers. The two zeros are equal.
template <class Key> __forceinline__ auto radix_of(Key key) {
    using Bits = std::conditional_t<(sizeof(Key) > 4), unsigned long long, unsigned>;
    using Short = std::conditional_t<sizeof(Key) == 1, unsigned char, unsigned short>;
    using Exact = std::conditional_t<(sizeof(Key) < 4), Short, Bits>;
    constexpr Bits sign = Bits(1) << (8 * sizeof(Key) - 1);
    Bits bits;
    if constexpr (std::is_integral_v<Key>) bits = Exact(key);
    else if constexpr (std::is_same_v<Key, float>) bits = __float_as_uint(key);
    else if constexpr (std::is_same_v<Key, double>) bits = __double_as_longlong(key);
    else bits = *(const Exact *)&key;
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
        // The first stage counts. After the scan, each counter says where its items end, and the second stage moves
        // them.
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
            __cl_library::scan_in_place(call, counters, runs * digits, operators::plus<unsigned>(),
                                        counters + runs * digits);
        }
    }
    return from;
}

}  // namespace __cl_library
