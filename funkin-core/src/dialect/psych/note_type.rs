//! What a note's type does: those that Psych has built in, and `custom_notetypes/NAME.txt`, each
//! line of which sets a property of its notes.

use crate::color::Color;
use crate::diagnostic::{Code, Report};
use crate::dialect::Files;
use crate::limits::bounded;
use crate::model::{Look, NoteKind, Role};
use crate::text::{leading_integer, leading_number};

/// What a hurt note's red, green and blue stand for.
const HURT_PALETTE: [Color; 3] = [Color::rgb(0x101010), Color::rgb(0xFF0000), Color::rgb(0x990022)];

/// Gives a kind what Psych gives to notes of its name.
pub(in crate::dialect) fn apply_built_in(kind: &mut NoteKind) {
    match kind.name.as_str() {
        "" => {}
        "Alt Animation" => kind.suffix = "-alt".to_owned(),
        "Hey!" => kind.cheers = true,
        "Hurt Note" => (kind.hurts, kind.tuning.palette) = (true, HURT_PALETTE.map(Some)),
        "GF Sing" => kind.singer = Some(Role::Girlfriend),
        "No Animation" => kind.no_pose = true,
        "Cross Fade" => kind.after_image = true,
        "GF Cross Fade" => (kind.after_image, kind.singer) = (true, Some(Role::Girlfriend)),
        _ => kind.custom = true,
    }
}

/// Gives a kind the properties in its file, if it has one.
pub(in crate::dialect) fn apply_file(kind: &mut NoteKind, files: &dyn Files, report: &Report) {
    // Psych looks for no file of a name this short.
    if kind.name.chars().count() < 2 {
        return;
    }
    let text = files.text(&format!("custom_notetypes/{}.txt", kind.name));
    let Some(text) = text.and_then(|text| report.ok(text)) else { return };
    kind.custom = false;
    let mut offset = 0;
    for line in text.as_str().split_inclusive('\n') {
        let location = text.locate(offset + line.len() - line.trim_start().len());
        offset += line.len();
        let Some((path, value)) = line.split_once(':').or_else(|| line.split_once('=')) else { continue };
        let path = path.split('.').map(str::trim).collect::<Vec<_>>().join(".");
        // There are no comments, but Psych passes over whatever names no property, so people write them.
        if path.is_empty() || !path.chars().all(|letter| letter.is_alphanumeric() || "._[]".contains(letter))
        {
            continue;
        }
        match set(kind, &path, value.trim()) {
            Ok(()) => {}
            Err(Fault::Property) => report
                .add(location.warning(Code::Unsupported, format!("a note's \"{path}\" has no effect here"))),
            Err(Fault::Value(expected)) => report.add(
                location
                    .warning(Code::BadValue, format!("\"{path}\" must be {expected}; this line is left out")),
            ),
        }
    }
}

