//! The type of an argument or of a result, as far as its test text depends on it.

use quote::ToTokens;
use syn::{GenericArgument, PathArguments, Type};

/// The type of a value.
#[derive(PartialEq)]
pub enum Kind {
    /// A chain of `ListNode`.
    List,
    /// A tree of `TreeNode`.
    Tree,
    /// A `Vec` of these.
    Vec(Box<Kind>),
    /// Any other type, which is left to serde_json.
    Plain(String),
}

impl Kind {
    pub(crate) fn of(kind: &Type) -> Self {
        if let Type::Path(path) = kind
            && let Some(last) = path.path.segments.last().filter(|last| last.ident == "Vec")
            && let PathArguments::AngleBracketed(inside) = &last.arguments
            && let Some(GenericArgument::Type(item)) = inside.args.first()
        {
            return Self::Vec(Box::new(Self::of(item)));
        }
        match kind.to_token_stream().to_string() {
            text if text.contains("ListNode") => Self::List,
            text if text.contains("TreeNode") => Self::Tree,
            text => Self::Plain(text),
        }
    }

    /// How the parameter borrows, and the type that owns its value.
    pub(crate) fn of_parameter(kind: &Type) -> (&'static str, Self) {
        let Type::Reference(reference) = kind else {
            return ("", Self::of(kind));
        };
        let owned = match &*reference.elem {
            Type::Slice(slice) => Self::Vec(Box::new(Self::of(&slice.elem))),
            Type::Path(path) if path.path.is_ident("str") => Self::Plain("String".into()),
            other => Self::of(other),
        };
        (
            if reference.mutability.is_some() {
                "&mut "
            } else {
                "&"
            },
            owned,
        )
    }

    /// The names in it that the standard library's prelude does not explain.
    pub(crate) fn judges_own_types(&self) -> Vec<String> {
        match self {
            Self::Vec(item) => item.judges_own_types(),
            Self::Plain(text) => {
                let words = text.split(|c: char| !c.is_alphanumeric());
                let names = words.filter(|word| word.starts_with(char::is_uppercase));
                let own =
                    names.filter(|name| !["String", "Option", "Vec", "Box", "Self"].contains(name));
                own.map(String::from).collect()
            }
            Self::List | Self::Tree => Vec::new(),
        }
    }

    pub(crate) fn in_rust(&self) -> String {
        match self {
            Self::List => "Option<Box<ListNode>>".into(),
            Self::Tree => "Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>".into(),
            Self::Vec(item) => format!("Vec<{}>", item.in_rust()),
            Self::Plain(text) => text.clone(),
        }
    }

    /// Code for a function that turns JSON's form of it into it, or fails. `None` if they are the same.
    pub(crate) fn reader(&self) -> Option<String> {
        Some(match self {
            Self::List => "warp_text::list_from".into(),
            Self::Tree => "warp_text::tree_from".into(),
            Self::Vec(item) => format!(
                "(|items: Vec<_>| items.into_iter().map({}).collect::<std::result::Result<Vec<_>, _>>())",
                item.reader()?
            ),
            Self::Plain(_) => return None,
        })
    }

    /// Code that turns the variable into JSON's form of it.
    pub(crate) fn written(&self, variable: &str) -> String {
        match self {
            Self::List => format!("warp_text::list_to({variable})"),
            Self::Tree => format!("warp_text::tree_to({variable})"),
            Self::Vec(item) if item.reader().is_some() => {
                format!(
                    "{variable}.into_iter().map(|item| {}).collect::<Vec<_>>()",
                    item.written("item")
                )
            }
            _ => variable.into(),
        }
    }
}
