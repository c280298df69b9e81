//! Makes the one file that a judge takes. Modules stay modules, and a library becomes one, so every
//! name means what it meant.
//!
//! `expand` puts each crate's files into one text, and `prune` then takes out of the libraries what
//! the solution does not need. Both edit the text in place, so comments and layout stay as written.

mod crates;
mod edits;
mod expand;
mod imports;
mod libraries;
mod macros;
mod package;
mod prune;
mod syntax;
mod tokens;
mod words;

pub use package::{Dependency, Package};

use anyhow::{Result, bail};
use crates::Crate;
use expand::Place;
use libraries::Libraries;
use macros::Macros;
use package::read_source;
use std::path::PathBuf;
use syntax::{Names, bound_by, tokens_of};
use words::Words;

/// A paste file.
#[derive(Clone)]
pub struct Bundle {
    /// What the owner pastes.
    pub text: String,
    /// The other crates that it needs. They stay imports.
    pub outside: Vec<Dependency>,
    /// The newest edition among the packages that have code in it.
    pub newest_edition: String,
}

/// Makes the paste file of `package`, which is one of the workspace's `members`.
///
/// `parts` are the files of `package` that stand at the top level. `supplied` is what the judge
/// defines. It is empty unless the judge calls a function.
///
/// # Errors
///
/// A file cannot be read as Rust, or the solution needs something that cannot be pasted.
pub fn bundle(
    members: &[Package],
    package: &Package,
    parts: &[&str],
    supplied: &[&str],
) -> Result<Bundle> {
    let is_whole = parts == ["src/main.rs"];
    let root = root_file(package, is_whole);
    let own = Crate {
        supplied,
        lifts_solve: !is_whole,
        ..Crate::solution(members, package, &root)
    };
    let (place, surroundings) = match is_whole {
        true => (Place::Root, String::new()),
        false => (Place::Lifted, own.expand(&root, Place::Around)?),
    };
    let expand = |part: &&str| own.expand(&package.folder.join(part), place);
    let solution = parts
        .iter()
        .map(expand)
        .collect::<Result<Vec<_>>>()?
        .join("\n");

    let (mut libraries, own_text) = (Libraries::default(), format!("{surroundings}{solution}"));
    libraries.add_named(members, &own, &own_text)?;
    let macros = Macros::of(&own_text, own.crates_without_macro_use())?;
    let [surroundings, solution] =
        [surroundings, solution].map(|text| libraries.with_macro_paths(&own, &macros, text));

    let modules: Vec<&str> = libraries.all.iter().map(|library| library.module).collect();
    let optional = libraries.text(&own_text) + &surroundings;
    let imported = names_bound_in(package, parts)?;
    let needed = prune::prune(&optional, &solution, &imported, &modules)?;
    let text = edits::insert_at_top(&solution, &needed)?;
    if let Some(why) = tokens::first_refusal(&text) {
        bail!(why);
    }

    let top_names = bound_by(&syn::parse_file(&needed)?.items);
    let pasted = libraries
        .all
        .iter()
        .filter(|library| top_names.contains(library.module));
    let editions = pasted.map(|library| &library.package.edition);
    Ok(Bundle {
        newest_edition: editions.fold(&package.edition, Ord::max).clone(),
        outside: still_named(libraries.outside, &text),
        text: format!(
            "// {}. Made by `cargo paste` in warp-bfs.\n\n{text}",
            package.name
        ),
    })
}

/// The root file of the crate that the solution is in.
fn root_file(package: &Package, is_whole: bool) -> PathBuf {
    let library = package.library.as_ref().map(|(_, root)| root.clone());
    let has_solve = |root: &PathBuf| read_source(root).is_ok_and(|text| text.contains("mod solve"));
    let library = library.filter(|root| !is_whole && has_solve(root));
    library.unwrap_or(package.folder.join("src/main.rs"))
}

/// In the files as they were written. A paste file has lost the imports of what stands beside them.
fn names_bound_in(package: &Package, parts: &[&str]) -> Result<Names> {
    let mut names = Names::new();
    for part in parts {
        let file = syn::parse_file(&read_source(&package.folder.join(part))?)?;
        names.extend(bound_by(&file.items));
    }
    Ok(names)
}

fn still_named(mut crates: Vec<Dependency>, text: &str) -> Vec<Dependency> {
    let names = Words::of(tokens_of(text)).all;
    crates.retain(|dependency| names.contains(&format!("{}::", dependency.name)));
    crates.sort_by(|a, b| a.name.cmp(&b.name));
    crates.dedup_by(|a, b| a.name == b.name);
    crates
}
