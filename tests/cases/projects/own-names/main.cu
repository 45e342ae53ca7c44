// Each file has its own `STEP`, `Item`, `table`, `label`, `count`, `describe` and `adjust`.
#include "shared.cuh"

#define STEP 1
struct Item { char letter; };
__constant__ int table[2] = {10, 20};
static std::string label = "main";
static int count = 100;
namespace {
const char *describe() { return "first"; }
}
static __global__ void adjust(int *values) { values[threadIdx.x] += table[1] + STEP; }

int main() {
    int host[4] = {1, 2, 3, 4}, *values;
    cudaMalloc(&values, sizeof host);
    cudaMemcpy(values, host, sizeof host, cudaMemcpyHostToDevice);
    adjust<<<1, 4>>>(values);
    increment<<<1, 4>>>(values);
    double_all<<<1, 4>>>(values);
    std::vector<Item> items(3, Item{'m'});
    printf("%s %s %d %c %d\n", label.c_str(), describe(), count++, items[2].letter, ticket());
    greeting += " again";
    other(values);
    cudaMemcpy(host, values, sizeof host, cudaMemcpyDeviceToHost);
    printf("%d %d %d %d\n", host[0], host[3], launches, checksum(host, 4));
    printf("%s %g %d %d\n", history[1].c_str(), weights[2], Shape().sides(), ticket());
    cudaFree(values);
}
