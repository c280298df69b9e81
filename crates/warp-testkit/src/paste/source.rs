//! A Rust file, and what it defines.

use crate::{read, workspace};
use std::path::Path;
use syn::spanned::Spanned;
use syn::{ImplItem, Item, Type};

pub struct Source {
    /// The crate that it is in.
    pub package: String,
    /// Its path within that crate.
    pub path: String,
    pub text: String,
    pub syntax: syn::File,
}

/// Every Rust file under a crate's `src`.
pub fn sources_of(package: &str) -> Result<Vec<Source>, String> {
    let mut sources = Vec::new();
    let mut paths = vec!["src".to_owned()];
    while let Some(path) = paths.pop() {
        let whole = format!("crates/{package}/{path}");
        if let Ok(entries) = workspace(&whole).read_dir() {
            let names = entries.flatten().map(|entry| entry.file_name());
            paths.extend(names.map(|name| format!("{path}/{}", name.display())));
        } else if path.ends_with(".rs") {
            sources.push(Source::parse(package, &path, &read(&whole))?);
        }
    }
    sources.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(sources)
}

impl Source {
    pub fn parse(package: &str, path: &str, text: &str) -> Result<Self, String> {
        let syntax = syn::parse_file(text).map_err(|error| {
            let line = error.span().start().line;
            format!("cannot be made: {path}, line {line}: {error}")
        })?;
        Ok(Self {
            package: package.into(),
            path: path.into(),
            text: text.into(),
            syntax,
        })
    }

    /// The name that it has in paths.
    pub fn module(&self) -> String {
        let path = Path::new(self.path.trim_end_matches("/mod.rs"));
        path.file_stem().unwrap_or_default().display().to_string()
    }

    /// Whether this is its own name, or the name of one of its items.
    pub fn defines(&self, name: &str) -> bool {
        let is_named = |item: &Item| name_of(item).is_some_and(|ident| ident == name);
        self.module() == name || self.syntax.items.iter().any(is_named)
    }

    /// A constant or a type's other name needs nothing around it, so it comes without its file.
    pub fn lone_item(&self, name: &str) -> Option<Self> {
        let is_lone = |item: &&Item| match item {
            Item::Const(item) => item.ident == name && matches!(*item.expr, syn::Expr::Lit(_)),
            Item::Type(item) => item.ident == name && matches!(*item.ty, Type::Tuple(_)),
            _ => false,
        };
        let range = self.syntax.items.iter().find(is_lone)?.span().byte_range();
        Self::parse(&self.package, "", &format!("{}\n", &self.text[range])).ok()
    }

    /// The methods that it adds to types, as (type, method).
    pub fn methods(&self) -> impl Iterator<Item = (String, String)> {
        let mut methods = Vec::new();
        for item in &self.syntax.items {
            if let Item::Impl(block) = item
                && block.trait_.is_none()
            {
                let kind = &self.text[block.self_ty.span().byte_range()];
                for member in &block.items {
                    if let ImplItem::Fn(method) = member {
                        methods.push((kind.to_owned(), method.sig.ident.to_string()));
                    }
                }
            }
        }
        methods.into_iter()
    }
}

fn name_of(item: &Item) -> Option<&syn::Ident> {
    match item {
        Item::Const(item) => Some(&item.ident),
        Item::Enum(item) => Some(&item.ident),
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Static(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        _ => None,
    }
}
