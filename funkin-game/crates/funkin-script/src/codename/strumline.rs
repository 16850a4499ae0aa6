//! `StrumLine` and `Strum`.

use funkin_character::Play;
use funkin_core::model::{Controller, Effect, Key, Lane, Role, Side, Strumline};
use funkin_core::time::TICK;
use funkin_stage::hud;
use hashbrown::HashMap;

use super::audience::{is_heard, tell_all};
use super::event::Event;
use super::note::{self, NOTE_GROUP, USUAL_SKIN};
use super::sprite::extra;
use super::{placing, song};
use crate::chart_note;
use crate::chart_note::edited;
use crate::flixel::basic::BASIC;
use crate::flixel::graphic::Graphic;
use crate::flixel::node::{self, sprite};
use crate::flixel::sprite::SPRITE;
use crate::flixel::{signal, sound};
use crate::runtime::prelude::*;

pub(super) static STRUMLINE_LIST: Class = Class {
    members: &[
        getter!("members", "The strumlines, in the chart's order.", |cx| all(cx, &Value::Null)?),
        getter!("length", "How many there are.", |cx| cx.scene.notes.strumlines.len()),
        method!("forEach|forEachAlive(function)", "Calls a function with each.", for_each),
        function!(
            "add(strumline)",
            "Returns it. A new one is the last from the start.",
            |_: &mut Context, line: Value| Ok(line)
        ),
        property!(
            "visible",
            "Whether they are drawn.",
            |cx| cx.state::<Lines>().hidden.is_none(),
            set_all_visible
        ),
        property!(
            "cameras",
            "The cameras that show them.",
            |cx| first_field(cx, "cameras")?,
            |cx: &mut Context, cameras: Value| set_each(cx, "cameras", cameras)
        ),
        property!(
            "camera",
            "The first of those.",
            |cx| first_field(cx, "camera")?,
            |cx: &mut Context, camera: Value| set_each(cx, "camera", camera)
        ),
    ],
    parent: Some(&BASIC),
    items: Some(all),
    lacks: "insert remove",
    ..Class::new("StrumLines", "`PlayState.strumLines`.")
};

