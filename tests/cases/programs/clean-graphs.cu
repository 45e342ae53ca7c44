// Graphs: a capture that forks and joins, cuBLAS and a host function in one, updates, and nodes added by hand.
#include <cublas_v2.h>
#include <cstdio>
#include <initializer_list>

#define OK(call) if (int status = (call)) printf("line %d: status %d\n", __LINE__, status)

const int N = 4;
const size_t BYTES = N * sizeof(float);
__constant__ float bias;

__global__ void add(float *x, float amount) { x[threadIdx.x] += amount + bias; }
__global__ void multiply(float *out, const float *x, const float *y) { out[threadIdx.x] = x[threadIdx.x] * y[threadIdx.x]; }

void print(void *values) {
    for (int i = 0; i < N; i++) printf(" %g", ((float *)values)[i]);
    printf("\n");
}

void show(const char *name, const float *device) {
    float host[N];
    OK(cudaDeviceSynchronize());
    OK(cudaMemcpy(host, device, BYTES, cudaMemcpyDeviceToHost));
    printf("%s:", name), print(host);
}

void describe(cudaGraph_t graph) {
    cudaGraphNode_t nodes[16];
    size_t count = 0, roots = 0, room = 16;
    OK(cudaGraphGetNodes(graph, nullptr, &count));
    OK(cudaGraphGetRootNodes(graph, nullptr, &roots));
    OK(cudaGraphGetNodes(graph, nodes, &room));
    printf("%zu nodes, %zu roots, the rest is null: %d, types", count, roots, nodes[15] == nullptr);
    for (size_t i = 0; i < room; i++) {
        cudaGraphNodeType type;
        OK(cudaGraphNodeGetType(nodes[i], &type));
        printf(" %d", type);
    }
    printf("\n");
}

int capturing(cudaStream_t stream) {
    cudaStreamCaptureStatus state;
    OK(cudaStreamIsCapturing(stream, &state));
    return state;
}

void fork_and_join(cudaStream_t main, float *x, float *y, float *z, float *pinned) {
    cudaStream_t side;
    cudaEvent_t fork, join;
    cudaGraph_t graph;
    cudaGraphExec_t instance;
    cudaStreamCreate(&side), cudaEventCreate(&fork), cudaEventCreateWithFlags(&join, cudaEventDisableTiming);
    OK(cudaStreamBeginCapture(main, cudaStreamCaptureModeGlobal));
    OK(cudaMemcpyAsync(x, pinned, BYTES, cudaMemcpyHostToDevice, main));
    OK(cudaMemcpyToSymbolAsync(bias, pinned, sizeof(float), 0, cudaMemcpyHostToDevice, main));
    OK(cudaEventRecord(fork, main));
    printf("capturing %d %d,", capturing(main), capturing(side));
    OK(cudaStreamWaitEvent(side, fork));
    printf(" then %d,", capturing(side));
    OK(cudaMemsetAsync(y, 0, BYTES, side));
    add<<<1, N, 0, side>>>(y, 3);
    add<<<1, N, 0, main>>>(x, 1);
    OK(cudaEventRecord(join, side));
    OK(cudaStreamWaitEvent(main, join));
    multiply<<<1, N, 0, main>>>(z, x, y);
    OK(cudaMemcpyAsync(pinned, z, BYTES, cudaMemcpyDeviceToHost, main));
    OK(cudaStreamEndCapture(main, &graph));
    printf(" and at last %d %d\n", capturing(main), capturing(side));
    describe(graph);
    OK(cudaGraphInstantiate(&instance, graph));
    OK(cudaGraphDestroy(graph));
    OK(cudaStreamDestroy(side));
    OK(cudaGraphUpload(instance, main));
    for (cudaStream_t stream : {main, (cudaStream_t)0, cudaStreamPerThread}) {
        for (int i = 0; i < N; i++) pinned[i] = i + (stream == main) + 2 * (stream == 0);
        OK(cudaGraphLaunch(instance, stream));
        OK(cudaStreamSynchronize(stream));
        print(pinned);
    }
    // Launches of one graph never overlap, whatever their streams.
    OK(cudaGraphLaunch(instance, main));
    OK(cudaGraphLaunch(instance, cudaStreamPerThread));
    OK(cudaGraphExecDestroy(instance));
    show("twice", z);
    cudaEventDestroy(fork), cudaEventDestroy(join);
}

