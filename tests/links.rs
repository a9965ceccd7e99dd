//! Links to the pages in `docs/`, as a reader of the files meets them, and as rustdoc does. rustdoc
//! checks that a link's item exists, but not its section.

mod support;

use std::collections::BTreeSet;
use std::fs;

use support::files;

const README: &str = include_str!("../README.md");
const FOR_RUSTDOC: &str = include_str!("../src/links.md");

/// Each page's file name, and its text.
fn pages() -> Vec<(String, String)> {
    let page = |path: std::path::PathBuf| {
        (path.file_name().unwrap().to_str().unwrap().into(), fs::read_to_string(path).unwrap())
    };
    files("docs", "md").into_iter().map(page).collect()
}

/// The lines `[label]: target`.
fn definitions(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.lines().filter_map(|line| line.strip_prefix('[')?.split_once("]: "))
}

/// The targets of the links `[text](target)`.
fn inline_targets(text: &str) -> impl Iterator<Item = &str> {
    text.split("](").skip(1).filter_map(|rest| rest.split(')').next())
}

/// `crate::guide::judge_program#the-run` is `judge-program.md#the-run`.
fn as_file(target: &str) -> Option<String> {
    let path = target.strip_prefix("crate::guide")?;
    let (module, section) = path.split_at(path.find('#').unwrap_or(path.len()));
    let page = match module {
        "" => "guide",
        "::page_2" => "guide-2",
        _ => &module.trim_start_matches("::").replace('_', "-"),
    };
    Some(format!("{page}.md{section}"))
}

/// The heading `A list that isn't moves` is the section `a-list-that-isnt-moves`.
fn section_of(heading: &str) -> String {
    let hyphenated = heading.to_lowercase().replace(' ', "-");
    hyphenated.chars().filter(|&it| it.is_alphanumeric() || it == '-' || it == '_').collect()
}

#[test]
fn the_readme_links_every_page() {
    for (name, _) in pages() {
        assert!(README.contains(&format!("]: docs/{name}")), "{name}");
    }
}

#[test]
fn a_label_leads_to_the_same_place_in_rustdoc() {
    let texts = Vec::from_iter(pages().into_iter().map(|(_, text)| text).chain([README.into()]));
    let in_pages = texts.iter().flat_map(|text| definitions(text));
    let in_pages = in_pages.map(|(label, target)| (label, target.replace("docs/", "")));
    let in_rustdoc = definitions(FOR_RUSTDOC).map(|(label, path)| (label, as_file(path).unwrap()));
    assert_eq!(BTreeSet::from_iter(in_pages), BTreeSet::from_iter(in_rustdoc));
}

#[test]
fn a_link_to_a_section_names_a_heading() {
    let mut targets = Vec::new();
    for (name, text) in pages() {
        targets.extend(definitions(&text).map(|(_, target)| target.to_string()));
        let on_this_page = inline_targets(&text).filter(|target| target.starts_with('#'));
        targets.extend(on_this_page.map(|section| format!("{name}{section}")));
    }
    for file in files("src", "rs") {
        targets.extend(inline_targets(&fs::read_to_string(file).unwrap()).filter_map(as_file));
    }
    let to_sections = Vec::from_iter(targets.iter().filter_map(|target| target.split_once('#')));
    assert!(to_sections.len() >= 20, "{to_sections:?}");
    for (name, section) in to_sections {
        let page = fs::read_to_string(format!("docs/{name}")).unwrap();
        let mut headings = page.lines().filter_map(|line| line.split_once("# "));
        assert!(headings.any(|(_, heading)| section_of(heading) == section), "{name}#{section}");
    }
}
