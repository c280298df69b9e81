//! The structure of an input. The whole input is one record, for all three kinds of problem.

use super::expression::Expression;
use super::place::Step;
use crate::signature::{Parameter, Type};

/// A real number is kept as a whole number of these parts of 1.
pub const REAL_UNIT: i128 = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Integer {
        least: i128,
        greatest: i128,
    },
    Real,
    Bool,
    Char,
    /// A number that is not printed. It puts calls in order, and gives a tree its shape.
    Rank,
    List(Form, Box<Kind>),
    Record(Vec<Field>),
}

/// What a list stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Plain,
    Text,
    Linked,
    /// Records of a value and a rank, from left to right. The least rank is the root. So any
    /// nodes can be taken out, and a search tree is a sorted list.
    Tree,
    /// The calls to one method: records of the arguments, and then a rank.
    Calls,
    /// What `times` repeats in a program's input.
    Rows,
    /// The same, for a program's test cases.
    Cases,
    /// The JSON text of a type that we do not know.
    Json,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub name: String,
    pub kind: Kind,
    /// For a program's list, its length. For a number, such as `n` in `n == nums.length`, its
    /// value: such a number is not printed.
    pub formula: Option<Expression>,
    /// Whether a line of a program's input ends after it.
    pub ends_line: bool,
}

impl Field {
    pub fn new(name: &str, kind: Kind) -> Self {
        Self {
            name: name.to_owned(),
            kind,
            formula: None,
            ends_line: false,
        }
    }

    pub fn of(parameter: &Parameter) -> Self {
        Self::new(&parameter.page_name(), Kind::of(&parameter.kind))
    }

    pub fn is_derived(&self) -> bool {
        self.formula.is_some() && self.kind.item().is_none()
    }

    pub fn is_argument(&self) -> bool {
        !self.is_derived() && self.kind != Kind::Rank && self.kind.form() != Some(Form::Calls)
    }
}

impl Kind {
    pub const ANY_INTEGER: Self = Self::Integer {
        least: i128::MIN,
        greatest: i128::MAX,
    };

    pub fn list(form: Form, item: Kind) -> Self {
        Self::List(form, Box::new(item))
    }

    fn of(kind: &Type) -> Self {
        let node = Self::Integer {
            least: i32::MIN.into(),
            greatest: i32::MAX.into(),
        };
        match *kind {
            Type::Integer { least, greatest } => Self::Integer { least, greatest },
            Type::Real => Self::Real,
            Type::Bool => Self::Bool,
            Type::Char => Self::Char,
            Type::String => Self::list(Form::Text, Self::Char),
            Type::List(ref item) => Self::list(Form::Plain, Self::of(item)),
            Type::LinkedList => Self::list(Form::Linked, node),
            Type::Tree => {
                let fields = vec![Field::new("val", node), Field::new("", Self::Rank)];
                Self::list(Form::Tree, Self::Record(fields))
            }
            Type::Other => Self::list(Form::Json, Self::Char),
        }
    }

    pub fn form(&self) -> Option<Form> {
        match self {
            Self::List(form, _) => Some(*form),
            _ => None,
        }
    }

    pub fn item(&self) -> Option<&Kind> {
        match self {
            Self::List(_, item) => Some(item),
            _ => None,
        }
    }

    pub fn fields(&self) -> &[Field] {
        match self {
            Self::Record(fields) => fields,
            _ => &[],
        }
    }

    pub fn is_integer(&self) -> bool {
        matches!(self, Self::Integer { .. })
    }

    /// Whether it is one number, character or truth value.
    pub fn is_single(&self) -> bool {
        !matches!(self, Self::List(..) | Self::Record(_))
    }

    /// The kind of the part that these steps lead to. It must exist.
    pub fn at(&self, steps: &[Step]) -> &Kind {
        steps.iter().fold(self, |kind, step| match (kind, step) {
            (Self::Record(fields), Step::Fixed(position)) => &fields[*position].kind,
            _ => kind.item().expect("a step leads into a record or a list"),
        })
    }
}
