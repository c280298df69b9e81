//! Snakes, ladders, lines and dots, as SVG.

pub const LADDER: &str = "#8a5a1e";
pub const SNAKE: &str = "#c0272d";

pub type Point = (f64, f64);

pub fn line(points: &[Point], colour: &str, width: f64) -> String {
    let points: Vec<_> = points
        .iter()
        .map(|(x, y)| format!("{x:.1},{y:.1}"))
        .collect();
    format!(
        "<polyline points='{}' fill='none' stroke='{colour}' stroke-width='{width}'/>\n",
        points.join(" ")
    )
}

pub fn dot((x, y): Point, radius: f64, colour: &str) -> String {
    format!("<circle cx='{x:.1}' cy='{y:.1}' r='{radius}' fill='{colour}'/>\n")
}

/// The distance between two points, and a map from "this far along, this far aside" to a point.
fn frame(from: Point, to: Point) -> (f64, impl Fn(f64, f64) -> Point) {
    let length = (to.0 - from.0).hypot(to.1 - from.1);
    let (dx, dy) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
    (length, move |along, aside| {
        (
            from.0 + dx * along - dy * aside,
            from.1 + dy * along + dx * aside,
        )
    })
}

/// An arc from one square to another. It bends upwards, so it passes over what lies between.
pub fn hop(from: Point, to: Point, colour: &str, width: f64) -> String {
    let (length, at) = frame(from, to);
    let height = 22.0 + length / 5.0;
    let sides = [-height, height].map(|aside| at(length / 2.0, aside));
    let (x, y) = if sides[0].1 < sides[1].1 {
        sides[0]
    } else {
        sides[1]
    };
    format!(
        "<path d='M{:.1} {:.1}Q{x:.1} {y:.1} {:.1} {:.1}' fill='none' stroke='{colour}' \
         stroke-width='{width}'/>\n",
        from.0, from.1, to.0, to.1
    )
}

pub fn ladder(foot: Point, top: Point) -> String {
    let (length, at) = frame(foot, top);
    let rungs = (length / 14.0).round();
    let rung = |index: u32| {
        let along = (f64::from(index) + 0.5) * length / rungs;
        line(&[at(along, -7.0), at(along, 7.0)], LADDER, 2.5)
    };
    let rails = [-7.0, 7.0].map(|aside| line(&[at(0.0, aside), at(length, aside)], LADDER, 3.5));
    (0..rungs as u32).map(rung).chain(rails).collect()
}

pub fn snake(head: Point, tail: Point) -> String {
    let (length, at) = frame(head, tail);
    let (bends, parts) = ((length / 45.0).round().max(2.0), (length / 4.0).round());
    // One edge of a body that winds, and thins towards the tail.
    let edge = |part: u32, side: f64| {
        let t = f64::from(part) / parts;
        let wind = 8.0 * (t * bends * std::f64::consts::PI).sin();
        let (x, y) = at(t * length, wind + side * (5.5 - 5.0 * t.powi(3)));
        format!("{x:.1},{y:.1}")
    };
    let parts = 0..=parts as u32;
    let outline: Vec<_> = parts
        .clone()
        .map(|part| edge(part, 1.0))
        .chain(parts.rev().map(|part| edge(part, -1.0)))
        .collect();
    format!(
        "<polygon points='{}' fill='{SNAKE}' stroke='#fffaf0'/>\n",
        outline.join(" ")
    )
}

/// Drawn apart, so that no other snake's body covers it.
pub fn snake_head(head: Point, tail: Point) -> String {
    let (_, at) = frame(head, tail);
    let eyes = [-3.6, 3.6]
        .map(|aside| dot(at(-2.0, aside), 2.6, "#fff") + &dot(at(-2.6, aside), 1.3, "#000"));
    dot(head, 10.0, "#fffaf0")
        + &line(&[head, at(-14.0, 0.0)], SNAKE, 1.5)
        + &dot(head, 9.0, SNAKE)
        + &eyes.concat()
}
