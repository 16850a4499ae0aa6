//! The mods: installing and removing them, switching them on and off, and putting them in order.

mod choice;
mod options;
mod picker;
mod questions;
mod row;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use funkin_core::diagnostic::Diagnostic;
use funkin_tools::check::survey;
use ggez::winit::event::WindowEvent;
use hashbrown::HashMap;

use self::picker::Picker;
pub(super) use self::questions::{confirm_install, offer_original};
use self::row::{Details, Row};
use crate::Library;
use crate::host::Host;
use crate::job::Job;
use crate::screen::{Next, Screen};
use crate::storage::mods_folder;
use crate::ui::{Action, Canvas, Event, List, Sound, Text, area, palette};

/// The rows above the mods: a label, and what the card beside it says.
const COMMANDS: [(&str, &str); 2] = [
    ("Install a mod", "Choose a folder, or a zip, 7z or RAR archive, whichever engine it was made for."),
    ("Open the mods folder", "Every folder or zip in it is a mod."),
];

/// The origin of a mod, and what of its scripts cannot run.
type Survey = (PathBuf, Vec<Diagnostic>);

pub(super) struct ModList {
    /// The one that the rows are of.
    library: Arc<Library>,
    rows: Vec<Row>,
    list: List,
    surveyed: HashMap<PathBuf, Vec<Diagnostic>>,
    surveying: Option<Job<Survey>>,
}

fn open_mods_folder(host: &mut Host) {
    let Some(folder) = mods_folder() else { return host.warn("you have no home folder to keep mods in") };
    if std::fs::create_dir_all(&folder).is_err() || open::that_detached(&folder).is_err() {
        host.warn(format_args!("no file manager can open {}", folder.display()));
    }
}

impl ModList {
    pub(super) fn new(host: &mut Host) -> Self {
        host.read_mods_folder();
        let mut screen = Self {
            library: host.library.clone(),
            rows: Vec::new(),
            list: List::new(0, 6),
            surveyed: HashMap::new(),
            surveying: None,
        };
        screen.fill(host);
        screen
    }

    /// Makes the rows anew, with the same one chosen.
    fn fill(&mut self, host: &Host) {
        let chosen = self.chosen().map(|(_, row)| row.main().clone());
        (self.library, self.rows) = (host.library.clone(), Row::all(host));
        for row in &mut self.rows {
            Self::mark(row, |origin| self.surveyed.get(origin));
        }
        let place = self
            .rows
            .iter()
            .position(|row| chosen.as_ref().is_some_and(|it| it.origin() == row.main().origin()));
        self.list.reset(
            COMMANDS.len() + self.rows.len(),
            place.map_or(self.list.index(), |place| COMMANDS.len() + place),
        );
    }

    fn mark<'a>(row: &mut Row, faults_of: impl Fn(&Path) -> Option<&'a Vec<Diagnostic>>) {
        for faults in row.parts.iter().filter_map(|part| faults_of(part.package.origin()?)) {
            row.runs_in_part |= !faults.is_empty();
            row.problems.extend(faults.iter().cloned());
        }
    }

    /// Surveys the mods one after another, those in view first.
    fn go_on_surveying(&mut self) {
        if let Some((origin, faults)) = self.surveying.as_ref().and_then(Job::poll) {
            for row in &mut self.rows {
                Self::mark(row, |own| (own == origin).then_some(&faults));
            }
            self.surveyed.insert(origin, faults);
            self.surveying = None;
        }
        if self.surveying.is_none() {
            let top = self.list.visible().start.saturating_sub(COMMANDS.len());
            let mut parts = self.rows.iter().skip(top).chain(&self.rows).flat_map(|row| &row.parts);
            self.surveying = parts.find_map(|part| {
                let origin = part.package.origin().filter(|origin| !self.surveyed.contains_key(*origin))?;
                let (origin, package) = (origin.to_owned(), part.package.clone());
                Some(Job::start(move || (origin, survey(&package))))
            });
        }
    }

    fn chosen(&self) -> Option<(usize, &Row)> {
        let place = self.list.index().checked_sub(COMMANDS.len())?;
        Some((place, self.rows.get(place)?))
    }

    /// Makes the rows as they stand the player's choice.
    fn apply(&self, host: &mut Host) {
        let switches = self.rows.iter().filter_map(|row| Some((row.switch()?, row.is_on)));
        host.profile.settings.mods.arrange(switches);
        host.rearrange_mods();
        host.play_sound(Sound::Scroll);
    }

    fn toggle(&mut self, host: &mut Host, place: usize) {
        self.rows[place].is_on ^= true;
        self.apply(host);
        let row = &self.rows[place];
        // A folder of mods that were all switched off one by one would stay off.
        if row.is_on && host.library.mods().all().all(|package| package.bundle() != row.main().bundle()) {
            for origin in row.members().filter_map(|part| part.package.origin()) {
                host.profile.settings.mods.switch(origin, true);
            }
            host.rearrange_mods();
        }
    }

    /// Has a row trade places with the next above or below it that can be ordered.
    fn shift(&mut self, host: &mut Host, place: usize, action: Action) {
        let is_ordered = |other: &usize| self.rows[*other].switch().is_some();
        let other = match action {
            Action::Left => (0..place).rfind(is_ordered),
            _ => (place + 1..self.rows.len()).find(is_ordered),
        };
        if let Some(other) = other {
            self.rows.swap(place, other);
            self.list.choose(COMMANDS.len() + other);
            self.apply(host);
        }
    }
}

