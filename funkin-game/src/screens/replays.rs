//! The runs that were recorded.

use std::fmt::{self, Display};
use std::path::PathBuf;
use std::time::SystemTime;

use funkin_core::geometry::vec2;

use crate::host::Host;
use crate::job::Job;
use crate::request::SongRequest;
use crate::screen::{Next, Screen};
use crate::storage::{self, Outcome, Replay, StorageError};
use crate::ui::{Action, Canvas, Event, List, Sound, Text, area, counted, grouped, palette, percent};

type Listing = (Vec<(PathBuf, Replay)>, Vec<StorageError>);

pub(super) struct Replays {
    reading: Option<Job<Listing>>,
    replays: Vec<(PathBuf, Replay)>,
    list: List,
    /// The player has asked once for the chosen replay to be deleted.
    is_asking_to_delete: bool,
}

impl Replays {
    pub(super) fn new(host: &Host) -> Self {
        host.profile.finish_writing();
        let reading =
            host.profile.replays_folder().map(|folder| Job::start(move || storage::list_replays(&folder)));
        Self { reading, replays: Vec::new(), list: List::new(0, 7), is_asking_to_delete: false }
    }

    fn watch(&self, host: &mut Host) -> Result<Next, String> {
        let Some((path, _)) = self.replays.get(self.list.index()) else { return Ok(Next::Stay) };
        let replay: Replay = storage::read(path).map_err(|fault| fault.to_string())?;
        let absent = || format!("no mod that is switched on has the song \"{}\"", replay.song.name);
        let listed = replay.song.find(host.library.songs()).cloned().ok_or_else(absent)?;
        host.play_sound(Sound::Confirm);
        Ok(Next::play(SongRequest::to_watch(listed, replay.into())))
    }

    fn delete(&mut self, host: &mut Host) {
        let index = self.list.index();
        match std::fs::remove_file(&self.replays[index].0) {
            Ok(()) => _ = self.replays.remove(index),
            Err(error) => host.warn(format_args!("the replay cannot be deleted: {error}")),
        }
        self.list.reset(self.replays.len(), index);
    }
}

fn age(recorded: u64) -> impl Display {
    const UNITS: [(u64, &str); 4] = [(365 * 86_400, "year"), (86_400, "day"), (3600, "hour"), (60, "minute")];
    let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs().saturating_sub(recorded);
    fmt::from_fn(move |f| {
        match UNITS.iter().map(|(length, unit)| (seconds / length, unit)).find(|found| found.0 > 0) {
            Some((count, unit)) => write!(f, "{} ago", counted(count as usize, unit)),
            None => f.write_str("just now"),
        }
    })
}

impl Screen for Replays {
    fn enter(&mut self, host: &mut Host) {
        host.play_music();
    }

    fn event(&mut self, host: &mut Host, event: Event) -> Next {
        let was_asking = std::mem::take(&mut self.is_asking_to_delete);
        match event {
            Event::Action(Action::Back) if was_asking => {}
            Event::Action(Action::Back) => {
                host.play_sound(Sound::Cancel);
                return Next::Pop;
            }
            Event::Action(Action::Confirm) => match self.watch(host) {
                Ok(next) => return next,
                Err(trouble) => host.warn(trouble),
            },
            Event::Action(Action::Clear) if was_asking => self.delete(host),
            Event::Action(Action::Clear) => self.is_asking_to_delete = !self.replays.is_empty(),
            _ => _ = self.list.steer(host, event),
        }
        Next::Stay
    }

    fn update(&mut self, host: &mut Host) -> Next {
        if let Some((replays, faults)) = self.reading.as_ref().and_then(Job::poll) {
            self.list.reset(replays.len(), 0);
            (self.reading, self.replays) = (None, replays);
            for fault in faults {
                host.warn(fault);
            }
        }
        Next::Stay
    }

    fn draw(&mut self, _: &Host, canvas: &mut Canvas) {
        canvas.page("Replays");
        if self.replays.is_empty() && self.reading.is_none() {
            canvas.text(
                "Each song that you play is recorded, and can be watched here.",
                Text::new(28.0).centered(),
                vec2(640.0, 360.0),
            );
        }
        self.list.draw(canvas, area(70.0, 124.0, 1154.0, 524.0), |canvas, slot| {
            let Replay { song, conditions, result, recorded, .. } = &self.replays[slot.index].1;
            canvas.row(slot);
            let lift = if conditions.modifiers.are_default() { 0.0 } else { 11.0 };
            canvas.text(
                &song.name,
                Text::new(26.0).color(slot.ink()).within(330.0),
                slot.at(22.0) - vec2(0.0, lift),
            );
            let small = Text::new(16.0).color(slot.faint_ink()).within(330.0);
            canvas.text(conditions.modifiers, small, slot.at(22.0) + vec2(0.0, 17.0));
            canvas.chip_within(
                120.0,
                &song.difficulty,
                palette::of_difficulty(&song.difficulty),
                slot.at(364.0),
            );
            let outcome = match result.outcome {
                _ if conditions.botplay => "Botplay",
                _ if conditions.is_assisted() => "Practice",
                Outcome::Cleared => result.record.rank.as_deref().unwrap_or("Cleared"),
                Outcome::Died => "Game over",
                Outcome::Stopped => "Left",
            };
            let (figure, faint) =
                (Text::new(22.0).color(slot.ink()).right(), Text::new(19.0).color(slot.faint_ink()).right());
            canvas.text(outcome, figure.within(170.0), slot.at(-470.0));
            canvas.text(grouped(result.record.score), figure, slot.at(-320.0));
            if let Some(accuracy) = result.record.accuracy {
                canvas.text(percent(accuracy), figure, slot.at(-195.0));
            }
            canvas.text(age(*recorded), faint, slot.at(-22.0));
        });
        if self.is_asking_to_delete {
            canvas.hints(&[(Action::Clear, "Delete it for good"), (Action::Back, "Keep it")]);
        } else {
            canvas.hints(&[(Action::Confirm, "Watch"), (Action::Clear, "Delete"), (Action::Back, "Back")]);
        }
    }
}
