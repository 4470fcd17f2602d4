//! The process's own limits, as `ulimit -v` and `ulimit -d` set them.

/// The bytes that the limits leave, once so many threads have their stacks.
#[cfg(unix)]
pub fn room(threads: usize) -> Option<u64> {
    const STACK_BYTES: u64 = 2 << 20;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let taken = |field: &str| -> Option<u64> {
        let line = status.lines().find_map(|line| line.strip_prefix(field))?;
        line.split_whitespace().next()?.parse().ok().map(|kibibytes: u64| kibibytes << 10)
    };
    let limits = soft_limits().into_iter().zip(["VmSize:", "VmData:"]);
    let left =
        |(limit, field): (Option<u64>, _)| Some(limit?.saturating_sub(taken(field).unwrap_or(0)));
    let room = limits.filter_map(left).min()?;
    share_one_heap();
    // Small work starts no threads, so their stacks never take all the room.
    Some(room - (STACK_BYTES * (threads as u64 + 1)).min(room / 2))
}

#[cfg(not(unix))]
pub fn room(_threads: usize) -> Option<u64> {
    None
}

/// The limits on address space and on data.
#[cfg(unix)]
#[expect(unsafe_code, reason = "the standard library cannot read resource limits")]
#[allow(clippy::unnecessary_cast, reason = "the type of a limit depends on the system")]
fn soft_limits() -> [Option<u64>; 2] {
    [libc::RLIMIT_AS, libc::RLIMIT_DATA].map(|resource| {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: the call only fills in `limit`.
        let is_known = unsafe { libc::getrlimit(resource, &mut limit) } == 0;
        (is_known && limit.rlim_cur != libc::RLIM_INFINITY).then_some(limit.rlim_cur as u64)
    })
}

/// glibc would set aside 64 MiB of the scarce address space for each thread's own heap.
#[cfg(unix)]
#[allow(unsafe_code, reason = "the standard library cannot tune the allocator")]
fn share_one_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the call takes plain numbers, and locks the allocator itself.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}
