//! Mistakes in the order in which squares are visited.

use super::{Mistake, USUAL};
use crate::models::Method::{Greedy, Recursion, Sweep};
use crate::models::Sweep::{Backward, BackwardOverZeros, Pull, Push, Rewind};
use crate::models::{self, Model, Order, Overwrite, Seen};

pub const SINGLE_SWEEP: Mistake = Mistake {
    name: "single-sweep",
    what: "The program never gains by a snake, as when it passes each square only once. But \
        the best route may go down a snake.",
    fix: "After a snake, go on from its end, and let those squares get better numbers. Use a BFS, \
        or repeat the pass until no number changes.",
    fixture: "snake-helps",
    forms: &[
        |m| m.method = Sweep(Push(1)),
        |m| m.method = Sweep(Pull(1)),
        |m| m.method = Sweep(Backward),
        |m| m.method = Sweep(BackwardOverZeros),
    ],
    ..USUAL
};

pub const BOUNDED_SWEEPS: Mistake = Mistake {
    name: "bounded-sweeps",
    what: "The program follows only a few snakes in one route, as when it goes over the squares a \
        fixed number of times. A route with more snakes needs more.",
    fix: "Go on until no number changes, or use a BFS.",
    fixture: "two-snakes",
    forms: &[
        |m| m.method = Sweep(Rewind),
        |m| m.method = Sweep(Push(2)),
        |m| m.method = Sweep(Pull(2)),
        |m| m.method = Sweep(Push(3)),
        |m| m.method = Sweep(Pull(3)),
        |m| m.method = Sweep(Push(4)),
        |m| m.method = Sweep(Pull(4)),
        |m| m.method = Sweep(Push(5)),
        |m| m.method = Sweep(Pull(5)),
        |m| m.method = Sweep(Push(10)),
        |m| m.method = Sweep(Pull(10)),
    ],
    ..USUAL
};

pub const SNAKE_IS_DEAD_END: Mistake = Mistake {
    name: "snake-is-dead-end",
    what: "Every move back is skipped, or snakes have wrong ends.",
    fix: "Print the snakes' ends. Follow a snake as you follow a ladder, in a BFS.",
    fixture: "snake-helps",
    forms: &[
        |m| m.method = Recursion(models::Recursion::AvoidsSnakes),
        // A BFS that drops each move backwards finds just what one pass finds.
        |m| m.method = Sweep(Push(1)),
    ],
    looks_like: Some(SINGLE_SWEEP.name),
    most_combined: 1,
    ..USUAL
};

pub const MEMO_ON_CYCLE: Mistake = Mistake {
    name: "memo-on-cycle",
    what: "A way back to a square whose answer is not known yet is taken for a dead end. The \
        program keeps the number that follows from this.",
    fix: "Use a BFS. To remember answers works only when no move leads back.",
    fixture: "snake-back",
    forms: &[
        |m| m.method = Recursion(models::Recursion::CutsCycles),
        |m| m.method = Recursion(models::Recursion::CutsCyclesAtStarts),
        |m| m.method = Recursion(models::Recursion::KeepsOnlyRoutes),
    ],
    most_combined: 2,
    ..USUAL
};

pub const GREEDY: Mistake = Mistake {
    name: "greedy",
    what: "The program follows only the roll that looks best now. But a shorter step can lead to \
        a better ladder.",
    fix: "Try all six rolls from every square, with a BFS and a plain queue.",
    fixture: "snake-helps",
    forms: &[
        |m| m.method = Greedy(models::Greedy::Farthest),
        |m| m.method = Greedy(models::Greedy::BestLadder),
        |m| m.method = Greedy(models::Greedy::FirstLadder),
    ],
    most_combined: 2,
    ..USUAL
};

pub const STACK_FOR_QUEUE: Mistake = Mistake {
    name: "stack-for-queue",
    what: "The search goes deep first, as a recursion or a stack does. So a long route can reach \
        a square first, and then the short route to it is skipped.",
    fix: "Go level by level: all squares that are one roll away, then all that are two. That is a \
        BFS, with a queue that gives its oldest square first.",
    fixture: "sample-2",
    forms: &[
        |m| m.queue.order = Order::Newest,
        |m| {
            m.queue.order = Order::Newest;
            (m.queue.seen, m.queue.skips_repeats) = (Seen::OnPop, true);
        },
        |m| (m.queue.order, m.queue.seen) = (Order::Newest, Seen::UnlessBetter),
        |m| recursion(m, false, false),
        |m| recursion(m, false, true),
        |m| recursion(m, true, false),
        |m| recursion(m, true, true),
    ],
    most_combined: 2,
    ..USUAL
};

fn recursion(model: &mut Model, marks_landing: bool, marks_goal: bool) {
    model.method = Recursion(models::Recursion::SeenSet {
        marks_landing,
        marks_goal,
    });
}

pub const WRONG_HEAP_ORDER: Mistake = Mistake {
    name: "wrong-heap-order",
    what: "The program goes on from the square with the most rolls, or it chooses by the square's \
        number, as a priority queue with the wrong order does.",
    fix: "Always go on from a square with the fewest rolls. A plain queue does that.",
    fixture: "snake-helps",
    forms: &[
        |m| dijkstra(m, Order::MostRolls, true),
        |m| dijkstra(m, Order::MostRolls, false),
        |m| dijkstra(m, Order::LowestSquare, false),
        |m| dijkstra(m, Order::HighestSquare, false),
        |m| m.queue.order = Order::MostRolls,
        |m| m.queue.order = Order::LowestSquare,
        |m| m.queue.order = Order::HighestSquare,
    ],
    // A heap that gives the highest square first follows the greedy piece.
    looks_like: Some(GREEDY.name),
    most_combined: 1,
    ..USUAL
};

fn dijkstra(model: &mut Model, order: Order, skips_repeats: bool) {
    let queue = &mut model.queue;
    (queue.order, queue.skips_repeats) = (order, skips_repeats);
    (queue.seen, queue.overwrite) = (Seen::UnlessBetter, Overwrite::Queued);
}
