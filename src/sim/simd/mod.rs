//! Choosing the processor's vector instructions at run time.

mod features;

pub use features::Features;

use std::sync::LazyLock;

/// The widest vector instructions that the processor has.
#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code, reason = "only x86-64 has a choice"))]
pub enum Vectors {
    Portable,
    /// With FMA, without which `mul_add` is a library call.
    Avx2,
    Avx512,
}

pub static VECTORS: LazyLock<Vectors> = LazyLock::new(|| {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma") {
        let has_avx512 = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vl");
        return if has_avx512 { Vectors::Avx512 } else { Vectors::Avx2 };
    }
    Vectors::Portable
});

/// Compiles a function for each kind of `Vectors`, and calls the best version that the processor can run.
macro_rules! vectorised {
    (@features $kind:ident) => {
        #[allow(dead_code, reason = "most bodies leave everything to the compiler")]
        // SAFETY: this version is called only on a processor that has these features.
        const FEATURES: $crate::sim::simd::Features =
            unsafe { $crate::sim::simd::Features::assume($crate::sim::simd::Vectors::$kind) };
    };
    ($(#[$doc:meta])* $visibility:vis fn $name:ident $(<$($generic:ident: $bound:path),*>)?
        ($($argument:ident: $type:ty),* $(,)?) $(-> $result:ty)? $body:block) => {
        $(#[$doc])*
        #[inline(always)]
        $visibility fn $name$(<$($generic: $bound),*>)?($($argument: $type),*) $(-> $result)? {
            #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl"))]
            unsafe fn avx512$(<$($generic: $bound),*>)?($($argument: $type),*) $(-> $result)? {
                vectorised!(@features Avx512);
                $body
            }

            #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2,fma"))]
            unsafe fn avx2$(<$($generic: $bound),*>)?($($argument: $type),*) $(-> $result)? {
                vectorised!(@features Avx2);
                $body
            }

            #[inline(never)]
            fn portable$(<$($generic: $bound),*>)?($($argument: $type),*) $(-> $result)? {
                vectorised!(@features Portable);
                $body
            }

            use $crate::sim::simd::{VECTORS, Vectors};
            // SAFETY: the processor has the features that the chosen version was compiled for.
            match *VECTORS {
                Vectors::Avx512 => unsafe { avx512$(::<$($generic),*>)?($($argument),*) },
                Vectors::Avx2 => unsafe { avx2$(::<$($generic),*>)?($($argument),*) },
                Vectors::Portable => portable$(::<$($generic),*>)?($($argument),*),
            }
        }
    };
}

pub(super) use vectorised;
