// expect: uninitialized-read
// Each pass of the loop has a new array, so what the first pass stored is gone.
#include <cstdio>

int main(int argc, char **) {
    for (int pass = 0; pass < 2; pass++) {
        int totals[argc + 3];
        if (pass == 0) totals[2] = 1;
        printf("%d\n", totals[2]); // <- here
    }
}
