//! `PlayState`, whose fields a song's scripts read by their bare names.

use funkin_core::model::{AssetRef, Role};
use funkin_haxe::Map;

use super::conductor::POSITION;
use super::countdown::{self, Intro};
use super::pack::Pack;
use super::stage::STAGE;
use super::{cutscene, rank, song, sprite, strumline, util};
use crate::flixel::{game, group, sound, substate};
use crate::gate::Gate;
use crate::runtime::prelude::*;
use crate::week::outside_weeks;

/// What the plugin keeps track of, and scripts read and change.
#[derive(Default)]
pub(super) struct Progress {
    pub(super) is_paused: bool,
    pub(super) has_started: bool,
    pub(super) countdown: Gate,
    pub(super) ending: Gate,
    /// A script has called `endSong`.
    pub(super) has_asked_to_end: bool,
    /// The function that a script has made the instrumental's `onComplete` has been called.
    pub(super) has_music_ended: bool,
    events: Option<Value>,
}

macro_rules! singer {
    ($name:literal, $doc:literal, $line:literal) => {
        property!($name, $doc, |cx| first_singer(cx, $line), |cx: &mut Context, singer: Value| {
            strumline::set_characters(cx, $line, vec![singer])
        })
    };
}

macro_rules! game_over_sound {
    ($name:literal, $doc:literal, $field:ident, $folder:literal) => {
        property!(
            $name,
            $doc,
            |cx| cx.scene.game_over.$field.path().trim_start_matches(concat!($folder, "/")),
            |cx: &mut Context, key: Str| {
                cx.scene.game_over.$field = AssetRef::new($folder, &key, cx.location());
                Ok(())
            }
        )
    };
}

/// What is static in Codename, and so is read from the class and from the state alike.
static SHARED: &[Member] = &[
    getter!("instance", "The play state.", |_| instance()),
    getter!("SONG", "The chart, as a copy.", |cx| song::data(cx)),
    getter!("difficulty", "The difficulty's name.", |cx| cx.scene.difficulties.get(cx.scene.difficulty)),
    getter!("variation", "The variation's id, or null.", |cx| cx.scene.variation),
    getter!("isStoryMode", "Whether a week is being played.", |cx| cx.scene.options.story),
    getter!("opponentMode", "Whether the player has the opponent's notes alone.", |cx| cx
        .scene
        .options
        .played_sides
        .opponent
        && !cx.scene.options.played_sides.player),
    getter!("coopMode", "Whether both sides are played.", |cx| cx.scene.options.played_sides.opponent
        && cx.scene.options.played_sides.player),
    property!(
        "deathCounter",
        "How often the player has died in this song.",
        |cx| cx.scene.outside.deaths,
        set_deaths
    ),
    getter!("storyWeek", "Null. In a week it warns.", |cx| outside_weeks(cx, Value::Null)),
    getter!("storyPlaylist", "No songs. The same.", |cx| outside_weeks(cx, Array::default())),
    getter!("campaignScore|campaignMisses|campaignAccuracy", "0. The same.", |cx| outside_weeks(cx, 0)),
    constant("smoothTransitionData", "Null: each song starts with its own camera."),
    constant("chartingMode = false", "The chart editor's play tests are songs like any other."),
    constant("fromMods = true", "Every song is a mod's."),
    constant("daPixelZoom = 6", "The scale of pixel art."),
    function!("resetSongInfos()", "Older versions' way to set `deathCounter` to 0.", |cx: &mut Context| {
        set_deaths(cx, 0)
    }),
    stored("seenCutscene|skipTransIn|skipTransOut = false", "Remembered."),
    stored("ALLOW_DEV_RELOAD = true", "The same: a song reloads when a file is saved, and by no key."),
];

