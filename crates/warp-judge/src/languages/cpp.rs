use super::job::driver;
use super::{Built, Job, Language, Versions, c, gcc};
use crate::process::Argv;
use crate::process::tools::{flags, tool, with};
use crate::source::{Remark, Syntax};
use crate::text::regex;
use anyhow::Result;
use warp_lab::Function;

pub const CPP: Language = Language {
    name: "cpp",
    extensions: &["cpp", "cc", "cxx", "c++", "hpp"],
    syntax: Syntax {
        wrapper: Some((
            r"\b(class|struct)\s+Solution\b",
            "a method of a `class Solution` at the top level",
        )),
        ..c::C.syntax
    },
    versions: Some(Versions {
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
    let (mut built, dialect) = gcc::build(job, &compiler, USUAL, remedy)?;
    if dialect == OLD || dialect == BARE {
        let standard = if dialect == OLD { "C++14" } else { "C++17" };
        let advice = format!(
            "This does not compile as C++20, so we built it as {standard}. Choose that on the \
             judge. Often a global name, such as `visit`, is in the newer library too, and a new \
             name is enough."
        );
        built.warnings.push(Remark::new(None, advice));
    }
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
    let owners = job.source.owners(function.name);
    match owners.iter().find(|classes| !classes.is_empty()) {
        // `new T()` gives members their first values, and keeps a large object off the stack.
        Some(classes) => format!(
            "std::make_unique<{}>()->{}({arguments})",
            classes.join("::"),
            function.name
        ),
        None => format!("{}({arguments})", function.name),
    }
}
