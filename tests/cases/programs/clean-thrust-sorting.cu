// Thrust's sorts, and the algorithms that select from a range or need a sorted one.
#include <cstdio>
#include <thrust/binary_search.h>
#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/host_vector.h>
#include <thrust/merge.h>
#include <thrust/partition.h>
#include <thrust/remove.h>
#include <thrust/sequence.h>
#include <thrust/set_operations.h>
#include <thrust/sort.h>
#include <thrust/tabulate.h>
#include <thrust/unique.h>

#ifndef VECTOR
#define VECTOR thrust::device_vector
#endif
typedef VECTOR<int> Vector;

struct Scramble { __host__ __device__ int operator()(int i) const { return (i * 7919 + 13) % 409 - 100; } };
struct IsOdd { __host__ __device__ bool operator()(int x) const { return x & 1; } };
struct ByLastDigit { __host__ __device__ bool operator()(int a, int b) const { return a % 10 < b % 10; } };

void show(const char *name, Vector::iterator first, Vector::iterator last) {
    thrust::host_vector<int> values(first, last);
    unsigned hash = 0;
    for (int value : values) hash = hash * 31 + value;
    printf("%s: %d of them, %d %d %d ... %d, %u\n", name, (int)values.size(), values[0], values[1], values[2], values.back(), hash);
}

int main() {
    const int n = 700;
    Vector input(n), values(n), out(2 * n), other(2 * n);
    thrust::tabulate(input.begin(), input.end(), Scramble());
    Vector a = input, b = input;
    thrust::sort(a.begin(), a.end()), show("sort", a.begin(), a.end());
    thrust::stable_sort(b.begin(), b.end(), ByLastDigit()), show("stable_sort", b.begin(), b.end());
    printf("is_sorted %d %d until %d\n", thrust::is_sorted(a.begin(), a.end()), thrust::is_sorted(b.begin(), b.end()),
           int(thrust::is_sorted_until(b.begin(), b.end()) - b.begin()));
    VECTOR<float> reals = input;
    thrust::sequence(values.begin(), values.end());
    thrust::stable_sort_by_key(reals.begin(), reals.end(), values.begin(), thrust::greater<float>());
    show("stable_sort_by_key", values.begin(), values.end());

    show("copy_if", out.begin(), thrust::copy_if(input.begin(), input.end(), out.begin(), IsOdd()));
    show("with a stencil", out.begin(), thrust::copy_if(a.begin(), a.end(), input.begin(), out.begin(), IsOdd()));
    b = input, show("remove", b.begin(), thrust::remove(b.begin(), b.end(), -87));
    b = input, show("remove_if", b.begin(), thrust::remove_if(b.begin(), b.end(), IsOdd()));
    show("remove_copy", out.begin(), thrust::remove_copy(input.begin(), input.end(), out.begin(), -87));
    b = a, show("unique", b.begin(), thrust::unique(b.begin(), b.end()));
    printf("unique_count %d\n", (int)thrust::unique_count(a.begin(), a.end()));
    b = a, show("unique_by_key", values.begin(), thrust::unique_by_key(b.begin(), b.end(), values.begin()).second);
    b = input;
    auto middle = thrust::stable_partition(b.begin(), b.end(), IsOdd());
    show("stable_partition", middle, b.end());
    printf("is_partitioned %d at %d\n", thrust::is_partitioned(b.begin(), b.end(), IsOdd()),
           int(thrust::partition_point(b.begin(), b.end(), IsOdd()) - b.begin()));
    auto ends = thrust::stable_partition_copy(input.begin(), input.end(), out.begin(), other.begin(), IsOdd());
    show("stable_partition_copy", other.begin(), ends.second);

    auto range = thrust::equal_range(a.begin(), a.end(), 20);
    printf("equal_range %d %d, found %d %d\n", int(range.first - a.begin()), int(range.second - a.begin()),
           thrust::binary_search(a.begin(), a.end(), 20), thrust::binary_search(a.begin(), a.end(), 999));
    show("lower_bound", out.begin(), thrust::lower_bound(a.begin(), a.end(), input.begin(), input.end(), out.begin()));
    show("upper_bound", out.begin(), thrust::upper_bound(a.begin(), a.end(), input.begin(), input.end(), out.begin()));

    thrust::sequence(b.begin(), b.end(), -200, 3);
    show("merge", out.begin(), thrust::merge(a.begin(), a.end(), b.begin(), b.end(), out.begin()));
    auto merged = thrust::merge_by_key(a.begin(), a.end(), b.begin(), b.end(), input.begin(), b.begin(), out.begin(), other.begin());
    show("merge_by_key", other.begin(), merged.second);
    show("set_union", out.begin(), thrust::set_union(a.begin(), a.end(), b.begin(), b.end(), out.begin()));
    show("set_intersection", out.begin(), thrust::set_intersection(a.begin(), a.end(), b.begin(), b.end(), out.begin()));
    show("set_difference", out.begin(), thrust::set_difference(a.begin(), a.end(), b.begin(), b.end(), out.begin()));
    show("set_symmetric_difference", out.begin(),
         thrust::set_symmetric_difference(a.begin(), a.end(), b.begin(), b.end(), out.begin()));

    // From this size on, the radix sort has longer digits.
    a.resize(33000), thrust::tabulate(a.begin(), a.end(), Scramble());
    thrust::sort(a.begin(), a.end()), show("a longer sort", a.begin(), a.end());
}
