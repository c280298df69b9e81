//! Which of the user's variables reach a child. A judge has none of them, and many change how a
//! runtime behaves: `FORCE_COLOR` makes Node print colours, and `PYTHONUNBUFFERED` hides lost output.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

/// How the names end that only say where things are. The last four are for Windows.
const PLACES: [&str; 8] = [
    "PATH", "HOME", "ROOT", "PREFIX", "APPDATA", "PROFILE", "TEMP", "COMSPEC",
];
/// Parts of the names that are settings of a runtime.
const SETTINGS: [&str; 6] = [
    "PYTHON",
    "NODE_",
    "JAVA_OPTIONS",
    "JAVAC_OPTIONS",
    "JAVA_TOOL_OPTIONS",
    "COLOR",
];

#[derive(Clone, Copy)]
pub enum Inherits {
    /// For a solution's file.
    OnlyPlaces,
    /// For a tool or the user's own command, which may need variables that we do not know.
    AllButSettings,
}

impl Inherits {
    fn keeps(self, name: &str) -> bool {
        let name = name.to_uppercase();
        let is_place = PLACES.iter().any(|end| name.ends_with(end));
        let is_setting = SETTINGS.iter().any(|part| name.contains(part));
        match self {
            // A program that finds this one writes its answers there.
            _ if name == "OUTPUT_PATH" => false,
            Self::OnlyPlaces => is_place,
            Self::AllButSettings => is_place || !is_setting || name.ends_with("_VERSION"),
        }
    }

    /// The command for `argv`, whose temporary files go into `scratch`.
    pub fn command(self, argv: &[OsString], scratch: &Path) -> Command {
        let mut variables: Vec<_> = std::env::vars_os().collect();
        variables.retain(|(name, _)| self.keeps(&name.to_string_lossy()));
        // With no locale, Java cannot name a file in Korean.
        let locale = cfg!(target_os = "linux").then_some(("LANG", "C.UTF-8"));
        let mut command = Command::new(&argv[0]);
        command
            .args(&argv[1..])
            .env_clear()
            .envs(locale)
            .envs(variables)
            .env("NO_COLOR", "1")
            .env("TMPDIR", scratch);
        command
    }
}

#[cfg(test)]
mod tests {
    use super::Inherits::{AllButSettings, OnlyPlaces};
    use pretty_assertions::assert_eq;

    #[test]
    fn a_file_gets_only_places_and_a_command_all_but_settings() {
        for (names, expected) in [
            ("PATH SystemRoot LD_LIBRARY_PATH PYTHONHOME", [true, true]),
            ("FORCE_COLOR PYTHONUNBUFFERED NODE_OPTIONS", [false, false]),
            (
                "_JAVA_OPTIONS JAVA_TOOL_OPTIONS OUTPUT_PATH",
                [false, false],
            ),
            (
                "GOGC MALLOC_PERTURB_ MY_OWN ASDF_PYTHON_VERSION",
                [false, true],
            ),
        ] {
            for name in names.split(' ') {
                let kept = [OnlyPlaces, AllButSettings].map(|it| it.keeps(name));
                assert_eq!(kept, expected, "{name}");
            }
        }
    }
}
