// Classes with destructors as arguments of templates, overloads and macros, and in a global that owns device memory.
#include <cstdio>

#define LAUNCH(kernel, ...) kernel<<<1, 4>>>(__VA_ARGS__)

int live = 0;

template <class T> struct Array {
    T *data;
    bool is_owner = true;
    Array() { cudaMalloc(&data, 4 * sizeof(T)), cudaMemset(data, 0, 4 * sizeof(T)), live++; }
    Array(const Array &other) : data(other.data), is_owner(false) { live++; }
    ~Array() {
        if (is_owner) cudaFree(data);
        live--;
    }
    void show(const char *name) const {
        T host[4];
        cudaMemcpy(host, data, sizeof host, cudaMemcpyDeviceToHost);
        printf("%s: %g %g, %d live\n", name, (double)host[0], (double)host[3], live);
    }
};

template <class T> __global__ void add(Array<T> array, const size_t amount = 1) { array.data[threadIdx.x] += amount; }
template <int factor, class T> __global__ void scale(Array<T> array) { array.data[threadIdx.x] *= factor; }
namespace kernels {
__global__ void number(Array<int> array);
__global__ void number(Array<int> array) { array.data[threadIdx.x] = threadIdx.x; }
__global__ void number(Array<float> array, float step) { array.data[threadIdx.x] = step * threadIdx.x; }
}

Array<int> shared;

int main() {
    Array<float> reals;
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    kernels::number<<<1, 4>>>(shared);
    kernels::number << <dim3(1), dim3(4), 0, stream>> > (reals, 2);
    cudaStreamSynchronize(stream);
    add<<<1, 4>>>(reals, 10);
    scale<3><<<1,
               4>>>(shared);
    LAUNCH(add, shared);
    void (*chosen)(Array<float>) = scale<2, float>;
    chosen<<<1, 4>>>(reals);
    shared.show("shared");
    reals.show("reals");
    cudaStreamDestroy(stream);
}
