//! Makes the one file that a judge takes, from a solution and the workspace's files that it uses.

mod flatten;
mod source;

use flatten::Flattener;
use source::{Source, sources_of};
use std::collections::BTreeSet;

const CORE: &str = "warp-bfs";

/// `parts` are paths within the problem's crate. What `judge_adds` defines is left out.
pub fn paste(problem: &str, parts: &[&str], judge_adds: &str) -> Result<String, String> {
    let judge = Source::parse(problem, "the judge's code", judge_adds)?;
    let mut sources = sources_of(problem)?;
    let mut chosen = Vec::new();
    for part in parts {
        let index = sources.iter().position(|source| source.path == *part);
        chosen.push(sources.remove(index.ok_or(format!("needs {part}, which is missing"))?));
    }
    sources.extend(sources_of(CORE)?);

    let modules = sources.iter().chain(&chosen).map(Source::module);
    let roots = ["crate", CORE, problem].map(|name| name.replace('-', "_"));
    let local_names: BTreeSet<String> = modules.chain(roots).collect();

    // Each new file goes on top, so that a reader meets the idea before its use.
    let mut lone_items = Vec::new();
    loop {
        let mut flattener = Flattener::new(&local_names);
        let texts: Vec<String> = chosen.iter().map(|file| flattener.flatten(file)).collect();
        flattener.wanted.retain(|(_, name)| {
            let mut present = chosen.iter().chain(&lone_items).chain([&judge]);
            !present.any(|source| source.defines(name))
        });
        let offers = |source: &Source| {
            let mut wanted = flattener.wanted.iter();
            wanted.find(|(package, name)| *package == source.package && source.defines(name))
        };
        let adds_a_used_method = |source: &Source| {
            let is_pasted = |kind: &str| chosen.iter().any(|source| source.defines(kind));
            (source.methods()).any(|(kind, name)| is_pasted(&kind) && flattener.calls(&name))
        };
        let needed = |source: &Source| offers(source).is_some() || adds_a_used_method(source);
        let Some(index) = sources.iter().position(needed) else {
            refuse_what_the_judge_has(&judge, &chosen)?;
            let title = format!("// {problem}. Made by `cargo refresh` in warp-bfs (MIT).\n");
            let lone_items = lone_items.iter().map(|item| item.text.clone());
            let pieces: Vec<String> = [title].into_iter().chain(lone_items).chain(texts).collect();
            return Ok(pieces.join("\n"));
        };
        match offers(&sources[index]).and_then(|(_, name)| sources[index].lone_item(name)) {
            Some(item) => lone_items.push(item),
            None => chosen.insert(0, sources.remove(index)),
        }
    }
}

/// A judge that calls a function has its own `Solution` and `main`, and refuses a second.
fn refuse_what_the_judge_has(judge: &Source, chosen: &[Source]) -> Result<(), String> {
    for name in ["Solution", "main"]
        .into_iter()
        .filter(|it| judge.defines(it))
    {
        if let Some(source) = chosen.iter().find(|source| source.defines(name)) {
            return Err(format!(
                "would hold `{name}` from {}, and the judge has its own.\n\
                 Keep `Solution` and `main` in src/main.rs, and your solution in other files.",
                source.path
            ));
        }
    }
    Ok(())
}
