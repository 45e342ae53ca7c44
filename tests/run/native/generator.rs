//! Writes a random host program, with loops, calls and arrays, and now and then an overrun or an unset value.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

const FUNCTIONS: usize = 14;

const START: &str = "
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
struct Pair { float number; short small; };
int global[16], *heap;
unsigned char *bytes;
Pair pairs[4];
Pair swapped(Pair pair) { Pair result; result.number = pair.small; result.small = pair.number; return result; }
const int &larger(const int &a, const int &b) { return a < b ? b : a; }
void set(int *to, int value) { if (value % 61) *to = value; }
";

const PLACES: [&str; 16] = [
    "a",
    "b",
    "a",
    "b",
    "wide",
    "single",
    "precise",
    "maybe",
    "global[I]",
    "heap[I]",
    "bytes[I]",
    "local[I]",
    "pair.number",
    "pair.small",
    "pairs[(unsigned)a % 4].small",
    "taken",
];

const EXPRESSIONS: [&str; 15] = [
    "(E + E)",
    "(E - E)",
    "(E * E)",
    "((int)E ^ (int)E)",
    "((int)E >> ((int)E & 15))",
    "(E / ((int)E | 1))",
    "((long long)E % 1000)",
    "(E < E)",
    "(E > E ? E : E)",
    "(E && E)",
    "rand() % 100",
    "sqrtf(E)",
    "floor(E)",
    "larger(E, taken)",
    "[&] { return E; }()",
];

const STATEMENTS: [&str; 14] = [
    "P = E;",
    "P = E;",
    "P += E;",
    "P += E;",
    "if (E) { S } else { S }",
    "if ((int)E % 7 == 0) { S }",
    "for (int i = 0; i < ((int)E & 7); i++) { a += i; S S }",
    "for (int i = 0; i < 5; i++) { S if (E > 9) break; S }",
    "pair = swapped(pair);",
    "pairs[(unsigned)b % 4] = pair;",
    "set(&taken, E);",
    "if (depth > 0) P = F(depth - 1, E);",
    "memcpy(local + (a & 7), heap + (b & 7), 12);",
    "memset(bytes + (a & 7), 0, b & 7);",
];

struct Writer<'a> {
    random: &'a mut ChaCha8Rng,
}

impl Writer<'_> {
    /// Replaces each capital letter with a random place, index, expression, statement or function.
    fn expand(&mut self, pattern: &str, depth: u32) -> String {
        let part = |letter: char| {
            let choices: &[&str] = match letter {
                'E' if depth == 0 || self.random.random_bool(0.4) => &["P", "P", "P", "3", "1.5f", "x"],
                'E' => &EXPRESSIONS,
                'S' if depth == 0 => &STATEMENTS[..4],
                'S' => &STATEMENTS,
                'P' => &PLACES,
                'I' if self.random.random_bool(0.04) => &["(unsigned)a % 17"],
                'I' => &["a & 15", "b & 15", "x & 15", "5"],
                'F' => return format!("f{}", self.random.random_range(0..FUNCTIONS)),
                _ => return letter.to_string(),
            };
            let choice = choices.choose(self.random).unwrap();
            self.expand(choice, depth.saturating_sub(1)) + if letter == 'S' { "\n" } else { "" }
        };
        pattern.chars().map(part).collect()
    }

    fn function(&mut self, index: usize) -> String {
        let set_part = if self.random.random_bool(0.2) { 15 } else { 16 };
        format!(
            "int f{index}(int depth, int x) {{
                int a = x, b = depth, maybe, taken = 1, local[16];
                long long wide = x; float single = 0.25f; double precise = x; Pair pair = {{2, 3}};
                if (x % 97) maybe = x;
                for (int i = 0; i < {set_part}; i++) local[i] = i;
                {}
                return a + b + (int)wide + (int)single + (int)precise + pair.small + taken;
            }}\n",
            self.expand("S S S S S", 3)
        )
    }
}

pub fn program(random: &mut ChaCha8Rng) -> String {
    let mut writer = Writer { random };
    let declarations: String = (0..FUNCTIONS).map(|index| format!("int f{index}(int, int);\n")).collect();
    let functions: String = (0..FUNCTIONS).map(|index| writer.function(index)).collect();
    let calls: String = (0..FUNCTIONS).map(|index| format!("total = total * 31 + f{index}(2, round);\n")).collect();
    format!(
        r#"{START}{declarations}{functions}
        int main() {{
            unsigned total = 0;
            for (int round = 0; round < 1000; round++) {{
                heap = (int *)malloc(16 * sizeof(int)), bytes = (unsigned char *)calloc(16, 1);
                for (int i = round % 50 == 0; i < 16; i++) heap[i] = i * round;
                {calls}
                if (round % 100 == 0) printf("%u %lld\n", total, clock64());
                free(heap), free(bytes);
            }}
        }}"#
    )
}
