// Pointers and references to device memory. In host code, each use of an element is a copy.
#pragma once

#include <thrust/iterator/iterator_traits.h>

// The debug build has one copy of a function for both sides. In a kernel, the simulator answers this call itself.
#ifdef __CUDACC_EWP__
__forceinline__ bool __is_host_code() { return false; }
#else
extern "C" inline __noinline__ int __is_host_code() { return 1; }
#endif

namespace thrust {

// The check of execution spaces does not follow a call of a function whose name starts with `__on_host_only`.
inline void __on_host_only_copy(void *element, void *copy, size_t size, bool is_write) {
    __cl_library_range(nullptr, element, 1, size, is_write, true);
    __cl_library::require(is_write ? cudaMemcpy(element, copy, size, cudaMemcpyHostToDevice)
                                   : cudaMemcpy(copy, element, size, cudaMemcpyDeviceToHost));
}

template <class T> class device_ptr;

template <class T> class device_reference {
    T *address_;

public:
    using value_type = std::remove_cv_t<T>;
    using pointer = device_ptr<T>;

    explicit device_reference(device_ptr<T> address) : address_(address.get()) {}
    device_reference(const device_reference &) = default;
    template <class U, class = std::enable_if_t<std::is_convertible_v<U *, T *>>>
    device_reference(const device_reference<U> &other) : address_((&other).get()) {}

    device_ptr<T> operator&() const { return device_ptr<T>(address_); }

    operator value_type() const {
        if (!__is_host_code()) return *address_;
        alignas(T) char element[sizeof(T)];
        __on_host_only_copy((void *)address_, element, sizeof(T), false);
        return *(T *)element;
    }
    const device_reference &operator=(const value_type &value) const {
        if (__is_host_code()) __on_host_only_copy(address_, (void *)&value, sizeof(T), true);
        else *address_ = value;
        return *this;
    }
    const device_reference &operator=(const device_reference &other) const { return *this = value_type(other); }
    template <class U> const device_reference &operator=(const device_reference<U> &other) const {
        return *this = value_type(thrust::__read(other));
    }

#define __CL_UPDATE(symbol) \
    template <class U> const device_reference &operator symbol(const U &operand) const { \
        value_type value = *this; \
        value symbol thrust::__read(operand); \
        return *this = value; \
    }
    __CL_UPDATE(+=) __CL_UPDATE(-=) __CL_UPDATE(*=) __CL_UPDATE(/=) __CL_UPDATE(%=)
    __CL_UPDATE(&=) __CL_UPDATE(|=) __CL_UPDATE(^=) __CL_UPDATE(<<=) __CL_UPDATE(>>=)
#undef __CL_UPDATE
    const device_reference &operator++() const { return *this += 1; }
    const device_reference &operator--() const { return *this -= 1; }
    value_type operator++(int) const {
        value_type old = *this;
        return *this = old + 1, old;
    }
    value_type operator--(int) const {
        value_type old = *this;
        return *this = old - 1, old;
    }

    void swap(device_reference other) const {
        value_type old = *this;
        *this = other, other = old;
    }
};

template <class T> void swap(device_reference<T> a, device_reference<T> b) { a.swap(b); }

template <class T> class device_ptr {
    T *address_ = nullptr;

public:
    static constexpr int __side = __cl_library::device;
    using element_type = T;
    using value_type = std::remove_cv_t<T>;
    using reference = device_reference<T>;

    device_ptr() = default;
    device_ptr(decltype(nullptr)) {}
    template <class U> explicit device_ptr(U *address) : address_(static_cast<T *>(address)) {}
    template <class U, class = std::enable_if_t<std::is_convertible_v<U *, T *>>>
    device_ptr(const device_ptr<U> &other) : address_(other.get()) {}
    template <class U, class = std::enable_if_t<std::is_void_v<U> && !std::is_void_v<T>>, class = void>
    explicit device_ptr(const device_ptr<U> &other) : address_((T *)other.get()) {}

    T *get() const { return address_; }
    device_ptr base() const { return *this; }
    explicit operator bool() const { return address_; }
    T *operator->() const { return address_; }
    reference operator[](ptrdiff_t index) const { return reference(device_ptr(address_ + index)); }
    device_ptr &operator+=(ptrdiff_t count) { return address_ += count, *this; }

    ptrdiff_t __minus(const device_ptr &other) const {
        if constexpr (std::is_void_v<T>) return (const char *)address_ - (const char *)other.address_;
        else return address_ - other.address_;
    }
    template <class Call> T *__lowered(const Call &call, __index count, bool is_write) const {
        return call.uses(address_, count, is_write);
    }
    __CL_ITERATOR(device_ptr)
};

template <class T> device_ptr<T> device_pointer_cast(T *address) { return device_ptr<T>(address); }
template <class T> device_ptr<T> device_pointer_cast(device_ptr<T> address) { return address; }
template <class T> T *raw_pointer_cast(T *address) { return address; }
template <class T> T *raw_pointer_cast(device_ptr<T> address) { return address.get(); }
template <class T> T &raw_reference_cast(T &reference) { return reference; }
template <class T> T &raw_reference_cast(device_reference<T> reference) { return *(&reference).get(); }

template <class Stream> using __if_stream = decltype(void(std::declval<Stream &>().good()));
template <class Stream, class T, class = __if_stream<Stream>>
Stream &operator<<(Stream &stream, const device_reference<T> &reference) {
    return stream << thrust::__read(reference), stream;
}
template <class Stream, class T, class = __if_stream<Stream>>
Stream &operator<<(Stream &stream, device_ptr<T> address) {
    return stream << (const void *)address.get(), stream;
}

}  // namespace thrust

template <class T>
struct std::iterator_traits<thrust::device_ptr<T>> : thrust::iterator_traits<thrust::device_ptr<T>> {};
