//! Calls a solution's function. See README.md for the protocol.

// A glob yields to the user's own imports.
pub use std::collections::*;
pub struct Solution;

// As on the judge, the user's code is part of this file.
#[cfg(not(wrapped))]
include!("Solution.rs");

// If that fails, it gets a module. There it may have its own `Solution` and `main`.
#[cfg(wrapped)]
#[path = "Solution.rs"]
mod solution;
#[cfg(wrapped)]
use solution::warp_judge_call;

fn main() -> std::io::Result<()> {
    use std::io::Write;
    let mut replies = std::fs::File::options().append(true).open("../replies")?;
    replies.write_all(b"ready\n")?;
    let mut request = String::new();
    while std::io::stdin().read_line(&mut request)? > 0 {
        let mut numbers = request.split_whitespace().flat_map(<str>::parse::<i32>);
        let answer = warp_judge_call(&mut || {
            let [rows, width] = [(); 2].map(|()| numbers.next().unwrap_or(0));
            let row = |_| numbers.by_ref().take(width as usize).collect();
            (0..rows).map(row).collect()
        });
        std::io::stdout().flush()?;
        replies.write_all(format!("ok {}\n", answer).as_bytes())?;
        request.clear();
    }
    std::io::Result::Ok(())
}
