#include <thrust/universal_vector.h>
