// A vector in device memory. Its iterators are `device_ptr`s.
#pragma once

#include <thrust/copy.h>
#include <thrust/equal.h>
#include <thrust/fill.h>
#include <thrust/host_vector.h>
#include <thrust/iterator/reverse_iterator.h>

namespace thrust {

__CL_CALL_NAME("Thrust", thrust__device_vector, "thrust::device_vector");

template <class T, class Allocator> class device_vector {
    // cuda-learn replaces this marker with a message.
    static_assert(std::is_same_v<Allocator, device_allocator<T>>, "__cl_library_allocator");

    T *data_ = nullptr;
    size_t size_ = 0, capacity_ = 0;

    template <int side> using Call = __cl_library::call<__cl_call_thrust__device_vector_named, side>;
    using OnDevice = Call<__cl_library::device>;
    template <class Iterator> using IfIterator = decltype(*++std::declval<Iterator &>());

    static void wait() { __cl_library::require(cudaStreamSynchronize(0)); }

    static void move(T *to, const T *from, size_t count) {
        OnDevice().copy_bytes(to, from, count * sizeof(T), cudaMemcpyDeviceToDevice);
    }

    template <class Iterator> void copy_in(Iterator first, size_t count, size_t position) {
        thrust::__cl_copy_n(Call<__side_of<Iterator> | __cl_library::device>(), first, count, begin() + position);
        wait();
    }

    void fill_in(const T &value, size_t count, size_t position) {
        thrust::__cl_fill_n(OnDevice(), data_ + position, count, value);
        wait();
    }

    // Moves the elements from `position` on, to leave room for `count` more.
    void open_gap(size_t position, size_t count) {
        if (size_ + count > capacity_) reserve(size_ + count > 2 * size_ ? size_ + count : 2 * size_);
        shift(position, position + count);
    }

    void shift(size_t from, size_t to) {
        __cl_library_range(nullptr, data_ + from, size_ - from, sizeof(T), false, true);
        if (from < size_ && from != to) {
            __buffer<T, OnDevice> rest(size_ - from);
            move(rest.data, data_ + from, size_ - from);
            move(data_ + to, rest.data, size_ - from);
        }
        size_ += to - from;
    }

    void reallocate(size_t capacity) {
        T *old = data_;
        size_t size = capacity <= SIZE_MAX / sizeof(T) ? capacity * sizeof(T) : SIZE_MAX;
        __cl_library::require(cudaMalloc((void **)&data_, size));
        __cl_library_buffer(data_, this, sizeof *this, sizeof(T));
        move(data_, old, size_);
        if (old) cudaFree(old);
        capacity_ = capacity;
    }

public:
    using value_type = T;
    using size_type = size_t;
    using difference_type = ptrdiff_t;
    using reference = device_reference<T>;
    using const_reference = device_reference<const T>;
    using pointer = device_ptr<T>;
    using const_pointer = device_ptr<const T>;
    using iterator = pointer;
    using const_iterator = const_pointer;
    using reverse_iterator = thrust::reverse_iterator<iterator>;
    using const_reverse_iterator = thrust::reverse_iterator<const_iterator>;

    device_vector() = default;
    explicit device_vector(size_t size) { resize(size); }
    device_vector(size_t size, const T &value) { resize(size, value); }
    template <class Iterator, class = IfIterator<Iterator>> device_vector(Iterator first, Iterator last) {
        assign(first, last);
    }
    device_vector(std::initializer_list<T> values) { assign(values.begin(), values.end()); }
    device_vector(const device_vector &other) { assign(other.begin(), other.end()); }
    device_vector(device_vector &&other) noexcept { swap(other); }
    template <class U, class A> device_vector(const device_vector<U, A> &other) { *this = other; }
    template <class U, class A> device_vector(const std::vector<U, A> &other) { *this = other; }
    ~device_vector() { __cl_library::release(data_); }

    device_vector &operator=(const device_vector &other) {
        if (this != &other) assign(other.begin(), other.end());
        return *this;
    }
    device_vector &operator=(device_vector &&other) noexcept {
        return device_vector(std::move(other)).swap(*this), *this;
    }
    device_vector &operator=(std::initializer_list<T> values) { return assign(values.begin(), values.end()), *this; }
    template <class U, class A> device_vector &operator=(const device_vector<U, A> &other) {
        return assign(other.begin(), other.end()), *this;
    }
    template <class U, class A> device_vector &operator=(const std::vector<U, A> &other) {
        return assign(other.begin(), other.end()), *this;
    }

    void assign(size_t size, const T &value) { clear(), resize(size, value); }
    template <class Iterator, class = IfIterator<Iterator>> void assign(Iterator first, Iterator last) {
        clear(), insert(end(), first, last);
    }

#define __CL_ELEMENTS(Pointer, qualifier) \
    Pointer data() qualifier { return Pointer(data_); } \
    Pointer begin() qualifier { return Pointer(data_); } \
    Pointer end() qualifier { return Pointer(data_ + size_); } \
    auto rbegin() qualifier { return thrust::make_reverse_iterator(end()); } \
    auto rend() qualifier { return thrust::make_reverse_iterator(begin()); } \
    auto operator[](size_t index) qualifier { return begin()[index]; } \
    auto front() qualifier { return begin()[0]; } \
    auto back() qualifier { return end()[-1]; }
    __CL_ELEMENTS(pointer, )
    __CL_ELEMENTS(const_pointer, const)
#undef __CL_ELEMENTS
    const_iterator cbegin() const { return begin(); }
    const_iterator cend() const { return end(); }
    const_reverse_iterator crbegin() const { return rbegin(); }
    const_reverse_iterator crend() const { return rend(); }

    size_t size() const { return size_; }
    size_t capacity() const { return capacity_; }
    size_t max_size() const { return SIZE_MAX / sizeof(T); }
    bool empty() const { return size_ == 0; }

    void reserve(size_t capacity) { if (capacity > capacity_) reallocate(capacity); }
    void shrink_to_fit() { if (size_ < capacity_) reallocate(size_); }
    void clear() { size_ = 0; }
    void resize(size_t size, const T &value) {
        if (size > size_) insert(end(), size - size_, value);
        size_ = size;
    }
    void resize(size_t size) {
        if constexpr (!std::is_trivial_v<T>) resize(size, T());
        else if (size <= size_) size_ = size;
        else {
            size_t old = size_;
            open_gap(old, size - old);
            __cl_library::require(cudaMemset(data_ + old, 0, (size - old) * sizeof(T)));
            wait();
        }
    }

    void push_back(const T &value) { insert(end(), value); }
    void pop_back() { --size_; }

    iterator insert(const_iterator position, const T &value) {
        size_t index = position - cbegin();
        open_gap(index, 1);
        begin()[index] = value;
        return begin() + index;
    }
    void insert(const_iterator position, size_t count, const T &value) {
        size_t index = position - cbegin();
        open_gap(index, count);
        fill_in(value, count, index);
    }
    template <class Iterator, class = IfIterator<Iterator>>
    void insert(const_iterator position, Iterator first, Iterator last) {
        size_t index = position - cbegin(), count = OnDevice().length(first, last);
        open_gap(index, count);
        copy_in(first, count, index);
    }

    iterator erase(const_iterator first, const_iterator last) {
        shift(first - cbegin() + OnDevice().length(first, last), first - cbegin());
        return begin() + (first - cbegin());
    }
    iterator erase(const_iterator position) { return erase(position, position + 1); }

    void swap(device_vector &other) {
        std::swap(data_, other.data_), std::swap(size_, other.size_), std::swap(capacity_, other.capacity_);
    }
};

template <class Iterator, class = decltype(*++std::declval<Iterator &>())>
device_vector(Iterator, Iterator) -> device_vector<iterator_value_t<Iterator>>;
template <class T, class A> device_vector(const std::vector<T, A> &) -> device_vector<T>;
template <class T, class A> host_vector(const device_vector<T, A> &) -> host_vector<T>;

template <class T, class U> bool operator==(const device_vector<T> &a, const device_vector<U> &b) {
    return a.size() == b.size() && thrust::equal(a.begin(), a.end(), b.begin());
}
template <class T, class U, class A> bool operator==(const device_vector<T> &a, const std::vector<U, A> &b) {
    return a == device_vector<U>(b);
}
template <class T, class U, class A> bool operator==(const std::vector<U, A> &a, const device_vector<T> &b) {
    return b == a;
}
template <class T, class Other> bool operator!=(const device_vector<T> &a, const Other &b) { return !(a == b); }
template <class T, class U, class A> bool operator!=(const std::vector<U, A> &a, const device_vector<T> &b) {
    return !(b == a);
}

}  // namespace thrust
