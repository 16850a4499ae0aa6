//! Characters, and the groups that stand on the stage's slots.

use std::sync::Arc;

use funkin_character::{Character, Performer};
use funkin_core::model::{AnimationDef, FrameQuery, Role, StageDef};
use funkin_stage::{Body, Node};

use super::sprites::{self, MODCHART_SPRITE};
use crate::flixel::animation;
use crate::flixel::node::{self, node, sprite};
use crate::flixel::point::{self, POINT, Point, PointSlot};
use crate::point_field;
use crate::psych::hud::EMPTY_ROLE;
use crate::psych::state::psych;
use crate::runtime::prelude::*;

static CAMERA_POSITION: PointSlot = PointSlot::new(point::node_owner, camera_position, set_camera_position);
static POSITION_ARRAY: PointSlot = PointSlot::new(point::node_owner, position_array, set_position_array);
/// What a stage's file adds to the point at which the camera aims for a role, by the role's number.
pub(super) static SLOT_CAMERA: PointSlot = PointSlot::new(point::number_owner, slot_camera, set_slot_camera);

/// `Character`.
pub(crate) static CHARACTER: Class = Class {
    parent: Some(&MODCHART_SPRITE),
    constructor: Some(function!(
        "new(x, y, character = 'bf', isPlayer)",
        "A character that dances only when it is told to.",
        new
    )),
    members: &[
        getter!("curCharacter", "Its id.", |cx, this| id(cx, this)?),
        getter!("isPlayer", "Whether it faces as the player does.", |cx, this| (role(cx, this)?
            == Role::Player)),
        property!(
            "specialAnim",
            "It finishes its animation before it dances.",
            |cx, this| character(cx, this)?.is_performing(),
            set_special
        ),
        property!(
            "skipDance",
            "It does not dance.",
            |cx, this| !character(cx, this)?.bopper.should_bop,
            set_skip_dance
        ),
        property!(
            "stunned",
            "The same; and while the player is, no key counts.",
            |cx, this| psych(cx).stunned.contains(&this),
            set_stunned
        ),
        field!("danced", "Its next dance goes to the left.", |cx, this| character(cx, this)?
            .bopper
            .left_is_next),
        property!(
            "danceIdle",
            "It dances left and right in turn.",
            |cx, this| character(cx, this)?.bopper.alternates(),
            set_alternates
        ),
        field!("debugMode", "It does nothing by itself.", |cx, this| character(cx, this)?.debug),
        property!(
            "idleSuffix",
            "Follows the names of its dances.",
            |cx, this| character(cx, this)?.bopper.idle_suffix,
            set_idle_suffix
        ),
        property!(
            "holdTimer",
            "The seconds for which it has sung this pose.",
            |cx, this| Seconds(character(cx, this)?.hold_timer),
            set_hold_timer
        ),
        property!(
            "heyTimer",
            "The seconds for which it keeps its animation.",
            |cx, this| Seconds(character(cx, this)?.time_left()),
            set_hey_timer
        ),
        property!(
            "singDuration",
            "The steps for which it holds a pose.",
            |cx, this| character(cx, this)?.def.manner.sing_time.0,
            set_sing_duration
        ),
        property!(
            "animPaused",
            "Its animation stands still.",
            |cx, this| sprite(cx, this)?.is_paused(),
            animation::set_paused
        ),
        point_field!(
            "cameraPosition",
            "What its file adds to the point at which the camera aims.",
            CAMERA_POSITION,
            PAIR
        ),
        point_field!("positionArray", "What its file adds to its slot's position.", POSITION_ARRAY, PAIR),
        property!(
            "healthColorArray",
            "The red, green and blue of its side of the bar.",
            |_, this| BAR_COLOR.node(this),
            set_bar_color
        ),
        property!(
            "healthIcon",
            "Its icon's name. The health bar shows a new one after `changeIcon`.",
            |cx, this| sprites::icon_id(&character(cx, this)?.def.icon),
            set_icon
        ),
        getter!("imageFile", "Its sheet's key.", |cx, this| image_file(cx, this)?),
        getter!("isAnimateAtlas", "Whether that is an Animate atlas.", |cx, this| sprite(cx, this)?
            .frames()
            .timelines()
            .next()
            .is_some()),
        getter!("atlas", "Itself.", |_, this: Value| this),
        getter!("hasMissAnimations", "Whether it has poses for misses.", |cx, this| has_miss_animations(
            cx, this
        )?),
        getter!("jsonScale", "The scale in its file.", |cx, this| character(cx, this)?.def.scale),
        getter!("originalFlipX", "The flip in its file.", |cx, this| original_flip(cx, this)?),
        getter!("noAntialiasing", "Whether its file has it drawn in sharp pixels.", |cx, this| !character(
            cx, this
        )?
        .def
        .smooth),
        getter!("_lastPlayedAnimation", "Its animation's name.", |cx, this| sprite(cx, this)?.animation()),
        getter!("extraData", "A map for scripts' own use.", |cx, this| extra_data(cx, &this)?),
        constant("missingCharacter = false", "A missing character has a stand-in."),
        method!("dance()", "Dances, unless it is told not to or is in a special animation.", dance),
        method!("hasAnimation(name)", "Whether it has an animation.", animation::exists),
        method!("getAnimationName()", "Its animation's name.", animation_name),
        method!("isAnimationNull()", "Whether it plays none.", is_animation_null),
        method!("isAnimationFinished()", "Whether its animation has ended.", is_animation_finished),
        method!("finishAnimation()", "Ends its animation on its last frame.", animation::finish),
        method!(
            "recalculateDanceIdle()",
            "Finds anew whether it has a left and a right dance.",
            recalculate_dance
        ),
        method!(
            "quickAnimAdd(name, prefix)",
            "Adds an animation that plays once at 24 frames a second.",
            quick_add
        ),
        getter!("animationsArray", "The `animations` of its file, as a copy.", |cx, this| animations(
            cx, this
        )?),
    ],
    lacks: "animationNotes vocalsFile changeCharacter loadCharacterFile editorIsPlayer",
    ..Class::new("objects.Character|Boyfriend", "A character.")
};

