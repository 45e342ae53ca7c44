// What a global or `static` variable is rewritten to, if it needs code to initialise or destroy it.
#pragma once

#include <type_traits>

template <class T> using __cl_pointee = std::remove_pointer_t<T>;
template <class T> using __cl_object = std::remove_reference_t<T>;
template <class T> using __cl_element = std::remove_cv_t<std::remove_all_extents_t<__cl_object<T>>>;

template <class T> struct __cl_storage {
    alignas(T) char bytes[sizeof(T)];
};

#define __CL_STATIC(Type, storage, name) \
    static __cl_storage<Type> storage; \
    static Type &name = *(Type *)&storage

// The initialiser goes between these two. They are macros because a constructor or destructor may be private.
#define __CL_ADDRESS(name) ((void *)&(const volatile char &)name)
#define __CL_CONSTRUCT(name) \
    static bool __cl_is_constructed; \
    if (!__cl_is_constructed) { \
        __cl_is_constructed = true; \
        ::new (__CL_ADDRESS(name)) __cl_object<decltype(name)>
#define __CL_CONSTRUCTED(name) \
        using __cl_Element = __cl_element<decltype(name)>; \
        if (!__has_trivial_destructor(__cl_Element)) ::atexit([] { \
            for (size_t __cl_index = sizeof(name) / sizeof(__cl_Element); __cl_index > 0; --__cl_index) \
                ((__cl_Element *)__CL_ADDRESS(name))[__cl_index - 1].~__cl_Element(); \
        }); \
    }

// Ends the class of a static member that is defined elsewhere.
#define __CL_MEMBER(name, function, address) \
    public: \
    static void function(); \
    static constexpr const volatile void *address = &name

// Lists a variable and the function that constructs it. The builds that have no host code must not keep that function.
struct __cl_record {
    void (*initialise)();
    const volatile void *variable;
};
#ifdef __CUDACC_EWP__
#define __CL_START(...)
#else
#define __CL_START(record, function, address) \
    __attribute__((used)) static inline __cl_record record = {function, address}
#endif
