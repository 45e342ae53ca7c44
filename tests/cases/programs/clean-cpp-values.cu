// Tuples, optionals, views, bitsets, complex numbers and permutations.
#include <algorithm>
#include <array>
#include <bitset>
#include <complex>
#include <iostream>
#include <memory>
#include <numeric>
#include <optional>
#include <string_view>
#include <tuple>
#include <vector>

std::tuple<int, double, std::string> describe(int n) { return {n, n / 4.0, "quarter"}; }

std::optional<std::string> name_of(int n) {
    if (n == 1) return "one";
    return std::nullopt;
}

int main() {
    auto [whole, part, word] = describe(3);
    std::tie(whole, std::ignore, word) = std::make_tuple(5, 0.0, "fifth");
    std::tie(whole, part) = std::make_pair(whole + 1, part * 2);
    std::vector<std::tuple<int, char>> edges{{2, 'a'}, {1, 'c'}};
    edges.emplace_back(1, 'b');
    std::sort(edges.begin(), edges.end());
    for (const auto &[weight, label] : edges) std::cout << weight << label << ' ';
    std::unique_ptr<int> owned;
    std::tie(owned, whole) = std::make_tuple(std::make_unique<int>(8), whole);
    const std::pair<int, int> both(3, 4);
    const auto [left, right] = both;
    auto [x, y] = std::array<int, 2>{left, std::get<1>(both) + right};
    std::cout << whole << part << word << *owned << std::get<char>(edges[0]) << x << y
              << std::apply([](int a, char b) { return a + b; }, edges[2])
              << std::tuple_size_v<decltype(describe(0))> << (std::tie(x, y) < std::tie(y, x)) << '\n';

    std::optional<int> best;
    for (int value : {4, 9, 2}) if (!best || value > *best) best = value;
    std::cout << name_of(1).value() << name_of(2).value_or("many") << name_of(1)->size() << (best == 9)
              << (name_of(2) == std::nullopt) << '\n';

    constexpr std::string_view path = "data/input.bin";
    std::string file(path.substr(path.find('/') + 1));
    std::cout << path.size() << file << path.substr(path.rfind(".")) << (std::string_view(file) == "input.bin") << '\n';

    std::bitset<12> mask(0xa5);
    mask.set(11).flip(0), mask[1] = true;
    std::cout << mask << ' ' << (mask << 2 & ~mask).to_string() << ' ' << mask.count() << ' ' << mask.to_ulong() << '\n';

    std::complex<double> z(3, -4), turn = std::polar(2.0, 0.5);
    z *= 2.0, z += turn / z;
    std::cout << z << std::abs(z) << std::conj(1.0 - z) << std::sqrt(-z) << std::exp(turn) << std::pow(z, 3) << '\n';

    std::vector<int> order{1, 2, 2, 3};
    int arrangements = 1;
    while (std::next_permutation(order.begin(), order.end())) arrangements++;
    std::stable_partition(order.begin(), order.end(), [](int n) { return n % 2 == 0; });
    std::cout << arrangements << order[2] << *std::adjacent_find(order.begin(), order.end())
              << std::transform_reduce(order.begin(), order.end(), order.begin(), 0)
              << std::transform_reduce(order.begin(), order.end(), 0, std::plus<>(), [](int n) { return -n; })
              << sizeof(std::make_unsigned_t<short>) << '\n';
}
