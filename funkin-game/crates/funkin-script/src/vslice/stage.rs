//! `Stage`: the group of the props and the characters.

use funkin_core::model::{PropArt, PropDef, Role};
use funkin_haxe::Map;
use funkin_stage::{Node, Place, build_prop};

use super::bopper::{self, BOPPER};
use super::character::{self, type_name};
use super::event::{self, Delivery, HANDLERS, call_virtual};
use super::listeners::Listeners;
use super::loader::INIT;
use super::paths;
use super::sprite::STAGE_PROP;
use crate::flixel::group::{self, Group};
use crate::flixel::node::{self, extra, node, sprite};
use crate::flixel::point;
use crate::flixel::sprite_group::{self, SPRITE_GROUP};
use crate::haxe::call_override;
use crate::runtime::prelude::*;

const PROP_COST: usize = 2_000;

pub(super) static STAGE: Class = Class {
    parent: Some(&SPRITE_GROUP),
    constructor: Some(function!("new(id)", "The stage of an id.", new)),
    statics: &[INIT],
    members: &[
        HANDLERS,
        stored("id = ''", "Its id."),
        getter!("stageName", "Its name.", |cx| cx.scene.stage.def.name),
        getter!("camZoom", "Its camera's zoom.", |cx| cx.scene.stage.def.zoom),
        getter!("_data", "Its file, as a copy.", |cx, this| data(cx, &this)?),
        getter!("namedProps", "Its props, by their names.", |cx| Value::from(
            cx.state::<Props>().named.clone()
        )),
        getter!("boppers", "Its props that dance.", |cx| cx.state::<Props>().boppers),
        getter!("characters", "Its characters, by `bf`, `dad`, `gf` or their ids.", |cx| Value::from(
            cx.state::<Listeners>().characters.clone()
        )),
        method!("onCreate(event)", "Calls `buildStage`, then `refresh`.", on_create),
        function!("onScriptEvent(event)", "Passes the event to its boppers.", tell_boppers),
        method!("onDestroy(event)", "Destroys its members.", on_destroy),
        method!("buildStage()", "Adds the props of its file, with `addProp` and `addBopper`.", build),
        function!("resetStage()", "Puts the props and the characters back in their places.", reset),
        method!("add(object)", "Adds an object in front, and leaves its scroll factor alone.", add),
        method!("insert(index, object)", "The same at an index.", insert),
        method!("addProp(prop, name)", "Adds a prop.", add_prop),
        method!("addBopper(bopper, name)", "Adds a prop that takes events.", add_bopper),
        method!(
            "addCharacter(character, type)",
            "Stands a character on its type's slot, and gives it that part.",
            add_character
        ),
        method!("refresh()", "Orders its members by `zIndex`.", refresh),
        function!("getNamedProp(name)", "A prop, or null.", named_prop),
        function!("getCharacter(key)", "One of `characters`, or null.", get_character),
        function!(
            "getBoyfriend|getPlayer(pop)",
            "The player, who with `pop` leaves the stage.",
            get_role::<0>
        ),
        function!("getDad|getOpponent(pop)", "The same for the opponent.", get_role::<1>),
        function!("getGirlfriend(pop)", "The same for the girlfriend.", get_role::<2>),
        function!("getBoyfriendPosition()", "Where the player's feet belong.", get_position::<0>),
        function!("getDadPosition()", "The same for the opponent.", get_position::<1>),
        function!("getGirlfriendPosition()", "The same for the girlfriend.", get_position::<2>),
        function!("dispatchToCharacters(event)", "Gives an event to each character.", tell_characters),
        method!("pause()", "Pauses every member's animation.", set_paused::<true>),
        method!("resume()", "Resumes them.", set_paused::<false>),
        method!("setShader(shader)", "Gives every member a shader.", set_shader),
        function!(
            "fetchAssetPaths()",
            "An empty array, as nothing needs to be listed to be loaded.",
            no_paths
        ),
        function!("setupFrameBuffers|frameBuffersUpdated()", "Do nothing, and are never called.", ignore),
    ],
    lacks: "frameBufferMan maskTexture grabScreen dispatchToCharacter debugIconGroup",
    ..Class::new(
        "funkin.play.stage.Stage|funkin.play.stage.ScriptedStage",
        "A stage. Its members are drawn behind the HUD's.",
    )
};

