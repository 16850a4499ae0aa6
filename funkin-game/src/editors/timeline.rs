//! A song to preview a stage to, and the events in it that play the props' animations.

use egui::{Button, DragValue, Rect, Sense, Stroke, Ui, pos2, vec2};
use funkin_audio::Playback;
use funkin_core::dialect::form::CueForm;
use funkin_core::time::Millis;
use funkin_tools::document::{Document, number, tidy};
use funkin_tools::edit::{Draft, Preview};
use serde_json::Value;

use super::scene::ToolContext;
use super::viewport::{AIM, CHOSEN};
use super::widgets;
use crate::host::Host;

const CHANNEL: u32 = 2;
const HEIGHT: f32 = 30.0;

#[derive(Default)]
pub(super) struct Timeline {
    pub(super) time: Millis,
    /// The song's own camera is used.
    pub(super) follows_song: bool,
    is_playing: bool,
    is_heard: bool,
    /// The place of an event in its list.
    chosen: Option<usize>,
}

/// A chart's list of events.
struct Cues<'a> {
    form: &'static CueForm,
    document: &'a mut Document,
    list: &'static str,
    template: Document,
}

impl<'a> Cues<'a> {
    fn of(ToolContext { session, preview, .. }: &'a mut ToolContext<'_>) -> Option<Self> {
        let form = session.song.dialect.cue_form().filter(|_| session.song.package.origin().is_some())?;
        let package = session.song.package.clone();
        let draft = session.draft_of(
            &package,
            &(form.file)(preview.setup.song.instrumental.sound.location.file.as_deref()?),
        )?;
        let document = &mut session.drafts[draft].document;
        let has_place =
            |list: &&str| document.get(list.rsplit_once('/').map_or("", |(parent, _)| parent)).is_object();
        let list = form.lists.iter().copied().find(has_place)?;
        Some(Self {
            form,
            document,
            list,
            template: Document::new(format!("{{\"new\": {}}}", form.template)),
        })
    }

    fn get(&self, place: usize, path: &str) -> &Value {
        self.document.get(&format!("{}/{place}/{path}", self.list))
    }

    fn set(&mut self, place: usize, path: &str, value: &Value) {
        self.document.set(&format!("{}/{place}/{path}", self.list), value);
    }

    /// The places and times of those that play an animation.
    fn all(&self) -> Vec<(usize, f64)> {
        let name = self.template.get(&format!("new/{}", self.form.name));
        let places = (0..self.document.items(self.list).len())
            .filter(|&place| self.get(place, self.form.name) == name);
        places.filter_map(|place| Some((place, number(self.get(place, self.form.time))?))).collect()
    }

    /// The places of the events that play one of the `props`' animations here, and not in the chart's own engine.
    fn lookalikes(&self, props: &[String]) -> Vec<usize> {
        let is_one = |&place: &usize| {
            self.form.lookalike.is_some_and(|name| self.get(place, self.form.name) == name)
                && props.iter().any(|prop| self.get(place, self.form.prop) == prop)
        };
        (0..self.document.items(self.list).len()).filter(is_one).collect()
    }

    /// Engines expect events in the order of their times.
    fn insert(&mut self, event: &Value, time: f64) -> usize {
        let is_later = |&place: &usize| number(self.get(place, self.form.time)).is_some_and(|own| own > time);
        let count = self.document.items(self.list).len();
        let place = (0..count).find(is_later).unwrap_or(count);
        self.document.insert(self.list, place, event);
        self.set(place, self.form.time, &tidy(time));
        place
    }

    fn remove(&mut self, place: usize) -> Value {
        let event = self.get(place, "").clone();
        self.document.remove(&format!("{}/{place}", self.list));
        event
    }

    /// Gives an event another time, and its place then.
    fn shift(&mut self, place: usize, time: f64) -> usize {
        let at = |place: Option<usize>| number(self.get(place?, self.form.time));
        if at(place.checked_sub(1)).is_some_and(|before| before > time)
            || at(Some(place + 1)).is_some_and(|after| after < time)
        {
            let event = self.remove(place);
            return self.insert(&event, time);
        }
        self.set(place, self.form.time, &tidy(time));
        place
    }
}

