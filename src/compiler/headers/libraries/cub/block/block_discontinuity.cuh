// cub::BlockDiscontinuity.
#pragma once

#include <cub/__neighbours.cuh>

namespace cub {

template <class T, int x, int y = 1, int z = 1, int = 0>
class BlockDiscontinuity : public __neighbours<BlockDiscontinuity<T, x, y, z>, T, x * y * z> {
    // The test may also take the place of `b` in the tile.
    template <class Test>
    static auto differ(Test &test, const T &a, const T &b, int place, int) -> decltype(test(a, b, place)) {
        return test(a, b, place);
    }
    template <class Test> static bool differ(Test &test, const T &a, const T &b, int, long) { return test(a, b); }

    template <int count, class Flag, class Test>
    void heads(Flag *flags, T (&items)[count], Test test, const T *outside) {
        this->with_previous(items, outside, [&](int i, const T *previous) {
            flags[i] = !previous || differ(test, *previous, items[i], this->template place_of<count>(i), 0);
        });
    }
    template <int count, class Flag, class Test>
    void tails(Flag *flags, T (&items)[count], Test test, const T *outside) {
        this->with_next(items, outside, [&](int i, const T *next) {
            flags[i] = !next || differ(test, items[i], *next, this->template place_of<count>(i + 1), 0);
        });
    }

public:
    using __neighbours<BlockDiscontinuity<T, x, y, z>, T, x * y * z>::__neighbours;

    template <int count, class Flag, class Test> void FlagHeads(Flag (&flags)[count], T (&items)[count], Test test) {
        this->publish(items), heads(flags, items, test, nullptr);
    }
    template <int count, class Flag, class Test>
    void FlagHeads(Flag (&flags)[count], T (&items)[count], Test test, T before) {
        this->publish(items), heads(flags, items, test, &before);
    }
    template <int count, class Flag, class Test> void FlagTails(Flag (&flags)[count], T (&items)[count], Test test) {
        this->publish(items), tails(flags, items, test, nullptr);
    }
    template <int count, class Flag, class Test>
    void FlagTails(Flag (&flags)[count], T (&items)[count], Test test, T after) {
        this->publish(items), tails(flags, items, test, &after);
    }

    template <int count, class Flag, class Test>
    void FlagHeadsAndTails(Flag (&head)[count], Flag (&tail)[count], T (&items)[count], Test test) {
        FlagHeads(head, items, test), tails(tail, items, test, nullptr);
    }
    template <int count, class Flag, class Test>
    void FlagHeadsAndTails(Flag (&head)[count], Flag (&tail)[count], T after, T (&items)[count], Test test) {
        FlagHeads(head, items, test), tails(tail, items, test, &after);
    }
    template <int count, class Flag, class Test>
    void FlagHeadsAndTails(Flag (&head)[count], T before, Flag (&tail)[count], T (&items)[count], Test test) {
        FlagHeads(head, items, test, before), tails(tail, items, test, nullptr);
    }
    template <int count, class Flag, class Test>
    void FlagHeadsAndTails(Flag (&head)[count], T before, Flag (&tail)[count], T after, T (&items)[count], Test test) {
        FlagHeads(head, items, test, before), tails(tail, items, test, &after);
    }
};

}  // namespace cub