#[derive(Default)]
struct Props {
    /// The stage that they are on.
    owner: Option<SpriteId>,
    named: Map,
    boppers: Array,
    /// Whether the props of the stage's file have been made.
    are_built: bool,
}

pub(super) fn key_of(role: Role) -> String {
    type_name(role).to_lowercase()
}

pub(super) fn new(cx: &mut Context, id: Str) -> Result<Value> {
    let this = STAGE.node(sprite_group::create(cx, &STAGE, Vec2::ZERO)?);
    cx.store(&this, &"id".into(), id.into()).map(|()| this)
}

fn data(cx: &mut Context, this: &Value) -> Result<Value> {
    let id = cx.stored(this, &"id".into()).unwrap_or_default();
    bopper::kept(cx, this, "_data", |cx| paths::read_json(cx, &format!("data/stages/{id}.json")))
}

/// Puts a stage into the scene, with `members` in it. Those of them that are props become its own.
pub(super) fn raise(cx: &mut Context, this: &Value, members: &[SpriteId]) -> Result<()> {
    let id = SpriteId::from_value(this)?;
    cx.scene.sprites.move_to(id, Place::At(0));
    take_over(cx, this)?;
    let defs = cx.scene.stage.def.props.clone().unwrap_or_default();
    for &member in members {
        cx.scene.sprites.move_to(member, Place::In(id, usize::MAX));
        let name = node(cx, member)?.name().to_owned();
        if let Some(def) = defs.iter().find(|def| def.name == name) {
            let prop = classify(cx, member, def)?;
            name_prop(cx, &prop, Some(name.into()))?;
            cx.state::<Props>().are_built = true;
        }
    }
    Ok(())
}

/// Sends a scripted stage `onCreate`. If that fails before there are props, they are made anyway.
pub(super) fn create(cx: &mut Context, this: &Value) -> Result<()> {
    let errors =
        |cx: &Context| cx.scene.scripts.loaded.iter().map(|script| u64::from(script.errors)).sum::<u64>();
    let before = errors(cx);
    event::call_event(cx, this.clone(), event::new("CREATE", []))?;
    if errors(cx) > before && !cx.state::<Props>().are_built {
        build(cx, this.clone())?;
    }
    refresh(cx, SpriteId::from_value(this)?)
}

/// Makes a stage that a script has fetched the song's. It starts with no props and no characters.
fn take_over(cx: &mut Context, this: &Value) -> Result<()> {
    let id = Some(SpriteId::from_value(this)?);
    if std::mem::replace(&mut cx.state::<Props>().owner, id).is_some_and(|earlier| Some(earlier) != id) {
        cx.spend(PROP_COST)?;
        let name = String::from_value(&cx.stored(this, &"id".into()).into())?;
        cx.scene.stage = funkin_stage::Stage::load(&name.as_str().into(), cx.scene.dialect, &cx.assets());
        *cx.state::<Props>() = Props { owner: id, ..Props::default() };
        cx.state::<Listeners>().characters.clear();
    }
    Ok(())
}

/// When the song ends, everything stays as it is for the last frame.
fn on_destroy(cx: &mut Context, this: SpriteId) -> Result<()> {
    if cx.state::<Listeners>().is_leaving {
        return Ok(());
    }
    cx.state::<Listeners>().characters.clear();
    cx.scene.sprites.members(Some(this)).to_vec().into_iter().try_for_each(|member| node::destroy(cx, member))
}

fn on_create(cx: &mut Context, this: Value) -> Result<()> {
    take_over(cx, &this)?;
    let name = "buildStage".into();
    if call_override(cx, &this, &name, &[]).is_none() && !cx.state::<Props>().are_built {
        build(cx, this.clone())?;
    }
    refresh(cx, SpriteId::from_value(&this)?)
}