impl Timeline {
    /// `prop` is the name of the prop that is chosen.
    pub(super) fn show(&mut self, ui: &mut Ui, context: &mut ToolContext<'_>, prop: &str) {
        let scene = context.preview.playthrough.scene();
        let animations_of = |prop: &str| {
            let sprite = scene.sprites.named(prop).and_then(|id| scene.sprites.sprite(id));
            let mut names: Vec<_> = sprite
                .into_iter()
                .flat_map(|sprite| sprite.animations())
                .map(|def| def.name.clone())
                .collect();
            names.sort();
            names
        };
        let (animations, end, tempo) =
            (animations_of(prop), context.preview.setup.end().0.max(1.0), scene.song.chart.tempo.clone());
        let on_a_step = |time: f64| {
            tempo.time_at(funkin_core::time::Steps(tempo.steps_at(Millis(time)).0.round())).0.clamp(0.0, end)
        };
        let props = scene.sprites.iter().filter(|(_, node)| node.character().is_none());
        let props: Vec<_> =
            props.map(|(_, node)| node.name().to_owned()).filter(|name| !name.is_empty()).collect();
        ui.horizontal(|ui| {
            self.transport(ui, context);
            ui.separator();
            let Some(mut cues) = Cues::of(context) else {
                ui.weak("Events can be edited here in a mod's own V-Slice, Psych and FNFBR charts.");
                return;
            };
            let before = cues.all().len();
            self.controls(ui, &mut cues, (prop, &animations), on_a_step(self.time.0));
            let lookalikes = cues.lookalikes(&props);
            if !lookalikes.is_empty() {
                ui.colored_label(
                    ui.visuals().warn_fg_color,
                    "In Psych the opponent would play some of the props' events.",
                );
                if ui.button("Mend them").clicked() {
                    let name = cues.template.get(&format!("new/{}", cues.form.name)).clone();
                    for place in lookalikes {
                        cues.set(place, cues.form.name, &name);
                    }
                }
            }
            if let Some((path, text)) = cues.form.script
                && cues.all().len() > before
            {
                let package = context.session.song.package.clone();
                let drafts = &mut context.session.drafts;
                if package.file(path).is_none() && drafts.iter().all(|draft| draft.name() != path) {
                    drafts.add(Draft::new(&package, path, text.to_owned()));
                }
            }
        });

        let (strip, painter) =
            ui.allocate_painter(vec2(ui.available_width(), HEIGHT), Sense::click_and_drag());
        let rect = strip.rect;
        let (x_of, time_at) = (
            |time: f64| rect.lerp_inside(vec2((time / end) as f32, 0.0)).x,
            |x: f32| f64::from((x - rect.left()) / rect.width()) * end,
        );
        painter.rect_filled(rect, 3.0, ui.visuals().extreme_bg_color);
        painter.vline(x_of(self.time.0), rect.y_range(), Stroke::new(2.0, ui.visuals().strong_text_color()));
        if let Some(time) = strip
            .interact_pointer_pos()
            .map(|pointer| Millis(time_at(pointer.x).clamp(0.0, end)))
            .filter(|&time| time != self.time)
        {
            (self.time, self.is_playing, *context.is_stale) = (time, false, true);
        }
        let Some(mut cues) = Cues::of(context) else { return };
        for (place, time) in cues.all() {
            let (mark, is_chosen) = (
                Rect::from_center_size(pos2(x_of(time), rect.center().y), vec2(7.0, 18.0)),
                self.chosen == Some(place),
            );
            let response = ui.interact(mark, strip.id.with(place), Sense::click_and_drag());
            painter.rect_filled(mark, 2.0, if is_chosen { CHOSEN } else { AIM });
            if response.clicked() || response.drag_started() {
                self.chosen = Some(place);
            }
            // The drag belongs to the place at which it began, which the event may since have left.
            if response.dragged()
                && let Some(pointer) = response.interact_pointer_pos()
                && let Some(chosen) = self.chosen
            {
                self.chosen = Some(cues.shift(chosen, on_a_step(time_at(pointer.x))));
            }
        }
    }

    fn transport(&mut self, ui: &mut Ui, context: &mut ToolContext<'_>) {
        let space =
            !ui.ctx().egui_wants_keyboard_input() && ui.input(|input| input.key_pressed(egui::Key::Space));
        self.is_playing ^= ui.button(if self.is_playing { "Pause" } else { "Play" }).clicked() || space;
        let library = context.session.library.clone();
        let names = library.songs().iter().map(|song| song.entry.name.as_str());
        if let Some(song) = widgets::choose(ui, "song", &context.session.song.entry.name, names)
            .and_then(|name| library.find(name).ok())
        {
            (context.session.song, *context.is_stale) = (song.clone(), true);
            (self.time, self.is_playing, self.chosen) = (Millis::ZERO, false, None);
        }
        ui.monospace(format!("{:6.2} s", self.time.seconds()));
        *context.is_stale |= ui.checkbox(&mut self.follows_song, "The song's camera").changed();
    }

    fn controls(
        &mut self,
        ui: &mut Ui,
        cues: &mut Cues<'_>,
        (prop, animations): (&str, &[String]),
        now: f64,
    ) {
        let form = cues.form;
        let add = ui.add_enabled(!animations.is_empty(), Button::new("Add an event here"));
        if add.on_disabled_hover_text("Choose a prop that has an animation").clicked() {
            let place = cues.insert(&cues.template.get("new").clone(), now);
            cues.set(place, form.prop, &prop.into());
            cues.set(place, form.animation, &animations.first().cloned().into());
            self.chosen = Some(place);
        }
        let Some((place, mut time)) = cues.all().into_iter().find(|(place, _)| Some(*place) == self.chosen)
        else {
            return;
        };
        let [target, animation] = [form.prop, form.animation]
            .map(|path| cues.get(place, path).as_str().unwrap_or_default().to_owned());
        ui.label(format!("{target} plays"));
        let offered = animations.iter().map(String::as_str).filter(|_| target == prop);
        if let Some(name) = widgets::choose(ui, "cue", &animation, offered) {
            cues.set(place, form.animation, &name.into());
        }
        if ui.add(DragValue::new(&mut time).suffix(" ms").range(0.0..=f64::MAX).speed(5.0)).changed() {
            self.chosen = Some(cues.shift(place, time));
        } else if ui.button("Remove").clicked() {
            cues.remove(place);
            self.chosen = None;
        }
    }

    pub(super) fn advance(&mut self, host: &mut Host, preview: &mut Preview) {
        self.is_playing &= self.time < preview.setup.end();
        if !self.is_playing {
            return self.silence(host);
        }
        self.time += host.elapsed;
        preview.playthrough.seek(self.time);
        drop(preview.playthrough.take_cues());
        if !self.is_heard
            && let Some(file) = preview.playthrough.scene().instrumental()
        {
            self.is_heard = true;
            let volume = host.profile.settings.volumes.music_gain();
            host.audio.play_from(
                &file,
                Playback { volume, looped: false, channel: Some(CHANNEL), pauses_with_game: false },
                self.time,
            );
        }
    }

    pub(super) fn silence(&mut self, host: &mut Host) {
        if std::mem::take(&mut self.is_heard) {
            host.audio.stop(CHANNEL);
        }
    }
}
