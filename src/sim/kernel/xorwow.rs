//! Skips ahead in the sequence of Marsaglia's xorwow, as `curand_init` does for each thread.
//!
//! A step is linear in the 160 bits of the state, so any power of two of steps is one matrix. The header's own way takes
//! tens of thousands of instructions for a thread, which only a GPU has time for.

use std::sync::LazyLock;

type Words = [u32; 5];

const BITS: usize = 160;

/// A subsequence has 2 to this power of numbers.
const SUBSEQUENCE_POWER: usize = 67;

/// A matrix, as its product with each value of each four bits of a state.
struct Matrix([[Words; 16]; BITS / 4]);

/// Entry `k` takes 2 to the power `k` steps.
static POWERS: LazyLock<Vec<Matrix>> = LazyLock::new(|| {
    let twice = |matrix: &Matrix| Some(Matrix::of(|words| matrix.times(matrix.times(words))));
    std::iter::successors(Some(Matrix::of(step)), twice).take(SUBSEQUENCE_POWER + 64).collect()
});

fn step([first, b, c, d, last]: Words) -> Words {
    let mixed = first ^ first >> 2;
    [b, c, d, last, last ^ last << 4 ^ mixed ^ mixed << 1]
}

fn add(a: Words, b: Words) -> Words {
    std::array::from_fn(|index| a[index] ^ b[index])
}

impl Matrix {
    fn of(linear_map: impl Fn(Words) -> Words) -> Matrix {
        Matrix(std::array::from_fn(|group| {
            let mut products = [Words::default(); 16];
            for value in 1..16_usize {
                let lowest = 1 << value.trailing_zeros();
                products[value] = match value == lowest {
                    true => linear_map(std::array::from_fn(|word| {
                        (u32::from(word == group / 8) * (value as u32)) << (group % 8 * 4)
                    })),
                    false => add(products[lowest], products[value - lowest]),
                };
            }
            products
        }))
    }

    fn times(&self, words: Words) -> Words {
        let product = |group: usize| self.0[group][(words[group / 8] >> (group % 8 * 4) & 15) as usize];
        (0..BITS / 4).map(product).fold(Words::default(), add)
    }
}

/// Takes `count` times 2 to the `power` steps.
fn advance(mut words: Words, mut count: u64, power: usize) -> Words {
    while count != 0 {
        words = POWERS[power + count.trailing_zeros() as usize].times(words);
        count &= count - 1;
    }
    words
}

/// Remembers its last answer, because neighbouring threads mostly ask for neighbouring subsequences of one seed.
#[derive(Default)]
pub struct Skipper {
    start: (Words, u64),
    subsequences: u64,
    reached: Words,
}

impl Skipper {
    pub fn skip(&mut self, words: Words, subsequences: u64, numbers: u64) -> Words {
        if self.start != (words, numbers) || subsequences < self.subsequences {
            *self = Skipper { start: (words, numbers), subsequences: 0, reached: advance(words, numbers, 0) };
        }
        self.reached = advance(self.reached, subsequences - self.subsequences, SUBSEQUENCE_POWER);
        self.subsequences = subsequences;
        self.reached
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_skip_ends_where_single_steps_do() {
        let start = [123456789, 362436069, 521288629, 88675123, 5783321];
        assert_eq!(Skipper::default().skip(start, 0, 1000), (0..1000).fold(start, |words, _| step(words)));
        let sixteenths = (0..16).fold(start, |words, _| Skipper::default().skip(words, 0, 1 << 63));
        let mut skipper = Skipper::default();
        skipper.skip(start, 9, 0);
        assert_eq!(skipper.skip(start, 1, 0), sixteenths);
    }
}
