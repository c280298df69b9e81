//! The board on a terminal. It is ASCII because arrows are two columns wide in many East Asian
//! fonts, and colour only repeats what the characters say.

use super::layout::heading;
use console::{Style, Term};
use leetcode_909::{SIDES, cell_of};
use std::cmp::Ordering;
use warp_lab::Case;

const KEY: &str = "\
Above: the square; 3^52 is a ladder, 54v37 a snake, 7=7 leads to itself.
Below: the fewest rolls to stand there, or . if the piece never does.
The best route stands on each [n]. It lands on each [>], and moves on at once.
";

pub fn draw(case: &Case) -> String {
    let (board, side) = (case.board(), case.side());
    let width = if side <= 10 { 6 } else { 7 };
    let columns = Term::stdout()
        .size_checked()
        .map_or(usize::MAX, |(_, columns)| columns.into());
    if side > *SIDES.end() {
        return "\nThe board is too large to draw here.\n".into();
    } else if side * (width + 1) >= columns.max(80) {
        return "\nThe board is wider than this terminal. Try --svg, or pipe into `less -S`.\n"
            .into();
    }

    let (rolls, route) = (
        board.rolls_to_each_square(),
        board.route().unwrap_or_default(),
    );
    let on_route = Style::new().cyan().bold();
    let mut cells = vec![vec![[String::new(), String::new()]; side]; side];
    for (square, rolls) in rolls.iter().enumerate().skip(1) {
        let (above, colour) = match board.warp_end(square).map(|end| (end, end.cmp(&square))) {
            None => (square.to_string(), Style::new().dim()),
            Some((end, Ordering::Greater)) => (format!("{square}^{end}"), Style::new().green()),
            Some((end, Ordering::Less)) => (format!("{square}v{end}"), Style::new().red()),
            Some((end, Ordering::Equal)) => (format!("{square}={end}"), Style::new()),
        };
        let stands = route
            .iter()
            .any(|step| step.square == square || step.landed - step.roll == square);
        let lands = route
            .iter()
            .any(|step| step.landed == square && step.square != square);
        let rolls = rolls.map(|rolls| rolls.to_string());
        let (below, emphasis) = match (stands, lands, rolls) {
            (true, true, Some(rolls)) => (format!("[{rolls}>]"), &on_route),
            (true, false, Some(rolls)) => (format!("[{rolls}]"), &on_route),
            (_, true, rolls) => (format!("{}[>]", rolls.unwrap_or_default()), &on_route),
            (.., rolls) => (
                format!("{} ", rolls.as_deref().unwrap_or(".")),
                &Style::new(),
            ),
        };
        let (row, column) = cell_of(side, square);
        cells[row][column] = [
            colour.apply_to(format!("{above:<width$}")).to_string(),
            emphasis.apply_to(format!("{below:>width$}")).to_string(),
        ];
    }

    let rule = format!("+{}\n", format!("{}+", "-".repeat(width)).repeat(side));
    let mut text = heading("Board") + &rule;
    for row in cells {
        for line in 0..2 {
            text.extend(row.iter().flat_map(|cell| ["|", &cell[line]]));
            text += "|\n";
        }
        text += &rule;
    }
    text + KEY
}
