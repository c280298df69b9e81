// LeetCode 909, Snakes and Ladders. Generated from the sources of warp-bfs (MIT).
// Breadth-first search, a whole level at a time.
//
// The squares that `k` rolls reach are a set, and a set is a few integers, a bit per square.
// Shifting it by 1 to 6 plays every roll from every square at once, and a mask drops the
// squares landed on before. Only warps need a loop, and each is taken at most once.

/// 128 neighbouring squares: square `s` is bit `s % 128` of word `s / 128`.
#[derive(Clone, Copy, Default)]
struct Word {
    /// The squares where a snake or a ladder starts.
    pub warps: u128,
    seen: u128,
    sets: [u128; 2],
    links: [usize; 2],
}

/// The squares in `sets[ID]`: a linked list of the words that hold any, so empty ones are free.
struct Set<const ID: usize>(usize);
const END: usize = usize::MAX;

impl<const ID: usize> Set<ID> {
    fn add(&mut self, words: &mut [Word], at: usize, squares: u128) {
        if let Some(word) = words.get_mut(at).filter(|_| squares != 0) {
            if word.sets[ID] == 0 {
                word.links[ID] = std::mem::replace(&mut self.0, at);
            }
            word.sets[ID] |= squares;
        }
    }

    fn pop(&mut self, words: &mut [Word]) -> Option<(usize, u128)> {
        let word = words.get_mut(self.0)?;
        let at = std::mem::replace(&mut self.0, word.links[ID]);
        Some((at, std::mem::take(&mut word.sets[ID])))
    }
}

/// The fewest rolls from square 1 to `goal`. `end_of` tells where a warp leads.
fn search(words: &mut [Word], goal: usize, end_of: impl Fn(usize) -> usize) -> Option<u32> {
    let roll = |from: u128| (1..=6).fold(0, |to, die| to | from << die);
    let at_goal = |squares: u128| squares >> (goal % 128) & 1 == 1;
    let (mut standing, mut landing, mut rolls) = (Set::<0>(END), Set::<1>(END), 0);
    standing.add(words, 0, 1 << 1);
    while !at_goal(words[goal / 128].sets[0]) {
        if standing.0 == END {
            return None;
        }
        rolls += 1;
        while let Some((at, squares)) = standing.pop(words) {
            landing.add(words, at, roll(squares));
            landing.add(words, at + 1, roll(squares >> 122) >> 6); // rolls into the next word
        }
        while let Some((at, squares)) = landing.pop(words) {
            let fresh = squares & !words[at].seen;
            words[at].seen |= fresh;
            standing.add(words, at, fresh & !words[at].warps);
            let mut starts = fresh & words[at].warps;
            while starts != 0 {
                let end = end_of(at * 128 + starts.trailing_zeros() as usize);
                standing.add(words, end / 128, 1 << (end % 128));
                starts &= starts - 1; // clears the lowest bit
            }
        }
    }
    Some(rolls)
}

impl Solution {
    /// The fewest rolls to the last square, or -1. May panic unless `board` is a valid grid.
    pub fn snakes_and_ladders(mut board: Vec<Vec<i32>>) -> i32 {
        // Turn the rows so that reading order is the order of the squares.
        board.reverse();
        for row in board.iter_mut().skip(1).step_by(2) {
            row.reverse();
        }
        let n = board.len();
        let mut words = vec![Word::default(); n * n / 128 + 2];
        let mut square = 1;
        for cells in board.iter().flat_map(|row| row.chunks(32)) {
            let bits = cells.iter().rfold(0, |bits, &c| bits * 2 + (c > 0) as u32) as u128;
            words[square / 128].warps |= bits << (square % 128);
            words[square / 128 + 1].warps |= bits >> 1 >> (127 - square % 128);
            square += cells.len();
        }
        let end_of = |start: usize| board[(start - 1) / n][(start - 1) % n] as usize;
        search(&mut words, n * n, end_of).map_or(-1, |rolls| rolls as i32)
    }
}