fn classify(cx: &mut Context, id: SpriteId, def: &PropDef) -> Result<Value> {
    let dances = def.dance_every.0 != 0.0;
    extra(cx, id).class = Some(if dances { &BOPPER } else { &STAGE_PROP });
    let prop = node::value(cx, id);
    if dances {
        bopper::keep_position(cx, &prop)?;
    }
    Ok(prop)
}

fn build(cx: &mut Context, this: Value) -> Result<()> {
    take_over(cx, &this)?;
    cx.state::<Props>().are_built = true;
    let assets = cx.scene.stage_assets();
    for def in cx.scene.stage.def.props.clone().unwrap_or_default() {
        cx.spend(PROP_COST)?;
        // A prop whose image is missing is blank, so that the script goes on with the rest.
        let body = build_prop(&def, &assets).unwrap_or_else(|| funkin_character::Sprite::default().into());
        let mut own = Node::new(&def.name, body).at_z(def.z);
        // Upstream does not update a still image, so its `velocity` waits for `active`.
        own.active = !def.animations.is_empty() || matches!(def.art, PropArt::Solid(_));
        let id = node::create(cx, &STAGE_PROP, own)?;
        let prop = classify(cx, id, &def)?;
        let method = if BOPPER.has_instance(&prop) { "addBopper" } else { "addProp" };
        call_virtual(cx, &this, &method.into(), &[prop, def.name.to_value()]);
    }
    Ok(())
}

fn reset(cx: &mut Context) -> Result<()> {
    for def in cx.scene.stage.def.props.clone().unwrap_or_default() {
        if let Ok(id) = SpriteId::from_value(&named_prop(cx, def.name.to_value())?) {
            (sprite(cx, id)?.position, node(cx, id)?.z) = (def.position, def.z);
        }
    }
    for role in Role::ALL {
        let own = cx.state::<Listeners>().character(&key_of(role));
        if !own.is_null() {
            cx.call_method(&own, "resetCharacter", &[])?;
        }
    }
    Ok(())
}

fn add(cx: &mut Context, this: SpriteId, object: Value) -> Result<Value> {
    insert(cx, this, i64::MAX, object)
}

fn insert(cx: &mut Context, this: SpriteId, index: i64, object: Value) -> Result<Value> {
    let is_there =
        |id: &SpriteId| cx.scene.sprites.get(*id).is_some() && cx.scene.sprites.parent(*id) != Some(this);
    let Some(id) = SpriteId::from_value(&object).ok().filter(is_there) else { return Ok(object) };
    let (shift, alpha) = sprite(cx, this).map(|own| (own.position, own.alpha))?;
    node::for_each_sprite(cx, id, |own| {
        (own.position, own.alpha) = (own.position + shift, own.alpha * alpha)
    })?;
    node(cx, id)?.cameras.clear();
    group::place_at(cx, Group(Some(this)), index, id).map(|()| object)
}

fn name_prop(cx: &mut Context, prop: &Value, name: Option<Str>) -> Result<()> {
    let Some(name) = name else { return Ok(()) };
    cx.state::<Props>().named.clone().set(cx.heap(), name.to_value(), prop.clone())?;
    // A chart's events find a prop by its name too.
    cx.scene.sprites.alias(&name, SpriteId::from_value(prop)?);
    cx.store(prop, &"name".into(), name.into())
}

fn add_prop(cx: &mut Context, this: SpriteId, prop: Value, name: Option<Str>) -> Result<()> {
    name_prop(cx, &prop, name)?;
    add(cx, this, prop).map(drop)
}

fn add_bopper(cx: &mut Context, this: Value, bopper: Value, name: Value) -> Result<()> {
    cx.state::<Props>().boppers.clone().push(cx.heap(), bopper.clone())?;
    call_virtual(cx, &this, &"addProp".into(), &[bopper, name]);
    Ok(())
}

