//! The names that every script can read. They are worked out when they are read.

use funkin_core::model::{Grade, Role, Section, Side};
use funkin_core::time::STEPS_PER_BEAT;
use funkin_stage::Scene;

use super::runtime::{CONTINUE, STOP, STOP_ALL, STOP_HAXE, STOP_LUA};
use super::value::Value;
use super::world::{Gate, World};

pub(super) type Read = fn(&World) -> Value;

/// The version of Psych whose API this one is nearest to.
const VERSION: &str = "1.0.4";

/// These follow the music, so a script cannot make them its own by assigning to them.
pub(super) const TIMING: &[(&str, Read)] = &[
    ("curStep", |w| w.scene.conductor.step().into()),
    ("curBeat", |w| w.scene.conductor.beat().into()),
    ("curSection", |w| w.state.section.into()),
    ("curDecStep", |w| steps(&w.scene).into()),
    ("curDecBeat", |w| (steps(&w.scene) / STEPS_PER_BEAT as f64).into()),
    ("mustHitSection", |w| section(w).is_some_and(|section| section.singer == Role::Player).into()),
    ("gfSection", |w| section(w).is_some_and(|section| section.focus == Role::Girlfriend).into()),
    ("altAnim", |w| section(w).is_some_and(|section| section.alt).into()),
];

pub(super) const OTHERS: &[(&str, Read)] = &[
    ("Function_Stop", |_| STOP.into()),
    ("Function_Continue", |_| CONTINUE.into()),
    ("Function_StopLua", |_| STOP_LUA.into()),
    ("Function_StopHScript", |_| STOP_HAXE.into()),
    ("Function_StopAll", |_| STOP_ALL.into()),
    ("version|phoenixVersion|jsVersion", |_| VERSION.into()),
    ("buildTarget", |_| std::env::consts::OS.replace("macos", "mac").into()),
    ("screenWidth", |_| 1280.into()),
    ("screenHeight", |_| 720.into()),
    ("framerate", |_| 60.into()),
    ("modFolder|currentModDirectory|weekRaw|week", |w| w.package.as_ref().map(|package| package.id()).into()),
    ("songName|loadedSongName", |w| w.scene.song.name.as_str().into()),
    ("songPath|loadedSongPath", |w| w.scene.song_id.to_lowercase().into()),
    ("chartPath", |w| format!("data/{0}/{0}.json", w.scene.song_id).into()),
    ("songLength", |w| w.scene.end.0.into()),
    ("bpm", |w| w.scene.song.chart.tempo.tempos().first().map(|tempo| round(tempo.bpm())).into()),
    ("curBpm", |w| round(w.scene.conductor.tempo().bpm()).into()),
    ("crochet", |w| w.scene.conductor.tempo().beat_length().0.into()),
    ("stepCrochet", |w| w.scene.conductor.tempo().step_length.0.into()),
    ("scrollSpeed", |w| round(w.scene.song.chart.speed.into()).into()),
    ("hasVocals", |w| Side::ALL.iter().any(|&side| !w.scene.song.voices[side].is_empty()).into()),
    ("curStage", |w| w.scene.stage.id().into()),
    ("difficulty", |w| w.scene.difficulty.into()),
    ("difficultyName|difficultyNameTranslation", |w| capitalised(difficulty(&w.scene)).into()),
    ("difficultyPath", |w| difficulty(&w.scene).replace(' ', "-").into()),
    ("isStoryMode", |w| w.scene.options.story.into()),
    ("seenCutscene", |w| (w.scene.outside.retries > 0).into()),
    ("deaths", |w| w.scene.outside.deaths.into()),
    ("startedCountdown", |w| (w.state.countdown == Gate::Open).into()),
    ("inGameOver", |w| w.state.is_dead.into()),
    ("score", |w| w.scene.score.whole_points().into()),
    ("misses", |w| w.scene.score.misses.into()),
    ("hits", |w| Grade::ALL.map(|grade| w.scene.score.hits(grade)).iter().sum::<u32>().into()),
    ("combo", |w| w.scene.score.combo.into()),
    ("totalPlayed", |w| w.scene.score.judged().into()),
    ("totalNotesHit", |w| {
        (w.scene.score.accuracy().unwrap_or(0.0) * f64::from(w.scene.score.judged())).into()
    }),
    ("rating", |w| set_or(w, "ratingPercent", w.scene.score.accuracy().unwrap_or(0.0))),
    ("ratingName", |w| {
        set_or(w, "ratingName", w.scene.score.rank(&w.scene.notes.rules.ranking).unwrap_or("?"))
    }),
    ("ratingFC", |w| {
        set_or(w, "ratingFC", if w.scene.score.judged() > 0 { w.scene.score.combo_class() } else { "" })
    }),
    ("boyfriendName", |w| cast(w, Role::Player)),
    ("dadName", |w| cast(w, Role::Opponent)),
    ("gfName|gfVersion", |w| cast(w, Role::Girlfriend)),
    ("defaultBoyfriendX", |w| slot(w, Role::Player, 0)),
    ("defaultBoyfriendY", |w| slot(w, Role::Player, 1)),
    ("defaultOpponentX", |w| slot(w, Role::Opponent, 0)),
    ("defaultOpponentY", |w| slot(w, Role::Opponent, 1)),
    ("defaultGirlfriendX", |w| slot(w, Role::Girlfriend, 0)),
    ("defaultGirlfriendY", |w| slot(w, Role::Girlfriend, 1)),
    ("cameraX", |w| w.scene.cameras.game.center.x.into()),
    ("cameraY", |w| w.scene.cameras.game.center.y.into()),
    ("botPlay", |w| w.scene.notes.botplay.into()),
    ("downscroll", |w| w.scene.options.downscroll.into()),
    ("middlescroll", |w| w.scene.options.middlescroll.into()),
    ("lowQuality", |w| w.scene.options.low_quality.into()),
    ("flashingLights", |w| w.scene.options.flashing.into()),
    ("cameraZoomOnBeat", |w| w.scene.options.bopping.into()),
    ("ghostTapping", |w| w.scene.notes.rules.stray_press.is_none().into()),
    ("timeBarType", |_| "Time Left".into()),
    ("noteSkin", |_| "Default".into()),
    ("splashSkin", |_| "Psych".into()),
    ("noteSkinPostfix|splashSkinPostfix", |_| "".into()),
    ("splashAlpha", |_| 0.6.into()),
    ("noteOffset", |_| 0.into()),
    ("playbackRate|healthBarAlpha|healthGainMult|healthLossMult", |_| 1.into()),
    ("guitarHeroSustains|noResetButton|luaDeprecatedWarnings", |_| true.into()),
    (
        "shadersEnabled|hideHud|scoreZoom|instakillOnMiss|practice|inChartEditor|luaDebugMode|pythonDebugMode",
        |_| false.into(),
    ),
];