fn character<'a>(cx: &'a mut Context, this: SpriteId) -> Result<&'a mut Character> {
    node(cx, this)?.character_mut().ok_or_else(|| Error::runtime("this is not a character"))
}

/// The role that it was dressed for.
fn role(cx: &mut Context, this: SpriteId) -> Result<Role> {
    Ok(character(cx, this)?.role.unwrap_or(Role::Opponent))
}

fn new(cx: &mut Context, x: f32, y: f32, id: Str, is_player: bool) -> Result<Value> {
    cx.spend(50_000)?;
    let role = if is_player { Role::Player } else { Role::Opponent };
    let mut found = cx.scene.try_character(&id, role);
    if found.is_none() {
        cx.warn(Code::MissingCharacter, format!("no mod has the character \"{id}\" (\"bf\" stands in)"));
        found = cx.scene.try_character("bf", role);
    }
    let Some(mut character) = found else { return Ok(Value::Null) };
    (character.sprite_mut().position, character.sprite_mut().scroll) = (vec2(x, y), Vec2::ONE);
    (character.dance_slowness, character.trail) = (0, None);
    character.id = id.to_string();
    let sprite = character.sprite().clone();
    let this = node::create(cx, &CHARACTER, Node::new("", Body::Character(character.into())))?;
    for (_, frames) in sprite.animations().filter_map(|def| sprite.animation_named(&def.name)) {
        node::charge(cx, this, 0, size_of_val(frames))?;
    }
    cx.scene.preload(&sprite);
    Ok(CHARACTER.node(this))
}

fn id(cx: &mut Context, this: SpriteId) -> Result<String> {
    let role = Role::ALL.into_iter().find(|&role| cx.scene.sprites.of_role(role) == this);
    let asked_for = role.and_then(|role| cx.scene.cast_id(role)).map(str::to_owned);
    asked_for.map_or_else(|| character(cx, this).map(|own| own.id.clone()), Ok)
}

fn set_special(cx: &mut Context, this: SpriteId, is_special: bool) -> Result<()> {
    // A time that was set first holds.
    character(cx, this).map(|own| {
        if own.is_performing() != is_special {
            own.set_performing(is_special)
        }
    })
}

fn set_skip_dance(cx: &mut Context, this: SpriteId, skips: bool) -> Result<()> {
    character(cx, this).map(|own| own.bopper.should_bop = !skips)
}

fn set_stunned(cx: &mut Context, this: SpriteId, is_stunned: bool) -> Result<()> {
    if psych(cx).stunned.contains(&this) == is_stunned {
        return Ok(());
    }
    psych(cx).stunned.retain(|&id| id != this);
    psych(cx).stunned.extend(is_stunned.then_some(this));
    set_skip_dance(cx, this, is_stunned)
}

fn set_alternates(cx: &mut Context, this: SpriteId, alternates: bool) -> Result<()> {
    character(cx, this).map(|own| own.bopper.alternating = Some(alternates))
}

