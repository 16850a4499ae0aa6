//! What the character editor and the stage editor share: a preview that follows the drafts and the disk.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::Ui;
use funkin_core::diagnostic::Diagnostic;
use funkin_core::draw::DrawList;
use funkin_core::time::Millis;
use funkin_tools::edit::{Preview, Session};

use super::screen::{Editor, Work};
use crate::Plugins;
use crate::host::Host;
use crate::platform::watcher::Watcher;
use crate::screen::Next;

/// The last frame stays for this long while new images are read, so that nothing blinks.
const RELOAD_TIMEOUT: Duration = Duration::from_millis(500);

/// What a tool works with in one frame.
pub(super) struct ToolContext<'a> {
    pub(super) session: &'a mut Session,
    pub(super) preview: &'a mut Preview,
    pub(super) plugins: &'a Plugins,
    /// The preview is to be made anew, although no document has changed.
    pub(super) is_stale: &'a mut bool,
}

pub(super) trait Tool {
    /// The song time that the preview shows.
    fn time(&self) -> Millis;
    /// The preview has been made anew.
    fn restore(&mut self, session: &Session, preview: &mut Preview);
    fn show(&mut self, ui: &mut Ui, context: &mut ToolContext<'_>);
    fn advance(&mut self, host: &mut Host, preview: &mut Preview);
    fn draw(&self, preview: &Preview, list: &mut DrawList);
    fn leave(&mut self, _: &mut Host) {}
}

pub(super) struct SceneEditor<T> {
    session: Session,
    tool: T,
    preview: Option<Preview>,
    /// The texts that the preview is of.
    shown: BTreeMap<String, String>,
    is_stale: bool,
    watcher: Watcher,
}

/// Has the renderer fetch a preview's images.
fn present(host: &mut Host, preview: &mut Preview, has_new_images: bool) {
    if has_new_images {
        host.use_scene_images(&preview.setup.assets);
    }
    let renderer = &mut host.window.scene;
    renderer.preload(preview.playthrough.take_regions());
    renderer.wait_until(Some(Instant::now() + RELOAD_TIMEOUT));
}

impl<T: Tool> SceneEditor<T> {
    pub(super) fn new(session: Session, tool: T) -> Self {
        let view = session.library.mods().view_for(&session.song).with_first(session.drafts[0].package());
        Self {
            session,
            tool,
            preview: None,
            shown: BTreeMap::new(),
            is_stale: true,
            watcher: Watcher::new(&[view]),
        }
    }

    fn refresh(&mut self, host: &mut Host) {
        let is_shown = |draft: &funkin_tools::edit::Draft| {
            self.shown.get(draft.name()).is_some_and(|own| own == draft.document.text())
        };
        if !std::mem::take(&mut self.is_stale) && self.session.drafts.iter().all(is_shown) {
            return;
        }
        self.shown = self.session.drafts.texts();
        if let Some((mut preview, has_new_images)) = self.session.preview(&host.plugins, self.tool.time()) {
            present(host, &mut preview, has_new_images);
            self.tool.restore(&self.session, &mut preview);
            self.preview = Some(preview);
        }
    }
}

impl<T: Tool> Editor for SceneEditor<T> {
    fn work(&mut self) -> &mut dyn Work {
        &mut self.session.drafts
    }

    fn faults(&self) -> &[Diagnostic] {
        &self.session.faults
    }

    fn show(&mut self, ui: &mut Ui, host: &mut Host) {
        self.refresh(host);
        if let Some(preview) = &mut self.preview {
            let (session, is_stale) = (&mut self.session, &mut self.is_stale);
            self.tool.show(ui, &mut ToolContext { session, preview, plugins: &host.plugins, is_stale });
        }
    }

    fn update(&mut self, host: &mut Host) -> Next {
        if let Some(change) = self.watcher.poll() {
            let change = change.or_everything(host.window.scene.stats().texture_bytes);
            match self.session.library.reopened(&host.profile.settings.mods.installed()) {
                Ok(library) => self.session.reload(Arc::new(library), |assets| change.spared(assets)),
                Err(error) => host.warn(error),
            }
            self.is_stale = true;
        }
        self.refresh(host);
        if let Some(preview) = &mut self.preview {
            self.tool.advance(host, preview);
        }
        Next::Stay
    }

    fn draw(&self, list: &mut DrawList) {
        if let Some(preview) = &self.preview {
            self.tool.draw(preview, list);
        }
    }

    fn leave(&mut self, host: &mut Host) {
        self.tool.leave(host);
    }
}
