### Mistakes in a call of Thrust, CUB or cuRAND. $call is its name, such as thrust::sort.

library-call = `{ $call }`
library-called-here = `{ $call }` is called here
library-one-thread = one thread of `{ $call }`
library-another-thread = another thread

## The ranges that a call is given

library-ends-apart = `{ $call }` is given a range that starts in { $first } and ends in { $last }
library-ends-apart-help = Take `begin()` and `end()` from the same container.
library-empty-container = an empty container
library-ends-reversed = `{ $call }` is given a range that ends before it starts
library-ends-reversed-help = Pass the start first and then the end, both from the same container.

library-write-overrun-help = The call writes { $elements } there, and never makes an output larger. Give it that size first.
library-read-overrun-help = The call reads { $elements } there. Check where the range ends, and that each input is that long.
library-element-overrun-help = An index must be below `size()`. `end()` is not an element, and a search returns it when nothing is found.
library-null-help = That is an empty vector, or a pointer with no memory yet. The call needs { $elements } there: give it that size first.
library-null-element-help = That is an empty vector, or a pointer with no memory yet. Give it a size first.
library-freed-help = A vector frees its memory when it is destroyed, and when it grows. Iterators and pointers from before that are no longer valid.

library-thrust-on-device-help = A `device_ptr` or the `thrust::device` policy is only for memory on the GPU. Copy the data to a `thrust::device_vector` first.
library-on-device-help = The call runs on the GPU, which cannot reach the host's memory. Allocate with `cudaMalloc`, and move the data with `cudaMemcpy`.
library-thrust-on-host-help = Thrust takes a raw pointer for a pointer to host memory. Wrap it with `thrust::device_pointer_cast`, or pass `thrust::device` as the first argument.
library-curand-on-host-help = A generator from `curandCreateGeneratorHost` writes host memory. For memory on the GPU, use `curandCreateGenerator`.

## What the call's kernels run into

library-index-help = Check the indices that the call is given: each must be inside the array that it picks from.
library-functor-index-help = The call runs this code for each element of its range. Check the index that this code computes from that.
library-functor-host-memory-help = The call runs this code on the GPU, which cannot reach the host's memory. Capture by value, with `[=]`, and use only pointers to device memory.
library-race-help = The call works on all its elements at once. Check that no two of them write the same place, and that the output is not a shifted part of an input.
library-functor-race-help = The call runs this code for all its elements at once. Let each write only its own place, or use an atomic or `thrust::reduce`.

library-function-by-name = `{ $call }` runs on the GPU, and is given a function by its name, which is its address on the host
library-function-by-name-help = Pass a lambda that is marked `__device__`, or a struct with a `__device__ operator()`.
library-vector-on-device = a `thrust::device_vector` exists only on the host, so code on the GPU cannot use it
library-host-functor = `{ $call }` runs `{ $name }` on the GPU, but that is a host function
library-host-functor-help = Mark it `__host__ __device__`.

## What does not compile

library-mixed-sides = this Thrust call is given both host and device iterators
library-mixed-sides-help = Only `thrust::copy` goes between the two sides. Copy first, so that all the ranges are on one side. A raw pointer counts as a host iterator.
# $text is the compiler's.
library-does-not-fit = this call does not compile with these arguments: { $text }
library-does-not-fit-help = Check the order of the arguments, and that a function object takes as many values as the call gives it, of the elements' types.
library-raw-pointer-help = For a plain pointer to a `device_vector`'s memory, write `thrust::raw_pointer_cast(v.data())`. For a `device_ptr`, write `p.get()`.
library-member-help = An element of a `device_vector` is on the GPU, so host code cannot use its members. Copy it to a variable of its type first.
library-printed-help = An element of a `device_vector` is on the GPU, and `printf` does not fetch it. Cast it to its type, as in `(int)v[i]`.
library-allocator = a `thrust::device_vector` with an allocator of its own
library-wide-modulus = a random engine whose modulus has more than 32 bits

## CUB's temporary storage

library-storage-too-small = `{ $call }` needs { $needed } of temporary storage, but is told that there is only { $given }
library-storage-too-small-help = Call it first with a null pointer and the same other arguments, which gives the size. Allocate that much, and call it again.
library-storage-still-null = `{ $call }` is called again with a null pointer for its temporary storage, so it only gives the size again and computes nothing
library-storage-still-null-help = Between the two calls, allocate the storage: `cudaMalloc(&storage, bytes)`.

## cuRAND

library-state-not-initialised = { $who } uses a cuRAND state that `curand_init` has not set up
library-state-not-initialised-help = Call `curand_init` for each state before its first use. If another kernel does that, check that it is launched first, with a thread for every state.
library-failed = `{ $call }` fails with `{ $status }`
library-odd-count-help = This generator makes normal numbers in pairs. Ask for an even number of them.
library-no-generator-help = Create the generator first, with `curandCreateGenerator`.