fn set_idle_suffix(cx: &mut Context, this: SpriteId, suffix: Str) -> Result<()> {
    let before = character(cx, this)?.bopper.idle_suffix.len();
    node::charge(cx, this, before, suffix.len())?;
    character(cx, this).map(|own| own.set_idle_suffix(&suffix))
}

fn set_hold_timer(cx: &mut Context, this: SpriteId, seconds: f64) -> Result<()> {
    // Scripts set it below 0 to have a pose held for longer.
    character(cx, this).map(|own| own.hold_timer.0 = seconds * 1000.0)
}

fn set_hey_timer(cx: &mut Context, this: SpriteId, Seconds(time): Seconds) -> Result<()> {
    character(cx, this)
        .map(|own| if time.0 > 0.0 { own.perform_for(time) } else { own.set_performing(own.is_performing()) })
}

fn set_sing_duration(cx: &mut Context, this: SpriteId, steps: f64) -> Result<()> {
    character(cx, this).map(|own| Arc::make_mut(&mut own.def).manner.sing_time.0 = steps)
}

fn image_file(cx: &mut Context, this: SpriteId) -> Result<Option<String>> {
    Ok(character(cx, this)?
        .def
        .sheets
        .first()
        .map(|sheet| sheet.image.path().trim_start_matches("images/").to_owned()))
}

fn animations(cx: &mut Context, this: SpriteId) -> Result<Vec<Object>> {
    let def = character(cx, this)?.def.clone();
    cx.spend(20 * def.animations.len())?;
    let describe = |own: &AnimationDef| {
        let (prefix, indices) = match &own.frames {
            FrameQuery::Named { name, indices, .. } => (name.to_value(), indices.to_value()),
            _ => (Value::Null, Array::default().into()),
        };
        Object::from_iter([
            ("anim", own.name.to_value()),
            ("name", prefix),
            ("indices", indices),
            ("fps", own.fps.to_value()),
            ("loop", own.looped.into()),
            ("offsets", own.offset.unwrap_or_default().to_array().to_value()),
        ])
    };
    Ok(def.animations.iter().map(describe).collect())
}

fn has_miss_animations(cx: &mut Context, this: SpriteId) -> Result<bool> {
    Ok(sprite(cx, this)?.animations().any(|def| def.name.starts_with("sing") && def.name.ends_with("miss")))
}

fn original_flip(cx: &mut Context, this: SpriteId) -> Result<bool> {
    let role = role(cx, this)?;
    Ok(character(cx, this)?.def.stances[role].flip_x != (role == Role::Player))
}

/// `dance`.
pub(crate) fn dance(cx: &mut Context, this: SpriteId) -> Result<()> {
    if !character(cx, this)?.is_performing() {
        cx.scene.actor(this).dance();
    }
    Ok(())
}

fn animation_name(cx: &mut Context, this: SpriteId) -> Result<Option<String>> {
    Ok(sprite(cx, this)?.animation().map(str::to_owned))
}

fn is_animation_null(cx: &mut Context, this: SpriteId) -> Result<bool> {
    Ok(sprite(cx, this)?.animation().is_none())
}

fn is_animation_finished(cx: &mut Context, this: SpriteId) -> Result<bool> {
    sprite(cx, this).map(|own| own.animation().is_some() && own.is_finished())
}

fn recalculate_dance(cx: &mut Context, this: SpriteId) -> Result<()> {
    character(cx, this).map(|own| own.bopper.alternating = None)
}

fn quick_add(cx: &mut Context, this: SpriteId, name: Str, prefix: Str) -> Result<bool> {
    animation::insert(
        cx,
        this,
        animation::define(&name, animation::by_prefix(&prefix, Vec::new()), 24.0, false),
        Vec2::ZERO,
    )
}

/// What its role's slot adds to a character's camera, and the direction of its own part: the player's goes the other way.
fn camera_terms(cx: &mut Context, this: SpriteId) -> Result<(Vec2, Vec2)> {
    let role = role(cx, this)?;
    Ok((cx.scene.stage.def.slots[role].camera, vec2(if role == Role::Player { -1.0 } else { 1.0 }, 1.0)))
}

fn camera_position(cx: &mut Context, this: &Value) -> Result<Vec2> {
    let this = SpriteId::from_value(this)?;
    let (slot, sign) = camera_terms(cx, this)?;
    Ok((character(cx, this)?.camera_offset - slot) * sign)
}

