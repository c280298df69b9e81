use super::prepare::possible_problems;
use super::samples::{Grade, grade};
use crate::languages::Language;
use crate::subject::Solution;
use pretty_assertions::assert_eq;
use warp_lab::Problem::{self, Boj, HackerRank, LeetCode};
use warp_lab::check::Outcome;

#[test]
fn the_text_leaves_some_problems_open() {
    let table: [(&str, Option<Problem>, &[Problem]); 9] = [
        ("input()", None, &[Boj, HackerRank]),
        ("print(3)", None, &[Boj, HackerRank]),
        ("def snakesAndLadders(b): 1", None, &[LeetCode]),
        ("def snakesAndLadders(b): input()", None, Problem::ALL),
        ("def quickestWayUp(a, b): 1", None, &[HackerRank]),
        ("def snakesAndLadders(b): open = []", None, &[LeetCode]),
        ("input()", Some(HackerRank), &[HackerRank]),
        ("input()", Some(LeetCode), &[]),
        ("# nothing", None, &[]),
    ];
    for (text, chosen, expected) in table {
        let solution = Solution::new("a.py", text, Language::named("python").unwrap());
        let problems = possible_problems(&solution, chosen).unwrap_or_default();
        assert_eq!(problems, expected, "{text}");
    }
}

#[test]
fn output_is_graded_against_the_published_answers_3_and_5() {
    for (text, expected) in [
        ("3\n5", Grade::Right),
        ("seen 97\n3\nseen 90\nAnswer: 5", Grade::Wordy),
        ("35", Grade::Wordy),
        ("4\n5", Grade::Plausible),
        ("5", Grade::Nothing),
        ("3\n5\n7", Grade::Nothing),
    ] {
        let outcome = Outcome::Answered(text.into());
        assert_eq!(
            grade(&warp_lab::samples(HackerRank), &outcome),
            expected,
            "{text}"
        );
    }
}
