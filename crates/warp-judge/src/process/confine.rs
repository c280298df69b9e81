//! Keeping a program from changing files outside its own folder. Only Linux can, with Landlock.

use anyhow::Result;
use std::path::Path;
use std::sync::LazyLock;

/// Whether `within` stops every write here. Before Linux 6.2, a program can still empty a file.
pub fn is_possible() -> bool {
    static IS_POSSIBLE: LazyLock<bool> = LazyLock::new(|| {
        on_new_thread(|| confine_this_thread(&std::env::temp_dir()).unwrap_or(false))
    });
    *IS_POSSIBLE
}

/// What `start` starts can write only in `folder`, as far as the system can see to that.
pub fn within<T: Send>(folder: &Path, start: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    on_new_thread(|| match confine_this_thread(folder) {
        Err(error) if is_possible() => Err(error.context("cannot confine the program")),
        _ => start(),
    })
}

/// A thread stays confined for good, and so do the processes that it starts.
fn on_new_thread<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| scope.spawn(work).join().expect("the work does not panic"))
}

/// Says whether the system enforces all of it.
#[cfg(target_os = "linux")]
fn confine_this_thread(folder: &Path) -> Result<bool> {
    use landlock::{ABI, AccessFs, PathBeneath, PathFd, Ruleset, RulesetStatus};
    use landlock::{RulesetAttr, RulesetCreatedAttr};

    let writes = AccessFs::from_write(ABI::V3);
    // We write in the folder too, and a link could lead us out of it.
    let own_folder = PathBeneath::new(PathFd::new(folder)?, writes & !AccessFs::MakeSym);
    let null = PathBeneath::new(PathFd::new("/dev/null")?, AccessFs::WriteFile);
    let rules = Ruleset::default().handle_access(writes)?.create()?;
    let status = rules
        .add_rule(own_folder)?
        .add_rule(null)?
        .restrict_self()?;
    Ok(status.ruleset == RulesetStatus::FullyEnforced)
}

#[cfg(not(target_os = "linux"))]
fn confine_this_thread(_folder: &Path) -> Result<bool> {
    Ok(false)
}
