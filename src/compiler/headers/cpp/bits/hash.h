// std::hash. It gives GCC's numbers, because the order of an unordered container follows from them.
#pragma once

#include <type_traits>

namespace std {

// The 64-bit MurmurHash2.
inline size_t __hash_bytes(const void *bytes, size_t size) {
    const uint64_t factor = 0xc6a4a7935bd1e995;
    auto mixed = [](uint64_t value) { return value ^ value >> 47; };
    uint64_t state = 0xc70f6907 ^ size * factor;
    for (size_t done = 0; done < size; done += 8) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + done, size - done < 8 ? size - done : 8);
        state = (state ^ (size - done < 8 ? word : mixed(word * factor) * factor)) * factor;
    }
    return mixed(mixed(state) * factor);
}

template <class T> struct hash {
    size_t operator()(const T &value) const {
        if constexpr (is_floating_point_v<T>) return value == 0 ? 0 : __hash_bytes(&value, sizeof value);
        else if constexpr (is_class_v<T>) return __hash_bytes(value.data(), value.length());
        else return (size_t)value;
    }
};

}  // namespace std
