//! The built-in events, whose parameters are a list.

use serde_json::Value;

use super::meta::LARGEST_COUNT;
use crate::color::Color;
use crate::diagnostic::{Code, Report};
use crate::dialect::parameters;
use crate::ease::Ease;
use crate::geometry::vec2;
use crate::json::Node;
use crate::limits::bounded;
use crate::model::{Action, Event, Focus, Span, Tempo, TempoMap, TimeUnit, Transition, Until, Zoom};
use crate::text::leading_number;
use crate::time::{Beats, Millis, Steps};

pub(super) const MOVEMENT: &str = "Camera Movement";
pub(super) const TEMPO: &str = "BPM Change";
const RAMP: &str = "Continuous BPM Change";
pub(super) const SIGNATURE: &str = "Time Signature Change";
pub(super) const ALT: &str = "Alt Animation Toggle";
/// An event with more parameters than these counts as several towards the limit on a file.
const USUAL_PARAMETERS: usize = 16;
/// Old files have a number for a name.
const NUMBERED: [(i64, &str); 5] =
    [(-1, "HScript Call"), (0, "Unknown"), (1, MOVEMENT), (2, TEMPO), (3, ALT)];
/// The longest ramp that the engine's editor allows.
const LONGEST_RAMP: f64 = 9999.0;
/// Times that are this near count as one.
const NEAR: Millis = Millis(1e-3);

/// An event's parameters, by their places.
#[derive(Clone, Copy)]
pub(super) struct Parameters<'a>(pub(super) &'a Value);

impl<'a> Parameters<'a> {
    pub(super) fn number(self, place: usize) -> Option<f64> {
        let number = self.0[place].as_f64().or_else(|| leading_number(self.text(place)?))?;
        bounded(number).and(Some(number))
    }

    fn or(self, place: usize, usual: f32) -> f32 {
        self.number(place).map_or(usual, |number| number as f32)
    }

    pub(super) fn flag(self, place: usize) -> Option<bool> {
        let spelt = || self.text(place)?.parse().ok();
        self.0[place].as_bool().or_else(spelt).or_else(|| Some(self.number(place)? != 0.0))
    }

    fn text(self, place: usize) -> Option<&'a str> {
        self.0[place].as_str()
    }

    /// A strumline's place. A negative number gives a place that no strumline has.
    pub(super) fn line(self, place: usize) -> usize {
        usize::try_from(self.number(place).unwrap_or(0.0) as i64).unwrap_or(usize::MAX)
    }

    fn is_hud(self, place: usize) -> bool {
        self.text(place) == Some("camHUD")
    }

    fn steps(self, place: usize) -> Span {
        Span::Steps(Steps(self.number(place).unwrap_or(4.0)))
    }

    /// A switch for tweening at `switch`, and from `first` on the steps, the ease and its direction.
    fn transition(self, switch: usize, first: usize) -> Transition {
        if self.flag(switch) == Some(false) {
            return Transition::INSTANT;
        }
        let ease = [first + 1, first + 2].map(|place| self.text(place).unwrap_or_default()).concat();
        Transition { span: self.steps(first), ease: Ease::from_name(&ease).unwrap_or_default() }
    }

    /// The same for the camera, which glides as it always does unless an ease is named.
    fn camera_move(self, switch: usize) -> Option<Transition> {
        let is_eased = self.text(switch + 2).is_some_and(|ease| ease != "CLASSIC");
        (is_eased || self.flag(switch) == Some(false)).then(|| self.transition(switch, switch + 1))
    }
}

pub(super) fn read(node: Node<'_>) -> Option<Event> {
    let object = node.object();
    let numbered = NUMBERED.iter().find(|(number, _)| object.get("type") == Some(*number));
    let name = numbered.map(|(_, name)| (*name).to_owned()).or_else(|| object.text("name"));
    let Some((time, name)) = object.get("time").zip(name) else {
        node.error(Code::BadValue, "an event needs a \"time\" and a \"name\"; this one is left out");
        return None;
    };
    let written =
        object.field("params").map(|list| list.items_of_entry(USUAL_PARAMETERS)).unwrap_or_default();
    let written = written.into_iter().map(parameters::tree).collect();
    Some(Event { location: node.location(), ..make(Millis(time), &name, written) })
}

/// An event, with its actions if it is a built-in one.
pub(super) fn make(time: Millis, name: &str, written: Value) -> Event {
    let values = [0, 1].map(|place| parameters::text(&written[place]));
    let actions = actions(name, Parameters(&written));
    Event {
        custom: actions.is_none(),
        actions: actions.unwrap_or_default(),
        parameters: written,
        ..Event::custom(time, name, values)
    }
}

