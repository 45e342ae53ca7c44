// What a launch is rewritten to, if an argument has a copy constructor or a destructor.
#pragma once

template <class... Parameters> struct __cl_launch {
    const void *kernel;
    dim3 grid, block;
    size_t shared_bytes;
    cudaStream_t stream;

    void operator()(Parameters... copies) const {
        void *addresses[] = {(void *)&(const volatile char &)copies..., nullptr};
        cudaLaunchKernel(kernel, grid, block, addresses, shared_bytes, stream);
    }
};

template <class... Parameters>
__cl_launch<Parameters...> __cl_launcher(void (*kernel)(Parameters...), dim3 grid, dim3 block = 1,
                                         size_t shared_bytes = 0, cudaStream_t stream = 0) {
    return {(const void *)kernel, grid, block, shared_bytes, stream};
}
