/* C, and not C++: it has no casts from `void *`, and uses `new` as a name. */
#include <stdlib.h>
#include <string.h>

static int descending(const void *left, const void *right) {
    const int *a = left, *b = right;
    return *b - *a;
}

int checksum(const int *restrict values, int count) {
    int *new, weighted[count], total = 0;
    new = malloc(count * sizeof *new);
    memcpy(new, values, count * sizeof *new);
    qsort(new, count, sizeof *new, descending);
    for (register int i = 0; i < count; i++) total += weighted[i] = i * new[i];
    free(new);
    return total;
}
