//! How much time and memory a program uses.

use std::time::{Duration, Instant};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

const BETWEEN_LOOKS: Duration = Duration::from_millis(10);
/// Even on a busy machine, a program that wants a core gets one sooner than this.
const ASLEEP: Duration = Duration::from_millis(150);

/// A process and its descendants.
pub struct Family {
    members: Vec<Pid>,
    looks: u32,
}

impl Family {
    pub fn of(leader: u32) -> Self {
        Self {
            members: vec![Pid::from_u32(leader)],
            looks: 0,
        }
    }

    /// Their resident memory in bytes, and their time on a core. A limit on address space would
    /// be exact, but the JVM and Node reserve gigabytes that they never use.
    fn usage(&mut self) -> (u64, Duration) {
        self.looks += 1;
        if self.looks.is_multiple_of(10) {
            self.find_members();
        }
        let details = ProcessRefreshKind::nothing().with_memory().with_cpu();
        let system = look(ProcessesToUpdate::Some(&self.members), details);
        let members = || system.processes().values();
        let millis = members().map(|it| it.accumulated_cpu_time()).sum();
        let bytes = members().map(|it| it.memory()).sum();
        (bytes, Duration::from_millis(millis))
    }

    fn find_members(&mut self) {
        let system = all_processes();
        let mut next = 0;
        while let Some(&parent) = self.members.get(next) {
            let mut new = children(&system, parent);
            new.retain(|pid| !self.members.contains(pid));
            self.members.extend(new);
            next += 1;
        }
    }
}

/// The bytes that a process has in memory now, and its time on a core so far.
pub fn usage_of(id: u32) -> (u64, Duration) {
    Family::of(id).usage()
}

fn look(which: ProcessesToUpdate, details: ProcessRefreshKind) -> System {
    let mut system = System::new();
    system.refresh_processes_specifics(which, true, details.without_tasks());
    system
}

/// Slow, as it reads every process on the machine.
pub fn all_processes() -> System {
    look(ProcessesToUpdate::All, ProcessRefreshKind::nothing())
}

pub fn children(system: &System, parent: Pid) -> Vec<Pid> {
    let all = system.processes().values();
    let children = all.filter(|process| process.parent() == Some(parent));
    children.map(|child| child.pid()).collect()
}

/// Times one run. A program is charged for running and for sleeping, but not for the wait for a
/// core. So a busy machine does not cause time-outs.
pub struct Stopwatch {
    pub elapsed: Duration,
    /// The memory at each look.
    memories: Vec<u64>,
    last_reading: Instant,
    last_look: Duration,
    /// The family's time on a core, and when we last saw it change.
    cpu: Option<Duration>,
    last_change: Duration,
    /// What the program was charged up to that change.
    charged: Duration,
}

impl Stopwatch {
    pub fn since(start: Instant) -> Self {
        Self {
            elapsed: Duration::ZERO,
            memories: Vec::new(),
            last_reading: start,
            last_look: Duration::ZERO,
            cpu: None,
            last_change: Duration::ZERO,
            charged: Duration::ZERO,
        }
    }

    pub fn advance(&mut self) {
        // A long gap means that we were stopped, as by Ctrl-Z, and the program with us.
        self.elapsed += self.last_reading.elapsed().min(ASLEEP / 2);
        self.last_reading = Instant::now();
    }

    pub fn read(&mut self, family: &mut Family) {
        self.advance();
        if self.elapsed < self.last_look + BETWEEN_LOOKS {
            return;
        }
        self.last_look = self.elapsed;
        let (memory, cpu) = family.usage();
        self.memories.push(memory);
        let before = self.cpu.replace(cpu).unwrap_or(cpu);
        if cpu != before {
            self.charged += cpu.saturating_sub(before) + self.asleep();
            self.last_change = self.elapsed;
        }
    }

    pub fn memory(&self) -> u64 {
        self.memories.last().copied().unwrap_or(0)
    }

    /// Whether the memory grew after the first third of the run, when a runtime has settled.
    pub fn memory_grew(&self) -> bool {
        let early = self.memories.get(self.memories.len() / 3);
        early.is_some_and(|early| self.memory() > early + early / 10)
    }

    fn asleep(&self) -> Duration {
        let quiet = self.elapsed - self.last_change;
        if quiet > ASLEEP {
            quiet
        } else {
            Duration::ZERO
        }
    }

    pub fn is_past(&self, limit: Duration) -> bool {
        // A program that wakes often but briefly is charged little, so there is a last limit too.
        let last_limit = 5 * limit + Duration::from_secs(3);
        self.elapsed > limit && (self.charged + self.asleep() > limit || self.elapsed > last_limit)
    }

    /// Most boards take under a millisecond, so the first pauses are short.
    pub fn pause(&self) {
        let (shortest, longest) = (Duration::from_micros(40), Duration::from_millis(4));
        std::thread::sleep((self.elapsed / 16).clamp(shortest, longest));
    }
}
