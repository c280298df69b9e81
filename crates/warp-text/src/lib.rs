//! What the problems' readers share: capped reading, cleaning pasted text, and the frame of their
//! commands. It also calls a function on LeetCode's test text.
//!
//! Other programs need only [`Error`] and [`parse`]. The hidden items serve this workspace, and also the problem
//! crates that you have made in it. If one that those call changes, the changelog says what to do.

#![expect(missing_docs, reason = "hidden, and the names say it")]

mod answers;
mod call;
mod command;
mod error;
mod list;
mod paste;
mod surround;

pub use call::parse;
pub use error::Error;
#[doc(hidden)]
pub use {
    answers::Answers,
    call::{
        ANSWER_FILE, Arguments, ListLike, ROUNDS, TIME_EXTENSION, TreeLike, call, call_on,
        list_from, list_to, to_json, tree_from, tree_to, values,
    },
    command::{Command, read_capped, tell, waiting_for},
    list::{List, commented_pair},
    paste::{Kind, Paste, Token},
};
