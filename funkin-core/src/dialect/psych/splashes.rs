//! Splash sheets, and the `.json` (1.0) or `.txt` (0.7) that may lie beside one.

use crate::color::Color;
use crate::diagnostic::{Code, Location, Report};
use crate::dialect::{Files, read_json};
use crate::geometry::{Vec2, vec2};
use crate::json::Object;
use crate::limits::bounded;
use crate::model::{
    AnimationDef, Arrow, AssetRef, Direction, FrameQuery, LaneArt, Matching, Picture, SheetFormat, SheetRef,
    SplashArt, StyleRequest,
};
use crate::text::leading_number;

/// The usual sheet's place from 0.7 on, where it is recoloured, and before, where it is not.
const USUAL_SHEETS: [&str; 2] = ["noteSplashes/noteSplashes", "noteSplashes"];
/// From a receptor's corner to a splash's.
const FROM_RECEPTOR: Vec2 = vec2(-116.4, -122.0);
const ALPHA: f32 = 0.6;
const USUAL_FPS: Vec2 = vec2(22.0, 26.0);
/// Sheets without a `.json` number their splashes from 1, and none has more.
const MOST_VARIANTS: usize = 4;

struct Config {
    /// Each with its lane's number.
    animations: Vec<(i64, AnimationDef)>,
    /// The least and the most.
    fps: Vec2,
    scale: f32,
    recolor: bool,
    /// The red, green and blue of each colour of the palette, where they are not the lane's.
    colors: [[Option<u8>; 3]; 3],
}

impl Config {
    fn palette(&self, lane: [Color; 3]) -> [Color; 3] {
        std::array::from_fn(|place| {
            let ([r, g, b], usual) = (self.colors[place], lane[place]);
            Color { r: r.unwrap_or(usual.r), g: g.unwrap_or(usual.g), b: b.unwrap_or(usual.b), ..usual }
        })
    }
}

pub(super) fn find(request: &StyleRequest, files: &dyn Files, report: &Report) -> Option<SplashArt> {
    let png = |image: &AssetRef| format!("{}.png", image.path());
    let named = request.splashes.as_ref().filter(|named| !USUAL_SHEETS.contains(&named.id.as_str()));
    let named =
        named.map(|named| AssetRef::new("images", &named.id, named.location.clone())).filter(|image| {
            let exists = files.exists(&png(image));
            if !exists {
                let message = format!("no mod has the splashes {}; the usual ones stand in", png(image));
                report.add(image.location.warning(Code::MissingNoteStyle, message));
            }
            exists
        });
    let (image, recolor) = match named {
        Some(image) => {
            let recolor = request.recolor.unwrap_or(image.path().starts_with("images/noteSplashes/"));
            (image, recolor)
        }
        None => {
            let usual = USUAL_SHEETS.map(|key| AssetRef::new("images", key, Location::default()).optional());
            let found = files.first_of(&[&png(&usual[0]), &png(&usual[1])])?;
            (usual[found].clone(), found == 0)
        }
    };

    let json = read_json(files, &format!("{}.json", image.path()), report, |root| Ok(from_json(root)));
    let config = json.and_then(|config| report.ok(config)).unwrap_or_else(|| {
        let text = files.text(&format!("{}.txt", image.path())).and_then(|text| report.ok(text));
        from_text(text.as_ref().map_or("", |text| text.as_str()))
    });
    let plain = Picture::new(SheetRef::new(image, SheetFormat::Sparrow), config.scale, true);
    let picture = Picture { alpha: ALPHA, pivot: Vec2::ZERO, shift: TO_CORNER + FROM_RECEPTOR, ..plain };
    let fps = config.fps.element_sum() / 2.0;
    let lane = |direction| {
        let own = config.animations.iter().filter(|(number, _)| Direction::from_number(*number) == direction);
        LaneArt {
            picture: picture.clone(),
            animations: own.map(|(_, animation)| AnimationDef { fps, ..animation.clone() }).collect(),
            palette: (recolor && config.recolor)
                .then(|| config.palette(Arrow::First(direction).palette(request.ui.pixel))),
        }
    };
    Some(SplashArt { lanes: Direction::ALL.map(lane).into(), fps_spread: config.fps.y - fps })
}

fn from_json(root: &Object<'_>) -> Config {
    let mut fps = USUAL_FPS;
    let mut animations = Vec::new();
    for (name, entry) in root.object("animations").entries().map(|(name, node)| (name, node.object())) {
        fps = entry.or("fps", fps);
        let (prefix, indices) = (entry.or("prefix", String::new()), entry.or("indices", Vec::new()));
        let frames = FrameQuery::Named { name: prefix, matching: Matching::PrefixOrLabel, indices };
        animations.push((
            entry.or("noteData", 0),
            AnimationDef { offset: entry.get("offsets"), ..AnimationDef::new(name, frames) },
        ));
    }
    let listed =
        root.field("rgb").filter(|colors| colors.is_array()).map_or([None; 3], |colors| colors.tuple());
    let colors = listed.map(|color| {
        let color = color.filter(|color| color.is_object()).map(|color| color.object());
        ["r", "g", "b"].map(|channel| u8::try_from(color.as_ref()?.get::<i64>(channel)?).ok())
    });
    Config { animations, colors, fps, scale: root.or("scale", 1.0), recolor: root.or("allowRGB", true) }
}

/// The lines are the prefix, the least and the most frames a second, and then the offsets.
fn from_text(text: &str) -> Config {
    let pair = |line: &str| {
        let mut numbers = line.split_whitespace().map(|word| bounded(leading_number(word)?));
        Some(vec2(numbers.next()??, numbers.next()??))
    };
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let prefix = lines.next().unwrap_or("note splash");
    let fps = lines.next().and_then(pair).unwrap_or(USUAL_FPS);
    let offsets: Vec<Vec2> = lines.map(|line| pair(line).unwrap_or_default()).collect();
    let animation = |number: usize| {
        let prefix = format!("{prefix} {} {}", Direction::ALL[number % 4].color_name(), number / 4 + 1);
        let offset = offsets.get(number % offsets.len().max(1)).copied();
        (number as i64, AnimationDef { offset, ..AnimationDef::by_prefix(number.to_string(), prefix) })
    };
    Config {
        animations: (0..4 * MOST_VARIANTS).map(animation).collect(),
        fps,
        scale: 1.0,
        recolor: true,
        colors: Default::default(),
    }
}

/// From the middle of a receptor to its corner.
pub(super) const TO_CORNER: Vec2 = Vec2::splat(-56.0);
