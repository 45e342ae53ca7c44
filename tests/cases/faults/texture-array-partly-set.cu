// expect: uninitialized-read
// The copy's width counts elements, where it should count bytes.
__global__ void show(cudaTextureObject_t texture) {
    printf("%g\n", tex2D<float>(texture, threadIdx.x, 0)); // <- here
}

int main() {
    float row[4] = {1, 2, 3, 4};
    cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
    cudaArray_t array;
    cudaMallocArray(&array, &format, 4, 2);
    cudaMemcpy2DToArray(array, 0, 0, row, sizeof row, 4, 1, cudaMemcpyHostToDevice);
    cudaResourceDesc memory = {};
    memory.res.array.array = array;
    cudaTextureDesc how = {};
    cudaTextureObject_t image;
    cudaCreateTextureObject(&image, &memory, &how, nullptr);
    show<<<1, 2>>>(image);
    cudaDeviceSynchronize();
    cudaFreeArray(array);
}
