use crate::program::build::{Argv, Job, tool, with};
use anyhow::Result;

pub fn build(job: &Job) -> Result<Argv> {
    let entry = "\nuse crate::*;\n\
        pub fn warp_judge_entry(board: Vec<Vec<i32>>) -> i32 { Solution::snakes_and_ladders(board) }";
    let main = if job.leetcode {
        job.write("Solution.rs", &(job.source.text.clone() + entry))?;
        job.write("Driver.rs", include_str!("../../../drivers/Driver.rs"))?
    } else {
        job.write("Solution.rs", &job.source.text)?
    };
    let binary = job.folder.join("program.exe");
    let compile = with(
        &tool("RUSTC", &["rustc"])?,
        &[&main, &"-O", &"--cap-lints=allow", &"-o", &binary],
    );
    job.first_of(&["2021", "2024", "2018", "2015"], |edition| {
        job.run(&with(&compile, &[&"--edition", edition]))
    })?;
    Ok(vec![binary.into()])
}
