//! A page's statement, with the arguments that it may speak of.

use super::copy::Page;
use crate::signature::{Signature, Type};

pub struct Statement<'a> {
    pub page: &'a Page,
    /// Each with its name on the page.
    arguments: Vec<(String, &'a Type)>,
}

impl<'a> Statement<'a> {
    pub fn new(page: &'a Page, signature: &'a Signature) -> Self {
        let parameters = match signature {
            Signature::Program => Vec::new(),
            Signature::Function(parameters) => parameters.iter().collect(),
            Signature::Struct(methods) => methods
                .iter()
                .flat_map(|method| &method.parameters)
                .collect(),
        };
        let mut arguments = Vec::new();
        for parameter in parameters {
            arguments.push((parameter.page_name(), &parameter.kind));
        }
        Self { page, arguments }
    }

    /// The names of the arguments whose type passes the test.
    pub fn names(&self, test: fn(&Type) -> bool) -> Vec<&str> {
        let found = self.arguments.iter().filter(|(_, kind)| test(kind));
        found.map(|(name, _)| name.as_str()).collect()
    }

    /// Those of them that a text has, in its order.
    pub fn names_in<'t>(&self, text: &'t str, test: fn(&Type) -> bool) -> Vec<&'t str> {
        let names = self.names(test);
        words(text).filter(|word| names.contains(word)).collect()
    }
}

pub fn is_list(kind: &Type) -> bool {
    matches!(kind, Type::List(_) | Type::String | Type::LinkedList)
}

pub fn is_table(kind: &Type) -> bool {
    matches!(kind, Type::List(row) if is_list(row))
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    words.filter(|word| !word.is_empty())
}

pub fn has_word(text: &str, word: &str) -> bool {
    words(text).any(|found| found.eq_ignore_ascii_case(word))
}
