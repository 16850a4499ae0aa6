//! What a character's file gets wrong, although it loads.

use funkin_assets::{Assets, Entry};
use funkin_character::{Character, Sprite};
use funkin_core::diagnostic::{Code, Report, suggestion};
use funkin_core::geometry::Vec2;
use funkin_core::model::{Direction, FrameQuery, Matching, Role, SheetFormat, SheetRef, Slot};

pub(super) fn check(entry: &Entry, assets: &Assets) -> Option<()> {
    let report = assets.report();
    let def = report.ok(assets.character(&entry.id, entry.dialect)?)?.def;
    // Whoever has a game over of its own is never seen on the health bar.
    if def.animations.iter().any(|animation| animation.name.starts_with("sing")) {
        assets.try_frames(&SheetRef::new(def.icon.image.clone(), SheetFormat::Any));
    }
    let character = report.ok(Character::load(
        &entry.id,
        &def,
        (&Role::Opponent.into(), &Slot::at_feet(Vec2::ZERO)),
        assets,
    ))?;
    greedy_prefixes(character.sprite(), report);

    let declared = || character.def.animations.iter().map(|animation| animation.name.as_str());
    let (present, absent): (Vec<_>, Vec<_>) = Direction::ALL
        .map(Direction::pose)
        .into_iter()
        .partition(|pose| declared().any(|name| name == *pose));
    let is_miscased = |pose: &&str| declared().any(|name| name.eq_ignore_ascii_case(pose));
    // One without any is scenery, such as a girlfriend.
    if let Some(first) = absent.first().filter(|_| !present.is_empty() || absent.iter().any(is_miscased)) {
        let hint = suggestion(
            first,
            declared().filter(|name| name.eq_ignore_ascii_case(first) || !name.starts_with("sing")),
        );
        let message = format!(
            "there is no {}, so the character does not move for those notes{hint}",
            absent.join(" and no ")
        );
        report.add(entry.file.location().warning(Code::MissingAnimation, message));
    }
    Some(())
}

/// Reports each prefix that also takes in all the frames of an animation that is not its own.
pub(super) fn greedy_prefixes(sprite: &Sprite, report: &Report) {
    if sprite.frames().timelines().next().is_some() {
        return;
    }
    let mut prefixes: Vec<_> = sprite
        .animations()
        .filter_map(|def| match &def.frames {
            FrameQuery::Named { name, indices, matching }
                if indices.is_empty() && *matching != Matching::BeforeNumber =>
            {
                Some((name.as_str(), sprite.frames().select(&def.frames).len(), def))
            }
            _ => None,
        })
        .collect();
    prefixes.sort_by_key(|(.., def)| &def.name);
    for &(prefix, count, def) in &prefixes {
        let is_swallowed = |&&(other, own, _): &&(&str, usize, _)| {
            own < count
                && other
                    .strip_prefix(prefix)
                    .is_some_and(|rest| rest.chars().any(|letter| !letter.is_ascii_digit()))
        };
        if let Some((other, .., swallowed)) = prefixes.iter().find(is_swallowed) {
            let message = format!(
                "the prefix \"{prefix}\" of \"{}\" also matches \"{other}\", the frames of \"{}\"; end it with the first digit of its own frames, as in \"{prefix}0\"",
                def.name, swallowed.name
            );
            report.add(def.location.warning(Code::GreedyPrefix, message));
        }
    }
}
