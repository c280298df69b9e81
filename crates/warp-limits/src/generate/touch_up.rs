//! Changes a few items of a finished list, to meet a rule about all of them.

use super::links::{Group, Link};
use super::maker::{Maker, RETRIES};
use crate::model::{Expression, Place, Property, Value};
use crate::solve::{Range, Role, allowed};

impl Maker<'_> {
    pub fn touch_up(&mut self, group: &Group, all: &[Group]) {
        let column = &group.columns[0];
        let space = ' ' as i128;
        match group.property {
            Property::NoLeadingZero { zero } => self.edit(group.list, column, |maker, digits| {
                if digits.len() > 1 && digits[0] == zero {
                    digits[0] = maker.other_than(column, &[zero]);
                }
            }),
            Property::NoOuterSpaces | Property::NoDoubleSpaces => {
                self.edit(group.list, column, |maker, letters| {
                    for position in 0..letters.len() {
                        if letters[position] == space
                            && (position == 0
                                || letters.get(position + 1).is_none_or(|&next| next == space))
                        {
                            letters[position] = maker.other_than(column, &[space]);
                        }
                    }
                })
            }
            Property::Count { value, least, most } => {
                self.edit(group.list, column, |maker, items| {
                    let counted: Vec<i128> = all
                        .iter()
                        .filter_map(|group| {
                            if let Property::Count { value, .. } = group.property {
                                Some(value)
                            } else {
                                None
                            }
                        })
                        .collect();
                    let mut positions: Vec<usize> = (0..items.len()).collect();
                    maker.draw.random.shuffle(&mut positions);
                    let mut count = items.iter().filter(|&&item| item == value).count();
                    for position in positions {
                        if count > most && items[position] == value {
                            items[position] = maker.other_than(column, &counted);
                            count -= 1;
                        } else if count < least && !counted.contains(&items[position]) {
                            items[position] = value;
                            count += 1;
                        }
                    }
                })
            }
            _ => {}
        }
    }

    /// Moves each item of the list at `path` by its share of what the sum is off.
    pub fn fit_sum(&mut self, link: &Link) {
        let Expression::Sum { term, .. } = link.part else {
            return;
        };
        let (Expression::Place(column), Some(indexes)) =
            (&**term, link.place.bind(&self.path, &self.input))
        else {
            return;
        };
        if column
            .slots
            .iter()
            .any(|&slot| self.space.roles[slot] == Role::Size)
        {
            return;
        }
        let range = self.bounds.of(column);
        self.edit(link.place, column, |maker, items| {
            let sum: i128 = items.iter().sum();
            let possible = Range::new(
                range.least.saturating_mul(items.len() as i128),
                range.most.saturating_mul(items.len() as i128),
            );
            let within = |range| {
                allowed(
                    &link.rule.claim,
                    link.part,
                    possible.and(range),
                    &maker.input,
                    &indexes,
                    &maker.bounds,
                )
            };
            let below = Some(within(Range::at_most(sum))).filter(|below| !below.is_empty());
            let mut left =
                below.map_or_else(|| within(Range::at_least(sum)).least, |below| below.most) - sum;
            let end = if left < 0 { range.least } else { range.most };
            let share = left as f64 / items.iter().map(|&item| (end - item) as f64).sum::<f64>();
            for item in items {
                let step = ((end - *item).abs() as f64 * share).ceil() as i128;
                let step = step.min(left.abs()).min((end - *item).abs()) * left.signum();
                *item += step;
                left -= step;
            }
        });
    }

    /// Lets `change` work on the numbers of a column in the list at `path`.
    fn edit(&mut self, list: &Place, column: &Place, change: impl FnOnce(&mut Self, &mut [i128])) {
        let Some(indexes) = list.bind(&self.path, &self.input) else {
            return;
        };
        let before: Vec<i128> = column
            .values(&self.input, &indexes)
            .into_iter()
            .filter_map(Value::measure)
            .collect();
        let mut after = before.clone();
        change(self, &mut after);
        let (mut changes, mut numbers) = (Vec::new(), before.into_iter().zip(after));
        column.all(&self.input, &indexes, &mut |_, indexes| {
            let changed = numbers.next().filter(|(before, after)| before != after);
            changes.extend(
                changed.and_then(|(_, after)| Some((column.path(&self.input, indexes)?, after))),
            );
            true
        });
        for (path, number) in changes {
            *self.input.at_mut(&path) = Value::Number(number);
        }
    }

    /// A value for a column that is none of these, if one is found.
    fn other_than(&mut self, column: &Place, unwanted: &[i128]) -> i128 {
        let slot = *column.slots.last().expect("a place has a slot");
        let mut draws = (0..RETRIES).filter_map(|_| match &self.options[slot] {
            Some(options) => self.draw.random.choice(options)?.measure(),
            None => Some(self.draw.uniform(self.space.range(slot))),
        });
        draws
            .find(|number| !unwanted.contains(number))
            .unwrap_or(unwanted[0])
    }
}
