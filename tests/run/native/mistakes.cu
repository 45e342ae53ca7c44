// Each mistake comes late in a loop, when that has long been machine code. argv[1] chooses what to do.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const int N = 30000;
struct Padded { double value; char tag; };
struct Pixel { unsigned char red, green, blue; };

__global__ void fill(int *data) { data[threadIdx.x] = 1; }

int twice(int x) { return 2 * x; }
const int &larger(const int &a, const int &b) { return a < b ? b : a; }
int brightness(Pixel pixel) { return pixel.red + pixel.green + pixel.blue; }
Padded padded(int i) { Padded result; result.value = i; result.tag = 'a'; return result; }
int is_odd(int n);
int is_even(int n) { return n == 0 ? 1 : is_odd(n - 1); }
int is_odd(int n) { return n == 0 ? 0 : is_even(n - 1); }

int sum_of_stack(int depth) {
    int own[3] = {depth, 1, 2};
    return (depth ? sum_of_stack(depth - 1) : 0) + own[0] + own[depth % 3];
}

int last_of(int count) {
    int window[4];
    for (int i = 0; i < count; i++) window[i] = i;
    return window[3] > 0 ? rand() % 2 : 0;  // <- survived
}

int maybe_set(int i) {
    int value;
    if (i != N - 1) value = i;
    return value * 3;  // <- survived
}

int descend(int depth) { return depth < 0 ? 0 : descend(depth + 1) + 1; }

void survive() {
    int *data = (int *)malloc(N * sizeof(int)), *partly = (int *)malloc(N * sizeof(int)), found, total = 0;
    for (int i = 0; i <= N; i++) data[i] = i % 100;  // <- survived
    for (int i = N - 1; i >= 0; i--) total += data[i - 1];  // <- survived
    for (int i = 0; i < N; i++) total += *(int *)((char *)data + 4 * i + 1) & 1;  // <- survived
    for (int i = 0; i < N; i++) if (i != N - 9) partly[i] = i;
    for (int i = 0; i < N; i++) if (partly[i] % 5 == 1) total++;  // <- survived
    for (int i = 0; i < N; i++) if (data[i] == 100) found = i;
    if (found > 3) puts("found");  // <- survived
    for (int i = 0; i < N; i++) if (last_of(i == N - 1 ? 3 : 4)) total++;
    for (int i = 0; i < N; i++) if (maybe_set(i) % 2) total++;

    Padded *records = (Padded *)malloc(N * sizeof(Padded));
    for (int i = 0; i < N; i++) records[i] = padded(i);
    for (int i = 0; i < N; i++) total += records[i].tag + brightness({1, (unsigned char)i, 3});
    for (int i = 0; i < 40; i++) total += sum_of_stack(i * 60) % 7 + is_even(i * 101);
    int (*volatile function)(int) = twice;
    for (int i = 0; i < N; i++) total ^= function(i);
    for (int i = 0; i < N; i++) {
        float number = i;
        unsigned bits;
        memcpy(&bits, &number, sizeof bits);
        total ^= bits >> 20;
    }

    int *sums = (int *)malloc(N * sizeof(int));
    for (int i = 0; i < N - 1; i++) sums[i] = i < 2 ? 1 : (larger(sums[i - 1], data[i]) + larger(data[i], sums[i - 2])) % 99;
    for (int i = 0; i < N; i++) if (sums[i] == 7) total++;  // <- survived
    for (int i = 0; i < N; i++) memset(sums + i, 0, i == N - 1 ? 4 : 8), memcpy(sums, data + i % 9, 12);
    // A NaN that is only copied keeps its bits, and one that is computed has ours.
    for (int i = 0; i < N; i++) {
        unsigned bits = 0xffc00000 + i;
        float number;
        memcpy(&number, &bits, 4);
        float sum = number;
        for (int term = 0; term < i % 3; term++) sum += term;
        number = sum;
        memcpy(&bits, &number, 4);
        total = total * 3u + bits;
    }

    int *managed;
    cudaMallocManaged(&managed, 32 * sizeof(int));
    for (int i = 0; i < N; i++) {
        managed[i % 32] = i;  // <- survived
        if (i == N - 2) fill<<<1, 32>>>(managed);
    }
    printf("%d\n", total);
    cudaFree(managed), free(data), free(partly), free(records), free(sums);
}

int main(int, char **argv) {
    auto is = [&](const char *name) { return strcmp(argv[1], name) == 0; };
    int *data = (int *)calloc(N, sizeof(int)), *device, total = 0;
    cudaMalloc(&device, N * sizeof(int));
    if (is("survived")) survive();
    if (is("freed")) for (int i = 0; i < N; i++) if (total += data[i], i == N - 2) free(data);
    if (is("device")) for (int i = 0; i < N; i++) total += (i < N - 1 ? data : device)[i];
    if (is("divide")) for (int i = N; i >= 0; i--) total += N / i;
    if (is("pointer")) for (int i = N; i >= 0; i--) total += ((int (*)(int))((char *)twice + (i == 0)))(1);
    if (is("endless")) for (int i = 0; i < N; i += i < N - 5) total += data[i];
    if (is("long")) for (unsigned i = 0; data[0] < 2; i++) data[i % N] = twice(i) % 2;
    if (is("deep")) total = descend(0);
    printf("%d\n", total);
    cudaFree(device), free(data);
}