pub(super) static STRUMLINE: Class = Class {
    parent: Some(&BASIC),
    constructor: Some(function!(
        "new(characters)",
        "A strumline without receptors or notes, for the camera to follow.",
        new
    )),
    members: &[
        getter!("ID", "Its place in the chart.", |cx, this| line_of(cx, this)?),
        getter!("members", "Its receptors, from the left.", |cx, this| strums(cx, &this)?),
        getter!("length", "How many there are.", |cx, this| strums(cx, &this)?.len()),
        property!(
            "characters",
            "Its singers. Changing the array changes who sings.",
            |cx, this| line_of(cx, this).map(|line| characters(cx, line))?,
            |cx: &mut Context, this: SpriteId, list: Vec<Value>| {
                line_of(cx, this).and_then(|line| set_characters(cx, line, list))
            }
        ),
        getter!("notes", "Its notes.", |cx, this| NOTE_GROUP.handle(line_of(cx, this)? as u64)),
        getter!("data", "What the chart says of it.", |cx, this| data(cx, this)?),
        property!(
            "cpu",
            "Whether the computer plays it.",
            |cx, this| model(cx, this)?.controller == Controller::Cpu,
            |cx: &mut Context, this: SpriteId, is_cpu: bool| {
                model(cx, this)
                    .map(|own| own.controller = if is_cpu { Controller::Cpu } else { Controller::Player })
            }
        ),
        getter!("opponentSide", "Whether its hits take the player's health.", |cx, this| model(cx, this)?
            .side
            == Side::Opponent),
        getter!("strumScale", "The size of its arrows.", |cx, this| model(cx, this)?.placement.scale),
        getter!("vocals", "Its side's voices.", |cx, this| model(cx, this)
            .map(|own| own.side)
            .map(|side| sound::voices(cx, Some(side)))?),
        stored("animSuffix = ''", "Follows the names of its singers' poses."),
        property!(
            "altAnim",
            "Whether that is `-alt`.",
            |cx, this| cx.get(&this, "animSuffix")?.as_str() == Some("-alt"),
            |cx: &mut Context, this: Value, is_alt: bool| {
                cx.set(&this, "animSuffix", if is_alt { "-alt" } else { "" })
            }
        ),
        getter!("extra", "A map for scripts' own use.", |cx, this| extra(cx, &this)?),
        getter!("__pressed", "Whether the key of each lane is down.", |cx, this| pressed(cx, this)?),
        getter!("onHit", "Sent with each hit's event.", |cx, this| signal::of(cx, &this, "onHit")?),
        getter!("onMiss", "Sent with each miss's event.", |cx, this| signal::of(cx, &this, "onMiss")?),
        getter!("onNoteDelete", "Sent as a note's head is hit, missed or deleted.", |cx, this| {
            signal::of(cx, &this, "onNoteDelete")?
        }),
        method!("addHealth(health)", "Gives its side health.", add_health),
        property!(
            "ghostTapping",
            "The play state's.",
            |cx| cx.scene.notes.rules.stray_press.is_none(),
            crate::controls::set_ghost_tapping
        ),
        getter!("onNoteUpdate", "Sent on each tick for each note on its way.", |cx, this| watch_notes(
            cx, &this
        )?),
        method!("forEach|forEachAlive(function)", "Calls a function with each receptor.", for_each),
        function!("deleteNote(note)", "Takes a note out of the song.", delete_note),
    ],
    items: Some(strums),
    lacks: "generate generateStrums createStrum strumAnimPrefix controls startingPos add remove",
    ..Class::new("funkin.game.StrumLine", "A row of receptors, with its notes and its singers.")
};

pub(super) static STRUM: Class = Class {
    parent: Some(&SPRITE),
    members: &[
        getter!("ID", "Its lane, from the left.", |cx, this| lane_of(cx, this)?.key.index()),
        getter!("strumLine", "Its strumline.", |cx, this| lane_of(cx, this)
            .map(|lane| value(cx, lane.line.into()))?),
        getter!("cpu", "Whether the computer plays it.", |cx, this| lane_of(cx, this)
            .map(|lane| !cx.scene.notes.is_played(lane))?),
        getter!("extra", "A map for scripts' own use.", |cx, this| extra(cx, &this)?),
        property!(
            "frames",
            "An atlas with the usual `arrow` prefixes is drawn as a skin, and any other as a sprite's.",
            |cx, this: SpriteId| node::extra(cx, this).graphic.clone(),
            set_frames
        ),
        property!(
            "noteAngle",
            "Turns the way from which its notes come.",
            |cx, this| lane_of(cx, this).map(|lane| cx.scene.hud.lane_angles.get(&lane).copied())?,
            set_note_angle
        ),
        property!(
            "scrollSpeed",
            "Its strumline's own speed, or null.",
            |cx, this| lane_of(cx, this)
                .map(|lane| cx.scene.notes.strumlines[usize::from(lane.line)].speed)?,
            |cx: &mut Context, this: SpriteId, speed: Option<f32>| {
                lane_of(cx, this).map(|lane| cx.scene.notes.strumlines[usize::from(lane.line)].speed = speed)
            }
        ),
        method!("getScrollSpeed()", "The speed of its notes.", |cx: &mut Context, this: SpriteId| {
            lane_of(cx, this).map(|lane| cx.scene.notes.speed_of(lane))
        }),
        method!("getAnim()", "The animation that it plays.", |cx: &mut Context, this: SpriteId| Ok(sprite(
            cx, this
        )?
        .animation()
        .map(Str::from))),
        method!(
            "playAnim(name, force = true)",
            "Plays `static`, `pressed` or `confirm`.",
            |cx: &mut Context, this: SpriteId, name: Str, force: bool| {
                sprite(cx, this).map(|own| _ = own.play(&name, Play::new(force, false, 0)))
            }
        ),
        method!("getPressed()", "Whether its key is down.", |cx: &mut Context, this: SpriteId| {
            lane_of(cx, this).map(|lane| is_pressed(cx, lane))
        }),
        getter!("lastDrawCameras", "The cameras that show it.", |cx, this| {
            lane_of(cx, this)
                .map(|lane| value(cx, lane.line.into()))
                .and_then(|line| cx.get(&line, "cameras"))?
        }),
        stored("lastHit = -5000", "The HUD ends its glow by itself."),
        method!("press(time)", "Lights it up.", |cx: &mut Context, this: SpriteId| sprite(cx, this)
            .map(|own| _ = own.play("confirm", Play::RESTART))),
        function!(
            "updateNotePosition(note)",
            "Puts a note that a script has placed back on its way.",
            placing::release
        ),
        constant("updateNotesPosX|updateNotesPosY = true", "Its notes follow it, unless they say otherwise."),
    ],
    statics: &[constant("N_WIDTHDIV2 = 56", "Half the distance between lanes.")],
    lacks: "animSuffix getJustPressed getJustReleased getNotesAngle \
            copyStrumAngle copyStrumCamera extraCopyFields",
    ..Class::new("funkin.game.Strum", "A receptor.")
};

