use super::job::driver;
use super::tools::{first_of, run, with, working_tool};
use super::{Built, Excuse, Failed, Job, Language, Signs, Syntax, without_lines};
use crate::process::Argv;
use crate::text::regex;
use anyhow::Result;
use warp_lab::Runtime;

pub const JAVASCRIPT: Language = Language {
    extensions: &["js", "cjs", "mjs"],
    runtime: Runtime::Script,
    syntax: Syntax {
        string: r#""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`\n]*`"#,
        definition: r"\bNAME\s*\([^()]*\)\s*\{|\bNAME\s*[=:]\s*(function\b|\([^()]*\)\s*=>|\w+\s*=>|[a-z]\w{4,}\s*;)",
        reads_input: r"\b(stdin|readFileSync|readFile|readSync|createReadStream)\b",
        prints: r"\b(console|stdout)\b",
        wrapper: Some((
            r"(?m)^[ \t]*(export\s+(default\s+)?)?((function|var|let|const)\s+NAME\b|NAME\s*=)",
            "a function outside any class",
        )),
        ..Syntax::BRACES
    },
    signs: Signs {
        out_of_memory: "heap out of memory|allocation failed|invalid (size|array length).* [0-9]{8}",
        stack_overflow: "Maximum call stack size",
        error_name: r"(?m)^\w*Error\b",
        shorten: |words| {
            without_lines(
                words,
                r"^\s*at .*(node:|(Calls|Launch|Many|Queues)\.cjs)|^Node\.js v|^$",
            )
        },
        ..Signs::NONE
    },
    build,
    // Node would parse these certificates at every start, which triples its time.
    set_environment: |command, _| _ = command.env_remove("NODE_EXTRA_CA_CERTS"),
    excuse,
};

/// BOJ's flag. On Windows the real stack is 8 MB, and a larger figure breaks every program.
const STACK: &str = if cfg!(windows) {
    "--stack-size=7000"
} else {
    "--stack-size=65536"
};

fn build(job: &Job) -> Result<Built> {
    let node: Argv = working_tool("NODE", &["node", "nodejs"], |shim| {
        // A version manager's shim costs more than a board does, so find what it stands for.
        let [path, _] = run(&with(&shim, &[&"-p", &"process.execPath"]))?;
        Ok(vec![path.trim().into()])
    })?;
    let write_and_check = |name: &str, text: &str| {
        let solution = job.write(name, text)?;
        run(&with(&node, &[&"--check", &solution]))?;
        Ok(solution)
    };
    let mut built = Built {
        own_mb: 64,
        ..Built::default()
    };

    if let Some(function) = job.function {
        let text = regex(r"(?m)^[ \t]*export\s+(default\s+)?").replace_all(&job.source.text, "");
        let solution = write_and_check("Solution.cjs", &text)?;
        job.install(driver!("Queues.cjs"))?;
        let calls = job.install(driver!("Calls.cjs"))?;
        built.argv = with(&node, &[&calls, &solution, &function.name]);
        return Ok(built);
    }
    let names = ["Solution.cjs", "Solution.mjs"];
    let solution = first_of(&names, |name| write_and_check(name, &job.source.text))?;
    let launch = job.install(driver!("Launch.cjs"))?;
    built.argv = with(&node, &[&STACK, &launch, &solution]);
    let many = job.install(driver!("Many.cjs"))?;
    built.many = Some(with(&node, &[&many, &solution]));
    Ok(built)
}

fn excuse(failed: &Failed) -> Option<Excuse> {
    let module = regex("Cannot find (?:module|package) '([^']*)'").captures(failed.message);
    // LeetCode has lodash, and more of datastructures-js than we supply.
    let global =
        regex("ReferenceError: (_|Deque|(?:Min|Max)?Heap|Stack|(?:Doubly)?LinkedList) is not");
    let global = global
        .captures(failed.message)
        .filter(|_| failed.was_called);
    let name = module.or(global)?.get(1)?.as_str();
    Some(Excuse::missing_library(if name == "_" {
        "lodash"
    } else {
        name
    }))
}
