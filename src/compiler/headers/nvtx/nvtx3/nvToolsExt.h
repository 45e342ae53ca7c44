// The same header, by the name that it has had since NVTX 3.
#include <nvToolsExt.h>
