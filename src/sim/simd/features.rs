//! The few steps on a row of 32 words for which the compiler does not find the right vector instructions by itself.

use super::Vectors;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

/// Proof that the processor has some vector instructions. The body of a `vectorised!` function has one, `FEATURES`.
#[derive(Clone, Copy)]
pub struct Features(Vectors);

impl Features {
    /// # Safety
    ///
    /// It may be used only on a processor that has `vectors`.
    pub const unsafe fn assume(vectors: Vectors) -> Features {
        Features(vectors)
    }

    /// Joins four groups of eight words into a row.
    #[inline(always)]
    pub fn join(self, groups: [&[u8; 32]; 4]) -> [u32; 32] {
        #[cfg(target_arch = "x86_64")]
        if self.0 != Vectors::Portable {
            // SAFETY: `self` proves the features, each load is of one whole group, and the casts are between integers.
            unsafe {
                let [a, b, c, d] = groups;
                let (a, b) = (_mm256_loadu_si256(a.as_ptr().cast()), _mm256_loadu_si256(b.as_ptr().cast()));
                let (c, d) = (_mm256_loadu_si256(c.as_ptr().cast()), _mm256_loadu_si256(d.as_ptr().cast()));
                if self.0 == Vectors::Avx2 {
                    return std::mem::transmute::<[__m256i; 4], [u32; 32]>([a, b, c, d]);
                }
                let low = _mm512_inserti64x4::<1>(_mm512_castsi256_si512(a), b);
                let high = _mm512_inserti64x4::<1>(_mm512_castsi256_si512(c), d);
                return std::mem::transmute::<[__m512i; 2], [u32; 32]>([low, high]);
            }
        }
        bytemuck::cast(groups.map(|group| *group))
    }

    /// Returns a bit for each word that is all ones. The others must be zero.
    #[inline(always)]
    pub fn mask(self, row: &[u32; 32]) -> u32 {
        #[cfg(target_arch = "x86_64")]
        if self.0 != Vectors::Portable {
            let mut mask = 0;
            for (index, group) in row.as_chunks::<8>().0.iter().enumerate() {
                // SAFETY: `self` proves the features, and the load is of one whole group.
                mask |= (unsafe { _mm256_movemask_ps(_mm256_loadu_ps(group.as_ptr().cast())) } as u32) << (8 * index);
            }
            return mask;
        }
        row.iter().enumerate().fold(0, |mask, (lane, word)| mask | word & 1 << lane)
    }
}

#[cfg(test)]
mod tests {
    use super::super::VECTORS;
    use super::*;

    #[test]
    fn each_kind_that_this_processor_has_gives_the_same_results() {
        let bytes: [u8; 160] = std::array::from_fn(|index| index as u8);
        let starts = [101, 0, 33, 7];
        let kinds = [Vectors::Portable, Vectors::Avx2, Vectors::Avx512];
        for kind in kinds.into_iter().filter(|&kind| kind as u8 <= *VECTORS as u8) {
            // SAFETY: each kind includes those before it.
            let features = unsafe { Features::assume(kind) };
            let row = features.join(starts.map(|start| bytes[start..].first_chunk().unwrap()));
            assert_eq!(bytemuck::bytes_of(&row), starts.map(|start| &bytes[start..][..32]).concat());
            let flags = std::array::from_fn(|lane| (0x8123_45f6u32 >> lane & 1).wrapping_neg());
            assert_eq!(features.mask(&flags), 0x8123_45f6);
        }
    }
}
