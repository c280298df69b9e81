use super::job::driver;
use super::pythons::{self, write_solution};
use super::{Built, Evidence, Job, Language, OutsideCause, Versions, python2};
use crate::process::tools::{flags, interpreter, run, with, words_of};
use crate::source::{Remark, Source};
use anyhow::{Result, bail};

pub const PYTHON: Language = Language {
    versions: Some(VERSIONS),
    outside_cause: |it| python2::outside_cause(it).or_else(|| pythons::outside_cause(it)),
    ..pythons::language("python", build)
};

const VERSIONS: Versions = Versions {
    title: "Python",
    variable: "PYTHON",
    find: || interpreter("PYTHON", NAMES, &[&"-X", &"utf8", &"-c", &OWN_PATH]),
    version_flag: "-V",
    recent: (3, 10),
    additions: &[
        ((3, 8), "'(isqrt|prod|comb)'"),
        (
            (3, 9),
            "'type' object is not subscriptable|'(cache|lcm|remove(pre|suf)fix)'",
        ),
        (
            (3, 10),
            r"for \|: '(type|\S*Alias)'|'(pairwise|bit_count|TypeAlias)'|keyword argument.*bisect|(bisect|zip).*keyword",
        ),
        ((3, 11), "'Self'"),
        ((3, 12), "'batched'"),
    ],
};

const OWN_PATH: &str = "import sys; print(sys.executable)";
/// On Windows, `python3` and `python` are often the Store's stubs.
const NAMES: &[&str] = if cfg!(windows) {
    &["py", "python", "python3"]
} else {
    &["python3", "python"]
};

fn build(job: &Job) -> Result<Built> {
    let python = (VERSIONS.find)()?;
    VERSIONS.require(&python, (3, 6))?;
    let solution = write_solution(job, "")?;
    let compile = [python.clone(), flags("-I -S -X utf8 -m py_compile")].concat();
    if let Err(error) = run(&with(&compile, &[&solution])) {
        return match python2::outside_cause(&Evidence {
            source: job.source,
            was_called: job.function.is_some(),
            message: words_of(&error),
            printed_answer: false,
        }) {
            Some(OutsideCause::Use(language)) => (language.build)(job).map_err(|_| error),
            Some(OutsideCause::Refuse(reason)) => bail!("{}: {reason}", job.source.name),
            None => Err(error),
        };
    }

    let mut built = Built {
        argv: with(&python, &[&"Solution.py"]),
        script: Some(solution),
        can_unbuffer: true,
        own_mb: 16,
        ..Built::default()
    };
    match job.function {
        Some(_) => built.argv = with(&python, &[&job.install(driver!("Calls.py"))?]),
        None => {
            built.many = Some(with(&python, &[&job.install(driver!("Many.py"))?]));
            built.warnings.extend(unimported_type(job.source));
        }
    }
    Ok(built)
}

/// From 3.14 on, Python does not look at annotations, so this goes unseen.
pub(super) fn unimported_type(source: &Source) -> Option<Remark> {
    let line = source.line_of(r"\bdef\s.*(:|->)\s*(List|Dict|Set|Tuple|Deque|Optional)\[")?;
    let advice = "Import this type from `typing`. Without that, Python before 3.14 stops here.";
    (!source.says(r"\b(typing|__future__)\b")).then(|| Remark::new(Some(line), advice))
}
