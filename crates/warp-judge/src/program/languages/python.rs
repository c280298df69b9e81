use crate::program::build::{Argv, Job, tool, with};
use crate::program::regex;
use anyhow::{Context, Result};

pub fn build(job: &Job) -> Result<Argv> {
    // A version manager's shim costs more than a board does, so find what it stands for.
    let ask = "import sys; print(sys.executable, *filter(None, sys.path), sep='\\n')";
    let paths = job.run(&with(
        &tool("PYTHON", &["python3", "python"])?,
        &[&"-c", &ask],
    ))?;
    let paths: Argv = paths.lines().map(Into::into).collect();
    let (python, search_path) = paths
        .split_at_checked(1)
        .context("PYTHON is not a Python")?;
    // The copy is UTF-8, whatever the file declares.
    let text = regex(r"(?m)^[ \t]*#.*coding[:=].*").replace(&job.source.text, "");
    let mut main = job.write("Solution.py", &text)?;
    job.run(&with(python, &[&"-I", &"-S", &"-m", &"py_compile", &main]))?;
    if job.leetcode {
        main = job.write("Driver.py", include_str!("../../../drivers/Driver.py"))?;
    }
    let launch = job.write("Launch.py", include_str!("../../../drivers/Launch.py"))?;
    Ok([&with(python, &[&"-S", &launch, &main]), search_path].concat())
}
