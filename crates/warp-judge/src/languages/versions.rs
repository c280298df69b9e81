//! A compiler or an interpreter that is older than the judge's is no fault of the program.

use crate::process::Argv;
use crate::process::tools::{run, with};
use crate::text::regex;
use anyhow::{Result, bail};

type Version = (u32, u32);

/// What we know of a tool's versions.
pub struct Versions {
    pub title: &'static str,
    /// The variable that chooses another one.
    pub variable: &'static str,
    pub find: fn() -> Result<Argv>,
    pub version_flag: &'static str,
    /// One that is older may refuse code that judges take.
    pub recent: Version,
    /// A version, and a regular expression for how a program that needs it crashes without it.
    pub additions: &'static [(Version, &'static str)],
}

impl Versions {
    /// An error if the tool is too old for our drivers.
    pub fn require(&self, tool: &Argv, oldest: Version) -> Result<()> {
        match self.version_of(tool) {
            Some(version) if version < oldest => {
                bail!("{}", self.needs("we need", oldest, version))
            }
            _ => Ok(()),
        }
    }

    /// What to add to a compile error, if the tool is old.
    pub fn doubt(&self) -> Option<String> {
        let (major, minor) = self.version().filter(|&version| version < self.recent)?;
        Some(format!(
            "This is {} {major}.{minor}, which is old. If the code needs a newer one, install \
             that, or set {}.",
            self.title, self.variable
        ))
    }

    /// Why a program with these last words cannot be checked here, if it needs a newer tool.
    pub fn outside_cause(&self, last_words: &str) -> Option<String> {
        let (needed, line) = self.addition_in(last_words)?;
        let version = self.version().filter(|&version| version < needed)?;
        Some(format!(
            "{}\n{line}",
            self.needs("it seems to need", needed, version)
        ))
    }

    pub(super) fn addition_in<'a>(&self, last_words: &'a str) -> Option<(Version, &'a str)> {
        self.additions.iter().find_map(|&(version, sign)| {
            let sign = regex(&format!(r"^\w*Error: .*({sign})"));
            Some((
                version,
                last_words.lines().find(|line| sign.is_match(line))?,
            ))
        })
    }

    fn needs(&self, who: &str, needed: Version, found: Version) -> String {
        let Self {
            title, variable, ..
        } = self;
        format!(
            "{who} {title} {}.{} or later, and this is {}.{}. Install a newer one, or set \
             {variable}.",
            needed.0, needed.1, found.0, found.1
        )
    }

    fn version(&self) -> Option<Version> {
        self.version_of(&(self.find)().ok()?)
    }

    fn version_of(&self, tool: &Argv) -> Option<Version> {
        let said = run(&with(tool, &[&self.version_flag])).ok()?.concat();
        let numbers = regex(r"(\d+)(?:\.(\d+))?").captures(&said)?;
        let minor = numbers.get(2).map_or("0", |it| it.as_str());
        Some((numbers[1].parse().ok()?, minor.parse().ok()?))
    }
}
