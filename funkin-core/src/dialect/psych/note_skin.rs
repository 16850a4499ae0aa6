//! Note skins and interface sets, which Psych finds by the names of their files and frames.

use super::splashes;
use crate::color::Color;
use crate::diagnostic::{Code, Location, Report};
use crate::dialect::Files;
use crate::geometry::{Vec2, vec2};
use crate::model::{
    AnimationDef, AssetRef, Direction, FrameQuery, HoldArt, LaneArt, Named, NoteStyle, Picture, SheetFormat,
    SheetRef, StyleRequest, UiStyle,
};

/// What frames of each direction are called.
pub(super) const COLOR_NAMES: [&str; 4] = ["purple", "blue", "green", "red"];
/// From the middle of a receptor to its corner.
pub(super) const TO_CORNER: Vec2 = Vec2::splat(-56.0);

const LANE_COLORS: [[u32; 3]; 4] = [
    [0xC24B99, 0xFFFFFF, 0x3C1F56],
    [0x00FFFF, 0xFFFFFF, 0x1542B7],
    [0x12FA05, 0xFFFFFF, 0x0A4447],
    [0xF9393F, 0xFFFFFF, 0x651038],
];
const PIXEL_LANE_COLORS: [[u32; 3]; 4] = [
    [0xE276FF, 0xFFF9FF, 0x60008D],
    [0x3DCAFF, 0xF4FFFF, 0x003060],
    [0x71E300, 0xF6FFE6, 0x003100],
    [0xFF884E, 0xFFFAF5, 0x6C0000],
];
const NOTE_SCALE: f32 = 0.7;
const PIXEL_SCALE: f32 = 6.0;
const HOLD_ALPHA: f32 = 0.6;

/// The usual skin's place from 0.7 on, where it is recoloured, and before, where it is not.
const USUAL_SKINS: [&str; 2] = ["noteSkins/NOTE_assets", "NOTE_assets"];

pub(super) fn palette(direction: Direction, pixel: bool) -> [Color; 3] {
    (if pixel { PIXEL_LANE_COLORS } else { LANE_COLORS })[direction as usize].map(Color::rgb)
}

pub(super) fn chain(request: &StyleRequest, files: &dyn Files, report: &Report) -> Vec<NoteStyle> {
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
    let usual =
        files.first_of(&[&new, &old]).map(|found| skin(USUAL_SKINS[found], found == 0, &Location::default()));
    chain.push(NoteStyle { splashes: splashes::find(request, files, report), ..usual.unwrap_or_default() });
    chain.push(interface(&request.ui));
    chain
}

struct Skin<'a> {
    folder: &'a str,
    key: &'a str,
    pixel: bool,
    recolor: bool,
    location: &'a Location,
}

impl Skin<'_> {
    fn style(&self) -> NoteStyle {
        let (sheet, ends) = if self.pixel {
            let grid = |ending, rows| self.picture(ending, SheetFormat::Grid { columns: 4, rows });
            (grid("", 5), grid("ENDS", 2))
        } else {
            (self.picture("", SheetFormat::Sparrow), self.picture("", SheetFormat::Sparrow))
        };
        let ends = Picture { alpha: HOLD_ALPHA, pivot: vec2(0.5, 0.0), shift: vec2(-2.0, 0.0), ..ends };
        let part = |picture: &Picture, names: &[&str]| {
            Direction::ALL.map(|direction| LaneArt {
                picture: picture.clone(),
                animations: names.iter().flat_map(|name| self.animations(name, direction)).collect(),
                palette: self.recolor.then(|| palette(direction, self.pixel)),
            })
        };
        NoteStyle {
            notes: Some(part(&sheet, &["note"])),
            receptors: Some(part(&sheet, &["static", "press", "confirm"])),
            holds: Some(HoldArt {
                lanes: part(&ends, &["body", "end"]),
                end_lead: 1.0,
                end_shown: 1.0,
                stretched: true,
            }),
            ..NoteStyle::default()
        }
    }

    fn picture(&self, ending: &str, format: SheetFormat) -> Picture {
        let image = AssetRef::new(self.folder, &format!("{}{ending}", self.key), self.location.clone());
        let scale = if self.pixel { PIXEL_SCALE } else { NOTE_SCALE };
        Picture {
            pivot: Vec2::ZERO,
            shift: TO_CORNER,
            ..Picture::new(SheetRef::new(image, format), scale, !self.pixel)
        }
    }

    /// The spellings of one animation, of which the last that finds frames counts.
    fn animations(&self, name: &str, direction: Direction) -> Vec<AnimationDef> {
        let color = COLOR_NAMES[direction as usize];
        let (prefix, rows): (String, &[i64]) = match name {
            "note" => (format!("{color}0"), &[1]),
            "static" => (format!("arrow{}", direction.name().to_uppercase()), &[0]),
            "press" => (format!("{} press", direction.name()), &[1, 2]),
            "confirm" => (format!("{} confirm", direction.name()), &[3, 4]),
            "body" => (format!("{color} hold piece"), &[0]),
            _ => (format!("{color} hold end"), &[1]),
        };
        if self.pixel {
            let cells = FrameQuery::Positions(rows.iter().map(|row| row * 4 + direction as i64).collect());
            let fps = if name == "press" { AnimationDef::USUAL_FPS / 2.0 } else { AnimationDef::USUAL_FPS };
            return vec![AnimationDef { fps, ..AnimationDef::new(name, cells) }];
        }
        // The original sheet misspells one frame, and most skins are drawn over it.
        let misspelt = (name == "end" && direction == Direction::Left).then(|| "pruple end hold".to_owned());
        let animation = |prefix| AnimationDef {
            looped: name == "note",
            location: self.location.clone(),
            ..AnimationDef::by_prefix(name, prefix)
        };
        misspelt.into_iter().chain([prefix]).map(animation).collect()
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
        Some(Picture::new(sheet, if ui.pixel { pixel_scale } else { scale }, !ui.pixel))
    };
    let go = if *ui == UiStyle::pixel() { "date" } else { "go" };
    NoteStyle {
        countdown: [None, Some("ready"), Some("set"), Some(go)].map(|name| picture(name?, 1.0, PIXEL_SCALE)),
        countdown_sounds: ["intro3", "intro2", "intro1", "introGo"]
            .map(|name| Some(by_convention("sounds", name))),
        grades: ["sick", "good", "bad", "shit"].map(|name| picture(name, 0.7, 5.1)),
        digits: std::array::from_fn(|digit| picture(&format!("num{digit}"), 0.5, PIXEL_SCALE)),
        ..NoteStyle::default()
    }
}
