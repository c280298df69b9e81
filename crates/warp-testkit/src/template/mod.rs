//! LeetCode's template: the function that the judge calls, or the struct whose methods it calls.

mod driver;
mod generator;
mod kind;
mod read;
#[cfg(test)]
mod tests;

use crate::files::{try_read, workspace};
use crate::metadata::Package;
use anyhow::{Context, Result, bail, ensure};
use kind::Kind;
use read::functions_in;
use syn::{FnArg, ReturnType, Signature};

pub const SOLVE: &str = "src/solve.rs";

pub struct Template {
    /// `Solution`, or the name of the struct.
    owner: String,
    /// For a struct, `new` comes first.
    functions: Vec<Function>,
}

struct Function {
    name: String,
    /// Its first line, from `fn` to the result's type.
    line: String,
    takes_self: bool,
    parameters: Vec<Parameter>,
    result: Option<Kind>,
}

struct Parameter {
    name: String,
    kind: Kind,
    /// `&mut `, `&` or nothing.
    borrow: &'static str,
}

/// Whether the problem's judge calls a function, and does not run a whole program.
pub fn is_called(problem: &str) -> bool {
    let path = |file| format!("crates/{problem}/{file}");
    let main = try_read(path("src/main.rs")).unwrap_or_default();
    workspace(&path(SOLVE)).exists()
        && (main.contains("Solution::") || main.contains("warp_text::call("))
}

impl Template {
    /// `text` is a function's line, or the whole template with its comments.
    pub fn parse(text: &str) -> Result<Self> {
        let (owner, functions) = functions_in(text)?;
        let functions = functions
            .iter()
            .map(|(line, it)| Function::new(line, it, &owner));
        let mut functions: Vec<Function> = functions.collect::<Result<_>>()?;
        functions.sort_by_key(|function| function.name != "new");
        let template = Self { owner, functions };
        if template.is_struct() {
            return Ok(template);
        }
        let [function] = &template.functions[..] else {
            bail!(
                "expected one Rust function, such as `pub fn fib(n: i32) -> i32`, or a struct with `new`"
            );
        };
        ensure!(
            !function.takes_self,
            "`{}` takes `self` and has no `new`. If this is a struct with methods, give the whole \
             template. Otherwise it asks the judge questions as it runs, and a fixture cannot answer \
             for an interactive API",
            function.name
        );
        ensure!(
            function.result.is_some() || function.changed_parameter().is_some(),
            "`{}` returns nothing and has no `&mut` argument, so it has no answer to compare",
            function.name
        );
        Ok(template)
    }

    /// It is in the manifest. Where it is not, it is the function that `main.rs` calls.
    pub fn of_crate(package: &Package) -> Result<Option<Self>> {
        if !is_called(&package.name) {
            return Ok(None);
        } else if let Some(text) = &crate::metadata::template(package)? {
            return Self::parse(text).map(Some);
        }
        let main = try_read(package.folder.join("src/main.rs"))?;
        let (_, functions) = functions_in(&try_read(package.folder.join(SOLVE))?)?;
        let is_called = |it: &&(_, Signature)| main.contains(&format!("Solution::{}(", it.1.ident));
        let called = functions.iter().find(is_called);
        let (line, signature) = called.context("main.rs calls no function of solve.rs")?;
        let functions = vec![Function::unchecked(line, signature)];
        Ok(Some(Self {
            owner: "Solution".into(),
            functions,
        }))
    }

    fn is_struct(&self) -> bool {
        self.functions.len() > 1 && self.functions[0].name == "new"
    }

    /// `ListNode` and `TreeNode`, as far as it has them.
    fn nodes(&self) -> Vec<&'static str> {
        let is_used = |node: &&str| self.functions.iter().any(|it| it.line.contains(node));
        ["ListNode", "TreeNode"]
            .into_iter()
            .filter(is_used)
            .collect()
    }

    /// The names that the judge defines, and so the paste file must not.
    pub fn supplied(&self) -> Vec<&'static str> {
        let solution = (!self.is_struct()).then_some("Solution");
        ["main"]
            .into_iter()
            .chain(solution)
            .chain(self.nodes())
            .collect()
    }

    /// A solution with nothing in it yet, as LeetCode's editor starts.
    pub fn empty_solution(&self) -> String {
        let (owner, mut text) = (&self.owner, String::new());
        if self.nodes().contains(&"TreeNode") {
            text += "use std::cell::RefCell;\nuse std::rc::Rc;\n\n";
        }
        if self.is_struct() {
            text += &format!("struct {owner} {{}}\n\n");
        }
        let public = if self.is_struct() { "" } else { "pub " };
        let function =
            |it: &Function| format!("    {public}{} {{\n        todo!()\n    }}\n", it.line);
        let functions: Vec<String> = self.functions.iter().map(function).collect();
        text + &format!("impl {owner} {{\n{}}}\n", functions.join("\n"))
    }
}

impl Function {
    fn new(line: &str, signature: &Signature, owner: &str) -> Result<Self> {
        let name = &signature.ident;
        ensure!(
            !matches!(signature.safety, syn::Safety::Unsafe(_)),
            "`{name}` asks the judge questions as it runs, and a fixture cannot answer for an \
             interactive API"
        );
        let function = Self::unchecked(line, signature);
        let kinds = function
            .parameters
            .iter()
            .map(|it| &it.kind)
            .chain(&function.result);
        if let Some(unknown) = kinds
            .flat_map(Kind::judges_own_types)
            .find(|it| it != owner)
        {
            bail!(
                "`{name}` uses `{unknown}`, a type or an API that only the judge has. A fixture can \
                 hold JSON values, `ListNode` and `TreeNode`"
            );
        }
        Ok(function)
    }

    fn unchecked(line: &str, signature: &Signature) -> Self {
        let parameter = |(index, argument): (usize, &FnArg)| {
            let FnArg::Typed(argument) = argument else {
                return None;
            };
            let (borrow, kind) = Kind::of_parameter(&argument.ty);
            let name = match &*argument.pat {
                syn::Pat::Ident(it) => it.ident.to_string(),
                _ => format!("argument_{index}"),
            };
            Some(Parameter { name, kind, borrow })
        };
        Self {
            name: signature.ident.to_string(),
            line: line.into(),
            takes_self: matches!(signature.inputs.first(), Some(FnArg::Receiver(_))),
            parameters: signature
                .inputs
                .iter()
                .enumerate()
                .filter_map(parameter)
                .collect(),
            result: match &signature.output {
                ReturnType::Type(_, kind) => Some(Kind::of(kind)),
                ReturnType::Default => None,
            },
        }
    }

    /// The index of the argument that it changes in place.
    fn changed_parameter(&self) -> Option<usize> {
        self.parameters.iter().position(|it| it.borrow == "&mut ")
    }
}
