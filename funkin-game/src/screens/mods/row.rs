//! One folder or archive as one row, however many mods lie in it.

use std::path::Path;
use std::sync::Arc;

use funkin_assets::{ArchiveFormat, Frame, ListedMod, Mod, Tier};
use funkin_core::diagnostic::Diagnostic;
use funkin_core::draw::Paint;
use funkin_core::geometry::{Rect, UVec2, Vec2, vec2};

use crate::host::Host;
use crate::ui::{Canvas, Slot, Text, area, counted, palette};

const DETAILS: Rect = area(770.0, 124.0, 454.0, 524.0);

pub(super) struct Row {
    /// The one that the others build on comes first.
    pub(super) parts: Vec<ListedMod>,
    pub(super) name: String,
    pub(super) tier: Tier,
    pub(super) is_on: bool,
    pub(super) problems: Vec<Diagnostic>,
    /// Some of its files, or some of what its scripts ask for, cannot be used.
    pub(super) runs_in_part: bool,
    icon: Option<Frame>,
    songs: usize,
}

impl Row {
    /// The rows of the host's library, the uppermost first.
    pub(super) fn all(host: &Host) -> Vec<Self> {
        let mut bundles: Vec<Vec<ListedMod>> = Vec::new();
        // From the lowest, so that the original game keeps its place when mods came in it.
        for listed in host.library.mods().listing().into_iter().rev() {
            let bundle = listed.package.bundle();
            match bundles.iter_mut().find(|parts| bundle.is_some() && parts[0].package.bundle() == bundle) {
                Some(parts) => parts.push(listed),
                None => bundles.push(vec![listed]),
            }
        }
        bundles.into_iter().rev().map(|parts| Self::new(host, parts)).collect()
    }

    fn new(host: &Host, mut parts: Vec<ListedMod>) -> Self {
        let tier = parts[0].tier;
        parts.sort_by_key(|part| (part.package.failure().is_some(), part.package.is_member()));
        let main = &parts[0].package;
        let name = match main.bundle().and_then(Path::file_stem) {
            Some(bundle) if main.is_member() => bundle.display().to_string(),
            _ => main.name().to_owned(),
        };
        let image = parts.iter().find_map(|part| host.assets.images().add(part.package.icon()?).ok());
        // An animated icon is a row of squares.
        let first =
            |image: Frame| image.cells(UVec2::splat(image.size().min_element() as u32)).into_iter().next();
        let failures = parts.iter().filter(|part| part.package.failure().is_some()).count();
        Self {
            name,
            tier,
            is_on: parts.iter().any(|part| part.enabled && part.package.failure().is_none()),
            problems: parts.iter().flat_map(|part| part.problems.clone()).collect(),
            runs_in_part: failures > 0 && failures < parts.len(),
            icon: image.map(Frame::from).and_then(first),
            songs: parts.iter().map(|part| part.package.song_ids().count()).sum(),
            parts,
        }
    }

    pub(super) fn main(&self) -> &Arc<Mod> {
        &self.parts[0].package
    }

    pub(super) fn has_failed(&self) -> bool {
        self.main().failure().is_some()
    }

    /// The folder or archive that it is in a mods folder.
    pub(super) fn entry(&self) -> Option<&Path> {
        self.main().bundle().filter(|_| matches!(self.tier, Tier::Installed | Tier::Original))
    }

    /// The path by which it is switched and ordered. The loose files of a mods folder have only their origin.
    pub(super) fn switch(&self) -> Option<&Path> {
        let path = self.main().bundle().or(self.main().origin());
        path.filter(|_| self.tier == Tier::Installed && !self.has_failed())
    }

    /// Its entry, if that holds archives which have to be unpacked before it can be played.
    pub(super) fn packed(&self) -> Option<&Path> {
        let is_archive = |part: &ListedMod| part.package.origin().and_then(ArchiveFormat::by_name).is_some();
        self.entry().filter(|_| self.has_failed() && self.parts.iter().any(is_archive))
    }

