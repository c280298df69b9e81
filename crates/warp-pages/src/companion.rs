//! Reads the JSON that the Competitive Companion extension sends for a problem.

use crate::address::{Address, crate_name};
use crate::page::{Page, Sample};
use crate::statement::file_warning;
use crate::text::{join, plain};
use anyhow::{Context, Result};
use serde_json::Value;

/// A problem that the browser sent.
#[derive(Clone, Debug, PartialEq)]
pub struct Arrival {
    /// A short crate name from the address, such as `codeforces-1857a` or `abc086-c`. It has only
    /// small ASCII letters, digits and `-`, and starts with a letter.
    pub name: String,
    /// The extension sends no statement, so this says nothing of how answers are compared.
    pub page: Page,
}

/// The problems that one click sends, each in a request of its own.
pub struct Batch {
    pub id: String,
    pub size: u64,
}

pub fn read(body: &[u8]) -> Result<(Arrival, Batch)> {
    let problem: Value = serde_json::from_slice(body).context("it is not JSON")?;
    let title = field(&problem, "/name", Value::as_str)?.unwrap_or_default();
    let address = match field(&problem, "/url", Value::as_str)? {
        None | Some("") => None,
        Some(url) => Some(Address::parse(url).context("its `url` is not a web address")?),
    };
    let is_interactive = field(&problem, "/interactive", Value::as_bool)?.unwrap_or(false);
    let tests = field(&problem, "/tests", Value::as_array)?.context("it has no `tests`")?;
    let samples = tests.iter().filter(|_| !is_interactive).map(sample);
    let limit =
        |path| anyhow::Ok(field(&problem, path, Value::as_f64)?.filter(|&limit| limit > 0.0));
    let files = [&problem["input"], &problem["output"]].into_iter();
    let files = files.filter(|stream| stream["type"] == "file" || stream["type"] == "regex");
    let file_name = |stream: &Value| {
        stream["fileName"]
            .as_str()
            .or(stream["pattern"].as_str())
            .map(file_warning)
    };

    let page = Page {
        judge: address
            .as_ref()
            .and_then(Address::site)
            .map(|site| site.judge),
        address: address.as_ref().map(|address| address.text.into()),
        samples: samples.collect::<Result<_>>()?,
        time_limit: limit("/timeLimit")?.map(|milliseconds| milliseconds / 1000.0),
        memory_limit: limit("/memoryLimit")?.map(|megabytes| megabytes.ceil() as u64),
        is_interactive,
        warnings: files.filter_map(file_name).collect(),
        ..Page::default()
    };
    let name = address.map_or_else(|| crate_name(title), |address| address.name());
    let batch = Batch {
        id: field(&problem, "/batch/id", Value::as_str)?
            .unwrap_or_default()
            .into(),
        size: field(&problem, "/batch/size", Value::as_u64)?.unwrap_or(1),
    };
    Ok((Arrival { name, page }, batch))
}

/// A field may be missing, but it may not have another type.
fn field<'a, T>(
    object: &'a Value,
    path: &str,
    typed: fn(&'a Value) -> Option<T>,
) -> Result<Option<T>> {
    let value = object.pointer(path).filter(|value| !value.is_null());
    let typed =
        |value| typed(value).with_context(|| format!("its `{}` has the wrong type", &path[1..]));
    value.map(typed).transpose()
}

fn sample(test: &Value) -> Result<Sample> {
    let file = |key: &str| {
        let text = test[key]
            .as_str()
            .with_context(|| format!("one of its tests has no `{key}`"))?;
        anyhow::Ok(join(&plain(text).lines().collect::<Vec<_>>()))
    };
    Ok(Sample {
        input: file("input")?,
        answer: file("output")?,
    })
}
