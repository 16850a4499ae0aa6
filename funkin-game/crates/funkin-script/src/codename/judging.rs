//! Hits and misses as events, and what scripts change in them.

use funkin_character::{Performer, Pose};
use funkin_core::Flow;
use funkin_core::model::{AssetRef, Direction, Effect, Grade, Lane, Side};
use funkin_core::play::{Hit, Miss};
use funkin_stage::hud;

use super::audience::{is_heard, tell_all};
use super::event::Event;
use super::note::BeingHit;
use super::pack::Pack;
use super::{note, strumline};
use crate::flixel::{files, node, signal};
use crate::runtime::prelude::*;

const USUAL_PREFIX: &str = "game/score/";

/// The event of the hit that is being counted, for `onPostNoteHit`.
#[derive(Default)]
struct Pending(Option<Event>);

/// Codename counts health for whoever hits, where the score counts it for the player.
fn sign(lane: Lane) -> f64 {
    if lane.side == Side::Player { 1.0 } else { -1.0 }
}

fn has_signal(cx: &Context, line: &Value, name: &str) -> bool {
    cx.stored(line, &name.into()).is_some()
}

/// Has the singers that an event names take a pose, unless they are the usual ones and it the usual pose.
/// Tells whether it has.
fn pose_as_told(cx: &mut Context, event: &Event, lane: Lane, usual: Pose<'_>) -> bool {
    let singers: Vec<_> = event.read::<Vec<Option<SpriteId>>>("characters").into_iter().flatten().collect();
    let (suffix, direction) =
        (event.read::<Str>("animSuffix"), Direction::from_number(event.read("direction")));
    let (missed, suffix) = suffix.strip_prefix("miss").map_or((false, suffix.as_str()), |rest| (true, rest));
    if singers == cx.scene.singers(lane.line.into())
        && (direction, missed, suffix) == (usual.direction, usual.missed, usual.suffix)
    {
        return false;
    }
    for id in singers {
        cx.scene.actor(id).sing_pose(Pose { direction, missed, suffix });
    }
    true
}

pub(super) fn hit(cx: &mut Context, hit: &mut Hit) -> Flow {
    let (lane, own_suffix) = (hit.note.lane, cx.scene.notes.kind(&hit.note).suffix.clone());
    let (line, first) =
        (strumline::value(cx, lane.line.into()), if hit.is_played { "onPlayerHit" } else { "onDadHit" });
    let line_suffix = cx.stored(&line, &"animSuffix".into()).filter(|_| own_suffix.is_empty());
    if ![first, "onNoteHit", "onPostNoteHit"].iter().any(|name| is_heard(cx, name))
        && line_suffix.is_none()
        && !has_signal(cx, &line, "onHit")
    {
        return Flow::Continue;
    }
    let icon = cx.scene.sprites.named(hud::ICONS[lane.side]).map(|id| node::value(cx, id));
    let event = Event::with_fixed(
        [
            ("note", note::part(hit.place, hit.held)),
            (
                "noteType",
                Some(cx.scene.notes.kind(&hit.note).name.as_str()).filter(|name| !name.is_empty()).to_value(),
            ),
            ("characters", strumline::characters(cx, lane.line.into())),
            ("player", hit.is_played.into()),
            ("direction", lane.key.index().into()),
            ("animSuffix", line_suffix.unwrap_or(own_suffix.to_value())),
            ("animCancelled", false.into()),
            ("forceAnim", Value::Null),
            ("rating", Grade::NAMES[hit.judgement.map_or(0, |own| own.grade as usize)].into()),
            ("accuracy", hit.judgement.map(|own| own.accuracy).to_value()),
            ("score", hit.effect.score.into()),
            ("healthGain", (hit.effect.health * sign(lane)).into()),
            ("healthIcon", icon.unwrap_or_default()),
            ("countScore", hit.judgement.is_some().into()),
            ("countAsCombo", hit.adds_to_combo.into()),
            ("showRating", Value::Null),
            ("displayRating", (!cx.scene.hud.hide_grades).into()),
            ("displayCombo", false.into()),
            ("showSplash", hit.splash.into()),
            ("ratingPrefix", USUAL_PREFIX.into()),
            ("ratingSuffix", "".into()),
            ("ratingScale", 0.7.into()),
            ("ratingAntialiasing", true.into()),
            ("numScale", 0.5.into()),
            ("numAntialiasing", true.into()),
            ("strumGlowCancelled", false.into()),
            ("unmuteVocals", true.into()),
            ("enableCamZooming", true.into()),
            ("autoHitLastSustain", true.into()),
            // Codename never reads it.
            ("misses", true.into()),
            ("deleteNote", (!hit.held).into()),
        ],
        "displayCombo",
    );
    cx.state::<BeingHit>().0 = Some(hit.place);
    Pack::GAME.send(cx, first, &event.0);
    signal::emit(cx, &line, "onHit", std::slice::from_ref(&event.0));
    tell_all(cx, "onNoteHit", &event);
    let is_taken_back = cx.state::<BeingHit>().0.take().is_none();
    if is_taken_back && event.is_cancelled() && !event.read::<bool>("deleteNote") {
        return Flow::Veto;
    } else if is_taken_back && !event.read::<bool>("deleteNote") {
        cx.unsupported("taking back a hit without cancelling it");
    }
    hit.unmutes = event.read("unmuteVocals");
    cx.scene.director.bop.started_by_opponent = event.read("enableCamZooming");
    if event.is_cancelled() {
        (hit.judgement, hit.effect) = (None, Effect::default());
        (hit.adds_to_combo, hit.pose, hit.glow, hit.splash, hit.popup) = Default::default();
    } else {
        read_hit(cx, &event, hit);
        let usual = Pose { direction: lane.direction, missed: false, suffix: &own_suffix };
        hit.pose = hit.pose && !event.read::<bool>("animCancelled") && !pose_as_told(cx, &event, lane, usual);
    }
    cx.state::<Pending>().0 = Some(event);
    Flow::Continue
}

