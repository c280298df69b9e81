//! A problem's limits: which inputs are legal, in the words of the problem's page.

#![allow(dead_code, unused_imports, reason = "nothing is exported yet")]

mod check;
mod error;
mod generate;
mod model;
mod pattern;
mod read;
mod shape;
mod shrink;
mod signature;
mod solve;
mod text;
