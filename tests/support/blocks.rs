//! The fenced blocks of a page of the docs.

pub struct Block {
    pub kind: String,
    pub text: String,
}

pub fn blocks(page: &str) -> Vec<Block> {
    let block = |fenced: &str| {
        let (kind, text) = fenced.split_once('\n').unwrap();
        Block { kind: kind.into(), text: text.into() }
    };
    page.split("```").skip(1).step_by(2).map(block).collect()
}

/// The first block that holds `words`.
pub fn block_with(page: &str, words: &str) -> String {
    blocks(page).into_iter().find(|block| block.text.contains(words)).unwrap().text
}

/// `text`, with its one `old` replaced by `new`.
pub fn changed(text: &str, old: &str, new: &str) -> String {
    assert_eq!(text.matches(old).count(), 1, "{old}");
    text.replace(old, new)
}

/// The block as a reader would type it.
pub fn program(text: &str) -> String {
    if text.contains("fn main") { text.into() } else { format!("fn main() {{\n{text}}}") }
}
