//! `NoteStyle`, and the registry of them.

use std::sync::Arc;

use funkin_core::model::{AssetRef, SheetFormat};
use hashbrown::HashMap;

use super::catalog::Purpose;
use super::event::ignore;
use super::loader::{INIT, Loader};
use super::{paths, record};
use crate::flixel::{files, graphic};
use crate::haxe::call_override;
use crate::runtime::prelude::*;

const FOLDER: &str = "data/notestyles";
const USUAL: &str = "funkin";
/// No line of fallbacks is longer than this.
const MOST_FALLBACKS: usize = 8;
const JUDGEMENTS: [&str; 4] = ["sick", "good", "bad", "shit"];
const STEPS: [&str; 4] = ["THREE", "TWO", "ONE", "GO"];
/// The methods by which upstream's HUD makes its sprites, which ours does not call.
const UNCALLED: &str = "buildNoteSprite buildNoteFrames getNoteAssetPath applyStrumlineFrames applyStrumlineAnimations \
                        getStrumlineAssetPath getHoldNoteAssetPath buildSplashSprite buildHoldCoverSprite \
                        buildCountdownSprite buildCountdownSpritePath buildJudgementSprite buildComboNumSprite";

macro_rules! setting {
    ($signature:literal, $asset:literal, $field:literal, $usual:expr) => {
        method!(
            $signature,
            concat!("The `", $field, "` of its `", $asset, "`."),
            |cx: &mut Context, this: Value| {
                Ok(setting(cx, &this, $asset, $field)?.unwrap_or_else(|| $usual.to_value()))
            }
        )
    };
}

pub(super) static NOTE_STYLE: Class = Class {
    constructor: Some(function!("new(id)", "The style of an id.", new)),
    statics: &[INIT],
    members: &[
        getter!("_data", "Its file, as a copy.", |cx, this| data(cx, &record::read(&this, "id"))?),
        method!("getName()", "Its name.", |cx: &mut Context, this: Value| of_file(cx, &this, "name")),
        method!("getAuthor()", "Its author.", |cx: &mut Context, this: Value| of_file(cx, &this, "author")),
        method!("getFallbackID()", "The style that has what it lacks.", |cx: &mut Context, this: Value| {
            of_file(cx, &this, "fallback")
        }),
        setting!("getNoteScale()", "note", "scale", 1),
        setting!("getNoteOffsets()", "note", "offsets", [0, 0]),
        setting!("getStrumlineScale()", "noteStrumline", "scale", 1),
        setting!("getStrumlineOffsets()", "noteStrumline", "offsets", [0, 0]),
        setting!("fetchHoldNoteScale()", "holdNote", "scale", 1),
        setting!("getHoldNoteOffsets()", "holdNote", "offsets", [0, 0]),
        setting!("isHoldNotePixel()", "holdNote", "isPixel", false),
        setting!("getSplashOffsets()", "noteSplash", "offsets", [0, 0]),
        setting!("getHoldCoverOffsets()", "holdNoteCover", "offsets", [0, 0]),
        method!(
            "buildJudgementSpritePath(rating)",
            "The key of a grade's picture. A script's class can choose another.",
            judgement_path
        ),
        method!("buildComboNumSpritePath(digit)", "The same for a digit.", digit_path),
        method!("getCountdownSoundPath(step)", "The same for a sound of the countdown.", countdown_sound),
        method!("buildNoteFrames()", "The atlas of its notes. The HUD does not call it.", note_frames),
        function!("applyStrumlineOffsets(receptor)", "Does nothing: the HUD places a style's art.", ignore),
    ],
    lacks: UNCALLED,
    ..record::class("funkin.play.notes.notestyle.NoteStyle|ScriptedNoteStyle", "A note style, by its `id`.")
};

pub(super) static STYLE_REGISTRY: Class = Class {
    statics: &[
        getter!("instance", "The registry.", |_| STYLE_REGISTRY.value()),
        function!("fetchEntry(id)", "A style, of its scripted class if it has one.", fetch),
        function!("fetchDefault()", "The usual style.", |cx: &mut Context| fetch(cx, USUAL.into())),
        function!("hasEntry(id)", "Whether a mod has a style.", exists),
        function!("listEntryIds()", "The ids of all.", list),
    ],
    ..Class::new("funkin.data.notestyle.NoteStyleRegistry", "Finds note styles.")
};

/// By their ids.
#[derive(Default)]
struct Styles {
    objects: HashMap<Str, Value>,
    files: HashMap<Str, Value>,
}

fn new(_: &mut Context, id: Str) -> Result<Value> {
    Ok(record::new(&NOTE_STYLE, [("id", id.into())]))
}

pub(super) fn fetch(cx: &mut Context, id: Str) -> Result<Value> {
    if let Some(known) = cx.state::<Styles>().objects.get(&id) {
        return Ok(known.clone());
    }
    cx.spend(paths::LOOKUP_COST)?;
    let scripted = Loader::of(cx).construct_for(cx, Purpose::NoteStyle, &id, "id");
    let style = scripted.map_or_else(|| new(cx, id.clone()), Ok)?;
    cx.state::<Styles>().objects.insert(id, style.clone());
    Ok(style)
}

pub(super) fn exists(cx: &mut Context, id: Str) -> Result<bool> {
    Ok(!data(cx, &id)?.is_null())
}

pub(super) fn song_style_id(cx: &Context) -> Str {
    cx.scene.song.style.skin.as_ref().map_or(USUAL, |skin| &skin.id).into()
}

pub(super) fn song_style(cx: &mut Context) -> Value {
    fetch(cx, song_style_id(cx)).unwrap_or_default()
}

