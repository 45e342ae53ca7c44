// Texture objects over each kind of memory, with each address mode, filter, read mode and number of channels.
#include <cstdio>
#include <initializer_list>

#define OK(call) if (int status = (call)) printf("line %d: status %d\n", __LINE__, status)

const int W = 5, H = 3, SAMPLES = 10;

__device__ float total(float x) { return x; }
__device__ float total(float2 v) { return v.x + 8 * v.y; }
__device__ float total(float4 v) { return v.x + 2 * v.y + 4 * v.z + 8 * v.w; }
__device__ float total(uchar4 v) { return v.x + 2 * v.y + 4 * v.z + 8 * v.w; }
__device__ float total(short2 v) { return v.x + 8 * v.y; }

template <class T> __global__ void sample(cudaTextureObject_t texture, int dimensions, float2 scale, float *out) {
    float x = (1.3125f * threadIdx.x - 3.25f) * scale.x, y = (4.75f - 0.6875f * threadIdx.x) * scale.y;
    T value;
    if (dimensions == 0) value = tex1Dfetch<T>(texture, 2 * (int)threadIdx.x - 2);
    else if (dimensions == 1) value = tex1D<T>(texture, x);
    else tex2D(&value, texture, x, y);
    out[threadIdx.x] = total(value);
}

void (*adjust)(cudaTextureDesc &how);

template <class T> void run(const char *name, cudaResourceDesc memory, int dimensions, int mode = cudaAddressModeClamp,
                            bool is_linear = false, bool is_normalized = false, bool reads_fractions = false) {
    cudaTextureDesc how = {};
    how.addressMode[0] = how.addressMode[1] = (cudaTextureAddressMode)mode;
    how.filterMode = is_linear ? cudaFilterModeLinear : cudaFilterModePoint;
    how.readMode = reads_fractions ? cudaReadModeNormalizedFloat : cudaReadModeElementType;
    how.normalizedCoords = is_normalized;
    if (dimensions == 1) how.borderColor[0] = -64;
    if (adjust) adjust(how);
    cudaTextureObject_t texture;
    float host[SAMPLES], *out;
    cudaMalloc(&out, sizeof host);
    OK(cudaCreateTextureObject(&texture, &memory, &how, nullptr));
    float2 scale = is_normalized ? make_float2(0.25f, 0.5f) : make_float2(1, 1);
    sample<T><<<1, SAMPLES>>>(texture, dimensions, scale, out);
    OK(cudaMemcpy(host, out, sizeof host, cudaMemcpyDeviceToHost));
    printf("%-8s %d%c%c", name, mode, is_linear ? 'L' : 'P', is_normalized ? 'N' : ' ');
    for (float value : host) printf(" %.7g", value);
    printf("\n");
    OK(cudaDestroyTextureObject(texture));
    cudaFree(out);
}

template <class Texel> cudaResourceDesc array_of(const void *texels, int height) {
    cudaChannelFormatDesc format = cudaCreateChannelDesc<Texel>();
    cudaResourceDesc memory = {};
    memory.resType = cudaResourceTypeArray;
    OK(cudaMallocArray(&memory.res.array.array, &format, W, height));
    OK(cudaMemcpy2DToArray(memory.res.array.array, 0, 0, texels, W * sizeof(Texel), W * sizeof(Texel), height ? height : 1,
                           cudaMemcpyHostToDevice));
    return memory;
}

void copies(const float *numbers, const float *device) {
    cudaResourceDesc memory = array_of<float>(numbers, H);
    cudaArray_t array = memory.res.array.array;
    float back[W * H], *pinned;
    cudaStream_t stream;
    cudaStreamCreate(&stream), cudaMallocHost(&pinned, sizeof back);
    OK(cudaMemcpy2DToArrayAsync(array, 4, 1, device + 20, 12, 8, 2, cudaMemcpyDeviceToDevice, stream));
    OK(cudaMemcpy2DFromArrayAsync(pinned, 8, array, 8, 1, 8, 2, cudaMemcpyDeviceToHost, stream));
    OK(cudaStreamSynchronize(stream));
    printf("part: %g %g %g %g\n", pinned[0], pinned[1], pinned[2], pinned[3]);
    OK(cudaMemcpyToArray(array, 12, 0, numbers + 30, 8 * sizeof(float), cudaMemcpyHostToDevice));
    OK(cudaMemcpy2DFromArray(back, 4 * W, array, 0, 0, 4 * W, H, cudaMemcpyDeviceToHost));
    for (float value : back) printf("%g ", value);
    OK(cudaMemcpyFromArray(back, array, 4, 1, 7 * sizeof(float), cudaMemcpyDeviceToHost));
    cudaChannelFormatDesc format;
    cudaExtent extent;
    unsigned flags;
    OK(cudaArrayGetInfo(&format, &extent, &flags, array));
    OK(cudaGetChannelDesc(&format, array));
    printf("\n%g %g; %d %d %d; %zu %zu %zu %u\n", back[0], back[6], format.x, format.y, format.f, extent.width, extent.height,
           extent.depth, flags);
    OK(cudaFreeArray(array));
    cudaStreamDestroy(stream), cudaFreeHost(pinned);
}

