//! The first screen.

use funkin_character::{Character, Viewpoint};
use funkin_core::dialect::BASE_DIALECT;
use funkin_core::geometry::{Affine2, Vec2, vec2};
use funkin_core::model::{Role, Slot};
use funkin_core::time::{Millis, STEPS_PER_BEAT};

use super::freeplay::Freeplay;
use super::jukebox::Sound;
use super::mods::ModList;
use super::options::Options;
use super::replays::Replays;
use super::story::Story;
use super::ui::{List, area};
use super::welcome::Welcome;
use super::workshop::Workshop;
use super::{Action, Canvas, Event, Host, Next, Screen};

type Open = fn(&mut Host) -> Next;

const ROWS: [(&str, Open); 7] = [
    ("Story", |host| Next::push(Story::new(host))),
    ("Freeplay", |host| Next::push(Freeplay::new(host))),
    ("Replays", |host| Next::push(Replays::new(host))),
    ("Mods", |host| Next::push(ModList::new(host))),
    ("Editors", |host| Next::push(Workshop::new(host))),
    ("Options", |_| Next::push(Options::new())),
    ("Quit", |_| Next::Pop),
];
/// Who dances here, the hindmost first, and where their feet are.
const DANCERS: [(&str, Role, Vec2); 2] =
    [("gf", Role::Girlfriend, vec2(320.0, 640.0)), ("bf", Role::Player, vec2(620.0, 660.0))];
const DANCER_SCALE: f32 = 0.6;
const STEP: Millis = Millis(150.0);

pub(crate) struct Title {
    list: List,
    dancers: Vec<(Character, Vec2)>,
    /// The step of the music that they have danced to.
    step: i64,
}

impl Title {
    pub(crate) fn new(host: &mut Host) -> Self {
        let dancer = |(id, role, feet): (&str, Role, Vec2)| {
            let loaded = host.assets.character(id, BASE_DIALECT)?.ok()?;
            Some((
                Character::load(id, &loaded.def, (&role.into(), &Slot::at_feet(Vec2::ZERO)), &host.assets)
                    .ok()?,
                feet,
            ))
        };
        let dancers: Vec<_> = DANCERS.into_iter().filter_map(dancer).collect();
        Self { list: List::new(ROWS.len(), ROWS.len()), dancers, step: -1 }
    }

    fn dance(&mut self, canvas: &mut Canvas) {
        let step = (canvas.beats * STEPS_PER_BEAT as f64) as i64;
        let is_new = std::mem::replace(&mut self.step, step) != step;
        for (dancer, feet) in &mut self.dancers {
            if is_new {
                dancer.step_hit(step, |_| 0.0);
            }
            dancer.update(canvas.elapsed, STEP);
            let place = Affine2::from_scale_angle_translation(Vec2::splat(DANCER_SCALE), 0.0, *feet)
                * Affine2::from_translation(-dancer.feet());
            canvas.custom(|transform, list| {
                let mut viewpoint = Viewpoint::default();
                viewpoint.transform = transform * place;
                dancer.draw(&viewpoint, list);
            });
        }
    }
}

impl Screen for Title {
    fn enter(&mut self, host: &mut Host) {
        host.play_music();
        let mut regions = Vec::new();
        for (dancer, _) in &self.dancers {
            dancer.usual_regions(false, &mut |region| regions.push(region));
        }
        host.window.overlay.preload(regions);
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
        if host.profile.settings.welcomed { Next::Stay } else { Next::push(Welcome) }
    }

    fn draw(&mut self, _: &Host, canvas: &mut Canvas) {
        canvas.backdrop();
        self.dance(canvas);
        let logo = area(130.0, 20.0, 560.0, 220.0);
        canvas.about(logo.center(), 1.0 + 0.05 * canvas.pulse(), -2.0, |canvas| canvas.logo(logo));
        self.list.draw(canvas, area(850.0, 84.0, 360.0, 530.0), |canvas, slot| {
            canvas.button(slot, ROWS[slot.index].0)
        });
        canvas.hints(&[(Action::Up, ""), (Action::Down, "Move"), (Action::Confirm, "Choose")]);
        canvas.footnote(concat!("version ", env!("CARGO_PKG_VERSION")));
    }
}
