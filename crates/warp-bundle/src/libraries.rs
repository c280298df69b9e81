//! Finding the libraries that a solution may use, and making a module of each.

use crate::crates::{Crate, module_of};
use crate::edits::in_braces;
use crate::expand::Place;
use crate::macros::Macros;
use crate::package::{Dependency, Package};
use crate::syntax::{Names, tokens_of};
use crate::tokens::refusal;
use crate::words::Words;
use anyhow::{Context, Result};

/// The libraries that come with warp-bfs. The owner's code is not under our licence.
const OUR_LIBRARIES: [&str; 4] = ["warp-bfs", "warp-lab", "warp-oracle", "warp-text"];

pub struct Library<'a> {
    pub package: &'a Package,
    pub module: &'a str,
    source: Crate<'a>,
    text: String,
    macros: Macros,
}

#[derive(Default)]
pub struct Libraries<'a> {
    /// In the order in which they were found.
    pub all: Vec<Library<'a>>,
    /// The crates outside the workspace that they or the solution name.
    pub outside: Vec<Dependency>,
}

impl<'a> Libraries<'a> {
    /// Adds those that `text`, the code of `user`, names, and those that they name.
    pub fn add_named(
        &mut self,
        members: &'a [Package],
        user: &Crate<'a>,
        text: &str,
    ) -> Result<()> {
        let mut names = Words::of(tokens_of(text)).all;
        names.extend(user.macro_sources.iter().map(|module| module.to_string()));
        for (dependency, member) in &user.dependencies {
            let name = member.and_then(module_of).unwrap_or(&dependency.name);
            match member {
                _ if !names.contains(name) => {}
                None => self.outside.push(dependency.clone()),
                Some(_) if self.all.iter().any(|known| known.module == name) => {}
                Some(package) => self.add(members, package)?,
            }
        }
        Ok(())
    }

    fn add(&mut self, members: &'a [Package], package: &'a Package) -> Result<()> {
        let name = &package.name;
        let (module, root) =
            (package.library.as_ref()).with_context(|| format!("{name} has no library"))?;
        let source = Crate::library(members, package, root);
        let text = match package.is_proc_macro {
            true => {
                refusal(&format!(
                    "{name} is a procedural macro, which cannot be pasted"
                )) + ";\n"
            }
            false => source.expand(root, Place::Library)?,
        };
        self.all.push(Library {
            package,
            module,
            macros: Macros::of(&text, source.crates_without_macro_use())?,
            source: source.clone(),
            text: text.clone(),
        });
        self.add_named(members, &source, &text)
    }

    /// All their modules. Each goes above its user, so that a reader meets the idea before its use.
    pub fn text(&self, solution: &str) -> String {
        let lines = self
            .all
            .iter()
            .flat_map(|library| &library.source.outside_lines);
        let mut text = String::from_iter(Names::from_iter(lines.cloned())) + "\n";
        for library in self.all.iter().rev() {
            let (module, macros) = (library.module, &library.macros);
            let renamed = macros.rename(module, &library.text);
            let block = in_braces(&self.with_macro_paths(&library.source, macros, renamed));
            if OUR_LIBRARIES.contains(&library.package.name.as_str()) {
                text += "// This module is from warp-bfs (MIT licence).\n";
            }
            if self.is_reexported(module, solution) {
                text += "pub ";
            }
            text += &format!("mod {module} {block}\n\n");
        }
        text
    }

    /// Whether some code has `pub use` of the whole library, which needs a public module.
    fn is_reexported(&self, module: &str, solution: &str) -> bool {
        let imports = [";", " as "].map(|end| format!("pub use crate::{module}{end}"));
        let mut texts = self
            .all
            .iter()
            .map(|library| &*library.text)
            .chain([solution]);
        texts.any(|text| imports.iter().any(|import| text.contains(import)))
    }

    /// Code of `user`, with a path before each macro that it gets from `#[macro_use] extern crate`.
    pub fn with_macro_paths(&self, user: &Crate, its_macros: &Macros, mut text: String) -> String {
        // Of two libraries with a macro of one name, Rust takes the later.
        for &module in user.macro_sources.iter().rev() {
            if let Some(library) = self.all.iter().find(|library| library.module == module) {
                text = its_macros.call_by_path(&text, module, &library.macros);
            }
        }
        text
    }
}
