//! Ctrl-C and its relatives. Our children have their own process groups, so the terminal's signals
//! do not reach them, and we pass them on.

use super::cleanup::{clean_up, running_groups};
use anyhow::Result;

/// Call it with the running groups held, so that no killed program is reported as crashed.
fn quit() -> ! {
    clean_up();
    let terminal = console::Term::stderr();
    if terminal.is_term() {
        let _ = terminal.clear_line();
    }
    std::process::exit(130)
}

#[cfg(windows)]
pub fn listen() -> Result<()> {
    Ok(ctrlc::set_handler(|| {
        let _groups = running_groups();
        quit()
    })?)
}

#[cfg(unix)]
pub fn listen() -> Result<()> {
    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    let hangup = (!ignores_hangups()).then_some(SIGHUP);
    let wanted = [SIGINT, SIGQUIT, SIGTERM, SIGTSTP]
        .into_iter()
        .chain(hangup);
    let mut signals = signal_hook::iterator::Signals::new(wanted)?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let groups = running_groups();
            let tell_all = |signal: Signal| {
                for group in groups.iter().filter_map(|&id| Pid::from_raw(id as i32)) {
                    let _ = kill_process_group(group, signal);
                }
            };
            if signal != SIGTSTP {
                tell_all(Signal::KILL);
                quit();
            }
            tell_all(Signal::STOP);
            // This returns after `fg` or `bg`.
            let _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
            tell_all(Signal::CONT);
        }
    });
    Ok(())
}

/// Whether we run under `nohup`. A child ignores what we ignore, and asking it needs no `unsafe`.
#[cfg(unix)]
fn ignores_hangups() -> bool {
    let mut shell = std::process::Command::new("/bin/sh");
    let status = shell.args(["-c", "kill -HUP $$"]).status();
    status.is_ok_and(|status| status.success())
}