struct Line {
    group: SpriteId,
    receptors: Vec<(Lane, SpriteId)>,
    characters: Array,
    /// The singers as the scene last heard of them.
    singers: Vec<SpriteId>,
    is_watched: bool,
}

#[derive(Default)]
struct Lines {
    lines: Vec<Line>,
    /// While all are hidden, whether each was visible.
    hidden: Option<Vec<bool>>,
}

/// Makes the HUD's strumlines and receptors objects of these classes.
pub(super) fn adopt(cx: &mut Context) {
    for (line, index) in (0..=u8::MAX).zip(0..cx.scene.notes.strumlines.len()) {
        let (strumline, sprites) = (&cx.scene.notes.strumlines[index], &cx.scene.sprites);
        let lanes = Key::row(strumline.keys).map(|key| strumline.lane(line, key));
        let receptors: Vec<_> =
            lanes.filter_map(|lane| Some((lane, sprites.named(&hud::receptor(lane))?))).collect();
        let (group, singers) =
            (sprites.named(&hud::strumline(line)).unwrap_or_default(), cx.scene.singers(index));
        node::extra(cx, group).class = Some(&STRUMLINE);
        for &(_, id) in &receptors {
            node::extra(cx, id).class = Some(&STRUM);
        }
        let characters = singers.iter().map(|&id| super::character::CHARACTER.node(id)).collect();
        cx.state::<Lines>().lines.push(Line { group, receptors, characters, singers, is_watched: false });
    }
}

fn new(cx: &mut Context, characters: Vec<Value>) -> Result<Value> {
    if cx.state::<Lines>().lines.len() != cx.scene.notes.strumlines.len() {
        return Err(Error::runtime("a strumline cannot be made before the song's own; make it in `create`"));
    }
    let lines = &mut cx.scene.notes.strumlines;
    if lines.len() >= Strumline::MAX_COUNT {
        return Err(Error::limit(format!("there are {} strumlines already", Strumline::MAX_COUNT)));
    }
    let mut line = Strumline::new(Side::Opponent);
    (line.visible, line.is_additional, line.singers) = (false, true, Vec::new());
    lines.push(line);
    let group = node::create(cx, &STRUMLINE, funkin_stage::Node::group(""))?;
    let line = Line {
        group,
        receptors: Vec::new(),
        characters: Array::new(characters),
        singers: Vec::new(),
        is_watched: false,
    };
    cx.state::<Lines>().lines.push(line);
    Ok(STRUMLINE.node(group))
}

