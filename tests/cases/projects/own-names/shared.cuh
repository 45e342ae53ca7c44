#pragma once

#include <cstdio>
#include <string>
#include <vector>

extern int launches;
extern std::vector<std::string> history;
extern const float weights[3];
inline std::string greeting = "hello";

inline int ticket() {
    static int last;
    return ++last;
}
template <class T> __host__ __device__ T twice(T value) { return value + value; }
template <class T> __global__ void double_all(T *values) { values[threadIdx.x] = twice(values[threadIdx.x]); }

struct Shape {
    virtual ~Shape() {}
    virtual int sides() const;
};

__global__ void increment(int *values);
void other(int *values);
extern "C" int checksum(const int *values, int count);
