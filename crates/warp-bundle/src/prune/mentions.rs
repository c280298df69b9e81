//! Finding the paths in a piece of code. This reads tokens, so that it sees inside macros too.

use crate::syntax::{
    Names, ends_with_colons, is, is_doc_comment, is_std_macro, macro_called, starts_with_colons,
};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    TypeOrValue,
    MacroCall,
    /// It is in a `use` inside an item, or is handed to a macro. So it can be anything, and if it is
    /// a module, other paths may go on from it.
    Any,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Mention {
    pub path: Vec<String>,
    pub role: Role,
}

#[derive(Default)]
pub struct Mentions {
    pub paths: Vec<Mention>,
    /// The names that may mean a method or a constant of a type.
    pub members: Names,
}

/// What stands around some tokens.
#[derive(Clone, Copy, Default)]
struct Context<'a> {
    is_any: bool,
    /// How many modules inside the code hold them.
    depth: usize,
    /// The `a::b` of `a::b::{…}`.
    prefix: &'a [String],
}

impl Mentions {
    pub fn of(code: &TokenStream) -> Self {
        let mut mentions = Self::default();
        mentions.read(code.clone(), Context::default());
        mentions
    }

    fn read(&mut self, code: TokenStream, outer: Context) {
        let tokens = Vec::from_iter(code);
        let (mut index, mut context) = (0, outer);
        while let Some(token) = tokens.get(index) {
            let before = &tokens[..index];
            index += 1;
            match (before, token) {
                ([.., mark], TokenTree::Group(group)) if is_doc_comment(mark, group) => {}
                (_, TokenTree::Group(group)) => {
                    let mut inner = context;
                    let called = macro_called(&tokens[index.saturating_sub(3)..index]);
                    inner.is_any |= called.is_some_and(|name| !is_std_macro(&name));
                    inner.depth += usize::from(is_module_head(before));
                    self.read(group.stream(), inner);
                }
                (_, TokenTree::Literal(literal)) => self.read_format(&literal.to_string()),
                (_, TokenTree::Punct(_)) if is(token, ";") => context = outer,
                (_, TokenTree::Punct(_)) => {}
                _ if is(token, "use") => context.is_any = true,
                ([.., mark], _) if is(mark, "$") && !is(token, "crate") => {}
                ([.., word], _) if is(word, "fn") && !context.is_any => {}
                _ if ends_with_one_dot(before) && !context.is_any => {
                    self.members.insert(plain_name(token));
                }
                _ => index += self.read_path(before, &tokens[index - 1..], context) - 1,
            }
        }
    }

    /// Gives the number of tokens that the path takes.
    fn read_path(&mut self, before: &[TokenTree], tokens: &[TokenTree], context: Context) -> usize {
        let mut path = [context.prefix, &[plain_name(&tokens[0])]].concat();
        let (mut length, mut is_any) = (1, context.is_any);
        while starts_with_colons(&tokens[length..]) {
            match tokens.get(length + 2) {
                Some(name @ TokenTree::Ident(_)) => path.push(plain_name(name)),
                Some(TokenTree::Group(list)) if list.delimiter() == Delimiter::Brace => {
                    let prefix = &path[..];
                    self.read(list.stream(), Context { prefix, ..context });
                    // In `a::{*}` and `a::{$name}`, other paths go on from `a`.
                    let is_open = |token| is(&token, "*") || is(&token, "$");
                    if !list.stream().into_iter().any(is_open) {
                        return length + 3;
                    }
                    (length, is_any) = (length + 3, true);
                    break;
                }
                next => {
                    is_any |= next.is_some_and(|token| is(token, "$"));
                    break;
                }
            }
            length += 3;
        }
        let first_member = usize::from(!is_any && !ends_with_colons(before));
        self.members.extend(path[first_member..].iter().cloned());
        let role = match macro_called(&tokens[length - 1..]) {
            Some(name) => {
                // `write!` calls this method.
                self.members
                    .extend(name.starts_with("write").then(|| "write_fmt".into()));
                Role::MacroCall
            }
            None if is_any => Role::Any,
            None => Role::TypeOrValue,
        };
        let inner_steps = path.iter().take(context.depth);
        path.drain(..inner_steps.take_while(|step| *step == "super").count());
        self.paths.push(Mention { path, role });
        length
    }

    /// A format string can name constants, as in `"{MOD:WIDTH$}"`.
    fn read_format(&mut self, text: &str) {
        let holes = text.split('{').skip(1);
        for (hole, _) in holes.filter_map(|rest| rest.split_once('}')) {
            let words = hole.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
            self.paths
                .extend(words.filter(|word| !word.is_empty()).map(|word| Mention {
                    path: vec![word.trim_start_matches(char::is_numeric).into()],
                    role: Role::TypeOrValue,
                }));
        }
    }
}

/// `r#name` and `name` are the same name.
pub fn plain_name(name: &impl ToString) -> String {
    name.to_string().trim_start_matches("r#").into()
}

/// Whether the tokens end with `mod name` or `mod $name`.
fn is_module_head(tokens: &[TokenTree]) -> bool {
    let mut backwards = tokens.iter().rev().filter(|token| !is(token, "$"));
    backwards.nth(1).is_some_and(|word| is(word, "mod"))
}

fn ends_with_one_dot(tokens: &[TokenTree]) -> bool {
    tokens
        .iter()
        .rev()
        .take_while(|token| is(token, "."))
        .count()
        == 1
}
