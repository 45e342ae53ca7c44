// expect: bad-call
// A wait spoils a capture. The calls that fail because of it are no further mistakes.
__global__ void fill(int *x) { x[threadIdx.x] = 1; }
__global__ void twice(int *x) { x[threadIdx.x] *= 2; }

int main() {
    int *x;
    cudaMalloc(&x, 8 * sizeof(int));
    cudaStream_t stream, side;
    cudaEvent_t fork, join;
    cudaStreamCreate(&stream), cudaStreamCreate(&side), cudaEventCreate(&fork), cudaEventCreate(&join);
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    fill<<<1, 8, 0, stream>>>(x);
    cudaDeviceSynchronize(); // <- here
    twice<<<1, 8, 0, stream>>>(x);
    cudaGraph_t graph;
    cudaStreamEndCapture(stream, &graph);
    cudaGraphExec_t instance;
    cudaGraphInstantiate(&instance, graph);
    cudaGraphLaunch(instance, stream);
    cudaStreamSynchronize(stream);
    cudaFree(x);
}