fn add_character(cx: &mut Context, this: SpriteId, added: Value, kind: Str) -> Result<()> {
    let Some(id) = Option::<SpriteId>::from_value(&added)? else { return Ok(()) };
    let role = Role::ALL.into_iter().find(|&role| kind == *type_name(role));
    let is_new =
        cx.scene.sprites.get(id).is_some_and(|own| own.character().is_some()) && !is_placed(cx, &added, role);
    let key = match role {
        Some(role) => {
            if is_new {
                character::place(cx, id, role)?;
                if role != Role::Girlfriend {
                    character::init_icon(cx, id, role == Role::Opponent)?;
                }
            }
            cx.scene.sprites.set_role(role, id);
            node(cx, id)?.z = cx.scene.slot_of(role).z;
            bopper::keep_position(cx, &added)?;
            cx.store(&added, &"name".into(), key_of(role).into())?;
            key_of(role).into()
        }
        None => {
            bopper::reset_position(cx, added.clone())?;
            cx.get(&added, "characterId")?
        }
    };
    cx.state::<Listeners>().characters.clone().set(cx.heap(), key, added.clone())?;
    cx.store(&added, &"characterType".into(), kind.into())?;
    add(cx, this, added.clone())?;
    event::call_event(cx, added, event::new("ADDED", []))
}

/// Whether a character is one of the song's cast, which the game has stood on this slot already.
fn is_placed(cx: &mut Context, added: &Value, role: Option<Role>) -> bool {
    let has_role = role
        .is_some_and(|role| SpriteId::from_value(added).is_ok_and(|id| cx.scene.sprites.of_role(role) == id));
    has_role && cx.stored(added, &"originalPosition".into()).is_none()
}

pub(super) fn refresh(cx: &mut Context, this: SpriteId) -> Result<()> {
    cx.spend(cx.scene.sprites.members(Some(this)).len())?;
    cx.scene.sprites.sort_by_z(Some(this));
    Ok(())
}

fn named_prop(cx: &mut Context, name: Value) -> Result<Value> {
    Ok(cx.state::<Props>().named.get(&name).into())
}

fn get_character(cx: &mut Context, key: Str) -> Result<Value> {
    Ok(cx.state::<Listeners>().character(&key))
}

fn get_role<const ROLE: usize>(cx: &mut Context, pops: bool) -> Result<Value> {
    let (key, listeners) = (key_of(Role::ALL[ROLE]), cx.state::<Listeners>());
    let found = listeners.character(&key);
    if pops && listeners.characters.remove(&key.into()).is_some() {
        cx.scene.sprites.move_to(SpriteId::from_value(&found)?, Place::Offstage);
    }
    Ok(found)
}

fn get_position<const ROLE: usize>(cx: &mut Context) -> Result<Value> {
    Ok(point::value(cx.scene.slot_of(Role::ALL[ROLE]).feet.as_dvec2()))
}

fn tell_boppers(cx: &mut Context, event: Value) -> Result<()> {
    let boppers = cx.state::<Props>().boppers.to_vec();
    let mut scripted = boppers.iter().filter(|bopper| matches!(bopper, Value::Instance(_)));
    scripted.try_for_each(|bopper| event::call_event(cx, bopper.clone(), event.clone()))
}

fn tell_characters(cx: &mut Context, event: Value) -> Result<()> {
    for character in cx.state::<Listeners>().characters_in_order() {
        Delivery::of(&event).to(cx, &character);
    }
    Ok(())
}

fn set_paused<const PAUSED: bool>(cx: &mut Context, this: SpriteId) -> Result<()> {
    node::for_each_sprite(cx, this, |own| own.set_paused(PAUSED))
}

fn set_shader(cx: &mut Context, this: Value, shader: Value) -> Result<()> {
    group::items(cx, &this)?.iter().try_for_each(|member| cx.set(member, "shader", shader.clone()))
}

fn no_paths(_: &mut Context) -> Result<Array> {
    Ok(Array::default())
}
