//! Dragging something by whichever numbers move it.
//!
//! Dialects differ in sign and in unit. So the numbers are tried: they are changed a little, and the game
//! shows how far that moves the thing.

use funkin_core::geometry::Vec2;
use funkin_play::Plugins;
use funkin_stage::Scene;
use glam::DVec2;

use super::fields::Bound;
use super::scenery::{Obstacle, Property, SceneryScript};
use super::session::Session;
use crate::document::Document;

const TRIAL: f64 = 16.0;

/// Where a pair of numbers is written.
#[derive(Clone, Debug)]
pub enum Numbers {
    /// In the file that is edited.
    Field(Bound),
    /// In the script at a place among the drafts, for the sprite with a tag.
    Script(usize, String, Property),
}

impl Numbers {
    /// Their values.
    ///
    /// # Errors
    /// They are not literals in their script.
    pub fn get(&self, session: &Session) -> Result<DVec2, Obstacle> {
        match self {
            Self::Field(field) => Ok(field.pair(session.document())),
            Self::Script(draft, tag, property) => {
                SceneryScript::read(session.drafts[*draft].document.text()).get(tag, *property)
            }
        }
    }

    /// Changes them, if [`get`](Self::get) can read them.
    pub fn set(&self, session: &mut Session, pair: DVec2) {
        match self {
            Self::Field(field) => field.set_pair(session.document_mut(), pair),
            Self::Script(draft, tag, property) => {
                let document = &mut session.drafts[*draft].document;
                if let Ok(text) = SceneryScript::read(document.text()).with(tag, *property, pair) {
                    *document = Document::new(text);
                }
            }
        }
    }

    fn draft(&self) -> usize {
        if let Self::Script(draft, ..) = self { *draft } else { 0 }
    }
}

/// Something that is being dragged.
#[derive(Debug)]
pub struct Handle {
    numbers: Numbers,
    start: DVec2,
    /// The numbers' units to a pixel of the world.
    rate: DVec2,
    moved: DVec2,
}

impl Handle {
    /// Takes hold by the first of the `candidates` that moves what `measure` finds.
    pub fn take(
        session: &mut Session,
        plugins: &Plugins,
        candidates: Vec<Numbers>,
        measure: impl Fn(&Scene) -> Option<Vec2>,
    ) -> Option<Self> {
        let place = |session: &mut Session| {
            measure(session.preview(plugins, Default::default())?.0.playthrough.scene())
                .map(|point| point.as_dvec2())
        };
        let before = place(session)?;
        candidates.into_iter().find_map(|numbers| {
            let (start, untouched) =
                (numbers.get(session).ok()?, session.drafts[numbers.draft()].document.clone());
            numbers.set(session, start + TRIAL);
            let after = place(session);
            session.drafts[numbers.draft()].document = untouched;
            let effect = after? - before;
            (effect.abs().min_element() > 1e-2).then(|| Self {
                numbers,
                start,
                rate: TRIAL / effect,
                moved: DVec2::ZERO,
            })
        })
    }

    /// Moves it by pixels of the world. Its numbers change by whole units.
    pub fn drag(&mut self, session: &mut Session, by: Vec2) {
        self.moved += by.as_dvec2();
        let pair = self.start + (self.moved * self.rate).round();
        if Ok(pair) != self.numbers.get(session) {
            self.numbers.set(session, pair);
        }
    }
}
