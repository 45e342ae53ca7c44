// Handlers and throws in every usual place. Nothing is thrown.
#include <iostream>
#include <stdexcept>
#include <string>

#define GUARDED(statement) try { statement; } catch (const std::exception &error) { std::cerr << error.what(); throw; }
#define BEGIN try {
#define END } catch (...) { return -1; }

class DeviceError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
    DeviceError(int code) : runtime_error("code " + std::to_string(code)) {}
};
struct Plain : std::exception {
    const char *what() const throw() override { return "plain"; }
};

struct Positive {
    int value;
    explicit Positive(int given) try : value(given > 0 ? given : throw std::invalid_argument("not positive")) {
    } catch (const std::logic_error &) {
    }
    int get() const noexcept { return value; }
};

constexpr int half(int even) { return even % 2 ? throw "odd" : even / 2; }

int parse(const std::string &text) {
    try {
        return std::stoi(text);
    } catch (std::invalid_argument const &) {
        return -1;
    } catch (std::out_of_range error) {
        throw DeviceError(error.what());
    }
}

int twice(int value) {
    BEGIN
    if (value > 100) throw(std::pair<int, int>(value, 100));
    END
    return 2 * value;
}

int main(int argc, char **) try {
    static_assert(half(8) == 4, "");
    GUARDED(std::cout << Positive(argc).get() << " " << parse("42") << " " << twice(4) << "\n")
    argc > 0 ? (void)0 : throw Plain();
    for (int i = 0; i < 5; i++) {
        if (i % 2 == 0)
            try {
                if (i == 2) continue;
                if (i == 4) break;
                std::cout << "even " << i << "\n";
            } catch (int) {
                continue;
            } catch (const char *text) {
                std::cout << text;
            } catch (const std::string &text) {
                std::cout << text;
            }
        else
            std::cout << "odd " << i << "\n";
    }
    const std::exception &error = DeviceError(3);
    std::cout << error.what() << " " << Plain().what() << std::endl;
} catch (DeviceError &error) {
    return 1;
} catch (...) {
    return 2;
}
