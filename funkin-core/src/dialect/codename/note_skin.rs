//! The art under `images/game`: notes, note types, splashes, grades and the countdown.

use super::animation;
use super::markup::Context;
use crate::diagnostic::{Code, Location, Report};
use crate::dialect::Files;
use crate::dialect::psych::note_skin::{self as psych, Skin};
use crate::model::{
    AnimationDef, Arrow, AssetRef, Direction, Grade, LaneArt, NoteKind, NoteStyle, Picture, SheetFormat,
    SheetRef, SplashArt, StyleRequest,
};
use crate::xml::Tree;

const USUAL_SKIN: &str = "game/notes/default";
const USUAL_SPLASHES: &str = "default";
const GRADE_SCALE: f32 = 0.7;
const DIGIT_SCALE: f32 = 0.5;
const COUNTDOWN_SCALE: f32 = 0.6;

fn png(key: &str) -> String {
    format!("images/{key}.png")
}

/// Gives a kind of note the sheet that has its name, if there is one.
pub(super) fn apply_to_kind(kind: &mut NoteKind, files: &dyn Files) {
    let key = format!("game/notes/{}", kind.name);
    if !kind.name.is_empty() && files.exists(&png(&key)) {
        (kind.tuning.skin, kind.custom) = (Some(key), false);
    }
}

/// A mod need bring none of this art, so the chain ends with what Psych would find.
pub(super) fn chain(request: &StyleRequest, files: &dyn Files, report: &Report) -> Vec<NoteStyle> {
    let skin = |key: &str, location: &Location| {
        let mut style = Skin { folder: "images", key, pixel: false, recolor: false, location }.style();
        if let Some(holds) = &mut style.holds {
            (holds.end_lead, holds.end_scale) = (0.0, None);
        }
        style
    };
    let mut chain = Vec::new();
    if let Some(named) = request.skin.as_ref().filter(|named| named.id != USUAL_SKIN) {
        if files.exists(&png(&named.id)) {
            chain.push(skin(&named.id, &named.location));
        } else {
            let message = format!("no mod has the note skin {}; the usual notes stand in", png(&named.id));
            report.add(named.location.warning(Code::MissingNoteStyle, message));
        }
    }
    if files.exists(&png(USUAL_SKIN)) {
        chain.push(skin(USUAL_SKIN, &Location::default()));
    }
    let picture = |key: &str, scale| {
        let sheet = SheetRef::new(AssetRef::image(&format!("game/{key}")).optional(), SheetFormat::Image);
        Some(Picture::new(sheet, scale, true))
    };
    let name = request.splashes.as_ref().map_or(USUAL_SPLASHES, |named| &named.id);
    chain.push(NoteStyle {
        splashes: splashes(name, files, report).or_else(|| splashes(USUAL_SPLASHES, files, report)),
        countdown: [None, Some("ready"), Some("set"), Some("go")].map(|key| picture(key?, COUNTDOWN_SCALE)),
        grades: Grade::NAMES.map(|name| picture(&format!("score/{name}"), GRADE_SCALE)),
        digits: std::array::from_fn(|digit| picture(&format!("score/num{digit}"), DIGIT_SCALE)),
        ..NoteStyle::default()
    });
    chain.extend(psych::chain(
        &StyleRequest { skin: None, splashes: None, ..request.clone() },
        files,
        report,
    ));
    chain
}

/// `data/splashes/<name>.xml`. Without the usual one, a mod may still repaint the engine's own sheet.
fn splashes(name: &str, files: &dyn Files, report: &Report) -> Option<SplashArt> {
    let Some(text) = files.text(&format!("data/splashes/{name}.xml")) else {
        return (name == USUAL_SPLASHES).then(|| engines_splashes(files)).flatten();
    };
    let text = report.ok(text)?;
    let root = report.ok(Tree::parse(&text))?;
    let image = AssetRef::new("images", &report.ok(root.required("sprite"))?, root.location());
    let sheet = SheetRef::new(image, SheetFormat::Any);
    let plain = Picture::new(sheet, root.number("scale").unwrap_or(1.0), root.flag("antialiasing", true));
    let picture = Picture { alpha: root.number("alpha").unwrap_or(1.0), ..plain };
    let cx = Context::new(files, report);
    let shared = animation::list(&root, cx);
    let strums: Vec<_> = root.children().iter().filter(|child| child.name() == "strum").collect();
    let lane = |index: usize| {
        let own = strums.iter().find(|strum| strum.number("id") == Some(index as f32));
        let mut animations = own.map(|strum| animation::list(strum, cx)).unwrap_or_default();
        animations.extend(shared.iter().cloned());
        LaneArt::new(picture.clone(), animations)
    };
    let count = if strums.len() >= Arrow::ALL.len() { Arrow::ALL.len() } else { Arrow::USUAL_COUNT };
    Some(SplashArt { lanes: (0..count).map(lane).collect(), fps_spread: 0.0 })
}

fn engines_splashes(files: &dyn Files) -> Option<SplashArt> {
    const KEY: &str = "game/splashes/default";
    let sheet = SheetRef::new(AssetRef::image(KEY), SheetFormat::Any);
    let picture = Picture { alpha: 0.6, ..Picture::new(sheet, 1.0, true) };
    let lane = |color: &str| {
        let variant =
            |number: u8| AnimationDef::by_prefix(number.to_string(), format!("note impact {number} {color}"));
        LaneArt::new(picture.clone(), vec![variant(1), variant(2)])
    };
    files.exists(&png(KEY)).then(|| SplashArt {
        lanes: Direction::ALL.map(Direction::color_name).map(lane).into(),
        fps_spread: 0.0,
    })
}
