//! Leaving no process and no file behind.

use crate::meter::{all_processes, children};
use crate::signals::{self, running_groups};
use crate::stack;
use anyhow::{Context, Result};
use std::path::PathBuf;
use std::sync::OnceLock;
use sysinfo::Pid;
use tempfile::TempDir;

/// Judges allow large arrays on the stack.
const STACK_MB: u64 = 256;

static PLACE: OnceLock<Place> = OnceLock::new();

struct Place {
    /// Holds all that we and the programs write.
    folder: PathBuf,
    /// Children that we were started with, such as the shell's `>(tee log)`.
    inherited: Vec<Pid>,
}

/// Programs may run while this lives. Dropping it cleans up, and so does Ctrl-C.
pub struct Cleanup;

impl Cleanup {
    /// Call it once, before the first program starts.
    pub fn start() -> Result<Self> {
        // A signal must wait until there is a folder to remove.
        let _groups = running_groups();
        signals::listen(clean_up)?;
        stack::resize(STACK_MB);
        // A child that slips out of its process group then becomes ours when its parent dies.
        #[cfg(target_os = "linux")]
        rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;

        let parent = std::path::absolute(std::env::temp_dir())?;
        let folder = TempDir::with_prefix_in("warp-judge-", parent);
        let folder = folder.context("cannot create a temporary folder")?.keep();
        let inherited = children(&all_processes(), Pid::from_u32(std::process::id()));
        PLACE.get_or_init(|| Place { folder, inherited });
        Ok(Self)
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        let _groups = running_groups();
        clean_up();
    }
}

/// A temporary folder, which also goes at Ctrl-C.
pub fn new_folder() -> Result<TempDir> {
    let place = PLACE.get().expect("`Cleanup` was started");
    TempDir::with_prefix_in("job", &place.folder).context("cannot create a temporary folder")
}

fn clean_up() {
    let Some(place) = PLACE.get() else { return };
    // Each round orphans the next generation. The folder goes last, or a stray could write it anew.
    for _ in 0..100 {
        if !kill_children(&place.inherited) {
            let _ = std::fs::remove_dir_all(&place.folder);
            if !place.folder.exists() {
                return;
            }
        }
    }
}

/// Whether there were any.
fn kill_children(spared: &[Pid]) -> bool {
    let system = all_processes();
    let mut ours = children(&system, Pid::from_u32(std::process::id()));
    ours.retain(|pid| !spared.contains(pid));
    let processes = ours.into_iter().filter_map(|pid| system.process(pid));
    let killed: Vec<_> = processes.filter(|child| child.kill()).collect();
    for child in &killed {
        child.wait();
    }
    !killed.is_empty()
}
