//! Giving freed memory back to the system.

/// Has large blocks go back as soon as they are freed. Call it before any thread is started.
///
/// glibc otherwise raises its threshold to the largest block yet freed, and each thread's arena
/// then keeps twice that: memory grew by 15% over 20 songs. Fixing that threshold also fixes the one at
/// which a heap shrinks, at 128 KiB. A driver's buffers would then be faulted in anew for every frame.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "glibc has no other way to set it from within the process")]
pub(crate) fn return_large_blocks() {
    const LARGE_BYTES: libc::c_int = 1 << 20;
    const SPARE_BYTES: libc::c_int = 4 << 20;
    for (parameter, bytes) in [(libc::M_MMAP_THRESHOLD, LARGE_BYTES), (libc::M_TRIM_THRESHOLD, SPARE_BYTES)] {
        // SAFETY: it takes two integers, and only sets a parameter under the allocator's own lock.
        unsafe { libc::mallopt(parameter, bytes) };
    }
}

/// Other allocators need not be told.
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub(crate) fn return_large_blocks() {}
