//! Note skins and interface sets, which Psych finds by the names of their files and frames.

use super::splashes::{self, TO_CORNER};
use crate::diagnostic::{Code, Location, Report};
use crate::dialect::Files;
use crate::geometry::{Vec2, vec2};
use crate::model::{
    AnimationDef, Arrow, AssetRef, Direction, FrameQuery, Grade, HoldArt, LaneArt, Look, Named, NoteStyle,
    Picture, SheetFormat, SheetRef, StyleRequest, UiStyle,
};

/// What sheets for more keys call the further arrows, if not by their letters.
const FURTHER_NAMES: [&[&str]; 5] = [&["white", "rombus"], &["yellow"], &["violet"], &["black"], &["dark"]];
/// Psych hangs a hold's pieces this share of the end's height above the receptor's middle.
const END_LEAD: f32 = 0.04;
const PIXEL_SCALE: f32 = 6.0;
const HOLD_ALPHA: f32 = 0.6;

/// The usual skin's place from 0.7 on, where it is recoloured, and before, where it is not.
const USUAL_SKINS: [&str; 2] = ["noteSkins/NOTE_assets", "NOTE_assets"];

pub(in crate::dialect) fn chain(
    request: &StyleRequest,
    files: &dyn Files,
    report: &Report,
) -> Vec<NoteStyle> {
    let pixel = request.ui.pixel;
    let folder = if pixel { "images/pixelUI" } else { "images" };
    let skin = |key: &str, recolor: bool, location: &Location| {
        Skin { folder, key, pixel, recolor, location }.style()
    };
    let file = |key: &str| format!("{}.png", AssetRef::new(folder, key, Location::default()).path());
    let mut chain = Vec::new();

    if let Some(Named { id, location }) =
        request.skin.as_ref().filter(|skin| !USUAL_SKINS.contains(&skin.id.as_str()))
    {
        if files.exists(&file(id)) {
            chain.push(skin(id, request.recolor.unwrap_or(id.starts_with("noteSkins/")), location));
        } else {
            let message = format!("no mod has the note skin {}; the usual notes stand in", file(id));
            report.add(location.warning(Code::MissingNoteStyle, message));
        }
    }
    let [new, old] = USUAL_SKINS.map(file);
    // V-Slice still has a sheet at the older place, under names that Psych never had.
    let is_leftover = |found: usize| {
        found == 1
            && !pixel
            && matches!(files.text("images/NOTE_assets.xml"), Some(Ok(atlas)) if atlas.as_str().contains("arrow static instance"))
    };
    let usual = files
        .first_of(&[&new, &old])
        .filter(|&found| !is_leftover(found))
        .map(|found| skin(USUAL_SKINS[found], found == 0, &Location::default()));
    chain.push(NoteStyle { splashes: splashes::find(request, files, report), ..usual.unwrap_or_default() });
    chain.push(interface(&request.ui));
    chain
}

/// A sheet of notes, receptors and holds, with the first game's names for its frames.
pub(in crate::dialect) struct Skin<'a> {
    pub(in crate::dialect) folder: &'a str,
    pub(in crate::dialect) key: &'a str,
    pub(in crate::dialect) pixel: bool,
    pub(in crate::dialect) recolor: bool,
    pub(in crate::dialect) location: &'a Location,
}

impl Skin<'_> {
    pub(in crate::dialect) fn style(&self) -> NoteStyle {
        let (sheet, ends) = if self.pixel {
            let grid = |ending, rows| self.picture(ending, SheetFormat::Grid { columns: 4, rows });
            (grid("", 5), grid("ENDS", 2))
        } else {
            (self.picture("", SheetFormat::Sparrow), self.picture("", SheetFormat::Sparrow))
        };
        let shift = vec2(if self.pixel { -5.0 } else { -1.5 }, 0.0);
        let ends = Picture { alpha: HOLD_ALPHA, pivot: vec2(0.5, 0.0), shift, ..ends };
        // A pixel sheet has no names by which further arrows could be found.
        let arrows = if self.pixel { &Arrow::ALL[..Arrow::USUAL_COUNT] } else { &Arrow::ALL[..] };
        let part = |picture: &Picture, names: &[&str]| {
            let lane = |&arrow: &Arrow| LaneArt {
                picture: picture.clone(),
                animations: names.iter().flat_map(|name| self.animations(name, arrow)).collect(),
                palette: self.recolor.then(|| arrow.palette(self.pixel)),
            };
            arrows.iter().map(lane).collect()
        };
        NoteStyle {
            notes: Some(part(&sheet, &["note"])),
            receptors: Some(part(&sheet, &["static", "press", "confirm"])),
            holds: Some(HoldArt {
                lanes: part(&ends, &["body", "end"]),
                end_lead: END_LEAD,
                end_shown: 1.0,
                stretched: true,
                end_is_a_piece: true,
                end_scale: (!self.pixel).then_some(1.0),
            }),
            ..NoteStyle::default()
        }
    }

    fn picture(&self, ending: &str, format: SheetFormat) -> Picture {
        let image = AssetRef::new(self.folder, &format!("{}{ending}", self.key), self.location.clone());
        let scale = if self.pixel { PIXEL_SCALE } else { Look::USUAL_SCALE };
        Picture {
            boxed: true,
            pivot: Vec2::ZERO,
            shift: TO_CORNER,
            ..Picture::new(SheetRef::new(image, format), scale, !self.pixel)
        }
    }

    /// The spellings of one animation, of which the last that finds frames counts.
    fn animations(&self, name: &str, arrow: Arrow) -> Vec<AnimationDef> {
        if self.pixel {
            return vec![pixel_animation(name, arrow.direction())];
        }
        let animation = |prefix| AnimationDef {
            looped: name == "note",
            location: self.location.clone(),
            ..AnimationDef::by_prefix(name, prefix)
        };
        prefixes(name, arrow).into_iter().map(animation).collect()
    }
}

