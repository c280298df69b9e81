//! Starts `cargo bench`, and shows the rivals to clippy and to an editor.
warp_testkit::bench!();
/// Only `cargo fmt` looks at this module. It skips a file that is not there.
#[cfg(false)]
#[cfg_attr(false, /* `cargo rival` adds to these */ path = "../inputs.rs", path = "../rivals/brute.rs", path = "../rivals/naive-dp.rs")]
mod rivals;
