//! The editors' screens. What they edit, with its undo, is in `funkin-tools`.
//!
//! - [`screen`] is what all have in common: saving, undoing, autosave and recovery.
//! - [`scene`] shows a character or a stage in a song, for the tools in [`character`] and [`stage`].
//! - [`chart`], [`dialogue`] and [`week`] are editors of their own, and [`new_mod`] begins a mod.

mod character;
mod chart;
mod dialogue;
mod files;
mod new_mod;
mod picture;
mod scene;
mod screen;
mod stage;
mod timeline;
mod toolkit;
mod viewport;
mod week;
mod widgets;

use std::sync::Arc;

use funkin_assets::ListedSong;
use funkin_core::diagnostic::Diagnostic;
use funkin_core::dialect::Kind;
use funkin_core::time::Millis;
use funkin_tools::chart::ChartDocument;
use funkin_tools::edit::{DialogueSession, LevelSession, Session};

use self::character::CharacterTool;
use self::chart::ChartEditor;
use self::dialogue::DialogueEditor;
pub(crate) use self::new_mod::NewModScreen;
use self::scene::SceneEditor;
use self::screen::EditorScreen;
use self::stage::StageTool;
use self::week::WeekEditor;
use crate::host::Host;
use crate::screen::Screen;
use crate::{Choices, Library};

/// Something that has been read for editing, for which no window need be open yet.
pub(crate) enum Subject {
    Scene(Box<Session>),
    /// With the time at which the cursor starts.
    Chart(Box<ChartDocument>, Millis),
    Week(Box<LevelSession>),
    Dialogue(Box<DialogueSession>),
}

impl Subject {
    /// A character, a stage or a level. One that does not exist is begun, a character from its `sheet`.
    pub(crate) fn open(
        library: &Arc<Library>,
        kind: Kind,
        id: &str,
        sheet: Option<&str>,
    ) -> Result<Self, Diagnostic> {
        Ok(match kind {
            Kind::Level => Self::Week(LevelSession::open(library.clone(), id)?.into()),
            _ => Self::Scene(Session::open(library.clone(), kind, id, sheet)?.into()),
        })
    }

    /// The character that a song with this view sees under an id.
    pub(crate) fn character(
        library: &Arc<Library>,
        view: &funkin_assets::View,
        id: &str,
    ) -> Result<Self, Diagnostic> {
        Ok(Self::Scene(Session::open_from(library.clone(), view.mods(), Kind::Character, id, None)?.into()))
    }

    pub(crate) fn chart(
        library: &Arc<Library>,
        song: &ListedSong,
        choices: &Choices,
        time: Millis,
    ) -> Result<Self, Diagnostic> {
        Ok(Self::Chart(ChartDocument::open(library.clone(), song, choices)?.into(), time))
    }

    pub(crate) fn dialogue(library: &Library, song: &ListedSong) -> Result<Self, Diagnostic> {
        Ok(Self::Dialogue(DialogueSession::open(library, song)?.into()))
    }

    pub(crate) fn into_screen(self, host: &Host) -> impl Screen + use<> {
        match self {
            Self::Scene(session) if session.kind == Kind::Stage => {
                EditorScreen::new(host, SceneEditor::new(*session, StageTool::default()))
            }
            Self::Scene(mut session) => {
                let tool = CharacterTool::new(&mut session);
                EditorScreen::new(host, SceneEditor::new(*session, tool))
            }
            Self::Chart(chart, time) => EditorScreen::new(host, ChartEditor::new(*chart, time)),
            Self::Dialogue(session) => EditorScreen::new(host, DialogueEditor::new(*session)),
            Self::Week(session) => EditorScreen::new(host, WeekEditor::new(*session)),
        }
    }
}
