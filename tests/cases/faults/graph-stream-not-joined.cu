// expect: missing-sync
// The second stream forks from the first, and never joins it again.
__global__ void fill(int *x) { x[threadIdx.x] = 1; }
__global__ void twice(int *x) { x[threadIdx.x] *= 2; }

int main() {
    int *x;
    cudaMalloc(&x, 8 * sizeof(int));
    cudaStream_t stream, side;
    cudaEvent_t fork, join;
    cudaStreamCreate(&stream), cudaStreamCreate(&side), cudaEventCreate(&fork), cudaEventCreate(&join);
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    cudaEventRecord(fork, stream), cudaStreamWaitEvent(side, fork);
    fill<<<1, 8, 0, side>>>(x);
    cudaGraph_t graph;
    cudaStreamEndCapture(stream, &graph); // <- here
    cudaGraphExec_t instance;
    cudaGraphInstantiate(&instance, graph);
    cudaGraphLaunch(instance, stream);
    cudaStreamSynchronize(stream);
    cudaFree(x);
}
