//! Finds the slots that a name such as `grid[i]` stands for.

use super::grammar::{Path, Term};
use super::reader::Reader;
use crate::model::{Form, Kind, SlotId};

impl Reader {
    /// The slots that a word stands for. A name that is spelled just so comes first.
    pub fn find(&self, word: &str) -> Vec<SlotId> {
        let plain = |word: &str| word.replace('_', "").to_lowercase();
        let distance = |(name, slot): &(String, SlotId)| {
            // A copy flattens subscripts, so `u`, `u_i` and `ui` are one name.
            let lacks_i = plain(name) == plain(word) + "i" || plain(name) + "i" == plain(word);
            let is_column = lacks_i && self.schema.depth(*slot) > 0 && !name.is_empty();
            let likenesses = [name == word, plain(name) == plain(word), is_column];
            likenesses.iter().position(|&is_alike| is_alike)
        };
        let Some(least) = self.names.iter().filter_map(distance).min() else {
            return self.common_word(&word.to_lowercase());
        };
        let names = self.names.iter();
        let nearest = names.filter(|name| distance(name) == Some(least));
        nearest.map(|&(_, slot)| slot).collect()
    }

    /// Words such as "tree", which count where the problem has no such name.
    fn common_word(&self, word: &str) -> Vec<SlotId> {
        let nodes = [Form::Tree, Form::Linked].map(|form| self.schema.lists(form));
        let mut graphs: Vec<_> = self.schema.slots().collect();
        graphs.retain(|&slot| self.is_edges(slot));
        match word {
            "node" | "nodes" | "list" | "lists" | "tree" | "trees" => nodes.concat(),
            "graph" | "edges" if graphs.len() == 1 => graphs,
            "strings" => self.schema.lists(Form::Text),
            _ => Vec::new(),
        }
    }

    /// The slots that a path stands for, without its `.length`.
    pub fn slots(&self, path: &Path) -> Vec<SlotId> {
        let mut found = self.find(&path.word);
        // Pages often slip between `nums[i]` and `num[i]`.
        if found.is_empty() && !path.indexes.is_empty() {
            let singular = path.word.strip_suffix('s');
            found = self.find(singular.unwrap_or(&format!("{}s", path.word)));
        }
        let mut slots = Vec::new();
        for slot in found {
            slots.extend(self.follow(slot, path));
        }
        match path.member.as_deref() {
            None => {}
            Some("length") => slots.retain(|&slot| !self.kind(slot).is_single()),
            Some("val") => {
                slots = slots
                    .iter()
                    .flat_map(|&slot| self.schema.leaves(slot))
                    .collect()
            }
            Some(_) => slots.clear(),
        }
        // `g[i][i]` is only some of the values in its slot.
        if path.letters().windows(2).any(|pair| pair[0] == pair[1]) {
            slots.clear();
        }
        slots
    }

    /// Follows the indexes of a path from the slot of its word.
    fn follow(&self, slot: SlotId, path: &Path) -> Vec<SlotId> {
        // For a value in each row, as in `u_i`, the first index picks the row.
        let is_extra = self.is_program && path.indexes.len() >= self.schema.family(slot).len();
        let picks_row = !self.schema.is_once_a_case(slot) && (path.has_subscripts || is_extra);
        match path.indexes.split_first() {
            Some((row, indexes)) if picks_row && self.is_index_letter(row) => {
                self.indexed(slot, indexes)
            }
            _ if picks_row => Vec::new(),
            _ => self.indexed(slot, &path.indexes),
        }
    }

    fn indexed(&self, slot: SlotId, indexes: &[Term]) -> Vec<SlotId> {
        let Some((index, rest)) = indexes.split_first() else {
            return vec![slot];
        };
        let mut slots = Vec::new();
        for (position, &child) in (0..).zip(&self.schema[slot].children) {
            let is_meant = match self.kind(slot) {
                Kind::Tuple if *index == Term::Number(position) => true,
                Kind::Tuple | Kind::List(Form::Plain | Form::Text | Form::Linked) => {
                    self.is_index_letter(index)
                }
                _ => false,
            };
            if is_meant {
                slots.extend(self.indexed(child, rest));
            }
        }
        slots
    }

    fn is_index_letter(&self, index: &Term) -> bool {
        let is_letter = |word| ["i", "j", "k", "r", "c", "row", "col"].contains(&word);
        let is_free = |word| self.names.iter().all(|(name, _)| name != word);
        matches!(index.word(), Some(word) if is_letter(word) && is_free(word))
    }
}
