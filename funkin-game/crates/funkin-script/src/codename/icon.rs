//! `HealthIcon`.

use funkin_character::HealthIcon;
use funkin_core::model::{IconDef, SheetFormat, SheetRef, Side};
use funkin_stage::{Body, Node, hud};

use super::sprite::FUNKIN_SPRITE;
use crate::flixel::node::{self, node};
use crate::flixel::point::{self, PointSlot};
use crate::hud::{call_replacement, replaceable};
use crate::runtime::prelude::*;

pub(super) static ICON: Class = Class {
    parent: Some(&FUNKIN_SPRITE),
    constructor: Some(function!("new(id = 'face', isPlayer)", "An icon that a script places.", new)),
    members: &[
        property!(
            "isPlayer",
            "Whether its next image faces left.",
            |cx, this| side(cx, &this)? == Side::Player,
            |cx: &mut Context, this: Value, is_player: bool| cx.store(
                &this,
                &"isPlayer".into(),
                is_player.into()
            )
        ),
        getter!("curCharacter", "The id of the icon that it shows.", |cx, this| shown(cx, &this)?),
        property!(
            "health",
            "Its side's share of the health, which chooses its face.",
            |cx, this| health(cx, &this)?,
            set_health
        ),
        method!("setIcon|changeIcon(id)", "Shows another icon.", set_icon),
        method!(
            "setHealthSteps(steps)",
            "Chooses its faces by pairs: the least health out of 100, and a cell's number or an animation's name.",
            set_health_steps
        ),
        replaceable!("bump", "A script's own function for each beat.", unscaled_icons),
        replaceable!("updateBump", "Its function for each tick.", unscaled_icons),
        getter!("defaultScale", "Its scale at rest.", |cx, this| match &node(cx, this)?.body {
            Body::Icon(icon) => icon.rest_scale(),
            _ => 1.0,
        }),
        crate::point_field!("extraOffsets", "Subtracted from its place on the health bar.", EXTRA_OFFSETS),
        getter!("curAnimState", "1 while it is losing, and else 0.", |cx, this| u8::from(
            node::sprite(cx, this)?.animation() == Some("losing")
        )),
    ],
    lacks: "healthSteps sprTracker animated xmlData",
    ..Class::new("funkin.game.HealthIcon", "A face, as on the health bar.")
};

static EXTRA_OFFSETS: PointSlot = PointSlot::new(
    point::node_owner,
    |cx, this| Ok(icon(cx, this)?.offset),
    |cx, this, offset| icon(cx, this).map(|own| own.offset = offset),
);

fn icon<'a>(cx: &'a mut Context, this: &Value) -> Result<&'a mut HealthIcon> {
    match &mut node(cx, SpriteId::from_value(this)?)?.body {
        Body::Icon(icon) => Ok(icon),
        _ => Err(Error::runtime("this is no icon")),
    }
}

fn side_on_bar(cx: &Context, id: SpriteId) -> Option<Side> {
    Side::ALL.into_iter().find(|&side| cx.scene.sprites.named(hud::ICONS[side]) == Some(id))
}

fn side(cx: &mut Context, this: &Value) -> Result<Side> {
    let is_player = cx.stored(this, &"isPlayer".into()).is_some_and(|own| own.is_true());
    Ok(side_on_bar(cx, SpriteId::from_value(this)?).unwrap_or(if is_player {
        Side::Player
    } else {
        Side::Opponent
    }))
}

fn shown(cx: &mut Context, this: &Value) -> Result<Value> {
    if let Some(chosen) = cx.stored(this, &"curCharacter".into()) {
        return Ok(chosen);
    }
    let role = side(cx, this)?.role();
    let owner = node::value(cx, cx.scene.sprites.of_role(role));
    if owner.is_null() { Ok("face".into()) } else { cx.call_method(&owner, "getIcon", &[]) }
}

fn health(cx: &mut Context, this: &Value) -> Result<Value> {
    let share = cx.scene.score.health_share();
    Ok(match side_on_bar(cx, SpriteId::from_value(this)?) {
        Some(Side::Player) => share.into(),
        Some(Side::Opponent) => (1.0 - share).into(),
        None => cx.stored(this, &"health".into()).unwrap_or(0.5.into()),
    })
}

fn set_health(cx: &mut Context, this: Value, share: f64) -> Result<()> {
    if let Body::Icon(icon) = &mut node(cx, SpriteId::from_value(&this)?)?.body {
        icon.show_health(share);
    }
    cx.store(&this, &"health".into(), share.into())
}

fn set_health_steps(cx: &mut Context, this: Value, steps: Vec<Vec<Value>>) -> Result<()> {
    cx.spend(steps.len())?;
    let mut own = Vec::new();
    for step in &steps {
        let [least, face, ..] = &step[..] else { continue };
        let name = match face.as_i64() {
            Some(cell) => HealthIcon::state_of_cell(cell.try_into().unwrap_or(0)),
            None => face.as_str().filter(|name| *name != "neutral").unwrap_or("idle"),
        };
        node::charge(cx, SpriteId::from_value(&this)?, 0, size_of::<(f64, String)>() + name.len())?;
        own.push((f64::from_value(least)? / 100.0, name.to_owned()));
    }
    icon(cx, &this).map(|icon| icon.set_steps(own))
}

fn describe(cx: &Context, id: &str) -> IconDef {
    let assets = cx.assets();
    cx.scene.dialect.icon(id, assets.view(), assets.report())
}

/// An icon that does not bop.
fn load(cx: &mut Context, id: &str, side: Side) -> Result<Body> {
    cx.spend(2_000)?;
    let found = [id, "face"].into_iter().find_map(|id| {
        let mut def = describe(cx, id);
        def.bops = false;
        Some((cx.assets().try_frames(&SheetRef::new(def.image.clone(), SheetFormat::Any))?, def))
    });
    let (frames, def) = found.unwrap_or_else(|| (Default::default(), describe(cx, id)));
    let icon = HealthIcon::new(&def, frames, side);
    cx.scene.preload(&icon.sprite);
    Ok(Body::Icon(icon.into()))
}

fn new(cx: &mut Context, id: Str, is_player: bool) -> Result<Value> {
    let body = load(cx, &id, if is_player { Side::Player } else { Side::Opponent })?;
    let mut own = Node::new("", body);
    own.sprite_mut().scroll = Vec2::ZERO;
    let this = ICON.node(node::create(cx, &ICON, own)?);
    cx.store(&this, &"isPlayer".into(), is_player.into())?;
    cx.store(&this, &"curCharacter".into(), id.into()).map(|()| this)
}

fn set_icon(cx: &mut Context, this: Value, id: Str) -> Result<()> {
    let sprite = SpriteId::from_value(&this)?;
    if let Some(side) = side_on_bar(cx, sprite) {
        crate::hud::show_icon(cx, side, describe(cx, &id))?;
    } else {
        let side = side(cx, &this)?;
        let (body, own) = (load(cx, &id, side)?, node(cx, sprite)?);
        let before = own.sprite().clone();
        own.body = body;
        let after = own.sprite_mut();
        (after.position, after.scroll, after.alpha, after.visible) =
            (before.position, before.scroll, before.alpha, before.visible);
    }
    cx.store(&this, &"curCharacter".into(), id.into())
}

/// Calls the function that scripts have given each icon of the health bar.
pub(super) fn call_each(cx: &mut Context, name: &str) {
    for id in Side::ALL.map(|side| cx.scene.sprites.named(hud::ICONS[side])).into_iter().flatten() {
        call_replacement(cx, &ICON.node(id), name, &[]);
    }
}
