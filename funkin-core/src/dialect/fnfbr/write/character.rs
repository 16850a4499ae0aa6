//! `characters/<id>/config.json`, and the files beside it.

use super::TITLE;
use crate::dialect::write::json::{Json, object, pixels, tidy, unless};
use crate::dialect::write::{Figure, Output, PlacedCharacter, Pose, Standing};
use crate::geometry::Vec2;
use crate::model::{Comparison, Direction, PerRole, Role, Trigger, Variable};

/// The poses whose frames the engine exchanges when it mirrors the player.
const SWAPPED: [[&str; 2]; 2] = [["singLEFT", "singRIGHT"], ["singLEFTmiss", "singRIGHTmiss"]];

pub(super) fn write(id: &str, placed: &PlacedCharacter, output: &mut Output) {
    let PlacedCharacter { def, standing: main, icon, .. } = placed;
    let standings =
        PerRole::from_fn(|role| placed.others.iter().find(|other| other.role == role).unwrap_or(main));
    let figure = &main.figure;
    let mirrors = standings.player.figure.flip_x != standings.opponent.figure.flip_x;
    let swaps = |role| mirrors && role == Role::Player;

    // The frames are named so that the role which it is written for shows them under their own names.
    let entry = |pose: &Pose| animation(pose, shown(figure, pose, swaps(main.role)));
    let offsets = |pose: &Pose| {
        let pair = |role| {
            let own = &standings[role].figure;
            let art = shown(figure, pose, swaps(role) != swaps(main.role));
            let same_art = own.poses.iter().filter(|own| own.def.frames == art.def.frames);
            let there = same_art.min_by_key(|own| own.def.name != pose.def.name).unwrap_or(art);
            pixels(rest(own) - there.corner)
        };
        let [player, opponent, girlfriend] = Role::ALL.map(pair);
        object! { "anim": &pose.def.name, "player1": player, "player2": opponent, "player3": girlfriend }
    };
    let place = |role| {
        let standing: &Standing = standings[role];
        let (own, corner) = (&standing.figure, standing.slot_corner());
        let middle = corner + own.size * own.scale / 2.0;
        (pixels(corner - own.centered_position(rest(own))), pixels(standing.focus - middle))
    };
    let [player, opponent, girlfriend] = Role::ALL.map(place);
    let json = object! {
        "scale": scale(figure),
        "no_antialiasing": !figure.smooth,
        "flip_x": standings.opponent.figure.flip_x,
        "flip": mirrors,
        "sing_duration": tidy(def.manner.sing_time.0),
        "dance_idle": figure.alternates() && def.manner.alternates != Some(false),
        "color": def.stances[main.role].bar_color.map(|color| Json::list([color.r, color.g, color.b].map(i64::from))),
        "spirit_trail": unless(def.trail.is_some(), false),
        "custom_misses": (!placed.miss_sounds.is_empty()).then_some(2_i64),
        "offset_flip": 1_i64,
        "char_pos1": player.0, "char_pos2": opponent.0, "char_pos3": girlfriend.0,
        "cam_pos1": player.1, "cam_pos2": opponent.1, "cam_pos3": girlfriend.1,
        "animations": Json::list(figure.poses.iter().map(entry)),
        "animations_offsets": Json::list(figure.poses.iter().map(offsets)),
    };

    let folder = format!("characters/{id}");
    output.json(format!("{folder}/config.json"), &json);
    for (number, sheet) in figure.sheets.iter().enumerate() {
        let ending = if number == 0 { String::new() } else { format!("-{number}") };
        output.copy(format!("{folder}/character{ending}"), sheet.material);
        if sheet.material.is_none() {
            output.lose(format!(
                "{TITLE} needs the sheet \"{}\" as {folder}/character{ending}.png and .xml",
                sheet.key
            ));
        }
    }
    output.copy(format!("{folder}/healthicon"), icon.material);
    for (direction, &sound) in Direction::ALL.iter().zip(&placed.miss_sounds) {
        output.copy(format!("{folder}/miss_{}", direction.name()), Some(sound));
    }
    output.lacks(TITLE, &placed.effects());
    let swaps_anew = mirrors && !def.stances.player.swaps_left_and_right && figure.pose("singLEFT").is_some();
    let exchange = format!(
        "mirroring without exchanging left and right; the poses are right for the {}",
        main.role.name()
    );
    let features = [
        (swaps_anew, exchange.as_str()),
        (figure.poses.iter().any(|pose| pose.def.on_release.is_some()), "animation for the end of a pose"),
        (def.manner.dance_every.is_some_and(|beats| beats.0 != 1.0), "dance rate; it dances on every beat"),
    ];
    output.lacks(TITLE, &features);
}

fn rest(figure: &Figure) -> Vec2 {
    figure.dance().map_or(figure.corner, |dance| dance.corner)
}

/// The pose whose frames show under the name of `pose`.
fn shown<'a>(figure: &'a Figure, pose: &'a Pose, swapped: bool) -> &'a Pose {
    let mut pairs = SWAPPED.iter().flat_map(|&[left, right]| [(left, right), (right, left)]);
    let twin = pairs.find(|&(name, _)| swapped && name == pose.def.name);
    twin.and_then(|(_, twin)| figure.pose(twin)).unwrap_or(pose)
}

/// The engine cuts the first frame's width down to whole pixels. This scale makes it round instead.
fn scale(figure: &Figure) -> f32 {
    let (scale, width) = (figure.scale.x, figure.size.x);
    let wanted = (width * scale).round();
    let is_safe = (f64::from(width) * f64::from(scale)).trunc() == f64::from(wanted);
    if is_safe { scale } else { (wanted + 0.25) / width }
}

fn animation(pose: &Pose, art: &Pose) -> Json {
    let (def, (prefix, indices)) = (&pose.def, art.query());
    object! {
        "anim": &def.name,
        "name": prefix,
        "fps": pose.fps(),
        "loop": def.looped,
        "indices": indices,
        "oneshot": unless(def.oneshot, false),
        "playAfter": def.then.as_ref(),
        "loopStart": unless(def.loop_start as i64, 0),
        "priority": def.priority,
        "noreplaywhencalled": unless(def.no_replay, false),
        "ifstate": def.trigger.as_ref().map(trigger),
    }
}

fn trigger(trigger: &Trigger) -> Json {
    let variable = match trigger.variable {
        Variable::Beat => "curBeat",
        Variable::Step => "curStep",
        Variable::Health => "health",
        Variable::Combo => "combo",
        Variable::Misses => "misses",
        Variable::Accuracy => "accuracy",
    };
    let (kind, value) = match &trigger.comparison {
        Comparison::OneOf(values) => ("contains", Json::list(values.iter().copied())),
        Comparison::More(value) => ("more", (*value).into()),
        Comparison::Less(value) => ("less", (*value).into()),
    };
    object! { "variable": variable, "type": kind, "value": value, "check": i64::from(trigger.every_step) }
}
