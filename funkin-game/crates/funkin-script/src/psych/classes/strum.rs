//! Receptors.

use funkin_core::draw::ColorMatrix;
use funkin_core::model::{Lane, Side};
use funkin_stage::hud;
use hashbrown::HashSet;

use super::sprites::MODCHART_SPRITE;
use crate::flixel::node::{self, sprite};
use crate::runtime::prelude::*;

/// The colours that Psych's red, green and blue stand for in each of four lanes.
pub(crate) const ARROW_COLORS: [[u32; 3]; 4] = [
    [0xC24B99, 0xFFFFFF, 0x3C1F56],
    [0x00FFFF, 0xFFFFFF, 0x1542B7],
    [0x12FA05, 0xFFFFFF, 0x0A4447],
    [0xF9393F, 0xFFFFFF, 0x651038],
];
/// The same on a pixel stage.
pub(crate) const PIXEL_ARROW_COLORS: [[u32; 3]; 4] = [
    [0xE276FF, 0xFFF9FF, 0x60008D],
    [0x3DCAFF, 0xF4FFFF, 0x003060],
    [0x71E300, 0xF6FFE6, 0x003100],
    [0xFF884E, 0xFFFAF5, 0x6C0000],
];

/// `StrumNote`.
pub(crate) static STRUM: Class = Class {
    parent: Some(&MODCHART_SPRITE),
    members: &[
        getter!("noteData|ID", "Its key, from 0.", |cx, this| lane(cx, this)?.key.index()),
        getter!("player", "1 on the player's side, else 0.", |cx, this| u8::from(
            lane(cx, this)?.side == Side::Player
        )),
        property!("texture", "Its skin.", |cx, this| texture(cx, this)?, set_texture),
        property!(
            "direction",
            "The angle at which its notes come; 90 is from below.",
            |cx, this| direction(cx, this)?,
            set_direction
        ),
        property!(
            "downScroll",
            "Whether its notes fall.",
            |cx, this| is_downscroll(cx, this)?,
            set_downscroll
        ),
        property!(
            "useRGBShader",
            "Whether it takes its lane's colours.",
            |cx, this| uses_colors(cx, this),
            set_uses_colors
        ),
        getter!("rgbShader", "Those colours.", |_, this| STRUM_COLORS.node(this)),
        constant("sustainReduce = true", "A hold vanishes into it."),
        stored("resetAnim = 0", "The HUD ends its glow by itself."),
    ],
    lacks: "reloadNote playerPosition postAddedToGroup colorSwap",
    ..Class::new("objects.StrumNote", "A receptor.")
};

/// A receptor's `rgbShader`.
pub(crate) static STRUM_COLORS: Class = Class {
    exists: Some(node::exists),
    members: &[
        property!("r", "What the red of its art stands for.", |cx, this| color(cx, this, 0)?, set_color::<0>),
        property!("g", "What the green stands for.", |cx, this| color(cx, this, 1)?, set_color::<1>),
        property!("b", "What the blue stands for.", |cx, this| color(cx, this, 2)?, set_color::<2>),
        property!("enabled", "Whether these apply.", |cx, this| uses_colors(cx, this), set_uses_colors),
        constant("mult = 1", "They apply in full."),
    ],
    ..Class::new("StrumColors", "The colours of a receptor.")
};

/// The lanes that Psych has receptors for, the opponent's first. With a side, only that side's.
pub(crate) fn lanes(scene: &Scene, side: Option<Side>) -> Vec<Lane> {
    let is_main = |lane: &Lane| {
        scene.song.chart.line_of(lane.side) == Some(lane.line.into())
            && side.is_none_or(|side| side == lane.side)
    };
    let mut lanes: Vec<_> = scene.notes.lanes(scene.conductor.time()).filter(is_main).collect();
    lanes.sort_by_key(|lane| lane.side == Side::Player);
    lanes
}

/// A lane's receptor.
pub(crate) fn receptor(scene: &Scene, lane: Lane) -> Option<SpriteId> {
    scene.sprites.named(&hud::receptor(lane))
}

fn lane(cx: &Context, this: SpriteId) -> Result<Lane> {
    cx.spend(20)?;
    let found =
        cx.scene.notes.lanes(cx.scene.conductor.time()).find(|&lane| receptor(cx.scene, lane) == Some(this));
    found.ok_or_else(|| Error::runtime("this receptor is not in play"))
}

/// Where each receptor stood before any script moved it.
#[derive(Default)]
struct Homes(Vec<(Lane, Vec2)>);

pub(in crate::psych) fn note_homes(cx: &mut Context) {
    let home = |lane| Some((lane, cx.scene.sprites.sprite(receptor(cx.scene, lane)?)?.position));
    cx.state::<Homes>().0 = lanes(cx.scene, None).into_iter().filter_map(home).collect();
}

