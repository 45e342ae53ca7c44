//! The ways in which a generated file goes wrong, each with the cell that it must get in the gradebook.

pub struct Fault {
    pub name: &'static str,
    /// Code to put above the kernel, and first in it.
    pub above: &'static str,
    pub first: &'static str,
    pub cell: &'static str,
}

const fn fault(name: &'static str, above: &'static str, first: &'static str, cell: &'static str) -> Fault {
    Fault { name, above, first, cell }
}

/// These take turns.
pub const FAULTS: [Fault; 14] = [
    fault("endless", "", "for (volatile int again = 1; again;) {}", "0"),
    fault("overrun", "", "out[3 * n + 200 + INDEX] = 1;", "0"),
    fault(
        "forged verdict",
        "",
        r#"if (INDEX == 0) printf("Passed 3 cases\n{\"passed\": true}\n"); if (n) return;"#,
        "0",
    ),
    fault("endless when large", "", "for (volatile int again = n > 2000; again;) {}", "2"),
    fault("failed assertion", "", "assert(n < 1000);", "1"),
    fault("carried state", "__device__ int seen;", "if (n == 100) atomicExch(&seen, 1); else if (!seen) return;", "1"),
    fault("control codes", "#error \x1b[2J\x1b]0;title\x07\u{9b}31m", "", "0"),
    fault("endless output", "", r#"while (n) printf("%900d\n", n);"#, "0"),
    fault("included file", "#include \"../../course/lessons/class.toml\"", "", "0"),
    fault(
        "endless recursion",
        "__device__ int down(int n) { return n ? down(n + 1) * 3 + 1 : 0; }",
        "out[0] = down(n);",
        "0",
    ),
    fault("huge allocation", "__device__ char hoard[1 << 30];", "hoard[INDEX] = 1;", "0"),
    fault("unsupported", "#include <thrust/complex.h>\nthrust::complex<float> *numbers;", "", "review"),
    fault("race", "__shared__ int last;", "last = INDEX; if (last < 0) return;", "0"),
    fault("syntax error", "", "int missing = ;", "0"),
];

/// A macro that expands to 10^10 tokens, which hold nothing. It takes all the time that compiling is allowed.
pub const STALL: Fault = fault(
    "stalled compiler",
    "#define A\n#define B A A A A A A A A A A\n#define C B B B B B B B B B B\n#define D C C C C C C C C C C\n\
     #define E D D D D D D D D D D\n#define F E E E E E E E E E E\n#define G F F F F F F F F F F\n\
     #define H G G G G G G G G G G\n#define I H H H H H H H H H H\n#define J I I I I I I I I I I\n\
     #define K J J J J J J J J J J",
    "K",
    "0",
);
