use super::job::driver;
use super::{Age, Built, Job, Language, c, gcc};
use crate::process::Argv;
use crate::process::tools::{flags, tool, with};
use crate::source::{Remark, Source, Syntax};
use crate::text::regex;
use anyhow::Result;
use warp_lab::Function;

pub const CPP: Language = Language {
    name: "cpp",
    extensions: &["cpp", "cc", "cxx", "c++", "hpp"],
    syntax: Syntax {
        reads_input: r"\b(cin|stdin|i?fstream|\w*scanf\w*|getchar\w*|gets|read|mmap)\b",
        wrapper: Some((
            r"\b(class|struct)\s+Solution\b",
            "a method of `class Solution`",
        )),
        ..Syntax::BRACES
    },
    age: Some(Age {
        title: "a C++ compiler of version",
        variable: "CXX",
        find: compiler,
        version_flag: "-dumpversion",
        recent: (10, 0),
        additions: &[],
    }),
    build,
    ..c::C
};

// GCC's own `bits/stdc++.h` takes most of the compile time, so our shorter one comes first.
const USUAL: &str = "-std=gnu++20";
const ALL_HEADERS: &str = "-std=gnu++2b -DWARP_JUDGE_ALL_HEADERS";
const OLD: &str = "-std=gnu++14 -DWARP_JUDGE_ALL_HEADERS";
const BARE: &str = "-std=gnu++17 -DWARP_JUDGE_BARE";
const OLD_COMPILER: &str = "-std=gnu++1z -DWARP_JUDGE_ALL_HEADERS";

/// The judges' library still has these, and HackerRank's template uses two. Apple's drops them.
const KEEP_REMOVED: &str = "-D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS \
    -D_LIBCPP_ENABLE_CXX20_REMOVED_NEGATORS -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE \
    -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION";

fn compiler() -> Result<Argv> {
    tool("CXX", &["g++", "clang++", "c++"])
}

fn build(job: &Job) -> Result<Built> {
    let mut compiler = [compiler()?, flags(KEEP_REMOVED)].concat();
    let mut main = job.write("Solution.cpp", &job.source.text)?;
    if let Some(function) = job.function {
        main = job.install(driver!("Calls.cpp"))?;
        compiler.push(format!("-DWARP_JUDGE_CALL={}", call(job, function)).into());
    }
    job.write("include/bits/stdc++.h", driver!("stdc++.h").1)?;
    let compiler = with(
        &compiler,
        &[&main, &"-isystem", &job.folder.join("include")],
    );
    let mut built = gcc::build(job, &compiler, USUAL, remedy)?;
    if job.rules.refuses_missing_return {
        let advice = "This function can get to its end with no `return`. The judge is reported to \
            refuse such code, even if that never happens. Add a last `return`.";
        let places = built
            .compiler_warnings
            .extract_if(.., |it| gcc::lacks_return(it));
        built
            .warnings
            .extend(places.map(|place| Remark::new(place.line, advice)));
    }
    Ok(built)
}

pub(super) fn remedy(words: &str, dialect: &str) -> Option<&'static str> {
    let says = |pattern| regex(pattern).is_match(words);
    // A global such as `visit` collides with newer libraries, or with headers that it never asked for.
    let collides = says(
        "is ambiguous|different kind of|conflicts with|redefinition of .* as|C\\+\\+17 does not",
    );
    let lacks_a_name = says(
        "not declared|undeclared|not a member|no member\
         |no (template|type) named|does not name a|incomplete type",
    );
    match dialect {
        USUAL if says("(unrecognized|invalid).*-std=") => Some(OLD_COMPILER),
        USUAL | OLD_COMPILER if collides => Some(OLD),
        USUAL if lacks_a_name => Some(ALL_HEADERS),
        OLD => Some(BARE),
        _ => None,
    }
}

fn call(job: &Job, function: Function) -> String {
    let arguments = job.arguments(|index| format!("arguments[{index}]"));
    // `new T()` gives members their first values, and keeps a large object off the stack.
    let owner =
        class_with(job.source, function.name).map(|it| format!("std::make_unique<{it}>()->"));
    format!(
        "{}{}({arguments})",
        owner.unwrap_or_default(),
        function.name
    )
}

/// The class that is open where the function's name first stands.
pub(super) fn class_with(source: &Source, function: &str) -> Option<String> {
    let (before, _) = source.code.split_once(function)?;
    let class = regex(r"\b(?:class|struct)\s+(\w+)[^;{()]*\{");
    let mut classes = class.captures_iter(before);
    let open = classes.find(|class| {
        let head = class.get(0);
        head.is_some_and(|head| source.end_of_block(head.end()) > before.len())
    });
    open.map(|class| class[1].to_owned())
}
