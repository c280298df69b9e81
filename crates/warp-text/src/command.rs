//! The frame of a command that reads boards on stdin and prints an answer for each.

use crate::{Answers, Error};
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::process::ExitCode;

/// Reads to the end, but gives up past `max_mib` MiB, so endless input is refused too.
pub fn read_capped(input: impl Read, max_mib: u64) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    match input.take((max_mib << 20) + 1).read_to_end(&mut bytes) {
        Ok(length) if length as u64 <= max_mib << 20 => Ok(bytes),
        Ok(_) => Err(Error::new(format!(
            "the input is larger than the limit of {max_mib} MiB"
        ))),
        Err(error) => Err(Error::new(format!("cannot read the input: {error}"))),
    }
}

pub struct Command {
    pub name: &'static str,
    pub version: &'static str,
    pub help: &'static str,
    /// Completes "Waiting for …".
    pub waits_for: &'static str,
    pub max_mib: u64,
    pub solve: fn(&str, &mut Answers) -> Result<(), Error>,
}

impl Command {
    pub fn run(&self) -> ExitCode {
        let printed =
            self.output()
                .and_then(|text| match io::stdout().write_all(text.as_bytes()) {
                    Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                        Err(Error::new(format!("cannot write the answer: {error}")))
                    }
                    _ => Ok(()),
                });
        if let Err(error) = printed {
            tell(&format!("error: {error}"));
            return ExitCode::from(2);
        }
        ExitCode::SUCCESS
    }

    fn output(&self) -> Result<String, Error> {
        let name = self.name;
        if let Some(argument) = std::env::args_os().nth(1) {
            return match argument.to_str() {
                Some("-h" | "--help") => Ok(self.help.to_owned()),
                Some("-V" | "--version") => Ok(format!("{name} {}\n", self.version)),
                _ => Err(Error::new(format!(
                    "unexpected argument {argument:?}; the board goes on stdin: {name} < FILE"
                ))),
            };
        }
        if io::stdin().is_terminal() {
            tell(&waiting_for(self.waits_for));
        }
        let bytes = read_capped(io::stdin(), self.max_mib)?;
        let mut answers = Answers::default();
        (self.solve)(&String::from_utf8_lossy(&bytes), &mut answers)?;
        for warning in answers.warnings() {
            tell(&format!("warning: {warning}"));
        }
        Ok(answers.text)
    }
}

/// What to say when stdin is a terminal.
pub fn waiting_for(what: &str) -> String {
    let keys = if cfg!(windows) {
        "Ctrl-Z, Enter"
    } else {
        "Ctrl-D"
    };
    format!("Waiting for {what}. End with {keys} on a new line.")
}

/// Unlike `eprintln!`, this does not panic when stderr is closed.
pub fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}
