//! What both the engine and scripts can set off, and scripts then hear of.

use funkin_core::model::{Grade, Role, Section};
use funkin_stage::{Node, hud};

use super::scripts::{self, call_all, renew, stops};
use super::state::{Rating, psych};
use crate::flixel::group::GROUP;
use crate::flixel::{node, text};
use crate::gate::Gate;
use crate::runtime::prelude::*;

/// `startCountdown`.
pub(crate) fn start_countdown(cx: &mut Context) -> Result<bool> {
    if psych(cx).countdown == Gate::Open {
        call_all(cx, "onStartCountdown", &[]);
        return Ok(false);
    }
    set_in_cutscene(cx, false)?;
    let is_held = stops(cx, "onStartCountdown", &[]);
    // A script may have started it from within that call.
    if psych(cx).countdown != Gate::Open {
        psych(cx).countdown = if is_held { Gate::Held } else { Gate::Open };
        if !is_held {
            psych(cx).forbids_pause = false;
            renew(cx, &["startedCountdown"]);
            call_all(cx, "onCountdownStarted", &[]);
            if !cx.scene.requests.skip_countdown {
                move_camera_section(cx, None)?;
            }
        }
    }
    Ok(true)
}

/// Asks scripts whether the song may end, which it then does when the playthrough next asks.
pub(crate) fn ask_to_end(cx: &mut Context) -> Result<()> {
    if std::mem::replace(&mut psych(cx).ending, Gate::Held) == Gate::Open {
        psych(cx).ending = Gate::Open;
        return Ok(());
    }
    cx.scene.director.bop.enabled = false;
    set_in_cutscene(cx, false)?;
    super::hud::hide_time(cx.scene);
    if !stops(cx, "onEndSong", &[]) {
        psych(cx).ending = Gate::Open;
    }
    Ok(())
}

/// `endSong`.
pub(crate) fn end_song(cx: &mut Context) -> Result<bool> {
    cx.scene.requests.end = true;
    ask_to_end(cx).map(|()| true)
}

/// Goes on after a video or a dialogue: to the countdown, or to the song's end.
pub(crate) fn end_cutscene(cx: &mut Context) -> Result<()> {
    set_in_cutscene(cx, false)?;
    match (psych(cx).ending, psych(cx).countdown) {
        (Gate::Held, _) => ask_to_end(cx),
        (_, Gate::NotAsked | Gate::Held) => start_countdown(cx).map(drop),
        (_, Gate::Open) => Ok(()),
    }
}

/// Sets `inCutscene`.
pub(crate) fn set_in_cutscene(cx: &mut Context, in_cutscene: bool) -> Result<()> {
    psych(cx).in_cutscene = in_cutscene;
    cx.scene.director.is_frozen = in_cutscene || psych(cx).freezes_camera;
    Ok(())
}

/// A section of the chart, by default the present one.
pub(crate) fn section(cx: &mut Context, index: Option<usize>) -> Option<Section> {
    let index = index.unwrap_or(psych(cx).section);
    cx.scene.song.chart.sections.get(index).copied()
}

/// Turns the camera to whoever has a role, and tells whether anybody has.
pub(crate) fn move_camera(cx: &mut Context, role: Role) -> bool {
    let Some(character) = cx.scene.character(role) else { return false };
    cx.scene.director.target = character.camera_focus();
    true
}

/// `moveCameraSection`.
pub(crate) fn move_camera_section(cx: &mut Context, index: Option<usize>) -> Result<()> {
    let Some(Section { focus, singer, .. }) = section(cx, index) else { return Ok(()) };
    let role = if move_camera(cx, focus) { focus } else { singer };
    move_camera(cx, role);
    call_all(cx, "onMoveCamera", &[["boyfriend", "dad", "gf"][role as usize].into()]);
    Ok(())
}

/// `songHits`.
pub(crate) fn hits(cx: &mut Context) -> i64 {
    Grade::ALL.iter().map(|&grade| i64::from(cx.scene.score.hits(grade))).sum::<i64>() + psych(cx).extra_hits
}

/// `ratingPercent`.
pub(crate) fn rating_percent(cx: &mut Context) -> f64 {
    psych(cx).rating.percent.or(cx.scene.score.accuracy()).unwrap_or(0.0)
}

/// `ratingName`.
pub(crate) fn rating_name(cx: &mut Context) -> Str {
    let own = cx.scene.score.rank(&cx.scene.notes.rules.ranking).unwrap_or("?");
    psych(cx).rating.name.clone().unwrap_or_else(|| own.into())
}

/// `ratingFC`.
pub(crate) fn combo_class(cx: &mut Context) -> Str {
    let own = if cx.scene.score.judged() > 0 { cx.scene.score.combo_class() } else { "" };
    psych(cx).rating.combo_class.clone().unwrap_or_else(|| own.into())
}

/// The line under the health bar.
pub(super) fn score_line(cx: &mut Context) -> Option<String> {
    Some(cx.scene.sprites.get_mut(cx.scene.sprites.named(hud::SCORE)?)?.label_mut()?.paragraph().text.clone())
}

