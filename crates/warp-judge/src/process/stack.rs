//! The size of a program's stack. On Windows the linker sets it.

/// Judges allow large arrays on the stack. Our children inherit this limit.
pub fn enlarge() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Stack).maximum;
        let current = Some(maximum.unwrap_or(u64::MAX).min(256 << 20));
        let _ = setrlimit(Resource::Stack, Rlimit { current, maximum });
    }
}

/// Under a sanitizer, endless recursion would take too long to fill the large stack.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
pub fn shrink(child: u32) {
    #[cfg(target_os = "linux")]
    if let Some(child) = rustix::process::Pid::from_raw(child as i32) {
        use rustix::process::{Resource, Rlimit, prlimit};
        let (current, maximum) = (Some(32 << 20), Some(32 << 20));
        let _ = prlimit(Some(child), Resource::Stack, Rlimit { current, maximum });
    }
}
