// The errors for bad descriptions of arrays and textures, and for copies that do not fit an array.
#include <cstdio>

#define TRY(...) printf("%s %s\n", cudaGetErrorName((__VA_ARGS__)), #__VA_ARGS__)

cudaResourceDesc memory;
cudaTextureDesc how;

cudaError_t create() {
    cudaTextureObject_t texture;
    cudaError_t status = cudaCreateTextureObject(&texture, &memory, &how, nullptr);
    if (status == cudaSuccess) cudaDestroyTextureObject(texture);
    how = {};
    return status;
}

cudaError_t linear(void *start, cudaChannelFormatDesc format, size_t bytes) {
    memory.resType = cudaResourceTypeLinear, memory.res.linear = {start, format, bytes};
    return create();
}

cudaError_t pitched(void *start, cudaChannelFormatDesc format, size_t width, size_t height, size_t pitch) {
    memory.resType = cudaResourceTypePitch2D, memory.res.pitch2D = {start, format, width, height, pitch};
    return create();
}

cudaArray_t array;

cudaError_t allocate(cudaChannelFormatDesc format, size_t width, size_t height) {
    return cudaMallocArray(&array, &format, width, height);
}

int main() {
    const cudaChannelFormatKind FLOAT = cudaChannelFormatKindFloat, UNSIGNED = cudaChannelFormatKindUnsigned;
    const cudaChannelFormatDesc real = cudaCreateChannelDesc<float>(), byte = cudaCreateChannelDesc<unsigned char>();
    const cudaChannelFormatDesc whole = cudaCreateChannelDesc<int>();
    float host[64] = {}, *device;
    cudaMalloc(&device, 4096);

    TRY(linear(device, real, 4096));
    TRY(linear(device, real, 0));
    TRY(linear(device, real, 6));
    TRY(linear(device, real, 1 << 24));
    TRY(linear(device + 1, real, 64));
    TRY(linear(device + 64, real, 64));
    TRY(linear(device + 128, real, 64));
    TRY(linear(host, real, 64));
    TRY(linear(nullptr, real, 64));
    TRY(linear(device, {}, 64));
    TRY(linear(device, cudaCreateChannelDesc<float3>(), 48));
    TRY(linear(device, cudaCreateChannelDesc<double>(), 64));
    TRY(how.filterMode = cudaFilterModeLinear, linear(device, real, 64));
    TRY(how.filterMode = cudaFilterModeLinear, linear(device, byte, 64));
    TRY(how.normalizedCoords = 1, linear(device, real, 64));
    TRY(pitched(device, real, 8, 4, 32));
    TRY(pitched(device, real, 5, 4, 20));
    TRY(pitched(device, real, 16, 4, 32));
    TRY(pitched(device, real, 0, 4, 32));
    TRY(pitched(device, real, 8, 0, 32));
    TRY(pitched(device + 8, real, 8, 4, 32));
    TRY(how.filterMode = cudaFilterModeLinear, pitched(device, byte, 8, 4, 32));
    TRY(how.filterMode = cudaFilterModeLinear, pitched(device, whole, 8, 4, 32));
    TRY(how.readMode = cudaReadModeNormalizedFloat, pitched(device, whole, 8, 4, 32));
    TRY(how.readMode = cudaReadModeNormalizedFloat, pitched(device, real, 8, 4, 32));
    TRY(how.readMode = cudaReadModeNormalizedFloat, pitched(device, cudaCreateChannelDescHalf(), 8, 4, 32));
    TRY(how.addressMode[1] = (cudaTextureAddressMode)4, pitched(device, real, 8, 4, 32));
    TRY(how.filterMode = (cudaTextureFilterMode)2, pitched(device, real, 8, 4, 32));
    TRY(how.readMode = (cudaTextureReadMode)2, pitched(device, byte, 8, 4, 32));
    TRY(memory.resType = (cudaResourceType)7, create());
    TRY(memory = {}, create());
    TRY(cudaDestroyTextureObject(0));

    TRY(allocate(real, 0, 0));
    TRY(allocate(real, 0, 4));
    TRY(allocate(real, 131073, 0));
    TRY(allocate(real, 4, 65537));
    TRY(allocate(cudaCreateChannelDesc(32, 32, 32, 0, FLOAT), 4, 4));
    TRY(allocate(cudaCreateChannelDesc(8, 0, 0, 0, FLOAT), 4, 4));
    TRY(allocate(cudaCreateChannelDesc(4, 0, 0, 0, UNSIGNED), 4, 4));
    TRY(allocate(cudaCreateChannelDesc(8, 16, 0, 0, UNSIGNED), 4, 4));
    TRY(allocate(real, 4, 4));
    TRY(cudaMemcpy2DToArray(array, 0, 0, host, 32, 20, 4, cudaMemcpyHostToDevice));
    TRY(cudaMemcpy2DToArray(array, 0, 1, host, 16, 16, 4, cudaMemcpyHostToDevice));
    TRY(cudaMemcpy2DToArray(array, 0, 0, host, 4, 16, 4, cudaMemcpyHostToDevice));
    TRY(cudaMemcpy2DToArray(array, 2, 0, host, 16, 4, 4, cudaMemcpyHostToDevice));
    TRY(cudaMemcpy2DToArray(array, 0, 0, host, 16, 6, 4, cudaMemcpyHostToDevice));
    TRY(cudaMemcpy2DToArray(array, 0, 0, host, 16, 16, 4, cudaMemcpyDeviceToHost));
    TRY(cudaMemcpy2DToArray(array, 0, 0, host, 16, 16, 4, cudaMemcpyDeviceToDevice));
    TRY(cudaMemcpy2DToArray(array, 0, 0, host, 16, 16, 4, cudaMemcpyDefault));
    TRY(cudaMemcpy2DToArray(nullptr, 0, 0, host, 16, 16, 4, cudaMemcpyHostToDevice));
    TRY(cudaMemcpy2DFromArray(host, 16, array, 0, 0, 16, 4, cudaMemcpyHostToDevice));
    TRY(cudaMemcpyToArray(array, 0, 0, host, 68, cudaMemcpyHostToDevice));
    TRY(cudaFree(array));
    TRY(cudaFreeArray(array));
    TRY(cudaFreeArray(nullptr));
    const int codes[] = {18, 20, 26, 27};
    for (int code : codes) printf("%s: %s\n", cudaGetErrorName((cudaError_t)code), cudaGetErrorString((cudaError_t)code));
}
