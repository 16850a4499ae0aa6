//! The mods: switching them on and off, and putting them in order.

use std::sync::Arc;

use funkin_assets::{Frame, ListedMod, Tier};
use funkin_core::draw::Paint;
use funkin_core::geometry::{Rect, UVec2, Vec2, vec2};

use super::jukebox::Sound;
use super::problems::Problems;
use super::ui::{List, Slot, Text, area, palette};
use super::{Action, Canvas, Event, Host, Next, Screen};
use crate::Library;
use crate::storage::mods_folder;

const DETAILS: Rect = area(770.0, 124.0, 454.0, 524.0);

struct Row {
    listed: ListedMod,
    icon: Option<Frame>,
    songs: usize,
}

pub(super) struct ModList {
    /// The one that the rows are of.
    library: Arc<Library>,
    rows: Vec<Row>,
    list: List,
}

impl ModList {
    pub(super) fn new(host: &mut Host) -> Self {
        host.read_mods_folder();
        let mut screen = Self { library: host.library.clone(), rows: Vec::new(), list: List::new(0, 6) };
        screen.fill(host);
        screen
    }

    fn fill(&mut self, host: &Host) {
        self.library = host.library.clone();
        let row = |listed: ListedMod| {
            let image =
                listed.package.icon().and_then(|file| host.assets.images().add(file).ok()).map(Frame::from);
            // An animated icon is a row of squares.
            let first = |image: Frame| {
                image.cells(UVec2::splat(image.size().min_element() as u32)).into_iter().next()
            };
            Row {
                icon: image.and_then(first),
                songs: self.library.mods().songs_of(&listed.package).len(),
                listed,
            }
        };
        let chosen =
            self.rows.get(self.list.index()).and_then(|row| Some(row.listed.package.origin()?.to_owned()));
        self.rows = self.library.mods().listing().into_iter().map(row).collect();
        let index = self
            .rows
            .iter()
            .position(|row| chosen.is_some() && row.listed.package.origin() == chosen.as_deref());
        self.list.reset(self.rows.len(), index.unwrap_or(0));
    }

    fn is_installed(&self, index: usize) -> bool {
        self.rows.get(index).is_some_and(|row| row.listed.tier == Tier::Installed)
    }

    /// Makes the rows as they stand the player's choice.
    fn apply(&mut self, host: &mut Host) {
        let installed =
            self.rows.iter().map(|row| &row.listed).filter(|listed| listed.tier == Tier::Installed);
        host.profile.settings.mods.arrange(installed.map(|listed| (&*listed.package, listed.enabled)));
        host.profile.save_settings();
        host.library = Arc::new(host.library.rearranged(&host.profile.settings.mods));
        if host.installer.is_busy() {
            host.read_mods_folder();
        }
        host.play_sound(Sound::Scroll);
    }

    fn draw_row(row: &Row, canvas: &mut Canvas, slot: Slot) {
        let ListedMod { package, tier, enabled, problems, .. } = &row.listed;
        canvas.row(slot);
        let tile = Rect::new(slot.at(42.0), Vec2::ZERO).grown(Vec2::splat(30.0));
        match &row.icon {
            Some(icon) => canvas.picture(icon, tile, Paint::default()),
            None => {
                canvas.rounded(tile, 10.0, palette::VIOLET);
                let initial = package.name().chars().next().unwrap_or('?');
                canvas.heading(initial, Text::new(28.0).centered(), tile.center());
            }
        }
        canvas.text(
            package.name(),
            Text::new(24.0).color(slot.ink()).within(420.0),
            slot.at(88.0) - Vec2::Y * 14.0,
        );
        let kind = match tier {
            Tier::Base => "built in",
            Tier::Original => "the original game",
            _ if package.failure().is_some() => "cannot be loaded",
            _ => package.dialect().map_or("assets only", |dialect| dialect.title()),
        };
        let at = slot.at(88.0) + Vec2::Y * 17.0;
        let width = canvas.text(kind, Text::new(18.0).color(slot.faint_ink()), at).x;
        if !problems.is_empty() {
            canvas.chip(format_args!("{} !", problems.len()), palette::ORANGE, at + Vec2::X * (width + 14.0));
        }
        if *tier == Tier::Installed {
            canvas.toggle(slot.at(-66.0), *enabled);
        }
    }

