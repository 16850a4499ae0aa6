//! A note style's methods that each answer one field of its file, and the model of their answers.

use funkin_core::diagnostic::Report;
use funkin_core::dialect::{self, Content};
use funkin_core::model::NoteStyle;
use funkin_core::text::Text;
use serde_json::json;

use super::{NOTE_STYLE, data_of, lineage};
use crate::flixel::{files, graphic};
use crate::haxe::{call_override, has_override};
use crate::runtime::prelude::*;
use crate::runtime::to_json;
use crate::vslice::record;

const MODEL_COST: usize = 20_000;

/// What a getter's first parameter chooses among.
#[derive(Clone, Copy)]
pub(super) enum Choice {
    None,
    Direction,
    Step,
    Rating,
    Digit,
}

impl Choice {
    /// Each argument, with the word that the file has for it.
    pub(super) fn all(self) -> Vec<(Value, &'static str)> {
        let numbered = |words: &[&'static str]| {
            words.iter().enumerate().map(|(index, &word)| (index.into(), word)).collect()
        };
        let named = |words: [&'static str; 4], spell: fn(&str) -> String| {
            words.map(|word| (spell(word).into(), word)).into()
        };
        match self {
            Self::None => vec![(Value::Null, "")],
            Self::Direction => numbered(&["left", "down", "up", "right"]),
            Self::Step => named(["Three", "Two", "One", "Go"], str::to_uppercase),
            Self::Rating => named(["Sick", "Good", "Bad", "Shit"], str::to_lowercase),
            Self::Digit => numbered(&["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"]),
        }
    }

    fn word(self, argument: &Value) -> Option<&'static str> {
        let is_chosen = |own: &Value| matches!(self, Self::None) || own == argument;
        self.all().into_iter().find(|(own, _)| is_chosen(own)).map(|(_, word)| word)
    }
}

struct Getter {
    signature: &'static str,
    choice: Choice,
    /// The field's path in the file's `assets`, in which `*` stands for the chosen word.
    path: &'static str,
}

macro_rules! getters {
    ($($signature:literal $choice:ident $path:literal $usual:expr;)*) => {
        const ALL: &[Getter] = &[$(Getter { signature: $signature, choice: Choice::$choice, path: $path }),*];

        pub(in crate::vslice) static GETTERS: Class = Class {
            adds_to: Some(&NOTE_STYLE),
            members: &[$(method!(
                $signature,
                concat!("Its `assets.", $path, "`."),
                |cx: &mut Context, this: Value, argument: Value| {
                    Ok(read(cx, &this, $path, Choice::$choice, &argument)?.unwrap_or_else(|| $usual.to_value()))
                }
            )),*],
            ..Class::new("funkin.play.notes.notestyle.NoteStyle", "Its getters. The HUD goes by what a scripted class answers.")
        };
    };
}

getters! {
    "getNoteAssetPath(raw)" None "note.assetPath" ();
    "getNoteScale()" None "note.scale" 1;
    "getNoteOffsets()" None "note.offsets" [0, 0];
    "isNoteAnimated()" None "note.animated" false;
    "fetchNoteAnimationData(direction)" Direction "note.data.*" ();
    "getStrumlineAssetPath(raw)" None "noteStrumline.assetPath" ();
    "getStrumlineScale()" None "noteStrumline.scale" 1;
    "getStrumlineOffsets()" None "noteStrumline.offsets" [0, 0];
    "getHoldNoteAssetPath(raw)" None "holdNote.assetPath" ();
    "fetchHoldNoteScale()" None "holdNote.scale" 1;
    "getHoldNoteOffsets()" None "holdNote.offsets" [0, 0];
    "isHoldNotePixel()" None "holdNote.isPixel" false;
    "isNoteSplashEnabled()" None "noteSplash.data.enabled" false;
    "getSplashAssetPath(raw)" None "noteSplash.assetPath" ();
    "getSplashScale()" None "noteSplash.scale" 1;
    "getSplashOffsets()" None "noteSplash.offsets" [0, 0];
    "getSplashFramerate()" None "noteSplash.data.framerateDefault" 24;
    "getSplashFramerateVariance()" None "noteSplash.data.framerateVariance" 2;
    "fetchSplashAnimationData(direction)" Direction "noteSplash.data.*Splashes" ();
    "isHoldNoteCoverEnabled()" None "holdNoteCover.data.enabled" false;
    "getHoldCoverRootAssetPath(direction, raw)" None "holdNoteCover.assetPath" ();
    "getHoldCoverDirectionAssetPath(direction, raw)" Direction "holdNoteCover.data.*.assetPath" ();
    "getHoldCoverOffsets()" None "holdNoteCover.offsets" [0, 0];
    "buildCountdownSpritePath(step)" Step "countdown*.assetPath" ();
    "isCountdownSpritePixel(step)" Step "countdown*.isPixel" false;
    "getCountdownSpriteOffsets(step)" Step "countdown*.offsets" [0, 0];
    "getCountdownSoundPath(step, raw)" Step "countdown*.data.audioPath" ();
    "buildJudgementSpritePath(rating)" Rating "judgement*.assetPath" ();
    "isJudgementSpritePixel(rating)" Rating "judgement*.isPixel" false;
    "getJudgementSpriteOffsets(rating)" Rating "judgement*.offsets" [0, 0];
    "buildComboNumSpritePath(digit)" Digit "comboNumber*.assetPath" ();
    "isComboNumSpritePixel(digit)" Digit "comboNumber*.isPixel" false;
    "getComboNumSpriteOffsets(digit)" Digit "comboNumber*.offsets" [0, 0];
}

