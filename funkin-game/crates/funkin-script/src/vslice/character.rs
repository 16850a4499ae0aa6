//! `BaseCharacter`, and making one.

use std::rc::Rc;

use funkin_assets::Assets;
use funkin_character::{Character, Performer, Pose, Sprite};
use funkin_core::model::{Direction, Role, Side};
use funkin_core::time::Millis;
use funkin_stage::{Body, Node};

use super::bopper::{self, BOPPER, ScriptedWays};
use super::catalog::Purpose;
use super::loader::{INIT, Loader};
use super::{event, icon, notes, paths, record};
use crate::flixel::node::{self, extra, node};
use crate::flixel::point::{self, PointSlot};
use crate::point_field;
use crate::runtime::prelude::*;

/// What making a character costs, though its atlas is remembered.
const LOAD_COST: usize = 20_000;
const CHARACTER_BYTES: usize = 200_000;

static FOCUS: PointSlot = PointSlot::new(
    point::node_owner,
    |cx, this| Ok(character(cx, SpriteId::from_value(this)?)?.camera_focus()),
    |cx, this, focus| {
        character(cx, SpriteId::from_value(this)?).map(|own| own.camera_offset = focus - own.middle())
    },
);

pub(super) static CHARACTER: Class = Class {
    parent: Some(&BOPPER),
    constructor: Some(function!("new(id)", "The character of an id. It is on no stage yet.", new)),
    statics: &[INIT],
    members: &[
        getter!("currentStage", "The song's stage.", |cx| cx.state::<super::listeners::Listeners>().stage),
        getter!("characterId", "Its id.", |cx, this| id_of(cx, &this)?),
        getter!("characterName", "Its name.", |cx, this| character(cx, this)?.def.name),
        stored(
            "characterType = 'OTHER'",
            "`BF` and `DAD` sing their side's notes; `GF` and `OTHER` sing none.",
        ),
        method!("set_characterType(type)", "Sets `characterType`.", set_type),
        property!(
            "holdTimer",
            "The seconds for which it has held its pose.",
            |cx, this| Seconds(character(cx, this)?.hold_timer),
            set_hold_timer
        ),
        field!("isDead", "Whether it has died.", |cx, this| character(cx, this)?.dead),
        field!("debug", "Whether it does nothing of its own accord.", |cx, this| character(cx, this)?.debug),
        property!(
            "singTimeSteps",
            "The steps for which it holds a pose.",
            |cx, this| character(cx, this)?.def.manner.sing_time.0,
            set_sing_time
        ),
        stored(
            "comboNoteCounts|dropNoteCounts",
            "Nothing reads them upstream: the animations' names decide.",
        ),
        point_field!("cameraFocusPoint", "Where the camera aims at it.", FOCUS),
        getter!("characterOrigin", "From its corner to its feet.", |cx, this| point::value(
            character(cx, this)?.origin().as_dvec2()
        )),
        getter!("feetPosition", "Where it stands.", |cx, this| point::value(
            character(cx, this)?.feet().as_dvec2()
        )),
        getter!("cornerPosition", "Its corner.", |cx, this| point::value(
            character(cx, this)?.corner().as_dvec2()
        )),
        getter!("characterCameraOffsets", "Its file's `cameraOffsets`.", |cx, this| character(cx, this)?
            .def
            .stances
            .opponent
            .camera
            .to_array()),
        getter!("globalOffsets", "Its file's `offsets`.", |cx, this| character(cx, this)?
            .def
            .stances
            .opponent
            .position
            .to_array()),
        getter!("_data", "Its file, as a copy.", |cx, this| data(cx, &this)?),
        method!("playSingAnimation(direction, miss, suffix)", "Sings a note.", sing),
        getter!("mainSprite", "Itself.", |_, this: Value| this),
        method!("isSinging()", "Whether it holds a pose.", is_singing),
        method!("playComboAnimation(combo)", "Plays `comboN`, if it has that.", greet_combo),
        method!(
            "playComboDropAnimation(combo)",
            "Plays the highest `dropN` that the combo reached.",
            mourn_combo
        ),
        method!("resetCharacter()", "Goes back to `originalPosition` and dances.", reset),
        method!("resetCameraFocusPoint()", "Aims the camera by its file's offsets alone.", reset_focus),
        method!("setScale(scale = 1)", "Scales it about its feet.", set_scale),
        method!("getBaseScale()", "Its file's `scale`.", base_scale),
        method!("getDataFlipX()", "Its file's `flipX`.", data_flip),
        method!("getHealthIconId()", "Its icon's id.", icon_id),
        method!("initHealthIcon(isOpponent)", "Shows its icon on the health bar.", init_icon),
        method!("getDeathCameraOffsets()", "Where the camera aims once it has died.", death_offsets),
        method!("getDeathCameraZoom()", "The zoom once it has died.", death_zoom),
        function!(
            "getDeathQuote()",
            "The path of a sound for the player's death. Scripts override it.",
            ignore
        ),
        method!("onNoteHit(event)", "Sings, if the note is its side's.", on_hit),
        method!(
            "onNoteMiss|onNoteHoldDrop|onNoteGhostMiss(event)",
            "Misses, if the note is its side's.",
            on_miss
        ),
    ],
    lacks: "getDeathPreTransitionDelay justPressedNote isHoldingNote",
    ..Class::new(
        "funkin.play.character.BaseCharacter|SparrowCharacter|MultiSparrowCharacter|PackerCharacter|AnimateAtlasCharacter|\
         MultiAnimateAtlasCharacter|ScriptedBaseCharacter|ScriptedSparrowCharacter|ScriptedMultiSparrowCharacter|\
         ScriptedPackerCharacter|ScriptedAnimateAtlasCharacter|ScriptedMultiAnimateAtlasCharacter",
        "A character. Any of these names serves for any kind of sheet.",
    )
};

