//! `FlxSound` and `FlxG.sound`. A sound's time goes by the game's, so that no sound card is needed.

use std::cell::{RefCell, RefMut};

use funkin_assets::{File, sound};
use funkin_core::model::Side;
use funkin_core::time::Millis;
use funkin_stage::{Cue, TimerId};

use super::files::find_sound;
use super::tween;
use crate::runtime::prelude::*;

/// Above the channels of the game and its stages.
const FIRST_CHANNEL: u32 = 1 << 17;

const HIGHEST_PITCH: f32 = 8.0;
/// What starting a sound costs.
const PLAY_COST: usize = 2_000;

#[derive(Clone, Default)]
enum Track {
    #[default]
    Empty,
    File(File),
    Instrumental,
    /// One side's voice, or both.
    Voices(Option<Side>),
}

#[derive(Default)]
struct Sound {
    track: Track,
    length: Millis,
    channel: u32,
    volume: f32,
    pitch: f32,
    looped: bool,
    /// Its own time when it was last started, paused or moved.
    time: Millis,
    /// The game time of that, while it plays.
    since: Option<Millis>,
    is_paused: bool,
    end: TimerId,
    on_complete: Option<Callback>,
    fade: Value,
}

#[derive(Default)]
struct Sounds {
    heeds_end_of_music: bool,
    made: u32,
    music: Option<Value>,
    stems: Vec<(Option<Option<Side>>, Value)>,
    /// Those that play or are paused.
    list: Vec<Value>,
}

/// `FlxSound`.
pub(crate) static SOUND: Class = Class {
    constructor: Some(function!("new()", "A sound with nothing loaded.", |cx: &mut Context| Ok(make(
        cx,
        Track::Empty
    )))),
    members: &[
        method!(
            "loadEmbedded|loadStream(path, looped = false, autoDestroy, done)",
            "Stops it, and gives it another file.",
            load_into
        ),
        method!(
            "play(restart = false, from = 0)",
            "Plays it from a time in milliseconds, or on from its pause.",
            play
        ),
        method!("pause()", "Pauses it.", pause),
        method!("resume()", "Ends its pause.", resume),
        method!("stop|kill|destroy()", "Stops it, and goes back to its start.", stop),
        method!("fadeIn(seconds = 1, from = 0, to = 1, done)", "Plays it, and fades it in.", fade_in),
        method!("fadeOut(seconds = 1, to = 0, done)", "Fades it out. It plays on.", fade_to),
        property!("volume", "From 0 to 1.", |_, this: Value| held(&this)?.volume, set_volume),
        property!(
            "time",
            "Where it is, in milliseconds.",
            |cx, this: Value| time(cx.scene, &*held(&this)?),
            set_time
        ),
        property!(
            "looped",
            "It repeats, if this is set before it plays.",
            |_, this: Value| held(&this)?.looped,
            set_looped
        ),
        property!(
            "onComplete",
            "Called at its end.",
            |_, this: Value| held(&this)?.on_complete.as_ref().map(|own| own.function.clone()),
            set_on_complete
        ),
        getter!("length", "In milliseconds.", |_, this: Value| held(&this)?.length),
        getter!("playing|isPlaying", "Whether it plays.", |cx, this: Value| is_playing(
            cx.scene,
            &*held(&this)?
        )),
        getter!("_paused|paused", "Whether it is paused.", |_, this: Value| held(&this)?.is_paused),
        getter!("fadeTween", "The tween of its last fade.", |_, this: Value| held(&this)?.fade),
        method!("getActualTime()", "Its `time`.", |cx: &mut Context, this: Value| Ok(time(
            cx.scene,
            &*held(&this)?
        ))),
        property!("pitch", "Its speed, up to 8.", |_, this: Value| held(&this)?.pitch, set_pitch),
        constant("pan = 0", "It is in the middle."),
        constant("exists|alive|active = true", "It is there."),
        stored("persist = false", "Every sound ends with the song."),
        stored("autoDestroy = false", "A sound goes when no script holds it."),
        stored("group", "Groups have no volume of their own."),
        stored("ID = 0", "A number of the script's own."),
    ],
    lacks: "loopTime endTime proximity setPosition x y name artist",
    ..Class::new(
        "flixel.sound.FlxSound",
        "A sound. Of the song's own tracks, only the volume can be changed.",
    )
};

