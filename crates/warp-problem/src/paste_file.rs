//! `submission.rs`: making it, building it alone, and storing it without losing anyone's text.

use crate::cargo::{Built, Workspace};
use crate::programs::{Program, judges_flags};
use crate::{Problem, SOLVE, files};
use anyhow::{Context, Result, anyhow};
use std::hash::Hasher;
use std::path::Path;
use warp_bundle::{Bundle, bundle};
use warp_leetcode::Template;
use warp_process::new_folder;

/// What our stand-in for the judge calls `warp_text`, which the solution must not find.
const JUDGES_LIBRARY: &str = "warp_judges_text";
/// It ends the first line, and tells a file that is as we made it from one that was edited.
const CHECKSUM: &str = " Checksum ";

pub struct PasteFile<'a> {
    problem: &'a Problem,
    pub text: String,
    bundle: Bundle,
    /// The outside crates, as the judge would build them.
    built: Built,
    workspace: &'a Workspace,
}

/// What `submission.rs` holds now.
#[derive(Debug, PartialEq)]
pub enum Stored {
    Nothing,
    UpToDate,
    OutOfDate,
    /// It was edited by hand, or we never made it.
    NotOurs,
}

impl<'a> PasteFile<'a> {
    pub fn path(problem: &Problem) -> String {
        problem.path("submission.rs")
    }

    /// Only the text, which needs no build.
    pub fn draft(problem: &'a Problem, workspace: &'a Workspace) -> Result<Self> {
        Self::new(problem, workspace, Built::default())
    }

    /// The file and its program. An error in the owner's code is shown at the owner's lines.
    pub fn build(problem: &'a Problem, workspace: &'a Workspace) -> Result<(Self, Program)> {
        let name = problem.name.as_str();
        let built = match workspace.needs_outside(name) {
            true => Built::by(&["build", "-p", name, "--release"])?,
            false => Built::default(),
        };
        let file = Self::new(problem, workspace, built);
        let result = file.and_then(|file| file.compile().map(|program| (file, program)));
        if result.is_err() {
            Built::by(&["build", "-p", name])?;
        }
        result
    }

    fn new(problem: &'a Problem, workspace: &'a Workspace, built: Built) -> Result<Self> {
        let members = workspace.packages(&problem.name, &built);
        let own = members.iter().find(|member| member.name == problem.name);
        let parts = match (&problem.settings.paste, &problem.template) {
            (Some(parts), _) => parts.iter().map(String::as_str).collect(),
            (None, Some(_)) => vec![SOLVE],
            (None, None) => vec!["src/main.rs"],
        };
        let supplied = problem.template.as_ref().map(Template::supplied);
        let own = own.context("the problem is not in the workspace")?;
        let bundle = bundle(&members, own, &parts, &supplied.unwrap_or_default())?;
        let text = with_checksum(&bundle.text);
        Ok(Self {
            problem,
            text,
            bundle,
            built,
            workspace,
        })
    }

    /// The packages that stay imports.
    pub fn outside_crates(&self) -> Vec<&str> {
        let outside = self.bundle.outside.iter();
        outside
            .map(|dependency| dependency.package.as_str())
            .collect()
    }

    /// The text with the judge's code after it, and the flags that build that.
    pub fn as_on_the_judge(&self) -> Result<(String, Vec<String>)> {
        let mut flags = judges_flags(self.problem, self.workspace)?;
        flags.extend(self.built.link(&self.bundle.outside));
        let judges_code = match (&self.problem.settings.judge_adds, &self.problem.template) {
            (Some(code), _) => code.clone(),
            (None, Some(template)) => {
                // It was built with this program, and lies beside it.
                let library = std::env::current_exe()?.with_file_name("libwarp_text.rlib");
                flags.push(format!("--extern={JUDGES_LIBRARY}={}", library.display()));
                flags.push(format!(
                    "-Ldependency={}",
                    library.with_file_name("deps").display()
                ));
                template.judges_code().replace("warp_text", JUDGES_LIBRARY)
            }
            (None, None) => String::new(),
        };
        Ok((format!("{}{judges_code}", self.text), flags))
    }

    fn compile(&self) -> Result<Program> {
        let ((text, flags), folder) = (self.as_on_the_judge()?, new_folder()?);
        std::fs::write(folder.path().join("submission.rs"), text)?;
        let edition = self.workspace.edition(&self.problem.name)?;
        let newest = self.bundle.newest_edition.as_str();
        let advice = match newest > edition {
            false => String::new(),
            true => format!(
                "\n\nIt is built in edition {edition}, and a library in it has {newest}. If that is \
                 the cause, and the\njudge offers it, write this line in {}:\n    edition = \"{newest}\"",
                self.problem.path("Cargo.toml")
            ),
        };
        Program::compile(folder, Path::new("submission.rs"), &flags)
            .map_err(|error| anyhow!("the paste file does not compile alone:\n{error}{advice}"))
    }

    pub fn stored(&self) -> Result<Stored> {
        let path = Self::path(self.problem);
        match files::exists(&path) {
            true => Ok(state_of(&files::read(&path)?, &self.text)),
            false => Ok(Stored::Nothing),
        }
    }

    /// Words for where `submission.rs` is out of date, to follow its name.
    pub fn first_difference(&self) -> Result<String> {
        let stored = without_checksum(&files::read(&Self::path(self.problem))?);
        Ok(warp_testkit::first_difference(&stored, &self.bundle.text))
    }

    /// A file that is not ours is moved aside first.
    pub fn save(&self) -> Result<()> {
        let path = Self::path(self.problem);
        if self.stored()? == Stored::NotOurs {
            let mut names = (1..).map(|number| format!("{path}.kept-{number}"));
            let kept = names
                .find(|name| !files::exists(name))
                .expect("the numbers do not end");
            std::fs::rename(
                warp_testkit::workspace(&path),
                warp_testkit::workspace(&kept),
            )?;
            eprintln!("warning: {path} may have had text of your own. It is now {kept}");
        }
        files::write(&path, &self.text)
    }
}

fn with_checksum(text: &str) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    text.replacen(
        '\n',
        &format!("{CHECKSUM}{:08x}.\n", hasher.finish() as u32),
        1,
    )
}

fn without_checksum(text: &str) -> String {
    let (first_line, rest) = text.split_once('\n').unwrap_or_default();
    let heading = first_line.split(CHECKSUM).next().unwrap_or_default();
    format!("{heading}\n{rest}")
}

fn state_of(stored: &str, fresh: &str) -> Stored {
    if stored == fresh {
        Stored::UpToDate
    } else if stored == with_checksum(&without_checksum(stored)) {
        Stored::OutOfDate
    } else {
        Stored::NotOurs
    }
}

#[cfg(test)]
mod tests {
    use super::{Stored, state_of, with_checksum};
    use pretty_assertions::assert_eq;

    #[test]
    fn any_change_by_hand_is_seen() {
        let [old, fresh] = ["// a.\nold\n", "// a.\nnew\n"].map(with_checksum);
        for (stored, state) in [
            (fresh.clone(), Stored::UpToDate),
            (old.clone(), Stored::OutOfDate),
            (format!("{old}// my fix\n"), Stored::NotOurs),
            (format!("// mine\n{fresh}"), Stored::NotOurs),
            (old.replacen('\n', " mine\n", 1), Stored::NotOurs),
            ("fn main() {}".into(), Stored::NotOurs),
        ] {
            assert_eq!(state_of(&stored, &fresh), state, "{stored}");
        }
    }
}
