//! The fields of Psych's play state.

use funkin_core::model::{AssetRef, Grade, Role, Side, StageDef};
use funkin_core::time::Millis;
use funkin_stage::{Cue, Scene};

use super::{Access, Field, classes, split};
use crate::scripts::globals;
use crate::scripts::value::{Loose, Value};
use crate::scripts::world::{Gate, World};

/// The rate at which a bop fades when `camZoomingDecay` is 1.
const USUAL_DECAY: f32 = 3.125;
const GRADES: [&str; 4] = ["sick", "good", "bad", "shit"];

/// The fields that are also globals, and cannot be set.
const AS_GLOBALS: [(&str, &str); 14] = [
    ("curStep", "curStep"),
    ("curBeat", "curBeat"),
    ("curSection", "curSection"),
    ("curDecStep", "curDecStep"),
    ("curDecBeat", "curDecBeat"),
    ("curSong", "songName"),
    ("songName", "songPath"),
    ("curStage", "curStage"),
    ("songLength", "songLength"),
    ("songHits", "hits"),
    ("totalPlayed", "totalPlayed"),
    ("totalNotesHit", "totalNotesHit"),
    ("storyDifficultyText", "difficultyName"),
    ("isDead", "inGameOver"),
];

pub(super) fn song_share(scene: &Scene) -> f64 {
    (scene.conductor.time() / scene.end.max(Millis(1.0))).clamp(0.0, 1.0)
}

