//! `weeks/<id>.json`, and the menu characters that it names.

use crate::diagnostic::{Diagnostic, Report};
use crate::dialect::{Files, read_json, strip_ending};
use crate::geometry::{Vec2, vec2};
use crate::json::Object;
use crate::model::{
    AnimationDef, AssetRef, Level, Listing, OffsetRule, PropArt, PropDef, SheetFormat, SheetRef,
};

pub(super) const FIGURES: &str = "images/menucharacters";
pub(super) const FIRST_FIGURE: Vec2 = vec2(170.0, 70.0);

fn each_week<T>(files: &dyn Files, report: &Report, read: impl Fn(&str, &Object<'_>) -> T) -> Vec<T> {
    let listed = files.text("weeks/weekList.txt").and_then(Result::ok);
    let place =
        |id: &str| listed.as_ref()?.as_str().lines().position(|line| line.trim().eq_ignore_ascii_case(id));
    let names = files.list("weeks");
    let mut ids: Vec<_> = names.iter().filter_map(|name| strip_ending(name, ".json")).collect();
    ids.sort_by_cached_key(|id| place(id).unwrap_or(usize::MAX));
    let week =
        |id| report.ok(read_json(files, &format!("weeks/{id}.json"), report, |root| Ok(read(id, root)))?);
    ids.into_iter().filter_map(week).collect()
}

fn songs(week: &Object<'_>) -> Vec<String> {
    // Some forks say `tracks`, and give bare names.
    if !week.has("songs") {
        return week.or("tracks", Vec::new());
    }
    week.items("songs").into_iter().filter_map(|song| song.tuple::<1>()[0]?.read()).collect()
}

pub(super) fn song_names(files: &dyn Files, report: &Report) -> Vec<String> {
    each_week(files, report, |_, week| songs(week)).concat()
}

pub(super) fn list(files: &dyn Files, report: &Report) -> Vec<Level> {
    each_week(files, report, |id, week| read(id, week, files))
}

pub(super) fn read(id: &str, week: &Object<'_>, files: &dyn Files) -> Level {
    let report = week.node().report();
    let ids = week.or("weekCharacters", Vec::<String>::new());
    let read = |(id, place): (&String, u8)| {
        report.ok(read_json(files, &format!("{FIGURES}/{id}.json"), report, |root| figure(id, root, place))?)
    };
    Level {
        caption: week.text("storyName"),
        in_freeplay: !week.or("hideFreeplay", false),
        difficulties: difficulties(week),
        title: Some(AssetRef::new("images/storymenu", id, week.node().location()).optional()),
        figures: ids.iter().zip(0..=u8::MAX).filter_map(read).collect(),
        figure_ids: ids,
        banner: week.text("weekBackground").map(|name| {
            let location = week.location("weekBackground");
            AssetRef::new("images/menubackgrounds", &format!("menu_{name}"), location).optional()
        }),
        unlocked_by: week.text("weekBefore").filter(|_| !week.or("startUnlocked", false)),
        listing: match (week.or("hideStoryMode", false), week.or("hiddenUntilUnlocked", false)) {
            (true, _) => Listing::Never,
            (false, true) => Listing::OnceUnlocked,
            (false, false) => Listing::Always,
        },
        ..Level::new(id, week.text("weekName").or_else(|| week.text("storyName")), songs(week))
    }
}

fn difficulties(week: &Object<'_>) -> Vec<String> {
    let names = week.text("difficulties").unwrap_or_else(|| "easy, normal, hard".to_owned());
    names.split(',').map(|name| name.trim().to_lowercase()).filter(|name| !name.is_empty()).collect()
}

fn figure(id: &str, root: &Object<'_>, place: u8) -> Result<PropDef, Diagnostic> {
    let key = root.text("image").ok_or_else(|| root.missing("image", "the menu character's sheet"))?;
    let sheet = SheetRef::new(AssetRef::new(FIGURES, &key, root.location("image")), SheetFormat::Sparrow);
    let idle = root.text("idle_anim").unwrap_or_default();
    let confirm = root.text("confirm_anim").filter(|confirm| *confirm != idle);
    let offset = Some(root.get("position").unwrap_or_default());
    let animations = [
        Some(AnimationDef::by_prefix("idle", idle).looping()),
        confirm.map(|prefix| AnimationDef::by_prefix("confirm", prefix)),
    ];
    let figure = PropDef {
        position: FIRST_FIGURE + Vec2::X * Level::FIGURE_SPACING * f32::from(place),
        scale: Vec2::splat(root.or("scale", 1.0)),
        flip_x: root.or("flipX", false),
        smooth: root.or("antialiasing", true),
        animations: animations
            .into_iter()
            .flatten()
            .map(|animation| AnimationDef { offset, ..animation })
            .collect(),
        offset_rule: OffsetRule::Replacing,
        starting_animation: Some("idle".to_owned()),
        ..PropDef::new(id, PropArt::Sheet(sheet))
    };
    root.finish(&[]);
    Ok(figure)
}