fn list(cx: &mut Context) -> Result<Vec<String>> {
    Ok(files::list(cx, FOLDER)?
        .iter()
        .filter_map(|name| Some(name.strip_suffix(".json")?.to_owned()))
        .collect())
}

fn data(cx: &mut Context, id: &Str) -> Result<Value> {
    if let Some(known) = cx.state::<Styles>().files.get(id) {
        return Ok(known.clone());
    }
    let file = paths::read_json(cx, &format!("{FOLDER}/{id}.json"))?;
    cx.state::<Styles>().files.insert(id.clone(), file.clone());
    Ok(file)
}

fn of_file(cx: &mut Context, this: &Value, field: &str) -> Result<Value> {
    Ok(record::at(&data(cx, &record::read(this, "id"))?, &[field]))
}

/// A field of one of a style's assets, or of its fallback's if it has no such asset.
fn setting(cx: &mut Context, this: &Value, asset: &str, field: &str) -> Result<Option<Value>> {
    let mut id = record::read(this, "id");
    for _ in 0..MOST_FALLBACKS {
        let file = data(cx, &id)?;
        match (record::at(&file, &["assets", asset]), record::at(&file, &["fallback"])) {
            (Value::Null, Value::String(fallback)) => id = fallback,
            (asset, _) => {
                return Option::from_value(&record::at(&asset, &field.split('.').collect::<Vec<_>>()));
            }
        }
    }
    Ok(None)
}

fn note_frames(cx: &mut Context, this: Value) -> Result<Value> {
    let Some(key) = setting(cx, &this, "note", "assetPath")? else { return Ok(Value::Null) };
    graphic::load(cx, &graphic::key_of(&key.to_string()), SheetFormat::Any)
}

/// Sets `PopUpStuff.noteStyle`.
pub(super) fn set_popup_style(cx: &mut Context, popups: Value, style: Value) -> Result<()> {
    let mut image = |method: &str, argument: Value| -> Result<_> {
        Ok(cx
            .call_method(&style, method, &[argument])?
            .as_str()
            .map(|key| AssetRef::image(&graphic::key_of(key))))
    };
    let (mut grades, mut digits): ([_; 4], [_; 10]) = Default::default();
    for (grade, name) in grades.iter_mut().zip(JUDGEMENTS) {
        *grade = image("buildJudgementSpritePath", name.into())?;
    }
    for (number, digit) in digits.iter_mut().enumerate() {
        *digit = image("buildComboNumSpritePath", number.into())?;
    }
    let mut look = |asset: &str| -> Result<_> {
        let scale = setting(cx, &style, asset, "scale")?.map_or(Ok(1.0), |scale| f32::from_value(&scale))?;
        Ok(Some((scale, !setting(cx, &style, asset, "isPixel")?.is_some_and(|pixel| pixel.is_true()))))
    };
    let looks = (look("judgementSick")?, look("comboNumber0")?);
    let hud = &mut cx.scene.hud;
    (hud.grades, hud.digits, (hud.grade_look, hud.digit_look)) = (grades, digits, looks);
    cx.store(&popups, &"noteStyle".into(), style)
}

fn judgement_path(cx: &mut Context, this: Value, rating: Str) -> Result<Option<Value>> {
    let (first, rest) = rating.split_at_checked(1).unwrap_or_default();
    setting(cx, &this, &format!("judgement{}{rest}", first.to_uppercase()), "assetPath")
}

fn digit_path(cx: &mut Context, this: Value, digit: u8) -> Result<Option<Value>> {
    setting(cx, &this, &format!("comboNumber{digit}"), "assetPath")
}

fn countdown_sound(cx: &mut Context, this: Value, step: Str) -> Result<Option<String>> {
    let (first, rest) = step.split_at_checked(1).unwrap_or_default();
    let key = setting(cx, &this, &format!("countdown{first}{}", rest.to_lowercase()), "data.audioPath")?;
    Ok(key.map(|key| format!("assets/sounds/{}.ogg", key.to_string().rsplit(':').next().unwrap_or_default())))
}

/// Constructs the class of the song's style, and gives the HUD the pictures and sounds that it chooses.
pub(super) fn construct(cx: &mut Context) {
    let style = song_style(cx);
    let Value::Instance(instance) = &style else { return };
    let ask = |cx: &mut Context, method: &str, argument: Value| {
        call_override(cx, &style, &method.into(), &[argument])?.as_str().map(str::to_owned)
    };
    let image = |key: String| AssetRef::image(&graphic::key_of(&key));
    cx.scene.hud.grades = JUDGEMENTS.map(|name| ask(cx, "buildJudgementSpritePath", name.into()).map(image));
    cx.scene.hud.digits =
        std::array::from_fn(|digit| ask(cx, "buildComboNumSpritePath", digit.into()).map(image));
    cx.scene.hud.countdown_sounds = STEPS.map(|step| {
        let path = ask(cx, "getCountdownSoundPath", step.into())?;
        Some(AssetRef::new("", files::locate(cx, &path).1.trim_end_matches(".ogg"), Default::default()))
    });
    let file =
        crate::haxe::source_of(cx, instance).map(|source| Arc::clone(&source.file)).unwrap_or_default();
    for name in UNCALLED.split_whitespace().filter(|&name| instance.has_method(&name.into())) {
        let message = format!(
            "a note style's \"{name}\" is not called, so that part is drawn as the style's file says"
        );
        cx.report(
            funkin_core::diagnostic::Location::file(file.clone()).warning(Code::ScriptUnsupported, message),
        );
    }
}
