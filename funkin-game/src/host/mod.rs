//! What every screen has at hand.

mod install;
mod menu_audio;
mod notices;
mod stats;

use std::fmt::Display;
use std::sync::Arc;

use funkin_assets::Assets;
use funkin_audio::Audio;
use funkin_core::diagnostic::{Plain, Report};
use funkin_core::time::Millis;

use self::install::Installer;
use self::menu_audio::MenuAudio;
use self::notices::Notices;
pub(crate) use self::stats::Stats;
use crate::platform::window::Window;
use crate::storage::Profile;
use crate::ui::{PlaySound, Sound};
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
    pub(crate) is_in_background: bool,
    /// A mod has been changed while its song played, so its author is watching.
    pub(crate) is_editing: bool,
    pub(crate) menu_audio: MenuAudio,
    pub(crate) notices: Notices,
    pub(crate) installer: Installer,
    /// Kept only when asked for.
    pub(crate) stats: Option<Stats>,
    /// What the command was asked to write could not be written.
    pub(crate) has_failed: bool,
}

impl Host {
    pub(crate) fn new(window: Window, library: Arc<Library>, plugins: Plugins, profile: Profile) -> Self {
        let assets = Assets::new(library.mods().view().base(), Report::default());
        let audio = Audio::open(assets.report().clone());
        if let Some(device) = &profile.settings.sound_device {
            audio.choose_device(Some(device));
        }
        Self {
            window,
            audio,
            library,
            plugins,
            profile,
            menu_audio: MenuAudio::new(&assets),
            assets,
            elapsed: Millis::ZERO,
            is_in_background: false,
            is_editing: false,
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

    /// Has the scene's renderer draw from these assets, and drop the textures of any others.
    pub(crate) fn use_scene_images(&mut self, assets: &Assets) {
        self.window.scene.set_images(assets.images().clone(), assets.report().clone());
    }

    /// Drops every texture of the scene's renderer.
    pub(crate) fn drop_scene_images(&mut self) {
        self.window.scene.set_images(Default::default(), Default::default());
    }

    pub(crate) fn play_sound(&mut self, sound: Sound) {
        self.menu_audio.play_sound(&mut self.audio, self.profile.settings.volumes, sound);
    }

    /// Starts the menus' music, unless it is playing, and has it at its full volume.
    pub(crate) fn play_music(&mut self) {
        self.menu_audio.play_music(&mut self.audio, self.profile.settings.volumes);
    }

    /// Sets the menus' music to a share of its volume.
    pub(crate) fn fade_music(&mut self, share: f32) {
        self.menu_audio.fade_music(&mut self.audio, self.profile.settings.volumes, share);
    }

    pub(crate) fn stop_music(&mut self) {
        self.menu_audio.stop_music(&mut self.audio);
    }
}

impl PlaySound for Host {
    fn play_sound(&mut self, sound: Sound) {
        Self::play_sound(self, sound);
    }
}
