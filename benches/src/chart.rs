//! The bar chart. It has its own background, so it reads on light and dark pages.

use crate::contenders::FLOOR;
use crate::{Figure, OURS, Race};
use warp_testkit::table::{percent, time};

const LONGEST_BAR: f64 = 380.0;

pub fn draw(races: &[&Race]) -> String {
    let mut body = String::new();
    let mut y = 0;
    for race in races {
        y += 32;
        let title = race.kind.title();
        body += &format!(
            "<text x='16' y='{y}' font-weight='bold'>{title}: time for one board</text>\n"
        );
        let mut figures: Vec<&Figure> = race.figures.iter().collect();
        figures.sort_by(|a, b| a.nanos.total_cmp(&b.nanos));
        let slowest = figures[figures.len() - 1].nanos;
        for figure in figures {
            y += 22;
            body += &bar(figure, y, LONGEST_BAR * figure.nanos / slowest);
        }
    }
    let height = y + 18;
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='740' height='{height}' viewBox='0 0 740 {height}' \
         font-family='sans-serif' font-size='13' fill='#1f2328'>\n\
         <rect width='740' height='{height}' rx='8' fill='#fff'/>\n{body}</svg>\n"
    )
}

fn bar(figure: &Figure, y: u32, width: f64) -> String {
    let (name, time) = (figure.name, time(figure.nanos));
    let (fill, label) = match (name, figure.wrong) {
        (OURS, _) => ("#1a7f37", time),
        (FLOOR, _) => ("#c8cdd3", time),
        (_, Some(share)) if share > 0.0 => ("#cf222e", format!("{time}, {} wrong", percent(share))),
        _ => ("#6e8098", time),
    };
    format!(
        "<text x='168' y='{y}' text-anchor='end'>{name}</text>\
         <rect x='176' y='{}' width='{width:.1}' height='16' fill='{fill}'/>\
         <text x='{:.1}' y='{y}'>{label}</text>\n",
        y - 13,
        width + 182.0,
    )
}