pub(super) static PLAY_STATE: Class = Class {
    parent: Some(&group::STATE),
    constructor: Some(function!(
        "new()",
        "A state to switch to, which starts the song again.",
        |_: &mut Context| Ok(instance())
    )),
    statics: SHARED,
    members: &[
        getter!("stage", "The stage.", |_| STAGE.handle(0)),
        getter!("curStage", "Its name.", |cx| cx.get(&STAGE.handle(0), "stageName")?),
        getter!("curSong", "The song's id, in lower case.", |cx| cx.scene.song_id.to_lowercase()),
        getter!("curSongID", "The same with hyphens.", |cx| cx
            .scene
            .song_id
            .to_lowercase()
            .replace(' ', "-")),
        getter!("scripts", "The song's scripts.", |_| Pack::GAME.value()),
        singer!("dad", "The first strumline's first singer.", 0),
        singer!("boyfriend|bf", "The second's.", 1),
        singer!("gf", "The third's.", 2),
        property!(
            "gfSpeed",
            "The beats between her dances.",
            |cx| cx.scene.character(Role::Girlfriend).map_or(1.0, |own| own.bopper.dance_every.0),
            |cx: &mut Context, beats: f64| {
                Option::from_value(&first_singer(cx, 2))?
                    .map_or(Ok(()), |id| sprite::set_interval(cx, id, beats))
            }
        ),
        getter!("strumLines", "The strumlines.", |cx| strumline::list(cx)),
        getter!("cpuStrums|cpu", "The first.", |cx| strumline::value(cx, 0)),
        getter!("playerStrums|player", "The second.", |cx| strumline::value(cx, 1)),
        property!(
            "scrollSpeed",
            "The notes' speed.",
            |cx| cx.scene.notes.speed.player,
            |cx: &mut Context, speed: f32| {
                (cx.scene.notes.speed.player, cx.scene.notes.speed.opponent) = (speed, speed);
                Ok(())
            }
        ),
        field!("downscroll", "Whether `camHUD` turns its sprites' places upside down.", |cx| cx
            .scene
            .cameras
            .hud
            .upside_down),
        property!(
            "ghostTapping",
            "Whether a stray press is free.",
            |cx| cx.scene.notes.rules.stray_press.is_none(),
            crate::controls::set_ghost_tapping
        ),
        property!(
            "hitWindow",
            "How late a note can be hit, in milliseconds. The grades' windows are shares of it.",
            |cx| cx.scene.notes.rules.hit_window(),
            set_hit_window
        ),
        property!(
            "health",
            "From 0 to `maxHealth`.",
            |cx| cx.scene.score.health,
            |cx: &mut Context, health: f64| {
                cx.scene.score.health = health.max(0.0).min(cx.scene.score.max_health);
                Ok(())
            }
        ),
        property!("maxHealth", "The most health.", |cx| cx.scene.score.max_health, set_max_health),
        field!("songScore", "The score.", |cx| cx.scene.score.points),
        field!("misses", "The misses.", |cx| cx.scene.score.misses),
        field!("combo", "The combo.", |cx| cx.scene.score.combo),
        property!(
            "accuracy",
            "From 0 to 1; -1 before the first note.",
            |cx| cx.scene.score.accuracy().unwrap_or(-1.0),
            |cx: &mut Context, accuracy: f64| {
                cx.scene.score.set_accuracy(accuracy);
                Ok(())
            }
        ),
        property!("curRating", "The rank, a `ComboRating`.", |cx| rank::current(cx), rank::set_current),
        property!("comboRatings", "The ranks that can be earned.", |cx| rank::all(cx)?, rank::set_all),
        function!("updateRating()", "Finds the rank anew.", rank::update),
        stored("canDie|canPause|validScore = true", "Clearing the first two forbids dying and pausing."),
        stored("canDadDie|allowGitaroo|canAccessDebugMenus|inCutscene = false", "Remembered."),
        stored("persistentUpdate|persistentDraw = true", "The same."),
        constant("subState", "Null: the pause menu is funkin's own."),
        getter!("inst", "The instrumental.", |cx| sound::instrumental(cx)),
        getter!("vocals", "The voices.", |cx| sound::voices(cx, None)),
        game_over_sound!("gameOverSong", "The music of the game over.", music, "music"),
        game_over_sound!("lossSFX", "The sound of dying.", sound, "sounds"),
        game_over_sound!("retrySFX", "The sound of trying again.", confirm, "sounds"),
        property!(
            "introLength",
            "5 beats, or 0 for no countdown.",
            |cx| if cx.scene.requests.skip_countdown { 0 } else { 5 },
            |cx: &mut Context, beats: i64| {
                cx.scene.requests.skip_countdown = beats <= 1;
                Ok(())
            }
        ),
        property!(
            "introSprites",
            "The countdown's pictures.",
            |cx| countdown::sprites(cx),
            |cx: &mut Context, list: Value| {
                cx.state::<Intro>().sprites = Some(list);
                Ok(())
            }
        ),
        property!(
            "introSounds",
            "Its sounds.",
            |cx| countdown::sounds(cx),
            |cx: &mut Context, list: Value| {
                cx.state::<Intro>().sounds = Some(list);
                Ok(())
            }
        ),
        field!("playCutscenes", "Whether the song's cutscenes are played.", |cx| cx
            .scene
            .cutscenes
            .are_automatic),
        property!("paused", "Whether the game is paused.", |cx| cx.state::<Progress>().is_paused, set_paused),
        getter!("startingSong", "Whether the song is yet to begin.", |cx| !cx
            .state::<Progress>()
            .has_started),
        getter!("startedCountdown", "Whether the countdown has begun.", |cx| cx
            .state::<Progress>()
            .countdown
            == Gate::Open),
        property!(
            "endingSong",
            "Whether the song is over.",
            |cx| is_ending(cx),
            |cx: &mut Context, is: bool| cx.store(&instance(), &"endingSong".into(), is.into())
        ),
        constant("cutscene|endCutscene", "Null: a song's cutscenes are found by their files' names."),
        function!(
            "startCutscene(prefix, path, then)",
            "Runs the song's cutscene, or with a prefix its ending's, and then calls a function.",
            cutscene::start
        ),
        getter!("stateScripts", "That of `data/states/PlayState.hx`.", |_| Pack::STATE.value()),
        constant("generatedMusic = true", "The song is loaded."),
        getter!("events", "The chart's events from last to first, as a copy.", |cx| events(cx)),
        getter!("eventsTween", "A map in which scripts keep their events' tweens.", |cx| cx.held(
            &instance(),
            "eventsTween",
            || Map::new().into()
        )?),
        getter!("graphicCache", "Gets images ready.", |cx| graphic_cache(cx)?),
        function!(
            "executeEvent(event)",
            "Does what an event with a `name` and `params` does.",
            execute_event
        ),
        function!("deleteNote(note)", "Takes a note out of the song.", strumline::delete_note),
        function!(
            "startCountdown()",
            "Starts a countdown that a script has held back.",
            |cx: &mut Context| {
                cx.state::<Progress>().countdown = Gate::Open;
                Ok(())
            }
        ),
        function!("endSong|nextSong()", "Ends the song.", end_song),
        function!("gameOver()", "The player dies.", |cx: &mut Context| {
            cx.scene.score.health = 0.0;
            Ok(())
        }),
        function!(
            "addScript(path)",
            "Loads a file among the song's scripts.",
            |cx: &mut Context, path: Str| super::pack::import(cx, Pack::GAME, path)
        ),
        function!("lerp(from, to, share)", "`CoolUtil.fpsLerp`.", util::lerp),
        function!("call(name, arguments)", "Calls a function of the song's scripts.", |cx: &mut Context,
                                                                                       name: Str,
                                                                                       arguments: Vec<
            Value,
        >| {
            Pack::GAME.call(cx, &name, &arguments);
            Ok(())
        }),
        function!("countdown(count)", "Shows one of the countdown's beats, from 0.", countdown::show),
        function!("updateDiscordPresence()", "Does nothing.", ignore),
        stored("scrollSpeedTween", "For a script's own tween."),
        getter!("controls|controlsP1|controlsP2", "The player's actions.", |_| crate::controls::CONTROLS
            .handle(0)),
        getter!("strumLine", "An object at the height of the receptors.", |_| Object::from_iter([
            ("x", 0),
            ("y", 50)
        ])),
    ],
    lacks: "loadSong loadWeek __loadSong updateRatingStuff displayCombo goodNoteHit noteMiss pauseGame \
            startTimer startSong generateSong \
        muteVocalsOnMiss event resyncVocals",
    ..Class::new("funkin.game.PlayState|funkin.backend.MusicBeatState", "The song that is being played.")
};

