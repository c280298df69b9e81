//! Turns a problem's page into plain data: its samples, its limits, and how answers are compared.
//!
//! [`read`] takes the text that a browser copies. A [`Listener`] takes what the Competitive
//! Companion extension sends. Copied text cannot always be split, so show [`Page::warnings`].
//!
//! ```
//! let page = warp_pages::read("Sample Input 1\n1 2\nSample Output 1\n3\n", false)?;
//! assert_eq!(page.samples[0].answer, "3\n");
//! # anyhow::Ok(())
//! ```

mod address;
mod companion;
mod copied;
mod ends;
mod function;
mod headings;
mod listener;
mod page;
mod parts;
mod program;
mod remarks;
mod sites;
mod statement;
mod text;

pub use companion::Arrival;
pub use copied::read;
pub use listener::Listener;
pub use page::{Page, Sample};
