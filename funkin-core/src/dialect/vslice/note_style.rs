//! `data/notestyles/<id>.json`.

use super::{animation, version};
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::dialect::{Files, named, read_json};
use crate::geometry::{Vec2, vec2};
use crate::json::Object;
use crate::model::{
    AnimationDef, AssetRef, Direction, FrameQuery, HoldArt, LaneArt, Named, NoteStyle, Picture, SheetFormat,
    SheetRef, SplashArt, StyleRequest,
};

const USUAL_STYLE: &str = "funkin";
/// No real chain of fallbacks is longer, and one that is circular ends here.
const LONGEST_CHAIN: usize = 8;

/// Where the game puts each part, as its pivot and its distance from the middle of the receptor.
const NOTE: (Vec2, Vec2) = (vec2(0.5, 0.0), vec2(0.0, -52.0));
const RECEPTOR: (Vec2, Vec2) = (Vec2::ZERO, vec2(-78.6, -80.6));
const HOLD: (Vec2, Vec2) = (vec2(0.5, 0.0), vec2(2.0, 0.0));
const SPLASH: (Vec2, Vec2) = (Vec2::splat(0.3), vec2(-78.6, -52.0));
const COVER: (Vec2, Vec2) = (vec2(0.5, 0.0), vec2(-10.0, -153.2));
const CENTERED: (Vec2, Vec2) = (Vec2::splat(0.5), Vec2::ZERO);

pub(super) fn chain(request: &StyleRequest, files: &dyn Files, report: &Report) -> Vec<NoteStyle> {
    let usual = if request.ui.pixel { "pixel" } else { USUAL_STYLE };
    let mut next = Some(request.skin.clone().unwrap_or_else(|| usual.into()));
    let mut chain = Vec::new();
    while let Some(Named { id, location }) = next.take().filter(|_| chain.len() < LONGEST_CHAIN) {
        let Some(read) = read_json(files, &format!("data/notestyles/{id}.json"), report, read) else {
            let message = format!("no mod has the note style \"{id}\"; the usual notes stand in");
            report.add(location.warning(Code::MissingNoteStyle, message));
            break;
        };
        if let Some((style, fallback)) = report.ok(read) {
            chain.push(style);
            next = fallback;
        }
    }
    chain
}

/// The style and its fallback.
pub(super) fn read(root: &Object<'_>) -> Result<(NoteStyle, Option<Named>), Diagnostic> {
    version::check(root, 1, 1)?;
    let assets = root.object("assets");
    let asset = |key| assets.field(key).map(|node| Asset::read(node.object()));
    let still = |key| asset(key)?.picture(SheetFormat::Image, CENTERED);
    let countdown = ["countdownThree", "countdownTwo", "countdownOne", "countdownGo"];
    let style = NoteStyle {
        notes: asset("note").and_then(notes),
        receptors: asset("noteStrumline").and_then(receptors),
        holds: asset("holdNote").and_then(holds),
        splashes: asset("noteSplash").and_then(splashes),
        covers: asset("holdNoteCover").map(covers),
        countdown: countdown.map(still),
        countdown_sounds: countdown.map(|key| {
            let data = asset(key)?.data;
            Some(AssetRef::new("sounds", &data.text("audioPath")?, data.location("audioPath")))
        }),
        grades: ["judgementSick", "judgementGood", "judgementBad", "judgementShit"].map(still),
        digits: DIGITS.map(still),
    };
    let fallback = named(root, "fallback");
    assets.finish(&[]);
    root.finish(&["name", "author"]);
    Ok((style, fallback))
}

#[rustfmt::skip]
const DIGITS: [&str; 10] = [
    "comboNumber0", "comboNumber1", "comboNumber2", "comboNumber3", "comboNumber4",
    "comboNumber5", "comboNumber6", "comboNumber7", "comboNumber8", "comboNumber9",
];

struct Asset<'a> {
    image: Option<AssetRef>,
    scale: f32,
    offsets: Vec2,
    pixel: bool,
    alpha: f32,
    animated: bool,
    data: Object<'a>,
}

impl<'a> Asset<'a> {
    fn read(object: Object<'a>) -> Self {
        let asset = Self {
            image: animation::asset(&object),
            scale: object.or("scale", 1.0),
            offsets: object.get("offsets").unwrap_or_default(),
            pixel: object.or("isPixel", false),
            alpha: object.or("alpha", 1.0),
            animated: object.or("animated", false),
            data: object.object("data"),
        };
        object.finish(&[]);
        asset
    }

    fn picture(&self, format: SheetFormat, place: (Vec2, Vec2)) -> Option<Picture> {
        Some(self.picture_of(self.image.clone()?, format, place))
    }

