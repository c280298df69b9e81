//! A function's answer, which is one JSON value.

use super::is_close;
use crate::Settings;
use serde_json::Value;
use std::cmp::Ordering;

/// LeetCode's usual allowance for a real number.
const USUAL_TOLERANCE: f64 = 1e-5;

/// A text that is no value stays as it is.
pub fn normal(settings: &Settings, answer: &str) -> String {
    let Some(mut value) = value_in(answer) else {
        return answer.trim_end().into();
    };
    sort(&mut value, settings.any_order);
    match settings.ignore_case {
        true => value.to_string().to_lowercase(),
        false => value.to_string(),
    }
}

fn value_in(answer: &str) -> Option<Value> {
    match &mut warp_text::values(answer).ok()?[..] {
        [value] => Some(value.take()),
        // As in `2, nums = [1,2,_]`: the length, and that many values.
        [Value::Number(length), Value::Array(list)] => {
            Some(list.get(..length.as_u64()? as usize)?.into())
        }
        _ => None,
    }
}

pub fn is_same(settings: &Settings, expected: &str, got: &str) -> bool {
    expected.trim_end() == got.trim_end()
        || match [expected, got].map(serde_json::from_str) {
            [Ok(expected), Ok(got)] => is_same_value(settings.tolerance, &expected, &got),
            _ => false,
        }
}

fn is_same_value(tolerance: Option<f64>, expected: &Value, got: &Value) -> bool {
    if let (Value::Array(expected), Value::Array(got)) = (expected, got) {
        let mut pairs = expected.iter().zip(got);
        return expected.len() == got.len() && pairs.all(|(a, b)| is_same_value(tolerance, a, b));
    }
    let usual = (expected.is_f64() || got.is_f64()).then_some(USUAL_TOLERANCE);
    match (expected.as_f64(), got.as_f64(), tolerance.or(usual)) {
        (Some(expected), Some(got), Some(tolerance)) => is_close(expected, got, tolerance),
        _ => expected == got,
    }
}

fn sort(value: &mut Value, depth: u8) {
    if let Value::Array(items) = value
        && depth > 0
    {
        items.iter_mut().for_each(|item| sort(item, depth - 1));
        items.sort_by(order);
    }
}

/// Numbers go by their value, so that close ones come to stand side by side.
fn order(a: &Value, b: &Value) -> Ordering {
    if let (Value::Array(a), Value::Array(b)) = (a, b) {
        let mut orders = a.iter().zip(b).map(|(a, b)| order(a, b));
        return orders
            .find(|order| order.is_ne())
            .unwrap_or(a.len().cmp(&b.len()));
    }
    let by_value = a
        .as_f64()
        .partial_cmp(&b.as_f64())
        .unwrap_or(Ordering::Equal);
    by_value.then_with(|| a.to_string().cmp(&b.to_string()))
}
