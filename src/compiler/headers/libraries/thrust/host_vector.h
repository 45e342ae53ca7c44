// A vector in host memory, which can be copied to and from one on the device.
#pragma once

#include <thrust/copy.h>
#include <vector>

namespace thrust {

template <class T> struct device_allocator {};
template <class T, class Allocator = device_allocator<T>> class device_vector;

__CL_CALL_NAME("Thrust", thrust__host_vector, "thrust::host_vector");

template <class T, class Allocator = std::allocator<T>> class host_vector : public std::vector<T, Allocator> {
    using Base = std::vector<T, Allocator>;
    template <class Iterator> using IfIterator = decltype(*++std::declval<Iterator &>());

public:
    host_vector() = default;
    explicit host_vector(size_t size) : Base(size) {}
    host_vector(size_t size, const T &value) : Base(size, value) {}
    host_vector(std::initializer_list<T> values) : Base(values) {}
    template <class Iterator, class = IfIterator<Iterator>> host_vector(Iterator first, Iterator last) {
        assign(first, last);
    }
    template <class U, class A> host_vector(const std::vector<U, A> &other) : Base(other.begin(), other.end()) {}
    template <class U, class A> host_vector(const device_vector<U, A> &other) { *this = other; }

    template <class U, class A> host_vector &operator=(const std::vector<U, A> &other) {
        return assign(other.begin(), other.end()), *this;
    }
    template <class U, class A> host_vector &operator=(const device_vector<U, A> &other) {
        return assign(other.begin(), other.end()), *this;
    }

    void assign(size_t size, const T &value) { Base::assign(size, value); }
    template <class Iterator, class = IfIterator<Iterator>> void assign(Iterator first, Iterator last) {
        if constexpr (__side_of<Iterator> == __cl_library::device) {
            __cl_library::call<__cl_call_thrust__host_vector_named, __cl_library::mixed> call;
            this->resize(call.length(first, last));
            thrust::__cl_copy_n(call, first, this->size(), this->data());
        } else {
            Base::assign(first, last);
        }
    }
};

}  // namespace thrust
