// CUB's block and warp classes. Each kernel fills `out`, of which a hash is printed.
#include <cstdio>
#include <cub/block/block_shuffle.cuh>
#include <cub/cub.cuh>

const int THREADS = 64, ITEMS = 3, N = THREADS * ITEMS;

struct Larger { __device__ int operator()(int a, int b) const { return a < b ? b : a; } };
struct Less { __device__ bool operator()(int a, int b) const { return a % 16 < b % 16; } };
struct Differ { __device__ bool operator()(int a, int b) const { return a / 128 != b / 128; } };
struct Minus { __device__ int operator()(int a, int b) const { return a - b; } };
struct Running {
    int total;
    __device__ int operator()(int aggregate) { return (total += aggregate) - aggregate; }
};

__global__ void reductions(const int *in, int *out) {
    using Reduce = cub::BlockReduce<int, THREADS>;
    __shared__ Reduce::TempStorage storage;
    int t = threadIdx.x, items[ITEMS];
    cub::LoadDirectStriped<THREADS>(t, in, items);
    int sum = Reduce(storage).Sum(items);
    __syncthreads();
    int most = Reduce(storage).Reduce(in[t], Larger());
    __syncthreads();
    int part = Reduce(storage).Sum(in[t], 41);
    float real = cub::BlockReduce<float, THREADS, cub::BLOCK_REDUCE_RAKING>().Sum(0.5f * t);
    if (t == 0) out[0] = sum, out[1] = most, out[2] = part, out[3] = real;
}

// Its last warp is not full.
__global__ void oddBlock(const int *in, int *out) {
    int t = threadIdx.y * 10 + threadIdx.x;
    int sum = cub::BlockReduce<int, 10, cub::BLOCK_REDUCE_WARP_REDUCTIONS, 5>().Sum(in[t]);
    cub::BlockScan<int, 10, cub::BLOCK_SCAN_RAKING, 5>().InclusiveSum(in[t], out[t]);
    if (t == 0) out[50] = sum;
}

__global__ void scans(const int *in, int *out) {
    using Load = cub::BlockLoad<int, THREADS, ITEMS, cub::BLOCK_LOAD_TRANSPOSE>;
    using Store = cub::BlockStore<int, THREADS, ITEMS, cub::BLOCK_STORE_WARP_TRANSPOSE>;
    using Scan = cub::BlockScan<int, THREADS>;
    __shared__ union { Load::TempStorage load; Store::TempStorage store; Scan::TempStorage scan; } storage;
    int items[ITEMS], total, most;
    Load(storage.load).Load(in, items, N - 5, 1);
    __syncthreads();
    Scan(storage.scan).ExclusiveSum(items, items, total);
    __syncthreads();
    Scan(storage.scan).ExclusiveScan(in[threadIdx.x], most, -1, Larger());
    __syncthreads();
    items[0] += total, items[1] += most;
    Scan(storage.scan).InclusiveScan(in[threadIdx.x], most, Larger(), total);
    __syncthreads();
    items[2] += most + total;
    Store(storage.store).Store(out, items, N - 2);
}

__global__ void longScan(const int *in, int *out) {
    using Scan = cub::BlockScan<int, THREADS, cub::BLOCK_SCAN_WARP_SCANS>;
    __shared__ Scan::TempStorage storage;
    Running before{7};
    for (int i = threadIdx.x; i < N; i += THREADS) {
        Scan(storage).ExclusiveSum(in[i], out[i], before);
        __syncthreads();
    }
}

__global__ void sorts(const int *in, int *out) {
    using Radix = cub::BlockRadixSort<float, THREADS, ITEMS, int>;
    using Merge = cub::BlockMergeSort<int, THREADS, ITEMS>;
    __shared__ union { Radix::TempStorage radix; Merge::TempStorage merge; } storage;
    float keys[ITEMS];
    int values[ITEMS];
    for (int i = 0; i < ITEMS; i++) values[i] = threadIdx.x * ITEMS + i, keys[i] = in[values[i]] - 200.5f;
    Radix(storage.radix).SortDescendingBlockedToStriped(keys, values);
    __syncthreads();
    Merge(storage.merge).StableSort(values, Less());
    cub::BlockRadixSort<int, THREADS, ITEMS>().Sort(values, 2, 5);
    cub::BlockStore<int, THREADS, ITEMS>().Store(out, values);
}

