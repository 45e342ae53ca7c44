// What each call returns during a capture, and then what ending the capture returns, in three kinds of capture.
#include <cublas_v2.h>
#include <cstdio>

__global__ void touch(float *x) { *x = 1; }
void CUDART_CB callback(cudaStream_t, cudaError_t, void *) {}

cudaStream_t stream, other, streams[2];
cudaGraph_t graph;
cublasHandle_t handle;

void begin(int kind) {
    stream = streams[kind == 1];
    cublasSetStream(handle, stream);
    cudaStreamBeginCapture(stream, kind == 2 ? cudaStreamCaptureModeRelaxed : cudaStreamCaptureModeGlobal);
}

void end(int status) {
    cudaStreamCaptureStatus state;
    cudaStreamIsCapturing(stream, &state);
    int ended = cudaStreamEndCapture(stream, &graph);
    printf("%3d %d %3d | ", status, state, ended);
    if (ended == cudaSuccess) cudaGraphDestroy(graph);
    cudaGetLastError(), cudaDeviceSynchronize();
}

#define DURING(...) for (int kind = 0; kind < 3; kind++) { begin(kind); end((__VA_ARGS__)); } puts(#__VA_ARGS__)
#define TRY(...) printf("%d %s\n", (int)(__VA_ARGS__), #__VA_ARGS__), cudaGetLastError()