fn actions(name: &str, given: Parameters<'_>) -> Option<Vec<Action>> {
    Some(vec![match name {
        // The tempo map holds these.
        TEMPO | RAMP | SIGNATURE | "Unknown" => return Some(Vec::new()),
        MOVEMENT => Action::FollowStrumline(given.line(0), given.camera_move(1)),
        "Camera Position" => {
            let offset = vec2(given.or(0, 0.0), given.or(1, 0.0));
            match given.flag(6) {
                Some(true) => Action::ShiftCamera(offset, given.camera_move(2)),
                _ => Action::FocusCamera(Focus { role: None, offset }, given.camera_move(2)),
            }
        }
        "Add Camera Zoom" if given.is_hud(1) => Action::AddZoom { game: 0.0, hud: given.or(0, 0.05) },
        "Add Camera Zoom" => Action::AddZoom { game: given.or(0, 0.05), hud: 0.0 },
        "Camera Bop" => Action::AddPulse(given.or(0, 0.1)),
        "Camera Zoom" => {
            let zoom = if given.text(6) == Some("direct") { Zoom::Absolute } else { Zoom::OfStage };
            Action::TweenZoom {
                on_hud: given.is_hud(2),
                zoom: zoom(given.or(1, 1.0)),
                multiplies: given.flag(7) == Some(true),
                transition: given.transition(0, 3),
            }
        }
        "Camera Modulo Change" => Action::SetPulse {
            interval: given.number(0).unwrap_or(4.0),
            strength: given.or(1, 1.0),
            unit: given.text(2).map(|unit| match unit.to_uppercase().as_str() {
                "STEP" => TimeUnit::Step,
                "MEASURE" => TimeUnit::Measure,
                _ => TimeUnit::Beat,
            }),
            offset: given.number(3),
        },
        "Camera Flash" => {
            let bits = given.0[1].as_i64().map(|bits| Color::argb(bits as u32));
            // A colour wheel's value without an alpha is as opaque as any other.
            let bits = bits.map(|color| if color.a == 0 { Color { a: u8::MAX, ..color } } else { color });
            Action::Flash {
                on_hud: given.is_hud(3),
                color: bits.or_else(|| Color::parse_loosely(given.text(1)?)).unwrap_or(Color::WHITE),
                span: given.steps(2),
                reversed: given.flag(0) == Some(true),
            }
        }
        "Scroll Speed Change" => Action::TweenScrollSpeed {
            speed: given.or(1, 1.0),
            multiplies: given.flag(5) == Some(true),
            transition: given.transition(0, 2),
        },
        ALT => {
            let suffix = if given.flag(1) == Some(true) { "-alt" } else { "" };
            Action::SetSingersIdleSuffix(given.line(2), suffix.to_owned())
        }
        "Play Animation" => Action::PlayOnSingers {
            line: given.line(0),
            animation: parameters::text(&given.0[1]),
            restart: given.flag(2).unwrap_or(true),
            until: match given.text(3) {
                Some("SING" | "MISS") => Until::PoseIsOver,
                Some("DANCE") => Until::NextDance,
                Some("LOCK") => Until::Replaced,
                _ => Until::Finished,
            },
        },
        _ => return None,
    }])
}

/// The tempos that events in time order make of the `first`.
pub(super) fn tempo_map(first: Tempo, events: &[Event], report: &Report) -> TempoMap {
    let mut changes: Vec<_> =
        events.iter().filter(|event| [TEMPO, RAMP, SIGNATURE].contains(&&*event.name)).collect();
    // A time signature goes first, since the engine passes over whatever falls inside a ramp.
    changes.sort_by(|a, b| {
        a.time.0.total_cmp(&b.time.0).then((b.name == SIGNATURE).cmp(&(a.name == SIGNATURE)))
    });
    let (mut map, mut ramp_end) = (TempoMap::new(first), None);
    for event in changes {
        if ramp_end.is_some_and(|end| event.time + NEAR < end) {
            continue;
        }
        let given = Parameters(&event.parameters);
        let bpm = given.number(0).filter(|bpm| Tempo::BPM_RANGE.contains(bpm));
        match (event.name.as_str(), bpm) {
            (SIGNATURE, _) => {
                let [beats, unit] =
                    [0, 1].map(|place| given.number(place).unwrap_or(4.0).clamp(1.0, LARGEST_COUNT));
                let steps_per_beat = if given.flag(2) == Some(true) { unit } else { 16.0 / unit };
                map.change_signature(event.time, Beats(beats), steps_per_beat as u32);
            }
            (RAMP, Some(bpm)) => {
                map.ramp(event.time, bpm, Steps(given.number(1).unwrap_or(4.0).min(LONGEST_RAMP)));
                ramp_end = Some(map.last().time);
            }
            (_, Some(bpm)) => map.change(event.time, map.last().with_bpm(bpm)),
            (_, None) => {
                let (least, most) = Tempo::BPM_RANGE.into_inner();
                let message = format!("this event needs a tempo from {least} to {most}, and is left out");
                report.add(event.location.error(Code::BadValue, message));
            }
        }
    }
    map
}
