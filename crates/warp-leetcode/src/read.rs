//! Finding the functions in a template, which is not quite Rust: its bodies are empty, or missing.

use anyhow::{Context, Result};
use proc_macro2::{TokenStream, TokenTree};
use syn::Signature;
use syn::spanned::Spanned;

/// The name after the last `impl`, and each function's line. Comments are no tokens, so the
/// functions in them are not found.
pub fn functions_in(text: &str) -> Result<(String, Vec<(String, Signature)>)> {
    let text = text.replace('\u{a0}', " ");
    // Only a part of the template may have been copied.
    let unclosed = text
        .matches('{')
        .count()
        .saturating_sub(text.matches('}').count());
    let text = format!("{text}\n{}", "}".repeat(unclosed));
    let tokens = text
        .parse()
        .ok()
        .context("the template is not Rust, or a bracket is missing")?;
    let (mut owner, mut functions) = ("Solution".to_owned(), Vec::new());
    collect_functions(tokens, &mut owner, &mut functions)?;
    Ok((owner, functions))
}

fn collect_functions(
    tokens: TokenStream,
    owner: &mut String,
    functions: &mut Vec<(String, Signature)>,
) -> Result<()> {
    let ends_head = |token: &TokenTree| match token {
        TokenTree::Group(group) => group.delimiter() == proc_macro2::Delimiter::Brace,
        _ => token.to_string() == ";",
    };
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for item in tokens.split_inclusive(ends_head) {
        let (head, body) =
            item.split_at(item.len() - usize::from(item.last().is_some_and(ends_head)));
        let find = |word: &str| head.iter().position(|token| token.to_string() == word);
        if let Some(start) = find("unsafe")
            .or(find("fn"))
            .filter(|_| find("fn").is_some())
        {
            let tokens: TokenStream = head[start..].iter().cloned().collect();
            let line = tokens
                .span()
                .source_text()
                .unwrap_or_else(|| tokens.to_string());
            let signature = syn::parse2(tokens);
            let signature = signature.with_context(|| format!("cannot read `{line}`"))?;
            functions.push((line, signature));
        } else if let (Some(start), [TokenTree::Group(body)]) = (find("impl"), body)
            && let [.., name] = &head[start + 1..]
            && find("for").is_none()
            && !["ListNode", "TreeNode"].contains(&&*name.to_string())
        {
            *owner = name.to_string();
            collect_functions(body.stream(), owner, functions)?;
        }
    }
    Ok(())
}
