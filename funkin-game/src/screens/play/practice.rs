//! Where in a song to play, how fast, and with what help.

use std::fmt;

use funkin_audio::SPEEDS;
use funkin_core::geometry::{Rect, Vec2, vec2};
use funkin_core::model::{Chart, Side};
use funkin_core::time::{Millis, Steps};

use crate::host::Host;
use crate::request::LoadedSong;
use crate::storage::settings::within;
use crate::ui::{Action, Canvas, Event, List, Slot, Sound, Text, area, clock, palette};

const SPEED_STEPS_PER_UNIT: f32 = 20.0;
const MOST_SECTIONS: usize = 10_000;
/// The timeline shows how many notes there are in each of so many stretches.
const BARS: usize = 112;
const TIMELINE: Rect = area(80.0, 128.0, 1120.0, 84.0);

/// How the page is left for the song.
pub(super) enum Exit {
    Go,
    Rewind,
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Position,
    LoopStart,
    LoopEnd,
    Speed,
    NoFail,
    Botplay,
    Rewind,
    Go,
}

const TO_PLAY: &[Row] = &[
    Row::Position,
    Row::LoopStart,
    Row::LoopEnd,
    Row::Speed,
    Row::NoFail,
    Row::Botplay,
    Row::Rewind,
    Row::Go,
];
const TO_WATCH: &[Row] = &[Row::Position, Row::LoopStart, Row::LoopEnd, Row::Speed, Row::Rewind, Row::Go];

/// Its times are from the instrumental's start.
pub(super) struct Practice {
    pub(super) speed: f32,
    /// The one that was chosen before the song, at which a run is still ranked.
    usual_speed: f32,
    pub(super) no_fail: bool,
    pub(super) botplay: bool,
    /// When each section starts, and last of all the song's end.
    bounds: Vec<Millis>,
    /// Each from 0 to 1.
    density: [f32; BARS],
    paused_at: Millis,
    /// These three are places in `bounds`.
    target: Option<usize>,
    loop_start: Option<usize>,
    loop_end: Option<usize>,
    rows: &'static [Row],
    list: List,
}

/// A chart without sections of its own has one for each measure.
fn section_times(chart: &Chart, end: Millis) -> Vec<Millis> {
    let next_measure = |&time: &Millis| {
        let measure = Steps::from(chart.tempo.at(time).measure);
        Some(chart.tempo.time_at(Steps(chart.tempo.steps_at(time).0 + measure.0)))
    };
    let mut times: Vec<_> = chart.sections.iter().map(|section| section.time).collect();
    times.extend(
        std::iter::successors(Some(times.last().copied().unwrap_or_default()), next_measure)
            .take_while(|&time| time < end)
            .take(MOST_SECTIONS),
    );
    times.retain(|&time| time < end);
    times.dedup();
    times
}

impl Practice {
    pub(super) fn new(loaded: &LoadedSong) -> Self {
        let (song, conditions) = (&loaded.setup.song, &loaded.request.conditions);
        let (offset, end) = (song.instrumental.offset, loaded.setup.end());
        let inner = section_times(&song.chart, end)
            .into_iter()
            .map(|time| time - offset)
            .filter(|&time| time > Millis::ZERO);
        let length = (end - offset).max(Millis(1.0));
        let mut counts = [0_u32; BARS];
        for note in song.chart.notes.iter().filter(|note| note.lane.side == Side::Player) {
            counts[(((note.time - offset) / length * BARS as f64) as usize).min(BARS - 1)] += 1;
        }
        let most = counts.into_iter().max().unwrap_or(0).max(1);
        let rows = if loaded.request.replay.is_some() { TO_WATCH } else { TO_PLAY };
        Self {
            speed: within(conditions.playback_speed(), &SPEEDS),
            usual_speed: conditions.modifiers.playback_speed(),
            no_fail: conditions.no_fail,
            botplay: conditions.botplay,
            bounds: [Millis::ZERO].into_iter().chain(inner).chain([length]).collect(),
            density: counts.map(|count| count as f32 / most as f32),
            paused_at: Millis::ZERO,
            target: None,
            loop_start: None,
            loop_end: None,
            list: List::new(rows.len(), TO_PLAY.len()),
            rows,
        }
    }

