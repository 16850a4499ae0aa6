//! The first screen.

use std::path::PathBuf;

use funkin_core::Random;
use funkin_core::geometry::{SCREEN, Vec2, vec2};
use funkin_core::model::Role;

use super::dancer::{CHEERS, Dancer};
use super::editor_list::EditorList;
use super::freeplay::Freeplay;
use super::mods::{ModList, confirm_install, offer_original};
use super::options::Options;
use super::replays::Replays;
use super::story::Story;
use super::welcome::Welcome;
use crate::host::Host;
use crate::screen::{Next, Screen};
use crate::ui::{Action, Canvas, Event, List, Sound, Text, area, palette};

type Open = fn(&mut Host) -> Next;

const ROWS: [(&str, Open); 7] = [
    ("Story", |host| Next::push(Story::new(host))),
    ("Freeplay", |host| Next::push(Freeplay::new(host))),
    ("Replays", |host| Next::push(Replays::new(host))),
    ("Mods", |host| Next::push(ModList::new(host))),
    ("Editors", |host| Next::push(EditorList::new(host))),
    ("Options", |_| Next::push(Options::new())),
    ("Quit", |_| Next::Pop),
];
/// Who dances here, the hindmost first, and where their feet are.
const DANCERS: [(&str, Role, Vec2); 2] =
    [("gf", Role::Girlfriend, vec2(320.0, 640.0)), ("bf", Role::Player, vec2(620.0, 660.0))];
const DANCER_SCALE: f32 = 0.6;
/// Each dancer cheers once in so many beats.
const BEATS_PER_CHEER: i64 = 8;
const LOGO_MIDDLE: Vec2 = vec2(410.0, 130.0);

pub(crate) struct Title {
    list: List,
    dancers: Vec<(Dancer, Vec2)>,
    /// The beat of the music that they have danced to.
    beat: i64,
    /// The files that the program was opened with, until the player has been asked about them.
    opened_with: Vec<PathBuf>,
}

impl Title {
    pub(crate) fn new(host: &mut Host) -> Self {
        let dancer = |(id, role, feet)| Some((Dancer::load(id, role, &host.assets)?, feet));
        let dancers = DANCERS.into_iter().filter_map(dancer).collect();
        Self { list: List::new(ROWS.len(), ROWS.len()), dancers, beat: -1, opened_with: Vec::new() }
    }

    pub(crate) fn offering_to_install(self, opened_with: Vec<PathBuf>) -> Self {
        Self { opened_with, ..self }
    }

    fn dance(&mut self, canvas: &mut Canvas) {
        let beat = canvas.beats as i64;
        let cheers = std::mem::replace(&mut self.beat, beat) != beat && (beat + 1) % BEATS_PER_CHEER == 0;
        for (dancer, feet) in &mut self.dancers {
            if cheers {
                dancer.perform(&CHEERS);
            }
            dancer.draw(canvas, *feet, DANCER_SCALE);
        }
    }
}

/// Beams that turn about the logo, a step on each beat.
fn draw_beams(canvas: &mut Canvas, pulse: f32) {
    const BEAMS: u8 = 12;
    let turn = (canvas.beats.floor() % 360.0) as f32 * 5.0 - 5.0 * canvas.pulse();
    for beam in 0..BEAMS {
        let color = palette::faint(palette::LANES[usize::from(beam) % 4], 0.09 + 0.07 * pulse);
        canvas.about(LOGO_MIDDLE, 1.0, turn + 360.0 / f32::from(BEAMS) * f32::from(beam), |canvas| {
            canvas.fill(area(LOGO_MIDDLE.x, LOGO_MIDDLE.y - 34.0, SCREEN.x, 68.0), color);
        });
    }
}

/// Bars along the bottom that jump on each beat, each to a height of its own.
fn draw_level_bars(canvas: &mut Canvas) {
    const BARS: u8 = 32;
    let (width, fall) = (SCREEN.x / f32::from(BARS), (1.0 - canvas.beats.fract() as f32).powi(2));
    let mut random = Random::new(canvas.beats as u64);
    for bar in 0..BARS {
        let height = 30.0 + random.between(30.0..=190.0) * fall;
        let color = palette::faint(palette::LANES[usize::from(bar) % 4], 0.55);
        canvas.fill(area(width * f32::from(bar) + 4.0, 672.0 - height, width - 8.0, height), color);
    }
}

/// Notes that rise past the dancers, a hop on each beat.
fn draw_notes(canvas: &mut Canvas) {
    const BEATS_IN_VIEW: f64 = 8.0;
    let risen = canvas.beats.floor() - f64::from(canvas.pulse());
    for (place, x) in [60.0, 770.0, 140.0, 690.0, 40.0, 800.0, 110.0, 730.0].into_iter().enumerate() {
        let share = ((risen + place as f64) / BEATS_IN_VIEW).rem_euclid(1.0) as f32;
        let at = vec2(x, 760.0 - 840.0 * share);
        let (symbol, color) = (['←', '↓', '↑', '→'][place * 3 % 4], palette::LANES[place * 3 % 4]);
        canvas.about(at, 1.0, if place % 2 == 0 { -10.0 } else { 10.0 }, |canvas| {
            canvas.heading(symbol, Text::new(46.0).color(color).centered(), at);
        });
    }
}

impl Screen for Title {
    fn enter(&mut self, host: &mut Host) {
        host.play_music();
        for (dancer, _) in &self.dancers {
            dancer.preload(host, &CHEERS);
        }
    }

    fn event(&mut self, host: &mut Host, event: Event) -> Next {
        match event {
            Event::Action(Action::Confirm) => {
                host.play_sound(Sound::Confirm);
                return ROWS[self.list.index()].1(host);
            }
            Event::Action(Action::Back) => _ = self.list.steer(host, Event::Action(Action::Last)),
            _ => _ = self.list.steer(host, event),
        }
        Next::Stay
    }

    fn update(&mut self, host: &mut Host) -> Next {
        if !host.profile.settings.welcomed {
            Next::push(Welcome)
        } else if !self.opened_with.is_empty() {
            confirm_install(std::mem::take(&mut self.opened_with))
        } else {
            offer_original(host)
        }
    }

    fn draw(&mut self, host: &Host, canvas: &mut Canvas) {
        let (gameplay, pulse) = (&host.profile.settings.gameplay, canvas.pulse());
        let zoom = if gameplay.camera_zoom { 1.0 + 0.025 * pulse } else { 1.0 };
        canvas.about(vec2(440.0, 400.0), zoom, 0.0, |canvas| {
            canvas.backdrop();
            draw_beams(canvas, if gameplay.flashing { pulse } else { 0.0 });
            draw_level_bars(canvas);
            draw_notes(canvas);
            self.dance(canvas);
        });
        let lean = if self.beat % 2 == 0 { -3.0 } else { 3.0 };
        canvas.about(LOGO_MIDDLE, 1.0 + 0.1 * pulse, lean * (1.0 - 2.0 * pulse.powi(2)), |canvas| {
            canvas.logo(area(LOGO_MIDDLE.x - 280.0, LOGO_MIDDLE.y - 110.0, 560.0, 220.0));
        });
        self.list.draw(canvas, area(850.0, 84.0, 360.0, 530.0), |canvas, slot| {
            canvas.button(slot, ROWS[slot.index].0)
        });
        canvas.hints(&[(Action::Up, ""), (Action::Down, "Move"), (Action::Confirm, "Choose")]);
        canvas.footnote(concat!("version ", env!("CARGO_PKG_VERSION")));
    }
}
