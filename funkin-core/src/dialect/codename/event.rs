//! The built-in events, whose values are a list.

use super::chart::Roles;
use crate::color::Color;
use crate::diagnostic::Code;
use crate::ease::Ease;
use crate::geometry::Vec2;
use crate::json::{FromJson, Node};
use crate::model::{Action, Chart, Event, Focus, NoteKindId, Role, Span, Target, Transition};
use crate::play::Tempo;
use crate::time::{Beats, Millis, Steps};

const TEMPO: &str = "BPM Change";
const ALT: &str = "Alt Animation Toggle";
/// Old files have a number for a name.
const NUMBERED: [(i64, &str); 4] = [(-1, "HScript Call"), (1, "Camera Movement"), (2, TEMPO), (3, ALT)];

struct Values<'a>(Vec<Node<'a>>);

impl Values<'_> {
    fn get<T: FromJson>(&self, place: usize) -> Option<T> {
        self.0.get(place)?.peek()
    }

    fn steps(&self, place: usize) -> Span {
        Span::Steps(Steps(self.get::<f32>(place).unwrap_or(4.0).into()))
    }
}

pub(super) fn read(node: Node<'_>, roles: &Roles) -> Option<Event> {
    let object = node.object();
    let numbered = || {
        NUMBERED
            .iter()
            .find(|(number, _)| object.get("type") == Some(*number))
            .map(|(_, name)| (*name).to_owned())
    };
    let Some((time, name)) = object.get("time").zip(object.text("name").or_else(numbered)) else {
        node.error(Code::BadValue, "an event needs a \"time\" and a \"name\"; this one is left out");
        return None;
    };
    let values = Values(object.items("params"));
    let texts = if name == ALT { [0, 2] } else { [0, 1] }.map(|place| values.get(place).unwrap_or_default());
    let event = Event { location: node.location(), ..Event::custom(Millis(time), name, texts) };
    Some(match actions(&event.name, &values, roles) {
        Some(actions) => Event { actions, custom: false, ..event },
        None => event,
    })
}

fn actions(name: &str, values: &Values<'_>, roles: &Roles) -> Option<Vec<Action>> {
    let role =
        |place| roles.get(values.get::<i64>(place).unwrap_or(0) as usize).copied().unwrap_or(Role::Opponent);
    let is_hud = |place| values.get::<String>(place).is_some_and(|camera| camera == "camHUD");
    Some(vec![match name {
        TEMPO => return Some(Vec::new()),
        ALT => {
            Action::SetIdleSuffix(role(2), if values.get(1).unwrap_or(true) { "-alt" } else { "" }.to_owned())
        }
        "Camera Movement" => Action::FocusCamera(Focus { role: Some(role(0)), offset: Vec2::ZERO }, None),
        "Add Camera Zoom" => {
            let amount = values.get(0).unwrap_or(0.05);
            if is_hud(1) {
                Action::AddZoom { game: 0.0, hud: amount }
            } else {
                Action::AddZoom { game: amount, hud: 0.0 }
            }
        }
        "Camera Modulo Change" => Action::SetBop {
            every: Some(Beats(values.get(0).unwrap_or(4.0))),
            offset: Beats(0.0),
            intensity: values.get(1).unwrap_or(1.0),
        },
        "Camera Flash" => Action::Flash {
            on_hud: is_hud(3),
            color: values
                .get(1)
                .or(values.get::<i64>(1).map(|bits| Color::rgb(bits as u32)))
                .unwrap_or(Color::WHITE),
            span: values.steps(2),
            reversed: values.get(0).unwrap_or(false),
        },
        "Scroll Speed Change" => {
            let ease = [3, 4].map(|place| values.get::<String>(place).unwrap_or_default()).concat();
            let tweened =
                Transition { span: values.steps(2), ease: Ease::from_name(&ease).unwrap_or_default() };
            let transition = if values.get(0).unwrap_or(true) { tweened } else { Transition::INSTANT };
            Action::ScrollSpeed {
                side: None,
                speed: values.get(1).unwrap_or(1.0),
                relative: false,
                transition,
            }
        }
        "Play Animation" => Action::PlayAnimation {
            target: Target::Role(role(0)),
            animation: values.get(1)?,
            restart: values.get(2).unwrap_or(true),
            lock: false,
        },
        _ => return None,
    }])
}

pub(super) fn tempo(event: &Event) -> Option<f64> {
    event.values[0].parse().ok().filter(|bpm| event.name == TEMPO && Tempo::BPM_RANGE.contains(bpm))
}

/// Gives the other poses to the notes that lie between a toggle that is on and one that is off.
pub(super) fn apply_alt_toggles(chart: &mut Chart, roles: &Roles) {
    let mut toggles = chart.events.iter().filter(|event| event.name == ALT).peekable();
    let (mut is_on, mut twins) = ([false; 3], hashbrown::HashMap::new());
    for note in &mut chart.notes {
        while let Some(Event { values: [sings, line], .. }) =
            toggles.next_if(|toggle| toggle.time <= note.time)
        {
            is_on[roles.get(line.parse().unwrap_or(0_usize)).copied().unwrap_or(Role::Opponent) as usize] =
                sings != "false";
        }
        let Some(kind) = chart.kinds.get(usize::from(note.kind.0)) else { continue };
        if is_on[kind.singer.unwrap_or(note.lane.side.role()) as usize] {
            let twin = crate::model::NoteKind { suffix: "-alt".to_owned(), ..kind.clone() };
            note.kind = *twins.entry(note.kind.0).or_insert_with(|| {
                chart.kinds.push(twin);
                u16::try_from(chart.kinds.len() - 1).map_or(note.kind, NoteKindId)
            });
        }
    }
}