    /// Takes the sections of a chart that has been saved. A loop keeps to its times as nearly as they allow.
    pub(super) fn follow(&mut self, loaded: &LoadedSong) {
        let Self { bounds, density, .. } = Self::new(loaded);
        let moved = |place: usize| bounds.partition_point(|&bound| bound < self.bounds[place]);
        let last = bounds.len() - 1;
        let start = self.loop_start.map(|place| moved(place).min(last - 1));
        let end = self.loop_end.map(|place| moved(place).clamp(start.unwrap_or(0) + 1, last));
        (self.loop_start, self.loop_end, self.target) = (start, end, None);
        (self.bounds, self.density) = (bounds, density);
    }

    pub(super) fn stand_at(&mut self, time: Millis) {
        (self.paused_at, self.target) = (time.max(Millis::ZERO), None);
    }

    /// The speed, if practice has changed it.
    pub(super) fn changed_speed(&self) -> Option<f32> {
        (self.speed != self.usual_speed).then_some(self.speed)
    }

    pub(super) fn has_moved(&self) -> bool {
        self.target.is_some()
    }

    /// Where the song is to go on.
    pub(super) fn position(&self) -> Millis {
        self.target.map_or(self.paused_at, |place| self.bounds[place])
    }

    /// Where each lap starts, if either end of a loop is set.
    pub(super) fn loop_start(&self) -> Option<Millis> {
        self.loop_start.or(self.loop_end.map(|_| 0)).map(|place| self.bounds[place])
    }

    /// Where to go back to, if the loop's end has been reached.
    pub(super) fn next_lap(&self, time: Millis, is_cleared: bool) -> Option<Millis> {
        self.loop_start().filter(|_| is_cleared || self.loop_end.is_some_and(|end| time >= self.bounds[end]))
    }

    fn sections(&self) -> usize {
        self.bounds.len() - 1
    }

    fn section_at(&self, time: Millis) -> usize {
        self.bounds.partition_point(|&bound| bound <= time).clamp(1, self.sections()) - 1
    }

    pub(super) fn event(&mut self, host: &mut Host, event: Event) -> Option<Exit> {
        let (row, before) = (self.rows[self.list.index()], self.section_at(self.position()));
        match (event, row) {
            (Event::Action(Action::Confirm), Row::Go | Row::Position) => return Some(Exit::Go),
            (Event::Action(Action::Confirm), Row::Rewind) => return Some(Exit::Rewind),
            (Event::Action(Action::Confirm), Row::LoopStart) => {
                self.set_loop_start(self.loop_start.xor(Some(before)))
            }
            (Event::Action(Action::Confirm), Row::LoopEnd) => {
                self.set_loop_end(self.loop_end.xor(Some(before + 1)))
            }
            (Event::Action(Action::Confirm), Row::Speed) => self.speed = self.usual_speed,
            (Event::Action(Action::Confirm), _) => self.change(row, 1),
            (Event::Action(action), _) if action.sideways().is_some() => self.change(row, action.sideways()?),
            (Event::Pick(bar), _) => {
                self.target = Some(self.section_at(self.length() * ((bar as f64 + 0.5) / BARS as f64)))
            }
            _ => {
                self.list.steer(host, event);
                return None;
            }
        }
        host.play_sound(Sound::Scroll);
        None
    }

    fn change(&mut self, row: Row, step: isize) {
        let (here, last) = (self.section_at(self.position()), self.sections() - 1);
        let moved = |place: usize| place.saturating_add_signed(step);
        match row {
            // The first step back is to the start of this section.
            Row::Position if step < 0 && self.target.is_none() => self.target = Some(here),
            Row::Position => self.target = Some(moved(here).min(last)),
            Row::LoopStart => self.set_loop_start(Some(self.loop_start.map_or(here, moved).min(last))),
            Row::LoopEnd => self.set_loop_end(Some(self.loop_end.map_or(here + 1, moved).clamp(1, last + 1))),
            Row::Speed => {
                self.speed = within(
                    ((self.speed * SPEED_STEPS_PER_UNIT).round() + step as f32) / SPEED_STEPS_PER_UNIT,
                    &SPEEDS,
                )
            }
            Row::NoFail => self.no_fail ^= true,
            Row::Botplay => self.botplay ^= true,
            Row::Rewind | Row::Go => {}
        }
    }