pub(super) static CHARACTER_TYPE: Class = Class {
    statics: &[
        constant("BF = 'BF'", "The player."),
        constant("DAD = 'DAD'", "The opponent."),
        constant("GF = 'GF'", "The girlfriend."),
        constant("OTHER = 'OTHER'", "Anyone else."),
    ],
    ..Class::new("funkin.play.character.CharacterType", "A character's part in a song.")
};

pub(super) static PARSER: Class = Class {
    statics: &[
        function!("fetchCharacter(id)", "A new character, of its scripted class if it has one.", fetch),
        function!("fetchCharacterData|parseCharacterData(id)", "A character's file, or null.", parse_data),
        getter!("characterCache", "The characters' files, by their ids.", |_| CACHE.handle(0)),
        function!("listCharacterIds()", "The ids of all.", |cx: &mut Context| super::paths::ids_of(
            cx,
            funkin_core::dialect::Kind::Character
        )),
    ],
    lacks: "getCharPixelIconAsset loadCharacterCache",
    ..Class::new("funkin.play.character.CharacterDataParser", "Makes characters.")
};

pub(super) static CACHE: Class = Class {
    members: &[
        function!("get(id)", "A character's file, or null.", parse_data),
        function!("exists(id)", "Whether a mod has one.", |cx: &mut Context, id: Str| Ok(!parse_data(
            cx, id
        )?
        .is_null())),
        getter!(
            "h",
            "An empty array. Scripts put a file into the map's own table, where none needs to be.",
            |_| Array::default()
        ),
    ],
    lacks: "keys set remove",
    ..Class::new("CharacterCache", "`CharacterDataParser.characterCache`.")
};

/// The character that a scripted class is being constructed for, which its `super(id)` takes over.
#[derive(Default)]
struct Awaited(Option<(Str, SpriteId)>);

pub(super) fn character<'a>(cx: &'a mut Context, this: SpriteId) -> Result<&'a mut Character> {
    node(cx, this)?.character_mut().ok_or_else(|| Error::runtime("this is no character"))
}

pub(super) fn type_name(role: Role) -> &'static str {
    match role {
        Role::Player => "BF",
        Role::Opponent => "DAD",
        Role::Girlfriend => "GF",
    }
}

/// The id that it was asked for by, which a stand-in's own is not.
fn id_of(cx: &mut Context, this: &Value) -> Result<Value> {
    bopper::kept(cx, this, "characterId", |cx| Ok(character(cx, SpriteId::from_value(this)?)?.id.to_value()))
}

/// Makes a node of the scene a `BaseCharacter`.
fn adopt(cx: &mut Context, sprite: SpriteId, id: &Str) -> Result<Value> {
    extra(cx, sprite).class = Some(&CHARACTER);
    node(cx, sprite)?.overrides = Some(Rc::new(ScriptedWays));
    let this = CHARACTER.node(sprite);
    cx.store(&this, &"characterId".into(), id.to_value()).map(|()| this)
}

