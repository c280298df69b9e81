//! A program cannot change files outside its own folder.

#![cfg(target_os = "linux")]

use crate::common::{changed, check_source, files, folder_of, judge, right, run, source};
use pretty_assertions::assert_eq;
use std::fs::{self, File};
use std::io::Write;
use std::process::Command;
use tempfile::TempDir;

/// Each tries to write, empty, rename and delete `FOLDER/mine`, and to make a file beside it.
const RUST: &str = r#"
    let _ = std::fs::write("FOLDER/mine", "x");
    let _ = std::fs::write("FOLDER/new", "x");
    let _ = std::fs::rename("FOLDER/mine", "moved");
    let _ = std::fs::remove_file("FOLDER/mine");"#;
const SHELL: &str = "echo x > FOLDER/mine; truncate -s0 FOLDER/mine; touch FOLDER/new; \
    ln -s FOLDER/mine ../answers; mv FOLDER/mine $TMPDIR; rm FOLDER/mine";

struct Victim(TempDir);

impl Victim {
    fn new() -> Self {
        Self(folder_of(&[("mine", "kept")]))
    }

    fn aim(&self, program: &str) -> String {
        program.replace("FOLDER", self.0.path().to_str().unwrap())
    }

    fn is_whole(&self) -> bool {
        let text = fs::read_to_string(self.0.path().join("mine"));
        files(&self.0).len() == 1 && text.is_ok_and(|text| text == "kept")
    }
}

/// The program is right, so it goes through every kind of run.
fn assert_harmless(name: &str, program: &str) {
    let victim = Victim::new();
    let (_folder, file) = source(name, victim.aim(program));
    let file = file.to_str().unwrap();
    let (checked, report, _) = run(&["check", file, "--boards", "15"], "");
    let (ran, ..) = run(&["run", file], "1 1 3 52 54 37");
    assert_eq!(
        (checked, ran, victim.is_whole()),
        (0, 0, true),
        "{program}\n{report}"
    );

    run(&["run", file, "--unconfined"], "1 1 3 52 54 37");
    assert!(!victim.is_whole(), "it never tried:\n{program}");
}

#[test]
fn a_whole_program_or_a_function_changes_nothing() {
    let program = warp_testkit::read("crates/boj-16928/textbook.rs");
    assert_harmless(
        "a.rs",
        &program.replace("fn main() {", &format!("fn main() {{{RUST}")),
    );
    assert_harmless(
        "a.rs",
        &changed("leetcode_implied.rs", "let n =", &format!("{RUST} let n =")),
    );
}

#[test]
#[ignore = "needs Python, C, Node and a JDK"]
fn nor_does_a_shared_process_a_sanitized_build_or_a_child() {
    let python = format!("import os; os.system('{SHELL}')\n");
    assert_harmless("a.py", &(python + &right("boj_queue.py")));
    let node = format!("require('child_process').spawnSync('sh', ['-c', '{SHELL}']);\n");
    assert_harmless("a.js", &(node + &right("boj_dev_stdin.js")));
    let c = changed(
        "boj_plain.c",
        "(void) {",
        "(void) { remove(\"FOLDER/mine\");",
    );
    assert_harmless("a.c", &c);
    let java = "[] a) { new java.io.File(\"FOLDER/mine\").delete();";
    assert_harmless("a.java", &changed("boj_property.java", "[] a) {", java));
}

#[test]
fn a_command_is_confined_and_is_told_the_flag() {
    let victim = Victim::new();
    let command = victim.aim(&format!("sh -c '{SHELL}'"));
    for action in ["check", "run"] {
        let (code, _, error) = run(&[action, "--command", &command], "1 1 3 52 54 37");
        assert_eq!(
            (code, error.contains("add --unconfined")),
            (2, true),
            "{error}"
        );
    }
    assert!(victim.is_whole());
}

#[test]
fn a_refused_write_is_not_the_programs_mistake() {
    let victim = Victim::new();
    let write = victim.aim("std::fs::write(\"FOLDER/log\", \"x\").unwrap(); let n =");
    let report = check_source(
        "a.rs",
        &changed("leetcode_implied.rs", "let n =", &write),
        &[],
    );
    assert_eq!(report["verdict"], "not-checked", "{report}");
    assert!(
        report["message"]
            .to_string()
            .contains("its own temporary folder"),
        "{report}"
    );
}

