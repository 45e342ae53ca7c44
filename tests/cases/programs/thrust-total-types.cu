// The type that Thrust keeps a total in, where the elements, the initial value and the operation disagree.
#include <cstdio>
#include <thrust/device_vector.h>
#include <thrust/host_vector.h>
#include <thrust/inner_product.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/transform_reduce.h>
#include <vector>

template <class Vector> void show(Vector &values) {
    for (int i = 0; i < values.size(); i++) printf("%g ", (double)values[i]);
    printf("\n");
}

template <class Floats, class Ints, class Chars> void compare() {
    Floats f = std::vector<float>{0.5f, 1.75f, 2.5f, 0.5f}, out(4);
    Ints whole(4);
    Chars c(4, 100);
    thrust::exclusive_scan(f.begin(), f.end(), out.begin(), 0), show(out);
    thrust::inclusive_scan(c.begin(), c.end(), whole.begin()), show(whole);
    thrust::exclusive_scan(c.begin(), c.end(), whole.begin()), show(whole);
    thrust::inclusive_scan(f.begin(), f.end(), whole.begin()), show(whole);
    printf("%d %d %d\n", thrust::reduce(f.begin(), f.end(), 0), thrust::reduce(f.begin(), f.end(), 0, thrust::plus<float>()),
           thrust::inner_product(f.begin(), f.end(), f.begin(), 0));
    printf("%d\n", thrust::transform_reduce(f.begin(), f.end(), thrust::negate<float>(), 0, thrust::plus<float>()));
}

int main() {
    compare<thrust::device_vector<float>, thrust::device_vector<int>, thrust::device_vector<char>>();
    compare<thrust::host_vector<float>, thrust::host_vector<int>, thrust::host_vector<char>>();
}
