//! Giving freed memory back to the system.

/// Sets the allocator up. Call it before any thread is started.
///
/// - Large blocks go back as soon as they are freed. glibc otherwise raises its threshold to the largest
///   block yet freed, and each arena then keeps twice that: memory grew by 15% over 20 songs.
/// - An arena keeps a few spare megabytes, or a driver's buffers would be faulted in anew for every frame.
/// - With a window, threads share two arenas, as those of each song would otherwise leave spares in new
///   ones. The other commands keep all cores busy, and need an arena for each.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "glibc has no other way to set it from within the process")]
pub(crate) fn tune_allocator(opens_window: bool) {
    const LARGE_BYTES: libc::c_int = 1 << 20;
    const SPARE_BYTES: libc::c_int = 4 << 20;
    let parameters = [(libc::M_MMAP_THRESHOLD, LARGE_BYTES), (libc::M_TRIM_THRESHOLD, SPARE_BYTES)];
    for (parameter, value) in parameters.into_iter().chain(opens_window.then_some((libc::M_ARENA_MAX, 2))) {
        // SAFETY: it takes two integers, and only sets a parameter under the allocator's own lock.
        unsafe { libc::mallopt(parameter, value) };
    }
}

/// Other allocators need not be told.
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub(crate) fn tune_allocator(_opens_window: bool) {}
