//! `cargo rival`: one more solution to a problem, and with the first one a generator of inputs.

use crate::commands::require_problem;
use crate::files::{create, try_read, workspace};
use crate::metadata::{self, Package};
use crate::new_problem::{BUILD_SCRIPT, PROGRAM};
use crate::template::Template;
use crate::{checker, rivals};
use anyhow::{Result, ensure};

const KIT: &str = "warp-testkit.workspace = true\n";
const KIT_WITH_CRITERION: &str =
    "fastrand.workspace = true\nwarp-testkit = { workspace = true, features = [\"bench\"] }\n";
const TEST: &str = "[[test]]\nname = \"judge\"\n";
const LIST_OF_NUMBERS: &str = r#"let numbers: Vec<String> = (0..size).map(|_| random.i64(-9..=9).to_string()).collect();
    format!("{size}\n{}\n", numbers.join(" "))"#;

pub fn new_rival(problem: &str, name: &str) -> Result<()> {
    require_problem(problem)?;
    ensure!(
        !checker::knows(problem),
        "{problem} has its own checker and benchmark. Add your solver to benches/src/mine.rs"
    );
    ensure!(
        !name.is_empty()
            && name
                .chars()
                .all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)),
        "{name:?} cannot be a rival's name. Use letters, digits, `-` and `_`"
    );
    let path = format!("crates/{problem}/rivals/{name}.rs");
    ensure!(
        !workspace(&path).exists(),
        "{path} exists already, so nothing was made"
    );

    let members = metadata::members()?;
    let package = metadata::member(&members, problem)?;
    let template = Template::of_crate(package)?;
    let had_generator = package.folder.join("inputs.rs").exists();
    add_target(package, template.as_ref(), name)?;
    let solution = template
        .as_ref()
        .map_or(PROGRAM.into(), Template::empty_solution);
    create(
        &workspace(&path),
        &metadata::formatted(&solution, &package.edition),
    )?;

    println!("Made {path}. Write a solution in it.");
    if !had_generator {
        println!("Made crates/{problem}/inputs.rs. Fit it to the problem's format and limits.");
    }
    match name {
        rivals::BRUTE => println!("Then run: cargo judge {problem}"),
        _ => println!("Then run: cargo bench -p {problem}"),
    }
    Ok(())
}

/// Tells Cargo of a rival whose file was put there by hand.
pub fn register(problem: &str, name: &str) -> Result<()> {
    let manifest = try_read(format!("crates/{problem}/Cargo.toml"))?;
    if manifest.contains(&format!("\"{}\"", rivals::target(name))) {
        return Ok(());
    }
    let members = metadata::members()?;
    let package = metadata::member(&members, problem)?;
    add_target(package, Template::of_crate(package)?.as_ref(), name)
}

fn add_target(package: &Package, template: Option<&Template>, name: &str) -> Result<()> {
    let manifest_path = package.folder.join("Cargo.toml");
    let mut manifest = try_read(&manifest_path)?;
    let (target, file) = (rivals::target(name), format!("rivals/{name}.rs"));
    let mut new_files = vec![
        ("inputs.rs".to_owned(), generator(template)),
        (
            "rivals/mains/inputs.rs".into(),
            include_str!("../templates/run_inputs.rs").into(),
        ),
    ];
    if !manifest.contains(&format!("\"{}\"", rivals::GENERATOR)) {
        manifest = ready_for_rivals(&manifest, template.is_some())?;
        manifest += &bench_target(rivals::GENERATOR, &new_files[1].0);
    }
    let main = template.map_or(file.clone(), |_| format!("rivals/mains/{target}.rs"));
    new_files
        .extend(template.map(|it| (main.clone(), it.main_file(&file, &format!("../{name}.rs")))));
    if !manifest.contains(&format!("\"{target}\"")) {
        manifest += &bench_target(&target, &main);
    }

    for (path, text) in new_files
        .iter()
        .filter(|it| !package.folder.join(&it.0).exists())
    {
        create(
            &package.folder.join(path),
            &metadata::formatted(text, &package.edition),
        )?;
    }
    std::fs::write(manifest_path, manifest)?;
    metadata::update_lock()
}

/// Turns on the benchmark, which starts in `tests/judge.rs`.
fn ready_for_rivals(manifest: &str, is_function: bool) -> Result<String> {
    ensure!(
        manifest.contains(KIT) && manifest.contains(TEST),
        "Cargo.toml must have these lines, as `cargo new-problem` wrote them:\n{TEST}{KIT}"
    );
    let has_fastrand = manifest
        .split("[dev-dependencies]")
        .nth(1)
        .is_some_and(|it| {
            it.split("\n[")
                .next()
                .is_some_and(|it| it.contains("fastrand"))
        });
    let kit = KIT_WITH_CRITERION
        .split_inclusive('\n')
        .skip(has_fastrand.into());
    let manifest = manifest
        .replace(KIT, &kit.collect::<String>())
        .replace(TEST, &format!("{TEST}bench = true\n"));
    Ok(match is_function && !manifest.contains(BUILD_SCRIPT) {
        true => manifest.replacen("[package]\n", &format!("[package]\n{BUILD_SCRIPT}"), 1),
        false => manifest,
    })
}

/// Editors, `cargo fmt` and clippy see such a target, but Cargo builds it only when we ask.
fn bench_target(name: &str, path: &str) -> String {
    format!("\n[[bench]]\nname = \"{name}\"\npath = \"{path}\"\nharness = false\nbench = false\n")
}

fn generator(template: Option<&Template>) -> String {
    let (body, helpers) =
        template.map_or((LIST_OF_NUMBERS.into(), String::new()), Template::generator);
    format!(
        "//! Random inputs for `cargo judge` and `cargo bench`. Keep them within the problem's limits.\n\n\
         use fastrand::Rng;\n\n\
         /// The text of a `.in` file. `size` is 1 for the smallest inputs, and goes up to 10,000.\n\
         pub fn input(random: &mut Rng, size: usize) -> String {{\n{body}\n}}\n{helpers}"
    )
}
