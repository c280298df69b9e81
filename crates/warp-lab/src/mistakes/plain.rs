//! Mistakes that are plain from what a program does. The check finds each by its own sign.

use super::{Mistake, USUAL};

pub const STATE_LEAKS: Mistake = Mistake {
    name: "state-leaks",
    what: "Data leaks between boards. The judge gives several boards to one process, and this \
        board goes wrong only after an earlier one.",
    fix: "Give each board new data. Look for a global, static or class variable that is not \
        reset, and in Python for a default argument such as `seen=set()`.",
    ..USUAL
};

pub const DEBUG_PRINTS: Mistake = Mistake {
    name: "debug-prints",
    what: "The program prints more than the number. The judge compares all that is printed.",
    fix: "Print only the number. Remove prompts, debug prints and words beside the answer, or \
        send them to stderr.",
    ..USUAL
};

pub const NO_ANSWER: Mistake = Mistake {
    name: "no-answer",
    what: "The program gets to its end, but prints or returns no answer.",
    fix: "Give an answer on every path through the code. See that your search is called, and can \
        reach the last square. If you print into a buffer, flush it.",
    ..USUAL
};

pub const ENDLESS_RECURSION: Mistake = Mistake {
    name: "endless-recursion",
    what: "A function calls itself until the stack is full.",
    fix: "A snake, or a roll of 0, can lead back to a square whose call has not ended. Use a BFS, \
        which needs no recursion.",
    ..USUAL
};