fn pixel_animation(name: &str, direction: Direction) -> AnimationDef {
    let rows: &[i64] = match name {
        "static" | "body" => &[0],
        "press" => &[1, 2],
        "confirm" => &[3, 4],
        _ => &[1],
    };
    let is_slow = name == "press" || (name, direction) == ("confirm", Direction::Up);
    let cells = FrameQuery::Positions(rows.iter().map(|row| row * 4 + direction as i64).collect());
    let fps = if is_slow { AnimationDef::USUAL_FPS / 2.0 } else { AnimationDef::USUAL_FPS };
    AnimationDef { fps, ..AnimationDef::new(name, cells) }
}

/// What sheets call the frames of an arrow's animation: those for more keys by a letter, and then
/// the usual ones.
fn prefixes(name: &str, arrow: Arrow) -> Vec<String> {
    let (letter, direction) = (char::from(b'A' + arrow.index() as u8).to_string(), arrow.direction().name());
    let (of_notes, of_receptors) = match arrow {
        Arrow::First(own) => (vec![own.color_name()], vec![direction]),
        _ => {
            let names = FURTHER_NAMES[arrow.index() - Arrow::USUAL_COUNT];
            (names.to_vec(), names.to_vec())
        }
    };
    let spelt = |owners: &[&str], ending: &str| -> Vec<String> {
        [letter.as_str()].iter().chain(owners).map(|owner| format!("{owner}{ending}")).collect()
    };
    match name {
        "note" => spelt(&of_notes, "0"),
        "static" if arrow == Arrow::Diamond => vec!["arrowROMBUS".to_owned(), "arrowSPACE".to_owned()],
        "static" => vec![format!("arrow{}", direction.to_uppercase())],
        "press" | "confirm" => spelt(&of_receptors, &format!(" {name}")),
        "body" => [vec![format!("{letter} hold0")], spelt(&of_notes, " hold piece")].concat(),
        _ => {
            // The original sheet misspells one frame, and most skins are drawn over it.
            let misspelt = (arrow == Arrow::First(Direction::Left)).then(|| "pruple end hold".to_owned());
            [format!("{letter} tail")]
                .into_iter()
                .chain(misspelt)
                .chain(spelt(&of_notes, " hold end"))
                .collect()
        }
    }
}

/// The ratings, digits and countdown of a set, all of which a mod may leave out.
fn interface(ui: &UiStyle) -> NoteStyle {
    let folder = ui.name.as_ref().map_or("images".to_owned(), |name| format!("images/{name}UI"));
    let suffix = if ui.pixel { "-pixel" } else { "" };
    let by_convention = |folder: &str, name: &str| {
        AssetRef::new(folder, &format!("{name}{suffix}"), Location::default()).optional()
    };
    let picture = |name: &str, scale, pixel_scale| {
        let sheet = SheetRef::new(by_convention(&folder, name), SheetFormat::Image);
        Some(Picture {
            boxed: true,
            ..Picture::new(sheet, if ui.pixel { pixel_scale } else { scale }, !ui.pixel)
        })
    };
    let go = if *ui == UiStyle::pixel() { "date" } else { "go" };
    NoteStyle {
        countdown: [None, Some("ready"), Some("set"), Some(go)].map(|name| picture(name?, 1.0, PIXEL_SCALE)),
        countdown_sounds: ["intro3", "intro2", "intro1", "introGo"]
            .map(|name| Some(by_convention("sounds", name))),
        grades: Grade::NAMES.map(|name| picture(name, 0.7, 5.1)),
        digits: std::array::from_fn(|digit| picture(&format!("num{digit}"), 0.5, PIXEL_SCALE)),
        ..NoteStyle::default()
    }
}
