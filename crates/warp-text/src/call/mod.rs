//! Calling a function on LeetCode's test text, which has one JSON value for each argument.

mod arguments;
mod nodes;
mod values;

pub use arguments::Arguments;
pub use nodes::{ListLike, TreeLike, list_from, list_to, tree_from, tree_to};
pub use values::{parse, values};

use serde::Serialize;
use serde_json::Value;
use std::hint::black_box;
use std::process::ExitCode;
use std::time::Duration;

/// The variable that names a file for the result, which keeps it apart from the function's prints.
pub const ANSWER_FILE: &str = "WARP_ANSWER_FILE";
/// The variable that asks for a time. The result is then the nanoseconds that the function takes
/// for this many rounds of all the inputs.
pub const ROUNDS: &str = "WARP_ROUNDS";

/// Reads the arguments from stdin, calls `function` and gives its result as JSON. Stdin may have
/// several inputs with a NUL between them. Each then gets a line.
pub fn call<R: Serialize>(function: impl Fn(&mut Arguments) -> Result<R, String>) -> ExitCode {
    match call_on_stdin(&|input| function(input).map(to_json)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

/// With no type parameter, what takes this is compiled once, and not again after each edit.
type Function<'a> = &'a dyn Fn(&mut Arguments) -> Result<Value, String>;

fn call_on_stdin(function: Function) -> Result<(), String> {
    let text = std::io::read_to_string(std::io::stdin());
    let text = text.map_err(|error| format!("cannot read the input: {error}"))?;
    let result = match std::env::var(ROUNDS).ok().and_then(|it| it.parse().ok()) {
        Some(rounds) => time(&text, rounds, function)?.as_nanos().to_string(),
        None => {
            let answers = text
                .split('\0')
                .map(|input| Ok(call_on(input, function)?.to_string()));
            answers.collect::<Result<Vec<_>, String>>()?.join("\n")
        }
    };
    match std::env::var_os(ANSWER_FILE) {
        Some(path) => std::fs::write(path, result).map_err(|error| error.to_string())?,
        None => println!("{result}"),
    }
    Ok(())
}

pub fn call_on(text: &str, function: Function) -> Result<Value, String> {
    let mut arguments = Arguments::new(values(text)?);
    let answer = function(&mut arguments)?;
    arguments.require_end()?;
    Ok(answer)
}

fn time(inputs: &str, rounds: u64, function: Function) -> Result<Duration, String> {
    let inputs: Vec<_> = inputs.split('\0').map(values).collect::<Result<_, _>>()?;
    let mut total = Duration::ZERO;
    for input in (0..rounds).flat_map(|_| &inputs) {
        let mut arguments = Arguments::new(input.clone());
        let answer = black_box(function(&mut arguments)?);
        total += arguments.time();
        drop(answer);
    }
    Ok(total)
}

/// NaN and infinity become `null`.
pub fn to_json(value: impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}
