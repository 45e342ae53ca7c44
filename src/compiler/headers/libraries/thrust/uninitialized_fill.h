// Filling memory that has no values yet.
#pragma once

#include <thrust/fill.h>

namespace thrust {

__CL_SYNONYM(uninitialized_fill, fill)

}  // namespace thrust
