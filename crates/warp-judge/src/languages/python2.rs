//! Python 2 is LeetCode's "Python". Its files end in `.py` too, so one is known by how it fails
//! under Python 3.

use super::job::driver;
use super::pythons::{self, write_solution};
use super::{Built, Evidence, Job, Language, OutsideCause};
use crate::process::Argv;
use crate::process::tools::{self, run, with};
use crate::source::{Remark, Source};
use crate::text::regex;
use anyhow::Result;

pub static PYTHON_2: Language = pythons::language("python2", build);

/// LeetCode's template for Python 2.
const TEMPLATE: &str = r"\bclass\s+Solution\s*\(\s*object\s*\)";
const ONLY_IN_3: &str =
    r#"->|:=|\bnonlocal\b|\bdef\s+\w+\s*\([^)]*:|\bf["']|\binput\(\)\.|@(lru_)?cache"#;
const ONLY_IN_2: &str = "Missing parentheses in call to 'print'|parameters cannot be parenthesized\
    |No module named 'Queue'\
    |name '(xrange|raw_input|long|unicode|cmp)' is not\
    |no attribute '(maxint|iteritems|itervalues|iterkeys|has_key)'";
/// In Python 2 these are lists, and any two values can be compared.
const WORKS_IN_2: &str =
    "(Type|Attribute)Error.*('(range|map|zip|filter|dict_\\w+)'|between instances)";

fn interpreter() -> Result<Argv> {
    let ask = "import sys; print sys.executable";
    tools::interpreter(
        "PYTHON2",
        &["python2", "python2.7", "py -2"],
        &[&"-c", &ask],
    )
}

fn build(job: &Job) -> Result<Built> {
    let python = interpreter()?;
    // A byte-order mark tells Python 2 that the file is UTF-8, and adds no line.
    let mut main = write_solution(job, "\u{feff}")?;
    let compile = "import sys; compile(open(sys.argv[1]).read(), sys.argv[1], 'exec')";
    run(&with(&python, &[&"-c", &compile, &main]))?;
    if job.function.is_some() {
        main = job.install(driver!("Calls2.py"))?;
    }
    let mut built = Built {
        argv: with(&python, &[&main]),
        can_unbuffer: true,
        own_mb: 16,
        notes: vec!["The file was run under Python 2.".into()],
        ..Built::default()
    };
    if !job.source.says(TEMPLATE) {
        let advice = "This is Python 2, and it fails under Python 3. Choose Python 2 on the \
            judge, or change the code.";
        built.warnings.push(Remark::new(None, advice));
    }
    Ok(built)
}

pub(super) fn outside_cause(evidence: &Evidence) -> Option<OutsideCause> {
    let sign = sign_of_python_2(evidence)?;
    Some(match interpreter() {
        Ok(_) => OutsideCause::Use(&PYTHON_2),
        Err(_) => OutsideCause::Refuse(format!(
            "this looks like Python 2, and there is no Python 2 here.\n{sign}\n\
             Install Python 2 or set PYTHON2, or change the code to Python 3."
        )),
    })
}

pub(super) fn sign_of_python_2(evidence: &Evidence) -> Option<String> {
    if evidence.source.says(ONLY_IN_3) {
        return None;
    }
    let (source, error) = (evidence.source, evidence.message.trim_end().lines().last());
    let says = |pattern| error.filter(|error| regex(pattern).is_match(error));
    let has_template = source.says(TEMPLATE);
    if let Some(error) = says(ONLY_IN_2).or(says(WORKS_IN_2).filter(|_| has_template)) {
        return Some(format!("Python 3 says: {error}"));
    }
    let may_floor = has_template || (evidence.was_called && says("TypeError.*float").is_some());
    let line = line_with_division(source).filter(|_| may_floor)?;
    Some(format!(
        "Line {line} divides with `/`. To round down in Python 3, write `//`."
    ))
}

/// The first `/` whose result is not rounded by the code around it.
fn line_with_division(source: &Source) -> Option<usize> {
    let (divides, rounds) = (regex("(^|[^/])/[^/]"), regex(r"\b(int|floor|ceil)\("));
    let mut lines = source.code.lines();
    let index = lines.position(|line| divides.is_match(line) && !rounds.is_match(line))?;
    Some(index + 1)
}
