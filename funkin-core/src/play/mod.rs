//! The rules in motion: the conductor, the notes near now, judging and the score.

mod conductor;
mod edit;
mod field;
mod hold;
mod judge;
mod outcome;
mod score;
mod tempo;

pub use conductor::{Conductor, Pulse};
pub use edit::{HoldSteps, Look, NoteEdit};
pub use field::{LiveNote, NoteField, NoteState};
pub use outcome::{Hit, Miss, MissCause, Outcome};
pub use score::Score;
pub use tempo::{Tempo, TempoMap};
