// Globals that lead to host functions, which must stay out of the GPU's machine code.
#include <cstdio>

#ifdef __CUDACC__
__global__ void nothing() {}
void launch() { nothing<<<1, 1>>>(), puts("launch"); }
#else
void launch() { puts("launch"); }
#endif
void greet() { puts("greet"); }

struct Logger {
    virtual void log() { puts("log"); }
} logger;

static void (*const steps[])() = {greet, launch};
const struct {
    const char *name;
    void (*run)();
} named[] = {{"first", greet}, {"second", launch}};

int main() {
    Logger *chosen = &logger;
    chosen->log();
    for (auto step : steps) step();
    for (const auto &entry : named) printf("%s: ", entry.name), entry.run();
}
