// What a variable-length array is rewritten to. `T` is its element, with any lengths that are constants.
#pragma once

#include <type_traits>

extern "C" {
// `kind` is 'f', 'i' or 'u' for a number, and 0 for anything else.
void *__cl_array_allocate(const char *name, const long long *lengths, size_t rank, size_t element_size, int kind);
// The size of the array that `address` is in, after `axis` subscripts.
size_t __cl_array_bytes(const volatile void *address, size_t axis);
void __cl_array_free(const volatile void *address);
}

template <class Reference> using __cl_row = std::remove_extent_t<std::remove_reference_t<Reference>>;
template <class T> using __cl_innermost = std::remove_cv_t<std::remove_all_extents_t<T>>;

// The initialiser, as an array that is just large enough for it.
template <class T, size_t... lengths> struct __cl_shaped { using type = T; };
template <class T, size_t first, size_t... rest> struct __cl_shaped<T, first, rest...> {
    using type = typename __cl_shaped<T, rest...>::type[first];
};
template <class Reference, size_t... lengths> struct __cl_values {
    typename __cl_shaped<std::remove_cv_t<__cl_row<Reference>>, lengths...>::type values;
};

template <class T> void __cl_constant_lengths(long long *lengths) {
    if constexpr (std::is_array_v<T>) {
        *lengths = sizeof(T) / sizeof(std::remove_extent_t<T>);
        __cl_constant_lengths<std::remove_extent_t<T>>(lengths + 1);
    }
}

template <class T, size_t rank> __cl_innermost<T> *__cl_allocate(const char *name, const long long (&given)[rank]) {
    using Element = __cl_innermost<T>;
    long long lengths[rank + std::rank_v<T>];
    for (size_t axis = 0; axis < rank; ++axis) lengths[axis] = given[axis];
    __cl_constant_lengths<T>(lengths + rank);
    int kind = std::is_floating_point_v<Element> ? 'f' : std::is_signed_v<Element> ? 'i' : 'u';
    if (!std::is_arithmetic_v<Element>) kind = 0;
    return (Element *)__cl_array_allocate(name, lengths, rank + std::rank_v<T>, sizeof(Element), kind);
}

template <class Reference, size_t rank> Reference __cl_new_array(const char *name, const long long (&lengths)[rank]) {
    using Element = __cl_innermost<__cl_row<Reference>>;
    Element *first = __cl_allocate<__cl_row<Reference>>(name, lengths);
    if constexpr (!__is_trivially_constructible(Element)) {
        for (Element *next = first, *end = first + __cl_array_bytes(first, 0) / sizeof(Element); next != end; ++next)
            ::new ((void *)next) Element;
    }
    return *(std::remove_reference_t<Reference> *)first;
}

// Moves the values that fit into the part of the array at `to`, which is `axis` subscripts deep.
template <class Element, class Values> void __cl_place(Element *to, size_t axis, Values &values) {
    if constexpr (std::is_array_v<Values>) {
        size_t room = __cl_array_bytes(to, axis), step = __cl_array_bytes(to, axis + 1);
        for (size_t index = 0; index < sizeof values / sizeof values[0] && index * step < room; ++index)
            __cl_place((Element *)((char *)to + index * step), axis + 1, values[index]);
    } else {
        *to = static_cast<Values &&>(values);
    }
}

template <class Reference, size_t rank, class Values>
Reference __cl_new_array(const char *name, const long long (&lengths)[rank], Values given) {
    using Element = __cl_innermost<__cl_row<Reference>>;
    Element *first = __cl_allocate<__cl_row<Reference>>(name, lengths);
    size_t bytes = __cl_array_bytes(first, 0);
    if constexpr (__is_trivially_constructible(Element)) memset(first, 0, bytes);
    else for (size_t index = 0; index < bytes / sizeof(Element); ++index) ::new ((void *)(first + index)) Element();
    __cl_place(first, 0, given.values);
    return *(std::remove_reference_t<Reference> *)first;
}

