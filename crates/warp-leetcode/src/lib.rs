//! LeetCode's template: the function that the judge calls, or the struct whose methods it calls.

mod driver;
mod include;
mod kind;
mod read;
#[cfg(test)]
mod tests;

pub use driver::IMPLIED_IMPORTS;
pub use include::{includable, with_plain_usage};
pub use kind::Kind;
pub use read::functions_in;

use anyhow::{Result, bail, ensure};
use syn::{FnArg, ReturnType, Signature};

/// What the judge calls.
pub struct Template {
    /// `Solution`, or the name of the struct.
    pub owner: String,
    /// For a struct, `new` comes first.
    pub functions: Vec<Function>,
}

/// A function or a method of the template.
pub struct Function {
    /// As in Rust.
    pub name: String,
    /// Without `self`.
    pub parameters: Vec<Parameter>,
    /// Its first line, from `fn` to the result's type.
    line: String,
    takes_self: bool,
    result: Option<Kind>,
}

/// An argument of a function.
pub struct Parameter {
    /// As in Rust.
    pub name: String,
    /// The type that owns its value.
    pub kind: Kind,
    /// `&mut `, `&` or nothing.
    borrow: &'static str,
}

impl Template {
    /// `text` is a function's line, or the whole template with its comments.
    pub fn parse(text: &str) -> Result<Self> {
        let (owner, found) = functions_in(text)?;
        let function = |(line, signature): &(String, Signature)| Function::new(line, signature);
        let mut functions: Vec<Function> = found.iter().map(function).collect();
        functions.sort_by_key(|function| function.name != "new");
        let template = Self { owner, functions };
        ensure!(
            template.is_struct() || template.functions.len() == 1,
            "expected one Rust function, such as `pub fn fib(n: i32) -> i32`, or a struct with `new`"
        );
        Ok(template)
    }

    /// Fails if a fixture cannot hold what goes in and what comes out.
    pub fn require_testable(&self) -> Result<()> {
        for function in &self.functions {
            function.require_plain_values(&self.owner)?;
        }
        let [function] = &self.functions[..] else {
            return Ok(());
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
        Ok(())
    }

    /// Whether this is the struct that gets one value, and must give the same back.
    pub fn is_codec(&self) -> bool {
        self.owner == "Codec" && self.functions.len() == 3
    }

    /// Whether the judge makes a struct and calls its methods.
    pub fn is_struct(&self) -> bool {
        self.functions.len() > 1 && self.functions[0].name == "new"
    }

    /// `ListNode` and `TreeNode`, as far as it has them.
    fn nodes(&self) -> Vec<&'static str> {
        let kinds = || self.functions.iter().flat_map(Function::kinds);
        let is_used = |node: &&str| kinds().any(|kind| kind.in_rust().contains(node));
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
        let function = |function: &Function| {
            format!(
                "    {public}{} {{\n        todo!()\n    }}\n",
                function.line
            )
        };
        let functions: Vec<String> = self.functions.iter().map(function).collect();
        text + &format!("impl {owner} {{\n{}}}\n", functions.join("\n"))
    }
}

impl Function {
    fn require_plain_values(&self, owner: &str) -> Result<()> {
        let name = &self.name;
        ensure!(
            !self.line.starts_with("unsafe"),
            "`{name}` asks the judge questions as it runs, and a fixture cannot answer for an \
             interactive API"
        );
        let mut types = self.kinds().flat_map(Kind::judges_own_types);
        if let Some(unknown) = types.find(|name| name != owner) {
            bail!(
                "`{name}` uses `{unknown}`, a type or an API that only the judge has. A fixture can \
                 hold JSON values, `ListNode` and `TreeNode`"
            );
        }
        Ok(())
    }

    fn new(line: &str, signature: &Signature) -> Self {
        let parameter = |(index, argument): (usize, &FnArg)| {
            let FnArg::Typed(argument) = argument else {
                return None;
            };
            let (borrow, kind) = Kind::of_parameter(&argument.ty);
            let name = match &*argument.pat {
                syn::Pat::Ident(name) => name.ident.to_string(),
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

    /// Those of its arguments and of its result.
    fn kinds(&self) -> impl Iterator<Item = &Kind> {
        let parameters = self.parameters.iter().map(|parameter| &parameter.kind);
        parameters.chain(&self.result)
    }

    /// The index of the argument that it changes in place.
    fn changed_parameter(&self) -> Option<usize> {
        self.parameters
            .iter()
            .position(|parameter| parameter.borrow == "&mut ")
    }
}
