//! A chart's events, and the camera work that the engine keeps in sections.

use super::TITLE;
use super::script::{PLAY_ON_PROP, ROLES};
use super::sections::Section;
use crate::dialect::write::json::{Json, pixels, tidy};
use crate::dialect::write::{Output, SongVariant};
use crate::ease::Ease;
use crate::geometry::Vec2;
use crate::model::{Action, Event, Focus, Role, Shake, Target, Transition, Zoom};
use crate::time::{Beats, Millis, Steps};

/// One event is spelt out in no more than this many.
const MOST_REPEATS: usize = 4096;

/// The list of events. Turns of the camera go to the `sections` where those can hold them.
pub(super) fn convert(variant: &SongVariant, sections: &mut [Section], output: &mut Output) -> Json {
    let mut converter = Converter {
        variant,
        sections,
        output,
        events: Vec::new(),
        zoom: variant.zoom,
        locked: false,
        zooming: false,
    };
    for (place, event) in variant.song.chart.events.iter().enumerate() {
        converter.event(event, &variant.song.chart.events[place + 1..]);
    }
    let mut events = converter.events;
    events.sort_by(|a, b| a.0.0.total_cmp(&b.0.0));
    let group = |group: &[(Millis, Json)]| {
        Json::list([tidy(group[0].0.0).into(), Json::list(group.iter().map(|(_, event)| event.clone()))])
    };
    Json::list(events.chunk_by(|a, b| a.0 == b.0).map(group))
}

struct Converter<'a> {
    variant: &'a SongVariant,
    sections: &'a mut [Section],
    output: &'a mut Output,
    events: Vec<(Millis, Json)>,
    /// The zoom at rest.
    zoom: f32,
    /// An event holds the camera, so that sections do not turn it.
    locked: bool,
    /// The camera was told to seek its zoom at rest, which it otherwise does from the opponent's first note.
    zooming: bool,
}