int main() {
    float numbers[4 * W * H], *device, *pitched;
    unsigned char bytes[4 * W * H];
    for (int i = 0; i < 4 * W * H; i++) numbers[i] = i * i % 23 + 1, bytes[i] = 37 * i + 128;
    cudaMalloc(&device, sizeof numbers), cudaMemcpy(device, numbers, sizeof numbers, cudaMemcpyHostToDevice);

    cudaResourceDesc linear = {}, rows = {};
    linear.resType = cudaResourceTypeLinear;
    linear.res.linear = {device, cudaCreateChannelDesc<float>(), W * H * sizeof(float)};
    run<float>("fetch", linear, 0);
    linear.res.linear = {device, cudaCreateChannelDesc(32, 32, 32, 32, cudaChannelFormatKindFloat), sizeof numbers};
    run<float4>("fetch4", linear, 0, cudaAddressModeWrap);

    size_t pitch;
    cudaMallocPitch(&pitched, &pitch, W * sizeof(float), H);
    cudaMemcpy2D(pitched, pitch, numbers, W * sizeof(float), W * sizeof(float), H, cudaMemcpyHostToDevice);
    rows.resType = cudaResourceTypePitch2D;
    rows.res.pitch2D = {pitched, cudaCreateChannelDesc<float>(), W, H, pitch};
    cudaResourceDesc line = array_of<float>(numbers, 0), image = array_of<float>(numbers, H);
    for (int mode = 0; mode < 4; mode++)
        for (int choice = 0; choice < 4; choice++) {
            run<float>("1D", line, 1, mode, choice & 1, choice & 2);
            run<float>("2D", image, 2, mode, choice & 1, choice & 2);
            if (choice == mode) run<float>("pitched", rows, 2, mode, choice & 1, choice & 2);
        }

    cudaResourceDesc pairs = array_of<float2>(numbers, H), colours = array_of<uchar4>(bytes, H);
    cudaResourceDesc shorts = array_of<short2>(bytes, H), grey = array_of<unsigned char>(bytes, H);
    cudaResourceDesc small = array_of<signed char>(bytes, H), whole = array_of<int>(bytes, H);
    run<float2>("float2", pairs, 2, cudaAddressModeClamp, true);
    run<uchar4>("uchar4", colours, 2, cudaAddressModeBorder);
    run<short2>("short2", shorts, 2);
    run<unsigned char>("uchar", grey, 2);
    run<signed char>("char", small, 2);
    run<int>("int", whole, 2);
    for (bool is_linear : {false, true}) {
        run<float4>("colours", colours, 2, cudaAddressModeClamp, is_linear, false, true);
        run<float2>("shorts", shorts, 2, cudaAddressModeClamp, is_linear, false, true);
        run<float>("grey", grey, 2, cudaAddressModeBorder, is_linear, false, true);
        run<float>("signed", small, 2, cudaAddressModeClamp, is_linear, false, true);
    }
    adjust = [](cudaTextureDesc &how) { how.addressMode[1] = cudaAddressModeWrap; };
    run<float>("only x", line, 1, cudaAddressModeBorder, true);
    run<float>("only x", image, 2, cudaAddressModeBorder, true);
    run<float>("first row", small, 1, cudaAddressModeClamp, true, false, true);
    adjust = [](cudaTextureDesc &how) { how.borderColor[0] = 0.3f, how.borderColor[1] = 7, how.borderColor[2] = -2; };
    run<uchar4>("coloured", colours, 2, cudaAddressModeBorder);
    run<int>("coloured", whole, 2, cudaAddressModeBorder);
    run<float2>("coloured", pairs, 2, cudaAddressModeBorder, true);
    run<float4>("coloured", colours, 2, cudaAddressModeBorder, false, false, true);
    run<float>("coloured", small, 2, cudaAddressModeBorder, false, false, true);
    copies(numbers, device);
    for (auto memory : {line, image, pairs, colours, shorts, grey, small, whole}) OK(cudaFreeArray(memory.res.array.array));
    cudaFree(device), cudaFree(pitched);
}
