//! The health bar and its icons, as V-Slice's and Codename's scripts both see them.

use funkin_assets::Frame;
use funkin_core::model::{Action, Event, IconDef, Lane, Side};
use funkin_core::time::TICK;
use funkin_stage::{Node, Place, TimerId, hud};

use crate::flixel::node::{self, sprite};
use crate::flixel::sprite::SPRITE;
use crate::runtime::prelude::*;

/// The box in which the two fills lie.
pub(crate) static HEALTH_BAR: Class = Class {
    parent: Some(&SPRITE),
    members: &[
        property!(
            "barWidth",
            "Its width before its scale.",
            |cx, this| sprite(cx, this)?.frame().size().x,
            set_side::<0>
        ),
        property!(
            "barHeight",
            "Its height before its scale.",
            |cx, this| sprite(cx, this)?.frame().size().y,
            set_side::<1>
        ),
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
            "parent",
            "That object.",
            |cx| cx.state::<Parent>().object.clone(),
            |cx: &mut Context, object| {
                let field = cx.state::<Parent>().field.clone();
                set_parent(cx, object, field)
            }
        ),
        property!(
            "parentVariable",
            "That field's name.",
            |cx| cx.state::<Parent>().field.clone(),
            |cx: &mut Context, field| {
                let object = cx.state::<Parent>().object.clone();
                set_parent(cx, object, field)
            }
        ),
        function!("setRange(min, max)", "Takes only 0 and the most health.", set_range),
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
    lacks: "createGradientBar createImageBar fillDirection",
    ..Class::new("HealthBar", "`PlayState.healthBar`.")
};

/// Has the HUD show an icon.
pub(crate) fn show_icon(cx: &mut Context, side: Side, def: IconDef) -> Result<()> {
    ask(cx, Action::SetIcon(side, def))
}

/// Has a lane splash.
pub(crate) fn splash(cx: &mut Context, lane: Lane) -> Result<()> {
    if !cx.scene.hud.splashes.contains(&lane) {
        cx.scene.hud.splashes.push(lane);
    }
    cx.spend(200)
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

/// `healthBar`. The fills follow the frame until a script first asks for either, as upstream they are apart.
pub(crate) fn health_bar(cx: &mut Context) -> Value {
    let sprites = &mut cx.scene.sprites;
    let fills =
        [Side::Opponent, Side::Player].map(|side| sprites.named(hud::HEALTH_FILLS[side]).unwrap_or_default());
    if let (None, Some(left), Some(right)) =
        (sprites.named(hud::HEALTH_BOX), sprites.get(fills[0]), sprites.get(fills[1]))
    {
        let (mut own, size) =
            (Node::group(hud::HEALTH_BOX), right.sprite().size + Vec2::X * left.sprite().size.x);
        (own.z, own.cameras) = (left.z, left.cameras.clone());
        *own.sprite_mut() = left.sprite().clone();
        (own.sprite_mut().scale, own.sprite_mut().tint) = (Vec2::ONE, Color::WHITE);
        own.sprite_mut().show(Frame::solid(size.round(), Color::WHITE));
        let own = sprites.add(
            own,
            if sprites.index_of(fills[0]).is_some() { Place::Behind(fills[0]) } else { Place::Offstage },
        );
        for id in fills {
            sprites.move_to(id, Place::In(own, usize::MAX));
            if let Some(fill) = sprites.get_mut(id) {
                (fill.sprite_mut().visible, fill.cameras) = (true, Vec::new());
            }
        }
        node::extra(cx, own).class = Some(&HEALTH_BAR);
    }
    node::named(cx, hud::HEALTH_BOX)
}

/// `healthBarBG`.
pub(crate) fn health_bar_frame(cx: &mut Context) -> Value {
    health_bar(cx);
    node::named(cx, hud::HEALTH_BAR)
}

fn set_side<const AXIS: usize>(cx: &mut Context, this: SpriteId, length: f32) -> Result<()> {
    let own = sprite(cx, this)?;
    let mut size = own.frame().size();
    size[AXIS] = length.trunc().max(0.0);
    own.set_frames(Frame::solid(size, Color::WHITE).into());
    Ok(())
}

fn set_range(cx: &mut Context, min: f64, max: f64) -> Result<()> {
    if (min, max) != (0.0, cx.scene.score.max_health) {
        cx.unsupported("a health bar with another range than the health's");
    }
    Ok(())
}

fn fill_side<const SIDE: usize>(cx: &mut Context, color: Color) -> Result<()> {
    let id = cx.scene.sprites.named(hud::HEALTH_FILLS[Side::ALL[SIDE]]).unwrap_or_default();
    sprite(cx, id).map(|fill| fill.tint = Color { a: u8::MAX, ..color })
}

fn fill(cx: &mut Context, empty: Color, filled: Color) -> Result<()> {
    fill_side::<1>(cx, empty)?;
    fill_side::<0>(cx, filled)
}

/// Calls the function that a script has put in an object's field, in place of the engine's own.
/// Tells whether there is one.
pub(crate) fn call_replacement(cx: &mut Context, object: &Value, name: &str, arguments: &[Value]) -> bool {
    let function = cx.stored(object, &name.into());
    let callback =
        cx.state::<Replacements>().0.iter().rfind(|own| Some(&own.function) == function.as_ref()).cloned();
    let Some(callback) = callback else { return false };
    callback.call(cx.scene, arguments);
    true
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

/// What the health bar shows, and the timer that reads it.
struct Parent {
    object: Value,
    field: Str,
    timer: TimerId,
}

impl Default for Parent {
    fn default() -> Self {
        Self { object: Value::Null, field: "health".into(), timer: TimerId::default() }
    }
}

fn set_parent(cx: &mut Context, object: Value, field: Str) -> Result<()> {
    let parent = Parent { object: object.clone(), field: field.clone(), timer: TimerId::default() };
    let before = std::mem::replace(cx.state(), parent).timer;
    cx.scene.scheduler.cancel_timer(before);
    if object.is_null() {
        return Ok(());
    }
    let read = Context::closure(move |cx, _| {
        if let Some(health) =
            Option::from_value(&funkin_haxe::try_get(cx, &object, &field)?.unwrap_or_default())?
        {
            show_health(cx, health)?;
        }
        Ok(Value::Null)
    });
    if let Some(read) = cx.callback(&read) {
        cx.state::<Parent>().timer = cx.scene.start_timer(TICK, 0, move |scene| drop(read.call(scene, &[])));
    }
    Ok(())
}
