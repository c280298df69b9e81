//! A part of an input that a rule speaks of, such as `edges[i][0]`.

use super::expression::Expression;
use super::value::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// A field of a record, or an index such as `[0]`.
    Fixed(usize),
    /// An index such as `[i]` or `[i + 1]`.
    Each { variable: usize, offset: i32 },
    /// An index such as `[n - 1]`.
    Computed(Expression),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Place {
    /// The way to it from the whole input.
    pub steps: Vec<Step>,
    /// The slots that it covers, once all rules are read.
    pub slots: Vec<usize>,
}

/// The values of the index variables, such as `i` and `j`.
#[derive(Clone, Copy, Default)]
pub struct Indexes(pub [Option<u32>; Indexes::COUNT]);

impl Indexes {
    pub const COUNT: usize = 16;
}

impl Step {
    pub fn each(variable: usize) -> Self {
        Self::Each {
            variable,
            offset: 0,
        }
    }

    pub fn is_each(&self) -> bool {
        matches!(self, Self::Each { .. })
    }

    fn position(&self, input: &Value, indexes: &Indexes) -> Option<usize> {
        match self {
            Self::Fixed(position) => Some(*position),
            Self::Each { variable, offset } => {
                (indexes.0[*variable]? as usize).checked_add_signed(*offset as isize)
            }
            Self::Computed(index) => index.evaluate(input, indexes)?.try_into().ok(),
        }
    }
}

impl Place {
    pub fn new(steps: Vec<Step>) -> Self {
        Self {
            steps,
            slots: Vec::new(),
        }
    }

    pub fn then(&self, step: Step) -> Self {
        Self::new([&self.steps[..], &[step]].concat())
    }

    /// Each item of this list. Its variable is one that no line of the limits can name.
    pub fn each(&self) -> Self {
        let variable = Indexes::COUNT / 2 + self.depth();
        self.then(Step::each(variable.min(Indexes::COUNT - 1)))
    }

    /// How many lists it goes over.
    pub fn depth(&self) -> usize {
        self.steps.iter().filter(|step| step.is_each()).count()
    }

    /// The lists that it goes over, the outermost first.
    pub fn lists(&self) -> Vec<Place> {
        let ends = (0..self.steps.len()).filter(|&end| self.steps[end].is_each());
        ends.map(|end| Self::new(self.steps[..end].to_vec()))
            .collect()
    }

    /// Its index variables, one bit for each.
    pub fn variables(&self) -> u32 {
        self.steps.iter().fold(0, |bits, step| match step {
            Step::Each { variable, .. } => bits | 1 << variable,
            _ => bits,
        })
    }

    /// `None` if it does not exist, as `a[i + 1]` for the last `i`.
    pub fn get<'a>(&self, input: &'a Value, indexes: &Indexes) -> Option<&'a Value> {
        let mut value = input;
        for step in &self.steps {
            if let Value::Unset = value {
                break;
            }
            value = value.items().get(step.position(input, indexes)?)?;
        }
        Some(value)
    }

    /// The positions that lead to it.
    pub fn path(&self, input: &Value, indexes: &Indexes) -> Option<Vec<usize>> {
        self.get(input, indexes)?.measure()?;
        self.steps
            .iter()
            .map(|step| step.position(input, indexes))
            .collect()
    }

    /// The indexes with which it lies on `path`, if there are any.
    pub fn bind(&self, path: &[usize], input: &Value) -> Option<Indexes> {
        let mut indexes = Indexes::default();
        for (step, &position) in self.steps.iter().zip(path) {
            if let Step::Each { variable, offset } = *step
                && indexes.0[variable].is_none()
            {
                indexes.0[variable] = Some((position as u32).checked_add_signed(-offset)?);
            } else if step.position(input, &indexes)? != position {
                return None;
            }
        }
        Some(indexes)
    }

    /// Goes over all values of the indexes that are still free, until `test` says false.
    pub fn all<'a>(&self, input: &'a Value, indexes: &Indexes, test: Test<'_, 'a>) -> bool {
        walk(&self.steps, input, input, &mut { *indexes }, test)
    }

    /// The indexes of each value that it stands for.
    pub fn bindings(&self, input: &Value, indexes: &Indexes) -> Vec<Indexes> {
        let mut bindings = Vec::new();
        self.all(input, indexes, &mut |_, indexes| {
            bindings.push(*indexes);
            true
        });
        bindings
    }

    /// Each value that it stands for.
    pub fn values<'a>(&self, input: &'a Value, indexes: &Indexes) -> Vec<&'a Value> {
        let mut values = Vec::new();
        self.all(input, indexes, &mut |value, _| {
            values.push(value);
            true
        });
        values
    }
}

type Test<'t, 'a> = &'t mut dyn FnMut(&'a Value, &Indexes) -> bool;

fn walk<'a>(
    steps: &[Step],
    value: &'a Value,
    input: &Value,
    indexes: &mut Indexes,
    test: Test<'_, 'a>,
) -> bool {
    let Some((step, rest)) = steps.split_first() else {
        return test(value, indexes);
    };
    if let Step::Each { variable, offset } = *step
        && indexes.0[variable].is_none()
    {
        for (position, item) in value
            .items()
            .iter()
            .enumerate()
            .skip(offset.max(0) as usize)
        {
            indexes.0[variable] = (position as u32).checked_add_signed(-offset);
            if !walk(rest, item, input, indexes, test) {
                return false;
            }
        }
        indexes.0[variable] = None;
        return true;
    }
    let position = step.position(input, indexes);
    let item = position.and_then(|position| value.items().get(position));
    item.is_none_or(|item| walk(rest, item, input, indexes, test))
}
