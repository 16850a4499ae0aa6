//! The health bar and its icons, as V-Slice's and Codename's scripts both see them.

use funkin_core::model::{Action, Event, IconDef, Side};
use funkin_core::time::TICK;
use funkin_stage::{TimerId, hud};

use crate::flixel::node::sprite;
use crate::flixel::sprite::SPRITE;
use crate::runtime::prelude::*;

/// From the frame's edge to the fills.
const INSET: f32 = 4.0;

/// The two fills, which lie in the frame wherever that goes.
pub(crate) static HEALTH_BAR: Class = Class {
    parent: Some(&SPRITE),
    members: &[
        property!("x", "Its left. Moving it moves its frame too.", |cx| corner(cx)?.x, set_corner::<0>),
        property!("y", "Its top.", |cx| corner(cx)?.y, set_corner::<1>),
        getter!("width|barWidth", "Its whole width.", |cx| inner_size(cx)?.x),
        getter!("height|barHeight", "Its height.", |cx| inner_size(cx)?.y),
        property!(
            "value",
            "The health. Setting it changes only what is shown.",
            |cx| cx.scene.score.health,
            show_health
        ),
        function!(
            "setParent(object, field)",
            "Has it show a field of an object in place of the health.",
            set_parent
        ),
        property!(
            "percent",
            "The same, out of 100.",
            |cx| cx.scene.score.health_share() * 100.0,
            show_percent
        ),
        constant("min = 0", "The least health."),
        getter!("max", "The most.", |cx| cx.scene.score.max_health),
        stored("numDivisions = 100", "The fill moves smoothly whatever this is."),
        stored("unbounded = false", "The same."),
        function!("createFilledBar(empty, filled)", "Colours the opponent's part and the player's.", fill),
        function!("createColoredEmptyBar(color)", "Colours the opponent's part.", fill_side::<1>),
        function!("createColoredFilledBar(color)", "Colours the player's part.", fill_side::<0>),
        function!(
            "updateBar|updateFilledBar|updateEmptyBar()",
            "Does nothing, as it is laid out on every tick.",
            ignore
        ),
    ],
    lacks: "createGradientBar createImageBar fillDirection setRange",
    ..Class::new("HealthBar", "`PlayState.healthBar`.")
};

/// Has the HUD show an icon.
pub(crate) fn show_icon(cx: &mut Context, side: Side, def: IconDef) -> Result<()> {
    ask(cx, Action::SetIcon(side, def))
}

/// The name of the events by which the HUD is told what scripts want.
pub(crate) const REQUEST: &str = "hud.request";

/// Has the HUD carry out an action, without telling scripts of an event.
pub(crate) fn ask(cx: &mut Context, action: Action) -> Result<()> {
    cx.spend(2_000)?;
    let mut event = Event::custom(cx.scene.conductor.time(), REQUEST, Default::default());
    (event.actions, event.custom) = (vec![action], false);
    cx.scene.plugins.clone().each(|plugin| plugin.event_called(cx.scene, &event));
    Ok(())
}

fn frame<'a>(cx: &'a mut Context) -> Result<&'a mut funkin_character::Sprite> {
    sprite(cx, cx.scene.sprites.named(hud::HEALTH_BAR).unwrap_or_default())
}

fn corner(cx: &mut Context) -> Result<Vec2> {
    Ok(frame(cx)?.position + INSET)
}

fn set_corner<const AXIS: usize>(cx: &mut Context, to: f32) -> Result<()> {
    frame(cx).map(|frame| frame.position[AXIS] = to - INSET)
}

fn inner_size(cx: &mut Context) -> Result<Vec2> {
    Ok(frame(cx)?.size - 2.0 * INSET)
}

fn fill_side<const SIDE: usize>(cx: &mut Context, color: Color) -> Result<()> {
    let id = cx.scene.sprites.named(hud::HEALTH_FILLS[Side::ALL[SIDE]]).unwrap_or_default();
    sprite(cx, id).map(|fill| fill.tint = Color { a: u8::MAX, ..color })
}

fn fill(cx: &mut Context, empty: Color, filled: Color) -> Result<()> {
    fill_side::<1>(cx, empty)?;
    fill_side::<0>(cx, filled)
}

/// Scripts have the player's fill as the whole bar, so the opponent's takes after it.
pub(crate) fn match_fills(scene: &mut Scene) {
    let [player, opponent] =
        Side::ALL.map(|side| scene.sprites.named(hud::HEALTH_FILLS[side]).unwrap_or_default());
    let own = scene.sprites.get(player).filter(|_| scene.sprites.is_in_order(player));
    let looks = own.map(|own| (own.sprite().alpha, own.sprite().visible, own.z, own.cameras.clone()));
    if let Some(other) = scene.sprites.get_mut(opponent) {
        (other.sprite_mut().alpha, other.sprite_mut().visible, other.z, other.cameras) =
            looks.unwrap_or_default();
    }
}

/// Calls the function that a script has put in an object's field, in place of the engine's own.
/// Tells whether there is one.
pub(crate) fn call_replacement(cx: &mut Context, object: &Value, name: &str, arguments: &[Value]) -> bool {
    let function = cx.stored(object, &name.into());
    let callback =
        cx.state::<Replacements>().0.iter().rfind(|own| Some(&own.function) == function.as_ref()).cloned();
    callback.map(|own| own.call(cx.scene, arguments)).is_some()
}

/// Keeps a script's function for [`call_replacement`].
pub(crate) fn replace(cx: &mut Context, object: &Value, name: &str, function: Value) -> Result<()> {
    let callback = cx.callback(&function);
    let known = &mut cx.state::<Replacements>().0;
    known.drain(..known.len().saturating_sub(MOST_REPLACEMENTS));
    known.extend(callback);
    cx.store(object, &name.into(), function)
}

const MOST_REPLACEMENTS: usize = 64;

/// The functions, each with the script that gave it.
#[derive(Default)]
struct Replacements(Vec<Callback>);

/// A function of the engine's that a script can replace, upon which the HUD leaves `$request` to it.
macro_rules! replaceable {
    ($name:literal, $doc:literal, $request:ident) => {
        property!(
            $name,
            $doc,
            |cx, this| cx.held(&this, $name, || Context::closure(|_, _| Ok(Value::Null)))?,
            |cx: &mut Context, this: Value, function: Value| {
                cx.scene.hud.$request = true;
                $crate::hud::replace(cx, &this, $name, function)
            }
        )
    };
}
pub(crate) use replaceable;

fn show_health(cx: &mut Context, health: f64) -> Result<()> {
    show_percent(cx, health / cx.scene.score.max_health * 100.0)
}

/// Has the health bar show another share than the true one, for a tick.
pub(crate) fn show_percent(cx: &mut Context, percent: f64) -> Result<()> {
    cx.scene.hud.shown_health = Some(percent / 100.0);
    Ok(())
}

/// The timer that reads the field which the health bar shows.
#[derive(Default)]
struct Parent(TimerId);

fn set_parent(cx: &mut Context, object: Value, field: Str) -> Result<()> {
    let before = cx.state::<Parent>().0;
    cx.scene.scheduler.cancel_timer(before);
    let read = Context::closure(move |cx, _| {
        if let Some(health) =
            Option::from_value(&funkin_haxe::try_get(cx, &object, &field)?.unwrap_or_default())?
        {
            show_health(cx, health)?;
        }
        Ok(Value::Null)
    });
    if let Some(read) = cx.callback(&read) {
        cx.state::<Parent>().0 = cx.scene.start_timer(TICK, 0, move |scene| drop(read.call(scene, &[])));
    }
    Ok(())
}
