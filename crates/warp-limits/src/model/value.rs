//! An input in memory.

/// An input, or a part of one. Its `Kind` says what the numbers and lists stand for: a character
/// is a number, and a string or a record is a list.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    /// Not chosen yet, or not known.
    Unset,
    Number(i128),
    List(Vec<Value>),
}

impl Value {
    pub fn text(text: &str) -> Self {
        Self::List(text.chars().map(Self::character).collect())
    }

    pub fn character(character: char) -> Self {
        Self::Number(character as i128)
    }

    /// What a comparison sees: a number itself, and the length of a list.
    pub fn measure(&self) -> Option<i128> {
        match self {
            Self::Unset => None,
            Self::Number(number) => Some(*number),
            Self::List(items) => Some(items.len() as i128),
        }
    }

    pub fn items(&self) -> &[Value] {
        match self {
            Self::List(items) => items,
            _ => &[],
        }
    }

    /// The part that these positions lead to. It must exist.
    pub fn at(&self, path: &[usize]) -> &Value {
        path.iter().fold(self, |value, &at| &value.items()[at])
    }

    /// The part that these positions lead to. It must exist.
    pub fn at_mut(&mut self, path: &[usize]) -> &mut Value {
        let mut value = self;
        for &position in path {
            let Self::List(items) = value else {
                unreachable!("a path leads only through lists");
            };
            value = &mut items[position];
        }
        value
    }

    /// A quick hash of some values. Equal values have equal fingerprints.
    pub fn fingerprint<'a>(values: impl IntoIterator<Item = &'a Value>) -> u64 {
        let mut hash: u64 = 1;
        for value in values {
            let part = match value {
                Self::Unset => 0,
                Self::Number(number) => *number as u64,
                Self::List(items) => Self::fingerprint(&items[..]),
            };
            hash = hash.wrapping_add(part).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            hash ^= hash >> 29;
        }
        hash
    }

    /// How many numbers it holds.
    pub fn count(&self) -> usize {
        match self {
            Self::List(items) => items.iter().map(Self::count).sum(),
            _ => 1,
        }
    }
}