/// Where a receptor of a side stood before any script moved it.
pub(crate) fn home(cx: &mut Context, side: Side, key: usize) -> Vec2 {
    let found = cx.state::<Homes>().0.iter().find(|(lane, _)| (lane.side, lane.key.index()) == (side, key));
    found.map(|&(_, home)| home).unwrap_or_default()
}

fn texture(cx: &mut Context, this: SpriteId) -> Result<String> {
    let own = cx.scene.hud.receptor_skins.get(&lane(cx, this)?).or(cx
        .scene
        .song
        .style
        .skin
        .as_ref()
        .map(|skin| &skin.id));
    Ok(own.map_or("noteSkins/NOTE_assets", String::as_str).to_owned())
}

/// The name of a skin, of which null and the empty text are none.
pub(super) struct Skin(pub(super) Option<String>);

impl FromValue for Skin {
    fn from_value(value: &Value) -> Result<Self> {
        /// No file has a longer path.
        const LONGEST: usize = 1000;
        match String::from_value(value)? {
            name if name.len() > LONGEST => Err(Error::runtime("this name is too long")),
            name => Ok(Self((!name.is_empty()).then_some(name))),
        }
    }
}

fn set_texture(cx: &mut Context, this: SpriteId, Skin(skin): Skin) -> Result<()> {
    let lane = lane(cx, this)?;
    cx.scene.hud.receptor_skins.remove(&lane);
    cx.scene.hud.receptor_skins.extend(skin.map(|skin| (lane, skin)));
    Ok(())
}

/// The receptors whose notes come from the other end than the player has chosen.
#[derive(Default)]
struct Reversed(HashSet<SpriteId>);

fn turn(cx: &mut Context, this: SpriteId) -> f32 {
    if cx.state::<Reversed>().0.contains(&this) { 180.0 } else { 0.0 }
}

fn direction(cx: &mut Context, this: SpriteId) -> Result<f32> {
    Ok(cx.scene.hud.lane_angles.get(&lane(cx, this)?).copied().unwrap_or(0.0) + 90.0 - turn(cx, this))
}

fn set_direction(cx: &mut Context, this: SpriteId, direction: f32) -> Result<()> {
    let (lane, angle) = (lane(cx, this)?, direction - 90.0 + turn(cx, this));
    cx.scene.hud.lane_angles.insert(lane, angle);
    Ok(())
}

fn is_downscroll(cx: &mut Context, this: SpriteId) -> Result<bool> {
    Ok(cx.state::<Reversed>().0.contains(&this) != cx.scene.options.downscroll)
}

fn set_downscroll(cx: &mut Context, this: SpriteId, falls: bool) -> Result<()> {
    let (before, is_reversed) = (direction(cx, this)?, falls != cx.scene.options.downscroll);
    cx.state::<Reversed>().0.remove(&this);
    cx.state::<Reversed>().0.extend(is_reversed.then_some(this));
    set_direction(cx, this, before)
}

/// The colours that leave art as it is drawn.
pub(super) const PLAIN: [Option<Color>; 3] =
    [Some(Color::rgb(0xFF0000)), Some(Color::rgb(0x00FF00)), Some(Color::rgb(0x0000FF))];

fn uses_colors(cx: &Context, this: SpriteId) -> bool {
    lane(cx, this).is_ok_and(|lane| cx.scene.hud.lane_palettes.get(&lane) != Some(&PLAIN))
}

fn set_uses_colors(cx: &mut Context, this: SpriteId, uses: bool) -> Result<()> {
    let lane = lane(cx, this)?;
    if !uses {
        cx.scene.hud.lane_palettes.insert(lane, PLAIN);
        sprite(cx, this)?.recolor = ColorMatrix::IDENTITY;
    } else if !uses_colors(cx, this) {
        cx.scene.hud.lane_palettes.remove(&lane);
    }
    Ok(())
}

/// What one of the three colours of a lane's art stands for, unless a script has changed it.
pub(super) fn usual_color(scene: &Scene, lane: Lane, channel: usize) -> Color {
    Color::rgb(
        if scene.stage.ui().pixel { PIXEL_ARROW_COLORS } else { ARROW_COLORS }[lane.direction as usize]
            [channel],
    )
}

fn color(cx: &mut Context, this: SpriteId, channel: usize) -> Result<Color> {
    let lane = lane(cx, this)?;
    Ok(cx
        .scene
        .hud
        .lane_palettes
        .get(&lane)
        .and_then(|palette| palette[channel])
        .unwrap_or(usual_color(cx.scene, lane, channel)))
}

fn set_color<const CHANNEL: usize>(cx: &mut Context, this: SpriteId, color: Color) -> Result<()> {
    let lane = lane(cx, this)?;
    cx.scene.hud.lane_palettes.entry(lane).or_default()[CHANNEL] = Some(Color { a: u8::MAX, ..color });
    Ok(())
}
