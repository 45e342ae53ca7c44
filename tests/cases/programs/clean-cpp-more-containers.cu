// Lists, deques, hash tables and the containers with repeated keys. The hash tables are printed in their own order.
#include <algorithm>
#include <deque>
#include <iostream>
#include <iterator>
#include <list>
#include <map>
#include <memory>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

template <class Range> void show(const Range &range) {
    for (const auto &element : range) std::cout << element << ' ';
    std::cout << '\n';
}

struct Cell {
    int row, column;
    bool operator==(const Cell &other) const { return row == other.row && column == other.column; }
};
template <> struct std::hash<Cell> {
    size_t operator()(const Cell &cell) const { return std::hash<int>()(cell.row) * 31 + cell.column; }
};

int main() {
    std::list<int> numbers{3, 1, 1, 4}, more(2, 9);
    numbers.push_front(5), numbers.emplace_back(2), numbers.unique(), numbers.splice(numbers.begin(), more);
    numbers.insert(std::next(numbers.begin(), 3), 7), numbers.remove(4), numbers.reverse();
    show(numbers);
    numbers.sort(std::greater<int>()), numbers.pop_front();
    show(numbers);

    std::deque<std::string> line{"b", "c"};
    std::string &kept = line.front();
    for (int i = 0; i < 10; i++) line.push_front(std::to_string(i)), line.emplace_back(1, 'z' - i);
    std::cout << kept << line[3] << line.back() << line.size() << '\n';
    line.erase(line.begin() + 2, line.end() - 2), line.insert(line.begin() + 1, "m");
    std::sort(line.begin(), line.end());
    show(line);
    std::stack<std::unique_ptr<int>> pile;
    for (int i = 0; i < 3; i++) pile.push(std::make_unique<int>(i));
    for (; !pile.empty(); pile.pop()) std::cout << *pile.top();

    std::istringstream text("to be or not to be that is the question whether it is nobler in the mind to suffer extraordinarily");
    std::vector<std::string> words{std::istream_iterator<std::string>(text), std::istream_iterator<std::string>()};
    std::unordered_map<std::string, int> counts;
    for (const auto &word : words) counts[word]++;
    counts.erase("not"), counts.insert_or_assign("be", 9), counts.try_emplace("to", 0);
    auto copy = counts;
    for (const auto &[word, count] : copy) std::cout << word << '=' << count << ' ';
    std::cout << (copy == counts) << counts.at("to") << counts.count("not") << '\n';
    std::unordered_set<int> squares;
    for (int i = 0; i < 40; i++) squares.insert(i * i % 101);
    for (auto at = squares.begin(); at != squares.end();) at = *at % 3 ? std::next(at) : squares.erase(at);
    show(squares);
    std::unordered_map<Cell, double> cells{{{1, 2}, 0.5}, {{2, 1}, 1.5}};
    std::cout << cells[{2, 1}] << ' ' << (cells.find({3, 3}) == cells.end()) << '\n';

    std::multimap<size_t, std::string> by_length;
    for (const auto &word : words) by_length.emplace(word.size(), word);
    auto [first, last] = by_length.equal_range(3);
    for (; first != last; ++first) std::cout << first->second << ' ';
    std::multiset<int> repeated{2, 1, 2, 3, 2};
    repeated.erase(repeated.find(2));
    std::cout << by_length.erase(2) << repeated.count(2) << '\n';
    auto by_last_digit = [](int a, int b) { return a % 10 < b % 10; };
    std::set<int, decltype(by_last_digit)> digits(by_last_digit);
    std::set_difference(numbers.rbegin(), numbers.rend(), repeated.begin(), repeated.end(), std::inserter(digits, digits.end()));
    digits.insert(14), digits.insert(24);
    show(digits);
}
