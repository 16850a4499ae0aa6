//! The pages of the manual that are made from the class tables.

use std::fmt::Write;

use funkin_script::runtime::{Class, Kind, Member};
use funkin_script::{codename, flixel, psych, vslice};

const RENEW: &str =
    "This page is made from the tables of `funkin-script`: run the tests with `FUNKIN_BLESS=1` to renew it.";

fn quoted<'a>(names: impl Iterator<Item = &'a str>) -> String {
    names.map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
}

fn row(member: &Member, prefix: &str) -> String {
    let rest = &member.signature[member.signature.find(['(', ' ']).unwrap_or(member.signature.len())..];
    let rest = if rest.is_empty() { String::new() } else { format!(" `{}`", rest.trim()) };
    let is_fixed =
        matches!(member.kind, Kind::Field { set: None, .. } | Kind::Constant) && prefix != "global";
    let prefix = if prefix == "static" { "static " } else { "" };
    format!(
        "| {prefix}{}{rest} | {} | {} |\n",
        quoted(member.names()),
        if is_fixed { "read" } else { "" },
        member.doc.replace('|', "\\|")
    )
}

fn section(class: &Class, statics: &str, is_lacking: impl Fn(&&str) -> bool) -> String {
    let mut text = format!("\n## {}\n\n{}", class.short_name(), class.doc);
    for (verb, other) in [("extends", class.parent), ("adds to", class.adds_to)] {
        if let Some(other) = other {
            write!(text, " It {verb} {}.", other.short_name()).unwrap();
        }
    }
    text += "\n\n| Name | Only | |\n|---|---|---|\n";
    text.extend(class.constructor.iter().chain(class.members).map(|member| row(member, "")));
    text.extend(class.statics.iter().map(|member| row(member, statics)));
    match quoted(class.lacks.split_whitespace().filter(is_lacking)) {
        lacks if lacks.is_empty() => text,
        lacks => format!("{text}\nThese only warn: {lacks}.\n"),
    }
}

#[track_caller]
fn assert_page(name: &str, page: &str) {
    let path = format!("{}/../docs/{name}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("FUNKIN_BLESS").is_some() {
        std::fs::write(&path, page).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap().replace('\r', "") == page,
        "docs/{name} is stale: set FUNKIN_BLESS=1"
    );
}

#[test]
fn the_manual_lists_every_function() {
    let scope = funkin_script::language::Scope::new(psych::api::TOPICS);
    let topics: String =
        psych::api::TOPICS.iter().map(|topic| section(topic, "global", |name| scope.lacks(name))).collect();
    let topics = topics.replace("| Name | Only | |\n|---|", "| Name | |\n").replace(" |  | ", " | ");
    let start = "# The script API\n\nEvery function and global, in Lua and Python alike. [Scripting](scripting.md) explains them.";
    assert_page("script-api.md", &format!("{start}\n{RENEW}\n{topics}"));
}

#[test]
fn the_manual_lists_every_class() {
    for engine in [&flixel::ENGINE, &psych::ENGINE, &vslice::ENGINE, &codename::ENGINE] {
        let classes: String = engine.own_classes().map(|class| section(class, "static", |_| true)).collect();
        let start = format!(
            "# {}'s classes\n\nAs scripts see them. [Haxe scripts](../haxe.md) explains their use.",
            engine.name
        );
        let name = format!("classes/{}.md", engine.name.to_lowercase().replace('-', ""));
        assert_page(&name, &format!("{start}\n{RENEW}\n{classes}"));
    }
}
