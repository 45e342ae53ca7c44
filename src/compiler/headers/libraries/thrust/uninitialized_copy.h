// Copying into memory that has no values yet.
#pragma once

#include <thrust/copy.h>

namespace thrust {

__CL_SYNONYM(uninitialized_copy, copy)

}  // namespace thrust