/// `PlayState.strumLines`, which stands in the state's order where its first strumline does.
pub(super) fn list(cx: &mut Context) -> Value {
    STRUMLINE_LIST.node(cx.state::<Lines>().lines.first().map(|line| line.group).unwrap_or_default())
}

pub(super) fn value(cx: &mut Context, line: usize) -> Value {
    cx.state::<Lines>().lines.get(line).map(|line| STRUMLINE.node(line.group)).unwrap_or_default()
}

pub(super) fn receptors(cx: &mut Context) -> Vec<(Lane, SpriteId)> {
    cx.state::<Lines>().lines.iter().flat_map(|line| line.receptors.clone()).collect()
}

pub(super) fn strum(cx: &mut Context, lane: Lane) -> Value {
    let mut receptors = cx.state::<Lines>().lines.iter().flat_map(|line| &line.receptors);
    receptors.find(|(own, _)| *own == lane).map(|&(_, id)| STRUM.node(id)).unwrap_or_default()
}

pub(super) fn characters(cx: &mut Context, line: usize) -> Value {
    cx.state::<Lines>().lines.get(line).map(|line| line.characters.clone().into()).unwrap_or_default()
}

pub(super) fn set_characters(cx: &mut Context, line: usize, list: Vec<Value>) -> Result<()> {
    let Value::Array(own) = characters(cx, line) else { return Ok(()) };
    own.update(cx.heap(), |own| *own = list)
}

/// Tells the scene of the singers that scripts have changed.
pub(super) fn recast(cx: &mut Context) {
    for index in 0..cx.state::<Lines>().lines.len() {
        let line = &mut cx.state::<Lines>().lines[index];
        let singers: Vec<_> =
            line.characters.read(|all| all.iter().filter_map(|own| SpriteId::from_value(own).ok()).collect());
        if singers == line.singers {
            continue;
        }
        let before = std::mem::replace(&mut line.singers, singers.clone());
        let role =
            Role::ALL.into_iter().find(|&role| before.first() == Some(&cx.scene.sprites.of_role(role)));
        if let (Some(role), Some(&first)) = (role, singers.first()) {
            cx.scene.sprites.set_role(role, first);
        }
        cx.scene.set_singers(index, singers);
    }
}

fn all(cx: &mut Context, _: &Value) -> Result<Vec<Value>> {
    Ok(cx.state::<Lines>().lines.iter().map(|line| STRUMLINE.node(line.group)).collect())
}

fn for_each(cx: &mut Context, this: Value, function: Value) -> Result<()> {
    let members = if STRUMLINE.has_instance(&this) { strums(cx, &this)? } else { all(cx, &this)? };
    members.into_iter().try_for_each(|member| cx.call(&function, &[member]).map(drop))
}

fn first_field(cx: &mut Context, name: &str) -> Result<Value> {
    let first = value(cx, 0);
    cx.get(&first, name)
}

fn set_each(cx: &mut Context, name: &str, value: Value) -> Result<()> {
    all(cx, &Value::Null)?.iter().try_for_each(|line| cx.set(line, name, value.clone()))
}

fn set_all_visible(cx: &mut Context, visible: bool) -> Result<()> {
    let groups: Vec<_> = cx.state::<Lines>().lines.iter().map(|line| line.group).collect();
    let is_visible = |cx: &Context, id| cx.scene.sprites.sprite(id).is_some_and(|own| own.visible);
    let own = cx
        .state::<Lines>()
        .hidden
        .take()
        .unwrap_or_else(|| groups.iter().map(|&id| is_visible(cx, id)).collect());
    for (&id, &was_visible) in groups.iter().zip(&own) {
        sprite(cx, id)?.visible = visible && was_visible;
    }
    cx.state::<Lines>().hidden = (!visible).then_some(own);
    Ok(())
}

fn line_of(cx: &mut Context, this: SpriteId) -> Result<usize> {
    cx.state::<Lines>()
        .lines
        .iter()
        .position(|line| line.group == this)
        .ok_or_else(|| Error::runtime("expected a strumline"))
}

