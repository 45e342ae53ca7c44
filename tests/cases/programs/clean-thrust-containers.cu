// Thrust's vectors, pointers, policies, iterators and random numbers, as tutorials use them.
#include <algorithm>
#include <iostream>
#include <iterator>
#include <set>
#include <thrust/device_free.h>
#include <thrust/device_malloc.h>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/generate.h>
#include <thrust/host_vector.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/permutation_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/transform_output_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/random.h>
#include <thrust/sequence.h>
#include <thrust/shuffle.h>
#include <thrust/sort.h>
#include <thrust/zip_function.h>
#include <vector>

#define N 6
using namespace thrust::placeholders;

template <class Vector> void show(const char *name, const Vector &vector) {
    std::cout << name << ": ";
    thrust::copy(vector.begin(), vector.end(), std::ostream_iterator<typename Vector::value_type>(std::cout, " "));
    std::cout << "\n";
}

struct Saxpy {
    const float a;
    Saxpy(float a) : a(a) {}
    __host__ __device__ float operator()(const float &x, const float &y) const { return a * x + y; }
};

struct AddInto {
    template <class Tuple> __host__ __device__ void operator()(Tuple t) { thrust::get<2>(t) = thrust::get<0>(t) + thrust::get<1>(t); }
};

typedef thrust::tuple<int, float> Pair;
struct Product { __host__ __device__ float operator()(const Pair &pair) const { return thrust::get<0>(pair) * thrust::get<1>(pair); } };
struct Difference { __host__ __device__ float operator()(int a, float b) const { return a - b; } };

struct Point {
    int x, y;
    __host__ __device__ Point(int x = 1, int y = 2) : x(x), y(y) {}
    __host__ __device__ Point operator+(const Point &other) const { return Point(x + other.x, y + other.y); }
};

struct Draw {
    __host__ __device__ float operator()(unsigned i) const {
        thrust::default_random_engine engine;
        thrust::uniform_real_distribution<float> between(-1, 1);
        engine.discard(i * 1000);
        return between(engine);
    }
};

__global__ void sortRows(thrust::device_ptr<int> rows, int *sums) {
    int *row = rows.get() + 3 * threadIdx.x;
    thrust::sort(thrust::seq, row, row + 3);
    rows[3 * threadIdx.x] += 100;
    sums[threadIdx.x] = thrust::reduce(thrust::device, row, row + 3);
}

int main() {
    thrust::host_vector<int> h(N);
    thrust::generate(h.begin(), h.end(), rand);
    thrust::transform(h.begin(), h.end(), h.begin(), _1 % 50);
    thrust::device_vector<int> d = h;
    d[0] = 99, d[1] = d[2], d[3] *= 2, d[4]++;
    d.push_back(7), d.insert(d.begin() + 1, 2, -1), d.erase(d.begin()), d.pop_back(), d.resize(9, 5), d.resize(10);
    show("edited", d);
    std::cout << d.front() << " " << d[3] + d[4] << " " << *(d.end() - 2) << " " << d.size() << " " << (d[0] < d[2]) << "\n";
    std::set<int> set = {4, 8, 1};
    std::vector<double> reals(3);
    thrust::device_vector<int> fromSet(set.begin(), set.end()), empty;
    thrust::copy(fromSet.rbegin(), fromSet.rend(), reals.begin()), show("converted", reals);
    empty.swap(fromSet), std::cout << fromSet.empty() << " " << thrust::reduce(fromSet.begin(), fromSet.end()) << "\n";
    thrust::sort(h.begin(), h.end(), thrust::greater<int>()), show("on the host", h);
    std::vector<int> large;
    thrust::copy_if(h.begin(), h.end(), std::back_inserter(large), _1 > 30), show("appended", large);

    thrust::device_vector<float> x(N, 1.5f), y = {1, 2, 3, 4, 5, 6}, z(N);
    thrust::transform(x.begin(), x.end(), y.begin(), y.begin(), Saxpy(2)), show("saxpy", y);
    thrust::transform(x.begin(), x.end(), y.begin(), z.begin(), 2.0f * _1 - _2 / 2), show("placeholders", z);
    thrust::for_each(z.begin(), z.end(), _1 += 10), show("in place", z);
    float *raw = thrust::raw_pointer_cast(&z[0]), scale = 3;
    thrust::for_each_n(thrust::counting_iterator<int>(0), N, [=] __device__(int i) { raw[i] = scale * i; });
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    thrust::transform(thrust::cuda::par.on(stream), raw, raw + N, raw, [] __host__ __device__(float v) { return v + 1; });
    std::cout << thrust::reduce(thrust::device, raw, raw + N) << " " << thrust::reduce(thrust::host, h.data(), h.data() + N) << "\n";
    cudaStreamDestroy(stream);

    auto all = thrust::make_zip_iterator(thrust::make_tuple(x.begin(), y.begin(), z.begin()));
    thrust::for_each(all, all + N, AddInto()), show("zipped", z);
    d = h;
    auto pairs = thrust::make_zip_iterator(d.begin(), z.begin());
    auto products = thrust::make_transform_iterator(pairs, Product());
    std::cout << thrust::reduce(products, products + N) << " " << products[1] << "\n";
    thrust::sort(pairs, pairs + N), show("sorted together", z);
    Pair first = pairs[0];
    int key;
    thrust::tie(key, scale) = first;
    std::cout << key << " " << scale << " " << (first < thrust::make_tuple(key, 99.0f)) << "\n";
    thrust::transform(pairs, pairs + N, thrust::make_transform_output_iterator(x.begin(), thrust::negate<float>()),
                      thrust::make_zip_function(Difference()));
    show("through functions", x);
    thrust::device_vector<int> map = {3, 1, 1}, counts(2);
    auto picked = thrust::make_permutation_iterator(y.begin(), map.begin());
    picked[0] = 20, std::cout << thrust::reduce(picked, picked + 3) << "\n";
    thrust::reduce_by_key(map.begin(), map.end(), thrust::make_constant_iterator(1), thrust::make_discard_iterator(), counts.begin());
    show("run lengths", counts);

    thrust::device_vector<Point> points(40);
    points[3] = Point(10, 20);
    Point total = thrust::reduce(points.begin(), points.end(), Point(0, 0));
    std::cout << total.x << " " << total.y << "\n";

    thrust::device_ptr<int> rows = thrust::device_malloc<int>(N);
    thrust::sequence(rows, rows + N, 9, -1);
    sortRows<<<1, 2>>>(rows, counts.data().get());
    show("sorted in a kernel", thrust::host_vector<int>(rows, rows + N)), show("summed there", counts);
    thrust::device_free(rows);

    thrust::transform(thrust::make_counting_iterator(0u), thrust::make_counting_iterator(6u), x.begin(), Draw());
    std::cout.precision(4), show("drawn", x);
    thrust::minstd_rand engine(1337);
    thrust::taus88 other;
    thrust::uniform_int_distribution<int> die(1, 6);
    thrust::normal_distribution<double> bell(5, 2);
    thrust::host_vector<int> deck(20), once(20);
    thrust::sequence(deck.begin(), deck.end());
    thrust::minstd_rand dealer;
    thrust::shuffle(deck.begin(), deck.end(), dealer), once = deck;
    thrust::sequence(deck.begin(), deck.end()), thrust::shuffle(deck.begin(), deck.end(), dealer);
    std::cout << "shuffled: " << (deck != once) << " " << thrust::reduce(deck.begin(), deck.end()) << "\n";
    for (int i = 0; i < 3; i++) std::cout << die(engine) << " " << other() << " " << bell(engine) << "\n";
}
