//! The routines that visit each element once. They work in `double`, and round each result once.

use super::matrix::{Located, Matrix};
use super::routine::Reduction;
use crate::device::memory::Memory;

/// Sets each element of `to` to what `value` returns for its row and column.
#[inline(always)]
fn fill(to: Matrix, memory: &mut Memory, value: impl Fn(&Memory, usize, usize) -> f64) {
    let Some(target) = to.locate(memory) else { return };
    for column in 0..to.shape[1] {
        for row in 0..to.shape[0] {
            target.set(memory, row, column, value(memory, row, column));
        }
    }
}

pub fn add(terms: [(f64, Matrix); 2], sum: Matrix, memory: &mut Memory) {
    let [(alpha, a), (beta, b)] = terms.map(|(factor, term)| (factor, term.locate(memory).filter(|_| factor != 0.0)));
    fill(sum, memory, |memory, row, column| {
        let rest = b.map_or(0.0, |b| beta * b.get(memory, row, column));
        a.map_or(rest, |a| alpha.mul_add(a.get(memory, row, column), rest))
    });
}

pub fn scale(alpha: f64, x: Matrix, to: Matrix, memory: &mut Memory) {
    if let Some(x) = x.locate(memory) {
        fill(to, memory, |memory, row, column| alpha * x.get(memory, row, column));
    }
}

pub fn update_pairs(x: Matrix, y: Matrix, memory: &mut Memory, update: impl Fn(f64, f64) -> (f64, f64)) {
    let Some((first, second)) = x.locate(memory).zip(y.locate(memory)) else { return };
    for row in 0..x.shape[0] {
        let (new_x, new_y) = update(first.get(memory, row, 0), second.get(memory, row, 0));
        first.set(memory, row, 0, new_x);
        second.set(memory, row, 0, new_y);
    }
}

pub fn reduce(reduction: Reduction, x: Matrix, result: Matrix, memory: &mut Memory) {
    let value = match reduction {
        Reduction::Dot(y) => sum(values(x, memory).zip(values(y, memory)).map(|(x, y)| x * y)),
        Reduction::SumOfMagnitudes => sum(values(x, memory).map(f64::abs)),
        Reduction::Norm => norm(values(x, memory)),
        Reduction::Largest => position_of_best(values(x, memory), |new, best| new > best),
        Reduction::Smallest => position_of_best(values(x, memory), |new, best| new < best),
    };
    fill(result, memory, |_, _, _| value);
}

fn values(vector: Matrix, memory: &Memory) -> impl Iterator<Item = f64> + Clone {
    let all = move |located: Located| (0..vector.shape[0]).map(move |row| located.get(memory, row, 0));
    vector.locate(memory).into_iter().flat_map(all)
}

/// Rust's own sum of nothing is -0, which a program would print with its sign.
fn sum(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(0.0, |sum, value| sum + value)
}

fn norm(values: impl Iterator<Item = f64> + Clone) -> f64 {
    let squares = sum(values.clone().map(|value| value * value));
    // The slow way neither overflows nor loses tiny values.
    if squares.is_normal() { squares.sqrt() } else { values.fold(0.0, f64::hypot) }
}

fn position_of_best(values: impl Iterator<Item = f64>, beats: fn(f64, f64) -> bool) -> f64 {
    let best = values.map(f64::abs).zip(1_u32..).reduce(|best, new| if beats(new.0, best.0) { new } else { best });
    best.map_or(0.0, |(_, position)| position.into())
}