/// `FlxG.sound`.
pub(crate) static FRONT_END: Class = Class {
    members: &[
        function!(
            "play(path, volume = 1, looped = false, group, autoDestroy, done)",
            "Plays a sound, and returns it.",
            play_new
        ),
        function!(
            "load(path, volume = 1, looped = false, group, autoDestroy, plays = false, url, done)",
            "Gets one ready.",
            load_new
        ),
        function!("cache(path)", "The same, and returns nothing.", |cx: &mut Context, path: Value| load(
            cx, &path, 1.0, false
        )
        .map(drop)),
        function!("playMusic(path, volume = 1, looped = true)", "Plays a sound as `music`.", play_music),
        function!("pause()", "Pauses every sound of a script's.", |cx: &mut Context| for_each(cx, pause)),
        function!("resume()", "Ends that pause.", |cx: &mut Context| for_each(cx, resume)),
        property!("music", "The instrumental, until a script plays other music.", |cx| music(cx), set_music),
        getter!("list|defaultSoundGroup|defaultMusicGroup", "The sounds that play.", |_| LIST.handle(0)),
        constant("volume = 1", "The player's volume is not for scripts to change."),
        constant("muted = false", "Nor is this."),
        stored("volumeUpKeys|volumeDownKeys|muteKeys|soundTrayEnabled", "The volume keys are the player's."),
        getter!("soundTray", "The volume's display, which is funkin's own.", |_| super::desktop::inert()),
    ],
    lacks: "toggleMuted changeVolume stream",
    ..Class::new("flixel.system.frontEnds.SoundFrontEnd", "`FlxG.sound`.")
};

/// `FlxG.sound.list`.
pub(crate) static LIST: Class = Class {
    members: &[
        function!(
            "add|remove(sound)",
            "Returns the sound, which is listed whenever it plays.",
            |_: &mut Context, sound: Value| Ok(sound)
        ),
        getter!("members|sounds", "The sounds.", |cx| cx.state::<Sounds>().list),
        function!(
            "forEach|forEachAlive(call)",
            "Calls a function with each.",
            |cx: &mut Context, call: Value| { for_each(cx, |cx, sound| cx.call(&call, &[sound])) }
        ),
    ],
    items: Some(|cx, _| Ok(cx.state::<Sounds>().list.clone())),
    lacks: "volume",
    ..Class::new("flixel.sound.FlxSoundGroup", "The sounds of scripts that play or are paused.")
};

fn held(this: &Value) -> Result<RefMut<'_, Sound>> {
    let sound = this.as_data().and_then(|data| data.get::<RefCell<Sound>>());
    sound
        .map(RefCell::borrow_mut)
        .ok_or_else(|| Error::runtime(format!("expected a sound, not {}", this.kind())))
}

fn make(cx: &mut Context, track: Track) -> Value {
    let length = if matches!(track, Track::Empty) { Millis::ZERO } else { cx.scene.end };
    let sounds = cx.state::<Sounds>();
    sounds.made = sounds.made.wrapping_add(1) % FIRST_CHANNEL;
    SOUND.data(RefCell::new(Sound {
        track,
        length,
        channel: FIRST_CHANNEL + sounds.made,
        volume: 1.0,
        pitch: 1.0,
        ..Sound::default()
    }))
}

fn stem(cx: &mut Context, voices: Option<Option<Side>>) -> Value {
    if let Some((_, known)) = cx.state::<Sounds>().stems.iter().find(|(own, _)| *own == voices) {
        return known.clone();
    }
    let sound = make(cx, voices.map_or(Track::Instrumental, Track::Voices));
    cx.state::<Sounds>().stems.push((voices, sound.clone()));
    sound
}

/// The file that a sound plays. Of both sides' voices, it is the first.
pub(crate) fn file_of(cx: &Context, this: &Value) -> Result<Option<File>> {
    Ok(match &held(this)?.track {
        Track::Empty => None,
        Track::File(file) => Some(file.clone()),
        Track::Instrumental => cx.scene.instrumental(),
        Track::Voices(side) => {
            let mut stems = side.iter().chain(&Side::ALL).flat_map(|&side| &cx.scene.song.voices[side]);
            stems.find_map(|stem| cx.scene.assets.sound(&stem.sound))
        }
    })
}

/// After a retry, has the scripts' sounds heard again from where they are, and the song's at full volume.
pub(crate) fn restart(cx: &mut Context) -> Result<()> {
    let sounds = cx.state::<Sounds>();
    sounds.stems.clear();
    for this in sounds.list.clone() {
        let mut sound = held(&this)?;
        if sound.since.is_some() {
            sound.time = time(cx.scene, &sound);
            drop(sound);
            start(cx, &this, true)?;
        }
    }
    Ok(())
}