/// Loads a character into a node of its own, as its file has it.
fn load(cx: &mut Context, id: &Str) -> Result<SpriteId> {
    cx.spend(LOAD_COST)?;
    let assets = cx.assets();
    let Some(mut loaded) = cx.scene.character_or_stand_in(&id.as_str().into(), Role::Opponent, &assets)
    else {
        return Err(Error::runtime(format!("no mod has the character \"{id}\"")));
    };
    let scale = loaded.def.scale;
    let sprite = loaded.sprite_mut();
    sprite.resize(Vec2::splat(scale));
    (sprite.position, sprite.scroll, sprite.alpha, sprite.angle) = (Vec2::ZERO, Vec2::ONE, 1.0, 0.0);
    (loaded.role, loaded.camera_offset) = (None, loaded.def.stances.opponent.camera);
    cx.scene.preload(loaded.sprite());
    let sprite = node::create(cx, &CHARACTER, Node::new(id.as_str(), Body::Character(loaded.into())))?;
    node::charge(cx, sprite, 0, CHARACTER_BYTES).map(|()| sprite)
}

fn new(cx: &mut Context, id: Str) -> Result<Value> {
    let sprite = match cx.state::<Awaited>().0.take() {
        Some((wanted, sprite)) if wanted == id => sprite,
        // This class is being constructed only to learn that it is another character's.
        Some(_) => node::create(cx, &CHARACTER, Node::new("", Sprite::default()))?,
        None => load(cx, &id)?,
    };
    adopt(cx, sprite, &id)
}

/// Gives the character in a node its scripted class, if it has one, and sends it `onCreate`.
pub(super) fn bring_to_life(cx: &mut Context, sprite: SpriteId, id: &Str, assets: &Assets) -> Result<Value> {
    let (loader, this) = (Loader::of(cx), adopt(cx, sprite, id)?);
    for class in loader.candidates(Purpose::Character, id, assets.view()) {
        cx.state::<Awaited>().0 = Some((id.clone(), sprite));
        let made = loader.construct(cx, &class, &[id.to_value()]);
        cx.state::<Awaited>().0 = None;
        if made.as_ref() == Some(&this) {
            break;
        }
    }
    let this = node::value(cx, sprite);
    event::call_event(cx, this.clone(), event::new("CREATE", [])).map(|()| this)
}

fn fetch(cx: &mut Context, id: Str) -> Result<Value> {
    if id.is_empty() {
        return Ok(Value::Null);
    }
    let (sprite, assets) = (load(cx, &id)?, cx.assets());
    bring_to_life(cx, sprite, &id, &assets)
}

/// Stands a character on a role's slot, and keeps all that scripts have done to its animations.
pub(super) fn place(cx: &mut Context, sprite: SpriteId, role: Role) -> Result<()> {
    cx.spend(LOAD_COST / 10)?;
    let (casting, slot) = (cx.scene.casting(role), cx.scene.slot_of(role));
    let own = character(cx, sprite)?;
    let (def, frames) = (own.def.as_ref().clone(), own.sprite().frames().clone());
    let mut placed = Character::new(&own.id, def, frames, (&casting, &slot), &Default::default());
    std::mem::swap(&mut placed.bopper, &mut own.bopper);
    let (model, kept) = (own.sprite(), placed.sprite_mut());
    (kept.position, kept.size, kept.offset, kept.origin) =
        (model.position, model.size, model.offset, model.origin);
    (kept.scale, kept.flip_x, kept.scroll) = (model.scale, model.flip_x, model.scroll);
    (kept.alpha, kept.angle) = (model.alpha, model.angle);
    *own = placed;
    Ok(())
}

fn parse_data(cx: &mut Context, id: Str) -> Result<Value> {
    paths::read_json(cx, &format!("data/characters/{id}.json"))
}

fn data(cx: &mut Context, this: &Value) -> Result<Value> {
    bopper::kept(cx, this, "_data", |cx| {
        let id = character(cx, SpriteId::from_value(this)?)?.id.as_str().into();
        parse_data(cx, id)
    })
}

fn set_type(cx: &mut Context, this: Value, kind: Value) -> Result<Value> {
    cx.store(&this, &"characterType".into(), kind.clone()).map(|()| kind)
}

fn set_sing_time(cx: &mut Context, this: SpriteId, steps: f64) -> Result<()> {
    cx.spend(2_000)?;
    character(cx, this).map(|own| std::sync::Arc::make_mut(&mut own.def).manner.sing_time.0 = steps)
}

