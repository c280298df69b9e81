//! The owner's work, in a copy of the workspace: the day in the README, the manual from top to
//! bottom, and each file in `cases`.

mod case;
mod copy;
mod page;

use copy::Copy;
use libtest_mimic::{Arguments, Trial};
use std::process::ExitCode;
use std::sync::{Arc, Mutex, PoisonError};

const REASON: &str = "builds a copy of the workspace, and needs Python";

fn main() -> ExitCode {
    let day = Trial::test("the_day_in_the_readme_is_fresh", || {
        page::follow(&Copy::with_our_build(), "README.md", "day");
        Ok(())
    });

    // One copy serves all the others, because each new one would be built again.
    let shared = Arc::new(Mutex::new(None));
    let trial = |name: &str, work: Box<dyn FnOnce(&Copy) + Send>| {
        let shared = shared.clone();
        let test = Trial::test(format!("{name} ({REASON})"), move || {
            let mut copy = shared.lock().unwrap_or_else(PoisonError::into_inner);
            let copy: &Copy = copy.get_or_insert_with(Copy::apart);
            copy.reset();
            work(copy);
            Ok(())
        });
        test.with_ignored_flag(true)
    };
    let manual = |copy: &Copy| page::follow(copy, "crates/warp-testkit/README.md", "manual");
    // Its commands are written for bash.
    let day = day.with_ignored_flag(cfg!(windows));
    let mut tests = vec![day, trial("the_manual_is_fresh", Box::new(manual))];
    for entry in std::fs::read_dir("tests/owner/cases").unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().display().to_string();
        tests.push(trial(
            &name,
            Box::new(move |copy| case::follow(copy, &path)),
        ));
    }
    libtest_mimic::run(&Arguments::from_args(), tests).exit_code()
}