fn steps(scene: &Scene) -> f64 {
    scene.song.chart.tempo.steps_at(scene.conductor.time()).0
}

/// A number as it was written, before it became a length of time or a shorter float.
fn round(number: f64) -> f64 {
    (number * 1e5).round() / 1e5
}

pub(super) fn section(world: &World) -> Option<&Section> {
    let sections = &world.scene.song.chart.sections;
    sections.get(world.state.section).or(sections.last())
}

fn difficulty(scene: &Scene) -> &str {
    scene.difficulties.get(scene.difficulty).map_or("normal", String::as_str)
}

fn capitalised(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}

fn set_or(world: &World, path: &str, usual: impl Into<Value>) -> Value {
    world.state.notes_to_self.get(path).cloned().unwrap_or_else(|| usual.into())
}

fn cast(world: &World, role: Role) -> Value {
    world.scene.cast_id(role).or(world.scene.song.cast[role].as_ref().map(|named| named.id.as_str())).into()
}

fn slot(world: &World, role: Role, axis: usize) -> Value {
    world.scene.stage.def.slots[role].corner(role)[axis].into()
}

/// The place among all receptors and the axis that a name such as `defaultPlayerStrumX0` stands for.
fn receptor(name: &str) -> Option<(usize, usize)> {
    let rest = name.strip_prefix("default")?;
    let (first, rest) = rest
        .strip_prefix("OpponentStrum")
        .map(|rest| (0, rest))
        .or(rest.strip_prefix("PlayerStrum").map(|rest| (4, rest)))?;
    let &[axis @ (b'X' | b'Y'), lane @ b'0'..=b'3'] = rest.as_bytes() else { return None };
    Some((first + usize::from(lane - b'0'), usize::from(axis - b'X')))
}

fn reader(name: &str) -> Option<Read> {
    static BY_NAME: std::sync::LazyLock<hashbrown::HashMap<&str, Read>> = std::sync::LazyLock::new(|| {
        TIMING
            .iter()
            .chain(OTHERS)
            .flat_map(|&(names, read)| names.split('|').map(move |name| (name, read)))
            .collect()
    });
    BY_NAME.get(name).copied()
}

pub(super) fn exists(name: &str) -> bool {
    reader(name).is_some() || receptor(name).is_some()
}

pub(super) fn read(world: &World, name: &str) -> Option<Value> {
    let home = |(place, axis): (usize, usize)| {
        world.state.receptor_homes.get(place).map_or(0.0, |home| home[axis]).into()
    };
    reader(name).map(|read| read(world)).or_else(|| receptor(name).map(home))
}
