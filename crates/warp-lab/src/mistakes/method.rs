//! Mistakes in the order in which squares are visited.

use super::{Mistake, Twin, USUAL};
use crate::models::Method::{Greedy, Recursion, Sweep};
use crate::models::Sweep::{Backward, BackwardOverZeros, Pull, Push, Rewind};
use crate::models::{self, Model, Order, Overwrite, Seen};

pub const SINGLE_SWEEP: Mistake = Mistake {
    name: "single-sweep",
    what: "One loop goes over the squares once, in order. It cannot follow a snake back, and the \
        best route may need one.",
    mend: "Use a BFS, or repeat the loop until no number changes.",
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
    what: "The loop over the squares runs a fixed number of times, or goes back only once for \
        each snake. A route with more snakes needs more.",
    mend: "Repeat the loop until no number changes, or use a BFS.",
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
    what: "The search never gains by a snake: it skips moves that go back, or it reads the \
        snakes' ends wrongly. But a snake can lead to a better ladder.",
    mend: "Print the snakes after you read them. Follow them as you follow ladders, in a BFS \
        with a seen set.",
    fixture: "snake-helps",
    forms: &[
        |m| m.method = Recursion(models::Recursion::AvoidsSnakes),
        // A BFS that drops each move backwards finds just what one pass finds.
        |m| m.method = Sweep(Push(1)),
    ],
    twin: Some(Twin {
        name: SINGLE_SWEEP.name,
        behaviour: "The program never gains by a snake. One of these is the usual cause:",
        causes: [
            "one pass in order cannot go back. Repeat it, or use a BFS.",
            "the search skips snakes, or reads their ends wrongly.",
        ],
    }),
    most_combined: 1,
    ..USUAL
};

pub const MEMO_ON_CYCLE: Mistake = Mistake {
    name: "memo-on-cycle",
    what: "The recursion stops when a snake leads back to a square that it is still working on. \
        The memo then keeps a number that is too high.",
    mend: "Use a BFS. Recursion with a memo works only when no move leads back.",
    fixture: "snake-back",
    forms: &[
        |m| m.method = Recursion(models::Recursion::CutsCycles),
        |m| m.method = Recursion(models::Recursion::CutsCyclesAtStarts),
    ],
    most_combined: 2,
    ..USUAL
};

pub const GREEDY: Mistake = Mistake {
    name: "greedy",
    what: "The program always takes the roll that looks best now. But a shorter step can lead to \
        a better ladder.",
    mend: "Try all six rolls from every square, with a BFS.",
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
    what: "The newest square is taken out first, as from a stack. So a long route can reach a \
        square before a short one.",
    mend: "Take out the oldest square: `popleft()`, `shift()`, `poll()` or `front()`.",
    fixture: "sample-2",
    forms: &[
        |m| m.queue.order = Order::Newest,
        |m| {
            m.queue.order = Order::Newest;
            (m.queue.seen, m.queue.skips_repeats) = (Seen::OnPop, true);
        },
        |m| (m.queue.order, m.queue.seen) = (Order::Newest, Seen::UnlessBetter),
    ],
    most_combined: 2,
    ..USUAL
};

pub const WRONG_HEAP_ORDER: Mistake = Mistake {
    name: "wrong-heap-order",
    what: "The priority queue does not give the square with the fewest rolls first. It gives the \
        one with the most, or it sorts by square.",
    mend: "Sort by rolls, lowest first (in C++, use `greater<>`). A plain queue is enough here.",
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
    twin: Some(Twin {
        name: GREEDY.name,
        behaviour: "The program follows the highest square. One of these is the usual cause:",
        causes: [
            "it takes the roll that looks best now. Try all six, with a BFS.",
            "the priority queue must give the fewest rolls first.",
        ],
    }),
    most_combined: 1,
    ..USUAL
};

fn dijkstra(model: &mut Model, order: Order, skips_repeats: bool) {
    let queue = &mut model.queue;
    (queue.order, queue.skips_repeats) = (order, skips_repeats);
    (queue.seen, queue.overwrite) = (Seen::UnlessBetter, Overwrite::Queued);
}
