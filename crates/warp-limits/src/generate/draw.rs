//! Draws numbers from a range, in the manner of a shape.

use crate::shape::Shape;
use crate::solve::Range;
use fastrand::Rng;

pub struct Draw {
    pub random: Rng,
    pub shape: Shape,
    /// It grows while a value is made again and again, and loosens the shape.
    pub retries: usize,
    /// How far small values go.
    reach: i128,
    /// Where the few options of a small input start, and how far apart they are.
    few: (usize, usize),
}

impl Draw {
    pub fn new(shape: Shape, mut random: Rng) -> Self {
        let reach = [1, 2, 3, 5, 9][random.usize(..5)];
        let few = if random.bool() {
            (0, 1)
        } else {
            (random.usize(..100), random.usize(1..30))
        };
        Self {
            random,
            shape,
            retries: 0,
            reach,
            few,
        }
    }

    pub fn uniform(&mut self, range: Range) -> i128 {
        match u64::try_from(range.count()) {
            Ok(count @ 1..) => range.least + i128::from(self.random.u64(..count)),
            _ => self.random.i128(range.least..=range.most.max(range.least)),
        }
    }

    pub fn number(&mut self, range: Range) -> i128 {
        match (self.shape, self.retries) {
            (Shape::Small, retries) => self.uniform(range.near_zero(self.reach << retries.min(60))),
            (Shape::Greatest, 0) => range.most,
            (Shape::Least, 0) => range.least,
            (Shape::Ends, 0) => {
                let ends = [
                    range.least,
                    range.most,
                    range.least,
                    range.most,
                    range.least + 1,
                    range.most - 1,
                    0,
                ];
                range.nearest(ends[self.random.usize(..ends.len())])
            }
            _ => self.uniform(range),
        }
    }

    /// A position among `count` options.
    pub fn option(&mut self, count: usize) -> usize {
        let position = self.number(Range::new(0, count as i128 - 1)) as usize;
        match self.shape {
            // A stride that shares no factor with `count` reaches every option.
            Shape::Small
                if (2..=self.few.1).all(|factor| {
                    !self.few.1.is_multiple_of(factor) || !count.is_multiple_of(factor)
                }) =>
            {
                (self.few.0 + position * self.few.1) % count
            }
            _ => position,
        }
    }

    /// In ascending order. There are fewer than `count` if the range has no more.
    pub fn sorted(&mut self, range: Range, count: usize, are_distinct: bool) -> Vec<i128> {
        let count = if are_distinct {
            range.count().min(count as i128)
        } else {
            count as i128
        };
        let gap = i128::from(are_distinct);
        let starts = Range::new(range.least, range.most - gap * (count - 1));
        let mut numbers: Vec<i128> = (0..count).map(|_| self.number(starts)).collect();
        numbers.sort_unstable();
        numbers
            .iter_mut()
            .zip(0..)
            .for_each(|(number, position)| *number += gap * position);
        numbers
    }
}
