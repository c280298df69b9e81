use warp_bfs::search::{Word, search};

/// The fewest rolls to square 100, given each snake and ladder as `(start, end)`.
pub fn fewest_rolls(warps: &[(usize, usize)]) -> Option<u32> {
    let (mut ends, mut halves) = ([0; 128], [0u64; 2]); // a u64 shifts faster than a u128
    for &(start, end) in warps {
        ends[start] = end as u8;
        halves[start / 64] |= 1 << (start % 64);
    }
    let mut words = [Word::default()]; // the whole board fits in one
    words[0].warps = u128::from(halves[1]) << 64 | u128::from(halves[0]);
    search(&mut words, 100, |start| ends[start] as usize)
}