    /// The mods in it that can be switched one by one.
    pub(super) fn members(&self) -> impl Iterator<Item = &ListedMod> {
        self.parts.iter().filter(|part| {
            part.tier == Tier::Installed && part.package.is_member() && part.package.failure().is_none()
        })
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, slot: Slot) {
        canvas.row(slot);
        let tile = Rect::new(slot.at(42.0), Vec2::ZERO).grown(Vec2::splat(30.0));
        match &self.icon {
            Some(icon) => canvas.picture(icon, tile, Paint::default()),
            None => {
                canvas.rounded(tile, 10.0, palette::VIOLET);
                canvas.heading(
                    self.name.chars().next().unwrap_or('?'),
                    Text::new(28.0).centered(),
                    tile.center(),
                );
            }
        }
        let title = Text::new(24.0).color(slot.ink()).within(420.0);
        canvas.text(&self.name, title, slot.at(88.0) - Vec2::Y * 14.0);
        let dialect = self.parts.iter().find_map(|part| part.package.dialect());
        let kind = match self.tier {
            Tier::Base => "built in",
            Tier::Original => "the original game",
            _ if self.packed().is_some() => "not unpacked",
            _ if self.has_failed() => "cannot be loaded",
            _ => dialect.map_or("assets only", |dialect| dialect.title()),
        };
        let at = slot.at(88.0) + Vec2::Y * 17.0;
        let at = at + Vec2::X * (canvas.text(kind, Text::new(18.0).color(slot.faint_ink()), at).x + 14.0);
        if self.runs_in_part {
            canvas.chip("runs in part", palette::CORAL, at);
        } else if !self.problems.is_empty() && !self.has_failed() {
            canvas.chip(counted(self.problems.len(), "problem"), palette::ORANGE, at);
        }
        if self.switch().is_some() {
            canvas.toggle(slot.at(-66.0), self.is_on);
        }
    }

    pub(super) fn draw_details(&self, canvas: &mut Canvas) {
        let mut details = Details::new(canvas, &self.name);
        let version = self.main().manifest().version.as_deref().map(|version| format!(", version {version}"));
        let count = counted(self.songs, "song").to_string() + &version.unwrap_or_default();
        details.write(&count, Text::new(19.0).color(palette::HAZE));
        let role = match self.tier {
            Tier::Base => Some("The game's own songs and art, which stand in for whatever a mod lacks."),
            Tier::Original => Some("Every song sees these files, in place of our stand-ins."),
            Tier::Mounted => Some("Named on the command line, and so seen by every song."),
            Tier::Installed => None,
        };
        if let Some(words) = self.main().description().filter(|_| !self.main().is_member()).or(role) {
            details.write(words, Text::new(20.0).lines(6));
        }
        let members: Vec<_> = self.members().map(|part| part.package.name()).collect();
        if !members.is_empty() {
            details.write(
                &format!("Holds {}", members.join(", ")),
                Text::new(19.0).color(palette::HAZE).lines(2),
            );
        }
        if let Some(problem) = self.problems.first() {
            details.write(&problem.message, Text::new(19.0).color(palette::ORANGE).lines(4));
        }
    }
}

/// The card beside the list, which is filled from the top.
pub(super) struct Details<'a> {
    canvas: &'a mut Canvas,
    at: Vec2,
}

impl<'a> Details<'a> {
    pub(super) fn new(canvas: &'a mut Canvas, title: &str) -> Self {
        canvas.card(DETAILS, palette::NIGHT);
        let mut details = Self { canvas, at: DETAILS.min + vec2(24.0, 38.0) };
        details.write(title, Text::new(28.0).color(palette::GOLD).lines(2));
        details
    }

    pub(super) fn write(&mut self, words: &str, text: Text) {
        self.at.y += self.canvas.text(words, text.within(DETAILS.size().x - 48.0), self.at).y + 16.0;
    }
}
