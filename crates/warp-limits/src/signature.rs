//! What a solution takes as its input.

/// The type of an argument.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    /// A whole number.
    Integer {
        /// The least value that the type holds.
        least: i128,
        /// The greatest value that the type holds.
        greatest: i128,
    },
    /// A number with a fraction. Its values can only be copied from samples.
    Real,
    /// `true` or `false`.
    Bool,
    /// One character.
    Char,
    /// A string.
    String,
    /// A list of one type.
    List(Box<Type>),
    /// LeetCode's linked list.
    LinkedList,
    /// LeetCode's binary tree.
    Tree,
    /// Any other type. Its values can only be copied from samples.
    Other,
}

/// An argument of a function or a method.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// As in the Rust template, in snake_case. The page has it in camelCase.
    pub name: String,
    /// Its type.
    pub kind: Type,
}

/// A method of a struct, or its constructor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Method {
    /// As in test text: in camelCase, and the struct's name for `new`.
    pub name: String,
    /// Its arguments, without `self`.
    pub parameters: Vec<Parameter>,
}

/// The kind of a problem, with its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Signature {
    /// It reads stdin, whose layout is under `Input:` in the limits.
    Program,
    /// One function.
    Function(Vec<Parameter>),
    /// A struct with methods. The constructor comes first.
    Struct(Vec<Method>),
}

impl Parameter {
    /// The name as a page spells it.
    pub(crate) fn page_name(&self) -> String {
        let words = self.name.trim_start_matches("r#").split('_');
        let mut name = String::new();
        for word in words {
            let mut letters = word.chars();
            if !name.is_empty() {
                name.extend(letters.next().map(|first| first.to_ascii_uppercase()));
            }
            name.extend(letters);
        }
        name
    }
}
