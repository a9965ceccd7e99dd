//! Our own source as tokens, so that what a test finds there doesn't depend on its formatting.

use std::{fs, path::Path};

use proc_macro2::{TokenStream, TokenTree};

/// A file's identifiers, literals and signs, in order, without its brackets.
pub fn tokens(file: impl AsRef<Path>) -> Vec<String> {
    fn flatten(stream: TokenStream) -> Vec<String> {
        let tokens = stream.into_iter().flat_map(|tree| match tree {
            TokenTree::Group(group) => flatten(group.stream()),
            token => vec![token.to_string()],
        });
        tokens.collect()
    }
    flatten(fs::read_to_string(file).unwrap().parse().unwrap())
}

/// The tokens of each file in `src/`.
pub fn sources() -> impl Iterator<Item = Vec<String>> {
    super::files("src", "rs").into_iter().map(tokens)
}

/// The token after each run of tokens like `pattern`, in which `_` stands for any.
pub fn after<'a>(tokens: &'a [String], pattern: &[&str]) -> impl Iterator<Item = &'a str> {
    let is_like =
        |run: &&[String]| pattern.iter().zip(*run).all(|(it, token)| *it == "_" || it == token);
    tokens.windows(pattern.len() + 1).filter(is_like).map(|run| run[pattern.len()].as_str())
}
