// Thrust's algorithms on the device, at a size that takes several levels of a reduction or a scan.
#include <cstdio>
#include <thrust/adjacent_difference.h>
#include <thrust/copy.h>
#include <thrust/count.h>
#include <thrust/device_vector.h>
#include <thrust/equal.h>
#include <thrust/extrema.h>
#include <thrust/fill.h>
#include <thrust/find.h>
#include <thrust/for_each.h>
#include <thrust/functional.h>
#include <thrust/gather.h>
#include <thrust/generate.h>
#include <thrust/host_vector.h>
#include <thrust/inner_product.h>
#include <thrust/logical.h>
#include <thrust/mismatch.h>
#include <thrust/reduce.h>
#include <thrust/replace.h>
#include <thrust/reverse.h>
#include <thrust/scan.h>
#include <thrust/scatter.h>
#include <thrust/sequence.h>
#include <thrust/swap.h>
#include <thrust/tabulate.h>
#include <thrust/transform.h>
#include <thrust/transform_reduce.h>
#include <thrust/transform_scan.h>

#ifndef VECTOR
#define VECTOR thrust::device_vector
#endif
typedef VECTOR<int> Vector;

struct Scramble { __host__ __device__ int operator()(int i) const { return (i * 7919 + 13) % 1009 - 300; } };
struct IsOdd { __host__ __device__ bool operator()(int x) const { return x & 1; } };
struct Seven { __host__ __device__ int operator()() const { return 7; } };
struct Triple { __host__ __device__ void operator()(int &x) const { x *= 3; } };
// The order of its operands matters.
struct LastNotZero { __host__ __device__ int operator()(int a, int b) const { return b % 5 ? a : b; } };

void show(const char *name, const Vector &vector) {
    thrust::host_vector<int> values = vector;
    unsigned hash = 0;
    for (int value : values) hash = hash * 31 + value;
    printf("%s: %d %d %d ... %d, %u\n", name, values[0], values[1], values[2], values.back(), hash);
}

int main() {
    const int n = 1100;
    Vector a(n), b(n), out(n), keys(n);
    thrust::tabulate(a.begin(), a.end(), Scramble()), show("tabulate", a);
    thrust::sequence(b.begin(), b.end(), 5, 2), show("sequence", b);
    thrust::fill(out.begin(), out.end(), 4), thrust::fill_n(out.begin(), 2, 9), show("fill", out);
    thrust::generate(out.begin() + 1, out.end(), Seven()), thrust::generate_n(out.begin(), 1, Seven()), show("generate", out);
    thrust::for_each(out.begin(), out.end(), Triple()), thrust::for_each_n(out.begin(), 2, Triple()), show("for_each", out);
    thrust::transform(a.begin(), a.end(), out.begin(), thrust::negate<int>()), show("transform", out);
    thrust::transform(a.begin(), a.end(), b.begin(), out.begin(), thrust::modulus<int>()), show("of two", out);
    thrust::transform_if(a.begin(), a.end(), out.begin(), thrust::square<int>(), IsOdd()), show("transform_if", out);
    thrust::transform_if(b.begin(), b.end(), b.begin(), a.begin(), out.begin(), thrust::plus<int>(), IsOdd());
    show("with a stencil", out);

    printf("reduce %d %d %d\n", thrust::reduce(a.begin(), a.end()), thrust::reduce(a.begin(), a.begin(), 3),
           thrust::reduce(a.begin(), a.end(), -999, thrust::maximum<int>()));
    printf("transform_reduce %lld\n", thrust::transform_reduce(a.begin(), a.end(), thrust::square<int>(), 0LL, thrust::plus<long long>()));
    printf("inner_product %d\n", thrust::inner_product(a.begin(), a.end(), b.begin(), 1));
    printf("count %d %d\n", (int)thrust::count(a.begin(), a.end(), -287), (int)thrust::count_if(a.begin(), a.end(), IsOdd()));
    auto both = thrust::minmax_element(b.begin(), b.end());
    printf("extremes %d %d %d %d\n", int(thrust::min_element(a.begin(), a.end()) - a.begin()),
           int(thrust::max_element(a.begin(), a.end()) - a.begin()), (int)*both.first, (int)*both.second);
    printf("find %d %d %d\n", int(thrust::find(a.begin(), a.end(), 77) - a.begin()),
           int(thrust::find(a.begin(), a.end(), 5000) - a.begin()), int(thrust::find_if_not(a.begin(), a.end(), IsOdd()) - a.begin()));
    printf("logical %d %d %d\n", thrust::all_of(b.begin(), b.end(), IsOdd()), thrust::any_of(a.begin(), a.end(), IsOdd()),
           thrust::none_of(a.begin(), a.end(), IsOdd()));
    out = a, out[700] += 1;
    printf("equal %d %d at %d\n", thrust::equal(a.begin(), a.begin() + 700, out.begin()), a == out,
           int(thrust::mismatch(a.begin(), a.end(), out.begin()).second - out.begin()));

    thrust::inclusive_scan(a.begin(), a.end(), out.begin()), show("inclusive_scan", out);
    thrust::inclusive_scan(a.begin(), a.end(), out.begin(), LastNotZero()), show("in order", out);
    out = a, thrust::exclusive_scan(out.begin(), out.end(), out.begin(), 10), show("exclusive_scan", out);
    thrust::transform_inclusive_scan(a.begin(), a.end(), out.begin(), thrust::negate<int>(), thrust::maximum<int>());
    show("transform_inclusive_scan", out);
    thrust::transform_exclusive_scan(a.begin(), a.end(), out.begin(), thrust::negate<int>(), 4, thrust::plus<int>());
    show("transform_exclusive_scan", out);
    thrust::transform(b.begin(), b.end(), keys.begin(), thrust::placeholders::_1 / 150);
    thrust::inclusive_scan_by_key(keys.begin(), keys.end(), a.begin(), out.begin()), show("inclusive_scan_by_key", out);
    thrust::exclusive_scan_by_key(keys.begin(), keys.end(), a.begin(), out.begin(), 3), show("exclusive_scan_by_key", out);
    Vector runs(n);
    auto ends = thrust::reduce_by_key(keys.begin(), keys.end(), a.begin(), runs.begin(), out.begin());
    runs.erase(ends.first, runs.end()), show("reduce_by_key", runs), show("its sums", Vector(out.begin(), ends.second));

    out = a, thrust::adjacent_difference(out.begin(), out.end(), out.begin()), show("adjacent_difference", out);
    out = a, thrust::replace(out.begin(), out.end(), -287, 1), thrust::replace_if(out.begin() + 1, out.end(), IsOdd(), 0);
    show("replace", out);
    thrust::replace_copy(a.begin(), a.end(), out.begin(), -287, 2), show("replace_copy", out);
    thrust::reverse(out.begin(), out.end()), show("reverse", out);
    thrust::sequence(out.begin(), out.end()), thrust::reverse_copy(out.begin(), out.end(), keys.begin());
    thrust::gather(keys.begin(), keys.end(), a.begin(), out.begin()), show("gather", out);
    thrust::gather_if(keys.begin(), keys.end(), a.begin(), b.begin(), out.begin(), IsOdd()), show("gather_if", out);
    thrust::scatter(b.begin(), b.end(), keys.begin(), out.begin()), show("scatter", out);
    thrust::scatter_if(a.begin(), a.end(), keys.begin(), a.begin(), out.begin(), IsOdd()), show("scatter_if", out);
    thrust::swap_ranges(a.begin(), a.begin() + 2, b.begin()), show("swap_ranges", a);
}
