// NVTX's ranges change nothing, and a parallel loop does all its work.
#include <cstdio>
#include <nvtx3/nvToolsExt.h>
#include <nvtx3/nvtx3.hpp>
#include <omp.h>

int main() {
    NVTX3_FUNC_RANGE();
    nvtxRangePush("sum");
    nvtx3::scoped_range range{"inner", nvtx3::rgb{0, 255, 0}};
    nvtxEventAttributes_t attributes = {0};
    attributes.version = NVTX_VERSION;
    attributes.size = NVTX_EVENT_ATTRIB_STRUCT_SIZE;
    attributes.messageType = NVTX_MESSAGE_TYPE_ASCII;
    attributes.message.ascii = "loop";
    nvtxRangeId_t loop = nvtxRangeStartEx(&attributes);
    double start = omp_get_wtime();
    int total = 0;
#pragma omp parallel for reduction(+ : total)
    for (int i = 1; i <= 100; i++) total += i;
    nvtxRangeEnd(loop);
    nvtxRangePop();
    printf("%d in thread %d of %d, %d\n", total, omp_get_thread_num(), omp_get_num_threads(), omp_get_wtime() >= start);
}
