//! The game's built-in song events.

use serde_json::{Value, json};

use super::character;
use crate::diagnostic::Code;
use crate::dialect::{parameters, read_made_event};
use crate::ease::Ease;
use crate::geometry::{Vec2, vec2};
use crate::json::{Node, Object};
use crate::model::{Action, Event, Focus, IconDef, Role, Side, Span, Target, Transition, Zoom};
use crate::time::{Beats, Millis, Steps};

pub(super) fn read(object: &Object<'_>) -> Option<Event> {
    let (Some(time), Some(name)) = (object.get("t"), object.text("e")) else {
        object
            .node()
            .error(Code::MissingField, "an event needs a time \"t\" and a name \"e\"; this one is left out");
        return None;
    };
    let value = object.field("v");
    let bare = value.filter(|value| !value.is_object());
    let fields = if bare.is_some() { object.empty() } else { object.object("v") };
    let mut event = Event::custom(Millis(time), name, Default::default());
    event.location = object.location("e");
    event.parameters = value.map(parameters::tree).unwrap_or_default();
    event.values = match ["value1", "value2"].map(|key| fields.entry(key).and_then(Node::peek)) {
        [None, None] => [parameters::text(&event.parameters), String::new()],
        values => values.map(Option::unwrap_or_default),
    };
    let action = match event.name.as_str() {
        "FocusCamera" => focus_camera(&fields, bare),
        "ZoomCamera" => zoom_camera(&fields, bare),
        "SetCameraBop" => Some(Action::SetBop {
            every: Some(Beats(fields.or("rate", 4.0))),
            offset: Beats(fields.or("offset", 0.0)),
            intensity: fields.or("intensity", 1.0),
        }),
        "PlayAnimation" => Some(play_animation(&fields)),
        "ScrollSpeed" => scroll_speed(&fields),
        "SetHealthIcon" => Some(set_health_icon(&fields)),
        "SetTargetBopSpeed" => Some(Action::SetDanceRate(target(&fields), Beats(fields.or("rate", 1.0)))),
        _ => return Some(event),
    };
    // The widescreen terms vanish at 16:9.
    fields.finish(&["widescreenScaleX", "widescreenScaleY", "shouldBop"]);
    Some(Event { actions: action.into_iter().collect(), custom: false, ..event })
}

/// The event that a script asks for.
pub(super) fn make(time: Millis, name: &str, parameters: Value) -> Event {
    let made = read_made_event(&json!({"t": time, "e": name, "v": parameters}), read);
    made.unwrap_or_else(|| Event { parameters, ..Event::custom(time, name, Default::default()) })
}

/// An unknown ease cancels its event, as it does in the game.
fn transition(fields: &Object<'_>) -> Option<Transition> {
    let name = fields.text("ease").unwrap_or_else(|| "linear".to_owned());
    let direction = fields.text("easeDir").unwrap_or_else(|| "In".to_owned());
    let span = Span::Steps(Steps(fields.or("duration", 4.0)));
    if name == "INSTANT" {
        return Some(Transition::INSTANT);
    }
    let ease = Ease::from_name(&name).or_else(|| Ease::from_name(&format!("{name}{direction}")));
    if ease.is_none() {
        let message =
            format!("there is no ease \"{name}\", so its events do nothing; try \"linear\" or \"expoOut\"");
        fields.field("ease")?.error(Code::BadValue, message);
    }
    Some(Transition { span, ease: ease? })
}

fn focus_camera(fields: &Object<'_>, bare: Option<Node<'_>>) -> Option<Action> {
    let who = bare.or(fields.field("char"));
    let number = who.and_then(Node::read).unwrap_or(0);
    let focus =
        Focus { role: Role::from_number(number), offset: vec2(fields.or("x", 0.0), fields.or("y", 0.0)) };
    let classic = fields.text("ease").is_none_or(|ease| ease == "CLASSIC");
    let transition = if classic {
        fields.field("duration");
        fields.field("easeDir");
        None
    } else {
        Some(transition(fields)?)
    };
    if focus.role.is_none() && number != -1 {
        who?.expected("-1, 0, 1 or 2");
        return None;
    }
    Some(Action::FocusCamera(focus, transition))
}

fn zoom_camera(fields: &Object<'_>, bare: Option<Node<'_>>) -> Option<Action> {
    let zoom = bare.or(fields.field("zoom")).and_then(Node::read).unwrap_or(1.0);
    let direct = fields.text("mode").is_none_or(|mode| mode == "direct");
    Some(Action::ZoomCamera(
        if direct { Zoom::Absolute(zoom) } else { Zoom::OfStage(zoom) },
        transition(fields)?,
    ))
}

fn target(fields: &Object<'_>) -> Target {
    let Some(name) = fields.text("target") else { return Target::Role(Role::Player) };
    Role::from_word(&name).map_or(Target::Prop { name, otherwise: None }, Target::Role)
}

fn play_animation(fields: &Object<'_>) -> Action {
    let (target, force) = (target(fields), fields.or("force", false));
    let animation = fields.text("anim").unwrap_or_else(|| "idle".to_owned());
    Action::PlayAnimation {
        lock: force && matches!(target, Target::Role(_)),
        target,
        animation,
        restart: force,
    }
}

fn scroll_speed(fields: &Object<'_>) -> Option<Action> {
    let side = match fields.text("strumline").as_deref() {
        Some("player") => Some(Side::Player),
        Some("opponent") => Some(Side::Opponent),
        _ => None,
    };
    let (speed, relative) = (fields.or("scroll", 1.0), !fields.or("absolute", false));
    Some(Action::ScrollSpeed { side, speed, relative, transition: transition(fields)? })
}

fn set_health_icon(fields: &Object<'_>) -> Action {
    let side = if fields.or("char", 0_i64) == 0 { Side::Player } else { Side::Opponent };
    let mut icon = character::icon(fields, false);
    if icon.image.paths.is_empty() {
        icon.image = IconDef::with_id("face", icon.image.location).image;
    }
    icon.offset = Vec2::new(fields.or("offsetX", 0.0), fields.or("offsetY", 0.0));
    // Unlike a character's own icon, this one is not mirrored for the player.
    icon.flip_x ^= side == Side::Player;
    Action::SetIcon(side, icon)
}
