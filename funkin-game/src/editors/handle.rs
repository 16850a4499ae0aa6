//! Dragging something by whichever field moves it.
//!
//! Dialects differ in sign and in unit. So a field is tried: it is changed a little, and the game
//! shows how far that moves the thing.

use funkin_core::dialect::form::Purpose;
use funkin_core::geometry::Vec2;
use funkin_stage::Scene;
use glam::DVec2;

use super::fields::Bound;
use super::session::Session;
use crate::Plugins;

const TRIAL: f64 = 16.0;

pub(super) struct Handle {
    field: Bound,
    start: DVec2,
    /// The field's units to a pixel of the world.
    rate: DVec2,
    moved: DVec2,
}

impl Handle {
    /// Takes hold by the first of the `fields` for a purpose that moves what `measure` finds.
    pub(super) fn take(
        session: &mut Session,
        plugins: &Plugins,
        (fields, purpose): (&[Bound], Purpose),
        measure: impl Fn(&Scene) -> Option<Vec2>,
    ) -> Option<Self> {
        let place = |session: &mut Session| {
            measure(session.preview(plugins, Default::default())?.0.playthrough.scene())
                .map(|point| point.as_dvec2())
        };
        let (before, untouched) = (place(session)?, session.document().clone());
        fields.iter().filter(|bound| bound.field.purpose == purpose).find_map(|field| {
            let start = field.pair(&untouched);
            field.set_pair(session.document_mut(), start + TRIAL);
            let after = place(session);
            session.document_mut().clone_from(&untouched);
            let effect = Some(after? - before).filter(|effect| effect.abs().min_element() > 1e-2)?;
            Some(Self { field: field.clone(), start, rate: TRIAL / effect, moved: DVec2::ZERO })
        })
    }

    /// Moves it by pixels of the world. Its field changes by whole units.
    pub(super) fn drag(&mut self, session: &mut Session, by: Vec2) {
        self.moved += by.as_dvec2();
        let pair = self.start + (self.moved * self.rate).round();
        if pair != self.field.pair(session.document()) {
            self.field.set_pair(session.document_mut(), pair);
        }
    }
}
