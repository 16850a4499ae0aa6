//! The countdown and the song's end, which scripts hold back for their cutscenes.

use super::event;
use super::listeners;
use crate::gate::Gate;
use crate::runtime::prelude::*;

#[derive(Default)]
pub(super) struct Gates {
    pub(super) countdown: Gate,
    pub(super) ending: Gate,
    pub(super) has_song_started: bool,
    pub(super) is_in_cutscene: bool,
    pub(super) keys_are_disabled: bool,
    pub(super) forbids_pausing: bool,
}

pub(super) static COUNTDOWN: Class = Class {
    statics: &[
        function!(
            "performCountdown()",
            "Sends `onCountdownStart`, and starts the countdown unless that is cancelled.",
            perform_countdown
        ),
        function!("skipCountdown()", "Starts the song with no countdown.", skip_countdown),
        function!("reset()", "Does nothing, as a countdown holds nothing between songs.", ignore),
    ],
    lacks: "pauseCountdown resumeCountdown stopCountdown countdownStep soundSuffix graphicSuffix",
    ..Class::new("funkin.play.Countdown", "The four beats before the song.")
};

pub(super) static COUNTDOWN_STEP: Class = Class {
    get_other: Some(|_, _, name| {
        Ok(["BEFORE", "THREE", "TWO", "ONE", "GO", "AFTER"].contains(&name.as_str()).then(|| name.to_value()))
    }),
    ..Class::new("funkin.play.CountdownStep", "`BEFORE`, `THREE`, `TWO`, `ONE`, `GO` and `AFTER`.")
};

fn perform_countdown(cx: &mut Context) -> Result<bool> {
    if cx.state::<Gates>().countdown == Gate::NotAsked {
        cx.state::<Gates>().countdown = Gate::Held;
    }
    let is_cancelled = listeners::dispatch(cx, &event::new("COUNTDOWN_START", [("step", "BEFORE".into())]));
    if !is_cancelled {
        cx.state::<Gates>().countdown = Gate::Open;
    }
    Ok(!is_cancelled)
}

/// `PlayState.startCountdown`.
pub(super) fn start_countdown(cx: &mut Context) -> Result<()> {
    if perform_countdown(cx)? {
        cx.state::<Gates>().is_in_cutscene = false;
        cx.scene.cameras.hud.visible = true;
    }
    Ok(())
}

/// Starts the countdown after a cutscene, unless it has begun.
pub(super) fn resume_countdown(cx: &mut Context) {
    if cx.state::<Gates>().countdown != Gate::Open {
        // It fails only when the budget is spent, which the next script to run reports.
        _ = start_countdown(cx);
    }
}

pub(super) fn skip_countdown(cx: &mut Context) -> Result<()> {
    cx.scene.requests.skip_countdown = true;
    cx.state::<Gates>().countdown = Gate::Open;
    Ok(())
}

/// Sends `onSongEnd`, and lets the results come unless that is cancelled.
pub(super) fn announce_end(cx: &mut Context) {
    let gates = cx.state::<Gates>();
    (gates.ending, gates.keys_are_disabled, gates.forbids_pausing) = (Gate::Held, true, true);
    crate::flixel::substate::expect_results(cx.scene);
    if !listeners::dispatch(cx, &event::new("SONG_END", [])) {
        cx.state::<Gates>().ending = Gate::Open;
    }
}

/// `PlayState.endSong`.
pub(super) fn end_song(cx: &mut Context) -> Result<()> {
    announce_end(cx);
    cx.scene.requests.end = true;
    Ok(())
}