pub(super) static SHARED_MEMBERS: Class = Class {
    adds_to: Some(&PLAY_STATE),
    members: SHARED,
    ..Class::new("PlayState", "Its statics, which the state has too.")
};

pub(super) static BEAT_MEMBERS: Class =
    Class { adds_to: Some(&PLAY_STATE), members: POSITION, ..Class::new("PlayState", "Where the song is.") };

pub(super) static GRAPHIC_CACHE: Class = Class {
    parent: Some(&crate::flixel::sprite::SPRITE),
    constructor: Some(function!("new()", "A sprite that shows nothing.", new_graphic_cache)),
    members: &[
        function!("cache|cacheGraphic(image)", "Gets an image ready.", game::cache),
        getter!(
            "cachedGraphics|nonRenderedCachedGraphics",
            "A list that keeps nothing alive, as images go with the song.",
            |_| Array::default()
        ),
    ],

    ..Class::new("funkin.backend.system.GraphicCacheSprite", "`PlayState.graphicCache`.")
};

pub(super) static ON_GAME: Class = Class {
    adds_to: Some(&crate::flixel::effects::filters::GAME),
    members: &[property!(
        "_requestedState|_state",
        "The play state. A menu of the mod's own cannot take its place.",
        |_| instance(),
        |cx: &mut Context| util::set_menu_script(cx, "menu".into())
    )],
    ..Class::new("FlxGame", "What a global script asks before a switch of states.")
};