pub(super) fn access(world: &mut World, head: &str, rest: &str, access: Access<'_>) -> Field {
    let (scene, state) = world.parts();
    let (director, score) = (&mut scene.director, &mut scene.score);
    match (head, rest) {
        ("health", "") => access.wide(&mut score.health).inspect(|_| score.health = score.health.min(2.0)),
        ("songScore", "") => access.wide(&mut score.points),
        ("songMisses", "") => access.count(&mut score.misses),
        ("combo", "") => access.count(&mut score.combo),
        ("sicks" | "goods" | "bads" | "shits", "") => {
            of_grade(scene, GRADES.iter().position(|grade| head.starts_with(grade))?, "hits", access)
        }
        ("ratingsData", "length") => Some(GRADES.len().into()),
        ("ratingsData", _) => of_grade(scene, split(rest).0.parse().ok()?, split(rest).1, access),
        ("defaultCamZoom", "") => access.float(&mut director.rest_zoom),
        ("cameraSpeed", "") => access.float(&mut director.speed),
        ("camZooming", "") => access.flag(&mut director.bop.enabled),
        ("camZoomingMult", "") => access.float(&mut director.bop.intensity),
        ("camZoomingDecay", "") => {
            access.through(director.bop.decay / USUAL_DECAY, |decay| director.bop.decay = decay * USUAL_DECAY)
        }
        ("isCameraOnForcedPos", "") => access.flag(&mut director.locked),
        ("camFollow", part) => access.point(&mut director.target, part),
        ("camFollowPos", part) => access.point(&mut scene.cameras.game.center, part),
        ("boyfriendCameraOffset", part) => of_slot_camera(scene, Role::Player, part, access),
        ("opponentCameraOffset", part) => of_slot_camera(scene, Role::Opponent, part, access),
        ("girlfriendCameraOffset", part) => of_slot_camera(scene, Role::Girlfriend, part, access),
        ("songSpeed", "") => access.through(scene.notes.speed.player, |speed| {
            Side::ALL.into_iter().for_each(|side| scene.notes.speed[side] = speed)
        }),
        ("gfSpeed", "") => scene
            .character_mut(Role::Girlfriend)
            .map_or(Some(1.into()), |girlfriend| access.count(&mut girlfriend.dance_slowness)),
        ("skipCountdown", "") => access.flag(&mut scene.requests.skip_countdown),
        ("showRating", "") => access.unless(&mut scene.hud.hide_grades),
        ("showComboNum", "") => access.unless(&mut scene.hud.hide_combo),
        ("introSoundsSuffix", "") => {
            if let Some(suffix) = access.0.map(Loose::text) {
                let sound = |name| Some(AssetRef::sound(&format!("intro{name}{suffix}")).optional());
                scene.hud.countdown_sounds = ["3", "2", "1", "Go"].map(sound);
            }
            access.kept(world, head, "")
        }
        ("vocals" | "opponentVocals", "volume") => {
            let side = if head == "vocals" { Side::Player } else { Side::Opponent };
            scene.cues.extend(access.0.map(|volume| Cue::Voice(side, volume.float().clamp(0.0, 1.0))));
            access.kept(world, head, 1)
        }
        ("vocals" | "opponentVocals", "time") => Some(scene.conductor.time().0.into()),
        ("songPercent", "") => Some(song_share(scene).into()),
        ("startedCountdown", "") => access.switch(state.countdown == Gate::Open, |has| {
            if has {
                state.countdown = Gate::Open
            }
        }),
        ("startingSong", "") => Some((scene.conductor.time() < Millis::ZERO).into()),
        ("endingSong", "") => Some((state.ending != Gate::Unasked).into()),
        ("paused", "") => Some(scene.requests.freeze.into()),
        ("generatedMusic", "") => Some(true.into()),
        ("controls", action) => Some(classes::control(scene, action).into()),
        ("SONG", _) => classes::access(world, "PlayState", &format!("SONG.{rest}"), access),
        ("ratingPercent" | "ratingName" | "ratingFC", "") => {
            access.kept(world, head, Value::Null);
            globals::read(world, head.trim_end_matches("Percent"))
        }
        ("inCutscene" | "practiceMode", "") => access.kept(world, head, false),
        ("canPause", "") => access.kept(world, head, true),
        // What these switch off does not exist here, so any value is right.
        (
            "skipArrowStartTween"
            | "showCombo"
            | "canReset"
            | "debugKeysChart"
            | "debugKeysCharacter"
            | "allowDebugKeys"
            | "updateTime"
            | "isFollowingAlready"
            | "updateCamera",
            "",
        ) => access.kept(world, head, false),
        ("cpuControlled", "") => {
            let botplay = scene.notes.botplay;
            access.inert(world, head, botplay).map(|_| botplay.into())
        }
        ("singAnimations", "" | "0" | "1" | "2" | "3") => {
            let mut poses = funkin_core::model::Direction::ALL.map(|lane| lane.pose()).to_vec().into();
            let field = access.data(&mut poses, rest);
            access.inert(world, head, Value::Null).and(field)
        }
        ("playbackRate" | "healthGain" | "healthLoss", "") => access.inert(world, head, 1),
        ("songSpeedType", "") => access.inert(world, head, "multiplicative"),
        ("guitarHeroSustains", "") => access.inert(world, head, true),
        ("instakillOnMiss", "") => access.inert(world, head, false),
        (_, "") => globals::read(world, AS_GLOBALS.iter().find(|(field, _)| *field == head)?.1),
        _ => None,
    }
}

fn of_grade(scene: &mut Scene, place: usize, path: &str, access: Access<'_>) -> Field {
    let grade = *Grade::ALL.get(place)?;
    let judgement = scene.notes.rules.judgements.iter_mut().find(|judgement| judgement.grade == grade);
    match path {
        "name" => Some(GRADES[place].into()),
        "hits" => {
            access.through(scene.score.hits(grade) as f32, |count| scene.score.set_hits(grade, count as u32))
        }
        "image" => {
            access.0.inspect(|key| scene.hud.grades[place] = Some(AssetRef::image(&key.text())));
            Some(
                scene.hud.grades[place]
                    .as_ref()
                    .map_or(GRADES[place], |image| image.path().trim_start_matches("images/"))
                    .into(),
            )
        }
        "hitWindow" => Some(judgement?.window.0.into()),
        "ratingMod" => access.wide(&mut judgement?.accuracy),
        _ => None,
    }
}

/// What a stage's file adds to the point at which the camera aims for a role.
fn of_slot_camera(scene: &mut Scene, role: Role, part: &str, access: Access<'_>) -> Field {
    let slot = &mut scene.stage.def.slots[role];
    let before = slot.camera - StageDef::default().slots[role].camera;
    let mut after = before;
    let field = access.point(&mut after, part);
    slot.camera += after - before;
    scene.for_each_in_role(role, |character| character.camera_offset += after - before);
    field
}
