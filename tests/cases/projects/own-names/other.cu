#include <cmath>

#include "shared.cuh"

#define STEP 1000
struct Item { double weight, size; };
__constant__ int table[2];
static std::string label = "other";
static int count = 200;
namespace {
const char *describe() { return "second"; }
}
static __global__ void adjust(int *values) { values[threadIdx.x] += table[1] + STEP; }

int launches = 0;
std::vector<std::string> history{"start"};
const float weights[3] = {0.25f, 0.5f, 0.75f};
int Shape::sides() const { return 3; }

__global__ void increment(int *values) { values[threadIdx.x]++; }

void other(int *values) {
    int host[2] = {5, 6};
    cudaMemcpyToSymbol(table, host, sizeof host);
    adjust<<<1, 4>>>(values);
    double_all<<<1, 4>>>(values);
    launches += 2;
    history.push_back(greeting);
    struct Item item = {sqrt(6.25), 1};
    printf("%s %s %d %g %d\n", label.c_str(), describe(), count++, item.weight, ticket());
}