fn set_camera_position(cx: &mut Context, this: &Value, own: Vec2) -> Result<()> {
    let this = SpriteId::from_value(this)?;
    let (slot, sign) = camera_terms(cx, this)?;
    character(cx, this).map(|character| character.camera_offset = own * sign + slot)
}

fn position_array(cx: &mut Context, this: &Value) -> Result<Vec2> {
    let this = SpriteId::from_value(this)?;
    let role = role(cx, this)?;
    Ok(character(cx, this)?.def.stances[role].position)
}

/// As in Psych, this moves nobody who has been placed already.
fn set_position_array(cx: &mut Context, this: &Value, position: Vec2) -> Result<()> {
    let this = SpriteId::from_value(this)?;
    let role = role(cx, this)?;
    character(cx, this).map(|own| Arc::make_mut(&mut own.def).stances[role].position = position)
}

fn slot_camera(cx: &mut Context, number: &Value) -> Result<Vec2> {
    let Slot(role) = Slot::from_value(number)?;
    Ok(cx.scene.stage.def.slots[role].camera - StageDef::default().slots[role].camera)
}

fn set_slot_camera(cx: &mut Context, number: &Value, offset: Vec2) -> Result<()> {
    let (Slot(role), change) = (Slot::from_value(number)?, offset - slot_camera(cx, number)?);
    cx.scene.stage.def.slots[role].camera += change;
    cx.scene.for_each_in_role(role, |character| character.camera_offset += change);
    Ok(())
}

/// A live point that Psych has as an array of two numbers.
pub(crate) static PAIR: Class = Class {
    parent: Some(&POINT),
    members: &[constant("length = 2", "It has an x and a y.")],
    items: Some(pair_items),
    set_item: Some(set_pair_item),
    ..Class::new("Pair", "An x and a y, at the indices 0 and 1.")
};

fn pair_items(cx: &mut Context, this: &Value) -> Result<Vec<Value>> {
    Ok(Point(this.clone()).get(cx)?.to_array().map(Value::from).into())
}

fn set_pair_item(cx: &mut Context, this: &Value, index: usize, number: &Value) -> Result<()> {
    cx.set(
        this,
        *["x", "y"].get(index).ok_or_else(|| Error::runtime("this array has only two items"))?,
        number.clone(),
    )
}

/// A character's `healthColorArray`.
pub(crate) static BAR_COLOR: Class = Class {
    exists: Some(node::exists),
    items: Some(bar_color_items),
    set_item: Some(set_bar_color_item),
    ..Class::new("HealthColor", "Red, green and blue, at the indices 0 to 2.")
};

fn bar_color_items(cx: &mut Context, this: &Value) -> Result<Vec<Value>> {
    let Color { r, g, b, .. } =
        character(cx, SpriteId::from_value(this)?)?.bar_color.unwrap_or(Color::rgb(0xA1A1A1));
    Ok(vec![r.into(), g.into(), b.into()])
}

fn set_bar_color_item(cx: &mut Context, this: &Value, index: usize, level: &Value) -> Result<()> {
    let mut levels = bar_color_items(cx, this)?;
    *levels.get_mut(index).ok_or_else(|| Error::runtime("this array has only three items"))? = level.clone();
    set_bar_color(cx, SpriteId::from_value(this)?, levels.into())
}

/// As in Psych, the bar shows it once `reloadHealthBarColors` is called or the character comes on.
fn set_bar_color(cx: &mut Context, this: SpriteId, levels: Value) -> Result<()> {
    let levels = funkin_haxe::iterate(cx, &levels)?;
    let [r, g, b] =
        [0, 1, 2].map(|index| levels.get(index).and_then(|level| u8::from_value(level).ok()).unwrap_or(0));
    character(cx, this).map(|own| own.bar_color = Some(Color { r, g, b, a: u8::MAX }))
}

/// A role, from its group or its number.
#[derive(Clone, Copy)]
pub(crate) struct Slot(pub Role);

impl FromValue for Slot {
    fn from_value(value: &Value) -> Result<Self> {
        let number =
            value.as_handle().map_or_else(|| usize::from_value(value), |handle| Ok(handle.id() as usize))?;
        Role::ALL.get(number).copied().map(Self).ok_or_else(|| Error::runtime("expected a character's group"))
    }
}