    fn draw_details(&self, canvas: &mut Canvas) {
        let Some(Row { listed, songs, .. }) = self.rows.get(self.list.index()) else { return };
        canvas.card(DETAILS, palette::NIGHT);
        let mut at = DETAILS.min + vec2(24.0, 38.0);
        let mut write = |canvas: &mut Canvas, words: &dyn std::fmt::Display, text: Text| {
            at.y += canvas.text(words, text.within(DETAILS.size().x - 48.0), at).y + 16.0;
        };
        write(canvas, &listed.package.name(), Text::new(28.0).color(palette::GOLD).lines(2));
        let version =
            listed.package.manifest().version.as_deref().map(|version| format!(", version {version}"));
        let count =
            format!("{songs} {}{}", if *songs == 1 { "song" } else { "songs" }, version.unwrap_or_default());
        write(canvas, &count, Text::new(19.0).color(palette::HAZE));
        let role = match listed.tier {
            Tier::Base => Some("The game's own songs and art, which stand in for whatever a mod lacks."),
            Tier::Original => Some("Every song sees these files, in place of our stand-ins."),
            Tier::Mounted => Some("Named on the command line, and so above all others."),
            _ => None,
        };
        if let Some(words) = listed.package.description().or(role) {
            write(canvas, &words, Text::new(20.0).lines(8));
        }
        if let Some(problem) = listed.problems.first() {
            write(canvas, &problem.message, Text::new(19.0).color(palette::ORANGE).lines(4));
        }
    }
}

impl Screen for ModList {
    fn event(&mut self, host: &mut Host, event: Event) -> Next {
        let index = self.list.index();
        let listed = &self.rows[index].listed;
        match event {
            Event::Action(Action::Back) => {
                host.play_sound(Sound::Cancel);
                return Next::Pop;
            }
            Event::Action(Action::More) if !listed.problems.is_empty() => {
                return Next::push(Problems::new(listed.package.name(), listed.problems.clone()));
            }
            Event::Action(Action::Confirm) if self.is_installed(index) => {
                self.rows[index].listed.enabled ^= true;
                self.apply(host);
            }
            Event::Action(Action::Clear) if matches!(listed.tier, Tier::Installed | Tier::Original) => {
                host.profile.settings.mods.toggle_original(&listed.package);
                host.read_mods_folder();
                host.play_sound(Sound::Confirm);
            }
            Event::Action(action @ (Action::Left | Action::Right)) => {
                let other = index.wrapping_add_signed(action.sideways().unwrap_or_default());
                if self.is_installed(index) && self.is_installed(other) {
                    self.rows.swap(index, other);
                    self.list.choose(other);
                    self.apply(host);
                }
            }
            _ => _ = self.list.steer(host, event),
        }
        Next::Stay
    }

    fn update(&mut self, host: &mut Host) -> Next {
        if !Arc::ptr_eq(&self.library, &host.library) {
            self.fill(host);
        }
        Next::Stay
    }

    fn draw(&mut self, _: &Host, canvas: &mut Canvas) {
        canvas.page("Mods");
        let note = Text::new(18.0).color(palette::HAZE).right().within(900.0);
        canvas.text("Drop a folder or a zip on this window, or put it in", note, vec2(1224.0, 46.0));
        canvas.text(
            mods_folder().unwrap_or_default().display(),
            note.color(palette::CREAM),
            vec2(1224.0, 74.0),
        );
        self.list.draw(canvas, area(70.0, 124.0, 670.0, 524.0), |canvas, slot| {
            Self::draw_row(&self.rows[slot.index], canvas, slot)
        });
        self.draw_details(canvas);

        let listed = &self.rows[self.list.index()].listed;
        let mut hints = match listed.tier {
            Tier::Installed => vec![
                (Action::Confirm, if listed.enabled { "Switch off" } else { "Switch on" }),
                (Action::Left, "Raise"),
                (Action::Right, "Lower"),
                (Action::Clear, "Mark as the original game"),
            ],
            Tier::Original => vec![(Action::Clear, "Make it an ordinary mod")],
            _ => Vec::new(),
        };
        hints.extend((!listed.problems.is_empty()).then_some((Action::More, "Problems")));
        hints.push((Action::Back, "Back"));
        canvas.hints(&hints);
    }
}
