//! Taking the settings out of an older `tests/judge.rs`, where they are calls.

use anyhow::{Context, Result};
use std::collections::HashMap;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, ExprMethodCall, Lit};
use warp_problem::Settings;

const CALLS: [&str; 6] = [
    "tolerance",
    "any_order",
    "time_limit",
    "judge_adds",
    "paste",
    "also_on_old_rustc",
];

#[derive(Default)]
struct Found<'a> {
    calls: Vec<&'a ExprMethodCall>,
    /// Each `const` and `let` by its name: its value, and the place of its whole statement.
    names: HashMap<String, (&'a Expr, Range<usize>)>,
}

/// The settings, and the text without them.
pub fn take_settings(text: &str) -> Result<(Settings, String)> {
    let (file, mut found) = (syn::parse_file(text)?, Found::default());
    found.visit_file(&file);
    let (mut settings, mut unwanted) = (Settings::default(), Vec::new());
    for call in &found.calls {
        let place = call.dot_token.span().byte_range().start..call.span().byte_range().end;
        let mut value = call.args.first();
        if let Some(Expr::Path(path)) = value
            && let Some(name) = path.path.get_ident().map(ToString::to_string)
            && let Some((named, statement)) = found.names.get(&name)
        {
            value = Some(named);
            let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
            let code_uses = words.filter(|word| *word == name).count();
            unwanted.extend((code_uses == 2).then(|| statement.clone()));
        }
        set(&mut settings, &call.method.to_string(), value).with_context(|| {
            format!(
                "cannot read `{}`. Write its value plainly, and try again",
                &text[place.clone()]
            )
        })?;
        unwanted.push(place);
    }
    let mut text = text.to_owned();
    unwanted.sort_by_key(|place| place.start);
    unwanted
        .into_iter()
        .rev()
        .for_each(|place| text.replace_range(place, ""));
    Ok((settings, text))
}

fn set(settings: &mut Settings, call: &str, value: Option<&Expr>) -> Option<()> {
    match call {
        "tolerance" => settings.tolerance = Some(number(value?)?.max(f64::EPSILON)),
        "any_order" => settings.any_order = number(value?)? as u8,
        "time_limit" => settings.time_limit = Some(number(value?)?),
        "judge_adds" => settings.judge_adds = Some(string(value?)?),
        "paste" => settings.paste = Some(strings(value?)?),
        _ => {}
    }
    Some(())
}

fn number(value: &Expr) -> Option<f64> {
    let Expr::Lit(literal) = value else {
        return None;
    };
    match &literal.lit {
        Lit::Int(number) => number.base10_parse().ok(),
        Lit::Float(number) => number.base10_parse().ok(),
        _ => None,
    }
}

fn string(value: &Expr) -> Option<String> {
    let Expr::Lit(literal) = value else {
        return None;
    };
    let Lit::Str(text) = &literal.lit else {
        return None;
    };
    Some(text.value())
}

fn strings(value: &Expr) -> Option<Vec<String>> {
    match value {
        Expr::Reference(reference) => strings(&reference.expr),
        Expr::Array(array) => array.elems.iter().map(string).collect(),
        _ => None,
    }
}

impl<'a> Visit<'a> for Found<'a> {
    fn visit_expr_method_call(&mut self, call: &'a ExprMethodCall) {
        // The receiver goes first, so that the last call of a chain wins, as it did.
        visit::visit_expr_method_call(self, call);
        if CALLS.iter().any(|name| call.method == name) {
            self.calls.push(call);
        }
    }

    fn visit_item_const(&mut self, item: &'a syn::ItemConst) {
        self.names.insert(
            item.ident.to_string(),
            (&item.expr, item.span().byte_range()),
        );
    }

    fn visit_local(&mut self, local: &'a syn::Local) {
        if let (syn::Pat::Ident(name), Some(value)) = (&local.pat, &local.init) {
            self.names.insert(
                name.ident.to_string(),
                (&value.expr, local.span().byte_range()),
            );
        }
        visit::visit_local(self, local);
    }
}

#[cfg(test)]
mod tests {
    use super::take_settings;
    use pretty_assertions::assert_eq;
    use warp_problem::Settings;

    #[test]
    fn the_settings_leave_and_the_own_rule_stays() {
        let text = "const MAIN: &str = \"fn main() {}\";fn main() { let error = 1e-9; problem!()\
            .tolerance(error).accepts(|_, _, got| f(got, error))/* mine */.any_order(2).time_limit(2)\
            .judge_adds(MAIN).test() }";
        let settings = Settings {
            tolerance: Some(1e-9),
            any_order: 2,
            time_limit: Some(2.0),
            judge_adds: Some("fn main() {}".into()),
            ..Settings::default()
        };
        let rest = "fn main() { let error = 1e-9; problem!().accepts(|_, _, got| f(got, error))/* mine */.test() }";
        assert_eq!(take_settings(text).unwrap(), (settings, rest.into()));
    }

    #[test]
    fn a_value_that_we_would_have_to_compute_is_named() {
        let error =
            take_settings("fn main() { problem!().time_limit(2 * SLOW).test() }").unwrap_err();
        assert_eq!(
            error.to_string(),
            "cannot read `.time_limit(2 * SLOW)`. Write its value plainly, and try again"
        );
    }
}
