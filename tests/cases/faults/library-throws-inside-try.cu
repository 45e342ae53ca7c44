// expect: unsupported
// The program is correct, so this must not be reported as a crash.
#include <string>

int main() {
    try {
        return std::stoi("many"); // <- here
    } catch (...) {
    }
}