fn model<'a>(cx: &'a mut Context, this: SpriteId) -> Result<&'a mut Strumline> {
    line_of(cx, this).map(|line| &mut cx.scene.notes.strumlines[line])
}

pub(super) fn lane_of(cx: &mut Context, this: SpriteId) -> Result<Lane> {
    let mut receptors = cx.state::<Lines>().lines.iter().flat_map(|line| &line.receptors);
    receptors
        .find(|(_, id)| *id == this)
        .map(|&(lane, _)| lane)
        .ok_or_else(|| Error::runtime("expected a receptor"))
}

fn is_pressed(cx: &Context, lane: Lane) -> bool {
    cx.scene.notes.is_played(lane) && cx.scene.notes.is_down(lane.key)
}

fn pressed(cx: &mut Context, this: SpriteId) -> Result<Vec<bool>> {
    let line = line_of(cx, this)?;
    let receptors = cx.state::<Lines>().lines[line].receptors.clone();
    Ok(receptors.into_iter().map(|(lane, _)| is_pressed(cx, lane)).collect())
}

fn strums(cx: &mut Context, this: &Value) -> Result<Vec<Value>> {
    let line = line_of(cx, SpriteId::from_value(this)?)?;
    Ok(cx.state::<Lines>().lines[line].receptors.iter().map(|&(_, id)| STRUM.node(id)).collect())
}

fn data(cx: &mut Context, this: SpriteId) -> Result<Value> {
    let (line, song) = (line_of(cx, this)?, song::data(cx));
    Ok(Vec::<Value>::from_value(&cx.get(&song, "strumLines")?)?.into_iter().nth(line).unwrap_or_default())
}

pub(super) fn delete_note(cx: &mut Context, note: Option<Handle>) -> Result<()> {
    match note {
        Some(note) if !announce_deletion(cx, note, "") => chart_note::remove(cx, note),
        _ => Ok(()),
    }
}

/// Sends a note's `onNoteDelete`, and tells whether that was cancelled. `fixed` is as for [`Event::with_fixed`].
pub(super) fn announce_deletion(cx: &mut Context, note: Handle, fixed: &'static str) -> bool {
    let line = edited(cx, note).map(|edit| value(cx, edit.note.lane.line.into())).unwrap_or_default();
    cx.stored(&line, &"onNoteDelete".into()).is_some() && {
        let event = Event::with_fixed([("note", note.into())], fixed);
        signal::emit(cx, &line, "onNoteDelete", std::slice::from_ref(&event.0));
        event.is_cancelled()
    }
}

fn add_health(cx: &mut Context, this: SpriteId, health: f64) -> Result<()> {
    let gain = if model(cx, this)?.side == Side::Player { health } else { -health };
    cx.scene.score.apply(Effect { score: 0.0, health: gain });
    Ok(())
}

fn set_note_angle(cx: &mut Context, this: SpriteId, angle: Option<f32>) -> Result<()> {
    let lane = lane_of(cx, this)?;
    match angle {
        Some(angle) => cx.scene.hud.lane_angles.insert(lane, angle),
        None => cx.scene.hud.lane_angles.remove(&lane),
    };
    Ok(())
}

fn set_frames(cx: &mut Context, this: SpriteId, frames: Value) -> Result<()> {
    let Some(atlas) = Option::<Graphic>::from_value(&frames)? else { return Ok(()) };
    let lane = lane_of(cx, this)?;
    if atlas.frames.described().flatten().any(|(name, _)| name.starts_with("arrow")) {
        set_skin(cx, lane, &atlas.key);
        node::extra(cx, this).skin = Some(atlas.frames.clone());
        return Ok(());
    }
    cx.scene.hud.own_receptors.insert(lane);
    node::extra(cx, this).skin = None;
    crate::flixel::sprite::set_frames(cx, this, frames)
}

