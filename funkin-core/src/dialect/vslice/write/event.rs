//! A chart's events, and the camera work that other engines keep in sections.

use super::TITLE;
use super::character::icon_fields;
use crate::dialect::write::json::{Json, object, pixels, tidy, unless};
use crate::dialect::write::{Icon, Output, SongVariant};
use crate::ease::{Curve, Ease};
use crate::geometry::Vec2;
use crate::model::{Action, Event, Focus, Role, Side, Target, Transition, Zoom};
use crate::time::{Beats, Millis};

/// Where zooms add up, none is added at or above this one.
const MOST_ZOOM: f32 = 1.35;

pub(super) struct Events {
    /// Where the sections turn the camera.
    turns: Vec<(Millis, Json)>,
    /// Everything else.
    pub(super) others: Vec<(Millis, Json)>,
}

impl Events {
    /// Whether the camera turns alike. One chart may have more empty sections at its end.
    pub(super) fn turns_like(&self, other: &Self) -> bool {
        self.turns.iter().zip(&other.turns).all(|(own, other)| own == other)
    }

    pub(super) fn list(&self) -> Json {
        let mut all: Vec<_> = self.turns.iter().chain(&self.others).collect();
        all.sort_by(|a, b| a.0.0.total_cmp(&b.0.0));
        Json::list(all.into_iter().map(|(_, event)| event.clone()))
    }
}

fn event(time: Millis, name: &str, value: Json) -> (Millis, Json) {
    (time, object! { "t": tidy(time.0), "e": name, "v": value })
}

fn focus(Focus { role, offset }: Focus) -> Json {
    let offset = unless(pixels(offset), Vec2::ZERO);
    object! { "char": role.map_or(-1, |role| role as i64), "x": offset.map(|at| at.x), "y": offset.map(|at| at.y) }
}

pub(super) fn convert(variant: &SongVariant, output: &mut Output) -> Events {
    let mut converter = Converter {
        variant,
        output,
        events: Vec::new(),
        zoom: variant.zoom,
        excess: (Millis::ZERO, 0.0),
        bop: (Beats(4.0), Beats(0.0), 1.0),
    };
    for (place, event) in variant.song.chart.events.iter().enumerate() {
        converter.event(event, variant.icons.get(&place));
    }
    Events { turns: turns(variant), others: converter.events }
}

/// A section turns the camera unless an event holds it.
fn turns(variant: &SongVariant) -> Vec<(Millis, Json)> {
    let chart = &variant.song.chart;
    let mut events = chart.events.iter().peekable();
    let (mut locked, mut shown, mut turns) = (false, None, Vec::new());
    for section in &chart.sections {
        while let Some(event) = events.next_if(|event| event.time <= section.time) {
            for action in &event.actions {
                if let Action::LockCamera(point) = action {
                    (locked, shown) = (point.is_some(), None);
                }
            }
        }
        let role = if variant.focus[section.focus].is_some() { section.focus } else { section.singer };
        if !locked && shown.replace(role) != Some(role) {
            turns.push(event(
                section.time,
                "FocusCamera",
                focus(Focus { role: Some(role), offset: Vec2::ZERO }),
            ));
        }
    }
    turns
}

struct Converter<'a> {
    variant: &'a SongVariant,
    output: &'a mut Output,
    events: Vec<(Millis, Json)>,
    /// The zoom at rest.
    zoom: f32,
    /// When zoom was last added, and how far above rest that left it.
    excess: (Millis, f32),
    /// The rate, offset and intensity that were last set.
    bop: (Beats, Beats, f32),
}

