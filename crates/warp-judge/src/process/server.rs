//! A driver that answers request after request. The protocol is in `drivers/README.md`.

use super::{Child, Limits, StopCause};
use anyhow::Result;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

pub struct Server {
    pub child: Child,
    replies: File,
}

/// What came back from a request.
pub enum Reply {
    /// The function returned this, or the program got to its end.
    Ok(String),
    /// It threw an error, which is on stderr. The server lives on.
    Error,
    /// The process is of no more use.
    Stopped(StopCause),
}

impl Server {
    pub fn start(mut command: Command, scratch: &Path) -> Result<Self> {
        let path = scratch.join("replies");
        let _ = std::fs::remove_file(&path);
        File::create(&path)?;
        command.stdin(Stdio::piped());
        Ok(Self {
            replies: File::open(path)?,
            child: Child::start(command, scratch)?,
        })
    }

    /// The reply to `request`, and the time that it took. The first reply needs no request.
    pub fn ask(
        &mut self,
        request: &str,
        limits: Limits,
        is_unwanted: &dyn Fn() -> bool,
    ) -> Result<(Reply, Duration)> {
        self.child.send(request);
        let mut line = Vec::new();
        let (end, time) = self.child.watch(limits, || {
            let _ = self.replies.read_to_end(&mut line);
            line.ends_with(b"\n") || is_unwanted()
        })?;
        let line = String::from_utf8_lossy(&line);
        let reply = match (end, line.trim()) {
            (StopCause::Done, "error") => Reply::Error,
            (StopCause::Done, text) if line.ends_with('\n') => {
                Reply::Ok(text.strip_prefix("ok").unwrap_or_default().trim().into())
            }
            (end, _) => Reply::Stopped(end),
        };
        Ok((reply, time))
    }
}