    /// Each end of the loop pushes the other before it.
    fn set_loop_start(&mut self, start: Option<usize>) {
        self.loop_start = start;
        self.loop_end = self.loop_end.map(|end| end.max(start.unwrap_or(0) + 1));
    }

    fn set_loop_end(&mut self, end: Option<usize>) {
        self.loop_end = end;
        self.loop_start = self.loop_start.map(|start| start.min(end.map_or(start, |end| end - 1)));
    }

    fn length(&self) -> Millis {
        self.bounds[self.sections()]
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas) {
        canvas.title("Practice");
        self.draw_timeline(canvas);
        let mut list = self.list;
        list.draw(canvas, area(290.0, 246.0, 700.0, 408.0), |canvas, slot| self.draw_row(canvas, slot));
        let confirm = match self.rows[list.index()] {
            Row::LoopStart | Row::LoopEnd => "Set here or clear",
            Row::Speed => "Reset",
            Row::NoFail | Row::Botplay => "Switch",
            Row::Position | Row::Rewind | Row::Go => "Go",
        };
        self.list = list;
        canvas.hints(&[
            (Action::Left, ""),
            (Action::Right, "Change"),
            (Action::Confirm, confirm),
            (Action::Back, "Back"),
        ]);
        canvas.footnote("A run with help sets no best score");
    }

    fn draw_row(&self, canvas: &mut Canvas, slot: Slot) {
        let bound = |place: Option<usize>| {
            fmt::from_fn(move |f| match place {
                Some(place) => write!(f, "{}", clock(self.bounds[place])),
                None => f.write_str("Not set"),
            })
        };
        match self.rows[slot.index] {
            Row::Position => {
                let (number, time) = (self.section_at(self.position()) + 1, clock(self.position()));
                canvas.setting(slot, "Section", format_args!("{number} of {} · {time}", self.sections()));
            }
            Row::LoopStart => canvas.setting(slot, "Loop from A", bound(self.loop_start)),
            Row::LoopEnd => canvas.setting(slot, "Loop to B", bound(self.loop_end)),
            Row::Speed => canvas.setting(slot, "Speed", format_args!("×{:.2}", self.speed)),
            Row::NoFail => canvas.switch(slot, "No-fail", self.no_fail),
            Row::Botplay => canvas.switch(slot, "Botplay", self.botplay),
            Row::Rewind => canvas.button(slot, "Rewind 5 seconds"),
            Row::Go => canvas.button(slot, "Go"),
        }
    }

    fn draw_timeline(&self, canvas: &mut Canvas) {
        let (size, length) = (TIMELINE.size(), self.length());
        let x = |time: Millis| TIMELINE.min.x + size.x * (time / length).clamp(0.0, 1.0) as f32;
        canvas.card(TIMELINE.grown(Vec2::splat(12.0)), palette::NIGHT);
        let looped =
            self.loop_start().map(|start| x(start)..x(self.loop_end.map_or(length, |end| self.bounds[end])));
        for (bar, density) in self.density.into_iter().enumerate() {
            let width = size.x / BARS as f32;
            let column = area(TIMELINE.min.x + width * bar as f32, TIMELINE.min.y, width, size.y);
            let is_looped = looped.as_ref().is_some_and(|looped| looped.contains(&column.center().x));
            let shown = column.grown(vec2(-1.5, (density - 1.0) * (size.y / 2.0 - 2.0)));
            canvas.fill(shown, if is_looped { palette::LIME } else { palette::VIOLET });
            canvas.on_click(column, Event::Pick(bar));
        }
        let ends = looped
            .into_iter()
            .flat_map(|looped| [('A', looped.start, palette::LIME), ('B', looped.end, palette::LIME)]);
        for (symbol, x, color) in ends.chain([('↓', x(self.position()), palette::GOLD)]) {
            canvas.fill(area(x - 1.5, TIMELINE.min.y - 8.0, 3.0, size.y + 16.0), color);
            let y = if symbol == '↓' { TIMELINE.min.y - 14.0 } else { TIMELINE.max.y + 12.0 };
            canvas.heading(symbol, Text::new(18.0).color(color).centered(), vec2(x, y));
        }
    }
}
