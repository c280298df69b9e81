//! The size of a program's stack. On Windows the linker sets it.

/// Our children inherit this limit.
#[cfg_attr(not(unix), expect(unused_variables))]
pub fn resize(mb: u64) {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Stack).maximum;
        let current = Some(maximum.unwrap_or(u64::MAX).min(mb << 20));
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

/// The size of a child's stack in KB, once it is enlarged. macOS allows only 65,520.
pub fn size_kb() -> u64 {
    #[cfg(unix)]
    let bytes = rustix::process::getrlimit(rustix::process::Resource::Stack).current;
    // This is what Node is linked with.
    #[cfg(windows)]
    let bytes = Some(8 << 20);
    bytes.unwrap_or(u64::MAX) >> 10
}
