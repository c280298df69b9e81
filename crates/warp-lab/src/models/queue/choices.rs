//! What the author of a search with a queue decides.

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Choices {
    pub stop: Stop,
    pub order: Order,
    pub counting: Counting,
    pub overwrite: Overwrite,
    pub free_step: FreeStep,

    pub seen: Seen,
    /// Square 1 is queued but not marked, which is harmless alone.
    pub start_unmarked: bool,
    /// Square 1 counts as seen, even if the search starts elsewhere.
    pub marks_square_one: bool,
    /// Drops a popped square that was popped before.
    pub skips_repeats: bool,
    /// Drops a popped square whose count is above the one in the table.
    pub skips_stale: bool,
    /// Looks up the square landed on in the seen set, before taking its warp.
    pub checks_landing: bool,
    pub marks_landing: MarksLanding,
    /// Queues a warp's end without looking it up.
    pub trusts_warp_end: bool,
    /// Leaves a square unmarked when a warp led to it, or when none did.
    pub forgets_warp_end: bool,
    pub forgets_plain: bool,
}

/// When the search notices the goal. The first three are sound.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Stop {
    #[default]
    OnPush,
    OnPop,
    AtTheEnd,
    /// Only when a roll lands on it.
    OnLanding,
    /// Only when a roll lands on it before any warp has led there.
    OnUnseenLanding,
    /// Only when a roll lands on it or would pass it, as even one from the goal itself does.
    OnOvershoot,
}

/// Which entry is popped next.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Order {
    #[default]
    Oldest,
    Newest,
    MostRolls,
    LowestSquare,
    HighestSquare,
}

/// Where a popped square's number of rolls comes from. The first three are sound.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Counting {
    /// It was queued with the square, or levels are counted.
    #[default]
    Carried,
    FromTable,
    FromTableEachRoll,
    /// Levels are counted, but a level ends when its index meets the queue's present size.
    LiveLevels,
    EveryPop,
}

/// Which arrivals replace a square's number in the table.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Overwrite {
    #[default]
    None,
    Queued,
    WarpEnds,
    All,
}

/// Whether a warp's start is queued, and the warp taken as a step of its own when that is popped.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum FreeStep {
    #[default]
    Never,
    BeforeRolls,
    AfterRolls,
}

/// When a square counts as seen.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Seen {
    #[default]
    OnPush,
    OnPop,
    /// Whenever the table has a number for it that is as good.
    UnlessBetter,
    /// Only while its own level lasts.
    WithinLevel,
    Never,
}

/// When the start of a warp that was taken is marked seen.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum MarksLanding {
    #[default]
    Never,
    IfQueued,
    Always,
}
