//! The sound card.
//!
//! A thread of its own opens, holds and closes it, so that a sound server that hangs cannot hang the game.
//! The mixer outlives any one device and keeps time without one, so another joins in where the song is.

mod converter;
mod output;

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use self::output::Output;
use crate::mixer::{Mixer, SharedMixer};

const LONGEST_OPENING: Duration = Duration::from_secs(3);

/// How often the output is looked after, and another is tried while there is none.
const WATCH_PERIOD: Duration = Duration::from_millis(400);

/// A sound card, or another place that the system can send sound to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeviceName {
    /// What the system knows it by, from one run to the next.
    pub id: String,
    /// What a player knows it by.
    pub name: String,
}

enum Command {
    Choose(Option<String>),
    List,
}

/// Keeps an output pulling from the mixer until this is dropped.
pub(crate) struct Device {
    commands: Sender<Command>,
    names: Arc<Mutex<Vec<DeviceName>>>,
}

impl Device {
    /// Opens the default output. The mixer has that output's rate, and keeps it.
    pub(crate) fn open() -> (Self, SharedMixer) {
        let ((commands, inbox), (answer, opened)) = (channel(), channel());
        let (mixer, names) = (Arc::new(OnceLock::new()), Arc::<Mutex<_>>::default());
        let (its_mixer, its_names) = (mixer.clone(), names.clone());
        let work = move || {
            output::silence_alsa();
            let open = |id: Option<&str>| {
                Output::open(id, &its_mixer)
                    .inspect_err(|error| log::debug!("no sound from {id:?}: {error}"))
                    .ok()
            };
            let mut keeper = Keeper { open, chosen: None, output: None };
            keeper.tend();
            _ = answer.send(keeper.output.is_some());
            keeper.run(&inbox, &its_names);
        };
        let is_started = thread::Builder::new().name("sound device".into()).spawn(work).is_ok();
        if !is_started || opened.recv_timeout(LONGEST_OPENING) != Ok(true) {
            log::warn!("no sound device can be opened; the game goes on without sound");
        }
        let mixer = mixer.get_or_init(|| SharedMixer::new(Mixer::without_device(Instant::now())));
        (Self { commands, names }, mixer.clone())
    }

    pub(crate) fn choose(&self, id: Option<&str>) {
        _ = self.commands.send(Command::Choose(id.map(str::to_owned)));
    }

    pub(crate) fn refresh_names(&self) {
        _ = self.commands.send(Command::List);
    }

    pub(crate) fn names(&self) -> Vec<DeviceName> {
        self.names.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

/// An open output, which closes when it is dropped.
trait Stream {
    /// Whether it must be opened anew: it is gone, or its buffer has proved too short.
    fn has_failed(&self) -> bool;
}

/// Has the chosen output open whenever it can be, and the default one otherwise.
struct Keeper<S, F> {
    open: F,
    chosen: Option<String>,
    /// With the id that it was opened by.
    output: Option<(Option<String>, S)>,
}

impl<S: Stream, F: FnMut(Option<&str>) -> Option<S>> Keeper<S, F> {
    fn run(mut self, commands: &Receiver<Command>, names: &Mutex<Vec<DeviceName>>) {
        loop {
            match commands.recv_timeout(WATCH_PERIOD) {
                Ok(Command::Choose(id)) => self.choose(id),
                Ok(Command::List) => {
                    let found = output::names();
                    *names.lock().unwrap_or_else(PoisonError::into_inner) = found;
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            self.tend();
        }
    }

    fn choose(&mut self, id: Option<String>) {
        // The default may be the very card that is chosen, which can be opened only once.
        self.output.take_if(|(own, _)| *own != id);
        self.chosen = id;
    }

    fn tend(&mut self) {
        self.output.take_if(|(_, stream)| stream.has_failed());
        if self.output.as_ref().is_some_and(|(id, _)| *id == self.chosen) {
            return;
        }
        if let Some(stream) = (self.open)(self.chosen.as_deref()) {
            self.output = Some((self.chosen.clone(), stream));
        } else if self.output.is_none() && self.chosen.is_some() {
            self.output = (self.open)(None).map(|stream| (None, stream));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    /// The devices that are plugged in. The last is the default, as on Windows.
    type Plugged = RefCell<Vec<&'static str>>;

    struct Fake<'a> {
        card: &'static str,
        is_default: bool,
        plugged: &'a Plugged,
    }

    impl Stream for Fake<'_> {
        fn has_failed(&self) -> bool {
            let plugged = self.plugged.borrow();
            !plugged.contains(&self.card) || self.is_default && plugged.last() != Some(&self.card)
        }
    }

    #[test]
    fn the_sound_follows_the_default_device_and_the_chosen_one_as_they_come_and_go() {
        let plugged = Plugged::default();
        let open = |id: Option<&str>| {
            let card = *plugged.borrow().iter().rfind(|card| id.is_none_or(|id| id == **card))?;
            Some(Fake { card, is_default: id.is_none(), plugged: &plugged })
        };
        let mut keeper = Keeper { open, chosen: None, output: None };
        for (cards, chosen, heard) in [
            (&[][..], None, None),
            (&["speakers"], None, Some("speakers")),
            (&["speakers", "headphones"], None, Some("headphones")),
            (&["speakers", "headphones"], Some("speakers"), Some("speakers")),
            (&["headphones"], Some("speakers"), Some("headphones")),
            (&["speakers", "headphones"], Some("speakers"), Some("speakers")),
            (&[], Some("speakers"), None),
        ] {
            plugged.replace(cards.to_vec());
            if keeper.chosen.as_deref() != chosen {
                keeper.choose(chosen.map(str::to_owned));
            }
            keeper.tend();
            assert_eq!(keeper.output.as_ref().map(|(_, stream)| stream.card), heard, "{cards:?} {chosen:?}");
        }
    }
}
