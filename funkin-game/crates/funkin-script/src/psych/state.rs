//! What Psych's play state has that the scene does not.

use funkin_core::model::{Grade, Role};
use funkin_haxe::Map;

use crate::gate::Gate;
use crate::runtime::prelude::*;

/// A rating that scripts have set. Each part holds until the rating is next worked out.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rating {
    /// From 0 to 1.
    pub percent: Option<f64>,
    /// Such as `Sick!`.
    pub name: Option<Str>,
    /// Such as `GFC`.
    pub combo_class: Option<Str>,
}

/// It is the same for all of a song's scripts, in every language.
#[derive(Default)]
pub(crate) struct Psych {
    /// What `setVar` sets, and the objects that scripts have made, by their tags.
    pub variables: Map,
    /// The functions that Haxe has given to every Lua script, also to those that load later.
    pub callbacks: Object,
    /// The video that a script has started in mid-song, or null.
    pub video: Value,
    /// How many lines of dialogue have begun.
    pub dialogue_lines: usize,
    /// How the countdown stands.
    pub countdown: Gate,
    /// How the song's end stands.
    pub ending: Gate,
    /// The game over has begun.
    pub is_dead: bool,
    /// Keys, notes and the camera wait.
    pub in_cutscene: bool,
    /// The camera waits.
    pub freezes_camera: bool,
    /// The player cannot pause.
    pub forbids_pause: bool,
    /// A script has named `PlayState` without its package, which only Psych before 0.7 understands.
    pub is_before_packages: bool,
    /// What a script has set `seenCutscene` to.
    pub has_seen_cutscene: Option<bool>,
    /// The player cannot die.
    pub is_practice: bool,
    /// The characters that do not dance. While the player is one, no key counts.
    pub stunned: Vec<SpriteId>,
    /// The keys that hit nothing, if a script has asked for this array.
    pub strums_blocked: Option<Array>,
    /// The poses of the four lanes, if a script has asked for this array.
    pub sing_animations: Option<Array>,
    /// The last step that scripts were told of.
    pub step: i64,
    /// The last beat that they were told of.
    pub beat: i64,
    /// The section.
    pub section: usize,
    /// What scripts have added to the count of hits.
    pub extra_hits: i64,
    /// The rating, where it is not the score's own.
    pub rating: Rating,
    /// The note or piece of a hold that a callback is about, and the grade that it was hit with.
    pub note_at_hand: Option<(super::classes::note::NoteRef, Option<Grade>)>,
    /// The open custom substate's name, and the group of its members.
    pub substate: Option<(Str, SpriteId)>,
}

/// Psych's state.
pub(crate) fn psych<'a>(cx: &'a mut Context) -> &'a mut Psych {
    cx.state()
}

/// A variable, or an object by its tag. Null if there is none.
pub(crate) fn variable(cx: &mut Context, name: &Str) -> Value {
    psych(cx).variables.get(&name.clone().into()).unwrap_or_default()
}

/// Sets a variable.
pub(crate) fn set_variable(cx: &mut Context, name: &Str, value: Value) -> Result<()> {
    psych(cx).variables.clone().set(cx.heap(), name.clone().into(), value)?;
    cx.heap().reserve(0)
}

/// Takes a variable away.
pub(crate) fn remove_variable(cx: &mut Context, name: &Str) -> Result<Option<Value>> {
    let count = psych(cx).variables.len();
    cx.heap().spend_on(count)?;
    Ok(psych(cx).variables.remove(&name.clone().into()))
}

/// The role that a word stands for. Psych takes any other word for the player.
pub(crate) fn role_called(word: &str) -> Role {
    Role::from_word(word).unwrap_or(Role::Player)
}

/// `Paths.formatToSongPath`.
pub(crate) fn song_path(name: &str) -> String {
    let dashed =
        name.trim().replace(|letter: char| "~&;:<>#".contains(letter) || letter.is_whitespace(), "-");
    dashed.replace(['.', ',', '\'', '"', '%', '?', '!'], "").to_lowercase()
}

/// `CoolUtil.colorFromString`: `RRGGBB`, with or without `#`, or a name. Anything else is white.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ColorText(pub Color);

impl FromValue for ColorText {
    fn from_value(value: &Value) -> Result<Self> {
        let text = Str::from_value(value)?;
        let text = text.trim();
        // Of `0xAARRGGBB`, only the last six digits count.
        let digits = text.strip_prefix("0x").and_then(|_| text.get(text.len().checked_sub(6)?..));
        // Psych has no use for a number here, but scripts pass the results of `getColorFromHex`.
        let number = value.as_i64().filter(|_| text.len() != 6).map(|number| Color::rgb(number as u32));
        Ok(Self(number.or_else(|| Color::parse_loosely(digits.unwrap_or(text))).unwrap_or(Color::WHITE)))
    }
}

/// The variable that holds a tween, a timer or a sound, as `formatVariable` spells it.
pub(crate) fn variable_name(kind: &str, tag: &str) -> Str {
    format!("{kind}_{tag}").trim().replace(' ', "_").replace('.', "").into()
}

/// The name in `FlxTweenType` that a word stands for.
pub(crate) fn tween_type(word: &str) -> &'static str {
    match word.trim().to_lowercase().as_str() {
        "persist" => "PERSIST",
        "looping" | "loop" => "LOOPING",
        "pingpong" => "PINGPONG",
        "backward" => "BACKWARD",
        _ => "ONESHOT",
    }
}