pub(super) fn set_skin(cx: &mut Context, lane: Lane, key: &str) {
    cx.scene.hud.own_receptors.remove(&lane);
    if key == USUAL_SKIN {
        cx.scene.hud.receptor_skins.remove(&lane);
    } else {
        cx.scene.hud.receptor_skins.insert(lane, key.to_owned());
    }
}

fn watch_notes(cx: &mut Context, this: &Value) -> Result<Value> {
    let line = line_of(cx, SpriteId::from_value(this)?)?;
    cx.state::<Lines>().lines[line].is_watched = true;
    signal::of(cx, this, "onNoteUpdate")
}

/// The notes whose last `onNoteUpdate` has left their placing to a script.
#[derive(Default)]
struct Placed(hashbrown::HashSet<Handle>);

/// Sends each `onNoteUpdate`.
pub(super) fn update_notes(cx: &mut Context) {
    for line in 0..cx.state::<Lines>().lines.len() {
        if !cx.state::<Lines>().lines[line].is_watched {
            continue;
        }
        let this = value(cx, line);
        for note in note::near(cx, line) {
            let Some(handle) = note.as_handle() else { continue };
            let lane = edited(cx, handle).ok().map(|edit| edit.note.lane);
            let strum = lane.map(|lane| strum(cx, lane)).unwrap_or_default();
            let fields = [
                ("note", note),
                ("strum", strum),
                ("elapsed", TICK.seconds().into()),
                ("__reposNote", true.into()),
            ];
            let event = Event::with_fixed(fields, "cancelled");
            signal::emit(cx, &this, "onNoteUpdate", std::slice::from_ref(&event.0));
            // They fail only when the budget is spent, which the next script to run reports.
            if !event.read::<bool>("__reposNote") {
                cx.state::<Placed>().0.insert(handle);
                _ = placing::pin(cx, handle);
            } else if cx.state::<Placed>().0.remove(&handle) {
                _ = placing::release(cx, handle);
            }
        }
    }
}

/// For each strumline, which of its keys were down after the last tick.
#[derive(Default)]
struct WereDown(HashMap<usize, Vec<bool>>);

/// Tells scripts of the keys of each strumline that the player has. Those have been judged as they came.
pub(super) fn announce_input(cx: &mut Context) {
    if !is_heard(cx, "onInputUpdate") && !is_heard(cx, "onPostInputUpdate") {
        return;
    }
    for line in 0..cx.state::<Lines>().lines.len() {
        let Some(own) =
            cx.scene.notes.strumlines.get(line).filter(|own| own.controller == Controller::Player)
        else {
            continue;
        };
        let down: Vec<_> = Key::row(own.keys).map(|key| cx.scene.notes.is_down(key)).collect();
        let before = cx.state::<WereDown>().0.insert(line, down.clone()).unwrap_or_else(|| down.clone());
        let moved = |to: bool| {
            down.iter()
                .zip(&before)
                .map(|(&now, &then)| now == to && then != to)
                .collect::<Vec<_>>()
                .to_value()
        };
        let fields = [
            ("pressed", down.to_value()),
            ("justPressed", moved(true)),
            ("justReleased", moved(false)),
            ("strumLine", value(cx, line)),
            ("strumLineID", line.into()),
        ];
        let event = Event::with_fixed(fields, "pressed justPressed justReleased cancelled");
        tell_all(cx, "onInputUpdate", &event);
        tell_all(cx, "onPostInputUpdate", &event);
    }
}

pub(super) static ON_NOTE: Class = Class {
    adds_to: Some(&note::NOTE),
    members: &[
        getter!("strumLine", "Its strumline.", |cx, this| value(cx, edited(cx, this)?.note.lane.line.into())),
        getter!("__strum", "Its receptor.", |cx, this| strum(cx, edited(cx, this)?.note.lane)),
    ],
    ..Class::new("Note", "Where a note belongs.")
};
