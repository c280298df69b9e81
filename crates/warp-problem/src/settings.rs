//! The table `[package.metadata.problem]` of a problem's `Cargo.toml`.

use crate::judges::{self, Judge};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use std::time::Duration;

/// The manual says what each one means.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    #[serde(deserialize_with = "judge")]
    pub judge: Option<String>,
    pub address: Option<String>,
    #[serde(deserialize_with = "above_zero")]
    pub time_limit: Option<f64>,
    pub memory_limit: Option<std::num::NonZeroU32>,

    #[serde(deserialize_with = "above_zero")]
    pub tolerance: Option<f64>,
    /// In this many levels of lists, the order does not count.
    #[serde(deserialize_with = "depth", skip_serializing_if = "is_default")]
    pub any_order: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub compare_words: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub ignore_case: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub several_answers: bool,

    #[serde(skip_serializing_if = "is_default")]
    pub interactive: bool,
    /// Whether `warp-judge` knows the problem.
    #[serde(skip_serializing_if = "is_default")]
    pub checker: bool,
    /// The files at the top level of the paste file, if not the usual one.
    pub paste: Option<Vec<String>>,
    pub judge_adds: Option<String>,
    pub template: Option<String>,
}

impl Settings {
    pub fn is_function(&self) -> bool {
        self.template.is_some()
    }

    pub fn judge(&self) -> &'static Judge {
        let named = self
            .judge
            .as_deref()
            .and_then(|name| judges::named(name).ok());
        named.unwrap_or(&judges::UNKNOWN)
    }

    pub fn time(&self) -> Duration {
        Duration::from_secs_f64(self.time_limit.unwrap_or(5.0))
    }

    pub fn memory_mb(&self) -> usize {
        self.memory_limit.map_or(1024, |mb| mb.get() as usize)
    }
}

/// A tolerance, or a number of seconds.
pub fn positive(number: f64) -> Result<f64, &'static str> {
    match number > 0.0 && number <= 1e6 {
        true => Ok(number),
        false => Err("expected a number above 0 and up to a million, such as 2 or 1e-9"),
    }
}

fn above_zero<'a, D: Deserializer<'a>>(value: D) -> Result<Option<f64>, D::Error> {
    positive(f64::deserialize(value)?)
        .map(Some)
        .map_err(Error::custom)
}

fn judge<'a, D: Deserializer<'a>>(value: D) -> Result<Option<String>, D::Error> {
    let name = String::deserialize(value)?;
    judges::named(&name).map_err(Error::custom)?;
    Ok(Some(name))
}

fn depth<'a, D: Deserializer<'a>>(value: D) -> Result<u8, D::Error> {
    let value = Value::deserialize(value)?;
    let depth = value.as_bool().map(u64::from).or(value.as_u64());
    let depth = depth.and_then(|depth| u8::try_from(depth).ok());
    depth.ok_or_else(|| Error::custom("expected 1 or 2"))
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
