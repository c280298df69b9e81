use warp_bfs::one_word_search;

/// The fewest rolls to square 100, given each snake and ladder as `(start, end)`.
pub fn fewest_rolls(warps: &[(usize, usize)]) -> Option<u32> {
    one_word_search(100, warps)
}
