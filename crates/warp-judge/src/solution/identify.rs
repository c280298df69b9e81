//! Which problem a file is for, as far as its text shows.

use super::{Remark, Solution, Source};
use anyhow::{Result, bail, ensure};
use warp_lab::{Delivery, Function, Problem, Runtime};

/// A class or a function that is meant to be called by a judge.
const CALLED_SHAPE: &str = concat!(
    r"\b(class|struct|impl|object)\s+Solution\b",
    r"|(?i:snakes?_?and_?ladders?\s*[(=])",
    r"|\(\s*(board|grid)\s*[):]",
);

/// The problems that the solution may be for, the likeliest first. There is at least one.
pub fn possible_problems(solution: &Solution, chosen: Option<Problem>) -> Result<Vec<Problem>> {
    let problems = || Problem::ALL.iter().copied();
    let on_stdin = problems().filter(|it| it.rules().delivery != Delivery::Calls);
    let Solution::File(source) = solution else {
        return Ok(chosen.map_or_else(|| on_stdin.collect(), |chosen| vec![chosen]));
    };
    ensure!(
        !source.code.trim().is_empty(),
        "{}: the file is empty, or has only comments",
        source.name
    );

    let mut possible: Vec<Problem> = problems().filter(|&it| defines(source, it)).collect();
    let is_renamed = possible.is_empty() && waits_for_a_call(source);
    let lacking = match chosen {
        Some(problem) if defines(source, problem) => None,
        Some(problem) => Some(problem),
        None => problems().find(|it| is_renamed && it.rules().delivery == Delivery::Calls),
    };
    if let Some(rules) = lacking.map(Problem::rules)
        && let (Delivery::Calls, Some(function)) = (rules.delivery, rules.function)
    {
        bail!(
            "{}: the entry point for {} is not defined.\n\
             Give your function the name that the judge's template has: {}.",
            source.name,
            rules.title,
            spelling(source, function)
        );
    }
    if possible.is_empty() || source.reads_input() {
        possible.extend(on_stdin.filter(|&it| !defines(source, it)));
    }
    Ok(chosen.map_or(possible, |chosen| vec![chosen]))
}

/// False for a file that only helps others, or that is empty.
pub fn is_a_solution(source: &Source) -> bool {
    Problem::ALL.iter().any(|&problem| defines(source, problem))
        || source.says(CALLED_SHAPE)
        || source.reads_input()
        || source.says(source.language.syntax.prints)
}

fn waits_for_a_call(source: &Source) -> bool {
    let lacks_main = source.language.runtime != Runtime::Script && !source.says(r"\bmain\b");
    !source.reads_input() && (lacks_main || source.says(CALLED_SHAPE))
}

fn defines(source: &Source, problem: Problem) -> bool {
    let function = problem.rules().function;
    function.is_some_and(|function| !source.definitions(function.name).is_empty())
}

fn spelling(source: &Source, function: Function) -> String {
    if source.language.syntax.definition.contains("SNAKE_CASE") {
        crate::text::snake_case(function.name)
    } else {
        function.name.into()
    }
}

/// The function that we must call, because the judge does or because the file reads no input.
pub(super) fn function_to_call(source: &Source, problem: Problem) -> Option<Function> {
    let is_called = problem.rules().delivery == Delivery::Calls || !source.reads_input();
    let function = problem.rules().function;
    function.filter(|_| is_called && defines(source, problem))
}

/// Why the judge could not call the function as it stands.
pub(super) fn wrong_wrapper(
    source: &Source,
    problem: Problem,
    function: Function,
) -> Option<Remark> {
    let advice = if problem.rules().delivery == Delivery::Calls {
        let (pattern, words) = source.language.syntax.wrapper?;
        if source.says(&pattern.replace("NAME", function.name)) {
            return None;
        }
        format!(
            "Make `{}` {words}. The judge calls it so.",
            spelling(source, function)
        )
    } else {
        "The file has only the function. Paste it into the judge's template, which reads the input."
            .into()
    };
    Some(Remark::new(source.definitions(function.name).pop(), advice))
}