fn set_hold_timer(cx: &mut Context, this: SpriteId, seconds: f64) -> Result<()> {
    // Scripts make a pose last longer with a time below zero.
    character(cx, this).map(|own| own.hold_timer = Millis::from_seconds(seconds))
}

fn sing(cx: &mut Context, this: SpriteId, direction: i64, missed: bool, suffix: Str) -> Result<()> {
    let suffix = if suffix.is_empty() { String::new() } else { format!("-{suffix}") };
    cx.scene.actor(this).sing_as_usual(Pose {
        direction: Direction::from_number(direction),
        missed,
        suffix: &suffix,
    });
    Ok(())
}

fn is_singing(cx: &mut Context, this: SpriteId) -> Result<bool> {
    Ok(character(cx, this)?.is_singing())
}

fn greet_combo(cx: &mut Context, this: SpriteId, combo: u32) -> Result<bool> {
    Ok(cx.scene.actor(this).greet_combo(combo))
}

fn mourn_combo(cx: &mut Context, this: SpriteId, combo: u32) -> Result<bool> {
    Ok(cx.scene.actor(this).mourn_combo(combo))
}

fn reset(cx: &mut Context, this: Value) -> Result<()> {
    bopper::reset_position(cx, this.clone())?;
    cx.call_method(&this, "dance", &[true.into()]).map(drop)
}

fn reset_focus(cx: &mut Context, this: SpriteId) -> Result<()> {
    character(cx, this).map(|own| {
        own.camera_offset = own.sprite().midpoint() + own.def.stances.opponent.camera - own.middle()
    })
}

fn set_scale(cx: &mut Context, this: SpriteId, scale: f32) -> Result<()> {
    let own = character(cx, this)?;
    let feet = own.feet() + own.def.stances.opponent.position;
    own.sprite_mut().resize(Vec2::splat(scale));
    own.sprite_mut().position = feet - own.origin();
    Ok(())
}

fn base_scale(cx: &mut Context, this: SpriteId) -> Result<f32> {
    Ok(character(cx, this)?.def.scale)
}

fn data_flip(cx: &mut Context, this: SpriteId) -> Result<bool> {
    Ok(character(cx, this)?.def.stances.opponent.flip_x)
}

fn icon_id(cx: &mut Context, this: SpriteId) -> Result<Str> {
    Ok(icon::id_of(&character(cx, this)?.def.icon).into())
}

pub(super) fn init_icon(cx: &mut Context, this: SpriteId, is_opponent: bool) -> Result<()> {
    let def = character(cx, this)?.def.icon.clone();
    icon::show(cx, if is_opponent { Side::Opponent } else { Side::Player }, def)
}

fn death_offsets(cx: &mut Context, this: SpriteId) -> Result<[f32; 2]> {
    Ok(character(cx, this)?.def.death.camera.to_array())
}

fn death_zoom(cx: &mut Context, this: SpriteId) -> Result<f32> {
    Ok(character(cx, this)?.def.death.zoom)
}

fn on_hit(cx: &mut Context, this: Value, event: Value) -> Result<()> {
    answer_note(cx, &this, &event, false)
}

fn on_miss(cx: &mut Context, this: Value, event: Value) -> Result<()> {
    answer_note(cx, &this, &event, true)
}

/// Takes the pose for an event's note, if that is for this character to sing.
fn answer_note(cx: &mut Context, this: &Value, event: &Value, missed: bool) -> Result<()> {
    if event::is_cancelled(event) || record::field(event, "playAnim") == false.into() {
        return Ok(());
    }
    let note =
        ["note", "holdNote"].into_iter().find_map(|name| notes::note_of(cx, &record::field(event, name)));
    let (role, direction, suffix) = match note.map(|note| (note.lane, cx.scene.notes.kind(&note))) {
        Some((_, kind)) if kind.no_pose || missed && kind.tuning.no_miss_pose => return Ok(()),
        Some((lane, kind)) => (kind.singer.unwrap_or(lane.side.role()), lane.direction, kind.suffix.clone()),
        None => (Role::Player, Direction::from_number(record::read(event, "dir")), String::new()),
    };
    if cx.get(this, "characterType")?.as_str() == Some(type_name(role)) {
        cx.scene.actor(SpriteId::from_value(this)?).sing_pose(Pose { direction, missed, suffix: &suffix });
    }
    Ok(())
}