/// Stops every sound of a script's.
pub(crate) fn stop_all(cx: &mut Context) -> Result<()> {
    for_each(cx, stop)
}

/// Silences the song's own tracks.
pub(crate) fn pause_song(cx: &mut Context) -> Result<()> {
    for track in [music(cx), voices(cx, None)] {
        pause(cx, track)?;
    }
    Ok(())
}

/// The song's instrumental.
pub(crate) fn instrumental(cx: &mut Context) -> Value {
    stem(cx, None)
}

/// A side's voice or, with `None`, both.
pub(crate) fn voices(cx: &mut Context, side: Option<Side>) -> Value {
    stem(cx, Some(side))
}

/// `FlxG.sound.music`.
pub(crate) fn music(cx: &mut Context) -> Value {
    cx.state::<Sounds>().music.clone().unwrap_or_else(|| instrumental(cx))
}

/// A sound that is ready to play. If its file is missing, that is reported and it is silent.
pub(crate) fn load(cx: &mut Context, path: &Value, volume: f32, looped: bool) -> Result<Value> {
    let sound = make(cx, Track::Empty);
    held(&sound)?.volume = volume.clamp(0.0, 1.0);
    load_into(cx, sound, path.clone(), looped, Value::Null, Value::Null)
}

fn load_into(
    cx: &mut Context,
    this: Value,
    path: Value,
    looped: bool,
    _auto_destroy: Value,
    done: Value,
) -> Result<Value> {
    stop(cx, this.clone())?;
    cx.spend(PLAY_COST)?;
    let file = path.as_str().and_then(|path| find_sound(cx, path));
    cx.scene.cues.extend(file.clone().map(Cue::Preload));
    let length = file.as_ref().map_or(Millis::ZERO, |file| length_of(cx, file));
    let mut sound = held(&this)?;
    (sound.track, sound.length) = (file.map_or(Track::Empty, Track::File), length);
    (sound.looped, sound.on_complete) = (looped, cx.callback(&done));
    drop(sound);
    Ok(this)
}

fn length_of(cx: &mut Context, file: &File) -> Millis {
    #[derive(Default)]
    struct Lengths(hashbrown::HashMap<String, Millis>);
    *cx.state::<Lengths>().0.entry_ref(file.name()).or_insert_with(|| sound::length(file).unwrap_or_default())
}

fn time(scene: &Scene, sound: &Sound) -> Millis {
    match (&sound.track, sound.since) {
        (Track::Instrumental | Track::Voices(_), _) => scene.conductor.time().max(Millis::ZERO),
        (_, Some(since)) => (sound.time + (scene.time() - since) * f64::from(sound.pitch)).min(sound.length),
        (_, None) => sound.time,
    }
}

fn is_playing(scene: &Scene, sound: &Sound) -> bool {
    match sound.track {
        Track::Instrumental | Track::Voices(_) => {
            scene.conductor.time() >= Millis::ZERO && !scene.requests.freeze
        }
        Track::Empty | Track::File(_) => sound.since.is_some(),
    }
}

/// `FlxSound.play`.
pub(crate) fn play(cx: &mut Context, this: Value, restart: bool, from: Millis) -> Result<Value> {
    let mut sound = held(&this)?;
    if restart || sound.since.is_none() {
        if restart || !sound.is_paused {
            sound.time = from.max(Millis::ZERO);
        }
        drop(sound);
        start(cx, &this, true)?;
    }
    Ok(this.clone())
}

/// Plays a sound from its time. A looping one that has come round is being heard already.
fn start(cx: &mut Context, this: &Value, is_silent: bool) -> Result<()> {
    let mut sound = held(this)?;
    sound.is_paused = false;
    let Track::File(file) = sound.track.clone() else {
        if matches!(sound.track, Track::Instrumental | Track::Voices(_)) {
            sound_volume(cx.scene, &sound);
        } else if let Some(done) = sound.on_complete.clone().filter(|_| !sound.looped) {
            // A cutscene that waits for the end of a missing sound must still go on.
            cx.reserve_tween()?;
            sound.end = cx.scene.start_timer(Millis::ZERO, 1, move |scene| drop(done.call(scene, &[])));
        }
        return Ok(());
    };
    let Sound { looped, channel, time: from, .. } = *sound;
    if is_silent {
        cx.spend(PLAY_COST)?;
        cx.reserve_tween()?;
        let volume = sound.volume;
        cx.scene.cues.push(match from > Millis::ZERO {
            true => Cue::Resume { file, volume, looped, channel, from },
            false => Cue::Play { file, volume, looped, channel: Some(channel) },
        });
    }
    if is_silent && sound.pitch != 1.0 {
        cx.scene.cues.push(Cue::Pitch(channel, sound.pitch));
    }
    sound.since = Some(cx.scene.time());
    cx.scene.scheduler.cancel_timer(sound.end);
    let own = this.clone();
    let left = (sound.length - from).max(Millis::ZERO) * f64::from(sound.pitch.max(1e-6)).recip();
    sound.end = cx.scene.start_timer(left, 1, move |scene| reach_end(scene, &own));
    let list = &mut cx.state::<Sounds>().list;
    if !list.contains(this) {
        list.push(this.clone());
    }
    Ok(())
}

