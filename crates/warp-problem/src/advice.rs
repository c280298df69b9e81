//! What may cure a failure. Each piece says under which condition, since we have not read the page.

use crate::compare::is_same;
use crate::run::Ran;
use crate::{Fixture, Problem, Settings};

/// Sorting a longer answer, only for a hint, would take too long.
const LONGEST_BYTES: usize = 2 << 20;

/// For a run that crashed or was stopped.
pub fn on_crash(problem: &Problem, ran: &Ran) -> Option<String> {
    let has_overflowed =
        ran.stderr.contains(" with overflow") && !ran.stderr.contains("divide with");
    let manifest = problem.path("Cargo.toml");
    if has_overflowed {
        Some(
            "This build stops at an overflow. The judge's build wraps the number round and goes on.\n\
             If you mean that, write `wrapping_add` or the like. If not, use a wider or a signed type."
                .into(),
        )
    } else if ran.is_out_of_reach() {
        let key = if ran.is_too_slow() {
            "time-limit"
        } else {
            "memory-limit"
        };
        Some(format!(
            "If the judge allows more, set `{key}` in {manifest}."
        ))
    } else {
        None
    }
}

/// For a wrong answer, where there is no own rule.
pub fn on_answer(
    problem: &Problem,
    fixture: &Fixture,
    expected: &str,
    got: &str,
) -> Option<String> {
    let own_rule = format!("`.accepts(…)` in {}", problem.path("tests/judge.rs"));
    if problem.settings.several_answers {
        return Some(format!(
            "The page allows several answers, so yours may be right too. Say which are, with\n{own_rule}."
        ));
    } else if expected.len().max(got.len()) > LONGEST_BYTES {
        return None;
    }
    if let Some((condition, line)) = setting_that_accepts(&problem.settings, expected, got) {
        let mut text = format!(
            "If {condition}, this answer is right. Then add this line\nunder \
             [package.metadata.problem] in {}:\n    {line}",
            problem.path("Cargo.toml")
        );
        if line.starts_with("any-order") {
            text += &format!(
                "\nThat accepts every order, also the reverse. If only some orders are right, write\n{own_rule}."
            );
        }
        return Some(text);
    }
    let (printed, lines) = (
        got.trim_end().lines().count(),
        expected.trim_end().lines().count(),
    );
    let start: Vec<&str> = expected.lines().take(printed).collect();
    let is_start =
        printed > 0 && printed < lines && is_same(&problem.settings, &start.join("\n"), got);
    (is_start && fixture.is_sample()).then(|| {
        format!(
            "Your answer is the start of the expected one. If the rest is a remark from the page,\n\
             delete lines {} to {lines} of {}.",
            printed + 1,
            fixture.path(&problem.name, "out")
        )
    })
}

/// The narrowest setting under which the answers are the same: when it is right, and its line.
fn setting_that_accepts(
    settings: &Settings,
    expected: &str,
    got: &str,
) -> Option<(&'static str, &'static str)> {
    type Change = fn(&mut Settings);
    let error = "the problem allows a small error";
    let candidates: [(&str, &str, Change); 7] = [
        (
            "the judge compares words and not lines",
            "compare-words = true",
            |new| new.compare_words = true,
        ),
        (
            "the judge ignores letter case",
            "ignore-case = true",
            |new| new.ignore_case = true,
        ),
        ("the problem allows any order", "any-order = 1", |new| {
            new.any_order = 1
        }),
        ("it allows any order, also inside", "any-order = 2", |new| {
            new.any_order = 2
        }),
        (error, "tolerance = 1e-9", |new| new.tolerance = Some(1e-9)),
        (error, "tolerance = 1e-6", |new| new.tolerance = Some(1e-6)),
        (error, "tolerance = 1e-4", |new| new.tolerance = Some(1e-4)),
    ];
    let has_reals = expected.contains('.') || got.contains('.');
    let accepts = |(condition, _, change): &(&str, &str, Change)| {
        let mut new = settings.clone();
        change(&mut new);
        (has_reals || *condition != error) && is_same(&new, expected, got)
    };
    candidates
        .into_iter()
        .find(accepts)
        .map(|(condition, line, _)| (condition, line))
}

#[cfg(test)]
mod tests {
    use crate::Settings;
    use pretty_assertions::assert_eq;

    #[test]
    fn the_narrowest_line_that_would_accept_is_suggested() {
        for (is_function, expected, got, line) in [
            (true, "[1,2]", "[2,1]", Some("any-order = 1")),
            (true, "[[1,2]]", "[[2,1]]", Some("any-order = 2")),
            (
                false,
                "0.3333333",
                "0.333333333333",
                Some("tolerance = 1e-6"),
            ),
            (false, "10000000000", "10000000001", None),
            (false, "1 2", "1\n2", Some("compare-words = true")),
            (false, "YES", "Yes", Some("ignore-case = true")),
            (false, "YES", "NO", None),
        ] {
            let settings = Settings {
                template: is_function.then(String::new),
                ..Settings::default()
            };
            let found = super::setting_that_accepts(&settings, expected, got);
            assert_eq!(found.map(|(_, line)| line), line, "{expected} {got}");
        }
    }
}