pub(super) fn set_score_line(cx: &mut Context, line: Option<String>) {
    let label = cx.scene.sprites.named(hud::SCORE).and_then(|id| cx.scene.sprites.get_mut(id)?.label_mut());
    if let (Some(label), Some(line)) = (label, line) {
        label.edit(|paragraph| paragraph.text = line);
    }
}

/// `updateScoreText`.
pub(crate) fn update_score_text(cx: &mut Context) -> Result<()> {
    let Some(id) = cx.scene.sprites.named(hud::SCORE) else { return Ok(()) };
    if cx.scene.song.hud.score != funkin_core::model::ScoreFormat::Line {
        return Ok(());
    }
    let mut rating = rating_name(cx).to_string();
    if cx.scene.score.judged() > 0 {
        rating +=
            &format!(" ({}%) - {}", (rating_percent(cx) * 10_000.0 + 1e-6).floor() / 100.0, combo_class(cx));
    }
    let score = &cx.scene.score;
    let misses =
        if cx.scene.options.sudden_death { String::new() } else { format!(" | Misses: {}", score.misses) };
    let line = format!("Score: {}{misses} | Rating: {rating}", score.whole_points());
    text::edit(cx, id, |paragraph| paragraph.text = line)
}

/// The line as scripts left it after changing the score. The HUD writes its own over it later in the
/// tick, when it sees the change.
#[derive(Default)]
pub(super) struct ScriptsLine(pub(super) Option<String>);

/// `RecalculateRating`, for a script that has changed the score.
pub(crate) fn recalculate_rating(cx: &mut Context, is_miss: bool) -> Result<()> {
    let line = score_line(cx);
    rate(cx, is_miss, line);
    cx.state::<ScriptsLine>().0 = score_line(cx);
    Ok(())
}

/// Tells scripts of a new score. `old_line` is shown again if one of them stops its update.
pub(super) fn rate(cx: &mut Context, is_miss: bool, old_line: Option<String>) {
    renew(cx, &["score", "misses", "hits", "combo"]);
    if !stops(cx, "onRecalculateRating", &[]) {
        psych(cx).rating = Rating::default();
    }
    renew(cx, &["rating", "ratingName", "ratingFC", "totalPlayed", "totalNotesHit"]);
    let before = score_line(cx);
    if stops(cx, "preUpdateScore", &[is_miss.into()]) {
        if score_line(cx) == before {
            set_score_line(cx, old_line);
        }
        return;
    }
    // It fails only when the budget is spent, which the next script to run reports.
    _ = update_score_text(cx);
    call_all(cx, "onUpdateScore", &[is_miss.into()]);
}

/// `openCustomSubstate`.
pub(crate) fn open_substate(cx: &mut Context, name: Str, freezes: bool) -> Result<()> {
    let was_frozen = cx.scene.requests.freeze;
    destroy_substate(cx)?;
    let camera = cx.scene.cameras.order().last().copied().unwrap_or(CameraId::OTHER);
    let group = node::create(cx, &GROUP, Node::group("").on(camera))?;
    cx.scene.sprites.move_to(group, funkin_stage::Place::Front);
    psych(cx).substate = Some((name.clone(), group));
    cx.scene.requests.freeze = freezes || was_frozen;
    call_all(cx, "onCustomSubstateCreate", &[name.clone().into()]);
    call_all(cx, "onCustomSubstateCreatePost", &[name.into()]);
    Ok(())
}

fn destroy_substate(cx: &mut Context) -> Result<bool> {
    let Some((name, group)) = psych(cx).substate.take() else { return Ok(false) };
    call_all(cx, "onCustomSubstateDestroy", &[name.into()]);
    node::destroy(cx, group).map(|()| true)
}

/// `closeCustomSubstate`.
pub(crate) fn close_substate(cx: &mut Context) -> Result<bool> {
    if psych(cx).substate.is_some() && std::mem::take(&mut cx.scene.requests.freeze) {
        call_all(cx, "onResume", &[]);
    }
    destroy_substate(cx)
}

/// `triggerEvent`. Every plugin carries it out before scripts hear of it.
pub(crate) fn trigger_event(cx: &mut Context, name: Str, first: String, second: String) -> Result<bool> {
    cx.spend(200 + name.len() + first.len() + second.len())?;
    let event = funkin_core::dialect::scripted::event(
        cx.scene.conductor.time(),
        &name,
        [first, second],
        cx.scene.assets.view(),
    );
    cx.scene.call_event(event);
    Ok(true)
}

/// `addCharacterToList`.
pub(crate) fn add_character_to_list(cx: &mut Context, id: &str, role: Role) -> Result<()> {
    /// About what a character's animations take, apart from its pixels.
    const CHARACTER_BYTES: usize = 1 << 20;
    let before = cx.scene.loaded_characters().len();
    cx.spend(100 + 10 * before)?;
    cx.heap().reserve(CHARACTER_BYTES)?;
    if cx.scene.character(role).is_none() || cx.scene.prepare_character(&id.into(), role).is_none() {
        return Ok(());
    }
    if cx.scene.loaded_characters().len() > before {
        cx.spend(50_000)?;
        cx.state::<Vec<funkin_haxe::Charge>>().push(funkin_haxe::Charge::new(CHARACTER_BYTES));
        scripts::load_all(cx, super::discovery::of_character(cx.scene.assets.view(), id));
    }
    Ok(())
}