/// `boyfriendGroup`, `dadGroup` and `gfGroup`, by their roles' numbers.
pub(crate) static CHARACTER_GROUP: Class = Class {
    members: &[
        property!(
            "x",
            "The left of the slot. Those on it move with it.",
            |cx, this| corner(cx, this).x,
            move_along::<0>
        ),
        property!("y", "The top of the slot.", |cx, this| corner(cx, this).y, move_along::<1>),
        property!(
            "visible",
            "Is given to all on the slot.",
            |cx, this| of_member(cx, this, &"visible".into())?,
            set_group_visible
        ),
        getter!("members", "The one who is on stage.", |cx, this: Slot| Vec::from_iter(member(cx, this))),
        getter!("length", "How many that is.", |cx, this: Slot| member(cx, this).iter().len()),
        getter!("node", "What stands for it in the order.", |cx, this: Slot| member(cx, this)
            .unwrap_or_else(|| node::named(cx, EMPTY_ROLE))),
        method!("setPosition(x, y)", "Moves the slot.", set_group_position),
        method!("add(object)", "Puts a sprite on the slot, in front of the character.", add_to_group),
        method!("insert(index, object)", "The same, and at 0 behind the character.", insert_in_group),
    ],
    items: Some(|cx, this| Ok(Vec::from_iter(member(cx, Slot::from_value(this)?)))),
    get_other: Some(|cx, this, name| of_member(cx, Slot::from_value(this)?, name)),
    set_other: Some(set_of_member),
    lacks: "remove",
    ..Class::new("CharacterGroup", "A slot of the stage. Its other fields are those of the character on it.")
};

fn member(cx: &mut Context, Slot(role): Slot) -> Option<Value> {
    cx.scene.character(role)?;
    Some(node::value(cx, cx.scene.sprites.of_role(role)))
}

fn of_member(cx: &mut Context, this: Slot, name: &Str) -> Result<Option<Value>> {
    member(cx, this).map_or(Ok(Some(Value::Null)), |member| funkin_haxe::try_get(cx, &member, name))
}

fn set_of_member(cx: &mut Context, this: &Value, name: &Str, value: &Value) -> Result<bool> {
    member(cx, Slot::from_value(this)?)
        .map_or(Ok(true), |member| funkin_haxe::try_set(cx, &member, name, value))
}

/// The corner of a role's slot.
pub(crate) fn corner(cx: &Context, Slot(role): Slot) -> Vec2 {
    cx.scene.stage.def.slots[role].corner(role)
}

/// Moves a role's slot along one axis, and all who stand on it.
pub(crate) fn move_along<const AXIS: usize>(cx: &mut Context, this: Slot, to: f32) -> Result<()> {
    let shift = Vec2::AXES[AXIS] * (to - corner(cx, this)[AXIS]);
    cx.scene.stage.def.slots[this.0].feet += shift;
    cx.scene.for_each_in_role(this.0, |character| character.sprite_mut().position += shift);
    Ok(())
}

fn set_group_position(cx: &mut Context, this: Slot, x: f32, y: f32) -> Result<()> {
    move_along::<0>(cx, this, x).and_then(|()| move_along::<1>(cx, this, y))
}

fn set_group_visible(cx: &mut Context, Slot(role): Slot, visible: bool) -> Result<()> {
    cx.scene.for_each_in_role(role, |character| character.sprite_mut().visible = visible);
    Ok(())
}

fn add_to_group(cx: &mut Context, this: Slot, object: Value) -> Result<Value> {
    let (id, shift, owner) =
        (SpriteId::from_value(&object)?, corner(cx, this), cx.scene.sprites.of_role(this.0));
    cx.heap().spend_on(cx.scene.sprites.count())?;
    node::for_each_sprite(cx, id, |sprite| sprite.position += shift)?;
    cx.scene.sprites.move_to(id, funkin_stage::Place::Above(owner));
    Ok(object)
}

fn insert_in_group(cx: &mut Context, this: Slot, index: usize, object: Value) -> Result<Value> {
    let object = add_to_group(cx, this, object)?;
    if index == 0 {
        cx.scene.sprites.move_to(
            SpriteId::from_value(&object)?,
            funkin_stage::Place::Behind(cx.scene.sprites.of_role(this.0)),
        );
    }
    Ok(object)
}

/// An object's `extraData`.
pub(super) fn extra_data(cx: &mut Context, this: &Value) -> Result<Value> {
    cx.held(this, "extraData", || funkin_haxe::Map::new().into())
}

fn set_icon(cx: &mut Context, this: SpriteId, name: Str) -> Result<()> {
    cx.spend(2_000)?;
    let image = funkin_core::model::IconDef::with_id(&name, Default::default()).image;
    character(cx, this).map(|own| std::sync::Arc::make_mut(&mut own.def).icon.image = image)
}