int main() {
    float *x, *spare, *pinned, host = 0, one = 1;
    size_t bytes;
    cudaEvent_t event, earlier, later;
    cudaStreamCaptureStatus state;
    cudaGraph_t unused, small;
    cudaGraphExec_t instance, another;
    cudaStreamCreate(&streams[0]), cudaStreamCreateWithFlags(&streams[1], cudaStreamNonBlocking);
    cudaStreamCreateWithFlags(&other, cudaStreamNonBlocking);
    cudaMalloc(&x, 8), cudaMemset(x, 0, 8), cudaMallocHost(&pinned, 8), cublasCreate(&handle);
    cudaEventCreate(&event), cudaEventCreate(&earlier), cudaEventCreate(&later);
    cudaEventRecord(earlier, other), cudaEventRecord(later, other), cudaDeviceSynchronize();
    begin(0), touch<<<1, 1, 0, stream>>>(x), cudaStreamEndCapture(stream, &small);
    cudaGraphInstantiate(&instance, small);

    puts("blocking    non-blocking  relaxed");
    DURING(cudaDeviceSynchronize());
    DURING(cudaStreamSynchronize(stream));
    DURING(cudaStreamQuery(stream));
    DURING(cudaStreamSynchronize(other));
    DURING(cudaStreamQuery(other));
    DURING(cudaStreamSynchronize(0));
    DURING(cudaEventSynchronize(earlier));
    DURING(cudaEventQuery(earlier));
    DURING(cudaEventElapsedTime(&host, earlier, later));
    DURING(cudaMalloc(&spare, 8));
    DURING(cudaMallocPitch(&spare, &bytes, 8, 2));
    DURING(cudaMallocHost(&spare, 8));
    DURING(cudaFree(nullptr));
    for (int kind = 0; kind < 3; kind++) cudaMalloc(&spare, 8), begin(kind), end(cudaFree(spare));
    puts("cudaFree");
    for (int kind = 0; kind < 3; kind++) cudaMallocHost(&spare, 8), begin(kind), end(cudaFreeHost(spare));
    puts("cudaFreeHost");
    DURING(cudaMemGetInfo(&bytes, &bytes));
    DURING(cudaMemcpy(&host, x, 4, cudaMemcpyDeviceToHost));
    DURING(cudaMemset(x, 0, 4));
    DURING(cudaMemcpyAsync(&host, x, 4, cudaMemcpyDeviceToHost, stream));
    DURING(cudaMemcpyAsync(x, &host, 4, cudaMemcpyHostToDevice, other));
    DURING(cudaMemcpyAsync(x, &host, 4, cudaMemcpyHostToDevice));
    DURING(cudaMemsetAsync(x, 0, 1 << 30, stream));
    DURING(touch<<<1, 1>>>(x), cudaGetLastError());
    DURING(touch<<<1, 1, 0, other>>>(x), cudaGetLastError());
    DURING(touch<<<1, 2048, 0, stream>>>(x), cudaGetLastError());
    DURING(cudaDeviceSynchronize(), cudaGetLastError(), touch<<<1, 1, 0, stream>>>(x), cudaGetLastError());
    DURING(cudaDeviceSynchronize(), cudaEventRecord(event, stream));
    DURING(cudaStreamIsCapturing(0, &state));
    DURING(cudaStreamAddCallback(stream, callback, nullptr, 0));
    DURING(cudaEventRecord(event));
    DURING(cudaStreamWaitEvent(stream, earlier));
    DURING(cudaEventRecord(event, stream), cudaEventSynchronize(event));
    DURING(cudaEventRecord(event, stream), cudaEventQuery(event));
    DURING(cudaEventRecord(event, stream), cudaEventElapsedTime(&host, earlier, event));
    DURING(cudaEventRecord(event, stream), cudaStreamWaitEvent(0, event));
    DURING(cudaEventRecord(event, stream), cudaStreamWaitEvent(other, event));
    DURING(cudaEventRecord(event, stream), cudaStreamWaitEvent(other, event), cudaMemsetAsync(x, 0, 4, other));
    DURING(cudaEventRecord(event, stream), cudaStreamWaitEvent(other, event), cudaStreamEndCapture(other, &unused));
    DURING(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    DURING(cudaGraphLaunch(instance, stream));
    DURING(cudaGraphLaunch(instance, other));
    DURING(cudaGraphInstantiate(&another, small));
    DURING(cublasSscal(handle, 1, &one, x, 1));
    DURING(cublasSdot(handle, 1, x, 1, x, 1, &host));
    DURING(cublasSetStream(handle, 0), cublasSscal(handle, 2, &host, x, 1));
    DURING(cublasGetVector(1, 4, x, 1, &host, 1));
    for (int kind = 0; kind < 3; kind++) {
        begin(kind), cudaEventRecord(event, stream), cudaStreamBeginCapture(other, cudaStreamCaptureModeRelaxed);
        int status = cudaStreamWaitEvent(other, event);
        printf("%d ", cudaStreamEndCapture(other, &unused)), end(status);
    }
    puts("two captures");

    begin(0), cudaEventRecord(event, stream), end(0), puts("an event that was captured");
    TRY(cudaEventSynchronize(event));
    TRY(cudaEventQuery(event));
    TRY(cudaEventElapsedTime(&host, earlier, event));
    TRY(cudaStreamWaitEvent(other, event));
    TRY(cudaEventRecord(event, other), cudaEventSynchronize(event));
    TRY(cudaStreamBeginCapture(0, cudaStreamCaptureModeGlobal));
    TRY(cudaStreamBeginCapture(stream, (cudaStreamCaptureMode)3));
    TRY(cudaStreamEndCapture(stream, &graph));
    TRY(graph = small, begin(0), cudaDeviceSynchronize(), cudaStreamEndCapture(stream, &graph), graph == nullptr);
    TRY(cudaGraphInstantiate(&another, nullptr));
    TRY(cudaGraphLaunch(nullptr, stream));
    TRY(cudaGraphDestroy(nullptr));
    TRY(cudaGraphExecDestroy(nullptr));
    TRY(cudaGraphCreate(&graph, 1));

    cudaGraphNode_t first, second, foreign;
    cudaGraphExecUpdateResultInfo info;
    cudaMemsetParams fill = {x, 0, 0, 3, 1, 1};
    cudaGraphCreate(&graph, 0), cudaGraphGetNodes(small, &foreign, &(bytes = 1));
    TRY(cudaGraphAddMemsetNode(&first, graph, nullptr, 0, &fill));
    TRY(fill.elementSize = 1, cudaGraphAddMemsetNode(&first, graph, nullptr, 0, &fill));
    TRY(cudaGraphExecUpdate(instance, graph, &info));
    TRY(info.result);
    TRY(cudaGraphAddEmptyNode(&second, graph, &foreign, 1));
    TRY(cudaGraphAddEmptyNode(&second, graph, &first, 1));
#if CUDART_VERSION >= 13000
    printf("%d\n", cudaGraphAddDependencies(graph, &first, &second, nullptr, 1));
    printf("%d\n", cudaGraphAddDependencies(graph, &second, &first, nullptr, 1));
#else
    printf("%d\n", cudaGraphAddDependencies(graph, &first, &second, 1));
    printf("%d\n", cudaGraphAddDependencies(graph, &second, &first, 1));
#endif
    TRY(cudaGraphInstantiate(&another, graph));
    for (int code = 900; code <= 910; code++)
        printf("%s: %s\n", cudaGetErrorName((cudaError_t)code), cudaGetErrorString((cudaError_t)code));
}
