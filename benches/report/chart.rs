//! The bar chart. It has its own background, so it reads on light and dark pages.

use crate::Figures;
use crate::tables::{time, wrong};
use warp_benches::{FLOOR, Kind, OURS};

pub fn draw(figures: &Figures) -> String {
    let mut body = String::new();
    let mut y = 0;
    for (title, kind) in [
        ("BOJ, uniform boards", Kind::Boj),
        ("LeetCode, 20 × 20, 10% warps", Kind::LeetCode(10)),
    ] {
        y += 32;
        body += &format!(
            "<text x='16' y='{y}' font-weight='bold'>{title}: time for one board</text>\n"
        );
        let mut bars: Vec<_> = figures.of(kind).collect();
        bars.sort_by(|a, b| a.nanos.total_cmp(&b.nanos));
        let longest = bars[bars.len() - 1].nanos;
        for bar in bars {
            y += 22;
            let width = 380.0 * bar.nanos / longest;
            let fill = match bar.name {
                OURS => "#1a7f37",
                FLOOR => "#c8cdd3",
                _ if bar.percent_wrong.is_some() => "#cf222e",
                _ => "#6e8098",
            };
            let wrong = wrong(bar)
                .map(|wrong| format!(", {wrong}"))
                .unwrap_or_default();
            let wrong = wrong.replace(", 0% wrong", ", wrong on rare boards");
            body += &format!(
                "<text x='168' y='{y}' text-anchor='end'>{}</text>\
                 <rect x='176' y='{}' width='{width:.1}' height='16' fill='{fill}'/>\
                 <text x='{:.1}' y='{y}'>{}{wrong}</text>\n",
                bar.name,
                y - 13,
                width + 182.0,
                time(bar.nanos),
            );
        }
    }
    let height = y + 18;
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='740' height='{height}' viewBox='0 0 740 {height}' \
         font-family='sans-serif' font-size='13' fill='#1f2328'>\n\
         <rect width='740' height='{height}' rx='8' fill='#fff'/>\n{body}</svg>\n"
    )
}
