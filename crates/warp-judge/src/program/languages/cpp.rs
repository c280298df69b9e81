use crate::program::build::{Argv, Job, tool, with};
use anyhow::Result;

pub fn build(job: &Job) -> Result<Argv> {
    let compiler = tool("CXX", &["g++", "clang++", "c++"])?;
    let mut main = job.write("Solution.cpp", &job.source.text)?;
    if job.leetcode {
        main = job.write("Driver.cpp", include_str!("../../../drivers/Driver.cpp"))?;
    }
    job.write(
        "include/bits/stdc++.h",
        include_str!("../../../drivers/stdc++.h"),
    )?;
    let (include, binary) = (job.folder.join("include"), job.folder.join("program.exe"));
    let common = with(
        &compiler,
        &[
            &main,
            &"-o",
            &binary,
            &"-w",
            &"-DONLINE_JUDGE",
            &"-DBOJ",
            &"-idirafter",
            &include,
        ],
    );
    let mode = if job.instrumented {
        "-g -fsanitize=address -D_GLIBCXX_ASSERTIONS"
    } else if !job.leetcode && links_statically(job, &compiler) {
        "-O2 -static"
    } else {
        "-O2"
    };
    // A global such as `visit` collides with newer libraries, or with headers that it never asked for.
    let dialects = [
        "-std=gnu++20",
        "-std=gnu++14",
        "-std=gnu++2b",
        "-std=gnu++17 -DWARP_JUDGE_BARE",
    ];
    job.first_of(&dialects, |dialect| {
        let flags = dialect.split(' ').chain(mode.split(' ')).map(Into::into);
        job.run(&common.iter().cloned().chain(flags).collect::<Argv>())
    })?;
    Ok(vec![binary.into()])
}

/// Loading the shared C++ library takes longer than a board does, but not every system has the
/// static one. A compiler that lacks a file prints its bare name.
fn links_statically(job: &Job, compiler: &Argv) -> bool {
    ["libc.a", "libstdc++.a"].iter().all(|library| {
        let found = job.run(&with(compiler, &[&format!("-print-file-name={library}")]));
        found.is_ok_and(|path| cfg!(target_os = "linux") && path.starts_with('/'))
    })
}
