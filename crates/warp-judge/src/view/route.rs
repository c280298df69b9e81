//! The best route in words, or why there is none.

use super::layout::{heading, paragraph};
use warp_bfs::Board;

/// Of a longer route it shows the first and last `keep` rolls, and any onto a warp to itself.
pub fn describe(board: &Board, keep: usize) -> String {
    let Some(route) = board.route() else {
        let farthest = farthest(board);
        let wall = (farthest + 1..=farthest + 6)
            .filter_map(|start| Some(format!("{start}→{}", board.warp_end(start)?)));
        let why = format!(
            "The piece gets as far as square {farthest} of {}. Every roll from there lands on a snake \
             ({}), and no ladder within reach leads past them.",
            board.squares(),
            wall.collect::<Vec<_>>().join(", "),
        );
        return heading("No route") + &paragraph("  ", &why);
    };
    let mut text = heading("Best route");
    let width = route.len().to_string().len();
    let mut was_shown = true;
    for (index, step) in route.iter().enumerate() {
        let (roll, landed, number) = (step.roll, step.landed, index + 1);
        let end = board.warp_end(landed);
        let warp = match end {
            Some(end) if end > landed => format!(", ladder up to {end}"),
            Some(end) if end < landed => format!(", snake down to {end}"),
            Some(_) => ", a warp to itself".into(),
            None => String::new(),
        };
        let is_shown = index < keep || route.len() - index <= keep || end == Some(landed);
        if is_shown {
            let from = landed - roll;
            text += &format!("  {number:width$}. roll {roll} from {from} to {landed}{warp}\n");
        } else if was_shown {
            text += "  … (`warp-judge explain` shows every roll)\n";
        }
        was_shown = is_shown;
    }
    if route.is_empty() {
        text += "  The piece starts on the goal.\n";
    }
    text
}

/// The highest square that the piece can stand on.
pub fn farthest(board: &Board) -> usize {
    board
        .rolls_to_each_square()
        .iter()
        .rposition(Option::is_some)
        .unwrap_or(1)
}
