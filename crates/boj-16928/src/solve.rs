use warp_bfs::search::{Word, search};

/// The fewest rolls to square 100, given each snake and ladder as `(start, end)`.
pub fn fewest_rolls(warps: &[(usize, usize)]) -> Option<u32> {
    let mut words = [Word::default()]; // the whole board fits in one
    let mut ends = [0; 128];
    for &(start, end) in warps {
        words[0].warps |= 1 << start;
        ends[start] = end as u8;
    }
    search(&mut words, 100, |start| ends[start] as usize)
}