impl Screen for ModList {
    fn event(&mut self, host: &mut Host, event: Event) -> Next {
        let Event::Action(action) = event else {
            self.list.steer(host, event);
            return Next::Stay;
        };
        match (action, self.chosen()) {
            (Action::Back, _) if host.installer.is_installing() => host.installer.cancel(),
            (Action::Back, _) => {
                host.play_sound(Sound::Cancel);
                return Next::Pop;
            }
            (Action::Confirm, None) if self.list.index() == 0 => {
                host.play_sound(Sound::Confirm);
                return Next::push(Picker::new(host));
            }
            (Action::Confirm, None) => open_mods_folder(host),
            (Action::Confirm, Some((_, row))) if let Some(entry) = row.packed() => {
                host.install(entry.to_owned())
            }
            (Action::Confirm, Some((place, row))) if row.switch().is_some() => self.toggle(host, place),
            (Action::Left | Action::Right, Some((place, row))) if row.switch().is_some() => {
                self.shift(host, place, action);
            }
            (Action::Confirm | Action::More, Some((_, row))) => {
                let choice = questions::more(row);
                return if choice.has_answers() { Next::push(choice) } else { Next::Stay };
            }
            (Action::Clear, Some((_, row))) if let Some(entry) = row.entry() => {
                return Next::push(questions::confirm_removal(&row.name, entry));
            }
            _ => _ = self.list.steer(host, event),
        }
        Next::Stay
    }

    fn raw_event(&mut self, host: &mut Host, event: &WindowEvent) -> bool {
        // The player may be back from putting a mod into the folder.
        if matches!(event, WindowEvent::Focused(true)) {
            host.read_mods_folder();
        }
        false
    }

    fn update(&mut self, host: &mut Host) -> Next {
        if !host.installer.is_installing() {
            self.go_on_surveying();
        } else if self.surveying.is_some() || !self.surveyed.is_empty() {
            // A newer copy may take a mod's place, so all are surveyed again, on rows without the old findings.
            self.surveying = None;
            self.surveyed.clear();
            self.fill(host);
        }
        if !Arc::ptr_eq(&self.library, &host.library) {
            self.fill(host);
        }
        offer_original(host)
    }

    fn draw(&mut self, host: &Host, canvas: &mut Canvas) {
        canvas.page("Mods");
        self.list.draw(canvas, area(70.0, 124.0, 670.0, 524.0), |canvas, slot| {
            match COMMANDS.get(slot.index) {
                Some((label, _)) => {
                    canvas.row(slot);
                    canvas.label(slot, label);
                }
                None => self.rows[slot.index - COMMANDS.len()].draw(canvas, slot),
            }
        });
        let mut hints = Vec::new();
        if let Some((_, row)) = self.chosen() {
            row.draw_details(canvas);
            if row.packed().is_some() {
                hints.push((Action::Confirm, "Unpack"));
            } else if row.switch().is_some() {
                hints.push((Action::Confirm, if row.is_on { "Switch off" } else { "Switch on" }));
                hints.extend([(Action::Left, "Raise"), (Action::Right, "Lower")]);
            }
            if row.entry().is_some() || !row.problems.is_empty() {
                hints.push((Action::More, "More"));
            }
            hints.extend(row.entry().map(|_| (Action::Clear, "Remove")));
        } else if let Some((label, words)) = COMMANDS.get(self.list.index()) {
            let mut details = Details::new(canvas, label);
            details.write(words, Text::new(20.0).lines(4));
            if host.window.takes_drops() {
                details.write("You can also drop one on this window.", Text::new(20.0).lines(2));
            }
            let folder = mods_folder().unwrap_or_default().display().to_string();
            details.write(&folder, Text::new(19.0).color(palette::HAZE).lines(4));
            hints.push((Action::Confirm, "Choose"));
        }
        hints.push((Action::Back, if host.installer.is_installing() { "Cancel installing" } else { "Back" }));
        canvas.hints(&hints);
    }
}