__global__ void neighbours(const int *in, int *out) {
    int items[ITEMS], heads[ITEMS], tails[ITEMS], left[ITEMS], right[ITEMS], shifted = -1;
    cub::BlockLoad<int, THREADS, ITEMS, cub::BLOCK_LOAD_STRIPED>().Load(in, items);
    cub::BlockExchange<int, THREADS, ITEMS>().StripedToBlocked(items, items);
    cub::BlockDiscontinuity<int, THREADS>().FlagHeadsAndTails(heads, tails, items, Differ());
    cub::BlockAdjacentDifference<int, THREADS>().SubtractLeft(items, left, Minus(), 5);
    __syncthreads();
    cub::BlockAdjacentDifference<int, THREADS>().SubtractRightPartialTile(items, right, Minus(), 130);
    cub::BlockShuffle<int, THREADS>().Offset(items[0], shifted, 2);
    for (int i = 0; i < ITEMS; i++) items[i] = heads[i] + 2 * tails[i] + 4 * left[i] + 9 * right[i] + shifted;
    cub::StoreDirectBlocked(threadIdx.x, out, items);
}

__global__ void histogram(const int *in, int *out) {
    using Histogram = cub::BlockHistogram<unsigned char, THREADS, ITEMS, 64, cub::BLOCK_HISTO_ATOMIC>;
    __shared__ Histogram::TempStorage storage;
    __shared__ unsigned bins[64];
    unsigned char items[ITEMS];
    for (int i = 0; i < ITEMS; i++) items[i] = in[threadIdx.x * ITEMS + i] % 64;
    Histogram(storage).Histogram(items, bins);
    __syncthreads();
    if (threadIdx.x < 64) out[threadIdx.x] = bins[threadIdx.x];
}

__global__ void warps(const int *in, int *out) {
    using Reduce = cub::WarpReduce<int, 16>;
    using Scan = cub::WarpScan<int>;
    __shared__ Reduce::TempStorage reduce[THREADS / 16];
    __shared__ Scan::TempStorage scan[THREADS / 32];
    int t = threadIdx.x, before, total, most;
    int sum = Reduce(reduce[t / 16]).Sum(in[t], 11), segment = Reduce(reduce[t / 16]).HeadSegmentedSum(in[t], t % 5 == 0);
    Scan(scan[t / 32]).ExclusiveSum(in[t], before, total);
    Scan(scan[t / 32]).InclusiveScan(in[t], most, Larger());
    out[t] = before + total + most + Scan(scan[t / 32]).Broadcast(in[t], 3);
    out[THREADS + t] = (t % 16 == 0 ? sum : 0) + (t % 5 == 0 ? segment : 0);
}

__global__ void warpTiles(const int *in, int *out) {
    using Load = cub::WarpLoad<int, ITEMS, cub::WARP_LOAD_TRANSPOSE, 16>;
    using Sort = cub::WarpMergeSort<int, ITEMS, 16>;
    using Exchange = cub::WarpExchange<int, ITEMS, 16>;
    using Store = cub::WarpStore<int, ITEMS, cub::WARP_STORE_DIRECT, 16>;
    __shared__ struct { Load::TempStorage load; Sort::TempStorage sort; Exchange::TempStorage exchange; Store::TempStorage store; } storage[THREADS / 16];
    int warp = threadIdx.x / 16, items[ITEMS];
    Load(storage[warp].load).Load(in + warp * 16 * ITEMS, items);
    Sort(storage[warp].sort).StableSort(items, Less());
    Exchange(storage[warp].exchange).BlockedToStriped(items, items);
    Store(storage[warp].store).Store(out + warp * 16 * ITEMS, items);
}

int main() {
    int host[N], *in, *out;
    for (int i = 0; i < N; i++) host[i] = (i * 7919 + 13) % 409;
    cudaMalloc(&in, sizeof host), cudaMalloc(&out, sizeof host);
    cudaMemcpy(in, host, sizeof host, cudaMemcpyHostToDevice);
    auto show = [&](const char *name, void (*kernel)(const int *, int *), dim3 block = THREADS) {
        cudaMemset(out, 0, sizeof host);
        kernel<<<1, block>>>(in, out);
        cudaMemcpy(host, out, sizeof host, cudaMemcpyDeviceToHost);
        unsigned hash = 0;
        for (int value : host) hash = hash * 31 + value;
        printf("%s: %d %d %d %d, %u\n", name, host[0], host[1], host[2], host[3], hash);
    };
    show("reductions", reductions), show("odd block", oddBlock, dim3(10, 5)), show("scans", scans);
    show("long scan", longScan), show("sorts", sorts), show("neighbours", neighbours), show("histogram", histogram);
    show("warps", warps), show("warp tiles", warpTiles);
    cudaFree(in), cudaFree(out);
}
