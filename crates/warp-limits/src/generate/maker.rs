//! Makes one input, value by value. Each value is drawn from what the earlier ones leave for it.

use super::draw::Draw;
use super::links::Links;
use super::plan::SMALL_SIZE;
use crate::check::breach;
use crate::model::{Claim, Kind, Value};
use crate::shape::Shape;
use crate::solve::{Bounds, Range, Role, Space, allowed, is_broken};

/// How often a value is drawn again before the whole input is given up.
pub const RETRIES: usize = 40;

/// The line that could not be met, if one is known.
pub type Stuck = Option<usize>;

pub struct Maker<'a> {
    pub space: &'a Space,
    pub links: &'a [Links<'a>],
    pub size: i128,
    pub is_largest: bool,
    /// The planned number of each length and count.
    pub aims: Vec<i128>,
    pub draw: Draw,
    /// Narrowed by the numbers of the records that are being made.
    pub bounds: Bounds,
    pub options: Vec<Option<Vec<Value>>>,
    /// Numbers that were chosen for a whole list at once. The next one is last.
    pub queues: Vec<Vec<i128>>,
    pub input: Value,
    /// The way to the value that is being made.
    pub path: Vec<usize>,
}

/// The steps of making a record that has lists, in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Count,
    Length,
    Single,
    Items,
    LateItems,
    Late,
}

