use crate::program::build::{Argv, Job, tool, with};
use crate::program::regex;
use anyhow::Result;

pub fn build(job: &Job) -> Result<Argv> {
    let shim = tool("NODE", &["node", "nodejs"])?;
    let node = [job
        .run(&with(&shim, &[&"-p", &"process.execPath"]))?
        .trim()
        .into()];
    let check = |name: &str, text: &str| {
        let source = job.write(name, text)?;
        job.run(&with(&node, &[&"--check", &source]))?;
        Ok(source)
    };
    let main = if job.leetcode {
        check(
            "Solution.cjs",
            &regex(r"(?m)^[ \t]*export\s+(default\s+)?").replace_all(&job.source.text, ""),
        )?;
        job.write("Driver.cjs", include_str!("../../../drivers/Driver.cjs"))?
    } else {
        job.first_of(&["Solution.cjs", "Solution.mjs"], |name| {
            check(name, &job.source.text)
        })?
    };
    Ok(with(&node, &[&main]))
}
