//! Ctrl-C and its relatives. Our children have their own process groups, so the terminal's signals
//! do not reach them, and we pass them on.

use anyhow::Result;
use std::sync::{Mutex, MutexGuard, PoisonError};

static GROUPS: Mutex<Vec<u32>> = Mutex::new(Vec::new());

/// The process groups of our children. While this is held, no child starts and none is judged.
pub fn running_groups() -> MutexGuard<'static, Vec<u32>> {
    GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Call it with the running groups held, so that no killed program is reported as crashed.
fn quit(clean_up: fn()) -> ! {
    clean_up();
    let terminal = console::Term::stderr();
    if terminal.is_term() {
        let _ = terminal.clear_line();
    }
    std::process::exit(130)
}

#[cfg(windows)]
pub fn listen(clean_up: fn()) -> Result<()> {
    Ok(ctrlc::set_handler(move || {
        let _groups = running_groups();
        quit(clean_up)
    })?)
}

#[cfg(unix)]
pub fn listen(clean_up: fn()) -> Result<()> {
    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use std::io::{IsTerminal, stderr, stdin, stdout};

    // `nohup` takes the terminal away. Without one, a hang-up is not meant for us.
    let has_terminal = stdin().is_terminal() || stdout().is_terminal() || stderr().is_terminal();
    let wanted = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP];
    let mut signals = signal_hook::iterator::Signals::new(wanted)?;
    std::thread::spawn(move || {
        for signal in signals.forever().filter(|&it| it != SIGHUP || has_terminal) {
            let groups = running_groups();
            let tell_all = |signal: Signal| {
                for group in groups.iter().filter_map(|&id| Pid::from_raw(id as i32)) {
                    let _ = kill_process_group(group, signal);
                }
            };
            if signal != SIGTSTP {
                tell_all(Signal::KILL);
                quit(clean_up);
            }
            tell_all(Signal::STOP);
            // This returns after `fg` or `bg`.
            let _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
            tell_all(Signal::CONT);
        }
    });
    Ok(())
}