enum Fault {
    Property,
    /// With what was expected.
    Value(&'static str),
}

fn set(kind: &mut NoteKind, path: &str, value: &str) -> Result<(), Fault> {
    let flag = || value.parse::<bool>().map_err(|_| Fault::Value("true or false"));
    let number =
        || leading_number(value).filter(|&number| bounded(number).is_some()).ok_or(Fault::Value("a number"));
    let color = || color(value).map(Some).ok_or(Fault::Value("a colour such as 0xFFFF0000"));
    let name = || match value.strip_prefix(['"', '\'']) {
        Some(quoted) => {
            let name = quoted.trim_end_matches(['"', '\'']);
            Ok((!name.is_empty()).then(|| name.to_owned()))
        }
        None if value == "null" => Ok(None),
        None => Err(Fault::Value("text in quotes")),
    };
    let tuning = &mut kind.tuning;
    match path {
        "hitCausesMiss" => kind.hurts = flag()?,
        "noAnimation" => kind.no_pose = flag()?,
        "gfNote" => kind.singer = flag()?.then_some(Role::Girlfriend),
        "animSuffix" => kind.suffix = name()?.unwrap_or_default(),
        "ignoreNote" => tuning.ignored = flag()?,
        "blockHit" => tuning.blocked = flag()?,
        "lowPriority" => tuning.low_priority = flag()?,
        "ratingDisabled" => tuning.unrated = flag()?,
        "noMissAnimation" => tuning.no_miss_pose = flag()?,
        "hitHealth" => tuning.gain = Some(number()?),
        "missHealth" => tuning.loss = Some(number()?),
        "earlyHitMult" => tuning.early_reach = Some(number()?),
        "lateHitMult" => tuning.late_reach = Some(number()?),
        "texture" => tuning.skin = name()?,
        "rgbShader.enabled" => tuning.recolor = Some(flag()?),
        "rgbShader.r" => tuning.palette[0] = color()?,
        "rgbShader.g" => tuning.palette[1] = color()?,
        "rgbShader.b" => tuning.palette[2] = color()?,
        "noteSplashData.texture" => tuning.splashes = name()?,
        "noteSplashData.disabled" => tuning.no_splash = flag()?,
        "noteSplashData.r" => tuning.splash_palette[0] = color()?,
        "noteSplashData.g" => tuning.splash_palette[1] = color()?,
        "noteSplashData.b" => tuning.splash_palette[2] = color()?,
        "hitsoundDisabled" => tuning.no_hit_sound = flag()?,
        "hitsound" => tuning.hit_sound = name()?,
        "hitsoundForce" => tuning.forces_hit_sound = flag()?,
        "hitsoundVolume" => tuning.hit_sound_volume = Some(number()? as f32),
        "noteSplashData.a" => tuning.splash_alpha = Some(number()? as f32),
        "visible" => tuning.look.visible = flag()?,
        "alpha" | "multAlpha" => tuning.look.alpha = number()? as f32,
        "color" => tuning.look.tint = color()?.unwrap_or(Color::WHITE),
        "angle" | "offsetAngle" => tuning.look.angle = number()? as f32,
        "multSpeed" => tuning.look.speed = number()? as f32,
        "offsetX" => tuning.look.shift.x = number()? as f32,
        "offsetY" => tuning.look.shift.y = number()? as f32,
        "scale.x" => tuning.look.scale.x = number()? as f32 / Look::USUAL_SCALE,
        "scale.y" => tuning.look.scale.y = number()? as f32 / Look::USUAL_SCALE,
        "copyX" => tuning.look.follows_across = flag()?,
        "copyAlpha" => tuning.look.follows_alpha = flag()?,
        "copyAngle" => tuning.look.follows_angle = flag()?,
        // Psych passes over the first, and only its chart editor reads the second.
        "noteType" | "hitsoundChartEditor" => {}
        _ => return Err(Fault::Property),
    }
    Ok(())
}

/// A number, in hexadecimal after `0x`, whose last 24 bits are a colour.
fn color(value: &str) -> Option<Color> {
    let number = match value.strip_prefix("0x").or_else(|| value.strip_prefix("0X")) {
        Some(digits) => {
            i64::from_str_radix(digits.split(|c: char| !c.is_ascii_hexdigit()).next()?, 16).ok()?
        }
        None => leading_integer(value)?,
    };
    Some(Color::rgb(number as u32 & 0xFF_FFFF))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mine(file: &str) -> (NoteKind, Vec<String>) {
        let (mut kind, report) = (NoteKind { name: "Mine".into(), ..NoteKind::default() }, Report::default());
        apply_built_in(&mut kind);
        apply_file(&mut kind, &[("custom_notetypes/Mine.txt", file)], &report);
        (kind, report.diagnostics().iter().map(ToString::to_string).collect())
    }

    #[test]
    fn each_line_sets_a_property() {
        let (kind, said) = mine(
            "// a mine: do not hit\r\nhitCausesMiss: true\r\nignoreNote = true\r\nmissHealth: 0.5\r\n\
             texture: 'MINE'\r\nrgbShader . r: 0xFF102030\r\n",
        );
        assert_eq!(said, [""; 0]);
        assert!(kind.hurts && kind.tuning.ignored && !kind.custom);
        assert_eq!((kind.tuning.loss, kind.tuning.skin.as_deref()), (Some(0.5), Some("MINE")));
        assert_eq!(kind.tuning.palette, [Some(Color::rgb(0x102030)), None, None]);
    }

    #[test]
    fn a_line_that_does_nothing_is_reported() {
        let (_, said) = mine("ignoreNote: yes\nwobble: 3");
        assert!(said[0].contains("Mine.txt:1:1") && said[0].contains("true or false"), "{said:?}");
        assert!(said[1].contains("Mine.txt:2:1") && said[1].contains("wobble"), "{said:?}");
    }

    #[test]
    fn a_number_too_large_to_draw_is_left_out() {
        let (kind, said) = mine("multSpeed: 1e300");
        assert_eq!((kind.tuning.look.speed, said.len()), (1.0, 1));
    }
}
