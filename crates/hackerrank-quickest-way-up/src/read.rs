//! HackerRank's text as people paste it: titles, then `T` and the boards, then perhaps answers.

use crate::{Game, ReadError};
use warp_bfs::Warp;
use warp_text::{List, Paste, Token};

/// The boards of an input: at least one.
///
/// # Errors
///
/// When the counts and the pairs do not agree, or the pairs make no board.
pub fn read_games(text: &str) -> Result<Vec<Game>, ReadError> {
    let paste = Paste::new(text)?;
    let mut list = List::new(&paste)?;
    let t = take_count(&mut list, "`T`, the number of boards")?;
    if t.number()? < 1 {
        return Err(t.error(format!("{t} is no count of boards")));
    }
    let mut games = Vec::new();
    for board in 1..=t.number()? {
        let ladders = take_warps(
            &mut list,
            &format!("the number of ladders on board {board}"),
        )?;
        let snakes = take_warps(&mut list, &format!("the number of snakes on board {board}"))?;
        let game = Game::new(&ladders, &snakes);
        games.push(game.map_err(|error| list.error_at(error.warp(), error))?);
    }
    let announced = format!("{t} on line {} is the number of boards", t.line);
    list.finish(games.len(), &announced)?;
    Ok(games)
}

fn take_warps(list: &mut List, what: &str) -> Result<Vec<Warp>, ReadError> {
    let count = take_count(list, what)?;
    let announced = format!("{count} on line {} is {what}", count.line);
    list.pairs(count.count()?, &announced)
}

/// A line of two numbers where a count is due means that an earlier count was wrong, or that this
/// is another format.
fn take_count<'a>(list: &mut List<'a>, what: &str) -> Result<Token<'a>, ReadError> {
    let count = list.take(what)?;
    let beside = list
        .rest()
        .iter()
        .take_while(|next| next.line == count.line);
    if count.number()? > 0 && beside.take(2).filter(|next| next.is_whole()).count() == 1 {
        return Err(count.error(format!("expected {what} alone on its line, found a pair")));
    }
    Ok(count)
}