fn reach_end(scene: &mut Scene, this: &Value) {
    let Ok(mut sound) = held(this) else { return };
    (sound.time, sound.since) = (Millis::ZERO, None);
    let (looped, done) = (sound.looped, sound.on_complete.clone());
    drop(sound);
    let mut cx = Context::new(scene);
    if !looped || start(&mut cx, this, false).is_err() {
        cx.state::<Sounds>().list.retain(|other| other != this);
    }
    if let Some(done) = done {
        done.call(scene, &[]);
    }
}

fn pause(cx: &mut Context, this: Value) -> Result<Value> {
    let mut sound = held(&this)?;
    match sound.track {
        // The song's clock goes on, so the most that a script can do to its tracks is to silence them.
        Track::Instrumental | Track::Voices(_) => sound.is_paused = true,
        _ if sound.since.is_some() => {
            (sound.time, sound.since, sound.is_paused) = (time(cx.scene, &sound), None, true);
            cx.scene.scheduler.cancel_timer(sound.end);
            cx.scene.cues.push(Cue::Stop(sound.channel));
        }
        Track::Empty | Track::File(_) => {}
    }
    sound_volume(cx.scene, &sound);
    Ok(this.clone())
}

fn resume(cx: &mut Context, this: Value) -> Result<Value> {
    if held(&this)?.is_paused {
        start(cx, &this, true)?;
    }
    Ok(this)
}

fn stop(cx: &mut Context, this: Value) -> Result<Value> {
    pause(cx, this.clone())?;
    let mut sound = held(&this)?;
    if matches!(sound.track, Track::Empty | Track::File(_)) {
        (sound.time, sound.is_paused) = (Millis::ZERO, false);
    }
    cx.state::<Sounds>().list.retain(|other| *other != this);
    Ok(this.clone())
}

fn sound_volume(scene: &mut Scene, sound: &Sound) {
    let volume = if sound.is_paused { 0.0 } else { sound.volume };
    match sound.track {
        Track::File(_) if sound.since.is_some() => scene.cues.push(Cue::Volume(sound.channel, volume)),
        Track::Instrumental => scene.cues.push(Cue::Music(volume)),
        Track::Voices(side) => {
            let sides = Side::ALL.into_iter().filter(|&own| side.is_none_or(|side| side == own));
            scene.cues.extend(sides.map(|side| Cue::Voice(side, volume)));
        }
        Track::Empty | Track::File(_) => {}
    }
}

fn set_volume(cx: &mut Context, this: Value, volume: f32) -> Result<()> {
    let mut sound = held(&this)?;
    sound.volume = volume.clamp(0.0, 1.0);
    sound_volume(cx.scene, &sound);
    Ok(())
}

fn set_pitch(cx: &mut Context, this: Value, pitch: f32) -> Result<()> {
    let (mut sound, pitch) = (held(&this)?, pitch.clamp(0.0, HIGHEST_PITCH));
    if pitch == sound.pitch {
        return Ok(());
    }
    if matches!(sound.track, Track::Instrumental | Track::Voices(_)) {
        cx.unsupported("changing the pitch of the song's tracks");
        return Ok(());
    }
    (sound.time, sound.pitch) = (time(cx.scene, &sound), pitch);
    if sound.since.is_none() {
        return Ok(());
    }
    cx.scene.cues.push(Cue::Pitch(sound.channel, pitch));
    drop(sound);
    start(cx, &this, false)
}

fn set_time(cx: &mut Context, this: Value, to: Millis) -> Result<()> {
    let mut sound = held(&this)?;
    if matches!(sound.track, Track::Instrumental | Track::Voices(_)) {
        return skip_to(cx, to + cx.scene.conductor.time() - time(cx.scene, &sound));
    }
    sound.time = to.max(Millis::ZERO).min(sound.length);
    let plays = sound.since.is_some();
    drop(sound);
    if plays { start(cx, &this, true) } else { Ok(()) }
}

