//! A problem's limits: which inputs are legal, in the words of the problem's page.
//!
//! [`from_page`] writes them as text. From that one text, [`Limits`] checks an input, generates
//! one, and shrinks one that fails. It knows nothing of Cargo or of processes.
//!
//! ```
//! use warp_limits::{EXAMPLE, Limits, Shape, Signature};
//!
//! let limits = Limits::read(EXAMPLE, &Signature::Program, &[])?;
//! assert!(limits.check("2 3\n5 5\n").is_err());
//! let input = limits.generate(100, Shape::Greatest, 1)?;
//! let smallest = limits.shrink(&input, &mut |input| input.contains("1000000000"));
//! assert_eq!(smallest, "1 1\n1000000000\n");
//! # Ok::<(), warp_limits::Error>(())
//! ```
//!
//! Each module uses only those before it: `model`, then `check`, `text` and `solve`, then `read`,
//! `generate` and `shrink`, then `limits` and `page`.

mod check;
mod error;
mod generate;
mod limits;
mod model;
mod page;
mod pattern;
mod read;
mod shape;
mod shrink;
mod signature;
mod solve;
mod text;

pub use error::Error;
pub use limits::Limits;
pub use page::{EXAMPLE, from_page};
pub use shape::Shape;
pub use signature::{Method, Parameter, Signature, Type};
