// Variable-length arrays in the forms that g++ accepts: initialisers, constant rows, classes, macros and templates.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <string>

int width = 3;
#define WIDTH (width + 1)
#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define SHOW_COUNT(array) printf(#array " has %d\n", (int)COUNT(array))
#define SCRATCH(name, length) double name[length]

struct Point { int x, y; };
struct Noisy {
    static int made;
    int number;
    Noisy() : number(++made) {}
    ~Noisy() { printf("end of %d\n", number); }
};
int Noisy::made = 0;

int sum(const int values[], int count) {
    int total = 0;
    for (int i = 0; i < count; i++) total += values[i];
    return total;
}
float corner(float rows[][3], int count) { return rows[count - 1][2]; }

template <class T> T last_square(int n) {
    T squares[n];
    for (int i = 0; i < n; i++) squares[i] = T(i * i) / 2;
    return squares[n - 1];
}

int depth(int n) {
    if (n == 0) return 0;
    int own[n];
    std::fill(own, own + n, n);
    int below = depth(n - 1);
    return below + own[0] + own[n - 1];
}

int main(int argc, char **) {
    int n = argc + 3, m = argc + 1;
    int zeros[n] = {0}, some[n] = {7, 8}, plain = 5, *first = some, none[WIDTH]{};
    printf("%d %d %d %d\n", sum(zeros, n), sum(first, n), plain, sum(none, WIDTH));
    SHOW_COUNT(none);
    for (int &value : some) value += 1;
    for (int value : some) printf("%d ", value);

    char text[n + 8] = "ab";
    strcat(text, "cd");
    printf("%s %d\n", text, (int)sizeof text);

    float points[n][3];
    for (int i = 0; i < n * 3; i++) points[i / 3][i % 3] = i;
    printf("%g %d %d\n", corner(points, n), (int)sizeof(points), (int)sizeof(points[0]));

    int table[m][n] = {{1, 2, 0, 4}, {3, 5, 6, 7}}, *cell = &table[1][0], bytes = sizeof(table);
    printf("%d %d %d %d %d\n", table[0][1], table[0][2], *cell, bytes, (int)sizeof *table);
    printf("%d %d %d\n", sum((int *)table, m * n), sum(reinterpret_cast<int *>(table), m * n), sum(*table, n));
    memset(table, 0, sizeof table);
    printf("%d\n", sum(table[1], n));

    short cube[2][m][n
                     + 1];
    for (int i = 0; i < 2; i++)
        for (int j = 0; j < m; j++)
            for (int k = 0; k <= n; k++) cube[i][j][k] = 100 * i + 10 * j + k;
    printf("%d %d %d %d\n", cube[1][1][4], (&cube[0][0][0])[7], (int)sizeof(cube[0]), (int)sizeof(cube[0][0]));
    int cells = 0;
    for (auto &plane : cube)
        for (auto &row : plane) {
            for (short value : row) cells += value;
            cells += sizeof row;
        }
    for (int value : table[1]) cells += value + 1;
    printf("%d\n", cells);

    Point corners[m] = {{1, 2}};
    std::string names[m];
    const char *words[m];
    names[1] = words[0] = "second";
    printf("%d %d [%s] [%s]\n", corners[0].y, corners[1].x, names[0].c_str(), names[1].c_str());
    {
        Noisy noisy[m];
        char zeros[2];
        printf("%d\n", (int)sizeof(zeros));
    }

    SCRATCH(scratch, n);
    auto fill = [&](double value) { std::fill(scratch, scratch + n, value); };
    fill(1.5);
    printf("%g %g %d %d\n", scratch[n - 1], last_square<float>(n), last_square<int>(n), depth(4));
}
