//! Writing the code that the judge puts around a solution. Each value gets the template's type, so a
//! solution with other types does not compile, as on the judge.

use crate::{Function, Kind, Template};
use std::path::Path;

/// A solution needs no `use` for these.
pub const IMPLIED_IMPORTS: &str = "use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, VecDeque},
    rc::Rc,
};";

impl Template {
    /// A program that reads a fixture on stdin, and runs the solution in this file on it.
    ///
    /// The file is included, and is no module of its own, so that it needs no `use` for what the
    /// judge supplies. What it defines itself hides ours.
    pub fn program_around(&self, solution: &Path) -> String {
        let (types, connections, call) = (self.types(), self.connections(), self.call());
        format!(
            r#"
#[allow(unused_imports)]
{IMPLIED_IMPORTS}

{types}

mod solve {{
    #[allow(unused_imports)]
    use super::*;

    include!({solution:?});
    {connections}

    #[allow(clippy::all, unused_mut)]
    pub fn answer_a_fixture() -> std::process::ExitCode {{
        {call}
    }}
}}

fn main() -> std::process::ExitCode {{
    solve::answer_a_fixture()
}}
"#
        )
    }

    /// Stands in for the code that the judge puts after a paste file. Like that, it has imports of its
    /// own, which a solution's must not collide with.
    pub fn judges_code(&self) -> String {
        let (types, connections, call) = (self.types(), self.connections(), self.call());
        format!(
            "\nuse std::io::{{self, BufRead}};\n{types}\n{connections}\n\
             fn main() -> std::process::ExitCode {{\n{call}\n}}\n"
        )
    }

    fn types(&self) -> String {
        let solution =
            (!self.is_struct()).then(|| "#[allow(dead_code)]\nstruct Solution;\n".to_owned());
        let nodes = self
            .nodes()
            .into_iter()
            .map(|node| format!("warp_text::define!({node});\n"));
        solution.into_iter().chain(nodes).collect()
    }

    fn connections(&self) -> String {
        self.nodes()
            .iter()
            .map(|node| format!("warp_text::connect!({node});\n"))
            .collect()
    }

    fn call(&self) -> String {
        let owner = &self.owner;
        let body = match &self.functions[..] {
            [only] => format!("{}Ok({})", only.call(&format!("{owner}::")), only.answer()),
            [_new, encode, decode] if self.is_codec() => format!(
                "let mut object = Codec::new();\n{}let argument_1 = result;\n{}Ok({})",
                encode.call("object."),
                decode.call_alone("object."),
                decode.answer(),
            ),
            [new, methods @ ..] => format!(
                "input.next_call()?;\n{}let mut object = result;\n\
                 let mut results = vec![warp_text::to_json(())];\n\
                 while let Some(name) = input.next_call()? {{\nmatch name.as_str() {{\n{}\
                 _ => return Err(format!(\"there is no method {{name:?}}\")),\n}}\n}}\nOk(results)",
                new.call(&format!("{owner}::")).replace(": Self", ""),
                methods.iter().map(Function::match_arm).collect::<String>(),
            ),
            [] => unreachable!("a template has a function"),
        };
        format!("warp_text::call(|input| {{\n{body}\n}})")
    }
}

impl Function {
    /// Statements that read the arguments, and leave what the function gives in `result`.
    fn call(&self, receiver: &str) -> String {
        let first_tree = self
            .parameters
            .iter()
            .position(|parameter| parameter.kind == Kind::Tree);
        let mut text = String::new();
        for (index, parameter) in self.parameters.iter().enumerate() {
            let value = match (first_tree, parameter.kind.reader()) {
                (Some(first), _) if first < index && parameter.kind == Kind::Tree => {
                    format!("input.take_tree_in(&argument_{})?", first + 1)
                }
                (_, Some(reader)) => format!("{reader}(input.take()?)?"),
                (_, None) => "input.take()?".into(),
            };
            let mutable = parameter.borrow.trim_start_matches('&');
            text += &format!(
                "let {mutable}argument_{}: {} = {value};\n",
                index + 1,
                parameter.kind.in_rust()
            );
        }
        text + &self.call_alone(receiver)
    }

    fn call_alone(&self, receiver: &str) -> String {
        let numbered = self.parameters.iter().zip(1..);
        let arguments: Vec<String> = numbered
            .map(|(parameter, n)| format!("{}argument_{n}", parameter.borrow))
            .collect();
        let result = self
            .result
            .as_ref()
            .map_or("()".into(), |kind| format!("result: {}", kind.in_rust()));
        format!(
            "let {result} = input.timed(|| {receiver}{}({}));\n",
            self.name,
            arguments.join(", ")
        )
    }

    /// Code for the answer, after the call.
    fn answer(&self) -> String {
        let changed = self
            .changed_parameter()
            .map(|at| (format!("argument_{}", at + 1), &self.parameters[at].kind));
        let trees = self
            .parameters
            .iter()
            .filter(|parameter| parameter.kind == Kind::Tree)
            .count();
        match (&self.result, changed) {
            // It returns how many of the values count. For a length that cannot be, the answer is `null`.
            (Some(Kind::Plain(number)), Some((list, Kind::Vec(_)))) if number == "i32" => {
                format!("{list}.get(..result as usize).map(<[_]>::to_vec)")
            }
            (Some(Kind::Tree), _) if trees > 1 => "input.tree_or_node(result)".into(),
            (Some(kind), _) => kind.written("result"),
            (None, Some((argument, kind))) => kind.written(&argument),
            (None, None) => "()".into(),
        }
    }

    fn match_arm(&self) -> String {
        let name = self
            .name
            .trim_start_matches("r#")
            .to_lowercase()
            .replace('_', "");
        let (call, answer) = (self.call("object."), self.answer());
        format!("{name:?} => {{\n{call}results.push(warp_text::to_json({answer}));\n}}\n")
    }
}