    fn picture_of(&self, image: AssetRef, format: SheetFormat, (pivot, shift): (Vec2, Vec2)) -> Picture {
        let plain = Picture::new(SheetRef::new(image, format), self.scale, !self.pixel);
        Picture { alpha: self.alpha, pivot, shift: shift + self.offsets, ..plain }
    }

    /// Splashes and covers count their offsets in their own pixels.
    fn with_scaled_offsets(self) -> Self {
        Self { offsets: self.offsets * self.scale, ..self }
    }

    /// The animation under the key that is a direction followed by `ending`.
    fn animation(&self, name: &str, direction: Direction, ending: &str) -> Option<AnimationDef> {
        animation::read_as(name, &self.data.entry(&format!("{}{ending}", direction.name()))?.object())
    }
}

fn lanes(picture: &Picture, animations: impl Fn(Direction) -> Vec<AnimationDef>) -> Vec<LaneArt> {
    Direction::ALL.map(|direction| LaneArt::new(picture.clone(), animations(direction))).into()
}

fn notes(asset: Asset<'_>) -> Option<Vec<LaneArt>> {
    let asset = Asset { offsets: Vec2::ZERO, ..asset };
    let still = |animation| if asset.animated { animation } else { AnimationDef { fps: 0.0, ..animation } };
    let note = |direction| asset.animation("note", direction, "").map(still).into_iter().collect();
    Some(lanes(&asset.picture(SheetFormat::Sparrow, NOTE)?, note))
}

fn receptors(asset: Asset<'_>) -> Option<Vec<LaneArt>> {
    let states = [("static", "Static"), ("press", "Press"), ("confirm", "Confirm"), ("hold", "ConfirmHold")];
    let animations =
        |direction| states.iter().filter_map(|(name, key)| asset.animation(name, direction, key)).collect();
    Some(lanes(&asset.picture(SheetFormat::Sparrow, RECEPTOR)?, animations))
}

fn holds(asset: Asset<'_>) -> Option<HoldArt> {
    // They become the sprite's own offset, which Flixel subtracts.
    let asset = Asset { offsets: -asset.offsets, ..asset };
    let columns = |direction| {
        let column = |name, offset| {
            AnimationDef::new(name, FrameQuery::Positions(vec![2 * direction as i64 + offset]))
        };
        vec![column("body", 0), column("end", 1)]
    };
    let lanes = lanes(&asset.picture(SheetFormat::Grid { columns: 8, rows: 1 }, HOLD)?, columns);
    let (end_lead, end_shown) = if asset.pixel { (1.0, 1.0) } else { (0.5, 0.9) };
    Some(HoldArt { lanes, end_lead, end_shown, stretched: false, end_is_a_piece: false, end_scale: None })
}

fn splashes(asset: Asset<'_>) -> Option<SplashArt> {
    let asset = asset.with_scaled_offsets();
    let enabled = asset.data.or("enabled", true);
    let fps = asset.data.or("framerateDefault", AnimationDef::USUAL_FPS);
    let animations = |direction: Direction| {
        let list = asset.data.entry(&format!("{}Splashes", direction.name())).filter(|_| enabled);
        let entries = list.map(|list| list.items()).unwrap_or_default().into_iter().enumerate();
        let read =
            entries.filter_map(|(number, entry)| animation::read_as(&number.to_string(), &entry.object()));
        read.map(|animation| AnimationDef { fps, looped: false, ..animation }).collect()
    };
    let image = if enabled { asset.image.clone()? } else { AssetRef::default() };
    let blend = asset.data.get("blendMode").unwrap_or_default();
    // The game replaces the offset that kept the scaled frame's corner in place.
    let place = (SPLASH.0 + (1.0 - asset.scale.max(f32::EPSILON).recip()) / 2.0, SPLASH.1);
    let picture = Picture { blend, ..asset.picture_of(image, SheetFormat::Sparrow, place) };
    Some(SplashArt {
        lanes: lanes(&picture, animations),
        fps_spread: asset.data.or("framerateVariance", 2.0),
    })
}

fn covers(asset: Asset<'_>) -> Vec<LaneArt> {
    let asset = asset.with_scaled_offsets();
    let enabled = asset.data.or("enabled", true);
    Direction::ALL
        .map(|direction| {
            let lane = asset.data.object(direction.name());
            let image = animation::asset(&lane).or_else(|| asset.image.clone()).unwrap_or_default();
            let phase = |name| {
                Some(AnimationDef { looped: name == "hold", ..animation::read_as(name, &lane.object(name))? })
            };
            let animations =
                ["start", "hold", "end"].into_iter().filter(|_| enabled).filter_map(phase).collect();
            LaneArt::new(asset.picture_of(image, SheetFormat::Sparrow, COVER), animations)
        })
        .into()
}
