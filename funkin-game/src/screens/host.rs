//! What every screen has at hand.

use std::fmt::Display;
use std::sync::Arc;

use funkin_assets::Assets;
use funkin_core::diagnostic::{Plain, Report};
use funkin_core::time::Millis;

use super::install::Installer;
use super::jukebox::Jukebox;
use super::overlays::Notices;
use super::stats::Stats;
use crate::platform::audio::Audio;
use crate::platform::window::Window;
use crate::storage::Profile;
use crate::{Library, Plugins};

pub(crate) struct Host {
    pub(crate) window: Window,
    pub(crate) audio: Audio,
    pub(crate) library: Arc<Library>,
    pub(crate) plugins: Plugins,
    pub(crate) profile: Profile,
    /// What the canvas draws from. It sees the base pack; [`Assets::seeing`] gives it a mod's art.
    pub(crate) assets: Assets,
    /// The time since the frame before.
    pub(crate) elapsed: Millis,
    /// The window had the keyboard, and has lost it.
    pub(super) is_in_background: bool,
    pub(super) jukebox: Jukebox,
    pub(super) notices: Notices,
    pub(super) installer: Installer,
    /// Kept only when asked for.
    pub(super) stats: Option<Stats>,
    /// What the command was asked to write could not be written.
    pub(super) has_failed: bool,
}

impl Host {
    pub(super) fn new(window: Window, library: Arc<Library>, plugins: Plugins, profile: Profile) -> Self {
        let assets = Assets::new(library.mods().view().base(), Report::default());
        Self {
            window,
            audio: Audio::open(assets.report().clone()),
            library,
            plugins,
            profile,
            jukebox: Jukebox::new(&assets),
            assets,
            elapsed: Millis::ZERO,
            is_in_background: false,
            notices: Notices::default(),
            installer: Installer::default(),
            stats: None,
            has_failed: false,
        }
    }

    /// Tells the player of a trouble, on the screen and on standard error.
    pub(crate) fn warn(&mut self, message: impl Display) {
        let message = message.to_string();
        log::warn!("{}", Plain(&message));
        self.notices.add(message, true);
    }

    /// Tells the player something, on the screen.
    pub(crate) fn tell(&mut self, message: impl Display) {
        self.notices.add(message.to_string(), false);
    }
}
