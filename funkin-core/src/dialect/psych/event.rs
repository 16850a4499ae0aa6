//! The built-in events of Psych, and the camera events of Phoenix.

use serde_json::Value;

use super::EVENT_SCRIPTS;
use crate::diagnostic::{Code, Location};
use crate::dialect::{Files, parameters};
use crate::ease::{Curve, Ease};
use crate::geometry::vec2;
use crate::json::Node;
use crate::limits::bounded;
use crate::model::{Action, AssetRef, Event, Named, Role, Shake, Target, Transition, Zoom};
use crate::text::{leading_integer, leading_number};
use crate::time::{Beats, Millis};

const USUAL_CHEER: Millis = Millis(600.0);
const SET_ZOOM: Transition = Transition::new(Millis(2000.0), Ease::Out(Curve::Expo));

/// Reads `[time, [[name, value, value], ...]]`, or Leather's `[name, time, value, value]`.
pub(super) fn read_group(group: Node<'_>) -> Vec<Event> {
    let [time, events, first, second] = if group.is_array() { group.tuple() } else { [None; 4] };
    if let (Some(name), Some(time)) = (time.filter(|name| name.is_string()), events.and_then(Node::peek)) {
        return read(Millis(time), [Some(name), first, second]).into_iter().collect();
    }
    let (Some(time), Some(events)) = (time.and_then(Node::peek), events.filter(|events| events.is_array()))
    else {
        group.error(Code::BadValue, "an event is [time, [[name, value, value]]]; this one is left out");
        return Vec::new();
    };
    events.items_of_entry(1).into_iter().filter_map(|event| read(Millis(time), event.tuple())).collect()
}

