// A kernel's own allocation is written by the word, and then in smaller pieces.
#include <cstdio>

struct Mixed { int whole; short half; char byte; };

__global__ void build() {
    Mixed *mixed = new Mixed;
    mixed->whole = 1, mixed->half = 2, mixed->byte = 3;
    printf("%d\n", mixed->whole + mixed->half + mixed->byte);
    delete mixed;
}

int main() {
    build<<<1, 1>>>();
    cudaDeviceSynchronize();
}
