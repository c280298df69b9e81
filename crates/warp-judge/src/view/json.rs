//! Results and boards for programs: one object a line.

use super::table::Skipped;
use super::words::{self, Verdict};
use super::{Row, facts};
use crate::judge::{Checked, RunReport, Setting};
use crate::source::Remark;
use crate::text::excerpt;
use anyhow::Error;
use serde_json::{Value, json};
use std::path::Path;
use warp_lab::Case;
use warp_lab::check::{Failure, Outcome, Score};

pub fn row((file, result): &Row) -> String {
    match result {
        Ok(result) => checked(Some(file), result),
        Err(error) => not_checked(Some(file), error),
    }
}

pub fn skipped(file: &Skipped) -> String {
    line(
        Some(&file.path),
        json!({"verdict": "skipped", "message": file.reason}),
    )
}

pub fn not_checked(file: Option<&Path>, error: &Error) -> String {
    let object = json!({"verdict": Verdict::NOT_CHECKED.id, "message": super::reason(error)});
    line(file, object)
}

pub fn checked(file: Option<&Path>, checked: &Checked) -> String {
    let mut object = common(Verdict::of_check(checked), &checked.setting);
    object["boards"] = checked.boards.into();
    (object["topics"], object["start_with"]) = (json!([]), Value::Null);
    object["seed"] = checked.seed.into();
    object["notes"] = words::notes(checked).into();
    match &checked.failure {
        Some(failure) => add_failure(&mut object, failure),
        None => object["slowest_seconds"] = checked.slowest.as_secs_f64().into(),
    }
    line(file, object)
}

pub fn ran(file: Option<&Path>, ran: &RunReport) -> String {
    let mut object = common(Verdict::of_run(ran), &ran.setting);
    let (input, outcome) = (&ran.input, &ran.run.outcome);
    let answers = answers(input, outcome);
    let is_wrong = |&index: &usize| answers[index] != input[index].answer();
    let last = input.len() - 1;
    let shown = (0..last).find(is_wrong).unwrap_or(last);
    add_result(&mut object, input, outcome, shown);
    object["warnings"] =
        remarks(&[words::broken_rules(input), ran.setting.warnings.clone()].concat());
    object["notes"] = words::setting_notes(&ran.setting).into();
    object["stdout"] = ran.run.stdout.clone().into();
    object["stderr"] = ran.run.stderr.clone().into();
    object["seconds"] = ran.run.time.as_secs_f64().into();
    line(file, object)
}

pub fn board(case: &Case) -> String {
    let steps = case.board().route().unwrap_or_default().into_iter();
    let route = steps.map(|it| json!({"roll": it.roll, "landed": it.landed, "square": it.square}));
    let object = json!({
        "answer": case.answer(),
        "route": route.collect::<Value>(),
        "problem": case.problem().name(),
        "broken_rules": case.broken_rules(),
    });
    line(None, object)
}

fn line(file: Option<&Path>, mut object: Value) -> String {
    if let Some(file) = file {
        object["file"] = file.display().to_string().into();
    }
    format!("{object}\n")
}

fn common(verdict: Verdict, setting: &Setting) -> Value {
    json!({
        "verdict": verdict.id,
        "problem": setting.problem.name(),
        "warnings": remarks(&setting.warnings),
        "compiler_warnings": remarks(&setting.compiler_warnings),
    })
}

fn remarks(remarks: &[Remark]) -> Value {
    let remark = |remark: &Remark| json!({"line": remark.line, "message": remark.text});
    remarks.iter().map(remark).collect()
}

fn add_failure(object: &mut Value, failure: &Failure) {
    let (example, findings) = (&failure.example, &failure.diagnosis.findings);
    let input = example.input();
    add_result(object, &input, &example.outcome, example.earlier.len());
    object["input"] = example.case.to_string().into();
    object["earlier"] = example.earlier.iter().map(Case::to_string).collect();
    object["replay"] = example.case.problem().input(&input).into();
    object["mistakes"] = words::mistake_names(failure).into();
    let look_alikes = findings.iter().flat_map(|it| &it.look_alikes);
    object["look_alikes"] = look_alikes.map(|mistake| mistake.name).collect();
    let facts = facts::missed_warp(failure)
        .into_iter()
        .chain(facts::of_all_boards(failure));
    object["pattern"] = facts.reduce(|all, fact| all + " " + &fact).into();
    let score = |it: &Score| json!({"name": it.topic.name, "right": it.right, "tried": it.tried()});
    object["topics"] = failure.scores.iter().map(score).collect();
    object["start_with"] = failure.start_with().map(|topic| topic.name).into();
    let similar = failure.clues.near_miss.as_ref().map(|near| {
        json!({
            "input": near.case.to_string(),
            "expected": near.case.answer(),
            "change": facts::near_miss(near),
        })
    });
    object["similar"] = similar.into();
}

/// `expected` and `got` are those of the board at `index`.
fn add_result(object: &mut Value, input: &[Case], outcome: &Outcome, index: usize) {
    object["expected"] = input[index].answer().into();
    object["got"] = answers(input, outcome).swap_remove(index);
    if let Outcome::Crashed(crash) = outcome {
        object["message"] = excerpt(&crash.message, 6).into();
    }
}

/// What the program gave for each board. If that cannot be told, each has all of its output.
fn answers(input: &[Case], outcome: &Outcome) -> Vec<Value> {
    let Some(text) = outcome.text() else {
        return vec![Value::Null; input.len()];
    };
    let value = |text: &str| {
        let number = text.parse().ok().filter(|it: &i64| it.to_string() == text);
        number.map_or_else(|| json!(excerpt(text, 10)), Value::from)
    };
    let words: Vec<&str> = text.split_whitespace().collect();
    if words.len() == input.len() {
        words.into_iter().map(value).collect()
    } else {
        vec![json!(excerpt(text, 10)); input.len()]
    }
}
