//! Failures that are no fault in the solution. They end in "not checked", with what to do.

use super::samples::Trial;
use crate::languages::{Evidence, OutsideCause};
use crate::source::Source;
use crate::subject::{Program, Run};
use crate::text::{excerpt, regex};
use anyhow::{Result, bail};
use warp_lab::check::Outcome;
use warp_lab::{Case, Delivery, Problem};

const MISSING_FILE: &str =
    "FileNotFound|NoSuchFile|ENOENT|[Nn]o such file|cannot find the (file|path)";

/// How runtimes report a write that the confinement has refused.
const REFUSED: &str =
    "(?i)permission denied|AccessDenied|EACCES|os error 13|invalid cross-device link";

/// Says so if the program seems to have tried a write that we forbid.
pub fn refused_write(program: &Program, run: &Run) -> Option<String> {
    if !program.is_confined || !cfg!(target_os = "linux") {
        return None;
    }
    let refused = regex(REFUSED);
    // A program may print megabytes, which would take the pattern too long.
    let printed = excerpt(&format!("{}\n{}", run.stderr, run.stdout), 300);
    let said = printed.lines().find(|line| refused.is_match(line))?;
    Some(format!(
        "Our confinement seems to have refused a write: {:.200}\n\
         That is our rule, and no fault in the program. It may write only in its own temporary \
         folder, and a library such as Python's `multiprocessing` needs more.\n\
         If you trust it, add --unconfined.",
        program.reword(said.trim())
    ))
}

pub fn no_entry_point(source: &Source) -> String {
    let mut text = format!(
        "{}: the entry point is missing. Give your function the name in the judge's template:",
        source.name
    );
    for problem in Problem::ALL {
        if let Some(function) = problem.rules().function {
            text += &format!("\n  {} for {problem}", source.spelling(function));
        }
    }
    text
}

/// What the program's language makes of a run.
pub fn outside_cause(program: &Program, input: &[Case], run: &Run) -> Option<OutsideCause> {
    (program.solution.language.outside_cause)(&Evidence {
        source: &program.solution.source,
        was_called: program.delivery == Delivery::Calls,
        message: run.outcome.last_words(),
        printed_answer: Outcome::Answered(run.stdout.clone()).is_right(input),
    })
}

/// An error if the program failed on this input for want of a library, a newer tool, another
/// language or the right to write.
pub fn for_its_tools(program: &Program, input: &[Case], run: &Run) -> Result<()> {
    let name = &program.solution.source.name;
    if let Some(reason) = refused_write(program, run) {
        bail!("{name}: {reason}");
    }
    let versions = program.solution.language.versions.as_ref();
    if let Some(reason) =
        versions.and_then(|versions| versions.outside_cause(run.outcome.last_words()))
    {
        bail!("{name}: {reason}");
    }
    match outside_cause(program, input, run) {
        Some(OutsideCause::Refuse(reason)) => bail!("{name}: {reason}"),
        Some(OutsideCause::Use(language)) if run.outcome.crash_kind().is_some() => bail!(
            "{name}: it crashes as code in another language would:\n{}\n\
             Change the code, or add --language {}",
            run.outcome.last_words(),
            language.name
        ),
        _ => Ok(()),
    }
}

/// An error if the program failed on the samples before its search began.
pub fn before_the_search(trial: &Trial) -> Result<()> {
    let (program, message) = (&trial.program, trial.run.outcome.last_words());
    if program.solution.is_command() {
        return Ok(());
    }
    let (source, name) = (&program.solution.source, &program.solution.source.name);
    let missing_file = regex(MISSING_FILE);
    if let Some(said) = message.lines().find(|line| missing_file.is_match(line)) {
        bail!(
            "{name}: it needs a file that is not here.\n{said}\n\
             The judge gives the board on stdin, so read that."
        );
    }
    // A title of one word is valid code in a script, until its name is looked up.
    if message.contains("is not defined")
        && let Some(hint) = program.line_in(message).and_then(|it| source.prose_at(it))
    {
        bail!("{name}: {hint}");
    }
    if let Some(line) = source.line_that_reads_commas()
        && program.delivery != Delivery::Calls
    {
        bail!(
            "{name}: line {line} reads numbers with commas between them, as in HackerRank's old \
             format.\nNo judge gives that today. Read numbers with spaces between them."
        );
    }
    Ok(())
}
