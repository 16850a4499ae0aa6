//! The dialogue of Week 6: lines of `:dad:text`, in a box that depends on the song's name.

use super::parts::{empty, sound};
use crate::color::Color;
use crate::diagnostic::Location;
use crate::geometry::{SCREEN, Vec2, vec2};
use crate::model::{
    Acting, AnimationDef, AssetRef, Dialogue, DialogueBox, DialogueMusic, DialogueText, Fade, Figure, Line,
    PropArt, PropDef, SheetFormat, SheetRef, Speaker,
};
use crate::text::Text;
use crate::time::Millis;

const SCALE: f32 = 5.4;
const OPENING: &str = "enter";

pub(super) fn read(text: &Text) -> Dialogue {
    let location = Location::file(text.file().clone());
    let song = text.file().rsplit('/').nth(1).unwrap_or_default().to_lowercase();
    let figure = |key: &str, opening: Option<&str>, position: Vec2| {
        let image = AssetRef::new("images", &format!("week6:weeb/{key}"), location.clone());
        let format = if opening.is_some() { SheetFormat::Sparrow } else { SheetFormat::Image };
        let mut prop = PropDef::new(key, PropArt::Sheet(SheetRef::new(image, format)));
        (prop.position, prop.scale, prop.smooth) = (position, Vec2::splat(SCALE), false);
        prop.animations.extend(opening.map(|prefix| AnimationDef::by_prefix(OPENING, prefix)));
        Figure::from(prop)
    };
    let centred = |key, opening, y| Figure {
        pivot: vec2(0.5, 0.0),
        ..figure(key, Some(opening), vec2(SCREEN.x / 2.0, y))
    };
    let (key, opening, music) = match song.as_str() {
        "roses" => ("pixelUI/dialogueBox-senpaiMad", "SENPAI ANGRY IMPACT SPEECH", None),
        "thorns" => ("pixelUI/dialogueBox-evil", "Spirit Textbox spawn", Some("week6:LunchboxScary")),
        _ => ("pixelUI/dialogueBox-pixel", "Text Box Appear", Some("week6:Lunchbox")),
    };
    let mut style = DialogueText::new(vec2(240.0, 500.0), 768.0, 32.0);
    (style.font, style.color) = (Some("pixel-latin.ttf".into()), Color::WHITE);
    let mut scenery = Vec::new();
    if song == "thorns" {
        let mut face = figure("spiritFaceForward", None, vec2(320.0, 170.0));
        (face.prop.scale, face.prop.grows_from_middle) = (Vec2::splat(6.0), true);
        scenery.push(face);
    } else {
        (style.color, style.border, style.shadowed) =
            (Color::rgb(0x3F2021), Some((Color::rgb(0xD89494), 2.0)), true);
    }
    // The other two songs have their opponent painted into the box.
    let mut portraits = vec![figure("bfPortrait", Some("Boyfriend portrait enter"), vec2(0.0, 40.0))];
    let has_opponent = !matches!(song.as_str(), "roses" | "thorns");
    if has_opponent {
        portraits.push(centred("senpaiPortrait", "Senpai Portrait Enter", 40.0));
    }
    let entering = Acting { opening: Some(OPENING.into()), ..Acting::default() };
    let line = |row: &str| {
        let (who, said) = row.trim().strip_prefix(':')?.split_once(':')?;
        Some(Line {
            text: said.trim().to_owned(),
            speaker: if who == "bf" { Some(0) } else { has_opponent.then_some(1) },
            speaker_acting: entering.clone(),
            letter_time: Millis(40.0),
            letter_sound: Some(sound("pixelText", 0.6, location.clone())),
            ..Line::default()
        })
    };
    let mut lines: Vec<_> = text.as_str().lines().filter_map(line).collect();
    if let Some(first) = lines.first_mut() {
        (first.box_acting, first.waits_for_box) = (entering.clone(), true);
        let sound = music.map(|key| AssetRef::new("music", key, location.clone()).optional());
        first.music = Some(DialogueMusic { sound, volume: 0.8, fade: Fade::over(1.0) });
    }
    let prompt = Some(figure("pixelUI/hand_textbox", None, vec2(1042.0, 590.0)));
    Dialogue {
        backdrop: Some((Color::argb(0xB3B3_DFD8), Fade::over(5.0 * 0.83).in_steps(5))),
        scenery,
        boxes: vec![DialogueBox { figure: Some(centred(key, opening, 45.0)), text: style, prompt }],
        speakers: portraits
            .into_iter()
            .map(|figure| Speaker { figure, away: Vec2::ZERO, fade: Fade::default() })
            .collect(),
        lines,
        key_sound: Some(sound("clickText", 0.8, location.clone())),
        outro: Fade::over(1.0).in_steps(5),
        back_skips: true,
        on_hud: true,
        ..empty(&location)
    }
}