impl Converter<'_> {
    fn push(&mut self, time: Millis, name: &str, first: impl ToString, second: impl ToString) {
        self.events.push((time, Json::list([name.to_owned(), first.to_string(), second.to_string()])));
    }

    fn set(&mut self, time: Millis, property: &str, value: impl ToString) {
        self.push(time, "Set Property", property, value);
    }

    fn lose(&mut self, feature: &str) {
        self.output.lacks(TITLE, &[(true, feature)]);
    }

    fn event(&mut self, event: &Event, later: &[Event]) {
        let mut needs_script = event.custom;
        for action in &event.actions {
            let portable = action.portable(&self.variant.song.chart);
            let is_written = portable.is_some_and(|action| self.action(event.time, &action, later));
            needs_script |= !is_written;
        }
        if needs_script {
            // The engine ignores an event that it does not know, and a script can still give it a meaning.
            self.push(event.time, &event.name, &event.values[0], &event.values[1]);
            self.output.lose(format!(
                "the event \"{}\" keeps its name and values, and needs a script for {TITLE}",
                event.name
            ));
        }
    }

    /// Tells whether the engine can do it.
    fn action(&mut self, time: Millis, action: &Action, later: &[Event]) -> bool {
        let word = |role: &Role| ROLES[*role as usize];
        let shake = |shake: &Shake| format!("{}, {}", tidy(shake.duration.seconds()), shake.intensity);
        match action {
            Action::FocusCamera(focus, transition) => self.turn(*focus, *transition, time),
            Action::LockCamera(point) => self.lock(*point, time),
            Action::ZoomCamera(Zoom::Absolute(zoom), transition) => self.zoom(*zoom, *transition, time),
            Action::ZoomCamera(Zoom::OfStage(factor), transition) => {
                self.zoom(factor * self.variant.zoom, *transition, time)
            }
            Action::AddZoom { game, hud } => self.push(time, "Add Camera Zoom", game, hud),
            Action::SetBop { every, offset, intensity } => {
                let sets_bop = |event: &&Event| {
                    event
                        .actions
                        .iter()
                        .any(|action| matches!(action, Action::SetBop { .. } | Action::SetPulse { .. }))
                };
                let until = later.iter().find(sets_bop).map_or(self.variant.end(), |next| next.time);
                self.bop(every.map(|every| (every, *offset)), *intensity, time..until);
            }
            Action::EnableBop(enabled) => self.set(time, "camZooming", enabled),
            Action::ShakeGame(game) => self.push(time, "Screen Shake", shake(game), ""),
            Action::ShakeHud(hud) => self.push(time, "Screen Shake", "", shake(hud)),
            Action::PlayAnimation { target: Target::Role(role), animation, .. } => {
                self.push(time, "Play Animation", animation, word(role));
            }
            Action::PlayAnimation { target: Target::Prop { name, .. }, animation, .. } => {
                self.push(time, PLAY_ON_PROP, animation, name);
            }
            Action::Cheer(role, length) if *role != Role::Opponent => {
                self.push(time, "Hey!", word(role), tidy(length.seconds()))
            }
            Action::SlowDance(Role::Girlfriend, factor) => self.push(time, "Set GF Speed", factor, ""),
            Action::SetDanceRate(Target::Role(role), Beats(beats))
                if *beats >= 1.0 && beats.fract() == 0.0 =>
            {
                self.set(time, &format!("{}.danceEveryNumBeats", word(role)), beats);
            }
            Action::SetIdleSuffix(role, suffix) => self.push(time, "Alt Idle Animation", word(role), suffix),
            Action::ChangeCharacter(role, character) => {
                self.push(time, "Change Character", word(role), &character.id)
            }
            Action::ScrollSpeed { side, speed, relative, transition } => {
                let factor = if *relative { *speed } else { speed / self.variant.song.chart.speed };
                self.push(
                    time,
                    "Change Scroll Speed",
                    factor,
                    tidy(self.variant.length(*transition, time).seconds()),
                );
                let features = [
                    (side.is_some(), "scroll speed for one side; both change"),
                    (transition.ease != Ease::Linear, "ease for a change of scroll speed; it changes evenly"),
                ];
                self.output.lacks(TITLE, &features);
            }
            Action::SetProperty(path, value) => self.set(time, path, value),
            Action::PlaySound(sound, volume) => {
                self.push(
                    time,
                    "Play Sound",
                    sound.path().strip_prefix("sounds/").unwrap_or(sound.path()),
                    volume,
                );
            }
            _ => return false,
        }
        true
    }

    fn lock(&mut self, point: Option<Vec2>, time: Millis) {
        self.locked = point.is_some();
        let [x, y] =
            point.map(|point| pixels(point).to_array().map(|number| number.to_string())).unwrap_or_default();
        self.push(time, "Camera Follow Pos", x, y);
    }

    /// A section turns the camera only at its start and only to a singer, since a girlfriend's
    /// section also gives her the notes. Any other turn holds the camera on the point.
    fn turn(&mut self, Focus { role, offset }: Focus, transition: Option<Transition>, time: Millis) {
        let Some(origin) = role.map_or(Some(Vec2::ZERO), |role| self.variant.focus[role]) else { return };
        if transition.is_some() {
            self.lose("ease for a turn of the camera; it glides as usual");
        }
        let near = self.variant.step_at(time) * 0.5;
        let next = self.sections.partition_point(|section| section.time < time - near);
        let singer = role.filter(|&role| role != Role::Girlfriend);
        if let Some(singer) = singer {
            for section in self.sections[next..].iter_mut() {
                section.singer = singer;
            }
        }
        let start = self.sections.get(next).map(|section| section.time);
        match start.filter(|&start| (start <= time + near) && singer.is_some() && offset == Vec2::ZERO) {
            // The camera must be free before the section starts.
            Some(start) if self.locked => {
                let last = self.events.last().map_or(Millis::ZERO, |&(last, _)| last);
                self.lock(None, (start - near).max(last.min(time)));
            }
            Some(_) => {}
            None => self.lock(Some(origin + offset), time),
        }
    }

    fn start_zooming(&mut self, time: Millis) {
        if !std::mem::replace(&mut self.zooming, true) {
            self.set(time, "camZooming", true);
        }
    }

    /// The camera seeks its zoom at its own pace, so a longer way is given to it beat by beat.
    fn zoom(&mut self, zoom: f32, transition: Transition, time: Millis) {
        self.start_zooming(time);
        let (from, length) = (std::mem::replace(&mut self.zoom, zoom), self.variant.length(transition, time));
        let beats = Beats::from(Steps(length / self.variant.step_at(time))).0;
        let count = (beats.round() as usize).clamp(1, MOST_REPEATS);
        for part in 0..count {
            let done = transition.ease.apply((part + 1) as f32 / count as f32);
            let start = time + length * (part as f64 / count as f64);
            self.set(start, "defaultCamZoom", tidy((from + (zoom - from) * done).into()));
        }
        if length > Millis::ZERO {
            self.lose("tween of the zoom; the camera follows it beat by beat");
        } else {
            self.set(time, "camGame.zoom", tidy(zoom.into()));
        }
    }

    /// The engine bops once a section. For any other rhythm that is stilled, and each bop is an event.
    fn bop(&mut self, rhythm: Option<(Beats, Beats)>, intensity: f32, span: std::ops::Range<Millis>) {
        self.start_zooming(span.start);
        let tempo = &self.variant.song.chart.tempo;
        let rhythm = rhythm.filter(|&rhythm| rhythm != (tempo.at(span.start).measure, Beats(0.0)));
        self.set(span.start, "camZoomingMult", if rhythm.is_some() { 0.0 } else { intensity });
        let Some((every, offset)) = rhythm.filter(|(every, _)| every.0 > 0.0 && intensity != 0.0) else {
            return;
        };
        let (every, offset) = (Steps::from(every).0.max(1.0), Steps::from(offset).0);
        // Times in a chart are rounded, and a bop that falls on the event itself counts.
        let first = ((tempo.steps_at(span.start).0 + offset) / every - 1e-3).ceil();
        let times =
            (0..=MOST_REPEATS).map(|number| tempo.time_at(Steps((first + number as f64) * every - offset)));
        let mut times: Vec<_> = times.take_while(|&time| time < span.end - Millis(1.0)).collect();
        if times.len() > MOST_REPEATS {
            times.pop();
            self.lose(&format!("rhythm of the camera's bop; only its first {MOST_REPEATS} bops are written"));
        }
        let [game, hud] =
            [Action::GAME_BOP, Action::HUD_BOP].map(|zoom| tidy(f64::from(zoom) * f64::from(intensity)));
        for time in times {
            self.push(time, "Add Camera Zoom", game, hud);
        }
    }
}
