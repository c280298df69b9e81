use super::job::driver;
use super::signs::without_lines;
use super::{Built, Evidence, Job, Language, OutsideCause, Signs, Versions};
use crate::process::stack;
use crate::process::tools::{first_of, interpreter, run, with};
use crate::source::{Remark, Source, Syntax};
use crate::text::regex;
use anyhow::Result;
use std::path::Path;
use warp_lab::Runtime;

pub const JAVASCRIPT: Language = Language {
    name: "javascript",
    extensions: &["js", "cjs", "mjs"],
    runtime: Runtime::Script,
    syntax: Syntax {
        string: r#""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`\n]*`"#,
        definition: r"\bNAME\s*\([^()]*\)\s*\{|\bNAME\s*[=:]\s*(function\b|\([^()]*\)\s*=>|\w+\s*=>|[a-z]\w{4,}\s*;)",
        reads_stdin: r"\bstdin\b|\b(readFileSync|readFile|readSync)\s*\([^()]*\b0\b",
        wrapper: Some((
            r"(?m)^[ \t]*((function|var|let|const)\s+NAME\b|NAME\s*=)",
            "a function outside any class, with no `export`",
        )),
        needs_main: false,
        ..Syntax::BRACES
    },
    signs: Signs {
        out_of_memory: "heap out of memory|allocation failed|invalid (size|array length).* [0-9]{8}",
        stack_overflow: "Maximum call stack size",
        error_name: r"(?m)^\w*Error\b",
        users_part: |words| {
            without_lines(
                words,
                r"^\s*at .*(node:|(Calls|AsOnLinux|Many|Queues)\.cjs)|^Node\.js v|^$",
            )
        },
        ..Signs::NONE
    },
    versions: Some(VERSIONS),
    build,
    set_environment: |_, _| {},
    outside_cause,
};

const VERSIONS: Versions = Versions {
    title: "Node",
    variable: "NODE",
    find: || interpreter("NODE", &["node", "nodejs"], &[&"-p", &"process.execPath"]),
    version_flag: "-v",
    recent: (18, 0),
    additions: &[
        ((16, 6), r"\.at is not"),
        ((17, 0), "structuredClone is not"),
        ((18, 0), r"\.findLast(Index)? is not"),
        ((20, 0), r"\.(toReversed|toSorted|toSpliced|with) is not"),
        ((22, 0), r"\.(groupBy|union|intersection|difference) is not"),
    ],
};

/// What BOJ tells Node that it has.
const STACK_KB: u64 = 65536;

fn build(job: &Job) -> Result<Built> {
    let node = (VERSIONS.find)()?;
    VERSIONS.require(&node, (16, 0))?;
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
        built.warnings.extend(old_priority_queue(job.source));
        let version = if built.warnings.is_empty() { "6" } else { "5" };
        built.argv = with(&node, &[&calls, &solution, &function.name, &version]);
        return Ok(built);
    }
    let names = ["Solution.cjs", "Solution.mjs"];
    let solution = first_of(&names, |name| write_and_check(name, &job.source.text))?;
    let name = solution.file_name().unwrap_or_default();
    let as_on_linux = job.install(driver!("AsOnLinux.cjs"))?;
    // If Node is promised more stack than it has, endless recursion is a bare SIGSEGV.
    let stack = format!("--stack-size={}", STACK_KB.min(stack::size_kb() / 8 * 7));
    built.argv = with(&node, &[&stack, &"--require", &as_on_linux, &name]);
    built.many = Some(with(&node, &[&job.install(driver!("Many.cjs"))?, &name]));
    built.script = Some(solution);
    Ok(built)
}

/// Up to version 5, the library takes options and gives `{ element, priority }` back.
pub(super) fn old_priority_queue(source: &Source) -> Option<Remark> {
    let with_options = r"\bnew\s+(PriorityQueue\(\s*\{|M(in|ax)PriorityQueue\(\s*\{\s*priority)";
    let with_nothing = source.line_of(r"\bnew\s+M(in|ax)PriorityQueue\(\s*\)");
    let unwraps = source.says(r"\.\s*element\b|\{[^{}]*\belement\b[^{}]*\}\s*=[^=>]");
    let line = source
        .line_of(with_options)
        .or(with_nothing.filter(|_| unwraps))?;
    let advice = "This is version 5 of the priority queue, and LeetCode is reported to have \
        version 6. There, write `new MinPriorityQueue((item) => item.cost)`, and `dequeue()` gives \
        the item itself.";
    let is_own = source.says(r"\b(class|function)\s+(Min|Max)?PriorityQueue\b");
    (!is_own).then(|| Remark::new(Some(line), advice))
}

fn outside_cause(evidence: &Evidence) -> Option<OutsideCause> {
    let module = regex("Cannot find (?:module|package) '([^']*)'").captures(evidence.message);
    // LeetCode has lodash, and more of datastructures-js than we supply.
    let global =
        regex("ReferenceError: (_|Deque|(?:Min|Max)?Heap|Stack|(?:Doubly)?LinkedList) is not");
    if let Some(global) = global
        .captures(evidence.message)
        .filter(|_| evidence.was_called)
    {
        let name = if &global[1] == "_" {
            "lodash"
        } else {
            &global[1]
        };
        return Some(OutsideCause::Refuse(format!(
            "it uses {name}. LeetCode may supply that, but we do not.\n\
             To check it here, write it with plain arrays or with `Queue`."
        )));
    }
    let name = module?.get(1)?.as_str();
    Some(
        match name.starts_with('.') || Path::new(name).is_absolute() {
            true => OutsideCause::needs_own_file(&Path::new(name).file_name()?.to_string_lossy()),
            false => OutsideCause::Refuse(format!(
                "it needs a library that is not part of Node: {name}\n\
             Check the spelling. We run the file alone, so take any other library out."
            )),
        },
    )
}