impl Maker<'_> {
    pub fn make(&mut self, slot: usize) -> Result<(), Stuck> {
        match self.space.slots[slot].kind {
            Kind::Record(_) => self.record(slot),
            Kind::List(..) if self.options[slot].is_some() => self.whole_option(slot),
            Kind::List(..) => self
                .number(slot, false)
                .and_then(|()| self.items_apart(slot)),
            _ => self.number(slot, false),
        }
    }

    pub fn inside(
        &mut self,
        position: usize,
        make: impl FnOnce(&mut Self) -> Result<(), Stuck>,
    ) -> Result<(), Stuck> {
        self.path.push(position);
        let made = make(self);
        self.path.pop();
        made
    }

    fn record(&mut self, slot: usize) -> Result<(), Stuck> {
        let space = self.space;
        let fields = &space.slots[slot].fixed;
        *self.input.at_mut(&self.path) = Value::List(vec![Value::Unset; fields.len()]);
        if slot != 0
            && fields
                .iter()
                .all(|&(_, field)| space.slots[field].kind.is_single())
        {
            return fields.iter().try_for_each(|&(position, field)| {
                self.inside(position, |maker| maker.make(field))
            });
        }
        let mut stages: Vec<_> = fields
            .iter()
            .flat_map(|&(position, field)| {
                self.stages(field)
                    .iter()
                    .map(move |&stage| (stage, position, field))
            })
            .collect();
        stages.sort_unstable();
        let outer_bounds = self.bounds.clone();
        let made = stages.into_iter().try_for_each(|(stage, position, field)| {
            if stage >= Stage::LateItems && slot == 0 {
                self.fill_pools();
            }
            self.inside(position, |maker| match stage {
                Stage::Count | Stage::Length | Stage::Single => maker.number(field, true),
                Stage::Items | Stage::LateItems => maker.items_apart(field),
                Stage::Late => maker.make(field),
            })
        });
        self.bounds = outer_bounds;
        made
    }

    fn stages(&self, field: usize) -> &'static [Stage] {
        let links = &self.links[field];
        match (
            self.space.slots[field].kind.is_single(),
            self.space.roles[field],
        ) {
            (true, _) if links.is_late => &[Stage::Late],
            (true, Role::Size) => &[Stage::Count],
            (true, _) => &[Stage::Single],
            (false, Role::Size) if links.is_late => &[Stage::Length, Stage::LateItems],
            (false, Role::Size) => &[Stage::Length, Stage::Items],
            (false, _) => &[Stage::Late],
        }
    }

    /// The values of `nums` become the options of `target`, if `target` must be in `nums`.
    fn fill_pools(&mut self) {
        for (slot, links) in self.links.iter().enumerate() {
            if let Some(pool) = links.pool {
                let mut values: Vec<Value> = pool
                    .values(&self.input, &Default::default())
                    .into_iter()
                    .cloned()
                    .collect();
                values.retain(|value| {
                    value
                        .measure()
                        .is_some_and(|number| self.bounds.ranges[slot].contains(number))
                });
                values.sort_unstable();
                values.dedup();
                self.options[slot] = Some(values);
            }
        }
    }

    fn whole_option(&mut self, slot: usize) -> Result<(), Stuck> {
        self.until_apart(slot, |maker| {
            let options = maker.options[slot]
                .as_ref()
                .filter(|options| !options.is_empty())
                .ok_or(None)?;
            *maker.input.at_mut(&maker.path) = options[maker.draw.option(options.len())].clone();
            Ok(())
        })
    }

    fn items_apart(&mut self, slot: usize) -> Result<(), Stuck> {
        self.until_apart(slot, |maker| maker.items(slot))
    }

    fn until_apart(
        &mut self,
        slot: usize,
        make: impl Fn(&mut Self) -> Result<(), Stuck>,
    ) -> Result<(), Stuck> {
        self.retry(
            |maker| make(maker).and_then(|()| maker.check_apart(slot)),
            !self.links[slot].apart.is_empty(),
        )
    }

    /// Makes a value again, in a looser shape each time, while it fails and `may_retry`.
    pub fn retry(
        &mut self,
        mut make: impl FnMut(&mut Self) -> Result<(), Stuck>,
        may_retry: bool,
    ) -> Result<(), Stuck> {
        let (before, mut made) = (self.draw.retries, make(self));
        while made.is_err() && may_retry && self.draw.retries < RETRIES {
            self.draw.retries += 1;
            made = make(self);
        }
        self.draw.retries = before;
        made
    }

    fn check_apart(&self, slot: usize) -> Result<(), Stuck> {
        let broken = self.links[slot]
            .apart
            .iter()
            .find(|(rule, place)| match &rule.claim {
                Claim::Differ(first, second) => {
                    let indexes = place.bind(&self.path, &self.input);
                    indexes.is_some_and(|indexes| {
                        first.get(&self.input, &indexes) == second.get(&self.input, &indexes)
                    })
                }
                claim => breach(claim, &self.input).is_some(),
            });
        broken.map_or(Ok(()), |(rule, _)| Err(Some(rule.line)))
    }

    /// Chooses a number, or the length of a list. With `narrows`, the bounds learn of it.
    fn number(&mut self, slot: usize, narrows: bool) -> Result<(), Stuck> {
        let range = self.range_here(slot, self.bounds.ranges[slot])?;
        let first = self.first_choice(slot, range);
        let mut stuck = None;
        for attempt in 0..=RETRIES as i128 {
            let number = match attempt {
                0 => first,
                _ if attempt < 4 && self.has_queue(slot) => self.first_choice(slot, range),
                // These find the next number with the right remainder.
                1 => self
                    .range_here(slot, range.and(Range::at_most(first - 1)))
                    .map_or(first, |range| range.most),
                2 => self
                    .range_here(slot, range.and(Range::at_least(first + 1)))
                    .map_or(first, |range| range.least),
                _ if attempt == RETRIES as i128 => range.nearest(1),
                _ => match &self.options[slot] {
                    Some(options) => self
                        .draw
                        .random
                        .choice(options)
                        .and_then(Value::measure)
                        .unwrap_or(first),
                    None => self
                        .draw
                        .uniform(range.and(Range::new(first - attempt, first + attempt))),
                },
            };
            if range.contains(number) {
                match self.put(slot, number, narrows) {
                    Ok(()) => return Ok(()),
                    Err(line) => stuck = line.or(stuck),
                }
                *self.input.at_mut(&self.path) = Value::Unset;
            }
        }
        Err(stuck)
    }

    /// The part of `range` that the comparisons leave for the value at `path`.
    fn range_here(&self, slot: usize, mut range: Range) -> Result<Range, Stuck> {
        for link in &self.links[slot].comparisons {
            if let Some(indexes) = link.place.bind(&self.path, &self.input) {
                range = allowed(
                    &link.rule.claim,
                    link.part,
                    range,
                    &self.input,
                    &indexes,
                    &self.bounds,
                );
                if range.is_empty() {
                    return Err(Some(link.rule.line));
                }
            }
        }
        Ok(range)
    }

    fn has_queue(&self, slot: usize) -> bool {
        !self.queues[self.links[slot].queue.unwrap_or(slot)].is_empty()
    }

    fn first_choice(&mut self, slot: usize, range: Range) -> i128 {
        if let Some(number) = self.queues[self.links[slot].queue.unwrap_or(slot)].pop() {
            return range.nearest(number);
        }
        if let Some(options) = self.options[slot]
            .as_ref()
            .filter(|options| !options.is_empty())
        {
            return options[self.draw.option(options.len())]
                .measure()
                .unwrap_or_default();
        }
        let range = Some(range.and(self.space.usual[slot]))
            .filter(|usual| !usual.is_empty())
            .unwrap_or_else(|| range.near_zero(0));
        let (aim, is_inner) = (
            range.nearest(self.aims[slot]),
            self.space.slots[slot].depth > 0,
        );
        match (self.space.roles[slot], self.draw.shape) {
            (Role::Size, shape)
                if is_inner && self.size <= SMALL_SIZE && shape != Shape::Greatest =>
            {
                self.draw.uniform(Range::new(range.least, aim))
            }
            (Role::Size, _) => aim,
            (Role::Lone, Shape::Small) => self
                .draw
                .uniform(range.near_zero(self.size.min(SMALL_SIZE))),
            (Role::Lone, _) if !self.is_largest => {
                let small = range.and(Range::new(-self.size, self.size));
                self.draw.number(if small.count() > 1 {
                    small
                } else {
                    range.near_zero(self.size)
                })
            }
            _ => self.draw.number(range),
        }
    }

    fn put(&mut self, slot: usize, number: i128, narrows: bool) -> Result<(), Stuck> {
        let is_single = self.space.slots[slot].kind.is_single();
        let value = match usize::try_from(number) {
            _ if is_single => Value::Number(number),
            Ok(length @ ..=super::MAX_VALUES) => Value::List(vec![Value::Unset; length]),
            _ => return Err(None),
        };
        let is_guessed = || {
            self.space
                .unbounded
                .iter()
                .any(|&(unbounded, _)| unbounded == slot)
        };
        if self.options[slot]
            .as_ref()
            .is_some_and(|options| options.binary_search(&value).is_err())
            && !is_guessed()
        {
            return Err(None);
        }
        *self.input.at_mut(&self.path) = value;
        for link in &self.links[slot].comparisons {
            let indexes = link.place.bind(&self.path, &self.input);
            if indexes.is_some_and(|indexes| is_broken(&link.rule.claim, &self.input, &indexes)) {
                return Err(Some(link.rule.line));
            }
        }
        if is_single {
            self.check_apart(slot)?;
        }
        if narrows {
            self.bounds = self
                .bounds
                .with(slot, Range::only(number), &self.space.uniform)?;
        }
        Ok(())
    }
}
