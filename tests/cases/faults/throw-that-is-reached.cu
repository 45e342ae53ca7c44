// expect: unsupported
#include <stdexcept>

int main(int argc, char **) {
    try {
        if (argc < 2) throw std::runtime_error("no file was named"); // <- here
    } catch (const std::exception &) {
    }
}
