//! Mistakes that are plain from what a program does. The check finds each by its own sign.

use super::{Mistake, USUAL};

pub const STATE_LEAKS: Mistake = Mistake {
    name: "state-leaks",
    what: "Data leaks between boards. The judge gives several boards to one process, and this \
        board goes wrong only after an earlier one.",
    mend: "Reset every global, static or class variable at the start of each board.",
    ..USUAL
};

pub const DEBUG_PRINTS: Mistake = Mistake {
    name: "debug-prints",
    what: "The program prints more than the answer. The judge compares all that is printed.",
    mend: "Remove prompts and debug prints, or send them to stderr.",
    ..USUAL
};

pub const NO_ANSWER: Mistake = Mistake {
    name: "no-answer",
    what: "The program gets to its end, but prints or returns nothing.",
    mend: "Make sure that every path prints or returns the answer, also the path where the \
        search does not find the goal.",
    ..USUAL
};

pub const ENDLESS_RECURSION: Mistake = Mistake {
    name: "endless-recursion",
    what: "A function calls itself until the stack is full. A snake leads back to an earlier \
        square, so the calls can go round for ever.",
    mend: "Use a BFS with a seen set. A memo that is written after the call comes too late to \
        stop the circle.",
    ..USUAL
};
