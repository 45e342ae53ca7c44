// NVTX's marks and ranges for C++. They do nothing, as NVIDIA's do when no profiler is attached.
#pragma once

#include <nvToolsExt.h>

#define NVTX3_FUNC_RANGE()

namespace nvtx3 {

struct __anything {
    template <class... Arguments> constexpr __anything(const Arguments &...) {}
};
using scoped_range = __anything;
using unique_range = __anything;
using event_attributes = __anything;
using rgb = __anything;
using color = __anything;
using payload = __anything;
using category = __anything;

template <class... Arguments> void mark(const Arguments &...) {}

}  // namespace nvtx3
