// expect: bad-call
// A texture of bytes gives floats only with cudaReadModeNormalizedFloat.
__global__ void show(cudaTextureObject_t texture) {
    printf("%g\n", tex2D<float>(texture, threadIdx.x, 0)); // <- here
}

int main() {
    unsigned char row[4] = {1, 2, 3, 4};
    cudaChannelFormatDesc format = cudaCreateChannelDesc<unsigned char>();
    cudaArray_t array;
    cudaMallocArray(&array, &format, 4, 2);
    cudaMemcpy2DToArray(array, 0, 0, row, sizeof row, sizeof row, 1, cudaMemcpyHostToDevice);
    cudaResourceDesc memory = {};
    memory.res.array.array = array;
    cudaTextureDesc how = {};
    cudaTextureObject_t image;
    cudaCreateTextureObject(&image, &memory, &how, nullptr);
    show<<<1, 2>>>(image);
    cudaDeviceSynchronize();
    cudaFreeArray(array);
}
