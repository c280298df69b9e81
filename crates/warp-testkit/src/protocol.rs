//! What a problem's test and benchmark tell the programs that do their work.

/// With this variable, the test only answers for the own rule. Its stdin has the input, the
/// expected answer and the solution's, with a NUL between them. Its exit code is a [`RuleSays`].
pub const ASK_RULE: &str = "WARP_ASK_RULE";
/// The variable that tells `warp-race` in which profile the benchmark was built.
pub const BENCH_PROFILE: &str = "WARP_BENCH_PROFILE";

/// The exit codes under [`ASK_RULE`]. Any other means that the rule panicked.
pub enum RuleSays {
    /// It accepts the answer.
    Right = 0,
    /// It refuses the answer.
    Wrong = 1,
    /// There is no rule.
    Nothing = 3,
}
