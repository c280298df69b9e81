//! The result, for people and as JSON.

use super::{Failure, Trial};
use crate::explain::route;
use crate::program::{Limits, Outcome};
use crate::text::{count, excerpt, heading, paragraph, printable};
use console::style;
use serde_json::{Value, json};
use warp_lab::Mistake;

pub struct Report<'a> {
    pub trial: &'a Trial<'a>,
    /// As the user set them.
    pub limits: Limits,
    pub seed: u64,
    pub failure: Option<&'a Failure>,
}

impl Report<'_> {
    pub fn json(&self) -> String {
        let title = self
            .failure
            .map_or("Pass", |failure| verdict(&failure.outcome));
        let mut object = json!({
            "verdict": title.to_lowercase().replace(' ', "-"),
            "problem": self.trial.program.problem.name(),
            "boards": self.failure.map_or(self.trial.length, |failure| failure.index + 1),
            "seed": self.seed,
        });
        if let Some(failure @ Failure { case, outcome, .. }) = self.failure {
            object["input"] = case.to_string().into();
            object["earlier"] = failure.earlier.iter().map(ToString::to_string).collect();
            object["expected"] = case.answer().into();
            object["got"] = match outcome {
                Outcome::Answered(text) => text
                    .parse::<i64>()
                    .ok()
                    .filter(|n| n.to_string() == *text)
                    .map_or_else(|| json!(text), Value::from),
                _ => Value::Null,
            };
            object["mistakes"] = failure
                .diagnosis
                .mistakes
                .iter()
                .map(|mistake| mistake.name)
                .collect();
            object["notes"] = self.notes(failure).into();
            if let Outcome::Crashed(_, message) = outcome {
                object["message"] = excerpt(message.trim_start_matches('\n'), 10).into();
            }
        }
        format!("{object}\n")
    }

    pub fn text(&self) -> String {
        let (problem, seed) = (self.trial.program.problem, self.seed);
        let Some(failure @ Failure { case, outcome, .. }) = self.failure else {
            let boards = count(self.trial.length, "board");
            return format!(
                "{} {boards} for {problem} (seed {seed}). No counterexample found.\n",
                style("Passed").green().bold()
            );
        };
        let (shape, original) = self.trial.suite.board(failure.index);
        let shrunk = if original == *case { "" } else { ", shrunk" };
        let mut text = format!(
            "{} for {problem} on board {} ({shape}{shrunk}).\n",
            style(verdict(outcome)).red().bold(),
            failure.index + 1
        );

        if !failure.earlier.is_empty() {
            text += &heading("Earlier in the same process");
            text += &match &failure.earlier[..] {
                [one] => one.to_string(),
                many => format!("{}, which --json lists\n", count(many.len(), "board")),
            };
        }
        text += &format!(
            "{}{case}\nExpected {}, {}\n",
            heading("Input"),
            case.answer(),
            printable(&self.got(outcome))
        );
        text += &route::describe(case.board(), 12);

        let elsewhere = |mistake: &Mistake| failure.diagnosis.elsewhere.contains(&mistake.name);
        let mut mistakes = failure.diagnosis.mistakes.clone();
        mistakes.sort_by_key(|mistake| elsewhere(mistake));
        for mistake in mistakes {
            let kind = if outcome.ran_away() {
                "Likely cause"
            } else {
                "Mistake"
            };
            let place = if elsewhere(mistake) {
                " (seen on other boards)"
            } else {
                ""
            };
            text += &heading(&format!("{kind}: {}{place}", mistake.name));
            text += &paragraph("  ", mistake.what);
            text += &paragraph("  ", &format!("To mend it: {}", mistake.mend));
        }
        for note in self.notes(failure) {
            text += &format!("\n{}", paragraph("", &note));
        }
        text
    }

    fn got(&self, outcome: &Outcome) -> String {
        let block = |text: &str| textwrap::indent(text, "  ");
        match outcome {
            Outcome::Answered(text) if text.is_empty() => "got nothing.".into(),
            Outcome::Answered(text) if outcome.number().is_some() => format!("got {text}."),
            Outcome::Answered(text) => format!("got:\n{}", block(text)),
            Outcome::Crashed(status, message) => {
                let words = block(&excerpt(message.trim_start_matches('\n'), 10));
                format!("but the program stopped with {status}\n{words}")
                    .trim_end()
                    .into()
            }
            Outcome::TimeLimit => format!("got no answer in {} s.", self.limits.time.as_secs_f64()),
            Outcome::MemoryLimit => {
                format!("but the program used over {} MB.", self.limits.memory_mb)
            }
            Outcome::OutputLimit => {
                format!("but the program printed over {} MB.", Limits::OUTPUT_MB)
            }
        }
    }

    fn notes(&self, failure: &Failure) -> Vec<String> {
        let Failure {
            case,
            outcome,
            diagnosis,
            ..
        } = failure;
        let program = self.trial.program;
        let buried = matches!(outcome, Outcome::Answered(text) if outcome.number().is_none()
            && text.split_whitespace().last() == Some(&case.answer().to_string()));
        let note = if !failure.earlier.is_empty() {
            "State leaks between cases: this board passes alone. LeetCode runs all cases in one \
             process, so reset every static, global or class-level variable at the start of the call."
        } else if !failure.repeats {
            "This board passed when run again. Look for uninitialised memory, randomness, \
             or the order of a hash map."
        } else if !diagnosis.mistakes.is_empty() && outcome.ran_away() {
            "That is a guess from which boards hang the program, as it gives no answers to compare."
        } else if !diagnosis.mistakes.is_empty() {
            let model = if diagnosis.mistakes.len() == 1 {
                "this mistake"
            } else {
                "these mistakes together"
            };
            let evidence = format!(
                "A model of {model} gave your program's answer on {} boards.",
                diagnosis.boards
            );
            return [evidence]
                .into_iter()
                .chain(diagnosis.look_alike())
                .collect();
        } else if failure.wastes_snakes {
            "No known mistake fits, but the program never gains by a snake. See how it reads \
             snakes, and whether it lets the piece move back."
        } else if buried {
            "The answer is there, but the judge compares all of stdout. \
             Remove prompts and debug prints."
        } else if !program.shares_process() && program.missed_local_file(outcome) {
            "The program seems to read a local file. The judge gives the board on stdin, \
             so remove that redirection."
        } else if case.answer() == -1 && matches!(outcome, Outcome::Answered(_)) {
            "No known mistake fits. See what the program returns when its \
             search never reaches the goal."
        } else {
            "No known mistake fits."
        };
        vec![note.into()]
    }
}

fn verdict(outcome: &Outcome) -> &'static str {
    match outcome {
        Outcome::Answered(_) => "Wrong answer",
        Outcome::Crashed(..) => "Runtime error",
        Outcome::TimeLimit => "Time limit",
        Outcome::MemoryLimit => "Memory limit",
        Outcome::OutputLimit => "Output limit",
    }
}
