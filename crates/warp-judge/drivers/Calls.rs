//! Calls a solution's function. See README.md for the protocol.

// The user's file gets `use crate::*`, which yields to its own `Solution` and its own imports.
pub use std::collections::*;
pub struct Solution;

#[path = "Solution.rs"]
mod solution;

fn main() -> std::io::Result<()> {
    use std::io::Write;
    let mut replies = std::fs::File::options().append(true).open("../replies")?;
    replies.write_all(b"ready\n")?;
    let mut request = String::new();
    while std::io::stdin().read_line(&mut request)? > 0 {
        let mut numbers = request.split_whitespace().flat_map(str::parse::<i32>);
        let answer = solution::warp_judge_call(&mut || {
            let [rows, width] = [(); 2].map(|()| numbers.next().unwrap_or(0));
            let row = |_| numbers.by_ref().take(width as usize).collect();
            (0..rows).map(row).collect()
        });
        std::io::stdout().flush()?;
        replies.write_all(format!("ok {}\n", answer).as_bytes())?;
        request.clear();
    }
    Ok(())
}
