// Undoes __before_nvidia.h.
#include <__tag.h>

#undef int64_t
#undef uint64_t
#undef int_least64_t
#undef uint_least64_t
#undef int_fast16_t
#undef uint_fast16_t
#undef int_fast32_t
#undef uint_fast32_t
#undef int_fast64_t
#undef uint_fast64_t
#undef intptr_t
#undef uintptr_t
#undef intmax_t
#undef uintmax_t
#undef max_align_t
#undef time_t
#undef timespec
#undef tuple_size
#undef tuple_element

// Before 12.9, libcu++ replaces it with one that is not a constant.
#undef offsetof
#define offsetof __CL_OFFSETOF
