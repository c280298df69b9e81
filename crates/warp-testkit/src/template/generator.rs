//! Writing a first `inputs.rs` from the template's types.

use super::{Function, Kind, Template};

/// The functions that a first generator may call, with a blank line between them.
const HELPERS: &str = include_str!("../../templates/helpers.rs");

impl Template {
    /// The body of `input`, and the functions that it calls.
    pub fn generator(&self) -> (String, String) {
        let body = match &self.functions[..] {
            [only] => only.test_text(),
            [_new, encode, _decode] if self.owner == "Codec" => encode.test_text(),
            [new, methods @ ..] => self.calls(new, methods),
            [] => unreachable!("a template has a function"),
        };
        let words: Vec<&str> = body.split(['(', ')', '[', ' ']).collect();
        let is_called = |helper: &&str| {
            let name = helper
                .split_once("fn ")
                .and_then(|(_, rest)| rest.split_once('('));
            name.is_some_and(|(name, _)| words.contains(&name))
        };
        let helpers = HELPERS.split("\n\n").filter(is_called);
        let helpers = helpers.map(|helper| format!("\n{helper}\n")).collect();
        (body, helpers)
    }

    fn calls(&self, new: &Function, methods: &[Function]) -> String {
        let arguments = |function: &Function| {
            let values: Vec<String> = function
                .parameters
                .iter()
                .map(|it| it.kind.random_value())
                .collect();
            format!("vec![{}]", values.join(", "))
        };
        let arm = |(index, method): (usize, &Function)| {
            let pattern = if index + 1 < methods.len() {
                index.to_string()
            } else {
                "_".into()
            };
            format!(
                "{pattern} => ({:?}, {}),\n",
                camel_case(&method.name),
                arguments(method)
            )
        };
        format!(
            "let mut calls: Vec<(&str, Vec<String>)> = vec![({:?}, {})];\n\
             for _ in 0..size {{\ncalls.push(match random.usize(..{}) {{\n{}}});\n}}\n\
             let names: Vec<&str> = calls.iter().map(|call| call.0).collect();\n\
             let lists: Vec<String> = calls.iter().map(|call| call.1.join(\",\")).collect();\n\
             format!(\"{{names:?}}\\n[[{{}}]]\\n\", lists.join(\"],[\"))",
            self.owner,
            arguments(new),
            methods.len(),
            methods.iter().enumerate().map(arm).collect::<String>(),
        )
    }
}

impl Function {
    fn test_text(&self) -> String {
        let line = |it: &super::Parameter| {
            format!(
                "text += &format!(\"{} = {{}}\\n\", {});\n",
                it.name,
                it.kind.random_value()
            )
        };
        format!(
            "let mut text = String::new();\n{}text",
            self.parameters.iter().map(line).collect::<String>()
        )
    }
}

impl Kind {
    /// Code for the text of a random value.
    fn random_value(&self) -> String {
        let function = |item: &Kind| match item.random_value() {
            code if code.ends_with("(random, size)") => code.replace("(random, size)", ""),
            code => format!("|random, size| {code}"),
        };
        match self {
            Self::List => "list(random, size, number)".into(),
            Self::Tree => "tree(random, size)".into(),
            Self::Vec(item) => match &**item {
                Self::Vec(cell) => format!("grid(random, size, {})", function(cell)),
                item => format!("list(random, size, {})", function(item)),
            },
            Self::Plain(name) => {
                let helper = match name.as_str() {
                    "f32" | "f64" => "real",
                    "bool" => "truth",
                    "char" => "letter",
                    "String" => "word",
                    _ => "number",
                };
                format!("{helper}(random, size)")
            }
        }
    }
}

fn camel_case(name: &str) -> String {
    let mut words = name.trim_start_matches("r#").split('_');
    let first = words.next().unwrap_or_default().to_owned();
    let capital = |word: &str| {
        word.chars()
            .take(1)
            .flat_map(char::to_uppercase)
            .chain(word.chars().skip(1))
            .collect::<String>()
    };
    words.fold(first, |name, word| name + &capital(word))
}
