//! What must be true of the snapshots in `ui-tests/fail/`, taken together.

mod support;

use std::{fs, path::PathBuf};

use support::files;
use support::scratch::words_of;
use support::tokens::{after, sources, tokens};

fn read_all(folder: &str, extension: &str) -> String {
    files(folder, extension).iter().map(|file| fs::read_to_string(file).unwrap()).collect()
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
        for path in line.split("type_hanoi::").skip(1) {
            let is_public = path.starts_with(char::is_uppercase) || path.starts_with("typenum::");
            assert!(
                is_public || path.starts_with("__Pegs") || path.starts_with("__Tower"),
                "{line}"
            );
        }
    }
}

#[test]
fn every_message_that_we_wrote_is_a_headline() {
    let source = Vec::from_iter(sources().flatten());
    let snapshots = read_all("ui-tests/fail", "stderr") + &read_all("ui-tests/16-bit", "txt");
    let literals = |pattern| {
        Vec::from_iter(
            after(&source, pattern).filter_map(|it| it.strip_prefix('"')?.strip_suffix('"')),
        )
    };
    let (of_traits, of_refusals) = (literals(&["message", "="]), literals(&["breaks", "_", ":"]));
    assert!(of_traits.len() >= 25 && of_refusals.len() >= 17, "{of_traits:?} {of_refusals:?}");
    let messages = [of_traits, of_refusals].concat();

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
    let exports = tokens("src/lib.rs");
    let source: Vec<String> = sources().flatten().collect();
    let public = Vec::from_iter(
        after(&source, &["pub", "trait"]).filter(|name| exports.iter().any(|it| it == name)),
    );
    assert!(public.len() >= 20, "{public:?}");
    let cases = files("ui-tests/fail/generic", "stderr");
    for name in public {
        let is_its_own = |case: &&PathBuf| {
            case.file_stem().unwrap().to_str().unwrap().replace('_', "").eq_ignore_ascii_case(name)
        };
        let case = cases.iter().find(is_its_own).unwrap_or_else(|| panic!("no case for `{name}`"));
        let words = words_of(&fs::read_to_string(case).unwrap());
        assert!(words.contains(&format!("`{name}`")), "{case:?} doesn't name `{name}`");
    }
}
