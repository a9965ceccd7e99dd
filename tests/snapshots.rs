//! What must be true of the snapshots in `ui-tests/fail/`, taken together.

mod support;

use std::fs;

use support::files;

fn read_all(folder: &str, extension: &str) -> String {
    files(folder, extension).iter().map(|file| fs::read_to_string(file).unwrap()).collect()
}

/// What stands between each `before` and the next `after`.
fn between<'a>(text: &'a str, before: &'a str, after: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(before).skip(1).filter_map(move |rest| Some(rest.split_once(after)?.0))
}

/// A private module in a path would change users' snapshots when its file moves.
#[test]
fn every_printed_path_is_one_that_stays() {
    let snapshots = read_all("ui-tests/fail", "stderr");
    for rest in snapshots.split("type_hanoi::").skip(1) {
        let path = rest.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c)).next().unwrap();
        let stays = match path.split("::").collect::<Vec<_>>()[..] {
            [_] | ["game" | "list" | "prelude", _] | ["sealed", "Sealed"] => true,
            [first, ..] => {
                ["__private", "typenum"].contains(&first) || first.contains(char::is_uppercase)
            }
            [] => false,
        };
        assert!(stays, "type_hanoi::{path}: export it from `src/private.rs`");
    }
}

#[test]
fn no_error_recommends_a_private_trait() {
    let snapshots = read_all("ui-tests/fail", "stderr");
    // rustc shows its advice as the user's line, changed, over a row of plus signs.
    let lines: Vec<&str> = snapshots.lines().collect();
    let advice: Vec<&str> =
        lines.windows(2).filter(|pair| pair[1].contains("+++")).map(|pair| pair[0]).collect();
    assert!(!advice.is_empty());
    for line in advice {
        assert!(!line.contains("__private"), "{line}");
    }
}

#[test]
fn every_message_that_we_wrote_is_a_headline() {
    let (source, snapshots) = (read_all("src", "rs"), read_all("ui-tests/fail", "stderr"));
    let refusals = between(&source, " breaks ", "\",").filter_map(|rule| {
        let (name, message) = rule.split_once(":\n        \"")?;
        name.chars().all(char::is_alphanumeric).then_some(message)
    });
    let messages: Vec<&str> = between(&source, "message = \"", "\",").chain(refusals).collect();
    assert!(messages.iter().any(|message| message.contains("the pegs must differ")));

    let headlines: Vec<&str> = snapshots.lines().filter(|line| line.starts_with("error")).collect();
    let missing: Vec<_> = messages
        .into_iter()
        .filter(|message| {
            let outside_braces = || message.split(['{', '}']).step_by(2);
            !headlines.iter().any(|line| outside_braces().all(|part| line.contains(part)))
        })
        .collect();
    assert!(missing.is_empty(), "in no snapshot: {missing:#?}");
}

#[test]
fn every_public_trait_has_a_case_with_its_bound_forgotten() {
    let exports = [
        include_str!("../src/lib.rs"),
        include_str!("../src/list/mod.rs"),
        include_str!("../src/game/mod.rs"),
    ]
    .concat();
    let exports: String = between(&exports, "pub use ", ";").collect::<Vec<_>>().join(" ");
    let source = read_all("src", "rs");
    let snapshots = read_all("ui-tests/fail/generic", "stderr");
    let names = |text: &str| -> Vec<String> {
        text.split(|c: char| !c.is_alphanumeric()).map(String::from).collect()
    };
    let traits = between(&source, "\npub trait ", "{").map(|header| names(header).remove(0));
    let public: Vec<String> = traits.filter(|name| names(&exports).contains(name)).collect();
    assert!(public.len() >= 19, "{public:?}");
    for name in public {
        let is_named = [format!("`{name}`"), format!(": {name}<")]
            .iter()
            .any(|words| snapshots.contains(words));
        assert!(is_named, "no error in `generic/` names `{name}`");
    }
}
