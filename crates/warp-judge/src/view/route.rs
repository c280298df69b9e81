//! The best route in words, or why there is none.

use super::layout::{heading, paragraph};
use std::cmp::Ordering;
use warp_bfs::Board;

/// Shows the first and last `keep` rolls of a longer route.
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
    for (index, step) in route.iter().enumerate() {
        let (roll, landed, square) = (step.roll, step.landed, step.square);
        if index < keep || route.len() - index <= keep {
            let warp = match square.cmp(&landed) {
                Ordering::Greater => format!(", ladder up to {square}"),
                Ordering::Less => format!(", snake down to {square}"),
                Ordering::Equal => String::new(),
            };
            text += &format!(
                "  {:width$}. roll {roll} from {} to {landed}{warp}\n",
                index + 1,
                landed - roll
            );
        } else if index == keep {
            text += "  … (`warp-judge explain` shows every roll)\n";
        }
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
