//! The board as a picture. It has its own background, so it reads on light and dark pages.

mod art;
mod layers;

use super::facts;
use super::route::farthest;
use super::words::{Verdict, mistake_names};
use crate::text::count;
use layers::{CELL, Layers};
use warp_bfs::Warp;
use warp_lab::Case;
use warp_lab::check::{Counterexample, Failure};

pub const MAX_SIDE: usize = 50;
const MARGIN: f64 = 22.0;
const LINE_HEIGHT: f64 = 20.0;
/// About what a letter of a caption takes.
const LETTER_WIDTH: f64 = 8.0;

/// What stands between the size and the title in every picture.
const HEAD: &str = "font-family='sans-serif' stroke-linecap='round' stroke-linejoin='round'>\n\
    <title>Snakes and Ladders:";

pub fn is_ours(text: &str) -> bool {
    text.starts_with("<svg") && text.replace('\r', "").contains(HEAD)
}

pub fn board(case: &Case) -> String {
    draw(case, None, &[route_caption(case)])
}

/// The board, with the program's answer and its mistakes below.
pub fn counterexample(failure: &Failure) -> String {
    let Counterexample { case, outcome, .. } = &failure.example;
    let verdict = Verdict::of_failure(outcome).title.to_lowercase();
    // Only a number is shown, so no text of the program's gets into the picture.
    let result = match outcome.number() {
        Some(number) => format!("Your answer: {number}"),
        None => format!("Your program: {verdict}"),
    };
    let mut captions = vec![route_caption(case), result];
    let missed = failure.clues.missed_warp.map(facts::warp);
    captions.extend(missed.map(|warp| format!("As without the {warp} (yellow)")));
    for name in mistake_names(failure) {
        captions.push(format!("Mistake: {name}"));
    }
    draw(case, failure.clues.missed_warp, &captions)
}

fn route_caption(case: &Case) -> String {
    match case.board().fewest_rolls() {
        Some(rolls) => format!("{}, numbered in blue", count(rolls as usize, "roll")),
        None => format!("No route past {}", farthest(case.board())),
    }
}

fn draw(case: &Case, blamed: Option<Warp>, captions: &[String]) -> String {
    let board_size = case.side() as f64 * CELL;
    let longest = captions.iter().map(String::len).max().unwrap_or(0);
    let width = board_size.max(longest as f64 * LETTER_WIDTH) + 2.0 * MARGIN;
    let height = board_size + 1.5 * MARGIN + captions.len() as f64 * LINE_HEIGHT;
    // A tiny board is shown larger.
    let zoom = (300.0 / width).max(1.0);
    let (shown_width, shown_height) = (width * zoom, height * zoom);

    let caption = |(text, line): (&String, u32)| {
        let (x, y) = (
            width / 2.0,
            MARGIN + board_size + f64::from(line) * LINE_HEIGHT,
        );
        format!("<text x='{x}' y='{y}'>{text}</text>\n")
    };
    let (title, left) = (&captions[0], (width - board_size) / 2.0);
    let layers = Layers::of(case, blamed).draw();
    let captions: String = captions.iter().zip(1..).map(caption).collect();
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{shown_width:.0}' height='{shown_height:.0}' \
         viewBox='0 0 {width} {height}' {HEAD} {title}</title>\n\
         <rect width='{width}' height='{height}' rx='10' fill='#3d4a5c'/>\n\
         <g transform='translate({left} {MARGIN})'>\n{layers}</g>\n\
         <g font-size='13' font-weight='bold' text-anchor='middle' fill='#fff'>\n{captions}</g>\n\
         </svg>\n"
    )
}
