// OpenMP's functions, for a team of one thread. NVRTC ignores the `#pragma omp` lines.
#pragma once

#include <time.h>

extern "C" void omp_set_num_threads(int count);

inline int omp_get_thread_num() { return 0; }
inline int omp_get_num_threads() { return 1; }
inline int omp_get_max_threads() { return 1; }
inline int omp_get_num_procs() { return 1; }
inline int omp_in_parallel() { return 0; }
inline void omp_set_dynamic(int) {}
inline void omp_set_nested(int) {}

inline double omp_get_wtick() { return 1e-9; }
inline double omp_get_wtime() {
    timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec + now.tv_nsec * 1e-9;
}
