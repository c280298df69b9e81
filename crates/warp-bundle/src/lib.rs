//! Makes the one file that a judge takes. Modules stay modules, and a library becomes one, so every
//! name means what it meant.
//!
//! `expand` puts each crate's files into one text, and `prune` then takes out of the libraries what
//! the solution does not need. Both edit the text in place, so comments and layout stay as written.

mod edits;
mod expand;
mod imports;
mod macro_rules;
mod macros;
mod package;
mod prune;
mod syntax;
#[cfg(test)]
mod tests;
mod tokens;

pub use package::{Dependency, Package};

use anyhow::{Context, Result, bail, ensure};
use expand::{Crate, Place};
use package::read_source;
use syntax::{names_in, tokens_of};
use tokens::REFUSAL;

/// A paste file.
#[derive(Clone)]
pub struct Bundle {
    /// What the owner pastes.
    pub text: String,
    /// The workspace's crates that the solution's code names.
    pub libraries: Vec<String>,
    /// The other crates that it needs. They stay imports.
    pub outside: Vec<Dependency>,
}

/// `parts` are the files of `package` that stand at the top level. `supplied` is what the judge
/// defines. It is empty unless the judge calls a function.
pub fn bundle(
    members: &[Package],
    package: &Package,
    parts: &[&str],
    supplied: &[&str],
) -> Result<Bundle> {
    let is_whole = parts == ["src/main.rs"];
    let own = Crate::solution(members, package, supplied, !is_whole);
    let place = if is_whole { Place::Root } else { Place::Lifted };
    let texts = parts
        .iter()
        .map(|it| own.expand(&package.folder.join(it), place));
    let solution = texts.collect::<Result<Vec<_>>>()?.join("\n");
    let surroundings = match is_whole {
        true => String::new(),
        false => own.expand(&root_that_has_solve(package), Place::Around)?,
    };

    // Each library goes above its user, so that a reader meets the idea before its use.
    let (mut library_text, mut libraries, mut outside) = (String::new(), Vec::new(), Vec::new());
    let mut modules = Vec::new();
    let mut users = vec![(own, format!("{surroundings}{solution}"))];
    while let Some((user, text)) = users.pop() {
        let names = names_in(tokens_of(&text));
        for (dependency, member) in user
            .dependencies
            .into_iter()
            .filter(|it| names.contains(&it.0.name))
        {
            let Some(member) = member else {
                outside.push(dependency);
                continue;
            };
            if libraries.contains(&member.name) {
                continue;
            }
            ensure!(
                !member.is_proc_macro,
                "{} is a procedural macro, which cannot be pasted",
                member.name
            );
            let library = Crate::of_library(members, member, &dependency.features);
            let (module, root) = member
                .library
                .as_ref()
                .context("a dependency has no library")?;
            let text = library.expand(root, Place::Library)?;
            let block = edits::in_braces(&macros::rename(module, &text));
            library_text.insert_str(0, &format!("mod {module} {block}\n\n"));
            libraries.push(member.name.clone());
            modules.push(module.as_str());
            users.push((library, text));
        }
    }

    let [optional, solution] = [format!("{library_text}{surroundings}"), solution]
        .map(|it| macros::resolve_macro_use(&it, &library_text));
    let needed = prune::prune(&optional, &solution, &modules)?;
    let text = edits::insert_at_top(&solution, &needed)?;
    if let Some((_, rest)) = text.split_once(REFUSAL) {
        bail!("{}", rest.split('"').nth(1).unwrap_or_default());
    }
    let names = names_in(tokens_of(&text));
    outside.retain(|it| names.contains(&format!("{}::", it.name)));
    outside.sort_by(|a, b| a.name.cmp(&b.name));
    outside.dedup_by(|a, b| a.name == b.name);
    let text = format!(
        "// {}. Made by `cargo refresh` in warp-bfs (MIT).\n\n{text}",
        package.name
    );
    Ok(Bundle {
        text,
        libraries,
        outside,
    })
}

fn root_that_has_solve(package: &Package) -> std::path::PathBuf {
    let library = package.library.as_ref().map(|(_, root)| root.clone());
    let has_solve =
        |root: &std::path::PathBuf| read_source(root).is_ok_and(|text| text.contains("mod solve"));
    library
        .filter(has_solve)
        .unwrap_or(package.folder.join("src/main.rs"))
}
