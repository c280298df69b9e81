//! A pattern's trend in words: what was seen, and what that usually means.

use super::Trend;
use std::fmt;

impl fmt::Display for Trend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Unsteady => write!(
                f,
                "The same board gives different results from run to run. That usually means a \
                 variable or an array with no first value, random numbers, or the order of a \
                 hash set."
            ),
            Self::Crashes => write!(
                f,
                "Most of these were crashes. Start from the line in the error above."
            ),
            Self::Hangs => write!(
                f,
                "On most of these it did not finish. Look for a loop whose test never becomes \
                 false, and for squares that are visited again and again."
            ),
            Self::NoWarps => write!(
                f,
                "Every answer was the one for an empty board (17 for 100 squares). That usually \
                 means that the snakes and ladders were never read, or never used. Print them \
                 after you read them."
            ),
            Self::NoLadders => write!(
                f,
                "Every answer was right for the same board without its ladders. Print the \
                 ladders after you read them, and check where you use them."
            ),
            Self::Constant(number @ (-1 | 0)) => write!(
                f,
                "The answer was {number} every time. That usually means that the search never \
                 gets to the goal. Check the loop's limits, and that the last square is in \
                 every table."
            ),
            Self::Constant(number) => write!(
                f,
                "The answer was {number} every time. Check that the program uses its input, \
                 that every array has first values, and that it gives the right variable as the \
                 answer."
            ),
            Self::NotANumber => write!(
                f,
                "Most of these were not one whole number. Give only the number of rolls, as an \
                 integer."
            ),
            Self::Garbage(example) => write!(
                f,
                "Most wrong answers were impossible numbers, such as {example}. That usually \
                 means an array with no first values, or a value for \"infinity\" that was \
                 printed or had 1 added to it."
            ),
            Self::SameWhenWrong(number @ (-1 | 0)) => write!(
                f,
                "Every wrong answer was {number}. Look at what happens when the search ends \
                 without the goal, and at why it ends."
            ),
            Self::SameWhenWrong(number) => write!(
                f,
                "Every wrong answer was {number}. Look for a first value or a limit with that \
                 number."
            ),
            Self::OffBy(by) => write!(
                f,
                "{} Check the count that you start with, and the last roll.",
                off_by(by)
            ),
            Self::SometimesOffBy(by @ 1..) => write!(
                f,
                "{} That usually means that one move is missed, or counted twice.",
                off_by(by)
            ),
            Self::SometimesOffBy(by) => write!(
                f,
                "{} That usually means that one move is not counted, or not allowed.",
                off_by(by)
            ),
            Self::TooHigh => write!(
                f,
                "Where there is a route, the wrong counts were all too high. That usually means \
                 that the search misses a move, or keeps a longer route in place of a shorter \
                 one."
            ),
            Self::TooLow => write!(
                f,
                "Where there is a route, the wrong counts were all too low. That usually means \
                 that the search makes a move that the rules forbid, or does not count a roll."
            ),
            Self::Mixed { high: 0, low: 0 } => write!(
                f,
                "It was wrong about whether there is a route. Check when it answers -1."
            ),
            Self::Mixed { high, low } => write!(
                f,
                "The count was too high on {high} of them, and too low on {low}. That usually \
                 means that squares are mixed up. Check the first square, and print the snakes \
                 and ladders after you read them."
            ),
        }
    }
}

fn off_by(by: i32) -> String {
    let (size, side) = (by.unsigned_abs(), if by > 0 { "high" } else { "low" });
    format!("Where there is a route, each wrong count was {size} too {side}.")
}