/// An event without a name is the editor's blank one, and nothing.
pub(super) fn read(time: Millis, [name, first, second]: [Option<Node<'_>>; 3]) -> Option<Event> {
    let text = |node: Option<Node<'_>>| node.and_then(Node::peek::<String>).unwrap_or_default();
    let event = Event::custom(time, text(name), [first, second].map(text));
    if event.name.is_empty() {
        return None;
    }
    Some(with_actions(Event { location: name?.location(), ..event }))
}

/// The event that a script asks for.
pub(in crate::dialect) fn make(time: Millis, name: &str, given: Value, files: &dyn Files) -> Event {
    let values = [0, 1].map(|place| parameters::text(&given[place]));
    let mut event = Event { parameters: given, ..with_actions(Event::custom(time, name, values)) };
    give_way_to_script(&mut event, files);
    event
}

/// Psych itself has none of Phoenix's events, so a mod that brings a script for one means that script.
pub(super) fn give_way_to_script(event: &mut Event, files: &dyn Files) {
    let has_script = || EVENT_SCRIPTS.iter().any(|pattern| files.exists(&pattern.replace('*', &event.name)));
    if phoenix_action(event).is_some() && has_script() {
        event.actions.clear();
        event.custom = true;
    }
}

/// An event with its actions, if it is a built-in one.
pub(in crate::dialect) fn with_actions(event: Event) -> Event {
    match actions(&event).or_else(|| phoenix_action(&event).map(|action| vec![action])) {
        Some(actions) => Event { actions, custom: false, ..event },
        None => event,
    }
}

fn number(text: &str) -> Option<f32> {
    bounded(leading_number(text)?)
}

fn seconds(text: &str) -> Millis {
    Millis::from_seconds(leading_number(text).unwrap_or(0.0))
}

/// The role that a word or a number names, if any. Each event numbers them in its own way.
fn role(text: &str, numbered: &[Role]) -> Option<Role> {
    Role::from_word(text).or_else(|| numbered.get(usize::try_from(leading_integer(text)?).ok()?).copied())
}

fn actions(event: &Event) -> Option<Vec<Action>> {
    const OPPONENT_FIRST: [Role; 3] = [Role::Opponent, Role::Player, Role::Girlfriend];
    let [first, second] = &event.values;
    let action = match event.name.as_str() {
        "Hey!" => return Some(cheers(first, second)),
        "Screen Shake" => {
            let shakes = [shake(first).map(Action::ShakeGame), shake(second).map(Action::ShakeHud)];
            return Some(shakes.into_iter().flatten().collect());
        }
        "Set GF Speed" => {
            Action::SlowDance(Role::Girlfriend, number(first).map_or(1, |factor| factor as u32).max(1))
        }
        "Add Camera Zoom" => Action::AddZoom {
            game: number(first).unwrap_or(Action::GAME_BOP),
            hud: number(second).unwrap_or(Action::HUD_BOP),
        },
        "Play Animation" => {
            let prop = || Target::Prop { name: second.trim().to_owned(), otherwise: Some(Role::Opponent) };
            let target = role(second, &OPPONENT_FIRST).map_or_else(prop, Target::Role);
            Action::PlayAnimation { target, animation: first.clone(), restart: true, lock: false }
        }
        "Camera Follow Pos" => Action::LockCamera(match (number(first), number(second)) {
            (None, None) => None,
            (x, y) => Some(vec2(x.unwrap_or(0.0), y.unwrap_or(0.0))),
        }),
        "Alt Idle Animation" => {
            Action::SetIdleSuffix(role(first, &OPPONENT_FIRST).unwrap_or(Role::Opponent), second.clone())
        }
        "Change Character" => {
            let character = Named::at(second.trim(), event.location.clone());
            Action::ChangeCharacter(role(first, &Role::ALL).unwrap_or(Role::Player), character)
        }
        "Change Scroll Speed" => Action::ScrollSpeed {
            side: None,
            speed: number(first).unwrap_or(1.0),
            relative: true,
            transition: Transition::new(seconds(second), Ease::Linear),
        },
        "Set Property" => Action::SetProperty(first.trim().to_owned(), second.trim().to_owned()),
        "Play Sound" => Action::PlaySound(sound(first, &event.location), number(second).unwrap_or(1.0)),
        _ => return None,
    };
    Some(vec![action])
}

fn sound(key: &str, location: &Location) -> AssetRef {
    AssetRef::new("sounds", key, location.clone())
}

fn cheers(who: &str, time: &str) -> Vec<Action> {
    const BOTH: [Role; 2] = [Role::Player, Role::Girlfriend];
    let time = seconds(time);
    let time = if time > Millis::ZERO { time } else { USUAL_CHEER };
    let named = role(who, &BOTH).filter(|role| BOTH.contains(role));
    BOTH.into_iter()
        .filter(|&role| named.is_none_or(|named| named == role))
        .map(|role| Action::Cheer(role, time))
        .collect()
}

/// Reads `duration, intensity`.
fn shake(text: &str) -> Option<Shake> {
    let (duration, intensity) = text.split_once(',')?;
    let shake = Shake { duration: seconds(duration), intensity: number(intensity)? };
    (shake.duration > Millis::ZERO && shake.intensity != 0.0).then_some(shake)
}

fn phoenix_action(event: &Event) -> Option<Action> {
    let [first, second] = &event.values;
    let zoom = || number(first).map_or(Zoom::OfStage(1.0), Zoom::Absolute);
    Some(match event.name.as_str() {
        "Enable Camera Bop" => Action::EnableBop(true),
        "Disable Camera Bop" => Action::EnableBop(false),
        "Camera Bopping" => Action::SetBop {
            every: leading_integer(first).filter(|&beats| beats != 4).map(|beats| Beats(beats as f64)),
            offset: Beats(0.0),
            intensity: number(second).unwrap_or(1.0),
        },
        "Set Camera Zoom" | "Set Cam Zoom" => Action::ZoomCamera(zoom(), SET_ZOOM),
        "Tween Camera Zoom" => {
            let ease = second.split_once(',').and_then(|(_, name)| Ease::from_name(name));
            Action::ZoomCamera(zoom(), Transition::new(seconds(second), ease.unwrap_or_default()))
        }
        "Camera Twist" => {
            let is_on = number(second).is_some_and(|switch| switch != 0.0);
            Action::Twist(is_on.then(|| number(first).unwrap_or(0.0)))
        }
        _ => return None,
    })
}
