//! Reading a song again when its mod changes.

use std::sync::Arc;

use funkin_core::diagnostic::{Diagnostic, Severity};

use super::Booking;
use crate::platform::watcher::{Change, Watcher};
use crate::screens::Host;
use crate::screens::job::Job;
use crate::storage::Subject;
use crate::{Library, Playthrough, Plugins, Run, Setup};

pub(super) struct Reloaded {
    pub(super) library: Arc<Library>,
    pub(super) booking: Booking,
    pub(super) change: Change,
}

#[derive(Default)]
pub(super) struct Reloader {
    /// Started by the first poll, as walking a game's folder would slow the loading down.
    watcher: Option<Watcher>,
    job: Option<Job<Result<Reloaded, Diagnostic>>>,
    /// The weightiest change that is not yet in the song, because what came with it was broken.
    owed: Option<Change>,
}

impl Reloader {
    /// The song as it has been saved, or what is broken in it.
    pub(super) fn poll(&mut self, host: &Host, booking: &Booking) -> Option<Result<Reloaded, Diagnostic>> {
        if let Some(change) = self.watcher.get_or_insert_with(|| Watcher::new(booking.setup.views())).poll() {
            let change = change.or_everything(host.window.scene.stats().texture_bytes);
            let change = *self.owed.insert(self.owed.map_or(change, |owed| owed.max(change)));
            let (library, order, plugins, booking) = (
                host.library.clone(),
                host.profile.settings.mods.clone(),
                host.plugins.clone(),
                booking.clone(),
            );
            self.job = Some(Job::start(move || read(library.reopened(&order)?, booking, change, &plugins)));
        }
        let result = self.job.as_ref()?.poll()?;
        (self.job, self.owed) = (None, self.owed.filter(|_| result.is_err()));
        Some(result)
    }
}

fn read(
    library: Library,
    mut booking: Booking,
    change: Change,
    plugins: &Plugins,
) -> Result<Reloaded, Diagnostic> {
    let known = booking.setup.assets.report().diagnostics();
    let (listed, choices) = (library.same_song(&booking.ticket.listed)?, &booking.ticket.choices);
    let setup = match change.spared(&booking.setup.assets) {
        Some(assets) => Setup::load_again(&library, &listed, choices, &assets),
        None => Setup::load(&library, &listed, choices),
    };
    booking.setup = setup?;
    // Characters and scripts are read only when an attempt begins.
    Playthrough::new(&booking.setup, &Run::perfect(), plugins).close();
    let is_new = |fault: &Diagnostic| {
        fault.severity == Severity::Error && known.iter().all(|old| old.message != fault.message)
    };
    if let Some(fault) = booking.setup.assets.report().diagnostics().into_iter().find(is_new) {
        return Err(fault);
    }
    (booking.subject, booking.ticket.listed) = (Subject::new(&listed, choices, &booking.setup), listed);
    Ok(Reloaded { library: library.into(), booking, change })
}
