//! What the problems' readers share: capped reading, cleaning pasted text, and the frame of their
//! commands.
//!
//! Only [`Error`] is meant for other programs. The hidden items may change in any release.

#![expect(missing_docs, reason = "hidden, and the names say it")]

mod answers;
mod call;
mod command;
mod error;
mod list;
mod paste;
mod surround;

pub use error::Error;
#[doc(hidden)]
pub use {
    answers::Answers,
    call::{call, call_on},
    command::{Command, read_capped, tell, waiting_for},
    list::{List, commented_pair},
    paste::{Kind, Paste, Token},
};