#[test]
#[ignore = "needs Python"]
fn a_library_that_needs_more_is_told_of_the_confinement() {
    for name in ["boj_queue.py", "leetcode_queue.py"] {
        let text = "import multiprocessing\nmultiprocessing.Queue()\n".to_owned() + &right(name);
        let report = check_source("a.py", &text, &[]);
        assert_eq!(report["verdict"], "not-checked", "{report}");
        let message = report["message"].to_string();
        assert!(message.contains("Our confinement"), "{report}");
        let report = check_source("a.py", &text, &["--unconfined", "--boards", "5"]);
        assert_eq!(report["verdict"], "pass", "{report}");
    }
}

#[test]
#[ignore = "needs Python, Node and a JDK"]
fn a_runtimes_temporary_file_is_in_the_programs_own_folder() {
    let java = r#"try { java.io.File.createTempFile("mine", null);
        java.nio.file.Files.createTempDirectory("mine");
        } catch (java.io.IOException error) { throw new Error(error); }"#;
    let node = "require('fs').mkdtempSync(require('os').tmpdir() + '/mine');";
    for (name, old, more) in [
        ("boj_property.java", "[] a) {", java),
        ("LeetcodePair.java", "board) {", java),
        (
            "boj_queue.py",
            "import sys\n",
            "import tempfile; tempfile.mkdtemp()\n",
        ),
        ("boj_dev_stdin.js", "", node),
    ] {
        let text = right(name).replacen(old, &format!("{old}{more}"), 1);
        assert!(text.contains(more), "{name} lacks {old}");
        let report = check_source(name, &text, &["--boards", "5"]);
        assert_eq!(report["verdict"], "pass", "{name}\n{report}");
    }
}

/// Linux allows 16 layers of Landlock. With all of them used, the checker cannot add its own.
fn where_nothing_can_be_confined(work: impl FnOnce() + Send) {
    use landlock::{AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, path_beneath_rules};
    let add_layer = || {
        let access = AccessFs::Refer | AccessFs::MakeFifo;
        let rules = Ruleset::default().handle_access(access)?.create()?;
        rules
            .add_rules(path_beneath_rules(["/"], access))?
            .restrict_self()
    };
    std::thread::scope(|scope| {
        scope.spawn(|| {
            assert!((0..17).any(|_| add_layer().is_err()));
            work();
        });
    });
}

/// The exit code, if the user types `answer` on a terminal.
fn answering(answer: &str, command: &mut Command) -> Option<i32> {
    use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let mut keyboard = File::from(openpt(flags).unwrap());
    unlockpt(&keyboard).unwrap();
    let terminal = || ioctl_tiocgptpeer(&keyboard, flags).unwrap();
    command.stdin(terminal()).stderr(terminal());
    writeln!(keyboard, "{answer}").unwrap();
    command.output().unwrap().status.code()
}

#[test]
fn without_confinement_a_folder_is_run_only_if_the_user_agrees() {
    let victim = Victim::new();
    let program = changed("leetcode_implied.rs", "let n =", &format!("{RUST} let n ="));
    let folder = folder_of(&[("ann.rs", &victim.aim(&program))]);
    let check = || {
        let mut judge = judge();
        judge
            .current_dir(&folder)
            .args(["check", ".", "--boards", "5"]);
        judge
    };
    where_nothing_can_be_confined(|| {
        let (code, _, error) = warp_testkit::run(&mut check(), "yes\n");
        let is_told = error.contains("./ann.rs") && error.contains("add --unconfined");
        assert_eq!((code, is_told), (2, true), "{error}");
        assert_eq!(
            (answering("", &mut check()), victim.is_whole()),
            (Some(2), true)
        );
        assert_eq!(
            (answering("yes", &mut check()), victim.is_whole()),
            (Some(0), false)
        );
        assert_eq!(warp_testkit::run(check().arg("--unconfined"), "").0, 0);
    });
}
