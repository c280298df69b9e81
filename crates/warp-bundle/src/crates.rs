//! One crate on its way into the paste file: how it names other crates, and what it becomes.

use crate::package::{Dependency, Package, read_source, top_folder};
use crate::syntax::{Names, attribute_names, conditions_of, is_test_code, name_of};
use std::path::Path;
use syn::{Item, ItemExternCrate};

#[derive(Clone)]
pub struct Crate<'a> {
    /// The name of the module that it becomes, if it is a library.
    pub module: Option<&'a str>,
    /// Each with its crate, if that is in the workspace. One with two names is here twice.
    pub dependencies: Vec<(Dependency, Option<&'a Package>)>,
    /// The features that are on.
    pub features: &'a [String],
    /// What the judge defines.
    pub supplied: &'a [&'a str],
    /// Whether its module `solve` moves to the top level.
    pub lifts_solve: bool,
    /// The top of the workspace.
    pub top: &'a Path,
    /// The modules of the libraries that it names with `#[macro_use] extern crate`.
    pub macro_sources: Vec<&'a str>,
    /// Its `extern crate` lines for outside crates, as they must stand at the top level of a file.
    pub outside_lines: Vec<String>,
}

impl<'a> Crate<'a> {
    /// The solution's own crate. Its program can use its library too.
    pub fn solution(members: &'a [Package], package: &'a Package, root: &Path) -> Self {
        let mut own = Self::new(members, package);
        if let Some(name) = module_of(package) {
            let library = Dependency {
                package: package.name.clone(),
                name: name.into(),
            };
            own.dependencies.push((library, Some(package)));
        }
        own.read_extern_crates(root);
        own
    }

    pub fn library(members: &'a [Package], package: &'a Package, root: &Path) -> Self {
        let mut library = Self::new(members, package);
        library.module = module_of(package);
        library.read_extern_crates(root);
        library
    }

    fn new(members: &'a [Package], package: &'a Package) -> Self {
        let with_crate = |dependency: &Dependency| {
            let member = members
                .iter()
                .find(|member| member.name == dependency.package);
            let mut dependency = dependency.clone();
            // Unless it is renamed, code calls a crate by its library's name, and not its package's.
            if let Some(module) = member.and_then(module_of)
                && dependency.name == dependency.package.replace('-', "_")
            {
                dependency.name = module.into();
            }
            (dependency, member)
        };
        Self {
            module: None,
            dependencies: package.dependencies.iter().map(with_crate).collect(),
            features: &package.features,
            supplied: &[],
            lifts_solve: false,
            top: top_folder(members),
            macro_sources: Vec::new(),
            outside_lines: Vec::new(),
        }
    }

    /// The module that a library of the workspace has become, by its name in this crate.
    pub fn module_named(&self, name: &str) -> Option<&'a str> {
        let mut dependencies = self.dependencies.iter();
        let (_, member) = dependencies.find(|(dependency, _)| dependency.name == name)?;
        module_of((*member)?)
    }

    /// The crates whose macros it can call only through an import.
    pub fn crates_without_macro_use(&self) -> Names {
        let names = self
            .dependencies
            .iter()
            .map(|(dependency, _)| dependency.name.clone());
        let is_source = |module| self.macro_sources.contains(&module);
        names
            .filter(|name| !self.module_named(name).is_some_and(is_source))
            .collect()
    }

    /// An `extern crate` in the root file holds for the whole crate.
    fn read_extern_crates(&mut self, root: &Path) {
        // A file that cannot be read is reported when it is expanded.
        let file = read_source(root)
            .ok()
            .and_then(|text| syn::parse_file(&text).ok());
        for item in file.map(|file| file.items).unwrap_or_default() {
            if let Item::ExternCrate(import) = &item
                && !is_test_code(import)
            {
                self.add_extern_crate(import, name_of(&item));
            }
        }
    }

    fn add_extern_crate(&mut self, import: &ItemExternCrate, name: Option<String>) {
        let given = import.ident.to_string();
        let has_macro_use = attribute_names(import).contains("macro_use");
        let other_name = name.filter(|name| *name != given);
        let mut dependencies = self.dependencies.iter();
        match dependencies
            .find(|(dependency, _)| dependency.name == given)
            .cloned()
        {
            Some((dependency, Some(member))) => {
                self.macro_sources
                    .extend(module_of(member).filter(|_| has_macro_use));
                let renamed =
                    other_name.map(|name| (Dependency { name, ..dependency }, Some(member)));
                self.dependencies.extend(renamed);
            }
            // This is a crate that nothing turns on, or the crate itself.
            None if !["alloc", "core", "std"].contains(&given.as_str()) => {}
            _ => {
                let head = conditions_of(&import.attrs);
                let lines = [
                    has_macro_use.then(|| format!("#[macro_use]\nextern crate {given} as _;")),
                    // `core as std` would take the real `std` from all the other code.
                    (other_name.filter(|name| name != "std"))
                        .map(|name| format!("extern crate {given} as {name};")),
                    (given == "alloc").then(|| "extern crate alloc;".into()),
                ];
                self.outside_lines
                    .extend(lines.iter().flatten().map(|line| format!("{head}{line}\n")));
            }
        }
    }
}

pub fn module_of(package: &Package) -> Option<&str> {
    package.library.as_ref().map(|(name, _)| name.as_str())
}
