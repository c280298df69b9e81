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
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

/// The variable that names a file for the result, which keeps it apart from the function's prints.
pub const ANSWER_FILE: &str = "WARP_ANSWER_FILE";
/// Beside that file, one with this extension gets the nanoseconds that the function itself took.
pub const TIME_EXTENSION: &str = "nanos";
/// The variable that asks for this many rounds of all the inputs, for their time only.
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
    let inputs = text
        .split('\0')
        .map(values)
        .collect::<Result<Vec<_>, _>>()?;
    let (mut answers, mut time) = (Vec::new(), Duration::ZERO);
    match std::env::var(ROUNDS)
        .ok()
        .and_then(|rounds| rounds.parse().ok())
    {
        Some(rounds) => {
            for input in (0..rounds).flat_map(|_: u64| &inputs) {
                time += black_box(call_with(input.clone(), function)?).1;
            }
        }
        None => {
            for input in inputs {
                let (answer, own_time) = call_with(input, function)?;
                answers.push(answer.to_string());
                time += own_time;
            }
        }
    }
    let Some(path) = std::env::var_os(ANSWER_FILE).map(PathBuf::from) else {
        println!("{}", answers.join("\n"));
        return Ok(());
    };
    let write =
        |path: &Path, text: String| std::fs::write(path, text).map_err(|error| error.to_string());
    write(&path, answers.join("\n"))?;
    write(
        &path.with_extension(TIME_EXTENSION),
        time.as_nanos().to_string(),
    )
}

pub fn call_on(text: &str, function: Function) -> Result<Value, String> {
    Ok(call_with(values(text)?, function)?.0)
}

/// The result, and the time of the function's own work.
fn call_with(values: Vec<Value>, function: Function) -> Result<(Value, Duration), String> {
    let mut arguments = Arguments::new(values);
    let answer = function(&mut arguments)?;
    arguments.require_end()?;
    Ok((answer, arguments.time()))
}

/// NaN and infinity become `null`.
pub fn to_json(value: impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}
