//! The health bar and its icons.

use funkin_character::{HealthIcon, Sprite};
use funkin_core::model::{IconDef, PerSide, SheetFormat, SheetRef, Side};
use funkin_stage::{Body, Node, hud};

use super::sprite::FUNKIN_SPRITE;
use crate::flixel::node;
use crate::runtime::prelude::*;

const STEPS_TO_SWELL: i64 = 4;

pub(super) static ICON: Class = Class {
    parent: Some(&FUNKIN_SPRITE),
    constructor: Some(function!(
        "new(id = 'bf', playerId)",
        "An icon that shows its side's health wherever a script puts it.",
        new
    )),
    members: &[
        property!(
            "characterId",
            "The id of the icon that it shows.",
            |cx, this| current(cx, this).map(|def| Str::from(id_of(&def))),
            set_id
        ),
        method!("loadCharacter(id)", "Shows the icon of an id.", set_id),
        method!("configure(data)", "Shows the icon that a character's `healthIcon` describes.", configure),
        getter!("playerId", "0 for the player, and 1 for the opponent.", |cx, this| side_of(cx, this)
            as usize),
        property!(
            "bopEvery",
            "4 steps. With 0 on either of the HUD's icons, neither swells.",
            |cx, this| if cx.scene.hud.unscaled_icons || own(cx, this).is_some() {
                0
            } else {
                STEPS_TO_SWELL
            },
            set_bop
        ),
        constant("autoUpdate = true", "It always follows the health."),
        function!("updatePosition|snapToTargetSize()", "Do nothing, as it is placed on every tick.", ignore),
    ],
    lacks: "size isPixel toggleOldIcon playAnimation updateHealthIcon isLegacyStyle iconOffset",
    ..Class::new("funkin.play.components.HealthIcon", "An icon on the health bar.")
};

/// The icons that scripts have chosen.
#[derive(Default)]
struct Chosen(PerSide<Option<IconDef>>);

/// The icons that scripts have made, each with its side and what it shows.
#[derive(Default)]
struct Own(Vec<(SpriteId, Side, IconDef)>);

fn new(cx: &mut Context, id: Str, player: usize) -> Result<Value> {
    let this = node::create(cx, &ICON, Node::new("", Sprite::default()))?;
    let def = IconDef::with_id(&id, cx.location());
    cx.state::<Own>().0.push((this, Side::ALL[player.min(1)], def.clone()));
    change(cx, this, def).map(|()| ICON.node(this))
}

fn own<'a>(cx: &'a mut Context, this: SpriteId) -> Option<&'a mut (SpriteId, Side, IconDef)> {
    cx.state::<Own>().0.iter_mut().find(|(id, ..)| *id == this)
}

/// Shows another icon in a node, which is the HUD's or a script's own.
fn change(cx: &mut Context, this: SpriteId, def: IconDef) -> Result<()> {
    let side = side_of(cx, this);
    let Some((.., shown)) = own(cx, this) else { return show(cx, side, def) };
    *shown = def.clone();
    cx.spend(2_000)?;
    let frames = cx.assets().try_frames(&SheetRef::new(def.image.clone(), SheetFormat::Any));
    let mut icon = HealthIcon::new(&def, frames.unwrap_or_default(), side);
    icon.place(Vec2::ZERO);
    cx.scene.preload(&icon.sprite);
    let node = node::node(cx, this)?;
    let before = node.sprite();
    (icon.sprite.position, icon.sprite.alpha, icon.sprite.visible) =
        (before.position, before.alpha, before.visible);
    node.body = Body::Icon(icon.into());
    Ok(())
}

/// Has the scripts' own icons show the health.
pub(super) fn update_own(scene: &mut Scene) {
    let share = scene.score.health_share();
    scene.scripts.state::<Own>().0.retain(|(id, side, _)| {
        let Some(Node { body: Body::Icon(icon), .. }) = scene.sprites.get_mut(*id) else { return false };
        icon.show_health(if *side == Side::Player { share } else { 1.0 - share });
        true
    });
}

pub(super) fn id_of(def: &IconDef) -> &str {
    def.image.path().rsplit('/').next().unwrap_or_default().trim_start_matches("icon-")
}

fn side_of(cx: &mut Context, this: SpriteId) -> Side {
    if let Some((_, side, _)) = own(cx, this) {
        return *side;
    }
    if cx.scene.sprites.named(hud::ICONS.player) == Some(this) { Side::Player } else { Side::Opponent }
}

fn current(cx: &mut Context, this: SpriteId) -> Option<IconDef> {
    if let Some((.., def)) = own(cx, this) {
        return Some(def.clone());
    }
    let side = side_of(cx, this);
    cx.state::<Chosen>().0[side].clone().or_else(|| Some(cx.scene.character(side.role())?.def.icon.clone()))
}

fn set_bop(cx: &mut Context, this: SpriteId, steps: i64) -> Result<()> {
    match (own(cx, this).is_some(), steps) {
        (true, 0) => {}
        (false, 0 | STEPS_TO_SWELL) => cx.scene.hud.unscaled_icons = steps == 0,
        _ => cx.unsupported("an icon that swells at a pace of its own"),
    }
    Ok(())
}

fn set_id(cx: &mut Context, this: SpriteId, id: Str) -> Result<()> {
    let mut def = IconDef::with_id(&id, cx.location());
    if let Some(before) = current(cx, this) {
        (def.scale, def.flip_x, def.smooth, def.offset) =
            (before.scale, before.flip_x, before.smooth, before.offset);
    }
    change(cx, this, def)
}

fn configure(cx: &mut Context, this: SpriteId, data: Object) -> Result<()> {
    let field = |name| data.field(name).unwrap_or_default();
    let mut def = IconDef::with_id(field("id").as_str().unwrap_or("face"), cx.location());
    def.scale = Option::from_value(&field("scale"))?.unwrap_or(1.0);
    (def.flip_x, def.smooth) = (field("flipX").is_true(), !field("isPixel").is_true());
    if let [x, y, ..] = Vec::<f32>::from_value(&field("offsets"))?[..] {
        def.offset = vec2(x, y);
    }
    change(cx, this, def)
}

/// Has the HUD show an icon.
pub(super) fn show(cx: &mut Context, side: Side, def: IconDef) -> Result<()> {
    cx.state::<Chosen>().0[side] = Some(def.clone());
    crate::hud::show_icon(cx, side, def)
}
