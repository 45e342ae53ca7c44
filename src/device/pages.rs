//! Making the first write to a large buffer quicker.

/// Tells the system that all of `bytes` is about to be written, so that it can hand out large pages. Where a program
/// touches a buffer only here and there, those would waste memory, so they are never asked for in advance.
pub fn expect_writes(bytes: &mut [u8]) {
    #[cfg(target_os = "linux")]
    {
        const LARGE_PAGE: usize = 2 << 20;
        let skipped = bytes.as_ptr().align_offset(LARGE_PAGE);
        let len = bytes.len().saturating_sub(skipped) / LARGE_PAGE * LARGE_PAGE;
        if len > 0 {
            // SAFETY: the range is inside `bytes`, and this advice changes no contents. A refusal only costs time.
            unsafe { libc::madvise(bytes[skipped..].as_mut_ptr().cast(), len, libc::MADV_HUGEPAGE) };
        }
    }
    #[cfg(not(target_os = "linux"))]
    let _ = bytes;
}
