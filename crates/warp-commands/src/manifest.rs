//! Writing a problem's `Cargo.toml`. The owner's comments and layout stay.

use anyhow::{Context, Result};
use toml_edit::{Array, DocumentMut, Item, Table, TableLike, value};
use warp_problem::{Settings, files};

pub struct Manifest(pub DocumentMut);

impl Manifest {
    pub fn new(name: &str, edition: &str) -> Self {
        let mut document = DocumentMut::new();
        let package = table(document.as_table_mut(), "package");
        package["name"] = value(name);
        package["edition"] = value(edition);
        package["publish"] = value(false);
        Self(document)
    }

    pub fn read(path: &str) -> Result<Self> {
        Ok(Self(files::read(path)?.parse().context(path.to_owned())?))
    }

    /// Adds the settings, and each target and dependency that a problem must have.
    pub fn make_problem(&mut self, name: &str, settings: &Settings) -> Result<()> {
        let mut problem = toml_edit::ser::to_document(settings)?.into_table();
        problem.set_implicit(false);
        problem.set_position(None);
        self.0["package"]["metadata"].or_insert(implicit_table())["problem"] = Item::Table(problem);

        // With a path, a file that is lost stops only this crate, and not the whole workspace.
        self.target("bin", name, "src/main.rs")?["bench"] = value(false);
        self.target("test", "judge", "tests/judge.rs")?["harness"] = value(false);
        self.target("bench", "rivals", "benches/rivals.rs")?["harness"] = value(false);
        self.depend("dev-dependencies", "fastrand");
        self.depend("dev-dependencies", "warp-testkit");
        table(self.0.as_table_mut(), "dependencies");
        if settings.is_function() {
            self.depend("dependencies", "warp-glue");
            self.depend("dependencies", "warp-text");
        }
        Ok(())
    }

    /// The entry of `[[bin]]` or the like that has this name. It is added if there is none.
    pub fn target(&mut self, kind: &str, name: &str, path: &str) -> Result<&mut Table> {
        let targets = self.0[kind].or_insert(toml_edit::array());
        let targets = targets.as_array_of_tables_mut();
        let targets = targets.with_context(|| format!("write `{kind}` as `[[{kind}]]`"))?;
        let is_named = |target: &Table| target.get("name").and_then(Item::as_str) == Some(name);
        if !targets.iter().any(is_named) {
            targets.push(Table::from_iter([("name", name)]));
        }
        let target = targets
            .iter_mut()
            .find(|target| is_named(target))
            .expect("it is there now");
        target["path"].or_insert(value(path));
        Ok(target)
    }

    /// Adds a dependency of the workspace, unless the crate has one of that name.
    fn depend(&mut self, section: &str, name: &str) {
        let mut inherited = Table::from_iter([("workspace", true)]);
        inherited.set_dotted(true);
        self.0[section].or_insert(toml_edit::table())[name].or_insert(Item::Table(inherited));
    }

    pub fn take_dependencies(&mut self, other: &Self) {
        let dependencies = other.0.get("dependencies").and_then(Item::as_table_like);
        for (name, dependency) in dependencies.into_iter().flat_map(TableLike::iter) {
            self.0["dependencies"][name] = dependency.clone();
        }
    }

    /// Shows the rivals to clippy and to an editor.
    pub fn show_rivals(&mut self) {
        self.depend("dev-dependencies", "warp-testkit");
        let kit = self.0["dev-dependencies"]["warp-testkit"].as_table_like_mut();
        if let Some(kit) = kit.filter(|kit| !kit.contains_key("features")) {
            kit.insert("features", value(Array::from_iter(["bench"])));
        }
    }

    /// Otherwise Cargo would give Criterion's flags to the library's tests, which refuse them.
    pub fn keep_library_out_of_benchmarks(&mut self) {
        self.0["lib"].or_insert(toml_edit::table())["bench"].or_insert(value(false));
    }
}

fn table<'a>(parent: &'a mut Table, key: &str) -> &'a mut Item {
    parent[key].or_insert(toml_edit::table())
}

/// One that gets no heading of its own.
fn implicit_table() -> Item {
    let mut table = Table::new();
    table.set_implicit(true);
    Item::Table(table)
}
