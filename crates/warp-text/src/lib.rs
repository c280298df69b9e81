//! What the readers of `boj-16928` and `leetcode-909` share: capped reading, cleaning pasted
//! text, and the frame of their two commands.
//!
//! Only [`Error`] is meant for other programs. The hidden items may change in any release.

#[expect(missing_docs, reason = "hidden, and the names say it")]
mod command;
mod error;
#[expect(missing_docs, reason = "hidden, and the names say it")]
mod paste;

#[doc(hidden)]
pub use command::{Answer, Command, read_capped, tell, waiting_for};
pub use error::Error;
#[doc(hidden)]
pub use paste::{Kind, Paste, Token};