void library_and_updates(cudaStream_t stream, float *x, float *y, float *pinned) {
    cublasHandle_t handle;
    cublasCreate(&handle), cublasSetStream(handle, stream);
    cudaGraphExec_t instance = nullptr;
    for (int round = 0; round < 4; round++) {
        cudaGraph_t graph;
        float alpha = round + 1;
        OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeThreadLocal));
        add<<<1, N - round % 2, 0, stream>>>(x, round);
        OK(cublasSaxpy(handle, N, &alpha, x, 1, y, 1));
        if (round == 3) add<<<1, N, 0, stream>>>(y, 0.5f);
        OK(cudaMemcpyAsync(pinned, y, BYTES, cudaMemcpyDeviceToHost, stream));
        OK(cudaLaunchHostFunc(stream, print, pinned));
        OK(cudaStreamEndCapture(stream, &graph));
        alpha = 1000;
        cudaGraphExecUpdateResultInfo info;
        if (round == 1) {
            cudaGraphNode_t node;
            OK(cudaGraphExecUpdate(instance, graph, &node, &info.result));
        } else if (round > 0) {
            int status = cudaGraphExecUpdate(instance, graph, &info);
            printf("update %d, result %d, last error %d\n", status, info.result, cudaGetLastError());
            if (status != cudaSuccess) cudaGraphExecDestroy(instance), instance = nullptr;
        }
        if (!instance) OK(cudaGraphInstantiateWithFlags(&instance, graph, 0));
        for (int launch = 0; launch < 2; launch++) OK(cudaGraphLaunch(instance, stream));
        OK(cudaStreamSynchronize(stream));
        cudaGraphDestroy(graph);
    }
    cudaGraphExecDestroy(instance), cublasDestroy(handle);
}

void by_hand(cudaStream_t stream, float *x, float *y, float *z) {
    float pageable[N] = {1, 2, 3, 4}, result[N], amount = 2;
    cudaGraph_t graph, child;
    cudaGraphNode_t upload, fill, kernel, nested, both[2], empty, download, host;
    OK(cudaGraphCreate(&graph, 0));
    OK(cudaGraphAddMemcpyNode1D(&upload, graph, nullptr, 0, x, pageable, BYTES, cudaMemcpyHostToDevice));
    cudaMemsetParams pattern = {};
    pattern.dst = y, pattern.value = 0x40400000, pattern.elementSize = 4, pattern.width = N, pattern.height = 1;
    OK(cudaGraphAddMemsetNode(&fill, graph, nullptr, 0, &pattern));
    void *arguments[] = {&x, &amount};
    cudaKernelNodeParams launch = {};
    launch.func = (void *)add, launch.gridDim = 1, launch.blockDim = N, launch.kernelParams = arguments;
    OK(cudaGraphAddKernelNode(&kernel, graph, nullptr, 0, &launch));
    both[0] = kernel, both[1] = fill;
    OK(cudaGraphAddEmptyNode(&empty, graph, both, 2));
    OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed));
    multiply<<<1, N, 0, stream>>>(z, x, y);
    OK(cudaStreamEndCapture(stream, &child));
    OK(cudaGraphAddChildGraphNode(&nested, graph, &empty, 1, child));
    OK(cudaGraphDestroy(child));
    cudaMemcpy3DParms copy = {};
    copy.srcPtr = make_cudaPitchedPtr(z, BYTES, N, 1), copy.dstPtr = make_cudaPitchedPtr(result, BYTES, N, 1);
    copy.srcPos = copy.dstPos = make_cudaPos(0, 0, 0);
    copy.extent = make_cudaExtent(BYTES, 1, 1), copy.kind = cudaMemcpyDeviceToHost;
    OK(cudaGraphAddMemcpyNode(&download, graph, &nested, 1, &copy));
    cudaHostNodeParams function = {print, result};
    OK(cudaGraphAddHostNode(&host, graph, &download, 1, &function));
    cudaGraphNode_t last;
    OK(cudaGraphAddMemcpyNode1D(&last, graph, &upload, 1, z, z + N, 1, cudaMemcpyDeviceToDevice));
#if CUDART_VERSION >= 13000
    OK(cudaGraphAddDependencies(graph, &last, &kernel, nullptr, 1));
#else
    OK(cudaGraphAddDependencies(graph, &last, &kernel, 1));
#endif
    describe(graph);

    cudaGraphExec_t instance, later;
    OK(cudaGraphInstantiate(&instance, graph, nullptr, nullptr, 0));
    amount = 10;
    OK(cudaGraphKernelNodeSetParams(kernel, &launch));
    OK(cudaGraphInstantiate(&later, graph, 0));
    for (int round = 0; round < 3; round++) {
        amount = 100;
        if (round == 2) OK(cudaGraphExecKernelNodeSetParams(instance, kernel, &launch));
        OK(cudaGraphLaunch(round == 1 ? later : instance, stream));
        OK(cudaStreamSynchronize(stream));
    }
    cudaGraphExecDestroy(instance), cudaGraphExecDestroy(later), cudaGraphDestroy(graph);
}

int main() {
    float *x, *y, *z, *pinned, zero = 0;
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    cudaMalloc(&x, BYTES), cudaMalloc(&y, BYTES), cudaMalloc(&z, 2 * BYTES), cudaMallocHost(&pinned, BYTES);
    cudaMemset(z, 0, 2 * BYTES);
    fork_and_join(stream, x, y, z, pinned);
    cudaMemcpyToSymbol(bias, &zero, sizeof zero), cudaMemset(x, 0, BYTES), cudaMemset(y, 0, BYTES);
    library_and_updates(stream, x, y, pinned);
    by_hand(stream, x, y, z);
    OK(cudaGetLastError());
    cudaStreamDestroy(stream), cudaFree(x), cudaFree(y), cudaFree(z), cudaFreeHost(pinned);
}
