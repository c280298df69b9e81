//! BOJ's text as people paste it: titles, then `N M` and the pairs, then perhaps an answer.

use crate::{Input, ReadError};
use std::str::FromStr;
use warp_text::{List, Paste};

impl FromStr for Input {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let paste = Paste::new(text)?;
        let mut list = List::new(&paste)?;
        let header = "`N M`, the numbers of ladders and snakes";
        let (n, m) = (list.take(header)?, list.take(header)?);
        let ladders = n.count()?;
        let pairs = ladders + m.count()?;

        let announced = format!(
            "`{} {}` on line {} announces {pairs}",
            n.text, m.text, n.line
        );
        let warps = list.pairs(pairs, &announced)?;
        list.finish(1, &announced)?;
        Input::new(&warps[..ladders], &warps[ladders..])
            .map_err(|error| list.error_at(error.warp(), error))
    }
}