fn set_looped(_: &mut Context, this: Value, looped: bool) -> Result<()> {
    held(&this)?.looped = looped;
    Ok(())
}

/// Says that a plugin calls [`at_end_of_music`].
pub(crate) fn heed_end_of_music(cx: &mut Context) {
    cx.state::<Sounds>().heeds_end_of_music = true;
}

/// What a script has made the instrumental's `onComplete`.
pub(crate) fn at_end_of_music(cx: &mut Context) -> Option<Callback> {
    held(&instrumental(cx)).ok()?.on_complete.clone()
}

fn set_on_complete(cx: &mut Context, this: Value, done: Value) -> Result<()> {
    let mut sound = held(&this)?;
    let is_heeded = matches!(sound.track, Track::Instrumental) && cx.state::<Sounds>().heeds_end_of_music;
    if matches!(sound.track, Track::Instrumental | Track::Voices(_)) && !is_heeded {
        cx.unsupported("changing what happens at the end of the song's tracks");
    }
    sound.on_complete = cx.callback(&done);
    Ok(())
}

fn fade_in(cx: &mut Context, this: Value, time: Seconds, from: f32, to: f32, done: Value) -> Result<Value> {
    set_volume(cx, this.clone(), from)?;
    play(cx, this.clone(), false, Millis::ZERO)?;
    fade_to(cx, this, time, to, done)
}

fn fade_to(cx: &mut Context, this: Value, time: Seconds, to: f32, done: Value) -> Result<Value> {
    for (id, _) in tween::tweens_of(cx, &this, &["volume".into()])? {
        cx.scene.scheduler.cancel_tween(id);
    }
    let (values, options) =
        (Object::from_iter([("volume", to.to_value())]), Object::from_iter([("onComplete", done)]));
    let fade = tween::fields(cx, this.clone(), values, time, options)?;
    held(&this)?.fade = fade;
    Ok(this)
}

fn play_new(
    cx: &mut Context,
    path: Value,
    volume: f32,
    looped: bool,
    _group: Value,
    _auto_destroy: Value,
    done: Value,
) -> Result<Value> {
    load_new(cx, path, volume, looped, Value::Null, Value::Null, true, Value::Null, done)
}

#[expect(clippy::too_many_arguments, reason = "they are Flixel's")]
fn load_new(
    cx: &mut Context,
    path: Value,
    volume: f32,
    looped: bool,
    _group: Value,
    _auto_destroy: Value,
    plays: bool,
    _url: Value,
    done: Value,
) -> Result<Value> {
    let sound = load(cx, &path, volume, looped)?;
    set_on_complete(cx, sound.clone(), done)?;
    if plays { play(cx, sound, false, Millis::ZERO) } else { Ok(sound) }
}

fn play_music(cx: &mut Context, path: Value, volume: f32, looped: bool) -> Result<()> {
    if let Some(earlier) = cx.state::<Sounds>().music.take() {
        stop(cx, earlier)?;
    }
    let sound = load(cx, &path, volume, looped)?;
    cx.state::<Sounds>().music = Some(play(cx, sound, false, Millis::ZERO)?);
    Ok(())
}

fn set_music(cx: &mut Context, sound: Option<Value>) -> Result<()> {
    cx.state::<Sounds>().music = sound;
    Ok(())
}

/// Stops what a script has played as music, as the instrumental takes its place.
pub(crate) fn start_song(cx: &mut Context) {
    if let Some(music) = cx.state::<Sounds>().music.take().filter(|own| *own != instrumental(cx)) {
        _ = stop(cx, music);
    }
}

fn for_each(cx: &mut Context, mut call: impl FnMut(&mut Context, Value) -> Result<Value>) -> Result<()> {
    for sound in cx.state::<Sounds>().list.clone() {
        call(cx, sound)?;
    }
    Ok(())
}

/// Has the song skip ahead to a time of its chart.
pub(crate) fn skip_to(cx: &mut Context, time: Millis) -> Result<()> {
    /// Scripts write back the time that they read a moment ago, to keep the voices in step.
    const SLACK: Millis = Millis(100.0);
    let ahead = time - cx.scene.conductor.time();
    if ahead > SLACK {
        cx.scene.requests.skip_to = Some(time);
    } else if ahead < -SLACK {
        cx.unsupported("going back in a song");
    }
    Ok(())
}
