// The order in which globals, members and statics are constructed and destroyed, when the program calls exit.
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>
#include <vector>

struct Note {
    std::string text;
    Note(const char *given) : text(given) { printf("+%s\n", given); }
    ~Note() { printf("-%s\n", text.c_str()); }
};
int next() {
    static int count;
    return ++count;
}
#define NOTE(name) static Note name(#name)

class Registry {
    static std::vector<int> numbers;
    static int seed() { return 40; }
    Registry() { puts("+registry"); }
    ~Registry() { puts("-registry"); }

public:
    static inline Note inside{"inside"};
    static const std::string title;
    static int last() { return numbers.back(); }
    static Registry &instance() {
        static Registry only;
        return only;
    }
};

extern std::map<std::string, int> ages;
Note first("first"), *none = nullptr, second = "second";
const int one = next(), fixed = 7;
auto two = next() * 1.5;
const Note list[] = {"list 0",
                     "list 1"};
NOTE(macro);
std::vector<int> Registry::numbers = {seed() + one, seed() + next()};
const std::string Registry::title("registry");
std::map<std::string, int> ages{{"Ada", 36}, {"Alan", 41}};
int *heap = new int[2]{5, 6};
namespace outer {
namespace {
struct Timer {
    int started = next();
    ~Timer() { printf("timer %d\n", started); }
} timer;
}
}
static struct {
    std::vector<int> values;
} unnamed;
thread_local int calls = 0;
thread_local std::string scratch = "scratch";

template <class T> int remember(T value) {
    static std::vector<T> seen;
    seen.push_back(value);
    return seen.size();
}

int tally(int size) {
    static std::vector<int> bins(size, 1), spare;
    static auto born = next();
    static Note note = "tally";
    thread_local int own = 10;
    auto count = [] { return (int)bins.size(); };
    return count() + born + own++ + calls++;
}

int main() {
    atexit([] { puts("handler"); });
    printf("%d %d %g %d %s %d\n", one, fixed, two, Registry::last(), Registry::title.c_str(), ages["Alan"]);
    int before = tally(3);
    printf("%d %d %d\n", before, tally(100), heap[1]);
    remember(1), remember(2.0);
    unnamed.values.push_back(remember(3));
    printf("%d %d %s\n", unnamed.values[0], (int)(sizeof list / sizeof list[0]), scratch.c_str());
    Registry::instance(), Registry::instance();
    Note local("never destroyed");
    exit(0);
}