fn read_hit(cx: &mut Context, event: &Event, hit: &mut Hit) {
    hit.effect.score = if event.read("countScore") { event.read("score") } else { 0.0 };
    hit.effect.health = event.read::<f64>("healthGain") * sign(hit.note.lane);
    (hit.adds_to_combo, hit.splash) = (event.read("countAsCombo"), event.read("showSplash"));
    hit.glow &= !event.read::<bool>("strumGlowCancelled");
    hit.popup &= event.read::<Option<bool>>("showRating") != Some(false);
    let Some(judgement) = &mut hit.judgement else { return };
    if let Some(index) = Grade::NAMES.iter().position(|&name| event.read::<Str>("rating") == *name) {
        judgement.grade = Grade::ALL[index];
    }
    judgement.accuracy = event.read::<Option<f64>>("accuracy").unwrap_or(judgement.accuracy);
    cx.scene.hud.hide_grades = !event.read::<bool>("displayRating");
    let (prefix, suffix) = (event.read::<Str>("ratingPrefix"), event.read::<Str>("ratingSuffix"));
    let is_usual = prefix == *USUAL_PREFIX && suffix.is_empty();
    let image = |name: &str| (!is_usual).then(|| AssetRef::image(&format!("{prefix}{name}{suffix}")));
    cx.scene.hud.grades = Grade::NAMES.map(image);
    cx.scene.hud.digits = std::array::from_fn(|digit| image(&format!("num{digit}")));
    let look = |scale, smooth, usual: f32| {
        let look = (event.read(scale), event.read(smooth));
        (!is_usual || look != (usual, true)).then_some(look)
    };
    cx.scene.hud.grade_look = look("ratingScale", "ratingAntialiasing", 0.7);
    cx.scene.hud.digit_look = look("numScale", "numAntialiasing", 0.5);
}

pub(super) fn after_hit(cx: &mut Context) {
    if let Some(event) = cx.state::<Pending>().0.take() {
        tell_all(cx, "onPostNoteHit", &event);
    }
}

/// Tells of a head that has been hit or missed, if there is one.
pub(super) fn used_up(cx: &mut Context, place: Option<usize>) {
    if let Some(note) = place.and_then(|place| note::head(place).as_handle()) {
        strumline::announce_deletion(cx, note, "cancelled");
    }
}

pub(super) fn miss(cx: &mut Context, miss: &mut Miss) {
    let (lane, line) = (miss.lane, strumline::value(cx, miss.lane.line.into()));
    if !is_heard(cx, "onPlayerMiss") && !has_signal(cx, &line, "onMiss") {
        return;
    }
    let kind = miss.note.map(|note| cx.scene.notes.kind(&note).name.clone()).filter(|name| !name.is_empty());
    let usual_sound = Str::from("assets/sounds/missnote1.ogg");
    let event = Event::with_fixed(
        [
            ("note", miss.place.map(|place| note::part(place, miss.held)).unwrap_or_default()),
            ("noteType", kind.to_value()),
            ("characters", strumline::characters(cx, lane.line.into())),
            ("playerID", usize::from(lane.line).into()),
            ("direction", lane.key.index().into()),
            ("ghostMiss", miss.note.is_none().into()),
            ("animSuffix", "miss".into()),
            ("animCancelled", false.into()),
            ("forceAnim", true.into()),
            ("score", miss.effect.score.into()),
            ("healthGain", (miss.effect.health * sign(lane)).into()),
            ("misses", usize::from(miss.is_counted).into()),
            ("accuracy", 0.into()),
            ("resetCombo", miss.breaks_combo.into()),
            ("muteVocals", miss.mutes.into()),
            ("playMissSound", miss.sound.into()),
            ("missSound", usual_sound.to_value()),
            ("missVolume", 0.15.into()),
            ("gfSad", (cx.scene.score.combo > 5).into()),
            ("gfSadAnim", "sad".into()),
            ("stunned", true.into()),
            ("deleteNote", true.into()),
        ],
        "gfSad gfSadAnim accuracy deleteNote",
    );
    tell_all(cx, "onPlayerMiss", &event);
    signal::emit(cx, &line, "onMiss", std::slice::from_ref(&event.0));
    if event.is_cancelled() {
        miss.effect = Effect::default();
        (miss.breaks_combo, miss.is_counted, miss.pose, miss.sound, miss.mutes) = Default::default();
        return;
    }
    (miss.effect.score, miss.effect.health) =
        (event.read("score"), event.read::<f64>("healthGain") * sign(lane));
    (miss.is_counted, miss.breaks_combo) = (event.read::<i64>("misses") > 0, event.read("resetCombo"));
    (miss.mutes, miss.sound) = (event.read("muteVocals"), event.read("playMissSound"));
    cx.scene.song.hud.miss_volume = event.read::<f32>("missVolume").clamp(0.0, 1.0);
    if miss.sound && event.read::<Str>("missSound") != usual_sound {
        let file = files::find_sound(cx, &event.read::<Str>("missSound"));
        cx.scene.play_sound(file.as_ref(), event.read("missVolume"));
        miss.sound = false;
    }
    let usual = Pose { direction: miss.direction, missed: true, suffix: "" };
    miss.pose = miss.pose && !event.read::<bool>("animCancelled") && !pose_as_told(cx, &event, lane, usual);
}
