// The type of Thrust's exceptions, so that a `catch` can name it.
#pragma once

#include <stdexcept>

namespace thrust {
namespace system {
struct system_error : std::runtime_error {
    using std::runtime_error::runtime_error;
};
}
using system::system_error;
}