impl Converter<'_> {
    fn push(&mut self, time: Millis, name: &str, value: Json) {
        self.events.push(event(time, name, value));
    }

    fn event(&mut self, event: &Event, icon: Option<&Icon>) {
        let mut needs_script = event.custom;
        for action in &event.actions {
            let portable = action.portable(&self.variant.song.chart);
            let is_written = portable.is_some_and(|action| self.action(event.time, &action, icon));
            needs_script |= !is_written;
        }
        if !needs_script {
            return;
        }
        // The game ignores an event that it does not know, and a script can still give it a meaning.
        let [first, second] = &event.values;
        let whole = serde_json::from_str(first)
            .ok()
            .filter(serde_json::Value::is_object)
            .filter(|_| second.is_empty());
        self.push(
            event.time,
            &event.name,
            whole.map_or_else(|| object! { "value1": first, "value2": second }, Json::from),
        );
        self.output.lose(format!(
            "the event \"{}\" keeps its name and values, and needs a script for {TITLE}",
            event.name
        ));
    }

    /// Tells whether the game can do it.
    fn action(&mut self, time: Millis, action: &Action, icon: Option<&Icon>) -> bool {
        match action {
            Action::FocusCamera(aim, transition) => {
                let way = transition.map_or(object! {}, |transition| self.transition(transition, time));
                self.push(time, "FocusCamera", focus(*aim).and(way));
            }
            Action::LockCamera(Some(offset)) => {
                self.push(time, "FocusCamera", focus(Focus { role: None, offset: *offset }));
            }
            Action::LockCamera(None) => {}
            Action::ZoomCamera(Zoom::Absolute(zoom), transition) => self.rest_at(*zoom, *transition, time),
            Action::ZoomCamera(Zoom::OfStage(factor), transition) => {
                self.rest_at(factor * self.variant.zoom, *transition, time);
            }
            Action::AddZoom { game, hud } => {
                self.add_zoom(*game, time);
                self.output
                    .lacks(TITLE, &[(*hud != 0.0, "event that zooms the HUD; only the stage is zoomed")]);
            }
            Action::SetBop { every, offset, intensity } => {
                self.bop = (every.unwrap_or(Beats(4.0)), *offset, *intensity);
                self.set_bop(true, time);
            }
            Action::EnableBop(enabled) => self.set_bop(*enabled, time),
            Action::PlayAnimation { target, animation, restart, .. } => {
                self.play(target, animation, *restart, time)
            }
            Action::Cheer(role, _) => {
                self.play(
                    &Target::Role(*role),
                    if *role == Role::Girlfriend { "cheer" } else { "hey" },
                    true,
                    time,
                );
            }
            Action::SetDanceRate(target, rate) => self.dance_every(target, *rate, time),
            Action::SlowDance(role, factor) => {
                self.dance_every(&Target::Role(*role), Beats((*factor).into()), time)
            }
            Action::ScrollSpeed { side, speed, relative, transition } => {
                let strumline = side.map_or("both", |side| side.role().name());
                let value = object! { "scroll": *speed, "absolute": !relative, "strumline": strumline };
                self.push(time, "ScrollSpeed", value.and(self.transition(*transition, time)));
            }
            Action::SetIcon(side, _) => self.set_icon(*side, icon, time),
            Action::ChangeCharacter(role, _) => {
                for side in Side::ALL.into_iter().filter(|side| side.role() == *role) {
                    self.set_icon(side, icon, time);
                }
                return false;
            }
            Action::SetProperty(path, value) if path == "defaultCamZoom" => {
                let Ok(zoom) = value.parse() else { return false };
                self.rest_at(zoom, self.settling(), time);
            }
            _ => return false,
        }
        true
    }

    fn transition(&self, transition: Transition, time: Millis) -> Json {
        let steps = self.variant.length(transition, time) / self.variant.step_at(time);
        object! {
            "duration": tidy(steps.max(0.0)),
            "ease": if steps > 0.0 { transition.ease.name() } else { "INSTANT".to_owned() },
        }
    }

    /// The song's own return to rest, `exp(-decay t)`, which is an `expoOut`: `2^(-10 t / length)`.
    fn settling(&self) -> Transition {
        let seconds = 10.0 * std::f64::consts::LN_2 / f64::from(self.variant.song.camera.bop.decay);
        Transition::new(Millis::from_seconds(seconds), Ease::Out(Curve::Expo))
    }

    fn zoom_to(&mut self, zoom: f32, transition: Transition, time: Millis) {
        let value = object! { "zoom": tidy(zoom.into()), "mode": "direct" };
        self.push(time, "ZoomCamera", value.and(self.transition(transition, time)));
    }

    fn rest_at(&mut self, zoom: f32, transition: Transition, time: Millis) {
        self.zoom = zoom;
        self.zoom_to(zoom, transition, time);
    }

    /// The game has no single bop, so the zoom jumps and then settles.
    fn add_zoom(&mut self, amount: f32, time: Millis) {
        /// Keeps the two events in order, however the game sorts them.
        const MOMENT: Millis = Millis(0.01);
        let (last, excess) = self.excess;
        let left =
            excess * (-self.variant.song.camera.bop.decay * (time - last).seconds().max(0.0) as f32).exp();
        if amount != 0.0 && self.zoom + left < MOST_ZOOM {
            self.excess = (time, left + amount);
            self.zoom_to(self.zoom + left + amount, Transition::INSTANT, time);
            self.zoom_to(self.zoom, self.settling(), time + MOMENT);
        }
    }

    /// At a rate of 0 the game stops zooming altogether, so a bop is stilled by its intensity.
    fn set_bop(&mut self, enabled: bool, time: Millis) {
        let (Beats(rate), Beats(offset), intensity) = self.bop;
        let (rate, intensity) = if enabled && rate > 0.0 { (rate, intensity) } else { (4.0, 0.0) };
        self.push(time, "SetCameraBop", object! { "rate": rate, "offset": offset, "intensity": intensity });
    }

    fn play(&mut self, target: &Target, animation: &str, force: bool, time: Millis) {
        self.push(
            time,
            "PlayAnimation",
            object! { "target": name_of(target), "anim": animation, "force": force },
        );
    }

    fn dance_every(&mut self, target: &Target, Beats(rate): Beats, time: Millis) {
        self.push(time, "SetTargetBopSpeed", object! { "target": name_of(target), "rate": rate });
    }

    fn set_icon(&mut self, side: Side, icon: Option<&Icon>, time: Millis) {
        let Some(icon) = icon else { return };
        // Unlike a character's own icon, this one is not mirrored for the player.
        let fields = icon_fields(icon, icon.def.flip_x != (side == Side::Player));
        let place =
            object! { "char": side as i64, "offsetX": icon.def.offset.x, "offsetY": icon.def.offset.y };
        self.push(time, "SetHealthIcon", fields.and(place));
        self.output.icon(&icon.id, icon);
    }
}

fn name_of(target: &Target) -> &str {
    match target {
        Target::Role(role) => ["boyfriend", "dad", "girlfriend"][*role as usize],
        Target::Prop { name, .. } => name,
    }
}
