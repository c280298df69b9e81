//! Keeping track of everything that a program starts, and leaving none of it behind.

use anyhow::Result;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Whether Ctrl-C or a request to terminate has come. Work then unwinds, which cleans up.
pub fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

fn look(which: ProcessesToUpdate) -> System {
    let mut system = System::new();
    system.refresh_processes_specifics(
        which,
        true,
        ProcessRefreshKind::nothing().without_tasks().with_memory(),
    );
    system
}

fn children(system: &System, parent: Pid) -> impl Iterator<Item = Pid> {
    system
        .processes()
        .values()
        .filter(move |process| process.parent() == Some(parent))
        .map(|child| child.pid())
}

/// A process and its descendants.
pub struct Family {
    members: Vec<Pid>,
    looks: u32,
    last_look: Instant,
    bytes: u64,
}

impl Family {
    pub fn of(leader: u32) -> Self {
        Self {
            members: vec![Pid::from_u32(leader)],
            looks: 0,
            last_look: Instant::now(),
            bytes: 0,
        }
    }

    /// Their resident memory in bytes, as of at most 10 ms ago. A limit on address space would be
    /// exact, but the JVM and Node reserve gigabytes that they never use.
    pub fn memory(&mut self) -> u64 {
        if self.last_look.elapsed() > Duration::from_millis(10) {
            self.looks += 1;
            if self.looks.is_multiple_of(10) {
                self.find_members();
            }
            let system = look(ProcessesToUpdate::Some(&self.members));
            self.bytes = system
                .processes()
                .values()
                .map(|process| process.memory())
                .sum();
            self.last_look = Instant::now();
        }
        self.bytes
    }

    /// Slow, as it reads every process on the machine.
    fn find_members(&mut self) {
        let system = look(ProcessesToUpdate::All);
        let mut next = 0;
        while let Some(&parent) = self.members.get(next) {
            let new: Vec<_> = children(&system, parent)
                .filter(|pid| !self.members.contains(pid))
                .collect();
            self.members.extend(new);
            next += 1;
        }
    }
}

/// While it lives, Ctrl-C is caught, and on Linux a child that slips out of its process group
/// becomes ours when its parent dies. Dropping it kills those strays.
pub struct Cleanup {
    /// Children that we were started with, such as the shell's `>(tee log)`.
    inherited: Vec<Pid>,
}

impl Cleanup {
    pub fn new() -> Result<Self> {
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
        #[cfg(target_os = "linux")]
        rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
        let us = Pid::from_u32(std::process::id());
        Ok(Self {
            inherited: children(&look(ProcessesToUpdate::All), us).collect(),
        })
    }

    /// Call it only while no program is meant to be running.
    pub fn kill_strays(&self) {
        // Each round orphans the next generation.
        for _ in 0..100 {
            let system = look(ProcessesToUpdate::All);
            let ours = children(&system, Pid::from_u32(std::process::id()));
            let strays: Vec<_> = ours
                .filter(|pid| !self.inherited.contains(pid))
                .filter_map(|pid| system.process(pid))
                .collect();
            let killed: Vec<_> = strays.into_iter().filter(|stray| stray.kill()).collect();
            if killed.is_empty() {
                return;
            }
            killed.iter().for_each(|stray| _ = stray.wait());
        }
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        self.kill_strays();
    }
}