// Ends the array with its scope.
template <class T> struct __cl_array_guard {
    using Element = __cl_innermost<T>;
    Element *first;

    __cl_array_guard(T (&array)[]) : first((Element *)array) {}
    ~__cl_array_guard() {
        if constexpr (!__has_trivial_destructor(Element)) {
            Element *next = first + __cl_array_bytes(first, 0) / sizeof(Element);
            while (next != first) (--next)->~Element();
        }
        __cl_array_free(first);
    }
};

// An array whose rows have a variable length.
template <class T, size_t rank> struct __cl_rows {
    T *first;
    // The elements from one index to the next, for each axis but the last.
    ptrdiff_t steps[rank - 1];

    template <class Index> __forceinline__ decltype(auto) operator[](Index index) const {
        if constexpr (rank == 2) {
            return *(T(*)[])(first + index * steps[0]);
        } else {
            __cl_rows<T, rank - 1> part = {first + index * steps[0]};
            for (size_t axis = 1; axis < rank - 1; ++axis) part.steps[axis - 1] = steps[axis];
            return part;
        }
    }
    decltype(auto) operator*() const { return (*this)[0]; }
    __cl_rows operator+(ptrdiff_t index) const {
        __cl_rows moved = *this;
        return moved.first += index * steps[0], moved;
    }
    void *operator&() const { return (void *)first; }
    operator void *() const { return (void *)first; }
    template <class Other> explicit operator Other *() const { return (Other *)first; }
};

template <size_t rank, class T> __cl_rows<T, rank> __cl_rows_of(T (&array)[]) {
    __cl_rows<T, rank> rows = {array};
    for (size_t axis = 1; axis < rank; ++axis) rows.steps[axis - 1] = __cl_array_bytes(array, axis) / sizeof(T);
    return rows;
}

template <class T> constexpr bool __cl_has_variable_length = false;
template <class T> constexpr bool __cl_has_variable_length<T[]> = true;
template <class T, size_t rank> constexpr bool __cl_has_variable_length<__cl_rows<T, rank>> = true;

// These two may also be given another variable, which has hidden the array's name.
template <size_t axis, class T> constexpr size_t __cl_size_of(T &&array) {
    using Array = std::remove_reference_t<T>;
    if constexpr (__cl_has_variable_length<std::remove_cv_t<Array>>) return __cl_array_bytes((const void *)array, axis);
    else return sizeof(Array);
}

template <class Iterator> struct __cl_span {
    Iterator first, last;
    Iterator begin() const { return first; }
    Iterator end() const { return last; }
};

template <class T, size_t rank> struct __cl_row_iterator {
    __cl_rows<T, rank> rest;
    // What `auto &` refers to, if a row has rows of its own.
    __cl_rows<T, (rank > 2 ? rank - 1 : 2)> row;

    decltype(auto) operator*() {
        if constexpr (rank == 2) return *rest;
        else return row = *rest;
    }
    void operator++() { rest = rest + 1; }
    bool operator!=(const __cl_row_iterator &other) const { return rest.first != other.rest.first; }
};

template <size_t axis, class T> __cl_span<T *> __cl_span_of(T (&array)[]) {
    return {array, array + __cl_array_bytes(array, axis) / sizeof(T)};
}
template <size_t axis, class T, size_t rank>
__cl_span<__cl_row_iterator<T, rank>> __cl_span_of(const __cl_rows<T, rank> &rows) {
    return {{rows}, {{rows.first + __cl_array_bytes(rows.first, axis) / sizeof(T)}}};
}
template <size_t axis, class T> decltype(auto) __cl_range(T &&array) {
    using Array = std::remove_cv_t<std::remove_reference_t<T>>;
    if constexpr (__cl_has_variable_length<Array>) return __cl_span_of<axis>(array);
    else return static_cast<T &&>(array);
}
