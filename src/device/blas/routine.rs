//! The few kinds of work that all the calls come down to, and what each reads and writes.

use super::matrix::{Element, Matrix};
use crate::device::memory::Memory;

/// A number such as alpha or beta.
#[derive(Debug, Clone, Copy)]
pub enum Factor {
    Given(f64),
    OnDevice(Matrix),
}

impl Factor {
    pub(super) fn value(self, memory: &Memory) -> f64 {
        match self {
            Factor::Given(value) => value,
            Factor::OnDevice(number) => number.locate(memory).map_or(0.0, |number| number.get(memory, 0, 0)),
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub enum Batch {
    /// The strides are the elements from one A, B or C to the next. A single product is a batch of one.
    Strided { count: usize, strides: [i64; 3] },
    /// Each matrix's address is that of a list of `count` pointers.
    Listed { count: usize },
}

impl Batch {
    pub const SINGLE: Batch = Batch::Strided { count: 1, strides: [0; 3] };

    pub fn count(self) -> usize {
        let (Batch::Strided { count, .. } | Batch::Listed { count }) = self;
        count
    }

    /// Returns A, B and C of each product.
    pub(super) fn products(self, first: [Matrix; 3], memory: &Memory) -> impl Iterator<Item = [Matrix; 3]> {
        let address = move |index: usize, operand: usize| {
            let Matrix { address, element, .. } = first[operand];
            match self {
                Batch::Strided { strides, .. } => {
                    address.wrapping_add_signed(strides[operand].wrapping_mul((index * element.size()) as i64))
                }
                Batch::Listed { .. } => {
                    let entry = memory.resolve(address.wrapping_add(8 * index as u64), 8).ok();
                    entry.and_then(|(id, range)| memory[id].bytes.get(range)).map_or(0, bytemuck::pod_read_unaligned)
                }
            }
        };
        let matrix = move |index, operand| Matrix { address: address(index, operand), ..first[operand] };
        (0..self.count()).map(move |index| [0, 1, 2].map(|operand| matrix(index, operand)))
    }
}

#[derive(Debug, Clone, Copy)]
pub enum Reduction {
    Dot(Matrix),
    Norm,
    SumOfMagnitudes,
    /// The position of the first largest magnitude, counted from 1.
    Largest,
    Smallest,
}

/// A matrix that is multiplied by a factor of 0 is not read, except by `Scale`.
#[derive(Debug, Clone, Copy)]
pub enum Routine {
    /// C = alpha A B + beta C.
    Multiply {
        alpha: Factor,
        beta: Factor,
        matrices: [Matrix; 3],
        batch: Batch,
    },
    /// sum = alpha a + beta b.
    Add {
        alpha: Factor,
        a: Matrix,
        beta: Factor,
        b: Matrix,
        sum: Matrix,
    },
    /// to = alpha x.
    Scale {
        alpha: Factor,
        x: Matrix,
        to: Matrix,
    },
    Swap {
        x: Matrix,
        y: Matrix,
    },
    Rotate {
        x: Matrix,
        y: Matrix,
        cosine: Factor,
        sine: Factor,
    },
    Reduce {
        reduction: Reduction,
        x: Matrix,
        result: Matrix,
    },
}

/// One operand's part in a routine.
#[derive(Debug, Clone, Copy)]
pub struct Use {
    pub matrix: Matrix,
    pub is_read: bool,
    pub is_written: bool,
    /// Its position in the batch, if there are several.
    pub index: Option<usize>,
}

impl Use {
    fn new(matrix: Matrix, is_read: bool, is_written: bool) -> Self {
        Use { matrix, is_read, is_written, index: None }
    }
}

impl Routine {
    /// Returns the operands whose values decide what else is used: factors on the device, and lists of pointers.
    pub fn controls(&self) -> Vec<Use> {
        let (factors, lists) = match *self {
            Routine::Multiply { alpha, beta, matrices, batch: Batch::Listed { count } } => {
                let list = |of: Matrix| Matrix::vector(of.name, of.address, Element::Pointer, count, 1);
                (vec![alpha, beta], matrices.map(list).to_vec())
            }
            Routine::Multiply { alpha, beta, .. } | Routine::Add { alpha, beta, .. } => (vec![alpha, beta], vec![]),
            Routine::Rotate { cosine, sine, .. } => (vec![cosine, sine], vec![]),
            Routine::Scale { alpha, .. } => (vec![alpha], vec![]),
            Routine::Swap { .. } | Routine::Reduce { .. } => (vec![], vec![]),
        };
        let on_device = |factor| if let Factor::OnDevice(number) = factor { Some(number) } else { None };
        factors.into_iter().filter_map(on_device).chain(lists).map(|matrix| Use::new(matrix, true, false)).collect()
    }

    /// Returns the other operands. Unless `knows_controls`, it leaves out the reads that a control might prevent.
    pub fn operands<'m>(&self, memory: &'m Memory, knows_controls: bool) -> impl Iterator<Item = Use> + use<'m> {
        let counts =
            |factor: Factor| (knows_controls || matches!(factor, Factor::Given(_))) && factor.value(memory) != 0.0;
        let (read, written) = (|matrix| Use::new(matrix, true, false), |matrix| Use::new(matrix, false, true));
        // A batch is listed lazily, so that a count which is far too large is found before it takes any memory.
        let mut products = None;
        let others = match *self {
            Routine::Multiply { batch: Batch::Listed { .. }, .. } if !knows_controls => vec![],
            Routine::Multiply { alpha, beta, matrices, batch } => {
                let (reads_inputs, reads_output) = (counts(alpha), counts(beta));
                let of_product = move |(index, [a, b, c]): (usize, [Matrix; 3])| {
                    let uses = [(a, reads_inputs, false), (b, reads_inputs, false), (c, reads_output, true)];
                    let index = Some(index).filter(|_| batch.count() > 1);
                    uses.map(|(matrix, is_read, is_written)| Use { matrix, is_read, is_written, index })
                };
                products = Some(batch.products(matrices, memory).enumerate().flat_map(of_product));
                vec![]
            }
            Routine::Add { alpha, a, beta, b, sum } => {
                vec![Use::new(a, counts(alpha), false), Use::new(b, counts(beta), false), written(sum)]
            }
            Routine::Scale { x, to, .. } => vec![read(x), written(to)],
            Routine::Swap { x, y } | Routine::Rotate { x, y, .. } => [x, y].map(|it| Use::new(it, true, true)).into(),
            Routine::Reduce { reduction: Reduction::Dot(y), x, result } => vec![read(x), read(y), written(result)],
            Routine::Reduce { x, result, .. } => vec![read(x), written(result)],
        };
        let all = products.into_iter().flatten().chain(others);
        all.filter(|it| (it.is_read || it.is_written) && it.matrix.count() > 0)
    }

    /// Returns the matrix that is written, or the first of them.
    pub fn output(&self) -> Matrix {
        match *self {
            Routine::Multiply { matrices: [.., output], .. }
            | Routine::Add { sum: output, .. }
            | Routine::Scale { to: output, .. }
            | Routine::Swap { x: output, .. }
            | Routine::Rotate { x: output, .. }
            | Routine::Reduce { result: output, .. } => output,
        }
    }

    pub fn products(&self) -> usize {
        if let Routine::Multiply { batch, .. } = self { batch.count() } else { 1 }
    }

    /// Returns about as many steps of the interpreter as `compute` takes time for.
    pub fn steps(&self) -> u64 {
        const MULTIPLY_ADDS_PER_STEP: u64 = 128;
        match *self {
            Routine::Multiply { matrices: [a, b, c], batch, .. } => {
                let multiply_adds = c.count().saturating_mul(a.shape[1] as u64);
                let elements = (a.count() + b.count()) / 4 + c.count();
                (multiply_adds / MULTIPLY_ADDS_PER_STEP + elements).saturating_mul(batch.count() as u64)
            }
            Routine::Reduce { x, .. } => x.count(),
            _ => self.output().count(),
        }
    }
}
