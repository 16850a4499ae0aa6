//! The rules in motion: the conductor, the notes near now, judging and the score.

mod conductor;
mod edit;
mod field;
mod hold;
mod judge;
mod live;
mod outcome;
mod score;

pub use conductor::{Conductor, Pulse};
pub use edit::{HoldSteps, NoteEdit};
pub use field::NoteField;
pub use live::{LiveNote, NoteState};
pub use outcome::{Hit, Miss, MissCause, Outcome};
pub use score::Score;