pub(super) fn instance() -> Value {
    PLAY_STATE.handle(0)
}

fn new_graphic_cache(cx: &mut Context) -> Result<Value> {
    crate::flixel::sprite::create(cx, &GRAPHIC_CACHE, "", Vec2::ZERO, Value::Null)
}

fn graphic_cache(cx: &mut Context) -> Result<Value> {
    let cache = cx.stored(&instance(), &"graphicCache".into()).map_or_else(|| new_graphic_cache(cx), Ok)?;
    cx.held(&instance(), "graphicCache", || cache)
}

fn is_ending(cx: &mut Context) -> bool {
    cx.state::<Progress>().ending == Gate::Open
        || cx.stored(&instance(), &"endingSong".into()).is_some_and(|is| is.is_true())
}

/// A script that opens its own pause menu or game over does the engine's bookkeeping, which funkin's does too.
fn set_paused(cx: &mut Context, is_paused: bool) -> Result<()> {
    if !substate::is_menu_due(cx) && is_paused != cx.state::<Progress>().is_paused {
        cx.unsupported("pausing the game from a script");
    }
    Ok(())
}

/// The same.
fn set_deaths(cx: &mut Context, deaths: u32) -> Result<()> {
    if !substate::is_menu_due(cx) && deaths != cx.scene.outside.deaths {
        cx.unsupported("changing the count of deaths");
    }
    Ok(())
}

fn set_max_health(cx: &mut Context, most: f64) -> Result<()> {
    let score = &mut cx.scene.score;
    score.max_health = most.max(f64::MIN_POSITIVE);
    score.health = score.health.min(score.max_health);
    Ok(())
}

fn set_hit_window(cx: &mut Context, window: funkin_core::time::Millis) -> Result<()> {
    let rules = &mut cx.scene.notes.rules;
    let factor = window.0.clamp(1.0, 10_000.0) / rules.hit_window().0.max(1.0);
    for judgement in &mut rules.judgements {
        judgement.window.0 *= factor;
    }
    Ok(())
}

fn first_singer(cx: &mut Context, line: usize) -> Value {
    match strumline::characters(cx, line) {
        Value::Array(all) => all.get(0).unwrap_or_default(),
        _ => Value::Null,
    }
}

fn events(cx: &mut Context) -> Value {
    let chart = cx.scene.song.chart.clone();
    cx.state::<Progress>()
        .events
        .get_or_insert_with(|| chart.events.iter().rev().map(song::event_data).collect::<Array>().into())
        .clone()
}

fn execute_event(cx: &mut Context, data: Value) -> Result<()> {
    if !data.is_null() && !cx.get(&data, "params")?.is_null() {
        let event = song::event_of(cx, &data)?;
        cx.scene.call_event(event);
    }
    Ok(())
}

fn end_song(cx: &mut Context) -> Result<()> {
    let progress = cx.state::<Progress>();
    progress.has_asked_to_end = true;
    if progress.ending == Gate::Held {
        progress.ending = Gate::Open;
    }
    cx.scene.requests.end = true;
    cutscene::close(cx)
}