/// A field of one of a style's assets, or of its fallback's if it has no such asset.
fn read(
    cx: &mut Context,
    this: &Value,
    path: &str,
    choice: Choice,
    argument: &Value,
) -> Result<Option<Value>> {
    let Some(word) = choice.word(argument) else { return Ok(None) };
    let path = path.replace('*', word);
    let path: Vec<_> = path.split('.').collect();
    for style in lineage(cx, this)? {
        let asset = record::at(&data_of(cx, &style)?, &["assets", path[0]]);
        if !asset.is_null() {
            return Ok(match record::at(&asset, &path[1..]) {
                Value::Null => None,
                Value::String(key) if path.ends_with(&["audioPath"]) => {
                    Some(format!("assets/sounds/{}.ogg", key.rsplit(':').next().unwrap_or_default()).into())
                }
                field => Some(field),
            });
        }
    }
    Ok(None)
}

/// The model of a style's file and its fallbacks', with what their scripted classes answer otherwise.
pub(super) fn model(cx: &mut Context, this: &Value) -> Result<NoteStyle> {
    cx.spend(MODEL_COST)?;
    let mut assets = serde_json::Map::new();
    for style in lineage(cx, this)?.iter().rev() {
        let own = record::at(&data_of(cx, style)?, &["assets"]);
        if let serde_json::Value::Object(own) = to_json(cx.heap(), &own)? {
            assets.extend(own.into_iter().filter(|(_, asset)| !asset.is_null()));
        }
        for getter in ALL {
            ask(cx, style, getter, &mut assets)?;
        }
    }
    let text = Text::new("", json!({ "version": "1.1.0", "assets": assets }).to_string());
    // The file's own faults are reported when the HUD reads it.
    Ok(match dialect::read(&text, &Report::default()) {
        Ok((_, Content::NoteStyle(style))) => *style,
        _ => NoteStyle::default(),
    })
}

/// Writes what a scripted class answers into `assets`, if it overrides a getter.
fn ask(
    cx: &mut Context,
    style: &Value,
    getter: &Getter,
    assets: &mut serde_json::Map<String, serde_json::Value>,
) -> Result<()> {
    let name = Str::from(getter.signature.split('(').next().unwrap_or_default());
    if !has_override(cx, style, &name) {
        return Ok(());
    }
    let takes = !getter.signature.ends_with("()") && !getter.signature.ends_with("(raw)");
    for (argument, word) in getter.choice.all() {
        let arguments = [if argument.is_null() { 0.into() } else { argument }];
        let answer = match call_override(cx, style, &name, &arguments[..usize::from(takes)]) {
            None | Some(Value::Null) => continue,
            Some(Value::String(path)) if getter.path.ends_with("audioPath") => {
                let path = files::locate(cx, &path).1;
                path.trim_start_matches("sounds/").trim_end_matches(".ogg").into()
            }
            Some(Value::String(path)) => graphic::key_of(&path).into(),
            Some(other) => to_json(cx.heap(), &other)?,
        };
        let path = getter.path.replace('*', word);
        let mut names = path.split('.');
        let mut field = assets.entry(names.next().unwrap_or_default()).or_insert(json!({}));
        for name in names {
            if !field.is_object() {
                *field = json!({});
            }
            field = &mut field[name];
        }
        *field = answer;
    }
    Ok(())
}
