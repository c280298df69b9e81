// BOJ 16928, 뱀과 사다리 게임. Generated from the sources of warp-bfs (MIT).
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
const STANDING: usize = 0; // where the piece can be after the rolls so far
const LANDING: usize = 1; // where the next roll can land, before any warp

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

/// Every square that lies 1 to 6 after one of these.
fn roll(squares: u128) -> u128 {
    let two = squares | squares << 1;
    two << 1 | two << 3 | two << 5
}

/// The fewest rolls from square 1 to `goal`. `end_of` tells where a warp leads.
#[inline(always)] // so that a one-word board lives in registers
fn search(words: &mut [Word], goal: usize, end_of: impl Fn(usize) -> usize) -> Option<u32> {
    let at_goal = |words: &[Word], set: usize| words[goal / 128].sets[set] >> (goal % 128) & 1 == 1;
    let (mut standing, mut landing) = (Set::<STANDING>(END), Set::<LANDING>(END));
    let mut rolls = 0;
    standing.add(words, 0, 1 << 1);
    while standing.0 != END && !at_goal(words, STANDING) {
        rolls += 1;
        while let Some((at, squares)) = standing.pop(words) {
            landing.add(words, at, roll(squares));
            if squares >> 122 != 0 {
                landing.add(words, at + 1, roll(squares >> 122) >> 6); // into the next word
            }
        }
        if at_goal(words, LANDING) {
            return Some(rolls);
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
    at_goal(words, STANDING).then_some(rolls)
}

/// The fewest rolls to square 100, given each snake and ladder as `(start, end)`.
fn fewest_rolls(warps: &[(usize, usize)]) -> Option<u32> {
    let (mut ends, mut halves) = ([0; 128], [0u64; 2]); // a u64 shifts faster than a u128
    for &(start, end) in warps {
        ends[start] = end as u8;
        halves[start / 64] |= 1 << (start % 64);
    }
    let mut words = [Word::default()]; // the whole board fits in one
    words[0].warps = u128::from(halves[1]) << 64 | u128::from(halves[0]);
    search(&mut words, 100, |start| ends[start] as usize)
}

fn main() {
    let mut text = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut text).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().flat_map(str::parse).collect();
    let pairs: Vec<_> = numbers.chunks_exact(2).map(|p| (p[0], p[1])).collect();
    let (ladders, snakes) = pairs[0];
    let rolls = fewest_rolls(&pairs[1..=ladders + snakes]);
    println!("{}", rolls.map_or(-1, i64::from));
}
