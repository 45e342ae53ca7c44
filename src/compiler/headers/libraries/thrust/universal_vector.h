// A vector in managed memory. Host code uses its elements directly, and algorithms run on the device.
#pragma once

#include <thrust/device_vector.h>

namespace thrust {

template <class T> struct universal_allocator {
    using value_type = T;
    T *allocate(size_t count) {
        T *elements;
        __cl_library::require(cudaMallocManaged(&elements, count * sizeof(T)));
        __cl_library_buffer(elements, nullptr, 0, sizeof(T));
        return elements;
    }
    void deallocate(T *elements, size_t) { __cl_library::release(elements); }
};

template <class T> class universal_ptr {
    T *address_;

public:
    static constexpr int __side = __cl_library::device;
    using value_type = std::remove_cv_t<T>;
    using reference = T &;

    explicit universal_ptr(T *address = nullptr) : address_(address) {}
    operator universal_ptr<const T>() const { return universal_ptr<const T>(address_); }
    T *get() const { return address_; }
    T *operator->() const { return address_; }
    __forceinline__ T &operator[](ptrdiff_t index) const { return address_[index]; }
    universal_ptr &operator+=(ptrdiff_t count) { return address_ += count, *this; }

    ptrdiff_t __minus(const universal_ptr &other) const { return address_ - other.address_; }
    template <class Call> T *__lowered(const Call &call, __index count, bool is_write) const {
        return call.uses(address_, count, is_write);
    }
    __CL_ITERATOR(universal_ptr)
};

template <class T> T *raw_pointer_cast(universal_ptr<T> address) { return address.get(); }

template <class T> class universal_vector : public host_vector<T, universal_allocator<T>> {
    using Base = host_vector<T, universal_allocator<T>>;

public:
    using pointer = universal_ptr<T>;
    using const_pointer = universal_ptr<const T>;
    using iterator = pointer;
    using const_iterator = const_pointer;

    using Base::Base;
    using Base::operator=;

#define __CL_ELEMENTS(Pointer, qualifier) \
    Pointer data() qualifier { return Pointer(Base::data()); } \
    Pointer begin() qualifier { return data(); } \
    Pointer end() qualifier { return data() + this->size(); } \
    auto rbegin() qualifier { return thrust::make_reverse_iterator(end()); } \
    auto rend() qualifier { return thrust::make_reverse_iterator(begin()); }
    __CL_ELEMENTS(pointer, )
    __CL_ELEMENTS(const_pointer, const)
#undef __CL_ELEMENTS
    const_iterator cbegin() const { return begin(); }
    const_iterator cend() const { return end(); }

    template <class... Values> iterator insert(const_iterator position, Values... values) {
        return iterator(Base::insert(position.get(), values...));
    }
    iterator erase(const_iterator first, const_iterator last) { return iterator(Base::erase(first.get(), last.get())); }
    iterator erase(const_iterator position) { return erase(position, position + 1); }
};

}  // namespace thrust
